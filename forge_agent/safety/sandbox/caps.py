"""The most memory, processes and scratch space that a command may use. `_usage.py` measures them."""

import os

from forge_agent.core.errors import SmithyError

MEGABYTE = 1 << 20
MAX_PROCESSES = 2_048
MAX_SCRATCH_MB = 20_480


def caps() -> dict[str, tuple[int, str]]:
    """Return each cap, and what to say when a command passes it."""
    machine_mb = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MEGABYTE
    return {
        "memory": _cap("SMITHY_SANDBOX_MEMORY_MB", machine_mb * 3 // 4, "MB of memory", MEGABYTE),
        "processes": _cap("SMITHY_SANDBOX_PROCESSES", MAX_PROCESSES, "processes", 1),
        "scratch": _cap("SMITHY_SANDBOX_SCRATCH_MB", MAX_SCRATCH_MB, "MB of scratch space", MEGABYTE),
    }


def _cap(setting: str, default: int, unit: str, scale: int) -> tuple[int, str]:
    text = os.environ.get(setting, "").strip() or str(default)
    if not text.isdecimal() or not (cap := int(text)):
        raise SmithyError(f"{setting} must be a whole number above 0, not '{text}'.")
    return (
        cap * scale,
        f"Stopped at the sandbox's cap of {cap:,} {unit}. The user can raise it with {setting}.",
    )
