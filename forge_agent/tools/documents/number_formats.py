"""What a workbook's number format adds to a value: a per cent sign, a currency, a unit or leading zeros.

A format's rounding and thousands marks are not applied, so that no digit is lost.
"""

import re
from collections.abc import Callable
from decimal import Decimal

from forge_agent.tools.documents.office import Part

Format = Callable[[str], str]

_BUILT_IN = {"9": "0%", "10": "0%"} | dict.fromkeys(("5", "6", "7", "8", "42", "44"), '0" [currency]"')
_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*]
    | [_*]. | \[[^]<>=]*] | @                              # padding, colours and the place for text
    | (?P<digits>General|[#?0.][#?0.,]*(?:E[+-]0+)?)
    | (?P<other>.)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def formats_by_style(workbook: Part) -> dict[str, Format]:
    """Map a cell's `s` attribute to its format, where that adds something."""
    found = {}
    for styles in workbook.linked("styles"):
        own = styles.xml.iterfind("{*}numFmts/{*}numFmt")
        codes = _BUILT_IN | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
        for index, style in enumerate(styles.xml.iterfind("{*}cellXfs/{*}xf")):
            if apply := _format(codes.get(style.get("numFmtId", ""), "")):
                found[str(index)] = apply
    return found


def _format(code: str) -> Format | None:
    sections, digits, is_percent = [""], [], False
    for token in _TOKEN.finditer(code):
        if token["other"] == ";":
            sections.append("")
        elif token["digits"]:
            sections[-1] += "\0"
            digits.append(token["digits"])
        elif token.lastgroup:
            if (token["other"] or "").lower() in ("d", "m", "y", "h", "s"):
                return None  # a date or a time, which is read as one already
            sections[-1] += token[token.lastgroup]
            is_percent |= token["other"] == "%"
    # The first section is for positive numbers, and the second for negative ones.
    words = {re.sub(r"[\s()+-]", "", section) for section in sections[:2]}
    if not digits:
        return (lambda number: f"{number} [format {code}]") if any(words) else None
    if len(words) > 1 or sections[0].count("\0") != 1 or digits[0].endswith(","):
        return lambda number: f"{number} [format {code}]"
    before, after = sections[0].strip().split("\0")
    width = len(digits[0]) if not digits[0].strip("0") else 1
    if not (before or after or width > 1):
        return None

    def apply(number: str) -> str:
        size = f"{abs(Decimal(number)).scaleb(2 if is_percent else 0).normalize():f}"
        return f"{'-' if number.startswith('-') else ''}{before}{size.zfill(width)}{after}"

    return apply
