"""Tasks and their checks. A check takes the answer, and may also look at the real state."""

import re
from collections import Counter


class Task:
    def __init__(self, text, *checks):
        self.text, self.checks = " ".join(text.split()), checks

    def misses(self, answer):
        return [repr(check) for check in self.checks if not check(answer)]


class Number:
    """The answer has this number, written as 1,234.5 or 1.234,5 or 1 234.5. The sign may be in words."""

    def __init__(self, value, within=0.0051):
        self.value, self.within = value, within

    def __repr__(self):
        return f"the number {self.value:.10g}"

    def __call__(self, answer):
        english = re.findall(r"(?:\d{1,3}(?:[,'\s]\d{3}(?!\d))+|\d*)(?:\.\d+)?(?:(?<=\d)e-?\d+)?", answer)
        continental = re.findall(r"(?<![\d,.])(?:\d{1,3}(?:[.\s]\d{3})+|\d+),\d+", answer)
        found = [re.sub(r"[,'\s]", "", text) for text in english if text]
        found += [re.sub(r"[.\s]", "", text).replace(",", ".") for text in continental]
        found += re.findall(r"(?<![\d,.])\d+(?:\.\d+)?(?![.,]?\d)", answer)
        return any(abs(float(text) - abs(self.value)) <= self.within for text in found)


class Words:
    """The answer has one of these spellings, in any letter case."""

    def __init__(self, *spellings):
        self.spellings = spellings

    def __repr__(self):
        return " or ".join(self.spellings)

    def __call__(self, answer):
        plain = " ".join(answer.replace("\N{NON-BREAKING HYPHEN}", "-").split())
        return any(re.search(rf"(?<![^\W_]){re.escape(s)}(?!\d)", plain, re.I) for s in self.spellings)


class State:
    """After the task, `read()` gives `expected`, whatever the answer claims."""

    def __init__(self, what, read, expected):
        self.what, self.read, self.expected = what, read, expected

    def __repr__(self):
        return self.what

    def __call__(self, answer):
        return self.read() == self.expected


def top(pairs):
    """Add up (name, amount) pairs, and give the name with the most and its sum."""
    sums = Counter()
    for name, amount in pairs:
        sums[name] += amount
    first, second = sums.most_common(2)
    assert first[1] > second[1], "a tie would make the task ambiguous"
    return first
