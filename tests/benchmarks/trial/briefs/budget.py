"""A workbook with merged cells, subtotals and a sheet in other units."""

import calendar
from collections import namedtuple

from openpyxl import Workbook

from tests.benchmarks.trial.tasks import Number, Task, Words, top

BRIEF = """Finance sends round budget.xlsx, with a sheet for each region and the budget and actual spend of
every cost line by month. It's laid out for printing, not for analysis. I want an agent that department
heads can ask what was spent and where we're over budget. Company figures cover all regions, but old drafts
that were left in the file don't count. Answers should be in whole dollars, exact."""

DEPARTMENTS = ["Sales", "Marketing", "Engineering", "Support", "Facilities", "Legal", "People", "Logistics"]
LINES = ["Salaries", "Travel", "Software", "Training", "Contractors", "Equipment", "Events", "Printing"]
SHEETS = {"North": 1, "South": 1, "East": 1, "West": 1000, "North (old draft)": 1}
Cell = namedtuple("Cell", "region department line month budget actual")


def add_sheet(book, region, unit, rng):
    sheet, cells, everything = book.create_sheet(region), [], []

    def add_row(labels, rows):
        sheet.append([*labels, *(sum(column) / unit for column in zip(*rows, strict=True))])

    sheet.append([f"{region}: budget and actuals, 2025"])
    sheet.append(["Thousands of dollars" if unit > 1 else "Dollars"])
    sheet.append(["Department", "Cost line", *(c for name in calendar.month_abbr[1:] for c in (name, None))])
    sheet.append([None, None, *["Budget", "Actual"] * 12])
    sheet.merge_cells("A1:Z1")
    for column in range(3, 27, 2):
        sheet.merge_cells(start_row=3, end_row=3, start_column=column, end_column=column + 1)
    for department in DEPARTMENTS:
        rows = []
        for line in LINES:
            budgets = [rng.randrange(20, 400) * 100 for _ in range(12)]
            pairs = [(budget, round(budget * rng.uniform(0.7, 1.3))) for budget in budgets]
            cells += [Cell(region, department, line, month, *pair) for month, pair in enumerate(pairs, 1)]
            rows.append([amount for pair in pairs for amount in pair])
            add_row([department, line], rows[-1:])
        add_row([None, "Subtotal"], rows)
        sheet.merge_cells(f"A{sheet.max_row - len(LINES)}:A{sheet.max_row}")
        everything += rows
    add_row(["Total", None], everything)
    return cells


def set_up(project, rng, stack):
    book = Workbook()
    book.remove(book.active)
    cells = [cell for region, unit in SHEETS.items() for cell in add_sheet(book, region, unit, rng)]
    book.save(project / "budget.xlsx")

    cells = [cell for cell in cells if "draft" not in cell.region]
    south = sum(
        c.actual for c in cells if (c.region, c.department) == ("South", "Legal") and 4 <= c.month <= 6
    )
    travel = sum(c.actual for c in cells if c.line == "Travel")
    department, over = top((c.department, c.actual - c.budget) for c in cells if c.month > 6)
    late = [c for c in cells if c.month > 6 and c.department == department]
    line, most = top((c.line, c.actual - c.budget) for c in late)
    return {}, [
        Task("What did Legal spend in the South region from April to June 2025?", Number(south)),
        Task("What did the whole company spend on travel in 2025?", Number(travel)),
        Task(
            """Across the company, which department was the most dollars over budget for July to December
            2025, and by how much? Which of its cost lines was furthest over, and by how much?""",
            Words(department),
            Number(over),
            Words(line),
            Number(most),
        ),
    ]
