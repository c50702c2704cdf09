"""Which files hold secrets, and which could run code later. Letter case is ignored, as macOS ignores it."""

import re
from fnmatch import translate
from pathlib import PurePath

_SECRETS = """
    .env .env.* *.env .envrc .netrc .npmrc .pypirc .pgpass .git-credentials .htpasswd
    *.pem *.key *.p12 *.pfx *.jks *.keystore *.ppk id_rsa* id_dsa* id_ecdsa* id_ed25519*
    credentials.json service-account*.json
"""
_HARMLESS_ENDINGS = (".example", ".sample", ".template", ".dist", ".pub", "example.env", "sample.env")
_SECRET_FOLDERS = (".ssh", ".gnupg", ".aws")

# Each is a file or a folder, at any depth.
_GUARDED = """
    .git .gitmodules .gitconfig .githooks .husky .pre-commit-config.yaml lefthook.yml
    .smithy .mcp.json .claude .agents .codex .cursor .gemini .opencode opencode.json opencode.jsonc
    .github/workflows .github/actions .github/agents .github/hooks .gitlab-ci.yml .circleci
    .vscode .idea .devcontainer .envrc .venv node_modules/.bin .cargo .yarnrc.yml
    .bashrc .bash_profile .profile .zshrc .zshenv .zprofile
"""

_SECRET_NAME = re.compile("|".join(map(translate, _SECRETS.split())))
_GUARDED_PART = re.compile("|".join(re.escape(f"/{name}/") for name in _GUARDED.split()))


def is_secret_file(path: str | PurePath) -> bool:
    """Whether this is a `.env` or key file, by its name."""
    folder, _, name = str(path).lower().rpartition("/")
    by_name = _SECRET_NAME.match(name) or folder.rpartition("/")[2] in _SECRET_FOLDERS
    return bool(by_name) and not name.endswith(_HARMLESS_ENDINGS)


def is_guarded(path: str | PurePath) -> bool:
    """Whether a change to this path, relative to the project, could run code later or widen a grant."""
    return bool(_GUARDED_PART.search(f"/{path}/".casefold()))
