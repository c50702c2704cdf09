"""The one list of which files hold secrets, and which could run code later.

The file tools and the sandbox both obey it. Letter case is ignored, as macOS ignores it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import translate
from pathlib import Path, PurePath

_SECRETS = """
    .env .env.* .env-* .env_* .env~ .env[0-9]* *.env *.env~ *.env.local *.env.bak *.env.old .envrc .envrc.*
    .dev.vars .netrc _netrc .npmrc .pypirc .pgpass .my.cnf .git-credentials .htpasswd .vault-token
    *.pem *.key *.p12 *.pfx *.jks *.keystore *.ppk id_rsa* id_dsa* id_ecdsa* id_ed25519*
    credentials.json service-account*.json service_account*.json client_secret*.json
    *.tfvars *.tfvars.json *.tfstate *.tfstate.* *.tfplan tfplan .terraformrc *.tfrc.json *.pkrvars.hcl
    kubeconfig kubeconfig.y*ml *.kubeconfig .dockercfg .s3cfg .boto .vault_pass* secrets.toml *.p8 *.kdbx
"""
_HARMLESS_ENDINGS = (
    *(mark + word for mark in ".-_" for word in ("example", "sample", "template", "dist")),
    *(".pub", "example.env", "sample.env", "example.tfvars", "sample.tfvars"),
)
_SECRET_FOLDERS = (".ssh", ".gnupg", ".aws", ".kube")

# Each is a file or a folder, at any depth.
GUARDED = """
    .git .gitmodules .gitconfig .githooks .husky .pre-commit-config.yaml lefthook.yml
    .smithy .mcp.json .claude .agents .codex .cursor .gemini .opencode opencode.json opencode.jsonc
    .github/workflows .github/actions .github/agents .github/hooks .gitlab-ci.yml .circleci
    .vscode .idea .devcontainer .envrc .venv node_modules/.bin .cargo .yarnrc.yml
    .bashrc .bash_profile .profile .zshrc .zshenv .zprofile
""".split()  # noqa: SIM905
# Guarded once they exist, but a command may make one: an installer does, and so do tests of git.
MADE_BY_COMMANDS = (".venv", "node_modules/.bin", ".git")
# Other people's code: large, and its certificates, sample keys and editor settings are not the user's.
FOREIGN = ("node_modules", "site-packages")

_SECRET_NAME = re.compile("|".join(map(translate, _SECRETS.split())))
_GUARDED_PART = re.compile("|".join(re.escape(f"/{name}/") for name in GUARDED))


@dataclass(frozen=True)
class ReadRules:
    """The `read` rules that deny or ask. Sandboxed code cannot ask, so it sees nothing that they catch."""

    patterns: tuple[str, ...]
    withholds: Callable[[Path], bool]


def is_secret_file(path: str | PurePath) -> bool:
    """Whether this is a `.env` or key file, by its name."""
    folder, _, name = str(path).lower().rpartition("/")
    by_name = _SECRET_NAME.match(name) or folder.rpartition("/")[2] in _SECRET_FOLDERS
    return bool(by_name) and not name.endswith(_HARMLESS_ENDINGS)


def is_guarded(path: str | PurePath) -> bool:
    """Whether a change to this path, relative to the project, could run code later or widen a grant."""
    return bool(_GUARDED_PART.search(f"/{path}/".casefold()))
