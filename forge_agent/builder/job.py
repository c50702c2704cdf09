"""The `Build` class: the state of one build or revision, with its draft, its checks and its saving.

It calls no model. The functions in build.py drive it.
"""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Self

from forge_agent.agents.folder.files import Files, new_draft_folder
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, AgentFolder, agents_home, read_agent
from forge_agent.agents.grants import forget, move_approvals, pending_grants
from forge_agent.agents.host import Host
from forge_agent.builder.decisions import drafts_home, resolve_options
from forge_agent.builder.drafts.draft import Draft
from forge_agent.builder.drafts.refusals import Refusal, carried_over, lost_limits, still_missing
from forge_agent.builder.drafts.state import DraftState, Unfinished, drop_record, lock_draft, unfinished_in
from forge_agent.builder.examples import (
    Examples,
    example_files,
    hiding_rules,
    is_held_out,
    read_examples,
)
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.proof import Proof
from forge_agent.builder.saving.changes import changes, read_version, unified_diff
from forge_agent.builder.saving.save import as_blueprint, save_new, save_revision, target_problem
from forge_agent.core.errors import SmithyError, StopRun
from forge_agent.core.findings import Finding
from forge_agent.core.folders import clone_folder
from forge_agent.core.text import write_file
from forge_agent.core.turns import Block, Json
from forge_agent.core.usage import Usage
from forge_agent.gate.gate import Verdict, check_agent

if TYPE_CHECKING:  # a build with no model starts sooner without it
    from forge_agent.cases.scratch import ScratchPool


@dataclass(frozen=True)
class Checkpoint:
    """A point in a build that `Build.go_back` can return to."""

    state: DraftState
    files: Files


@dataclass
class Build:
    host: Host
    folder: Path  # the draft's folder
    state: DraftState
    run: str | None = None  # the id of the builder's run log
    attached: list[Block] = field(default_factory=list, kw_only=True)  # these go with the next message
    _drafted: bool = False  # whether the folder should hold anything
    _lock: IO[bytes] | None = None
    _checked: tuple[Files, Verdict] | None = None
    proved: tuple[Files, Examples, Proof] | None = None  # the draft and examples last proved, and the result
    proof_usage: Usage = field(default_factory=Usage)  # of all its proofs
    resumable: bool = field(default=True, kw_only=True)  # whether to store what `--resume` needs
    pool: "ScratchPool | None" = field(default=None, init=False)  # for trials and proofs, while connected
    has_given_model: bool = field(init=False)  # the caller passed `invoke`, so no provider need be set up

    def __post_init__(self) -> None:
        self.has_given_model = self.host.invoke is not None

    @classmethod
    def start(cls, options: BuildOptions, host: Host) -> Self:
        options = resolve_options(options, host)
        base = _visible_version(Path(options.revise)) if options.revise else {}
        examples = read_examples(Path(options.examples)) if options.examples else {}
        state = DraftState(options, base, examples=examples)
        build = cls(host, new_draft_folder(drafts_home(options, host)), state)
        if not options.revise:
            return build
        try:
            build.draft.restore(base)
            build.draft.copy_links(Path(options.revise))
            build._drafted = build.draft.exists
            move_approvals(Path(options.revise), build.folder, keep=True)
            if any(vars(build.draft.flags).values()):
                build.define({})
        except OSError:
            build.discard()
            raise
        return build

    @classmethod
    def resume(cls, host: Host, now: BuildOptions) -> Self:
        """Open the unfinished build that `now.revise` names, or else the latest that is not in use."""
        wanted = None if now.revise in (None, "last") else Path(now.revise or "").name
        for record in unfinished_in(host.project):
            if record.matches(wanted) and (lock := lock_draft(record.folder)):
                folder, state = record.folder, record.state
                edits = {place: layers.hand_edits(folder / place) for place, layers in state.layers.items()}
                state = replace(state, refusals=still_missing(state.refusals, edits))
                build = cls(host, folder, state, record.run, record.drafted, lock)
                build._require_draft()
                build.change_options(state.options.updated(replace(now, revise=None)))
                return build
        where = f"for {wanted}" if wanted else "here"
        raise SmithyError(f"There is no unfinished build to resume {where}, or it is open elsewhere.")

    @property
    def options(self) -> BuildOptions:
        return self.state.options

    @property
    def base(self) -> Files:
        return self.state.base

    @property
    def draft(self) -> Draft:
        return Draft(self.folder, self.options)

    @property
    def changed(self) -> bool:
        """Whether the draft differs from the saved agent or, in a new build, holds anything."""
        return self.draft.files() != self.base

    @property
    def refused(self) -> list[str]:
        """Why parts of the latest definition were not written."""
        return [refusal.text for refusal in self.state.refusals if not refusal.earlier]

    @property
    def diff(self) -> str:
        return unified_diff(self.base, self.draft.files())

    @property
    def proof(self) -> Proof | None:
        """The proof of the draft as it stands, if one has been run."""
        current = self.proved and self.proved[:2] == (self.draft.files(), self.state.examples)
        return self.proved[2] if self.proved and current and not self.options.no_proof else None

    def trial_host(self, agent: AgentFolder, funds: float | None) -> Host:
        """Make the host for a run of the draft, which has its own model and limits, and `funds` at most."""
        costs = [limit for limit in (funds, agent.settings.max_cost) if limit is not None]
        return replace(self.host, model=None, max_turns=None, max_cost=min(costs, default=None))

    def target(self, name: str) -> Path:
        return Path(self.options.revise or self.options.out or agents_home(self.host.project) / name)

    def target_problem(self, name: str) -> str | None:
        """Say why an agent of that name could not be saved, or return None if it could."""
        if self.options.revise:
            return None
        return target_problem(self.target(name), self.host.cwd, force=self.options.force)

    def define(self, spec: Json) -> None:
        """Apply the arguments of a define_agent call to the draft."""
        self._require_draft()
        layers, refused = self.draft.define(spec, self.state.layers)
        self.state = replace(
            self.state,
            layers=layers,
            assumptions=tuple(spec.get("assumptions", self.state.assumptions)),
            refusals=(*refused, *carried_over(self.state.refusals, spec)),
        )
        self.keep()

    def reject(self, spec: Json, reason: str) -> None:
        """Note a define_agent call that did not fit its schema, so that the limits in it are not lost."""
        refusals = (Refusal(reason), *lost_limits(spec, Path()), *carried_over(self.state.refusals, {}))
        self.state = replace(self.state, refusals=refusals)
        self.keep()

    def change_options(self, options: BuildOptions) -> None:
        """Apply new flags to the draft as it stands, and move it if the target has moved."""
        options, examples = resolve_options(options, self.host), self.state.examples
        if options.examples != self.options.examples:
            examples = read_examples(Path(options.examples)) if options.examples else {}
        self.state, self._checked = replace(self.state, options=options, examples=examples), None
        old, new = self.folder, drafts_home(self.options, self.host) / self.folder.name
        if not self.draft.exists:
            self.folder = new
            return
        if new != old:
            shutil.rmtree(new, ignore_errors=True)  # left by a crash
            clone_folder(old, new)
            move_approvals(old, new)
            self.folder = new
        self.state = replace(self.state, layers=self.draft.define({}, self.state.layers)[0])
        self.keep()
        if new != old:  # only now, when the stored record names the new folder
            shutil.rmtree(old)

    def merge_user_edits(self) -> list[str]:
        """Copy the user's edits of the saved agent to the draft. Return the files that both had changed."""
        self._require_draft()
        if not self.options.revise:
            return []
        current, drafted = _visible_version(Path(self.options.revise)), self.draft.files()
        theirs, mine = changes(self.base, current), changes(self.base, drafted)
        self.draft.restore(theirs)
        self.state = replace(self.state, base=current)
        return [name for name in theirs if name in mine and mine[name] != theirs[name]]

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.state, self.draft.files())

    def files_at(self, point: Checkpoint) -> Files:
        """Return the draft's files at `point`, with the user's later edits of the saved agent on top."""
        files = {**point.files, **changes(point.state.base, self.base)}
        return {name: content for name, content in files.items() if content is not None}

    def is_at(self, point: Checkpoint) -> bool:
        same_choices = (point.state.options, point.state.refusals) == (self.options, self.state.refusals)
        return same_choices and self.files_at(point) == self.draft.files()

    def go_back(self, point: Checkpoint) -> None:
        self.draft.restore(changes(self.draft.files(), self.files_at(point)))
        self._drafted = self.draft.exists
        self.state = replace(point.state, base=self.base, options=self.options)
        if point.state.options != self.options:
            self.change_options(point.state.options)

    async def check(self) -> Verdict:
        """Run the gate on the draft, and add what the user's flags demand of it."""
        files = self.draft.files()
        if self._checked is None or self._checked[0] != files:
            changed = changes(self.base, files)
            # A tool whose test the builder changed or deleted must still be tested.
            tools = (name.replace("tests/test_", "tools/") for name in changed)
            written = {self.folder / name for name in (*changed, *tools)}
            self._checked = files, await self._gate(files, written)
        verdict = self._checked[1]
        if self.options.revise and not verdict.agent.settings.name:  # it goes by its own folder's name
            verdict = replace(verdict, agent=replace(verdict.agent, name=Path(self.options.revise).stem))
        unmet = (Finding(Path(SETTINGS), 1, text) for text in self._unmet_flags(verdict, files))
        refused = (refusal.finding(self.folder) for refusal in self.state.refusals)
        findings = (*refused, *unmet, *verdict.findings)
        return replace(verdict, findings=tuple(sorted(findings, key=lambda finding: finding.advice)))

    async def save(self) -> Verdict:
        """Move the draft into place, if it passes. The verdict then describes the saved agent."""
        if clashes := self.merge_user_edits():
            self.keep()
            raise SmithyError(f"You changed {', '.join(clashes)} meanwhile. The draft now has your version.")
        verdict = await self.check()
        if not verdict.ok:
            return verdict
        target = self.target(verdict.agent.name)
        examples = {} if self.options.as_blueprint else example_files(self.state.examples)
        if self.options.revise:
            earlier = {name: data for name, data in read_version(target).items() if name in examples}
            save_revision(target, earlier | self.base, self.draft.files() | examples)
        else:
            self.draft.restore(examples)
            try:
                save_new(self.folder, target)
            except (SmithyError, OSError):
                self.draft.restore(dict.fromkeys(examples))  # the builder may yet go on with this draft
                raise
        with suppress(OSError):  # the agent is saved; on a full disk its grants are asked for again
            move_approvals(self.folder, target)
        self.discard()
        agent = read_agent(target)[0]
        pending_grants(agent, self.host)  # records those that the user's flags approve
        return replace(verdict, agent=agent)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """In the block, trials share a gateway and copies of the project, and none sees a held-out case."""
        from forge_agent.cases.scratch import ScratchPool

        before, pool = self.host, self.pool
        hiding = before.denying(*hiding_rules(self.options, before.project))
        try:
            async with hiding.connected() as self.host:
                with closing(ScratchPool()) as self.pool:
                    yield
        finally:
            self.host, self.pool = before, pool

    def keep(self) -> None:
        """Store what `resume` needs."""
        self._drafted = self.draft.exists
        if not self.resumable:
            return
        self._lock = self._lock or lock_draft(self.folder)
        Unfinished(
            project=self.host.project,
            folder=self.folder,
            drafted=self._drafted,
            run=self.run,
            state=self.state,
        ).store()

    def release(self) -> None:
        """Unlock the build, so that it can be resumed."""
        if self._lock:
            self._lock.close()
        self._lock = None

    def discard(self) -> None:
        drop_record(self.folder)  # first: resuming a half-deleted draft would delete the agent's files
        shutil.rmtree(self.folder, ignore_errors=True)
        forget(self.folder)
        self.release()

    async def _gate(self, files: Files, written: set[Path]) -> Verdict:
        if not (self.options.as_blueprint and read_agent(self.folder)[0].settings.extends):
            return await check_agent(self.folder, self.host, written)
        # A blueprint's `extends` starts from the folder that holds the file, so it is checked from there.
        write_file(file := self.folder.with_name(f"{self.folder.name}.json"), as_blueprint(files))
        try:
            verdict = await check_agent(file, self.host, written)
        finally:
            file.unlink()
        findings = (
            replace(f, path=Path(SETTINGS)) if f.path.name == file.name else f for f in verdict.findings
        )
        return replace(verdict, findings=tuple(findings))

    def _require_draft(self) -> None:
        """Stop if the draft has been deleted. Saving it as a revision would delete every file."""
        if self._drafted and not self.draft.exists:
            self.discard()
            raise StopRun(f"The draft {self.folder} has been deleted. Start again.")

    def _unmet_flags(self, verdict: Verdict, files: Files) -> list[str]:
        agent = verdict.agent
        have = (*agent.tool_names, *(Path(name).stem for name in files if name.startswith("tools/")))
        demands = [
            f"--tool requires a tool called {name}, and the agent has none. Only a model can write a new one."
            for name in self.options.tools
            if name not in have
        ]
        extra = [name for name in files if name not in (SETTINGS, INSTRUCTIONS)]
        if self.options.as_blueprint and extra:
            demands.append(
                f"A blueprint file cannot hold {', '.join(extra)}. Do without, or build into a folder."
            )
        if problem := self.target_problem(agent.name):
            demands.append(problem)
        return demands


def _visible_version(agent: Path) -> Files:
    """Leave the held-out examples out of a revision's draft. Saving it then leaves them as they are."""
    return {name: data for name, data in read_version(agent).items() if not is_held_out(name)}
