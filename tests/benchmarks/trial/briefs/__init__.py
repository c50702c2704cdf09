"""Each module has a BRIEF, and a `set_up(project, rng, stack)` that gives its variables and three tasks."""

from importlib import import_module

HALVES = {
    "tuning": [
        "shop",
        "helpdesk",
        "stockroom",
        "weblogs",
        "invoices",
        "diary",
        "queues",
        "refunds",
        "history",
        "donations",
        "budget",
        "coatings",
    ],
    "final": ["lettings", "orders", "travel", "webhooks", "meters", "loans"],
}
BRIEFS = {name: import_module(f"{__name__}.{name}") for names in HALVES.values() for name in names}
