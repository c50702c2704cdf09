"""An interview: the user and the builder take turns, until the user accepts a draft or leaves."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from forge_agent.agents.folder.files import Files
from forge_agent.agents.grants import ask_for_grants, pending_grants
from forge_agent.builder.build import Built, check_brief, finish
from forge_agent.builder.examples import describe_examples
from forge_agent.builder.job import Build, Checkpoint
from forge_agent.builder.options import BuildOptions, Query
from forge_agent.builder.proof import FAILS_PROOF, Proof
from forge_agent.builder.saving.changes import unified_diff
from forge_agent.builder.saving.history import undo_revision
from forge_agent.core.errors import Paused, SmithyError, ToolError
from forge_agent.core.events import Event, Listener, Replied, Spent
from forge_agent.core.redaction import redact
from forge_agent.core.resources import prompt
from forge_agent.gate.gate import Verdict

MAX_ROUNDS = 3  # of questions, for one request
SAVE, CHANGE, LEAVE = "Save it", "Change something", "Leave, and keep the draft"
_MEANINGS = {
    **dict.fromkeys(("save it", "save", "y", "yes", "ok", "accept", "looks good", "lgtm"), SAVE),
    **dict.fromkeys(("change something", "change", "n", "no"), CHANGE),
    **dict.fromkeys((LEAVE.lower(), "leave", "quit", "exit"), LEAVE),
}


class InterviewView(Protocol):
    """How the interview reaches the user. `read` and `choose` return None once the user has left."""

    async def read(self, invitation: str) -> str | None: ...
    async def choose(self, query: Query) -> str | None: ...
    async def watch(self, work: Callable[[Listener], Awaitable[object]]) -> None: ...
    def present(self, verdict: Verdict, diff: str, proof: Proof | None) -> None: ...
    def complain(self, problem: str) -> None: ...


@dataclass
class Interview:
    build: Build
    built: Built  # the result so far
    view: InterviewView = field(init=False)
    _checkpoints: list[Checkpoint] = field(default_factory=list)  # before each request
    _shown: Files | None = None  # the draft as the user last saw it
    _news: list[str] = field(default_factory=list)  # what the builder has not heard yet
    _rounds: int = 0  # of questions, since the last request

    async def hold(self, view: InterviewView, opening: str | None = None) -> Built:
        """Run the interview. However it ends, an unsaved draft is kept for `--resume`."""
        self.view = view
        try:
            async with self.build.connected():
                if opening or self.build.run:
                    await self._turn(opening)
                while (request := await self._next_request()) not in (None, LEAVE):
                    if request != SAVE:
                        await self._turn(request)
                    elif saved := await self._save():
                        return saved
            return replace(self.built, draft=self.build.draft.folder if self._worth_keeping else None)
        finally:
            self.build.release()
            if not self._worth_keeping:
                self.build.discard()

    @property
    def _worth_keeping(self) -> bool:
        return bool(self.build.run) or (self.build.draft.exists and self.build.changed)

    async def ready(self) -> Verdict:
        """Return the gate's verdict if the draft could be saved, and raise if not."""
        if not self._unsaved().changed:
            raise SmithyError("Nothing has changed yet." if self.build.base else "There is no draft yet.")
        if not (verdict := await self.build.check()).ok:
            raise SmithyError(f"The draft does not pass the gate yet: {verdict.faults[0]}")
        return verdict

    @property
    def diff(self) -> str:
        """The change to show: for a revision, against the saved agent; else against the previous request."""
        return (
            self.build.diff
            if self.build.base
            else unified_diff(self._earlier() or {}, self.build.draft.files())
        )

    def undo(self) -> str:
        """Take back the last change to the draft or, if there is none, the agent's last saved revision."""
        build = self._unsaved()
        build.merge_user_edits()
        now = build.draft.files()
        while self._checkpoints and build.is_at(self._checkpoints[-1]):
            self._checkpoints.pop()
        if self._checkpoints:
            build.go_back(self._checkpoints.pop())
        elif build.options.revise and now == build.base:
            undo_revision(build.target(""))
            build.merge_user_edits()
        else:
            raise SmithyError("There is nothing to undo.")
        self._shown = build.draft.files()
        build.keep()
        diff = unified_diff(now, self._shown)
        self._tell_builder(prompt("building/undone", diff=diff))
        return diff

    def change_options(self, options: BuildOptions) -> None:
        from forge_agent.builder.agent.briefing import decisions

        before = self._unsaved().checkpoint()
        self.build.change_options(options)
        self._checkpoints.append(before)
        if self.build.run and self.build.state.examples != before.state.examples:
            self._tell_builder(describe_examples(self.build.state.examples))
            self.build.host.notify("The builder has already looked round, and may have read that file.")
        self.built = replace(self.built, builder=options.builder or self.built.builder)
        self._tell_builder(decisions(self.build))

    async def try_out(self, task: str, listen: Listener) -> None:
        from forge_agent.builder.trials.trial import try_draft
        from forge_agent.cases.run import describe_run

        async with self._unsaved().connected():
            run = await try_draft(self.build, task, self._metered(listen))
        self._tell_builder(prompt("building/tried", task=task, trial=describe_run(run)))

    async def _next_request(self) -> str | None:
        self.build.merge_user_edits()
        try:
            verdict = await self.ready()
        except SmithyError:
            fresh = (
                f"What should change in {self.build.target('').stem}?"
                if self.build.base
                else "What should your agent do?"
            )
            return await self.view.read("" if self.build.run else fresh)
        if (files := self.build.draft.files()) != self._shown:
            earlier = self._shown or self.build.base
            self.view.present(verdict, unified_diff(earlier, files) if earlier else "", self.build.proof)
            self._shown = files
        answer = await self.view.choose(Query("Save it, or say what to change.", (SAVE, CHANGE, LEAVE), SAVE))
        request = answer and _MEANINGS.get(answer.lower().strip(" .!"), answer)
        return await self.view.read("What should change?") if request == CHANGE else request

    async def _turn(self, text: str | None) -> None:
        """Put `text` to the builder or, with None, let it finish what was interrupted."""
        self._checkpoints.append(self.build.checkpoint())
        self._rounds, self.built = 0, replace(self.built, error=None)
        try:
            await self.view.watch(lambda listen: self._work(text, listen))
        except SmithyError as error:
            self.built = replace(self.built, error=str(error))
        if self.built.error:
            self.view.complain(self.built.error)

    async def _work(self, text: str | None, listen: Listener) -> None:
        from forge_agent.builder.agent.session import open_session

        if text:
            check_brief(text)
        build, built = self.build, self.built
        async with open_session(
            build, built.builder, self._ask, self._metered(listen), built.ledger
        ) as session:
            run = await (session.send(self._with_news(text)) if text else session.agent.resume())
        error = session.error(run) if run.phase == "faulted" else None
        self.built = replace(self.built, turns=run.turns, remarks=run.output, error=error)

    async def _ask(self, queries: Sequence[Query]) -> str:
        self._rounds += 1
        if self._rounds > MAX_ROUNDS:
            raise ToolError(prompt("building/enough"))
        answers: list[str] = []
        for query in queries:
            if (answer := await self.view.choose(query)) is None:
                self._tell_builder("\n".join(answers))
                raise Paused("The user left.")
            answers.append(f"{query.question} → {answer or 'You decide.'}")
        return self._with_news("\n".join(answers))

    async def _save(self) -> Built | None:
        try:
            await self.ready()
            await self._require_proof()
            built = await finish(self.build, replace(self.built, error=None))
            if not built.agent:
                raise SmithyError(f"{built.error} {built.findings[0]}")
        except SmithyError as error:
            self._tell_builder(str(error))
            self.view.complain(str(error))
            return None
        self.built = built
        await ask_for_grants(built.agent, self.build.host, built.pending)
        return replace(built, pending=pending_grants(built.agent, self.build.host))

    async def _require_proof(self) -> None:
        """Raise unless the draft passes its proof, which runs again if the draft has changed since."""
        from forge_agent.builder.trials.proving import prove

        build = self.build
        if not (build.proof or build.options.no_proof):
            async with build.connected():
                await self.view.watch(lambda hear: prove(build, self._metered(hear), build.host.max_cost))
            if not build.proof:
                raise SmithyError("The proof was interrupted.")
        if build.proof and not build.proof.ok:
            self._tell_builder(redact(build.proof.for_builder()))
            raise SmithyError(f"{FAILS_PROOF} Say what to change, or skip the proof with /set --no-proof.")

    def _unsaved(self) -> Build:
        if self.built.ok:
            raise SmithyError("The agent is saved. To change it, answer this, then chat about it again.")
        return self.build

    def _earlier(self) -> Files | None:
        """Find the latest version of the draft that differs from the present one."""
        now = self.build.draft.files()
        earlier = (self.build.files_at(point) for point in reversed(self._checkpoints))
        return next((files for files in earlier if files != now), None)

    def _tell_builder(self, news: str) -> None:
        if news and self.build.run:  # before its first message there is nothing to correct
            self._news.append(news)

    def _with_news(self, text: str) -> str:
        news, self._news = self._news, []
        return "\n\n".join((*news, text))

    def _metered(self, listen: Listener) -> Listener:
        """Wrap `listen`, to add each model call to the interview's usage."""

        def count(event: Event) -> None:
            if isinstance(event, Replied | Spent):
                self.built = replace(self.built, usage=self.built.usage + event.usage)
            listen(event)

        return count
