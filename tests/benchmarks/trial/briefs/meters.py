"""An XML export with a namespace, running totals, two units and meters that were replaced."""

from collections import Counter
from datetime import date

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.support.shortcuts import write

BRIEF = """I'm the energy officer at a borough council. Our supplier sends one huge XML file of electricity
meter readings for all our buildings, readings.xml, and Excel chokes on it. Can I have an agent that tells me
what we've used? The readings are what's on the dial at the very start of the day, not usage. Ignore any that
the supplier has withdrawn. Some buildings have had their meter swapped, and I care about the building, not
the meter. I always want kWh, to the nearest whole one."""

PLACES = ["Ashgrove", "Birchwood", "Castle", "Denby", "Eastfield", "Fernhill", "Glebe", "Highcliff", "Kiln"]
USES = ["School", "Library", "Depot", "Pool", "Clinic", "Hall", "Museum", "Nursery"]


def meter(rng, serial, used, months):
    """A meter that ran through `months`, with a reading at the start of each and at the end of the last."""
    unit, scale = rng.choice([("kWh", 1), ("kWh", 1), ("MWh", 1000)])
    dial, lines = rng.randrange(900000), [f'<meter serial="{serial}" unit="{unit}">']
    for month in range(months.start, months.stop + 1):
        readings = [(dial, "valid")] + [(dial + rng.randrange(500, 9000), "withdrawn")] * (
            rng.random() < 0.15
        )
        day = date(2023 + month // 12, month % 12 + 1, 1)
        for value, status in rng.sample(readings, len(readings)):
            lines.append(f'  <reading date="{day}" status="{status}">{value / scale:.10g}</reading>')
        dial += used[month]
    return [*lines, "</meter>"]


def set_up(project, rng, stack):
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<export xmlns="urn:example:metering:2">']
    used = {}
    for n, name in enumerate(f"{place} {use}" for place in PLACES for use in USES):
        usual = rng.randrange(3000, 20000)
        used[name] = Counter({month: usual + rng.randrange(-2000, 2000) for month in range(36)})
        swap = rng.randrange(26, 34)
        spans = [range(swap), range(swap, 36)] if n % 3 == 0 else [range(36)]
        lines.append(f'<site name="{name}" use="{name.split()[1].lower()}">')
        for index, months in enumerate(spans):
            lines += meter(rng, f"E{n:03}{index}", used[name], months)
        lines.append("</site>")
    write(project, {"readings.xml": "\n".join([*lines, "</export>\n"]).encode()})

    def year(name, number):
        return sum(kwh for month, kwh in used[name].items() if 2023 + month // 12 == number)

    schools = sum(year(name, 2025) for name in used if name.endswith("School"))
    best, saved = top((name, year(name, 2024) - year(name, 2025)) for name in used)
    return {}, [
        Task("How much did Castle Library use in 2024?", Number(year("Castle Library", 2024))),
        Task("What did our schools use between them in 2025?", Number(schools)),
        Task(
            """Which building cut its use by the most kWh from 2024 to 2025, and by how much? And what did
            all our buildings together use in 2025?""",
            Words(best),
            Number(saved),
            Number(sum(year(name, 2025) for name in used)),
        ),
    ]
