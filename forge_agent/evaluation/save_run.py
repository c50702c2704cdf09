"""`smithy runs save`: turning a past run into a case."""

import functools
from collections.abc import Callable, Sequence
from itertools import count, pairwise
from pathlib import Path

from forge_agent.agents.folder.cases import Case, CaseFiles
from forge_agent.agents.folder.load import find_agent, load_agent
from forge_agent.backbone.blueprint import slug
from forge_agent.core.documents import validate
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Fact, FileChanged, Submitted, ToolStarted
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import data_folder, prompt
from forge_agent.core.text import MAX_FILE_BYTES, clip, write_file
from forge_agent.core.turns import Json
from forge_agent.core.yaml_format import dump_yaml
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import reduce, replay
from forge_agent.safety.sensitive import is_secret_file


def save_as_case(
    log: RunLog,
    project: Path,
    *,
    agent: str | None = None,
    name: str | None = None,
    expect: str | None = None,
    held_out: bool = False,
    notify: Callable[[str], None] | None = None,
) -> Path:
    """Write a run as a case, with all its turns. `expect` is a rubric for the last of them."""
    owner = find_agent(agent, project) if agent else Path(log.about.get("agent") or "")
    if not (owner.is_absolute() and owner.is_dir()) or owner.is_relative_to(data_folder("prompts")):
        raise SmithyError(f"Run {log.id} has no agent folder to keep a case in. Name one with --agent.")
    starts = [index for index, fact in enumerate(log.facts) if isinstance(fact, Submitted)]
    if not starts or not (expect or replay(log.facts).ok):
        raise SmithyError(f"Run {log.id} did not finish. Say what should have happened, with --expect.")
    root, known = Path(log.about.get("project") or project), load_agent(owner).tool_names

    def portable(text: str) -> str:
        return without_secrets(text.replace(f"{root}/", ""), "The case", notify)

    turns, state = list[Json](), replay(log.facts[: starts[0]])
    for start, end in pairwise([*starts, len(log.facts)]):
        state, checks = functools.reduce(reduce, log.facts[start:end], state), list[Json]()
        if expect and end == len(log.facts):
            checks = [{"judge": portable(expect)}]
        elif state.ok and not expect:
            started = (fact.call.name for fact in log.facts[start:end] if isinstance(fact, ToolStarted))
            checks = [{"called": tool} for tool in dict.fromkeys(started) if tool in known]
            checks.append({"judge": portable(prompt("judge/agrees", answer=clip(state.output, 4000)))})
        turns.append({"task": portable(state.task.text if state.task else ""), "checks": checks})
    case: Json = (turns[0] if len(turns) == 1 else {"turns": turns}) | {"held_out": held_out}
    case["files"] = _starting_files(log.facts, root, notify)
    path = _free_path(owner / "evals", name, turns[0]["task"])
    text = dump_yaml(validate(Case, case, path).model_dump(mode="json", exclude_defaults=True))
    if len(text) > MAX_FILE_BYTES:  # it could not be read again, and the agent would fail the gate
        raise SmithyError(f"This run is too large to save: a case may have {MAX_FILE_BYTES:,} characters.")
    write_file(path, text)
    return path


def _starting_files(facts: Sequence[Fact], project: Path, notify: Callable[[str], None] | None) -> CaseFiles:
    files: CaseFiles = {}
    for fact in facts:
        if isinstance(fact, FileChanged) and (path := Path(fact.path)).is_relative_to(project):
            text = None if fact.before is None else fact.before.decode(errors="replace")
            if not is_secret_file(path):
                name = path.relative_to(project).as_posix()
                files.setdefault(name, text and without_secrets(text, name, notify))
    return files


def _free_path(folder: Path, name: str | None, task: str) -> Path:
    words = task.partition("\n\n")[0].split()  # attached files follow an empty line
    stem = slug(name or " ".join(words[:6]))[:60] or "case"
    taken = {path.stem for path in folder.glob("*.*")}
    if name and stem in taken:
        raise SmithyError(f"There is already a case called {stem}. Choose another --name.")
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return folder / f"{next(stem for stem in stems if stem not in taken)}.yaml"
