import asyncio
from dataclasses import replace

import pytest

from forge_agent.core.errors import Denied, ModelError, ModelUnavailable, SmithyError, StopRun, ToolError
from forge_agent.core.events import Ended, Notice, Spent, Submitted, ToolFinished, ToolStarted
from forge_agent.core.turns import ProviderBlock, TextBlock, ToolCallBlock, UserTurn, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.runtime.config import Lifecycle
from forge_agent.runtime.records import event_to_json
from tests.runtime.scripts import Script, agent_on, calls, reply, results_in, says, tool, use


async def test_a_task_goes_through_a_tool_to_its_answer():
    events = []
    async with agent_on(Script(calls(use("echo", text="hi")), says("Done.")), tool("echo")) as agent:
        agent.subscribe(events.append)
        done = await agent.submit("Greet.")

    assert (done.ok, done.output, done.usage.calls, done.usage.cost) == (True, "Done.", 2, 0.5)
    assert [result.output for result in results_in(done.turns)] == ["hi"]
    assert " ".join(event_to_json(event)["type"] for event in events) == (
        "submitted configured model_called replied tool_started tool_finished model_called replied ended"
    )


@pytest.mark.parametrize("task", ["", " \n", UserTurn(()), UserTurn.of(" ")])
async def test_an_empty_task_is_refused(task):
    with pytest.raises(SmithyError, match="The task is empty"):
        await agent_on(Script()).submit(task)


@pytest.mark.parametrize(
    "spoilt",
    [
        reply(use("delete"), stop="max_tokens"),
        reply(use("delete"), stop="schema_enforcement_failed"),
        reply(use("delete"), stop="end_turn"),
        reply(use("delete"), stop="pause_turn"),
        says("Half an ans", stop="max_tokens"),
        says("I will call it.", stop="tool_use"),
    ],
)
async def test_a_spoilt_reply_runs_nothing_and_is_asked_for_again_but_not_for_ever(spoilt):
    mended = await agent_on(Script(spoilt, says("Done.")), tool("delete")).submit("Go.")
    hopeless = await agent_on(Script(lambda _: spoilt), tool("delete")).submit("Go.")

    assert (mended.output, results_in(mended.turns)) == ("Done.", [])
    assert "discarded" in mended.turns[1].text
    assert (hopeless.phase, hopeless.output, hopeless.usage.calls) == ("faulted", "", 3)


@pytest.mark.parametrize(
    ("stop", "why"),
    [("refusal", "declined"), ("model_context_window_exceeded", "no longer fits"), ("new", "reason: new")],
)
async def test_other_stops_are_failures_that_are_paid_for(stop, why):
    done = await agent_on(Script(reply(TextBlock("So"), use("rm"), stop=stop)), tool("rm")).submit("Go.")

    assert (done.phase, done.output, len(done.turns), done.usage.calls) == ("faulted", "", 1, 1)
    assert why in done.error


async def test_a_paused_turn_is_sent_back_to_be_continued():
    searching = ProviderBlock(received={"type": "server_tool_use", "id": "s1", "name": "web_search"})
    model = Script(
        says("One moment.", stop="pause_turn"),
        reply(searching, stop="pause_turn"),
        says("Found.", stop="stop_sequence"),
    )

    assert (await agent_on(model).submit("Search.")).output == "Found."
    assert model.requests[1].turns[1].text == "One moment."
    assert model.requests[2].turns[-1].blocks == (searching,)


async def test_an_empty_answer_is_not_a_success():
    assert (await agent_on(Script(says(" "), says("Here."))).submit("Go.")).output == "Here."
    assert "in 4 tries" in (await agent_on(Script(lambda _: says(""))).submit("Go.")).error


async def test_whatever_goes_wrong_with_a_call_goes_back_to_the_model():
    async def fail(call):
        raise {"known": ToolError("No such branch."), "bug": KeyError("x")}[call.arguments["how"]]

    async def refuse(arguments):
        raise Denied("Not allowed.", "push")

    schema = {"type": "object", "properties": {"how": {"type": "string"}}}
    asked = use("fial"), use("fail", how=3), use("fail", how="known"), use("fail", how="bug"), use("push")
    agent = agent_on(
        Script(calls(*asked), says("Ah.")), tool("fail", fail, schema), tool("push", admit=refuse)
    )
    done = await agent.submit("Go.")

    assert [(result.is_error, result.output) for result in results_in(done.turns)] == [
        (True, "There is no tool 'fial'. Did you mean 'fail'?"),
        (True, "Bad arguments for fail: how: 3 is not of type 'string'"),
        (True, "No such branch."),
        (True, "KeyError: 'x'"),
        (True, "Not allowed."),
    ]
    assert (done.ok, done.denied) == (True, ("push",))


async def test_any_output_becomes_a_result_that_can_be_sent():
    asked = [use("echo", text=text) for text in ("", "bad \udc80 byte", "x" * 500_000)]
    done = await agent_on(Script(calls(*asked), says("Ok.")), tool("echo")).submit("Go \udc80.")
    empty, odd, huge = (result.output for result in results_in(done.turns))

    assert (done.task.text, empty, odd) == ("Go ?.", "(no output)", "bad ? byte")
    assert "400,300 characters left out" in huge


async def test_a_tool_that_changes_its_arguments_leaves_the_history_alone():
    async def consume(call):
        return call.arguments["items"].pop()

    done = await agent_on(Script(calls(use("pop", items=["a"])), says("Ok.")), tool("pop", consume)).submit(
        "Go."
    )

    assert done.turns[1].calls[0].input == {"items": ["a"]}


async def test_calls_that_share_an_id_each_get_their_own_result():
    twins = [ToolCallBlock("same", "echo", {"text": text}) for text in "abc"]
    done = await agent_on(Script(calls(TextBlock("\n"), *twins), says("Ok.")), tool("echo")).submit("Go.")

    assert [result.output for result in results_in(done.turns)] == ["a", "b", "c"]
    assert len({call.id for call in done.turns[1].calls}) == 3


async def test_calls_run_side_by_side_and_are_answered_in_order():
    second_done, finished = asyncio.Event(), []

    async def first(call):
        await second_done.wait()
        return "first"

    async def second(call):
        second_done.set()
        return "second"

    model = Script(calls(use("first"), use("second"), use("write"), use("echo")), says("Ok."))
    tools = tool("first", first), tool("second", second), tool("write", sequential=True), tool("echo")
    agent = agent_on(model, *tools)
    agent.subscribe(lambda event: isinstance(event, ToolFinished) and finished.append(event.call.name))
    done = await agent.submit("Go.")

    assert finished == ["second", "first", "write", "echo"]
    assert [result.output for result in results_in(done.turns)] == ["first", "second", "write", "echo"]


async def test_a_tool_can_stop_the_run():
    async def alarm(call):
        raise StopRun("A protected file changed.")

    done = await agent_on(Script(calls(use("alarm"))), tool("alarm", alarm)).submit("Go.")

    assert (done.phase, done.error) == ("faulted", "A protected file changed.")


async def test_each_task_has_its_own_budget_of_model_calls():
    agent = agent_on(Script(lambda _: calls(use("echo"))), tool("echo"), max_turns=3)

    assert (await agent.submit("Go.")).error == "The budget of 3 model calls is spent."
    assert (await agent.submit("Again.")).usage.calls == 6


async def test_what_a_tool_spends_counts_toward_the_cost_budget():
    async def delegate(call):
        call.report(Spent(Usage(cost=0.25)))
        return f"{call.funds()} left"

    done = await agent_on(Script(lambda _: calls(use("sub"))), tool("sub", delegate), max_cost=1).submit(
        "Go."
    )

    assert (done.error, done.usage.cost) == ("The cost budget of $1 is spent.", 1)
    assert [result.output for result in results_in(done.turns)] == ["0.5 left", "0.0 left"]


async def test_a_cost_budget_is_not_ignored_when_the_price_is_unknown():
    unpriced = replace(calls(use("echo")), usage=Usage(calls=1, cost=None))

    assert (
        "price is unknown" in (await agent_on(Script(unpriced), tool("echo"), max_cost=5).submit("Go.")).error
    )


@pytest.mark.parametrize("how", ["abort", "cancel", "close"])
async def test_an_interrupt_ends_the_running_tool_and_leaves_a_conversation_that_can_go_on(how):
    running = asyncio.Event()

    async def hang(call):
        running.set()
        await asyncio.Event().wait()

    model = Script(calls(use("hang"), use("write")), says("Fine."))
    agent = agent_on(model, tool("hang", hang), tool("write", sequential=True))
    task = asyncio.create_task(agent.submit("Go."))
    await running.wait()
    with pytest.raises(SmithyError, match="busy"):
        await agent.submit("And this.")
    if how == "close":
        await agent.aclose()
    else:
        {"abort": agent.abort, "cancel": task.cancel}[how]()
    await asyncio.wait([task])

    assert task.cancelled() == (how == "cancel")
    assert agent.log.facts[-1] == Ended("aborted", "Interrupted.")
    if how != "close":
        interrupted, not_run = results_in((await agent.submit("Never mind.")).turns)
        assert "interrupted while it ran" in interrupted.output
        assert "did not run" in not_run.output


@pytest.mark.parametrize(("when", "model_calls"), [(Submitted, 0), (ToolStarted, 1)])
async def test_a_listener_can_abort(when, model_calls):
    agent = agent_on(Script(lambda _: calls(use("echo"))), tool("echo"))
    agent.subscribe(lambda event: isinstance(event, when) and agent.abort())
    done = await agent.submit("Go.")

    assert (done.phase, done.usage.calls) == ("aborted", model_calls)


async def test_a_listener_that_raises_harms_neither_the_run_nor_other_listeners(caplog):
    agent, heard = agent_on(Script(calls(use("echo")), says("Ok."), says("Again.")), tool("echo")), []
    agent.subscribe(lambda event: 1 / 0)
    leave = agent.subscribe(heard.append)
    done = await agent.submit("Go.")
    leave()
    leave()
    await agent.submit("More.")

    assert (done.ok, results_in(done.turns)[0].output, len(heard)) == (True, "echo", 9)
    assert caplog.text.count("A listener failed: ZeroDivisionError") == 1


async def test_a_fallback_takes_over_in_mid_run():
    model, events = Script(calls(use("echo")), ModelUnavailable("Overloaded."), says("Done.")), []
    agent = agent_on(model, tool("echo"), model="strong", fallbacks=("fast",))
    agent.subscribe(events.append)

    assert (await agent.submit("Go.")).output == "Done."
    assert [request.model for request in model.requests] == ["strong", "strong", "fast"]
    assert Notice("strong is unavailable, so fast takes over. Overloaded.") in events


async def test_once_every_model_has_failed_a_resume_starts_from_the_first():
    model = Script(ModelUnavailable("Down."), ModelUnavailable("Down too."), ModelError("Bad request."))
    agent = agent_on(model, model="strong", fallbacks=("fast",))

    assert (await agent.submit("Go.")).error == "Down too."
    assert (await agent.resume()).error == "Bad request."
    assert [request.model for request in model.requests] == ["strong", "fast", "strong"]


async def test_the_host_can_send_an_answer_back_and_can_fault_the_end():
    class Picky(Lifecycle):
        async def review(self, snapshot):
            return None if snapshot.output.isdigit() else "Digits only."

        async def ended(self, snapshot):
            raise SmithyError("The run_end hook failed.")

    done = await agent_on(Script(says("three"), says("3")), lifecycle=Picky()).submit("Count.")

    assert [turn.text for turn in done.turns] == ["Count.", "three", "Digits only.", "3"]
    assert (done.phase, done.error) == ("faulted", "The run_end hook failed.")


@pytest.mark.parametrize("limit", [1, 200, 301])
async def test_a_tool_with_a_small_limit_gives_the_model_little(limit):
    model = Script(calls(use("echo", text="x" * 5000)), says("Done."))
    async with agent_on(model, tool("echo", max_chars=limit)) as agent:
        (result,) = results_in((await agent.submit("Go.")).turns)

    assert "5,000 characters left out" in result.output and len(result.output) < 400


async def test_each_call_keeps_its_own_result_when_a_model_repeats_an_id():
    steps = (calls(ToolCallBlock("same", "echo", {"text": text})) for text in ("first", "second"))
    async with agent_on(Script(*steps, says("Done.")), tool("echo")) as agent:
        done = await agent.submit("Go.")

    assert [result.output for _, result in calls_with_results(done.turns)] == ["first", "second"]
