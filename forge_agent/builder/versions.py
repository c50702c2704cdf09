"""The states that a job has been in during an interview, so that a request can be taken back."""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from forge_agent.agents.folder.files import Files
from forge_agent.builder.job import Job
from forge_agent.builder.layering import Layers
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.refusals import Refusals
from forge_agent.builder.save import changes


@dataclass(frozen=True)
class Version:
    drafted: Files
    base: Files
    options: BuildOptions
    refusals: Refusals
    assumptions: tuple[str, ...]
    layers: dict[Path, Layers]

    @classmethod
    def of(cls, job: Job) -> Self:
        layers = deepcopy(job.draft.layers)
        return cls(job.draft.files(), job.base, job.options, job.refusals, job.assumptions, layers)

    def files(self, job: Job) -> Files:
        """With what the user has since changed in the saved agent, which is no request's doing."""
        files = {**self.drafted, **changes(self.base, job.base)}
        return {name: content for name, content in files.items() if content is not None}

    def is_current(self, job: Job) -> bool:
        return (self.files(job), self.options, self.refusals) == (
            job.draft.files(),
            job.options,
            job.refusals,
        )

    def bring_back(self, job: Job) -> None:
        job.restore(changes(job.draft.files(), self.files(job)))
        job.refusals, job.assumptions, job.draft.layers = self.refusals, self.assumptions, self.layers
        if self.options != job.options:
            job.change_options(self.options)
