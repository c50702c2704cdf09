"""Finding secrets in text, at three levels of caution.

- `without_secrets` is for users' data. It masks only known secret values and unmistakable keys.
- `find_secrets` is for the gate, which changes nothing and so can also refuse a probable credential.
- `redact` is for diagnostics, such as errors and traces. It masks whatever looks like a secret.

Each pattern starts at a word's edge and reads a stretch of text at most twice, so the time is linear.
"""

import json
import os
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

MASK = "[redacted]"
MIN_SECRET_CHARS = 6  # masking a shorter value everywhere would garble ordinary text
# A private key whose end has not arrived yet.
OPEN_KEY = re.compile(r"-----BEGIN [A-Z ]*PRIVATE KEY(?!.*-----END [A-Z ]*-----)", re.DOTALL)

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
_IDENTIFIER_NAME = (
    r"(?i)public|cache|idempotency|page|next|object|^key$|continuation|cursor|dedup"
    r"|(?:row|sort|partition|primary|foreign|record|lookup|unique)[_-]?key$"
)
_UUID = r"(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
_LOCAL_HOST = r"(?i)[^.]*|127\.[\d.]+|0\.0\.0\.0|.*\.(?:test|invalid|local|localhost|example)"


class _Shape(NamedTuple):
    """One kind of secret, with three tests of how sure it is that a match is real."""

    kind: str
    pattern: str  # its group `secret` is what gets masked
    clues: str  # lower-case words, one of which is in any text that the pattern matches
    likely: Callable[[re.Match[str]], bool]  # enough to mask it in a diagnostic
    probable: Callable[[re.Match[str]], bool]  # enough to refuse a file for it
    certain: Callable[[re.Match[str]], bool]  # enough to mask it in users' data


def _always(found: re.Match[str]) -> bool:
    return True


def _is_not_placeholder(found: re.Match[str]) -> bool:
    return not re.search(_PLACEHOLDER, found["secret"])


def _is_whole_key(found: re.Match[str]) -> bool:
    return len(found[0]) >= 20 and _is_not_placeholder(found)


def _is_issued_key(found: re.Match[str]) -> bool:
    """Tell a key that a provider issued from a placeholder, or from a name such as sk-2024-blue-large."""
    key = found["secret"]
    if not re.search(r"\d", key) or re.search(r"(?i)[_-]your[_-]|x{8}|0{8}|example", key):
        return False
    has_brand = not re.match(r"sk-(?!ant-|proj-|or-)", key)
    return bool(re.search(r"[A-Za-z0-9]{20}", key)) or (has_brand and _is_whole_key(found))


def _is_header_token(found: re.Match[str]) -> bool:
    in_header = "authorization" in found.string[max(found.start() - 20, 0) : found.start()].lower()
    is_token = _is_mixed(found["secret"]) and _is_not_placeholder(found)
    if in_header or found[0].startswith("Basic"):  # "Basic" is also a common word
        return in_header and is_token
    return _is_random(found) or (is_token and found["secret"].isalnum())


def _has_key_material(found: re.Match[str]) -> bool:
    return bool(re.search(r"[A-Za-z0-9+/]{32}", found["secret"]))


def _has_key_lines(found: re.Match[str]) -> bool:
    return bool(re.search(r"(?!(.)\1{7})[A-Za-z0-9+/]{16}", found["secret"]))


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
    is_id = re.fullmatch(_UUID, found["secret"]) and not re.search(_SURE_NAME, found["name"])
    return not (is_id or re.search(_IDENTIFIER_NAME, found["name"])) and _is_random(found)


def _is_named_credential(found: re.Match[str]) -> bool:
    """A random value is certainly a secret under a name like `api_key`, or a variable like STRIPE_KEY."""
    name, is_digest = found["name"], re.fullmatch(r"(?:0x)?[\da-fA-F]+", found["secret"])
    named = re.search(_SURE_NAME, name) or (name.isupper() and not is_digest)
    return bool(named) and _is_assigned_credential(found)


_SHAPES = (
    _Shape("private key", _PEM, "-----begin", _always, _has_key_material, _has_key_lines),
    _Shape("provider key", _PROVIDER_KEY, _KEY_CLUES, _always, _is_whole_key, _is_issued_key),
    _Shape("signed token", _JWT, ".eyj", _always, _is_not_placeholder, _always),
    _Shape("password in a URL", _URL_PASSWORD, "://", _is_literal, _is_real_password, _is_real_password),
    _Shape("authorization token", _AUTHORIZATION, "bearer basic", _is_opaque, _is_random, _is_header_token),
    _Shape(
        "credential",
        _ASSIGNMENT,
        "key token secret pass",
        _is_assigned_secret,
        _is_assigned_credential,
        _is_named_credential,
    ),
)
_CLUES = [(clue, shape) for shape in _SHAPES for clue in shape.clues.split()]


def without_secrets(text: str, where: str = "The text", notify: Callable[[str], None] | None = None) -> str:
    """Mask known secret values and unmistakable keys in users' data, and leave everything else as it is.

    `notify` is told of each line that lost one. `where` names the text in that message.
    """
    masked = _mask(_environment_secrets().mask(text), lambda shape, found: shape.certain(found))
    if notify and masked != text:
        untouched = set(text.split("\n"))
        for number, line in enumerate(masked.split("\n"), 1):
            if MASK in line and line not in untouched:
                notify(f"{where}:{number} held a secret, now masked.")
    return masked


def redact(text: str, *, answer: bool = False) -> str:
    """Mask everything that looks like a secret, or in an `answer`, only what is certain to be one."""
    if answer:
        return without_secrets(text)
    return _mask(_environment_secrets().mask(text), lambda shape, found: True)


def _mask(text: str, wanted: Callable[[_Shape, re.Match[str]], bool]) -> str:
    for shape in _possible_shapes(text):
        pieces, done = [], 0
        for found in _search(shape, text):
            if wanted(shape, found):
                pieces += [text[done : found.start("secret")], MASK]
                done = found.end("secret")
        text = "".join([*pieces, text[done:]])
    return text


def _environment_secrets() -> "Secrets":
    """Gather the credentials in the environment, except words such as "postgres", and paths."""
    secrets = Secrets()
    for name in filter(_is_secret_variable, os.environ):
        value = os.environ[name]
        if (len(value) >= 16 or (len(value) >= 8 and _is_mixed(value))) and not value.startswith(("/", "~")):
            secrets.add(value)
    return secrets


_is_secret_variable = cache(re.compile(rf"{_SURE_NAME}|(?:^|_)token$").search)


def redact_field(name: str, value: str) -> str:
    """Redact a value, or mask all of it if its name says that it is secret, as in {"password": "…"}."""
    if re.search(_ASSIGNMENT, f"{name}=…"):
        unbroken = re.sub(r'["\\\n]', " ", value)  # the secret would seem to end at any of these
        if redact(f'"{name}": "{unbroken}"').endswith(f': "{MASK}"'):
            return MASK
    return redact(value)


def is_secret_name(name: str) -> bool:
    """Whether a column of this name holds credentials, however its words are joined or capitalised."""
    words = "_".join(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", name).lower()))
    singular = re.sub(r"(?<=key)s$|(?<=secret)s$|_(?:value|hash)$", "", words)
    return bool(re.search(rf"{_SURE_NAME}|(?:^|_)(?:token|pwd|credentials?)$|password", singular))


def find_secrets(text: str) -> list[tuple[int, str]]:
    """List the line and the kind of each literal credential. Placeholders and fakes are let through."""
    kinds: dict[int, str] = {}
    for shape in _possible_shapes(text):
        line, done = 1, 0
        for found in filter(shape.probable, _search(shape, text)):
            line += text.count("\n", done, found.start())
            done = found.start()
            kinds.setdefault(line, shape.kind)
    return sorted(kinds.items())


def _possible_shapes(text: str) -> list[_Shape]:
    """List the shapes whose clues are in `text`. Most text has none, and is not searched."""
    folded = text.casefold()
    return list(dict.fromkeys([shape for clue, shape in _CLUES if clue in folded]))


def _search(shape: _Shape, text: str) -> Iterator[re.Match[str]]:
    return filter(shape.likely, re.finditer(shape.pattern, text))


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
