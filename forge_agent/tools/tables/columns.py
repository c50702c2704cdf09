"""What a column of text holds, and the SQL that turns it into numbers or dates.

A reading is chosen only if every value that was looked at fits it. A later value that does not fit stops the
query with MISFIT, and the column is then judged again by more of its values.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from typing import Any

from duckdb import DuckDBPyConnection

from forge_agent.tools.tables.names import identifier, literal

MISFIT = "smithy: misfit in column "
_DASHES = ("-", "--", "\u2013", "—", "?", ".", "..")
MISSING = ("", "n/a", "na", "n.a.", "#n/a", "null", "none", "nan", "nil", "\\n", *_DASHES)
MAX_EXACT_DECIMALS = 6
FIRST_VALUES = 200  # a reading that fits none of these is not tried on the rest

_UNIT = "[$€£¥₹%]|USD|EUR|GBP|CHF"
_SPACE = " \u00a0\u202f"
_APOSTROPHES = "'\u2019"
_MINUS = "\u2212"
_CODE_NAME = re.compile(r"(?i)(?<!con)version|(?:^|[\W_])(ver|release|section|clause|code|sku|id)s?$")
_TIME = r"(,?[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[AaPp][Mm])?)?"
_ISO = r"\d{4}-\d\d-\d\d"
_SHORT_DATE = r"(\d\d?[/-]\d\d?[/-](\d\d|\d{4})|\d\d?\. ?\d\d?\. ?\d{4}|\d\d\.\d\d\.\d\d)"
_OTHER_DATE = (
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?(st|nd|rd|th)?[ -][A-Za-z]{3,9}\.?,?[ -](\d\d|\d{4})"
    r"|[A-Za-z]{3,9}\.? \d\d?(st|nd|rd|th)?,? \d{4})"
)


@dataclass(frozen=True)
class Reading:
    kind: str  # number, date or boolean
    style: str  # a value of the option `decimal` or `dates`, if there are two ways to read this kind
    pattern: str
    convert: Callable[[str], str]  # SQL for text that matches the pattern; NULL if it still does not fit

    def matches(self, text: str) -> str:
        return f"regexp_full_match({text}, {literal(self.pattern)})"

    def value(self, text: str) -> str:
        return f"CASE WHEN {self.matches(text)} THEN {self.convert(text)} END"

    def fits(self, text: str) -> str:
        """Any number that matches can be converted, but a date may not exist."""
        return self.matches(text) if self.kind == "number" else f"{self.value(text)} IS NOT NULL"


@dataclass(frozen=True)
class Column:
    sql: str
    about: str  # its type, and how its text was read
    kind: str = "text"
    style: str = ""  # set if its values prove the file's style of numbers or dates
    doubt: str = ""  # why it was left as text
    ambiguous: bool = False  # it has two readings, so a query that names it is refused
    spelling: str = ""  # a value as the file writes it, if that is not the plain way


def _number(style: str, point: str, marks: str) -> Reading:
    thousands = rf"[1-9]\d{{0,2}}([{marks}{_APOSTROPHES}{_SPACE}]\d{{3}})+"
    lakhs = rf"[1-9]\d?([{marks}]\d\d)+[{marks}]\d{{3}}"
    whole = rf"(0|[1-9]\d*|{thousands}|{lakhs})"
    digits = rf"({whole}([{point}]\d*)?|[{point}]\d+)([eE][-+]?\d\d?\d?)?"
    unit = rf"([{_SPACE}]?({_UNIT})[{_SPACE}]?)?"
    pattern = rf"[-+{_MINUS}]?{unit}-?{digits}{unit}-?|{unit}\({unit}{digits}{unit}\)"

    def convert(text: str) -> str:
        bare = f"regexp_replace({text}, '{_UNIT}|[^-0-9eE{point}]', '', 'g')"
        sign = f"CASE WHEN regexp_matches({text}, '^[^0-9]*[-({_MINUS}]|-$') THEN '-' ELSE '' END"
        return f"({sign} || replace(trim({bare}, '-'), ',', '.'))"

    return Reading("number", style, pattern, convert)


def _date(style: str, order: str) -> Reading:
    def parsed(text: str, days: Iterable[str]) -> str:
        times = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S %f", " %I:%M %p", " %I:%M:%S %p")
        words = f"regexp_replace({text}, '(\\d)(?:st|nd|rd|th|T)', '\\1 ', 'g')"
        words = (
            f"regexp_replace(regexp_replace({words}, '(?i)(\\d)([ap]m)', '\\1 \\2'), '[-/., ]+', ' ', 'g')"
        )
        return f"try_strptime({words}, {[day + time for day in days for time in times]})"

    def convert(text: str) -> str:
        named = [f"%d {month} {year}" for year in ("%y", "%Y") for month in ("%b", "%B")]
        return (
            f"CASE WHEN regexp_matches({text}, '^\\d{{4}}') THEN {parsed(text, ['%Y %m %d'])} "
            f"WHEN regexp_matches({text}, '^\\d+\\.') THEN {parsed(text, ['%d %m %y', '%d %m %Y'])} "
            f"ELSE {parsed(text, [f'{order} %y', f'{order} %Y', *named, '%b %d %Y', '%B %d %Y'])} END"
        )

    return Reading("date", style, f"({_SHORT_DATE}|{_OTHER_DATE}){_TIME}", convert)


def _date_format(example: str, style: str) -> str:
    """Find a usual format that reads `example`, if any. `style` is empty if the order is not known."""
    days = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y"]
    if style:
        order = ("%d", "%m") if style == "dmy" else ("%m", "%d")
        days += [mark.join([*order, year]) for mark in "/-" for year in ("%Y", "%y")]
    times = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p", "T%H:%M:%S", "T%H:%M:%SZ")
    for time, day in product(times, days) if example else ():
        with suppress(ValueError):
            datetime.strptime(example, day + time)
            return day + time
    return ""


_ZONED = rf"{_ISO}[ T]\d\d:\d\d(:\d\d(\.\d+)?)?(Z| UTC|[-+]\d\d(:?\d\d)?)?"
READINGS = (
    _number("point", ".", ","),
    _number("comma", ",", "."),
    _date("dmy", "%d %m"),
    _date("mdy", "%m %d"),
    Reading("date", "", _ZONED, lambda text: f"try_cast({text} AS TIMESTAMPTZ)::TIMESTAMP"),
    Reading("boolean", "", "(?i:true|false)", lambda text: f"try_cast({text} AS BOOLEAN)"),
)
_OPTION = {"number": "decimal", "date": "dates"}
_STYLES = {"comma": "decimal comma", "dmy": "day first", "mdy": "month first"}


class Judge:
    """Judges one column by `values`, a relation in which each value `v` stands for `n` cells."""

    def __init__(
        self, database: DuckDBPyConnection, values: str, name: str, text: str, options: Mapping[str, str]
    ) -> None:
        self._database, self._name, self._text, self._options = database, name, text, options
        # Text that is stored as such is also at hand untrimmed, which is quicker.
        self._cell = text if "->>" in text else identifier(name)
        words = [*MISSING, *options.get("missing", "").lower().split(",")]
        self._missing = f"({', '.join(map(literal, words))})"
        self._all = values
        self._values = f"(FROM {values} WHERE lower(v) NOT IN {self._missing})"

    def column(self, styles: Iterable[str]) -> Column:
        """`styles` are those to prefer where the values allow two."""
        plain = Column(self._text, "text")
        if {"*", self._name.lower()} & {*self._options.get("text", "").lower().split(",")}:
            return plain
        first = self._database.sql(f"FROM {self._values} LIMIT {FIRST_VALUES}").fetchall()
        if not first:
            return Column(self._checked("NULL::VARCHAR", {}), "empty", "empty")
        readings = [
            reading
            for reading in READINGS
            if self._options.get(_OPTION.get(reading.kind, ""), reading.style) == reading.style
            or not reading.style
            if any(re.fullmatch(reading.pattern, value) for value, _ in first)
        ]
        if not readings:
            return plain
        total, *counts = self._one("sum(n)", *(f"sum(n * ({each.fits('v')})::INT)" for each in readings))
        fitting = [reading for reading, found in zip(readings, counts, strict=True) if found == total]
        if not fitting:
            return self._mixed(readings[counts.index(max(counts))], total, max(counts))
        chosen = fitting[0]
        styled = [reading for reading in fitting if reading.style]
        if len(styled) > 1 and (example := self._example(f"{chosen.value('v')} <> {styled[1].value('v')}")):
            preferred = [reading for style in styles for reading in styled if reading.style == style]
            if not preferred:
                ways = " or ".join(f"?{_OPTION[each.kind]}={each.style}" for each in styled)
                doubt = f"{example!r} can be read in two ways. Add {ways} to the path"
                return Column(self._text, "text", doubt=doubt, ambiguous=True)
            return self._typed(preferred[0], "", preferred[0].style)
        proved = chosen.style if len(styled) == 1 else ""
        return self._typed(chosen, proved, proved)

    def _mixed(self, best: Reading, total: int, fitting: int) -> Column:
        odd = self._example(f"NOT ({best.fits('v')})")
        if best.kind == "number" and self._example("regexp_full_match(v, '0\\d+')"):
            return Column(self._text, "text (leading zeros)")
        if 2 * fitting < total or best.kind == "boolean" or _CODE_NAME.search(self._name):
            return Column(self._text, "text")
        doubt = (
            f"{total - fitting:,} of {total:,} values are not like the rest, such as {odd[:40]!r}. "
            f"Add ?missing=VALUE,VALUE to the path to make them NULL, or ?text={self._name}"
        )
        return Column(self._text, "text", doubt=doubt)

    def _typed(self, reading: Reading, proved: str, used: str) -> Column:
        """`proved` is the style that the values prove, and `used` the one that matters to them."""
        remarks = [_STYLES[used]] if used in _STYLES else []
        if reading.kind == "number":
            return self._number(reading, proved, used, remarks)
        text, kind = self._text, "BOOLEAN"
        value = reading.value(text)
        if reading.kind == "date":
            kind = "TIMESTAMP" if self._example("contains(v, ':')") else "DATE"
            remarks += ["in UTC"] if self._example("regexp_matches(v, ':.*[-+Z]')") else []
            if not used:  # nothing has shown the order of day and month, so a value that needs it is a misfit
                value = (
                    f"CASE WHEN {value} = {READINGS[3].value(text)} THEN {value} END"
                    if reading.style
                    else value
                )
            if kind == "DATE":
                value = f"CASE WHEN NOT contains({text}, ':') THEN {value} END"
        spelling = self._example(f"v IS DISTINCT FROM try_cast(v AS {kind})::VARCHAR")
        shortcuts = self._unchanged(kind)
        if reading.kind == "date" and (form := _date_format(spelling, used)):
            parsed = f"try_strptime({self._cell}, {literal(form)})::{kind}"
            fits = f"{reading.matches(self._cell)} AND {parsed} > '1000-01-01'"
            shortcuts = {fits: parsed} | shortcuts
        sql, about = self._checked(f"({value})::{kind}", shortcuts), self._about(kind.lower(), remarks)
        return Column(sql, about, reading.kind, proved, spelling=spelling)

    def _number(self, reading: Reading, proved: str, used: str, remarks: list[str]) -> Column:
        text, spelling = self._text, self._example("NOT regexp_full_match(v, '-?[0-9.]+')")
        is_plain = not spelling and reading.style == "point"
        bare = "v" if is_plain else reading.convert("v")
        decimals, digits, exponents, units = self._one(
            f"max(strlen(split_part({bare}, '.', 2)))",
            f"max(strlen(split_part({bare}, '.', 1)))",
            f"bool_or(contains(lower({bare}), 'e'))",
            f"list(DISTINCT regexp_extract(v, '{_UNIT}'))",
        )
        named = sorted(filter(None, units))
        if len(named) > 1:
            return Column(text, "text", doubt=f"it mixes the units {' and '.join(named)}")
        if ((decimals or exponents) and _CODE_NAME.search(self._name)) or (digits > 18 and not decimals):
            return Column(text, "text (codes)")
        if spelling and self._example(r"regexp_full_match(v, '\+\d{10,}')"):
            return Column(text, "text (phone numbers)")
        twins = f"regexp_full_match(v, '\\d+\\.[1-9]') AND v || '0' IN (SELECT v FROM {self._values})"
        if decimals > 1 and (twin := self._example(twins)):
            remarks.append(f"{twin} and {twin}0 are one number; ?text={self._name} tells them apart")
        remarks += [f"in {unit}" for unit in named]
        exact = not exponents and decimals <= MAX_EXACT_DECIMALS and digits + decimals <= 18
        kind = "DOUBLE" if not exact else f"DECIMAL(18, {decimals})" if decimals else "BIGINT"

        number = reading.convert(text)
        fits = [f"regexp_extract({text}, '{_UNIT}') IN ('', {literal(''.join(named))})"]
        fits += [] if used else [f"NOT regexp_matches({text}, '[.,]')"]
        if exact:  # a cast would round away further decimals in silence
            fits.append(f"regexp_full_match({number}, '-?\\d*(\\.\\d{{0,{decimals}}}0*)?')")
        value = f"CASE WHEN {' AND '.join(fits)} THEN try_cast({reading.value(text)} AS {kind}) END"

        # Most cells are plain digits, or have only the column's own unit and marks.
        point, mark = (",", ".") if reading.style == "comma" else (".", ",")
        plain, cell = r"0|[1-9]\d{0,11}", self._cell
        if used and spelling and self._example(f"contains(v, '{mark}')"):
            plain, cell = rf"{plain}|[1-9]\d{{0,2}}([{mark}]\d{{3}}){{1,3}}", f"replace({cell}, '{mark}', '')"
        plain = f"({plain})" + (rf"([{point}]\d{{1,{decimals if exact else 30}}})?" if decimals else "")
        if named:
            unit = re.escape(named[0])
            plain, cell = f"({unit})?{plain}( ?{unit})?", f"replace({cell}, '{named[0]}', '')"
        cell = f"replace({cell}, ',', '.')" if point == "," else cell
        shortcuts: dict[str, str] = {}
        if exact and is_plain:
            shortcuts = self._all_digits(kind, digits, decimals) | self._unchanged(kind)
        shortcuts[f"regexp_full_match({self._cell}, '-?{plain}')"] = f"{cell}::{kind}"
        about = self._about("integer" if kind == "BIGINT" else "number", remarks)
        return Column(self._checked(value, shortcuts), about, "number", proved, spelling=spelling)

    def _all_digits(self, kind: str, digits: int, decimals: int) -> dict[str, str]:
        """The quickest shortcut: the number's digits and point take up the cell's whole length.

        That leaves no room for a leading zero or a digit that was rounded away.
        """
        cast = f"try_cast({self._cell} AS {kind})"
        least = [str(10**power) for power in range(18 - decimals)]  # the least value for each length
        starts_well = f"{self._cell} >= '1'"
        if decimals:  # a last 0 may be unspelt. The test of the last digit is the quicker one
            least = ["NULL"] * (1 + decimals) + least
            last = f"{cast} % {10 ** (1 - decimals):.{decimals - 1}f}"
            also = f"{last} <> 0 OR ({self._cell} LIKE '%.{'_' * decimals}' AND {starts_well})"
        elif digits > 3:  # the cast takes 01E3 and 0xFFFFF, which are as long as their values
            also = starts_well
        else:
            least, also = ["0", "10", "100"], "true"
        return {f"{cast} >= ([{', '.join(least)}]::{kind}[])[strlen({self._cell})] AND ({also})": cast}

    def _unchanged(self, kind: str) -> dict[str, str]:
        """A shortcut for any type. DuckDB's cast is lenient, so it counts only if it gives the text back."""
        cast = f"try_cast({self._cell} AS {kind})"
        in_range = (
            f" AND {cast} BETWEEN '1000-01-01' AND '9999-12-31'" if kind in ("DATE", "TIMESTAMP") else ""
        )
        return {f"{cast}::VARCHAR = {self._cell}{in_range}": cast}

    def _checked(self, value: str, shortcuts: Mapping[str, str]) -> str:
        """Write the SQL for a cell, which fails on a misfit.

        `shortcuts` maps conditions to quicker SQL, which must give the same as `value` where they hold.
        """
        misfit = f"error({literal(f'{MISFIT}{self._name}<')})"
        quick = "".join(f"WHEN {condition} THEN {sql} " for condition, sql in shortcuts.items())
        missing = f"{self._text} IS NULL OR lower({self._text}) IN {self._missing}"
        return f"CASE {quick}WHEN {missing} THEN NULL ELSE coalesce({value}, {misfit}) END"

    def _about(self, kind: str, remarks: list[str]) -> str:
        words = f"SELECT DISTINCT v FROM {self._all} WHERE lower(v) IN {self._missing} ORDER BY v"
        remarks += [f"{word!r} is NULL" for (word,) in self._database.sql(words).fetchall() if word]
        return f"{kind} ({', '.join(remarks)})" if remarks else kind

    def _example(self, condition: str) -> str:
        found = self._database.sql(f"FROM {self._values} WHERE {condition} LIMIT 1").fetchall()
        return found[0][0] if found else ""

    def _one(self, *aggregates: str) -> tuple[Any, ...]:
        return self._database.sql(f"SELECT {', '.join(aggregates)} FROM {self._values}").fetchall()[0]
