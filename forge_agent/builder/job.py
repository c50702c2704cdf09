"""One build or revision, apart from whoever does the thinking: its draft, its checks and its saving."""

import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Self

from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, agents_home, read_agent
from forge_agent.agents.grants import forget, move_approvals, pending_grants
from forge_agent.agents.host import Host
from forge_agent.builder.decisions import drafts_home, flagged_spec, settled
from forge_agent.builder.draft import Draft, new_draft_folder, read_version
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.refusals import Refusals
from forge_agent.builder.save import (
    apply,
    as_blueprint,
    changes,
    move_in,
    obstacle,
    record_revision,
    unified_diff,
)
from forge_agent.builder.unfinished import Unfinished, claim, drop_record, unfinished_in
from forge_agent.core.errors import SmithyError, StopRun
from forge_agent.core.findings import Finding
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json
from forge_agent.gate.gate import Verdict, check_agent


@dataclass
class Job:
    host: Host
    options: BuildOptions  # with absolute paths
    draft: Draft
    base: Files = field(default_factory=dict)  # the agent under revision, as it was last seen
    assumptions: tuple[str, ...] = ()
    refusals: Refusals = field(default_factory=Refusals)
    run: str | None = None  # the id of the builder's run log
    _drafted: bool = False
    _lock: IO[bytes] | None = None
    _checked: tuple[Files, Verdict] | None = None

    @classmethod
    def start(cls, options: BuildOptions, host: Host) -> Self:
        options = settled(options, host)
        job = cls._at(new_draft_folder(drafts_home(options, host)), options, host)
        if options.revise:
            job.base = read_version(agent := Path(options.revise))
            job.restore(job.base)
            job.draft.link_like(agent)
            move_approvals(agent, job.draft.folder, keep=True)
            if any(vars(job.draft.flags).values()):
                job.define({})
        return job

    @classmethod
    def resume(cls, host: Host, now: BuildOptions) -> Self:
        """The latest job in this project that nobody is at, or the one that `now.revise` names."""
        wanted = None if now.revise in (None, "last") else Path(now.revise or "").name
        for record in unfinished_in(host.project):
            if record.answers_to(wanted) and (lock := claim(record.folder)):
                job = cls._at(record.folder, record.options, host)
                job.draft.layers, job.base, job.run = record.layers, record.base, record.run
                job.assumptions = record.assumptions
                job.refusals = record.refusals.after_edits(job.draft.hand_edits())
                job._drafted, job._lock = record.drafted, lock
                job._require_draft()
                job.change_options(record.options.updated(replace(now, revise=None)))
                return job
        where = f"for {wanted}" if wanted else "here"
        raise SmithyError(f"There is no unfinished build to resume {where}, or it is open elsewhere.")

    @classmethod
    def _at(cls, folder: Path, options: BuildOptions, host: Host) -> Self:
        draft = Draft(folder, flagged_spec(options), options.profile, options.sealed, bool(options.revise))
        return cls(host, options, draft)

    @property
    def diff(self) -> str:
        return unified_diff(self.base, self.draft.files())

    def target(self, name: str) -> Path:
        return Path(self.options.revise or self.options.out or agents_home(self.host.project) / name)

    def obstacle(self, name: str) -> str | None:
        """Why an agent of that name could not be saved."""
        if self.options.revise:
            return None
        return obstacle(self.target(name), self.host.cwd, force=self.options.force)

    def define(self, spec: Json) -> None:
        self._require_draft()
        self.refusals = self.refusals.after(spec, self.draft.define(spec))
        self.assumptions = tuple(spec.get("assumptions", self.assumptions))
        self.keep()

    def restore(self, files: Mapping[str, bytes | None]) -> None:
        self.draft.restore(files)
        self._drafted = self.draft.exists

    def change_options(self, options: BuildOptions) -> None:
        """New decisions of the user's, merged over the draft as it stands."""
        self.options, draft = settled(options, self.host), self.draft
        draft.flags, draft.profile = flagged_spec(options), options.profile
        folder = drafts_home(self.options, self.host) / draft.folder.name
        if draft.exists and folder != draft.folder:
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft.folder, folder)
            move_approvals(draft.folder, folder)
        draft.folder, self._checked = folder, None
        if draft.exists:
            draft.define({})
            self.keep()

    def take_in_edits(self) -> list[str]:
        """Bring in the user's edits. Returns the files where theirs replaced the draft's own change."""
        self._require_draft()
        if not self.options.revise:
            return []
        current, drafted = read_version(Path(self.options.revise)), self.draft.files()
        theirs, mine = changes(self.base, current), changes(self.base, drafted)
        self.draft.restore(theirs)
        self.base = current
        return [name for name in theirs if name in mine and mine[name] != theirs[name]]

    async def check(self) -> Verdict:
        """The gate's verdict on the draft, with what the user's flags demand of it."""
        files = self.draft.files()
        if self._checked is None or self._checked[0] != files:
            changed = changes(self.base, files)
            # Whoever changes or deletes a tool's test answers for that tool's being tested.
            tools = (name.replace("tests/test_", "tools/") for name in changed)
            written = {self.draft.folder / name for name in (*changed, *tools)}
            self._checked = files, await self._gate(files, written)
        verdict = self._checked[1]
        if self.options.revise and not verdict.agent.settings.name:  # it goes by its own folder's name
            verdict = replace(verdict, agent=replace(verdict.agent, name=Path(self.options.revise).stem))
        unmet = (Finding(Path(SETTINGS), 1, text) for text in self._demands(verdict, files))
        findings = (*self.refusals.findings(self.draft.folder), *unmet, *verdict.findings)
        return replace(verdict, findings=tuple(sorted(findings, key=lambda finding: finding.advice)))

    async def save(self) -> Verdict:
        """Move the draft into place, if it passes. The verdict then describes the saved agent."""
        if clashes := self.take_in_edits():
            self.keep()
            raise SmithyError(f"You changed {', '.join(clashes)} meanwhile. The draft now has your version.")
        verdict = await self.check()
        if not verdict.ok:
            return verdict
        target = self.target(verdict.agent.name)
        if self.options.revise:
            record_revision(target, self.base, files := self.draft.files())
            apply(target, changes(self.base, files))
        else:
            move_in(self.draft.folder, target)
        move_approvals(self.draft.folder, target)
        self.discard()
        agent = read_agent(target)[0]
        pending_grants(agent, self.host)  # records those that the user's flags approve
        return replace(verdict, agent=agent)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        """While the block runs, the builder and its trials share one gateway."""
        before = self.host
        try:
            async with before.connected() as self.host:
                yield
        finally:
            self.host = before

    def keep(self) -> None:
        """Write down what `resume` needs."""
        self._lock, self._drafted = self._lock or claim(self.draft.folder), self.draft.exists
        Unfinished(
            project=self.host.project,
            folder=self.draft.folder,
            options=self.options,
            drafted=self._drafted,
            layers=self.draft.layers,
            base=self.base,
            assumptions=self.assumptions,
            refusals=self.refusals,
            run=self.run,
        ).store()

    def release(self) -> None:
        """Leave the job for whoever resumes it."""
        if self._lock:
            self._lock.close()
        self._lock = None

    def discard(self) -> None:
        shutil.rmtree(self.draft.folder, ignore_errors=True)
        forget(self.draft.folder)
        drop_record(self.draft.folder)
        self.release()

    async def _gate(self, files: Files, written: set[Path]) -> Verdict:
        if not (self.options.as_blueprint and read_agent(self.draft.folder)[0].settings.extends):
            return await check_agent(self.draft.folder, self.host, written)
        # A blueprint's `extends` starts from the folder that holds the file, so it is checked from there.
        write_file(file := self.draft.folder.with_name(f"{self.draft.folder.name}.json"), as_blueprint(files))
        try:
            verdict = await check_agent(file, self.host, written)
        finally:
            file.unlink()
        findings = (
            replace(f, path=Path(SETTINGS)) if f.path.name == file.name else f for f in verdict.findings
        )
        return replace(verdict, findings=tuple(findings))

    def _require_draft(self) -> None:
        """In a revision, a draft that has vanished would pass for the deletion of every file."""
        if self._drafted and not self.draft.exists:
            self.discard()
            raise StopRun(f"The draft {self.draft.folder} has been deleted. Start again.")

    def _demands(self, verdict: Verdict, files: Files) -> list[str]:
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
        if problem := self.obstacle(agent.name):
            demands.append(problem)
        return demands
