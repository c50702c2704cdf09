import json

import pytest

from forge_agent.core.errors import ContextTooLong, Paused, SmithyError
from forge_agent.core.events import Compacted, Notice, Replied, TextStreamed, ToolFinished
from forge_agent.core.tool import Tool
from forge_agent.core.turns import ImageBlock
from forge_agent.core.usage import Usage
from forge_agent.runtime.config import Lifecycle
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import replay
from tests.runtime.scripts import Script, agent_on, calls, results_in, says, tool, use

TASK = "Read every page.\n  Keep `this` wording."


class SmallModel(Script):
    """Reads pages, then answers. It counts tokens, and refuses a request that is past its window."""

    def __init__(self, pages, window=8192, summary=None):
        super().__init__(self.answer)
        self.steps = [*(calls(use("page", number=n)) for n in range(pages)), says("Done.")]
        self.window, self.summary = window, summary or says("Notes.")
        self.refused, self.summarised = 0, []

    def answer(self, request):
        text = request.system + json.dumps([turn.message for turn in request.turns], ensure_ascii=False)
        if (tokens := len(text.encode()) // 4) > self.window:
            self.refused += 1
            return ContextTooLong("The prompt is too long.")
        if not request.tools:
            self.summarised.append(request.turns[0].text)
        step = self.steps.pop(0) if request.tools else self.summary
        written = len(json.dumps(step.turn.message)) // 4
        return Replied(step.turn, step.stop, Usage(1, tokens, output_tokens=written, cost=0.25))


def pages(size, letter="x"):
    async def page(call):
        return f"page {call.arguments['number']}: ".ljust(size, letter)

    return tool("page", page)


async def test_a_long_run_is_compacted_before_the_window_fills():
    model = SmallModel(40)
    async with agent_on(model, pages(2000), context_window=8192) as agent:
        done = await agent.submit(TASK)

    assert (done.output, model.refused) == ("Done.", 0)
    assert done.turns[0].text == TASK
    assert results_in(done.turns)[-1].output == "page 39: ".ljust(2000, "x")
    assert "Notes." in model.summarised[-1]
    assert done.usage.cost == 0.25 * (41 + len(model.summarised))
    facts = RunLog.read("last").facts
    assert sum(isinstance(fact, ToolFinished) for fact in facts) == 40
    assert 2 <= sum(isinstance(fact, Compacted) for fact in facts) <= 5
    assert replay(facts) == done


@pytest.mark.parametrize("believed", [None, 1_000_000])
@pytest.mark.parametrize("size", [2000, 90_000])
async def test_a_too_long_error_leads_to_compaction_whatever_the_window_was_thought_to_be(believed, size):
    model = SmallModel(30)
    done = await agent_on(model, pages(size), context_window=believed).submit(TASK)

    assert (done.output, done.turns[0].text) == ("Done.", TASK)
    assert model.refused


@pytest.mark.parametrize("letter", ["x", "語"])
async def test_one_huge_result_is_cut_to_fit_and_needs_no_summary(letter):
    model = SmallModel(1)
    done = await agent_on(model, pages(90_000, letter), context_window=8192).submit(TASK)

    assert (done.output, model.refused, model.summarised) == ("Done.", 0, [])
    assert "characters left out" in results_in(done.turns)[0].output


async def test_the_latest_pictures_stay_as_far_as_they_fit_and_the_model_is_told_of_the_rest():
    scans = [ImageBlock("image/png", f"AAA{number}") for number in range(8)]

    async def scan(call):
        for picture in scans:
            call.show(picture)
        return "Scanned."

    page = Tool("page", "Scans.", {"type": "object"}, scan)
    done = await agent_on(SmallModel(1), page, context_window=14_000).submit(TASK)

    (result,) = results_in(done.turns)
    assert result.pictures == tuple(scans[:2]) and "first 2 of 8 pictures" in result.output


async def test_a_huge_call_is_summarised_along_with_its_result():
    model = SmallModel(0)
    model.steps.insert(0, calls(use("page", number=1, content="y" * 60_000)))
    done = await agent_on(model, pages(10), context_window=8192).submit(TASK)

    assert (done.output, model.refused, results_in(done.turns)) == ("Done.", 0, [])


@pytest.mark.parametrize("believed", [8192, 100_000])
async def test_a_history_far_past_the_window_is_summarised_piece_by_piece(believed):
    async with agent_on(SmallModel(50, window=10**6), pages(4000)) as roomy:
        await roomy.submit(TASK)
    model = SmallModel(0)
    agent = agent_on(model, pages(4000), context_window=believed, log=RunLog.open("last"))
    done = await agent.submit("Now sum up.")

    assert done.output == "Done."
    assert {TASK, "Now sum up."} <= {turn.text for turn in done.turns}
    read = "".join(
        text.split("<conversation>\n")[1].removesuffix("\n</conversation>") for text in model.summarised
    )
    assert all(f"page {number}: " in read for number in range(45))


@pytest.mark.parametrize("summary", [says("Half of the no", "max_tokens"), says("No.", "refusal"), says(" ")])
async def test_a_summary_that_is_not_whole_is_never_used(summary):
    model, events = SmallModel(14, summary=summary), []
    agent = agent_on(model, pages(2000), context_window=8192)
    agent.subscribe(events.append)
    done = await agent.submit(TASK)

    assert (done.output, len(results_in(done.turns)), len(model.summarised)) == ("Done.", 14, 2)
    assert any(isinstance(event, Notice) and "no whole summary" in event.message for event in events)
    with pytest.raises(SmithyError, match="no whole summary"):
        await agent.compact()
    assert agent.snapshot().turns == done.turns


async def test_a_task_that_can_never_fit_fails_at_once():
    model = SmallModel(0)
    done = await agent_on(model, pages(10), context_window=8192).submit("word " * 10_000)

    assert "Shorten the task" in done.error
    assert len(model.requests) == 1


async def test_compaction_gives_up_when_nothing_is_ever_short_enough():
    agent = agent_on(model := SmallModel(5), pages(2000))
    await agent.submit(TASK)
    model.next = lambda request: ContextTooLong("Too long.") if request.tools else says("Notes.")
    done = await agent.submit("More.")

    assert done.phase == "faulted"
    assert len(model.requests) < 25


async def test_a_prompt_that_fills_the_window_does_not_cause_a_summary_at_every_step():
    model = SmallModel(20)
    done = await agent_on(model, pages(100), system="rule " * 4800, context_window=7000).submit(TASK)

    assert done.output == "Done."
    assert len(model.summarised) <= 2


async def test_summaries_keep_to_the_cost_budget():
    async with agent_on(SmallModel(50, window=10**6), pages(4000)) as roomy:
        await roomy.submit(TASK)
    model = SmallModel(0)
    done = await agent_on(model, context_window=8192, max_cost=0.5, log=RunLog.open("last")).submit("More.")

    assert (done.error, len(model.requests)) == ("The cost budget of $0.5 is spent.", 2)


async def test_compacting_on_demand_keeps_the_hosts_text_and_a_pending_call():
    class Keeper(Lifecycle):
        async def compacting(self, snapshot):
            return "Ticket $42 stays."

    async def later(arguments):
        raise Paused("Later.")

    async def streaming(request, report):
        report(TextStreamed("words"))
        return await model(request, report)

    model, events = Script(says("Hello."), calls(use("push")), says("We said hello.")), []
    agent = agent_on(streaming, tool("push", admit=later), lifecycle=Keeper())
    await agent.submit("Hi.")
    assert not await agent.compact()
    paused = await agent.submit("Push.")
    agent.subscribe(events.append)

    assert await agent.compact()
    first, task, summary, pending = agent.snapshot().turns
    assert (first.text, task.text, pending.calls) == ("Hi.", "Push.", paused.pending)
    assert summary.text.endswith("We said hello.\n</notes>\n\nTicket $42 stays.")
    assert TextStreamed("words") not in events
