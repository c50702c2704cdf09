"""Statistics on lab results. The expected p-values are worked out here without SciPy."""

import math
from collections import Counter, namedtuple
from statistics import fmean, variance

from tests.benchmarks.trial.tasks import Number, Task
from tests.benchmarks.trial.world import csv_text
from tests.support.shortcuts import write

BRIEF = """I run a lab that tests coatings, and our results are in lab/results.csv. I want an agent that
does the statistics properly when my engineers ask whether a difference is real. We use Welch's t-test
between groups, a paired t-test for before and after on the same panels, and chi-squared for counts, always
two-sided. If a panel was measured again at the same stage, only the last attempt stands. A hardness of -999
means the gauge failed, so that reading is missing. It should give the test statistic to two decimals and
the p-value to four."""

Panel = namedtuple("Panel", "coating oven cracked fresh aged")


def t_test(t, freedom):
    """Checks for t and its two-sided p-value, by integrating the density of Student's t."""
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)) / math.sqrt(freedom * math.pi)
    points = (abs(t) * (n + 0.5) / 5000 for n in range(5000))
    area = abs(t) * scale * fmean((1 + x * x / freedom) ** (-(freedom + 1) / 2) for x in points)
    return Number(t), Number(1 - 2 * area, within=0.00011)


def welch(a, b):
    va, vb = variance(a) / len(a), variance(b) / len(b)
    freedom = (va + vb) ** 2 / (va**2 / (len(a) - 1) + vb**2 / (len(b) - 1))
    return t_test((fmean(a) - fmean(b)) / math.sqrt(va + vb), freedom)


def chi_squared(pairs):
    """For a table of three by two, which has two degrees of freedom."""
    seen, rows, columns = Counter(pairs), Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    expected = {(a, b): rows[a] * columns[b] / len(pairs) for a in rows for b in columns}
    statistic = sum((seen[cell] - count) ** 2 / count for cell, count in expected.items())
    return Number(statistic), Number(math.exp(-statistic / 2), within=0.00011)


def set_up(project, rng, stack):
    panels, rows = [], []
    for n in range(2400):
        coating, oven = rng.choice("ABC"), rng.choice([1, 2, 3])
        cracked = rng.random() < 0.12 + 0.01 * oven
        fresh = rng.gauss(*{"A": (70, 4), "B": (70.4, 7), "C": (72, 5)}[coating])
        readings = {"fresh": fresh, "aged": fresh + rng.gauss(-0.2, 2)}
        readings = {stage: None if rng.random() < 0.04 else round(x, 1) for stage, x in readings.items()}
        panels.append(Panel(coating, oven, cracked, **readings))
        for stage, value in readings.items():
            attempts = [round(rng.gauss(55, 9), 1)] * (rng.random() < 0.1) + [value or -999]
            panel = [f"P{n:04}", coating, oven, "yes" if cracked else "no", stage]
            rows += [[*panel, attempt, hardness] for attempt, hardness in enumerate(attempts, 1)]
    rng.shuffle(rows)
    header = ["panel", "coating", "oven", "cracked", "stage", "attempt", "hardness"]
    write(project, {"lab/results.csv": csv_text([header, *rows]).encode()})

    a, b = ([p.fresh for p in panels if p.coating == coating and p.fresh] for coating in "AB")
    changes = [p.aged - p.fresh for p in panels if (p.coating, p.oven) == ("C", 2) and p.aged and p.fresh]
    paired = t_test(fmean(changes) / math.sqrt(variance(changes) / len(changes)), len(changes) - 1)
    return {}, [
        Task("Do coatings A and B differ in hardness when fresh?", *welch(a, b)),
        Task(
            "Over all our panels, does the share that cracked depend on the oven?",
            *chi_squared([(p.oven, p.cracked) for p in panels]),
        ),
        Task(
            """Does ageing change the hardness of coating C from oven 2? Say how many panels the
            test rests on.""",
            *paired,
            Number(len(changes)),
        ),
    ]
