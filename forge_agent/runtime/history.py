"""Going back to an earlier step of a run. A step is one reply, with the results of its calls."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Ended, Fact, FileChanged, Replied, Spent, Submitted
from forge_agent.core.text import count, write_file
from forge_agent.core.usage import Usage
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.patches import apply_patch
from forge_agent.runtime.reducer import replay


@dataclass(frozen=True)
class Rewind:
    restored: list[str] = field(default_factory=list)
    left: dict[str, str] = field(default_factory=dict)  # why each was left as it is


def count_steps(facts: Sequence[Fact]) -> int:
    return sum(isinstance(fact, Replied) for fact in facts)


def fork(log: RunLog, step: int | None = None) -> RunLog:
    """Start a new run with this one's conversation up to `step`. No file of the project changes."""
    facts = log.facts if step is None else log.facts[: _end_of(log, step)]
    copy = RunLog.create({**log.about, "forked_from": log.id})
    if log.folder.is_dir():
        shutil.copytree(log.folder, copy.folder)
    copy.append(*facts)
    return copy


def rewind(log: RunLog, step: int) -> Rewind:
    """Set aside what came after `step`, and undo what the file tools did in it."""
    keep = _end_of(log, step)
    undone, outcome = log.facts[keep:], Rewind()
    changes: defaultdict[str, list[FileChanged]] = defaultdict(list)
    for fact in undone:
        if isinstance(fact, FileChanged):
            changes[fact.path].append(fact)
    for path, its_changes in changes.items():
        try:
            _restore(Path(path), its_changes)
            outcome.restored.append(path)
        except SmithyError as error:
            outcome.left[path] = str(error)
        except OSError as error:  # the log is untouched, so the rewind can be tried again
            raise SmithyError(
                f"Cannot restore {path}: {error.strerror}. Put that right, then rewind again."
            ) from None
    if undone:
        paid = sum((fact.usage for fact in undone if isinstance(fact, Replied | Spent)), Usage())
        settled = replay(log.facts[:keep]).ok
        ended = Ended("settled") if settled else Ended("aborted", f"Rewound to step {step}.")
        log.rewind(keep, Spent(paid), ended)
    return outcome


def _end_of(log: RunLog, step: int) -> int:
    """Count the facts up to the end of `step`. Step 0 is the first task alone."""
    if not 0 <= step <= (steps := count_steps(log.facts)):
        raise SmithyError(f"Run {log.id} has {count(steps, 'step')}. Give a step from 0 to {steps}.")
    replies, begun = 0, False
    for index, fact in enumerate(log.facts):
        if begun and replies == step and isinstance(fact, Replied | Submitted):
            return index
        begun = begun or isinstance(fact, Submitted)
        replies += isinstance(fact, Replied)
    return len(log.facts)


def _restore(path: Path, changes: list[FileChanged]) -> None:
    """Undo `changes`, unless that would lose anything that came from elsewhere, before or between them."""
    if path.resolve() != path or (path.exists() and not path.is_file()):
        raise SmithyError("something else has taken its place")
    content = path.read_bytes() if path.exists() else None
    if _digest(content) == _digest_before(changes[0]):
        return
    for change in reversed(changes):
        if content is not None and _digest(content) == change.after:
            content = apply_patch(change.patch, content) if change.patch else change.before
        elif _digest(content) != _digest_before(change):  # if equal, the change was logged but never made
            raise SmithyError("it has been changed since, and not by the file tools")
    if content is None:
        path.unlink()
    else:
        write_file(path, content)


def _digest_before(change: FileChanged) -> str | None:
    return change.patch.digest if change.patch else _digest(change.before)


def _digest(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()
