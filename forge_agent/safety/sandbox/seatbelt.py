"""The macOS backend: the layout as a `sandbox-exec` profile, in which the last matching rule wins."""

import json
import sys
from pathlib import Path

from forge_agent.safety.sandbox.layout import Layout

PROGRAM = Path("/usr/bin/sandbox-exec")
BASE = """(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))"""
NETWORK = """(allow system-socket)
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup (global-name "com.apple.trustd.agent"))
(allow mach-lookup (global-name "com.apple.SystemConfiguration.configd"))"""
RULES = {
    "hidden": "(deny file-read-data file-write* (subpath {0}))",
    "read": "(allow file-read* file-read-data (subpath {0})) (deny file-write* (subpath {0}))",
    "write": "(allow file-read* file-read-data file-write* (subpath {0})) "
    "(deny file-write-unlink (literal {0}))",
}


def available() -> bool:
    return sys.platform == "darwin" and PROGRAM.exists()


def unenforced(layout: Layout) -> list[Path]:
    return []


def wrap(layout: Layout, cwd: Path, scratch: Path) -> list[str]:
    rules = [
        RULES[access].format(json.dumps(str(path), ensure_ascii=False)) for path, access in layout.ordered()
    ]
    return [str(PROGRAM), "-p", "\n".join([BASE, *([NETWORK] if layout.network else []), *rules])]


def describe() -> list[str]:
    return [
        "Asked of the system: files, network, hidden secrets and protected paths. This backend is untested.",
        "Not enforced: a process that leaves its process group can outlive the run.",
    ]
