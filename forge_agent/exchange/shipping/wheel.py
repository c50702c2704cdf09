"""This installation of Smithy as a wheel, with the versions of its libraries. Smithy is on no index."""

import hashlib
import io
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Collection
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from forge_agent.agents.folder.files import Files, shareable_files
from forge_agent.core.resources import data_folder

_DISTRIBUTION = "forge-agent"
_METADATA = ("Name", "Version", "Requires-Python", "Requires-Dist", "Provides-Extra")


def build_wheel() -> tuple[str, bytes]:
    """Pack the running code, however it was installed. The same code always gives the same bytes."""
    installed = distribution(_DISTRIBUTION)
    stem, files = f"forge_agent-{installed.version}", _package_files()
    fields = (f"{key}: {value}\n" for key in _METADATA for value in installed.metadata.get_all(key, ()))
    scripts = (f"{script.name} = {script.value}\n" for script in installed.entry_points)
    info = {
        "METADATA": f"Metadata-Version: 2.1\n{''.join(fields)}",
        "WHEEL": "Wheel-Version: 1.0\nGenerator: smithy\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": f"[console_scripts]\n{''.join(scripts)}",
    }
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in info.items()}
    record = f"{stem}.dist-info/RECORD"
    rows = (f'"{name}",sha256={_digest(content)},{len(content)}\n' for name, content in files.items())
    files[record] = f"{''.join(rows)}{record},,\n".encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def installed_versions(extras: Collection[str]) -> dict[str, str | None]:
    """Give the version here of each library that Smithy needs, at any depth, or None if it is missing."""
    versions: dict[str, str | None] = {}
    wanted = [(_DISTRIBUTION, extra) for extra in ("", *extras)]
    for name, extra in wanted:  # the list grows
        try:
            library = distribution(name)
        except PackageNotFoundError:
            versions[name] = None
            continue
        versions[name] = library.version.partition("+")[0]  # no index has a local build
        for needed in map(Requirement, library.requires or ()):
            if not needed.marker or needed.marker.evaluate({"extra": extra}):
                found = ((canonicalize_name(needed.name), each) for each in ("", *needed.extras))
                wanted += [pair for pair in found if pair not in wanted]
    del versions[_DISTRIBUTION]
    return dict(sorted(versions.items()))


def _package_files() -> Files:
    """Read the package and its data folders, which an editable installation keeps beside it."""
    data = (data_folder("prompts"), data_folder("knowledge"), data_folder("evals"))
    folders = {"forge_agent": Path(__file__).parents[2]} | {f"forge_agent/{d.name}": d for d in data}
    files = {
        f"{prefix}/{name}": content
        for prefix, folder in folders.items()
        for name, content in shareable_files(folder).items()
    }
    return dict(sorted(files.items()))


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
