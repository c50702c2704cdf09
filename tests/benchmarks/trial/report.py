"""The trial's figures as Markdown, from the results that exist so far."""

import json
from statistics import median

CONTENDERS = ("built", "baseline")
TASKS = (1, 2, 3)


def load(results, names, step):
    paths = {name: results / name / step / "result.json" for name in names}
    return {name: json.loads(path.read_text()) for name, path in paths.items() if path.exists()}


def middle(values):
    return f"{median(values):,.0f}" if values else "-"


def report(results, half, names):
    builds = load(results, names, "build")
    runs = {
        who: {(name, n): run for n in TASKS for name, run in load(results, names, f"{who}-{n}").items()}
        for who in CONTENDERS
    }
    rows = [("Agents built", f"{sum(build['ok'] for build in builds.values())} of {len(builds)}")]
    for label, key in (("Bytes written", "written"), ("Bytes sent", "sent"), ("Calls", "calls")):
        values = [build["counts"]["builder"][key] for build in builds.values()]
        rows.append((f"{label} by the builder, median, proof aside", middle(values)))
    rows.append(
        ("Calls in the proof, median", middle([b["counts"]["agent"]["calls"] for b in builds.values()]))
    )

    counts = {who: {t: r["counts"]["agent"] for t, r in runs[who].items() if "counts" in r} for who in runs}
    for who in CONTENDERS:
        passed = sum(run["passed"] for run in runs[who].values())
        waiting = len(names) * len(TASKS) - len(runs[who])
        rows.append((f"Tasks passed, {who}", f"{passed} of {len(runs[who])} ({waiting} not run)"))
        for label, key in (("Bytes sent", "sent"), ("Calls", "calls")):
            rows.append(
                (f"{label} for a task, median, {who}", middle([c[key] for c in counts[who].values()]))
            )

    pairs = [(c["sent"], counts["baseline"].get(task, {}).get("sent")) for task, c in counts["built"].items()]
    if pairs := [pair for pair in pairs if all(pair)]:
        total = sum(built for built, _ in pairs) / sum(baseline for _, baseline in pairs)
        each = median(built / baseline for built, baseline in pairs)
        rows.append(
            (f"Bytes sent against the baseline, {len(pairs)} tasks", f"{total:.2f} (median {each:.2f})")
        )

    lines = [f"| Measure, {half} half | Result |", "|---|---|", *(f"| {a} | {b} |" for a, b in rows), ""]
    lines += [
        f"- {who} failed {name} {number}. Expected {'; '.join(run['missed'])}"
        for who in CONTENDERS
        for (name, number), run in sorted(runs[who].items())
        if not run["passed"]
    ]
    return "\n".join(lines)
