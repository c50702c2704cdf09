import json
import subprocess

import pytest
import yaml

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.grants import pending_grants
from forge_agent.agents.host import Host
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.importing import import_agents
from tests.support.shortcuts import smithy, write

EVERYTHING = set(COLLECTIONS["all"])
SHELL = {"bash", "process"}


def markdown(header, body="Review the code."):
    return f"---\nname: Code Reviewer\ndescription: Use when: code changes\n{header}\n---\n{body}\n"


@pytest.fixture
def bring(project):
    async def run(files, *origins):
        write(project / "theirs", files)
        return await import_agents(origins or ["theirs"], project / "ours", Host.at())

    return run


@pytest.fixture
def one(bring):
    async def run(text, name="reviewer.md"):
        (result,) = await bring({name: text})
        assert result.agent, result.skipped
        return load_agent(result.agent), " ".join(result.notes)

    return run


async def test_a_file_saved_on_windows_with_an_unquoted_colon(one):
    agent, notes = await one(
        markdown("Tools: Read\nModel: Opus\nmaxTurns: 7").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert (agent.name, agent.description) == ("code-reviewer", "Use when: code changes")
    assert (agent.instructions, agent.builtin_tools) == ("Review the code.", ("read",))
    assert (agent.settings.model, agent.settings.max_turns, agent.writes, notes) == ("strong", 7, False, "")


@pytest.mark.parametrize(
    ("header", "tools"),
    [
        ("", EVERYTHING),
        ("tools: '*'", EVERYTHING),
        ("tools: All tools", EVERYTHING),
        ("tools: Read, Grep", {"read", "grep"}),
        ("tools: read grep", {"read", "grep"}),
        ("tools: [Read, Grep]", {"read", "grep"}),
        ("tools: [Read, 'Grep'", {"read", "grep"}),
        ("tools:\n  - Read\n  - Grep", {"read", "grep"}),
        ("allowed-tools: Read, MultiEdit", {"read", "edit"}),
        ("tools: []", set()),
        ("tools:", set()),
        ("tools: ''", set()),
        ("tools: anything except Bash", set()),
        ("tools: mcp__github__search", set()),
        ("disallowedTools: Write, Edit, Bash", EVERYTHING - {"write", "edit"} - SHELL),
        ("disallowedTools: NotebookEdit, Task, lsp, codesearch", EVERYTHING),
        ("tools: Read, Write\nreadonly: true", {"read"}),
        ("tools: Read, Bash\ndisallowed-tools: [bash]", {"read"}),
        ("permissionMode: plan", set(COLLECTIONS["read-only"])),
        ("tools: Read\npermissionMode: bypassPermissions", {"read"}),
        ("tools: {write: false, bash: false}", EVERYTHING - {"write", "edit"} - SHELL),
        ("tools: {write: false, edit: true}", EVERYTHING - {"write"}),
        ("permission: {'*': deny, read: allow}", {"read"}),
        ("permission: {read: allow, '*': deny}", set()),
        ("permission: {bash: {'git *': allow, '*': deny}}", EVERYTHING - SHELL),
    ],
)
async def test_every_spelling_of_a_tool_list(one, header, tools):
    agent, _ = await one(markdown(header))
    assert set(agent.builtin_tools) == tools


@pytest.mark.parametrize(
    "text",
    [
        *map(
            markdown,
            ("tools: 3", "tools: true", "tools: [[Read]]", "tools:Read", "  tools: Read", "tool: Read"),
        ),
        *map(
            markdown, ("tools: Read\ntools: Bash", "tools: *, except Bash", "disallowedTools: Bash and Edit")
        ),
        *map(markdown, ("permission: {bash: never}", "hooks: [x]", "mcpServers: {a: b}", "maxTurns: lots")),
        *map(markdown, ("  disallowedTools: Bash", "permission:deny", "tools: '*'\nallowed-tools: Read")),
        *map(markdown, ("disallowedTools: Wirte", "permission: {edti: deny}", "tools: {bsah: false}")),
        markdown("tools: Read", body=""),
        "---\nname: a\ntools: Read\nReview the code.",
    ],
)
async def test_limits_that_cannot_be_read_leave_nothing_behind(bring, project, text):
    (result,) = await bring({"agents/reviewer.md": text})
    assert result.failed
    assert not list(project.glob("ours/*"))


@pytest.mark.parametrize(
    ("given", "model", "said"),
    [
        ("haiku", "fast", False),
        ("inherit", "balanced", False),
        ("openai/gpt-5", "openai/gpt-5", False),
        ("claude-3-opus-20240229", "strong", True),
        ("['Claude Haiku 4.5 (copilot)', GPT-5]", "fast", True),
        ("GPT-4.1", "balanced", True),
    ],
)
async def test_models(one, given, model, said):
    agent, notes = await one(markdown(f"model: {given}"))
    assert (agent.settings.model, "unknown or retired" in notes) == (model, said)


async def test_patterns_become_rules(one):
    agent, _ = await one(
        markdown("tools: Bash(git diff:*), Edit(docs/**)\ndisallowedTools: Bash(git push *)")
    )
    assert set(agent.builtin_tools) == {"edit", *SHELL}
    assert agent.settings.to_json()["permissions"] == {
        "allow": ["bash(git diff)"],
        "ask": ["edit"],
        "deny": ["bash(git push)"],
    }


async def test_opencode_permissions(one):
    bash = "{'*': deny, 'git log*': allow, 'rm *': deny}"
    header = f"steps: 5\npermission:\n  edit: {{'src/*.ts': deny}}\n  bash: {bash}"
    agent, notes = await one(markdown(header))
    assert agent.settings.permissions.allow == ("bash(git log)",)
    assert {"edit(src/**/*.ts)", "bash(rm)"} <= set(agent.settings.permissions.deny)
    assert agent.settings.max_turns == 5
    assert "bash was refused outside git log*" in notes


async def test_a_codex_agent(one):
    text = """
        name = "docs_reader"
        developer_instructions = "Read the docs."
        sandbox_mode = "read-only"
        web_search = "disabled"
        [mcp_servers.docs]
        url = "https://docs.example.com/mcp"
        bearer_token_env_var = "DOCS_TOKEN"
        disabled_tools = ["delete"]
    """
    agent, _ = await one(text, "reader.toml")
    assert (agent.name, agent.builtin_tools, agent.writes) == (
        "docs-reader",
        ("read", "ls", "grep", "find", "webfetch"),
        False,
    )
    assert agent.settings.mcp_servers["docs"].headers == {"Authorization": "Bearer ${DOCS_TOKEN}"}
    assert agent.settings.permissions.deny == ("mcp__docs__delete",)


async def test_a_copilot_agent(one):
    header = (
        "tools: [search/codebase, edit, problems, github/search, notes/list]\n"
        "mcp-servers:\n  notes: {type: local, command: notes, tools: ['*'], env: {A: '${{ secrets.B }}'}}"
    )
    agent, notes = await one(markdown(header), "reviewer.agent.md")
    assert set(agent.builtin_tools) == {"ls", "grep", "find", "write", "edit"}
    assert agent.settings.to_json()["mcpServers"] == {
        "notes": {"command": "notes", "env": {"A": "${B}"}, "tools": ["list"]}
    }
    assert "no such tool: problems, github/search." in notes


async def test_hooks_and_servers_wait_for_approval_even_under_a_name_that_once_had_it(one, project):
    text = markdown(
        "mcpServers: [github, {notes: {command: notes}}]\n"
        "hooks: {PreToolUse: [{matcher: Edit, hooks: [{type: command, command: ./guard.sh}]}]}"
    )
    agent, notes = await one(text)
    assert agent.settings.to_json()["hooks"] == [
        {"event": "pre_tool", "command": "./guard.sh", "tools": ["edit"]}
    ]
    assert agent.settings.permissions.ask == ("edit",)
    assert "server github" in notes
    assert pending_grants(agent, Host.at(grants=("all",))) == ()
    agent.path.rename(project / "elsewhere")
    agent, _ = await one(text)
    assert [grant.flag for grant in pending_grants(agent, Host.at())] == ["hooks", "mcp:notes"]


async def test_skills(bring):
    results = await bring(
        {
            "agents/reviewer.md": markdown("skills: pdf, missing"),
            "skills/pdf/SKILL.md": "---\nname: PDF Tools\nallowed-tools: Bash(qpdf:*)\n---\nSplit PDFs.",
            "skills/pdf/forms.md": markdown(""),
            "skills/pdf/.env": "A=b",
        }
    )
    reviewer, pdf = (load_agent(result.agent) for result in results)
    assert [skill.name for skill in reviewer.skills] == ["pdf"]
    assert "skill missing" in results[0].notes[0]
    assert (pdf.name, pdf.instructions, pdf.settings.permissions.allow) == (
        "pdf-tools",
        "Split PDFs.",
        ("bash(qpdf)",),
    )
    assert sorted(path.name for path in pdf.skills[0].folder.iterdir()) == ["SKILL.md", "forms.md"]


async def test_a_skill_that_names_no_tools_is_read_only(one):
    agent, notes = await one("---\nname: pdf\ndescription: PDFs.\n---\nSplit PDFs.", "pdf/SKILL.md")
    assert (agent.builtin_tools, "read-only" in notes) == (COLLECTIONS["read-only"], True)


async def test_a_blueprint_file(one):
    agent, _ = await one(
        {"name": "helper", "systemPrompt": "Help.", "model": "claude-opus-4", "tags": ["x"]}, "b.json"
    )
    assert (agent.instructions, agent.settings.model, agent.settings.tags) == ("Help.", "strong", ("x",))


async def test_a_secret_in_an_example_is_masked_and_placeholders_stay(one):
    token = "ghp_" + "a1B2c3D4" * 5
    agent, notes = await one(markdown("", f"Set API_KEY=your-key.\nNever commit {token} anywhere."))
    assert agent.instructions == "Set API_KEY=your-key.\nNever commit [redacted] anywhere."
    assert "instructions.md:2" in notes


async def test_duplicates_get_names_and_nothing_is_overwritten(bring, project):
    write(project, {"ours/code-reviewer/instructions.md": "Mine."})
    files = {"a.md": markdown("", "First."), "b.md": markdown("", "Second.")}
    assert [result.agent.name for result in await bring(files)] == ["code-reviewer-2", "code-reviewer-3"]
    assert all("already imported" in result.skipped for result in await bring(files))
    assert [load_agent(path).instructions for path in sorted(project.glob("ours/*"))] == [
        "Mine.",
        "First.",
        "Second.",
    ]


async def test_a_git_url_runs_no_hook_and_follows_no_link(bring, project, home):
    outside = write(home, {"secret/agent.md": markdown("", "Private.")}) / "secret"
    source = write(home / "source", {"agents/reviewer.md": markdown("")})
    (source / "agents/link.md").symlink_to(outside / "agent.md")
    (source / "more").symlink_to(outside)
    subprocess.run("git init -q && git add . && git commit -qm agents", shell=True, cwd=source, check=True)
    write(home, {"hooks/post-checkout": f"#!/bin/sh\ntouch {home}/ran\n"})
    (home / "hooks/post-checkout").chmod(0o755)
    subprocess.run(["git", "config", "--global", "core.hooksPath", home / "hooks"], check=True)
    link, reviewer = await bring({}, source.as_uri())
    assert (link.agent, reviewer.source) == (None, f"{source.as_uri()}/agents/reviewer.md")
    assert [path.name for path in project.glob("ours/*")] == ["code-reviewer"]
    assert not (home / "ran").exists()


@pytest.mark.parametrize(
    ("origin", "message"),
    [("--upload-pack=true", "not a file"), ("ext::true", "not a file"), ("file:///nowhere", "Cannot clone")],
)
async def test_what_is_not_a_repository(bring, origin, message):
    with pytest.raises(SmithyError, match=message):
        await bring({}, origin)


def test_the_command_says_what_it_skipped(project):
    files = {
        "README.md": markdown(""),
        "commands/ship.md": markdown(""),
        "package.json": {},
        "a.md": markdown(""),
    }
    write(project / "theirs", {**files, "broken.md": markdown("tools: 3")})
    done = smithy("import", "theirs", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["imported"]) == (0, [str(project / ".smithy/agents/code-reviewer")])
    assert len([skip for skip in report["skipped"] if skip["reason"]]) == 4
    assert smithy("validate", "code-reviewer").returncode == 0
    done = smithy("import", "theirs/broken.md")
    assert done.returncode == 1
    assert "✗ theirs/broken.md: Cannot read the list 3" in done.stderr


@pytest.mark.parametrize("matcher", [".*", "^(Edit|Write)$", "Edit, Write"])
async def test_the_edits_that_a_hook_guarded_ask_however_it_matched_them(one, matcher):
    hooks = f"hooks: {{PreToolUse: [{{matcher: '{matcher}', hooks: [{{command: ./guard.sh}}]}}]}}"
    assert (await one(markdown(hooks)))[0].settings.permissions.ask == ("write", "edit")


@pytest.mark.parametrize("examples", [1, 2])
async def test_a_description_with_example_conversations(one, examples):
    description = "Reviews code." + "\nContext: A change\nuser: Look at this\nassistant: I will" * examples
    agent, _ = await one(f"---\nname: r\ndescription: {description}\ntools: Read\n---\nReview.")
    assert (agent.description, agent.builtin_tools) == (description, ("read",))


async def test_effort_is_kept(one):
    agent, notes = await one(markdown("effort: high"))
    assert (agent.settings.effort, notes) == ("high", "")


async def test_a_gemini_agent_keeps_its_tools_and_their_limits(one):
    tools = "tools: [write_file, replace, run_shell_command, grep_search, mcp_db_ask, mcp_db_drop]"
    server = "mcp_servers: {db: {http_url: 'https://db.example.com', include_tools: [ask]}}"
    agent, _ = await one(markdown(f"kind: local\n{tools}\n{server}"))
    assert set(agent.builtin_tools) == {"write", "edit", "grep", *SHELL}
    assert agent.settings.mcp_servers["db"].tools == ("ask",)


async def test_a_crew_gives_an_agent_for_each_role(bring):
    role = {"role": "Analyst of {topic}", "goal": "Find facts", "backstory": "You dig."}
    agents = yaml.dump({"analyst": role | {"tools": ["SerperDevTool", "mine"]}, "writer": role})
    tasks = yaml.dump({"dig": {"description": "Dig.", "expected_output": "A list", "agent": "analyst"}})
    first, second, _ = await bring({"agents.yaml": agents, "tasks.yaml": tasks})
    analyst = load_agent(first.agent)
    assert analyst.instructions.startswith("Your role: Analyst of {topic}\n\nYou dig.")
    assert (analyst.builtin_tools, [c.name for c in analyst.commands]) == (("websearch",), ["dig"])
    assert all(words in " ".join(first.notes) for words in ("the tools mine", "{topic}"))
    assert load_agent(second.agent).tool_names == ()


@pytest.mark.parametrize("key", ["role", "goal", "backstory"])
async def test_a_crews_agent_that_lacks_a_key_is_named(bring, key):
    scout = {name: "Text." for name in ("role", "goal", "backstory") if name != key}
    (result,) = await bring({"agents.yaml": yaml.dump({"scout": scout})})
    assert f"scout has no `{key}`" in result.skipped


async def test_an_adk_pipeline_keeps_its_subagents_and_their_servers(bring):
    toolset = {"stdio_connection_params": {"server_params": {"command": "notes"}}, "tool_filter": ["list"]}
    tools = [{"name": "google_search"}, {"name": "my.fn"}, {"name": "McpToolset", "args": toolset}]
    root = {"name": "line", "agent_class": "SequentialAgent", "sub_agents": [{"config_path": "sub/a.yaml"}]}
    step = {"name": "finder", "instruction": "Find.", "tools": tools}
    result, part = await bring({"root_agent.yaml": yaml.dump(root), "sub/a.yaml": yaml.dump(step)})
    (finder,) = load_agent(result.agent).subagents
    assert (finder.builtin_tools, finder.settings.mcp_servers["mcp1"].tools) == (("websearch",), ("list",))
    assert all(words in " ".join(result.notes) for words in ("my.fn", "not enforced", "gains websearch"))
    assert part.agent is None


@pytest.mark.parametrize(
    ("path", "reason"), [("a.yaml", "cycle"), ("../a.yaml", "outside"), ("b", "missing")]
)
async def test_a_subagent_that_cannot_be_followed(bring, path, reason):
    (result,) = await bring({"a.yaml": f"name: a\ninstruction: A.\nsub_agents: [{{config_path: {path}}}]"})
    assert reason in result.skipped


@pytest.mark.parametrize(("text", "key"), [("instructions: Fix.", "title"), ("instruction: Fix.", "name")])
async def test_a_file_that_is_one_key_short_of_a_format_is_told_which(bring, text, key):
    (result,) = await bring({"a.yaml": text})
    assert f"needs a `{key}`" in result.skipped


async def test_a_goose_recipe_on_one_line_with_a_misspelt_tool(one):
    extensions = [{"name": "developer", "available_tools": ["Shell", "tree"]}]
    agent, notes = await one(
        json.dumps({"title": "Fix", "prompt": "Go.", "extensions": extensions}), "a.json"
    )
    assert agent.builtin_tools == ("ls",) and "does not know: Shell" in notes


async def test_a_goose_recipe(one):
    server = {"type": "stdio", "name": "gh", "cmd": "gh-mcp", "env_keys": ["GH"], "available_tools": ["get"]}
    extensions = [{"name": "developer", "available_tools": ["shell"]}, {"name": "memory"}, server]
    recipe = {"title": "Fix CI", "instructions": "Fix {{ pr }}.", "prompt": "Go.", "extensions": extensions}
    recipe |= {"parameters": [{"key": "pr", "description": "Its number"}], "retry": {"max_retries": 2}}
    agent, notes = await one(yaml.dump(recipe), "fix.yaml")
    assert (agent.name, set(agent.builtin_tools), agent.commands[0].name) == ("fix-ci", SHELL, "start")
    assert agent.instructions.endswith("- pr: Its number.")
    assert (agent.settings.mcp_servers["gh"].env, agent.settings.mcp_servers["gh"].tools) == (
        {"GH": "${GH}"},
        ("get",),
    )
    assert all(words in notes for words in ("extension memory", "retry"))


@pytest.mark.parametrize("manifest", [{}, {".claude-plugin/plugin.json": {"name": "p"}}])
async def test_a_plugins_agent_can_run_its_script(bring, manifest):
    body = "${CLAUDE_PLUGIN_ROOT}/scripts/x.sh\nor ${CLAUDE_PLUGIN_ROOT}/gone.sh"
    files = {"agents/r.md": markdown("", body), "scripts/x.sh": "#!/bin/sh\necho ran", "scripts/.env": "A=b"}
    (result,) = (result for result in await bring(files | manifest) if result.agent)
    assert subprocess.check_output(load_agent(result.agent).instructions.split()[0]) == b"ran\n"
    assert "not there: gone.sh" in " ".join(result.notes)
    assert not list(result.agent.rglob(".env"))


def test_the_report_says_what_a_cursor_rule_may_do(project):
    write(project, {"style.mdc": "---\ndescription: Style\nglobs: '*.py'\n---\nBe brief."})
    report = smithy("import", "style.mdc").stdout
    assert all(words in report for words in ("a Cursor rule", "It may read the project, but not change it"))


def test_a_key_that_is_left_empty_does_not_become_the_word_none(project):
    files = {
        "crew/agents.yaml": "scout:\n  role: Scout\n  goal: Find things\n  backstory:\n",
        "crew/tasks.yaml": "look:\n  description: Look.\n  expected_output:\n  agent: scout\n",
        "recipe.yaml": "title: Tidy\ninstructions: Tidy up.\nparameters:\n  - key: room\n    description:\n",
    }
    write(project, files)

    assert smithy("import", "crew", "recipe.yaml", "-o", "out").returncode == 0
    pages = [page.read_text() for page in (project / "out").rglob("*.md")]
    assert len(pages) == 3 and not any("None" in page for page in pages)
