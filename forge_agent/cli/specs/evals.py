"""The commands that test and improve agents."""

from forge_agent.cli.specs.command import ACCESS, JSON, MAX_COST, MAX_TURNS, MODEL, QUIET, Command, flag

_REPEAT = flag("--repeat N", "Run each case this many times with the model.")
_JOBS = flag("--jobs -j N", "How many to run side by side.")

COMMANDS = (
    Command(
        "eval",
        "Run an agent's cases, or the builder's recorded briefs.",
        "[AGENT]",
        (
            flag("--filter -k NAME", "Run only this name, or glob.", repeats=True),
            flag("--live", "Use the model, even where there is a recording."),
            flag("--record", "Use the model, and keep its replies and the tools' results."),
            flag(
                "--source SOURCE",
                "Where the replies being recorded come from.",
                choices=("api", "model", "scripted"),
            ),
            flag("--proof", "Change nothing real, as in a build: only readOnly tools use the network."),
            flag("--strict", "Fail where a recording is stale or missing."),
            flag("--compare MODELS", "Run the cases on each of these models, as in fast,balanced."),
            _REPEAT,
            flag("--pass-rate RATE", "The share of repeats that must pass."),
            _JOBS,
            flag("--db URL", "With --live: keep the run here, to carry it on."),
            flag("--junit FILE", "Also write the results as JUnit XML."),
            flag("--briefs DIR", "Take the briefs from this folder."),
            MODEL,
            MAX_TURNS,
            MAX_COST,
            *ACCESS,
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.eval",
        examples=(
            "smithy eval reviewer --record",
            "smithy eval reviewer --strict",
            "smithy eval reviewer --compare fast,balanced",
            "smithy eval -k 'repair*'",
        ),
        details=(
            "What has a recording is replayed, with no key and at no cost. A replay reaches nothing real: "
            "--record keeps the results of web and MCP tools, and of tools that hold a grant."
        ),
        json_keys={"passed": 0, "failed": 0, "stale": 0, "usage": None, "cases": []},
    ),
    Command(
        "improve",
        "Repair an agent against its failing cases.",
        "AGENT",
        (
            flag("--rounds N", "The most revisions to try; 3 by default."),
            flag("--max-cost DOLLARS", "The most to spend in all; 5 by default."),
            flag("--builder MODEL", "The model that revises."),
            _REPEAT,
            _JOBS,
            MODEL,
            *ACCESS,
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.improve",
        examples=("smithy improve reviewer --repeat 3 --max-cost 2",),
        details=(
            "A change is kept only if it passes the gate and scores better, with no loss on the held-out "
            "cases, which the builder never sees. `smithy build AGENT --undo` takes it back."
        ),
        json_keys={"kept": False, "diff": "", "before": None, "after": None, "held_out": [], "usage": None},
    ),
    Command(
        "runs save",
        "Save a run as a case of its agent.",
        "ID",
        (
            flag("--expect RUBRIC", "What should have happened, for a judge."),
            flag("--name NAME", "The case's name; by default, from its task."),
            flag("--agent AGENT", "Save it with this agent instead."),
            flag("--held-out", "Keep it from `smithy improve`."),
            JSON,
        ),
        "forge_agent.cli.commands.save_run",
        examples=('smithy runs save last --expect "Says that the file is missing"',),
        details="Without --expect, the run is taken as right: the case asks for the same tools and answer.",
        json_keys={"path": None},
    ),
)
