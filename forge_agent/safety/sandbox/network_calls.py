"""Has the supervisor hold a command to a list of hosts. `_network_calls.py` applies the plan."""

import platform
import socket
from functools import cache
from pathlib import Path

from forge_agent.safety.process import interception
from forge_agent.safety.process.interception import MACHINES, Handler, can_intercept
from forge_agent.safety.process.process import probe, script_command
from forge_agent.safety.sandbox import seccomp
from forge_agent.safety.sandbox.layout import Layout

TCP_ABI = 4  # from here on (Linux 6.7), Landlock can refuse TCP connections
_CANNOT = (
    "this machine does not let Smithy supervise system calls, so it cannot hold a command to a list of "
    "hosts. To give it the whole network, set sandbox.network to true"
)


def landlock_abi() -> int:
    import landlockpy

    try:
        return landlockpy.abi_version()
    except OSError:  # a container's own filter may refuse the call
        return 0


def available() -> bool:
    if not can_intercept() or platform.libc_ver()[0] != "glibc":  # musl drops the supervisor's DNS answers
        return False
    return landlock_abi() >= TCP_ABI and _can_listen()


@cache
def _can_listen() -> bool:
    """Test whether system calls can be intercepted. They cannot if a container already intercepts ours."""
    script = Path(interception.__file__).with_name("_calls.py")
    return probe(*script_command(script), str(MACHINES[platform.machine()].seccomp)) is not None


def handlers(layout: Layout, *, namespaces: bool = True) -> list[Handler]:
    if layout.hosts is None:
        return []
    from urllib.request import getproxies_environment

    machine = MACHINES[platform.machine()]
    calls = {machine.connect: "connect", machine.listen: "listen", machine.sendto: "sendto"}
    calls |= {} if namespaces else {machine.socket: "socket"}
    proxies = getproxies_environment()
    plan = {
        "calls": calls,
        "granted": [tuple(endpoint) for endpoint in layout.hosts],
        "proxies": proxies if proxies.keys() & {"http", "https", "all"} else {},
        "filter": seccomp.host_list_filter(namespaces=namespaces),
    }
    only_with = {machine.sendto: (5, 0xFFFFFFFF), machine.socket: (1, socket.SOCK_DGRAM)}
    script = Path(__file__).with_name("_network_calls.py")
    return [Handler(script, list(calls), plan, only_with, _CANNOT, confines=True)]
