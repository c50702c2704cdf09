"""The macOS backend: the layout as a `sandbox-exec` profile, in which the last matching rule wins."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from forge_agent.safety.process.interception import Handler
from forge_agent.safety.sandbox.layout import Guard, Layout
from forge_agent.safety.sensitive import FOREIGN, GUARDED, MADE_BY_COMMANDS

PROGRAM = Path("/usr/bin/sandbox-exec")
# By name, since `kern.procargs2` holds the environments of other processes, Smithy's keys among them.
SYSCTLS = """
    kern.argmax kern.boottime kern.hostname kern.maxfiles kern.maxfilesperproc kern.maxproc kern.ngroups
    kern.osproductversion kern.osrelease kern.ostype kern.osvariant_status kern.osversion
    kern.secure_kernel kern.usrstack64 kern.version sysctl.proc_cputype sysctl.proc_translated vm.loadavg
"""
SYSCTL_FAMILIES = ("hw.", "machdep.cpu.")
BASE = """(version 1)
(deny default)
(allow process-exec process-fork file-map-executable file-read-metadata ipc-posix-sem)
(deny process-info*)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow mach-lookup (global-name "com.apple.bsd.dirhelper"))
(allow file-read* (subpath "/private/var/db"))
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


def handlers(layout: Layout) -> list[Handler]:
    return []


def limits_hosts() -> bool:
    return False


def can_mount() -> bool:
    return False


def needs_watch() -> bool:
    return True


def wrap(layout: Layout, cwd: Path, scratch: Path) -> list[str]:
    sysctls = [f'(sysctl-name "{name}")' for name in SYSCTLS.split()]
    sysctls += [f'(sysctl-name-prefix "{family}")' for family in SYSCTL_FAMILIES]
    rules = [BASE, f"(allow sysctl-read {' '.join(sysctls)})", *([NETWORK] if layout.network else [])]
    rules += [RULES[access].format(_quoted(path)) for path, access in layout.ordered()]
    return [str(PROGRAM), "-p", "\n".join([*rules, *(_guard_rules(layout.guard) if layout.guard else ())])]


def _guard_rules(guard: Guard) -> list[str]:
    """Guarded names at any depth. Those that a command may make are guarded only at the top."""
    names = [name for name in GUARDED if name not in (*guard.git_may_change, *MADE_BY_COMMANDS)]
    spared = [f"(subpath {_quoted(path)})" for path in guard.opened] + [_named((*FOREIGN, ".git"))]
    below = f"(regex {_quoted(f'^{_escaped(str(guard.project))}/(.*/)?({_choice(names)})(/|$)')})"
    unless = " ".join(f"(require-not {test})" for test in spared)
    rules = [f"(deny file-write* (require-all {below} {unless}))"] if names else []
    return rules + [f"(deny file-write* (literal {_quoted(path)}))" for path in guard.unmountable]


def _named(names: Iterable[str]) -> str:
    return f"(regex {_quoted(f'/({_choice(names)})/')})"


def _choice(names: Iterable[str]) -> str:
    return "|".join(map(_escaped, names))


def _escaped(text: str) -> str:
    return re.sub(r"[][\\.^$*+?(){}|]", r"\\\g<0>", text)


def _quoted(text: str | Path) -> str:
    return json.dumps(str(text), ensure_ascii=False)


def describe() -> list[str]:
    return [
        "Asked of the system: files, network, hidden secrets and protected paths. This backend is untested.",
        "Not enforced: a process that leaves its process group can outlive the run.",
    ]
