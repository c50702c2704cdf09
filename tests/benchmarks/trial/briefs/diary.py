"""A calendar export, with recurrences, exceptions and time zones."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import moment
from tests.support.shortcuts import write

BRIEF = """I'm a consultant in London, and I bill from my calendar, which I export to calendar.ics. I want
an agent that tells me when meetings are and how much time I spent on each client. The client's name is at
the start of the title. Lots of meetings repeat, and some were set up by people in New York or Tokyo, but I
always mean London time. Cancelled meetings and all-day entries aren't time spent. If two overlap, count
both in full."""

CLIENTS = ["Acme", "Borealis", "Cygnet", "Dunmore"]
LONDON, NEW_YORK, TOKYO = map(ZoneInfo, ["Europe/London", "America/New_York", "Asia/Tokyo"])


def stamp(key, time):
    return (
        f"{key}:{time:%Y%m%dT%H%M%SZ}"
        if time.tzinfo is UTC
        else f"{key};TZID={time.tzinfo}:{time:%Y%m%dT%H%M%S}"
    )


def set_up(project, rng, stack):
    lines, held = [], []  # held: (client, start, minutes) of each meeting that took place

    def event(uid, title, *more):
        head = ["BEGIN:VEVENT", f"UID:{uid}@example.com", "DTSTAMP:20241201T000000Z", f"SUMMARY:{title}"]
        lines.extend([*head, *more, "END:VEVENT"])

    def span(start, minutes):
        return stamp("DTSTART", start), stamp("DTEND", start + timedelta(minutes=minutes))

    for n in range(500):
        client, minutes, cancelled = rng.choice(CLIENTS), rng.choice([25, 45, 50, 80]), rng.random() < 0.1
        start = moment(rng).replace(hour=rng.randrange(8, 17), minute=0, second=0, tzinfo=UTC)
        event(
            n, f"{client}: call", *span(start, minutes), f"STATUS:{'CANCELLED' if cancelled else 'CONFIRMED'}"
        )
        held += [] if cancelled else [(client, start, minutes)]
    for n, client in enumerate(CLIENTS * 12):
        event(f"day{n}", f"{client}: deadline", f"DTSTART;VALUE=DATE:{moment(rng):%Y%m%d}")
    for n, client in enumerate(CLIENTS * 3):
        zone, hour = [(LONDON, 9), (NEW_YORK, 10), (TOKYO, 18)][n // 4]
        title, every = f"{client}: {['stand-up', 'steering', 'design review'][n // 4]}", 1 + n // 8
        first = datetime(2025, 1, 6 + n % 4, hour, 35, tzinfo=zone)
        starts = [first + timedelta(weeks=every * k) for k in range(44 // every)]
        skipped, moved, dropped = starts[14 // every], starts[12 // every], starts[18 // every]
        rule = f"RRULE:FREQ=WEEKLY;INTERVAL={every};COUNT={len(starts)}"
        event(f"series{n}", title, *span(first, 40), rule, stamp("EXDATE", skipped))
        event(f"series{n}", title, *span(moved + timedelta(days=1), 95), stamp("RECURRENCE-ID", moved))
        event(f"series{n}", title, *span(dropped, 40), stamp("RECURRENCE-ID", dropped), "STATUS:CANCELLED")
        held += [(client, start, 40) for start in starts if start not in (skipped, moved, dropped)]
        held.append((client, moved + timedelta(days=1), 95))
    calendar = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Trial//EN", *lines, "END:VCALENDAR", ""]
    write(project, {"calendar.ics": "\r\n".join(calendar).encode()})

    def minutes(client, *months):
        return sum(length for who, start, length in held if who == client and start.month in months)

    steering = datetime(2025, 3, 18, 10, 35, tzinfo=NEW_YORK).astimezone(LONDON)
    client, most = top((client, minutes(client, 4, 5, 6)) for client in CLIENTS)
    return {}, [
        Task("How many minutes did I spend on Cygnet in February 2025?", Number(minutes("Cygnet", 2))),
        Task(
            "What time did the Borealis steering meeting start on 18 March 2025?",
            Words(*(f"{hour}{mark}35" for hour in (steering.hour, steering.hour - 12) for mark in ":.")),
        ),
        Task(
            """Which client took most of my time from April to June 2025? What do I bill them, at
            £120 an hour?""",
            Words(client),
            Number(most * 2),
        ),
    ]
