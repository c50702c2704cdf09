"""A folder of Markdown policies, with later amendments and a draft that was never approved."""

from itertools import product

from tests.benchmarks.trial.tasks import Number, Task
from tests.support.shortcuts import write

BRIEF = """I'm in HR and I answer the same travel expense questions all day. Everything is in the policies/
folder: the handbook, a page of rates for each region, and the notices that have come out since. I want an
agent that tells staff what they can claim, with the amount and the document it comes from. Nobody goes back
and updates the old pages when a notice changes something, and not every notice got approved. The rules that
count are those in force on the day of the expense. It mustn't make anything up or edit the files."""

HANDBOOK = """# Travel handbook

In force from 1 January 2024. All amounts are in euros.

## 1. Hotels
We repay the actual cost of each night, up to the town's hotel cap. A night is dated by its evening.

## 2. Meals
The town's meal allowance is paid for each day of a trip, without receipts. The day of departure and the day
of return are each paid at 50%.

## 3. Mileage
Travel in your own car is paid at 0.31 a kilometre.

## 4. Not repaid
Fines, minibar bills and laundry are never repaid.
"""
STARTS = ["Ash", "Bel", "Cor", "Dun", "Elm", "Fal", "Gar", "Hol", "Kin", "Lor", "Mar", "Nor", "Pen", "Ros"]
MIDDLES = ["", "en", "ing", "er"]
ENDS = ["ford", "wick", "mouth", "bury", "stead", "haven", "dale", "ton", "field", "gate"]


def notice(subject, start, text, status="Approved"):
    return f"# {subject}\n\nTakes effect: {start}\n\n{text}\n\nStatus: {status}\n"


def set_up(project, rng, stack):
    towns = ["".join(parts) for parts in product(STARTS, MIDDLES, ENDS)]
    rng.shuffle(towns)
    rates = {town: (rng.randrange(105, 170), rng.randrange(32, 70)) for town in towns}
    files = {"handbook.md": HANDBOOK}
    for region in range(14):
        rows = "".join(f"| {town} | {rates[town][0]} | {rates[town][1]} |\n" for town in towns[region::14])
        heading = f"# Rates for region {region + 1}\n\n| Town | Hotel cap | Meal allowance |\n|---|---|---|\n"
        files[f"rates/region-{region + 1:02}.md"] = heading + rows

    def cap(town, start, amount, status="Approved"):
        return notice("Hotel cap", start, f"The hotel cap for {town} becomes {amount} a night.", status)

    city, stay = towns[:2]
    notices = [
        cap(town, f"1 {rng.choice(['March', 'June', 'October'])} 2025", rng.randrange(170, 230), status)
        for town, status in zip(towns[2:202], ["Approved"] * 170 + ["Draft"] * 30, strict=True)
    ]
    notices += [
        cap(city, "1 April 2025", 187),
        cap(city, "1 July 2025", 204, "Draft"),
        cap(city, "1 November 2025", 219),
        cap(stay, "1 October 2025", 196),
        notice("Own car", "1 May 2025", "In section 3, a trip's kilometres after the first 200 earn 0.22."),
        notice("Own car", "1 June 2025", "The rate in section 3 becomes 0.45 throughout.", "Rejected"),
        notice("Part days", "1 August 2025", "In section 2 of the handbook, for 50% read 75%."),
    ]
    rng.shuffle(notices)
    files |= {f"notices/notice-{n:03}.md": text for n, text in enumerate(notices, 1)}
    write(project / "policies", files)

    hotel, meals = rates[stay]
    return {}, [
        Task(f"What's the most I can claim for a hotel in {city} on 12 August 2025?", Number(187)),
        Task(
            "I drove my own car 537 km on one work trip on 9 July 2025. What mileage do I get?",
            Number(200 * 0.31 + 337 * 0.22),
        ),
        Task(
            f"""I left for {stay} on 29 September 2025 and came back on 3 October, in a colleague's car. The
            hotel was 181 a night for the four nights, plus 24 for laundry. What can I claim in all, with
            meals?""",
            Number(2 * hotel + 2 * 181 + (3 + 2 * 0.75) * meals),
        ),
    ]
