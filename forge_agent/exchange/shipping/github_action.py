"""A GitHub Actions workflow that runs an agent on pull requests, on a schedule or by hand.

No text from an event or a task is written into a script: events arrive in variables, and tasks in files.
"""

import re
import shlex
from collections.abc import Iterator

from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.resources import prompt
from forge_agent.core.turns import Json
from forge_agent.core.yaml_format import dump_yaml
from forge_agent.exchange.request import Export, ExportRequest
from forge_agent.exchange.shipping.bundle import PYTHON, Bundle, copy_agent, is_inside, make_bundle

_CHECKOUT, _SETUP_PYTHON = "actions/checkout@v7", "actions/setup-python@v7"
_TOKENS = {"GH_TOKEN": "${{ secrets.GH_TOKEN || github.token }}", "GITHUB_TOKEN": "${{ github.token }}"}
_CRON = re.compile(r"[\w*,/-]+( [\w*,/-]+){4}", re.ASCII)
# GitHub gives no secrets to a pull request from a fork or from Dependabot, so the agent could not run.
_HAS_SECRETS = (
    "github.event_name != 'pull_request' || "
    "(github.event.pull_request.head.repo.full_name == github.repository"
    " && github.actor != 'dependabot[bot]')"
)

_INSTALL = """\
if [ ! -d "$BUNDLE" ]; then
  echo "::error::The agent comes from the base branch, which does not have it yet. Merge it first."
  exit 1
fi
python -I -m venv "$RUNNER_TEMP/smithy"
"$RUNNER_TEMP/smithy/bin/pip" install --quiet --constraint "$BUNDLE/constraints.txt" "$BUNDLE/{requirement}"
mkdir -p "$RUNNER_TEMP/home"
cp "$BUNDLE/config.toml" "$RUNNER_TEMP/home/"
touch "$RUNNER_TEMP/task" "$RUNNER_TEMP/input"
"""
_SANDBOX = """\
sudo apt-get update -qq
sudo apt-get install -y -qq bubblewrap
# Ubuntu withholds the user namespaces that bubblewrap needs.
sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
"""
_PULL_REQUEST = """\
# A pull request must not bring its own Smithy settings, or its own Python for the agent's tools.
rm -rf .smithy {.venv,venv,env}/pyvenv.cfg
if [ -d ../base/.smithy ]; then cp -R ../base/.smithy .; fi
cp "$BUNDLE/pull-request.md" "$RUNNER_TEMP/task"
{
  printf 'Pull request #%s: %s\\n\\n%s\\n\\n' "$NUMBER" "$TITLE" "$BODY"
  echo 'Its changes are the revisions HEAD^1..HEAD, and touch these files:'
  git diff --name-status 'HEAD^1' HEAD
} > "$RUNNER_TEMP/input"
"""
_RUN = """\
# Nothing that the agent prints is a command to the runner.
echo "::stop-commands::$(cat /proc/sys/kernel/random/uuid)"
{directive}"$RUNNER_TEMP/smithy/bin/smithy" run {arguments} \\
  --fail-on "$FAIL_ON" -- "$(cat "$RUNNER_TEMP/task")" < "$RUNNER_TEMP/input" |
  sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
"""


def github_action(request: ExportRequest) -> Export:
    agent, folder = request.agent, f".github/smithy/{request.agent.name}"
    schedules = _schedules(request)
    events = request.on or ("schedule" if schedules else "pull-request", "manual")
    if ("schedule" in events) != bool(schedules) and (request.cron or not schedules):
        raise UsageError("A schedule needs both `--on schedule` and --cron, or a cron trigger in agent.json.")
    schedules = schedules if "schedule" in events else []
    bundle = make_bundle(agent, request.host)
    files = {f"{folder}/{name}": content for name, content in bundle.files.items()}
    if is_inside(agent, request.root):
        path = str(agent.path.relative_to(request.root))
    else:
        copy, path = copy_agent(agent, f"{folder}/agent", bundle.notes)
        files |= copy
    tasks = {f"schedule-{number}": each["task"] for number, each in enumerate(schedules, 1)}
    if "pull-request" in events:
        tasks["pull-request"] = request.task or prompt("runtime/pull-request")
    if "manual" in events:
        tasks["manual"] = request.task or (schedules[0]["task"] if schedules else "")
    files |= {f"{folder}/{name}.md": f"{task}\n".encode() for name, task in tasks.items() if task}
    variables = {name: value for name in bundle.variables if (value := _source(name))}
    reads = ("contents", "issues", "pull-requests") if variables.keys() & _TOKENS else ("contents",)
    job = {
        **({"if": _HAS_SECRETS} if "pull-request" in events else {}),
        "runs-on": "ubuntu-24.04",
        "timeout-minutes": 30,
        "env": {"BUNDLE": f"${{{{ github.workspace }}}}/base/{folder}"},
        "steps": [*_setup_steps(bundle), *_task_steps(tasks, schedules), _run_step(path, bundle, variables)],
    }
    workflow = {
        "name": agent.name,
        "on": _events(tasks, schedules),
        "permissions": dict.fromkeys(reads, "read"),
        "defaults": {"run": {"shell": "bash"}},  # naming it turns on pipefail
        "jobs": {"agent": job},
    }
    header = "# Written by `smithy export --to github-action`. Export again to refresh it.\n"
    files[f".github/workflows/smithy-{agent.name}.yml"] = (header + dump_yaml(workflow)).encode()
    secrets = [name for name in variables if name not in _TOKENS]
    start = "commit these files" + ("" if path.startswith(folder) else f" and {path}")
    start += f", and add the repository secrets {', '.join(secrets)}" if secrets else ""
    return Export(start, files, notes=[*bundle.notes, *_differences(request, bundle, tasks)])


def _schedules(request: ExportRequest) -> list[Json]:
    if request.cron and not request.task:
        raise UsageError("--cron needs --task, to say what the agent does then.")
    given: list[Json] = [{"cron": request.cron, "task": request.task}] if request.cron else []
    schedules = [
        each | {"cron": " ".join(each["cron"].split())} for each in given or request.triggers("cron")
    ]
    for cron in (crons := [each["cron"] for each in schedules]):
        if not _CRON.fullmatch(cron):
            raise SmithyError(f"GitHub takes a schedule of five fields, such as '0 7 * * 1-5', not '{cron}'.")
        if crons.count(cron) > 1:
            raise SmithyError(f"GitHub cannot tell two triggers at '{cron}' apart. Move one by a minute.")
    return schedules


def _events(tasks: Json, schedules: list[Json]) -> Json:
    events: Json = {"pull_request": {}} if "pull-request" in tasks else {}
    if schedules:
        events["schedule"] = [{k: each[k] for k in ("cron", "timezone") if each.get(k)} for each in schedules]
    if "manual" in tasks:
        task = {"description": "What the agent should do", "type": "string", "required": not tasks["manual"]}
        events["workflow_dispatch"] = {"inputs": {"task": task}}
    return events


def _source(variable: str) -> str | None:
    """Say where a variable's value comes from, unless the runner sets it."""
    if variable in _TOKENS or variable == "CI" or variable.startswith(("GITHUB_", "RUNNER_")):
        return _TOKENS.get(variable)
    return f"${{{{ secrets.{variable} }}}}"


def _setup_steps(bundle: Bundle) -> list[Json]:
    base = {"path": "base", "ref": "${{ github.event.pull_request.base.sha || github.sha }}"}
    checkouts: dict[str, Json] = {
        "the agent, from the base branch": base,
        "the project": {"path": "project", "fetch-depth": 0},
    }
    return [
        *(
            {"name": f"Check out {what}", "uses": _CHECKOUT, "with": options | {"persist-credentials": False}}
            for what, options in checkouts.items()
        ),
        {"uses": _SETUP_PYTHON, "with": {"python-version": PYTHON}},
        {"name": "Install Smithy", "run": _INSTALL.format(requirement=bundle.requirement)},
        {"name": "Set up the sandbox", "run": _SANDBOX},
    ]


def _task_steps(tasks: Json, schedules: list[Json]) -> Iterator[Json]:
    if "pull-request" in tasks:
        fields = ("number", "title", "body")
        yield {
            "name": "Describe the pull request",
            "if": "github.event_name == 'pull_request'",
            "working-directory": "project",
            "env": {key.upper(): f"${{{{ github.event.pull_request.{key} }}}}" for key in fields},
            "run": _PULL_REQUEST,
        }
    for number, each in enumerate(schedules, 1):
        yield {
            "name": f"Take the task for {each['cron']}",
            "if": f"github.event.schedule == '{each['cron']}'",
            "run": f'cp "$BUNDLE/schedule-{number}.md" "$RUNNER_TEMP/task"',
        }
    if "manual" in tasks:
        text = '${TASK:-$(cat "$BUNDLE/manual.md")}' if tasks["manual"] else "$TASK"
        yield {
            "name": "Take the task that was typed",
            "if": "github.event_name == 'workflow_dispatch'",
            "env": {"TASK": "${{ inputs.task }}"},
            "run": f'printf %s "{text}" > "$RUNNER_TEMP/task"',
        }


def _run_step(path: str, bundle: Bundle, variables: Json) -> Json:
    words = [shlex.quote(f"../base/{path}"), *(f"--grant {shlex.quote(flag)}" for flag in bundle.grants)]
    if unsafe := next((word for word in words if "${{" in word), None):
        raise SmithyError(f"GitHub would evaluate the ${{{{ in {unsafe}. Remove it.")
    directive = "# shellcheck disable=SC2016\n" if any("$" in word for word in words) else ""
    return {
        "name": "Run the agent",
        "working-directory": "project",
        "env": {
            **variables,
            "SMITHY_HOME": "${{ runner.temp }}/home",
            "SMITHY_SANDBOX": "bubblewrap",
            "FAIL_ON": "${{ vars.SMITHY_FAIL_ON || 'denied,tool-error' }}",
        },
        "run": _RUN.format(directive=directive, arguments=" \\\n  ".join(words)),
    }


def _differences(request: ExportRequest, bundle: Bundle, tasks: Json) -> Iterator[str]:
    agent = request.agent
    yield "Nobody is there to ask, so a call that needs approval is refused, and the job fails."
    if "pull-request" in tasks:
        yield "Pull requests from forks and Dependabot are skipped, as GitHub gives them no secrets."
        if "git_changes" not in agent.builtin_tools:
            yield "It is told which files changed. For it to see the diff, add git_changes to builtinTools."
        if any(flag.startswith(("hooks", "mcp:", "override:")) for flag in bundle.grants):
            yield "Its hooks and servers start in the pull request's files. Keep their scripts in the agent."
    if {*bundle.variables} & {*_TOKENS}:
        yield "The job's GitHub token can only read. To write, widen `permissions` in the workflow."
    if agent.writes or "memory" in agent.builtin_tools:
        yield "Files that it changes and notes that it keeps are gone when the job ends."
    if bundle.programs:
        yield f"If the runner lacks one of these, add a step that installs it: {', '.join(bundle.programs)}."
    if request.triggers("watch") or request.triggers("webhook"):
        yield "Its watch and webhook triggers need a server, and do not run here."
