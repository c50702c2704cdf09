"""Where a query starts in the sandbox. It has large files scanned while DuckDB loads."""

import gc
import os
from pathlib import Path
from typing import Any

from forge_agent.tools.tables.names import TableName
from forge_agent.tools.tables.scan import scan_ahead

AHEAD_BYTES = 20_000_000  # a smaller file takes less time to scan than a process takes to start
MAX_PROCESSES = 8


def answer(request: dict[str, Any]) -> str:
    gc.disable()  # the process ends with this query
    large = [
        (path, name)
        for name, files in request["tables"].items()
        for path in map(Path, files.values())
        if path.suffix.lower() in (".csv", ".tsv", ".txt") and path.stat().st_size > AHEAD_BYTES
    ]
    processes = min(os.cpu_count() or 1, MAX_PROCESSES)
    for path, name in large[:processes]:
        scan_ahead(path, TableName.parse(name), max(1, processes // len(large)))

    from forge_agent.tools.tables import querying

    return querying.answer(request)
