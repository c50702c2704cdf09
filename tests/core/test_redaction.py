import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent.core.redaction import MASK, Secrets, find_secrets, redact, redact_field, without_secrets

RANDOM = "q7Zr2LmX9vB4nT8kW3sD6yH1cF5gJ0pA"
PEM = f"-----BEGIN RSA PRIVATE KEY-----\n{RANDOM * 2}\n{RANDOM}==\n-----END RSA PRIVATE KEY-----"
PREFIXES = ["sk-", "sk-ant-api03-", "sk-proj-", "sk_live_", "ghp_", "github_pat_", "xoxb-", "hf_", "AIza"]
PREFIXES += ["sk-or-", "rk_test_", "gho_", "ghu_", "ghs_", "ghr_", "glpat-", "npm_", "gsk_", "xai-", "whsec_"]
PREFIXES += ["pypi-AgE"]
CODE = [
    "sorted(rows, key=len, sort_key=len)",
    'API_KEY = os.environ["API_KEY"]',
    'API_KEY=os.getenv("API_KEY")',
    "a task-management-system with sk-learn-compatible-estimators",
    "def login(password: str, token: str | None = None):\n    connect(password=password, api_key=self.key)",
    "    password: str\n    max_tokens = 4096",
    'if password == "":',
    'ENV_API_KEY = "ANTHROPIC_API_KEY"  # as KEY=VALUE',
    'export GH_TOKEN=$GH_TOKEN DB_PASSWORD="${DB_PASSWORD}"',
    'f"postgres://{user}:{password}@{host}/app"',
    "http://localhost:8080/a@b",
    '{"key": "name", "sort_key": "created_at"}',
    'headers = {"Authorization": f"Bearer {token}"}',
    "Basic authentication is off",
    'text.startswith("-----BEGIN PRIVATE KEY-----")',
]


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        *(("use @ now", prefix + RANDOM) for prefix in PREFIXES),
        *(("use @ now", f"{prefix}Q7ZR2LMX9VB4NT8K") for prefix in ("AKIA", "ASIA")),
        ("use @ now", f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"),
        ("before\n@\nafter", PEM),
        ("cut: @", PEM[:100].rsplit("\n", 1)[0]),
        ("\t  STRIPE_KEY=@\n    next", "abc"),
        ("DB_PASSWORD=@", "hunter2"),
        ("PASSWORD='@'", "two words"),
        ('{"api_key": "@", "n": 1}', "plain"),
        (r'"{\"api_key\": \"@\"}"', "plain"),
        ('api_key: str = "@"', "plain"),
        ("db:\n  password: @\n", "swordfish"),
        ("GET /x?access_token=@&page=2", "abc123def"),
        ("Authorization: Bearer @", RANDOM),
        (r"first\n@", f"sk-ant-{RANDOM}"),
    ],
)
def test_a_secret_is_masked_and_all_round_it_is_kept(template, secret):
    assert redact(template.replace("@", secret)) == template.replace("@", MASK)


def test_a_password_in_a_url_is_masked_whole():
    assert redact("postgres://app:p@ss:w0rd@db.corp.io/x") == f"postgres://app:{MASK}@db.corp.io/x"


@pytest.mark.parametrize("code", CODE)
def test_ordinary_code_is_left_alone(code):
    assert (redact(code), find_secrets(code)) == (code, [])


@pytest.mark.parametrize(
    "text",
    [
        "SORT_KEY=name\nDB_PASSWORD=changeme\nexport ANTHROPIC_API_KEY=sk-ant-your-key-goes-here",
        '{"password": "Must have 8 characters", "secret": 12345, "api_key": "required"}',
        'login(password="test1234", secret=oauth2_secret, api_key=v2.key)',
        "postgres://user:password@localhost/app",
        "Basic JavaScript/TypeScript, Basic HTML5/CSS3/ES2015 and Bearer bonds/notes-2024",
        "row_key: 3f2b8c1e-9a4d-4e7b-8c21-5d6e7f8a9b0c\nORDER_KEY=3f2b8c1e-9a4d-4e7b-8c21-5d6e7f8a9b0c",
        f'{{"sync_token": "{RANDOM}", "token": "0x1f9840a85d5af5bf1d1762f925bdaddc4201f984"}}',
        "SKU sk-2024-000123-blue-xl, from ASIAPACIFICMARKETING",
        'The lab login is password: "Welcome2024"',
    ],
)
def test_an_answer_may_speak_of_secrets(text):
    assert without_secrets(text) == text != redact(text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            PEM,
            f"sk-ant-test{RANDOM}",
            f"Bearer {RANDOM}",
            f"STRIPE_KEY={RANDOM}",
            f"AKIA{RANDOM[:16].upper()}",
        ),
        *(
            f'{{"api_key": "{RANDOM}"}}',
            "Authorization: Basic YW5uOmh1bnRlcjI=",
            "mysql://a:Zk39fj2@db.corp.io",
        ),
    ],
)
def test_an_answer_may_not_hold_one(text):
    assert without_secrets(text) == redact(text) != text


@pytest.mark.parametrize("value", ['ab"cdef', "ab\ncdef", "abcdef\\"])
def test_a_field_is_masked_whole_whatever_is_in_it(value):
    assert (redact_field("db.password", value), redact_field("note", value)) == (MASK, value)


def test_literal_credentials_are_found_on_their_lines():
    source = (
        f'import os\nA = "sk-ant-{RANDOM}"\nTOKEN = "{RANDOM}"\nu = "mysql://a:Zk39fj2@db.corp.io"\n{PEM}'
    )
    assert find_secrets(source) == [
        (2, "provider key"),
        (3, "credential"),
        (4, "password in a URL"),
        (5, "private key"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        'TOKEN = "test-token"',
        'password = "hunter2"',
        "export ANTHROPIC_API_KEY=sk-ant-your-key-goes-here",
        "ghp_" + "x" * 36,
        "AKIAIOSFODNN7EXAMPLE",
        "postgres://user:password@db.corp.io/app",
        "postgres://app:s3cret@localhost/app",
        'CACHE_KEY = "9f86d081884c7d659a2feaa0c55ad015"',
        "row_key: 3f2b8c1e-9a4d-4e7b-8c21-5d6e7f8a9b0c",
        'S3_KEY = "reports-2026-q1-final-v2.csv"',
        "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----",
    ],
)
def test_placeholders_and_fakes_are_not_credentials(text):
    assert find_secrets(text) == []


PIECES = [
    *PREFIXES,
    RANDOM,
    PEM,
    MASK,
    "API_KEY",
    "password",
    "token",
    "Bearer ",
    "://",
    "a1",
    *"=:\"'@ \n\\-(.",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_masking_twice_changes_nothing_and_leaves_nothing_to_find(text):
    masked = redact(text)
    assert (redact(masked), find_secrets(masked)) == (masked, [])


@given(st.text(), st.sampled_from(PREFIXES), st.text())
def test_no_surrounding_text_lets_a_key_through(before, prefix, after):
    assert RANDOM not in redact(f"{before} {prefix}{RANDOM} {after}")


@pytest.mark.parametrize(
    "piece", ["a", "key=", 'key="', "://a:", "sk-a-", "eyJ", "-----BEGIN PRIVATE KEY----- ", " "]
)
def test_a_long_repetitive_text_is_got_through(piece):
    assert redact(piece * 100_000 + f"\nghp_{RANDOM}").endswith(f"\n{MASK}")


def test_known_values_are_masked_in_their_usual_encodings():
    secrets = Secrets()
    for value in ("on", 'a/b "c"\n', "abcdef", "abcdefgh"):
        secrets.add(value)
    assert secrets.mask(r'on a/b "c" a/b \"c\" a%2Fb%20%22c%22 abcdefgh') == "on" + f" {MASK}" * 4


def test_a_credential_of_the_environment_is_masked_whatever_it_looks_like(monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "hunter2-again")
    monkeypatch.setenv("POSTGRES_PASSWORD", "postgres")
    told = []
    masked = without_secrets("Use postgres\nwith hunter2-again", "brief", told.append)
    assert (masked, told) == (f"Use postgres\nwith {MASK}", ["brief:2 held a secret, now masked."])
