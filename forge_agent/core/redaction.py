"""Secrets in text: masking whatever looks like one, and finding what surely is one.

Each pattern starts at a word's edge and reads a stretch of text at most twice, so the time is linear.
"""

import json
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

MASK = "[redacted]"
MIN_SECRET_CHARS = 6  # masking a shorter value everywhere would garble ordinary text

_PEM = r"""(?x) (?P<secret> -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?----- (?=\s|\\[rn])
    (?: (?:[^-]++|-(?!----))*+ -----END\ [A-Z ]{0,40}-----
      | (?:(?:\s|\\[rn])++[A-Za-z0-9+/=]{16,}+)++ ))  # a block that was cut short
"""
_PROVIDER_KEY = r"""(?x) (?: (?<![A-Za-z0-9]) | (?<=\\[nrt]) ) (?P<secret>
      (?:sk-(?:ant|proj|or)-|[sr]k_(?:live|test)_|github_pat_|gh[pousr]_|glpat-|xox[abeprs]-) [\w-]{8,}+
    | sk-(?![a-z]{1,15}+-[a-z]{1,15}+\b) [\w-]{16,}+  # but not sk-learn-style-words
    | (?:hf_|npm_|gsk_|xai-|whsec_) [A-Za-z0-9]{30,}+
    | (?:AIza|pypi-AgE) [\w-]{30,}+
    | A[KS]IA [A-Z0-9]{16}\b )
"""
_KEY_CLUES = (  # part of each prefix above, in lower case
    "sk- k_live_ k_test_ github_pat_ ghp_ gho_ ghu_ ghs_ ghr_ glpat- xox hf_ npm_ gsk_ xai- whsec_ "
    "aiza pypi- akia asia"
)
_JWT = r"(?<![\w-])(?P<secret>eyJ[\w-]{8,}+\.eyJ[\w-]{8,}+\.[\w-]*+)"
_URL_PASSWORD = r"""://(?P<user>[^\s:/@"']*+):(?P<secret>[^\s/"']+)@(?P<host>[\w.-]*+)"""
_AUTHORIZATION = r"\b(?:Bearer|Basic) (?P<secret>[\w.~+/=-]{12,}+)"
_ASSIGNMENT = r"""(?xi) (?<![\w-]) (?P<name> [\w-]++
      (?: (?<=key) | (?<=token) | (?<=secret) | (?<=password) | (?<=passwd) | (?<=passphrase) | (?<=_pass) ))
    (?:\\?["'])? \]? (?::\ str(?=\ =))? (?P<sign> [ \t]*+ (?::=|=>|=(?!=)|:) [ \t]*+ ) (?P<quote>\\?["'])?
    (?P<secret> (?(quote) (?:(?!(?P=quote))(?:\\.|[^\n]))++ | [^\s"'`,;&()\[\]{}<>\\]++ ))
    (?=(?P<after>.?))
"""

# `key` and `token` have other meanings. These names do not.
_SURE_NAME = r"(?i)(?:pass(?:word|wd|phrase)|secret|(?:api|access|secret|private|auth)[_-]?(?:key|token))$"
_CODE_WORD = r"(?i)key|token|secret|pass|^(?:none|null|nil|true|false|str|string|bytes|await|new|required)$"
_REFERENCE = (
    r"\$\{|\$\(|\$[A-Z_]+$|%\(?\w*\)?s?$|\{[^\s{}]*\}$|\{\{|<[^<>]*>$|os\.|process\.env"
    r"|[A-Z_]+_(?:KEY|TOKEN)$|VALUE$"
)
_PLACEHOLDER = (
    r"(?i)example|sample|test|fake|dummy|mock|placeholder|change[_-]?me|your|redacted|xxxx|0{8}|\*\*\*|\.\.\."
    r"|not[_-]?(?:a[_-]?)?real"
)
_LOCAL_HOST = r"(?i)[^.]*|127\.[\d.]+|0\.0\.0\.0|.*\.(?:test|invalid|local|localhost|example)"


class _Shape(NamedTuple):
    kind: str
    pattern: str  # its group `secret` is what gets masked
    clues: str  # text without one of these is not searched, which is most text
    likely: Callable[[re.Match[str]], bool]  # enough to mask it
    probable: Callable[[re.Match[str]], bool]  # enough to mask it in an answer
    certain: Callable[[re.Match[str]], bool]  # enough to refuse a file for it


def _always(found: re.Match[str]) -> bool:
    return True


def _is_not_placeholder(found: re.Match[str]) -> bool:
    return not re.search(_PLACEHOLDER, found["secret"])


def _is_whole_key(found: re.Match[str]) -> bool:
    return len(found[0]) >= 20 and _is_not_placeholder(found)


def _is_filled_in(found: re.Match[str]) -> bool:
    return not re.search(r"(?i)[_-]your[_-]|x{8}|\n\.\.\.\n", found["secret"])


def _has_key_material(found: re.Match[str]) -> bool:
    return bool(re.search(r"[A-Za-z0-9+/]{32}", found["secret"]))


def _is_literal(found: re.Match[str]) -> bool:
    return not re.match(_REFERENCE, found["secret"])


def _is_real_password(found: re.Match[str]) -> bool:
    password = found["secret"].lower()
    stand_in = re.fullmatch(
        r"(?:my|db|the)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token)|x-oauth-basic", password
    )
    local = re.fullmatch(_LOCAL_HOST, found["host"]) and not _is_random(found)
    obvious = (
        stand_in or local or password == found["user"].lower() or password[0] in "$[" or len(password) < 4
    )
    return not obvious and _is_not_placeholder(found)


def _is_opaque(found: re.Match[str]) -> bool:
    """Whether the value is neither a word nor a name from a program."""
    return not re.fullmatch(r"[A-Z]?[a-z_./-]*|[A-Z_]*", found["secret"])


def _is_random(found: re.Match[str]) -> bool:
    """Whether the value is long, and changes between letters and digits as no name does."""
    value = found["secret"]
    if not re.fullmatch(r"[\w+/=.!@#$%^&*~-]{20,}", value) or len(set(value)) < 10:
        return False
    changes = len(re.findall(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])", value))
    mixed_case = len(re.findall(r"[a-z][A-Z]", value)) >= len(value) / 6
    return (changes >= 5 or (changes >= 2 and mixed_case)) and _is_not_placeholder(found)


def _is_mixed(value: str) -> bool:
    return bool(re.search(r"\d", value) and re.search(r"[A-Za-z]", value)) and " " not in value


def _is_assigned_secret(found: re.Match[str]) -> bool:
    name, value, after = found["name"], found["secret"], found["after"]
    if not _is_literal(found) or (not found["quote"] and after in ("(", "[")):
        return False
    if name.isupper() and found["sign"] == "=":  # a line of .env or of a shell
        return True
    if not re.search(_SURE_NAME, name):
        credential = name.isupper() or name.lower().endswith("token")
        return _is_random(found) or (credential and _is_mixed(value) and len(value) >= 8)
    if found["quote"]:
        return bool(value.strip())
    if not re.fullmatch(r"[A-Za-z_.]+", value):
        return len(value) >= 4
    # A bare word is a variable or a type, unless it stands as it would in a query or a config file.
    stands_alone = after in {"=": ("", " ", "&", "\r"), ": ": ("", "\r")}.get(found["sign"], ())
    return stands_alone and "." not in value and not re.search(_CODE_WORD, value)


def _is_assigned_credential(found: re.Match[str]) -> bool:
    harmless = re.search(r"(?i)public|cache|idempotency|page|next|object|^key$", found["name"])
    return not harmless and _is_random(found)


def _is_assigned_password(found: re.Match[str]) -> bool:
    """Whether it is a credential or reads like a password, as a label, a message or a name does not."""
    value = found["secret"]
    telling = re.search(_SURE_NAME, found["name"]) and _is_mixed(value) and len(value) >= MIN_SECRET_CHARS
    named = not found["quote"] and not found["name"].isupper() and re.fullmatch(r"[a-z]\w*[._][\w.]+", value)
    return bool(telling and not named and _is_not_placeholder(found)) or _is_assigned_credential(found)


_SHAPES = (
    _Shape("private key", _PEM, "-----begin", _always, _is_filled_in, _has_key_material),
    _Shape("provider key", _PROVIDER_KEY, _KEY_CLUES, _always, _is_filled_in, _is_whole_key),
    _Shape("signed token", _JWT, ".eyj", _always, _always, _is_not_placeholder),
    _Shape("password in a URL", _URL_PASSWORD, "://", _is_literal, _is_real_password, _is_real_password),
    _Shape(
        "authorization token", _AUTHORIZATION, "bearer basic", _is_opaque, _is_not_placeholder, _is_random
    ),
    _Shape(
        "credential",
        _ASSIGNMENT,
        "key token secret pass",
        _is_assigned_secret,
        _is_assigned_password,
        _is_assigned_credential,
    ),
)


def redact(text: str, *, answer: bool = False) -> str:
    """`text` with everything that looks like a secret masked, and all else as it was.

    An `answer` is going to be used, and a false alarm would spoil it, so it takes more to mask part of one.
    """
    folded = text.casefold()
    for shape in _SHAPES:
        pieces, done = [], 0
        for found in _search(shape, text, folded):
            if not answer or shape.probable(found):
                pieces += [text[done : found.start("secret")], MASK]
                done = found.end("secret")
        text = "".join([*pieces, text[done:]])
    return text


def redact_field(name: str, value: str) -> str:
    """Some values are known for secrets only by their name, as in {"password": "…"}."""
    if re.search(_ASSIGNMENT, f"{name}=…"):
        unbroken = re.sub(r'["\\\n]', " ", value)  # the secret would seem to end at any of these
        if redact(f'"{name}": "{unbroken}"').endswith(f': "{MASK}"'):
            return MASK
    return redact(value)


def is_secret_name(name: str) -> bool:
    """Whether a column of this name holds credentials."""
    return bool(re.search(rf"{_SURE_NAME}|(?:\b|_)token$|password", name.strip()))


def redact_if_certain(text: str) -> str:
    """For text that must still work afterwards: it is masked only if the gate would refuse it."""
    return redact(text) if find_secrets(text) else text


def find_secrets(text: str) -> list[tuple[int, str]]:
    """The line and the kind of each literal credential. Placeholders and fakes are let through."""
    kinds: dict[int, str] = {}
    folded = text.casefold()
    for shape in _SHAPES:
        line, done = 1, 0
        for found in filter(shape.certain, _search(shape, text, folded)):
            line += text.count("\n", done, found.start())
            done = found.start()
            kinds.setdefault(line, shape.kind)
    return sorted(kinds.items())


def _search(shape: _Shape, text: str, folded: str) -> Iterator[re.Match[str]]:
    if any(map(folded.__contains__, shape.clues.split())):
        yield from filter(shape.likely, re.finditer(shape.pattern, text))


class Secrets:
    """Values known to be secret, whatever they look like."""

    def __init__(self) -> None:
        self._spellings: set[str] = set()

    def add(self, value: str) -> None:
        value = value.strip()
        if len(value) >= MIN_SECRET_CHARS:
            self._spellings |= {value, json.dumps(value)[1:-1], quote(value, safe="", errors="replace")}

    def mask(self, text: str) -> str:
        present = sorted((value for value in self._spellings if value in text), key=len, reverse=True)
        return re.sub("|".join(map(re.escape, present)), MASK, text) if present else text
