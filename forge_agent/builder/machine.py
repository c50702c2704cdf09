"""What the builder can build on here: the programs that are installed, and the listed libraries."""

import os
import shutil
from pathlib import Path

from forge_agent.safety.process.programs import search_path
from forge_agent.tools.python.listed import listed_libraries

# Those that a job may rest on. Any Unix has the basic ones, and the builder can look for others.
_PROGRAMS = """
    git gh glab jq yq rg curl sqlite3 psql mysql redis-cli mongosh docker kubectl helm terraform aws gcloud az
    node npm cargo go java make pandoc pdftotext tesseract libreoffice ffmpeg convert Rscript
"""


def describe_machine(project: Path) -> str:
    path = os.pathsep.join(map(str, search_path(project)))
    found = [name for name in _PROGRAMS.split() if shutil.which(name, path=path)]
    libraries = ", ".join(name for packages in listed_libraries().values() for name in packages)
    return f"- Programs on PATH: {', '.join([*found, 'and perhaps others'])}\n- Listed libraries: {libraries}"
