"""Reading CrewAI's agents.yaml, ADK's agent configs and Goose's recipes.

Each reader gives the fields that a Claude Code agent would have, and notes what it leaves out.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from forge_agent.backbone.blueprint import slug
from forge_agent.core.documents import parse, read_source
from forge_agent.core.errors import SmithyError
from forge_agent.core.resources import prompt
from forge_agent.core.turns import Json
from forge_agent.exchange.read import Foreign, NotAnAgent

MAX_SUBAGENTS = 100  # in one agent, at every depth
_SIGNS = {  # the lines by which each format is known, in YAML or JSON
    "goose": (r'^[ \t]*title:|"title" ?:', r'^[ \t]*(instructions|prompt):|"(instructions|prompt)" ?:'),
    "adk": (r'^"?name"?:', r'^"?(instruction|sub_agents|agent_class)"?:'),
    "crewai": (r"^[ \t]+(role|backstory):", r"^[ \t]+(goal|backstory):"),
}
_NEAR_MISSES = {  # what a file lacks, if it has this line and is in none of the formats
    r'^ {0,4}"?instructions"?:': "A Goose recipe needs a `title`.",
    r"^instruction:": "An ADK agent needs a `name`.",
    r"^[ \t]+(role|goal|backstory):": "A CrewAI agent needs a `role`, a `goal` and a `backstory`.",
}
_READING = ["read", "ls", "grep", "find"]
_CREWAI_KEYS = ("role", "goal", "backstory")
_CREWAI_TOOLS = {
    "FileReadTool": ["read"],
    "DirectoryReadTool": ["ls"],
    "FileWriterTool": ["write"],
    "SerperDevTool": ["websearch"],
    "ScrapeWebsiteTool": ["webfetch"],
}
_ADK_TOOLS = {"google_search": ["websearch"], "url_context": ["webfetch"], "load_web_page": ["webfetch"]}
_ADK_WORKFLOWS = {
    "SequentialAgent": "Call each once, in this order, and give each the task and the results so far.",
    "ParallelAgent": "Call them all at once, and give each the task.",
    "LoopAgent": "Call them in this order, and give each the task and the results so far. "
    "Repeat until one says that the work is done{limit}.",
}
_GOOSE_TOOLS = {  # by extension, then by tool
    "developer": {
        "shell": ["bash"],
        "text_editor": [*_READING, "write", "edit"],
        "write": ["write"],
        "edit": ["edit"],
        "tree": ["ls"],
        "analyze": _READING,
    },
    "todo": {"todo_write": ["TodoWrite"]},
}


def read_framework(path: Path, text: str, top: Path) -> list[Foreign]:
    """Read the agents in a YAML or JSON file. Their subagents' files must lie under `top`."""
    signs = _SIGNS.items()
    kind = next((k for k, lines in signs if all(re.search(line, text, re.MULTILINE) for line in lines)), None)
    if not kind:
        hints = (hint for line, hint in _NEAR_MISSES.items() if re.search(line, text, re.MULTILINE))
        raise NotAnAgent(f"It holds no agent in a format that Smithy reads. {next(hints, '')}".strip())
    try:
        if kind == "crewai":
            return list(_crewai(path, parse(text, path)))
        return [(_adk if kind == "adk" else _goose)(path, _AgentFiles(top.resolve(), [path.resolve()]))]
    except KeyError as error:
        raise SmithyError(
            f"It is not laid out as {kind} expects: an entry has no `{error.args[0]}`."
        ) from None
    except (AttributeError, TypeError):  # a list or a text where a table belongs
        raise SmithyError(f"It is not laid out as {kind} expects.") from None


@dataclass
class _AgentFiles:
    """The files that one agent and its subagents are read from."""

    top: Path
    seen: list[Path] = field(default_factory=list)

    def find(self, parent: Path, reference: str) -> Path:
        path = (parent.parent / re.sub(r"\{\{\s*recipe_dir\s*\}\}", ".", reference)).resolve()
        if not path.is_relative_to(self.top):
            raise SmithyError(f"Its subagent {reference} is outside {self.top}. Import a folder with both.")
        if not path.is_file():
            raise SmithyError(f"Its subagent {reference} is missing.")
        if len(self.seen) > MAX_SUBAGENTS:
            raise SmithyError(f"Its subagents go round in a cycle, or number over {MAX_SUBAGENTS}.")
        self.seen.append(path)
        return path


def _text(value: object) -> str:
    """A key that is left empty in YAML holds None, which must not become the word "None"."""
    return "" if value is None else str(value).strip()


def _crewai(path: Path, agents: Json) -> Iterator[Foreign]:
    file = path.with_name(f"tasks{path.suffix}")
    tasks = parse(read_source(file), file) if file.is_file() and not file.is_symlink() else {}
    for name, given in agents.items():
        if missing := [f"`{key}`" for key in _CREWAI_KEYS if key not in given]:
            raise SmithyError(f"Its agent {name} has no {' or '.join(missing)}, which CrewAI requires.")
        role, goal, backstory = (_text(given.pop(key)) for key in _CREWAI_KEYS)
        body, notes = _with_blanks(f"Your role: {role}\n\n{backstory}\n\nYour goal: {goal}")
        listed = given.pop("tools", None) or ()
        if code := [tool for tool in listed if tool not in _CREWAI_TOOLS]:
            notes.append(f"Left out, as they are Python code: the tools {', '.join(code)}.")
        notes.append("Left out the crew's Python: the tools that it gives the agent, and the order of tasks.")
        commands = {
            slug(str(key)): f"{task['description'].strip()}\n\n"
            f"Expected output: {_text(task.get('expected_output'))}\n\n$ARGUMENTS"
            for key, task in tasks.items()
            if str(task.get("agent")).strip() == name
        }
        if commands:
            notes.append(f"Its tasks became commands: {', '.join(f'/{each}' for each in commands)}.")
        if unassigned := [str(key) for key, task in tasks.items() if not task.get("agent")]:
            notes.append(f"Left out the tasks that name no agent: {', '.join(unassigned)}.")
        given.pop("verbose", None)
        fields = {
            "name": name,
            "description": " ".join(role.split()),
            "model": given.pop("llm", None),
            "tools": [ours for tool in listed for ours in _CREWAI_TOOLS.get(tool, ())],
            **({"maxTurns": given.pop("max_iter")} if "max_iter" in given else {}),
        }
        yield Foreign(path, "crewai", "", fields, body, (*notes, *_unused(given)), commands=commands)


def _adk(path: Path, tree: _AgentFiles) -> Foreign:
    given = parse(read_source(path), path)
    kind = given.pop("agent_class", "LlmAgent").removeprefix("google.adk.agents.")
    if kind not in ("LlmAgent", "Agent", *_ADK_WORKFLOWS):
        raise SmithyError(f"{path.name} is a {kind}, whose steps are code. Describe it to `smithy build`.")
    references = list(given.pop("sub_agents", None) or ())
    tools, servers, code = list[str](), dict[str, Json](), list[str]()
    for tool in given.pop("tools", None) or ():
        name, arguments = tool["name"], tool.get("args")
        if name == "AgentTool":
            references.append(arguments["agent"])
        elif name.lower() == "mcptoolset":
            servers[f"mcp{len(servers) + 1}"] = _adk_server(arguments)
        elif name in _ADK_TOOLS:
            tools += _ADK_TOOLS[name]
        else:
            code.append(name)
    code += [each["code"] for each in references if "config_path" not in each]
    files = (tree.find(path, each["config_path"]) for each in references if "config_path" in each)
    subagents = tuple(_adk(file, tree) for file in files)
    body, notes = _with_blanks(_text(given.pop("instruction", None)))
    if kind in _ADK_WORKFLOWS:
        rounds = given.pop("max_iterations", None)
        order = _ADK_WORKFLOWS[kind].format(limit=f", {rounds} times at most" if rounds else "")
        names = ", ".join(slug(str(each.fields["name"])) for each in subagents)
        body = prompt("runtime/imported-workflow", subagents=names, order=order)
        notes.append(f"It was a {kind}. Here the order of its steps is an instruction, not enforced.")
    elif subagents:
        notes.append("Its subagents return their answers to it, and never take over the conversation.")
    if code:
        notes.append(f"Left out, as they are code: {', '.join(code)}.")
    if guards := [key for key in given if key.endswith("_callbacks")]:
        notes.append(f"Left out its {', '.join(guards)}, which are code. Any check that they made is gone.")
    fields = {key: given.pop(key, None) for key in ("name", "description", "model")}
    fields |= _tool_fields(tools, servers)
    return Foreign(path, "adk", "", fields, body, (*notes, *_unused(given.keys() - guards)), subagents)


def _adk_server(arguments: Json) -> Json:
    key = next((key for key in arguments if key.endswith("_params")), "")
    server: Json = arguments[key].get("server_params", arguments[key])
    server |= {"type": "sse"} if key.startswith("sse") else {}
    return server | ({"tools": arguments["tool_filter"]} if arguments.get("tool_filter") else {})


def _goose(path: Path, tree: _AgentFiles) -> Foreign:
    given = parse(read_source(path), path)
    given = given.get("recipe", given)  # as the desktop app saves it
    if "title" not in given or not given.keys() & {"instructions", "prompt"}:
        raise NotAnAgent("It is not a Goose recipe.")
    instructions, task = (_text(given.pop(key, None)) for key in ("instructions", "prompt"))
    parameters = [_goose_parameter(each) for each in given.pop("parameters", None) or ()]
    body, notes = instructions or task, list[str]()
    if parameters:
        body += f"\n\n{prompt('runtime/imported-blanks')}\n\n" + "\n".join(parameters)
        notes.append("Its parameters are not filled in. Give their values in the task.")
    commands = {"start": f"{task}\n\n$ARGUMENTS"} if instructions and task else {}
    notes += ["Its prompt became the command /start."] if commands else []
    settings = given.pop("settings", None) or {}
    model = "/".join(filter(None, (settings.pop(key, None) for key in ("goose_provider", "goose_model"))))
    recipes = given.pop("sub_recipes", None) or ()
    subagents = tuple(_goose(tree.find(path, each["path"]), tree) for each in recipes)
    for each, subagent in zip(recipes, subagents, strict=True):
        subagent.fields["name"] = each["name"]
        notes += [f"Left out the values that it gave {each['name']}."] if each.get("values") else []
    fields = {
        "name": given.pop("title"),
        "description": given.pop("description", None),
        "model": model.removeprefix("anthropic/"),
        **_goose_tools(given.pop("extensions", None), notes),
        **({"maxTurns": settings.pop("max_turns")} if "max_turns" in settings else {}),
    }
    schema = (given.pop("response", None) or {}).get("json_schema")
    notes += _unused((given.keys() | settings.keys()) - {"version", "author"})
    return Foreign(path, "goose", "", fields, body, tuple(notes), subagents, commands, schema)


def _goose_parameter(given: Json) -> str:
    default = f" By default: {given['default']}" if given.get("default") not in (None, "") else ""
    return f"- {given['key']}: {_text(given.get('description')).rstrip('.')}.{default}"


def _goose_tools(extensions: list[Json] | None, notes: list[str]) -> Json:
    if extensions is None:
        notes.append("It names no extensions, so it is read-only. To let it do more, set `toolCollection`.")
        return {"tools": _READING}
    tools, servers = list[str](), dict[str, Json]()
    for each in extensions:
        name, only = each["name"], each.get("available_tools")
        if each.get("cmd") or each.get("uri"):
            variables = {key: f"${{{key}}}" for key in each.get("env_keys") or ()}
            started = {"command": each.get("cmd"), "args": each.get("args") or ()}
            started["env"] = variables | (each.get("envs") or {})
            remote = {"url": each.get("uri"), "type": each.get("type"), "headers": each.get("headers") or {}}
            servers[slug(name)] = (started if each.get("cmd") else remote) | {"tools": only or ["*"]}
        elif name in _GOOSE_TOOLS:
            tools += (
                ours for tool in only or _GOOSE_TOOLS[name] for ours in _GOOSE_TOOLS[name].get(tool, ())
            )
            if unknown := [tool for tool in only or () if tool not in _GOOSE_TOOLS[name]]:
                notes.append(f"Left out the tools of {name} that Smithy does not know: {', '.join(unknown)}.")
        else:
            notes.append(f"Left out the extension {name}, which is part of Goose.")
    return _tool_fields(tools, servers)


def _tool_fields(tools: list[str], servers: Json) -> Json:
    return {"tools": [*tools, *(f"{name}/*" for name in servers)], "mcpServers": servers}


def _with_blanks(body: str) -> tuple[str, list[str]]:
    """Tell the agent, and note for the user, that nothing fills in a `{name}` here."""
    if not (blanks := dict.fromkeys(re.findall(r"\{+[A-Za-z_][\w:.]*\??\}+", body))):
        return body.strip(), []
    note = f"Nothing fills in {', '.join(blanks)}. Give their values in the task."
    return f"{body.strip()}\n\n{prompt('runtime/imported-blanks')}", [note]


def _unused(keys: Iterable[Any]) -> list[str]:
    names = ", ".join(sorted(map(str, keys)))
    return [f"Left out, as Smithy has no such setting: {names}."] if names else []
