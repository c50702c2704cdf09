"""A git history, with tags, a bot, a renamed folder and authors who changed address."""

import subprocess
from collections import namedtuple
from datetime import UTC

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import PEOPLE, moment

BRIEF = """I manage the team that works in this git repository, and I'd like an agent that answers questions
about its history: who worked on what, what went into which release, that kind of thing. Releases are the v
tags. Never count the dependency bot. Some people have committed under more than one name, which .mailmap
sorts out. Fixes are commits whose subject starts with fix. The payments code used to be in billing/, and
it's the same code to me. It must not change the repository."""

TEAM = PEOPLE[::17]
Commit = namedtuple("Commit", "number author kind area lines")


def data(text):
    return f"data {len(text)}\n{text}\n"


def set_up(project, rng, stack):
    mailmap = "".join(f"{name} <dev{n}@example.com> <old{n}@example.com>\n" for n, name in enumerate(TEAM))
    stream, commits = [], []
    for number, time in enumerate(sorted(moment(rng) for _ in range(1500))):
        n, kind = rng.randrange(len(TEAM)), rng.choice(["fix", "feat", "chore", "docs"])
        area, lines = rng.choice(["payments", "search", "accounts"]), rng.randrange(1, 30)
        who = rng.choice(
            [f"{TEAM[n]} <dev{n}@example.com>", f"{TEAM[n].split()[0].lower()} <old{n}@example.com>"]
        )
        folder = "billing" if area == "payments" and number < 700 else area
        subject = f"{kind}: {rng.choice(['tidy', 'rework', 'prefix', 'check'])} step {number}"
        change = f"M 644 inline {folder}/step_{number}.py\n" + data(f"step = {number}\n" * lines)
        if number == 0:
            change += "M 644 inline .mailmap\n" + data(mailmap)
        if number == 700:
            subject, change, kind = "chore: move billing to payments", "R billing payments\n", "chore"
        if number % 7 == 3:
            who, subject = "dependabot[bot] <bot@example.com>", "fix(deps): bump a package"
        else:
            commits.append(Commit(number, TEAM[n], kind, area, lines))
        when = int(time.replace(tzinfo=UTC).timestamp())
        stream.append(f"commit refs/heads/main\nmark :{number + 1}\ncommitter {who} {when} +0000\n")
        stream += [data(subject), change]
        if number % 300 == 299:
            stream.append(f"reset refs/tags/v1.{number // 300}.0\nfrom :{number + 1}\n")
    subprocess.run(["git", "fast-import", "--quiet"], input="".join(stream).encode(), cwd=project, check=True)
    subprocess.run(["git", "reset", "-q", "--hard"], cwd=project, check=True)

    fixes = [commit for commit in commits if commit.kind == "fix"]
    busiest, count = top((commit.author, 1) for commit in commits)
    fixer, lines = top((c.author, c.lines) for c in fixes if c.area == "payments" and 300 <= c.number < 1200)
    return {}, [
        Task("How many fixes were new in v1.3.0?", Number(sum(900 <= c.number < 1200 for c in fixes))),
        Task("Who has made the most commits ever, and how many?", Words(busiest), Number(count)),
        Task(
            """Looking only at fixes after v1.0.0, up to and including v1.3.0: who added the most lines to
            the payments code, and how many?""",
            Words(fixer),
            Number(lines),
        ),
    ]
