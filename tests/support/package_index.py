"""A folder of tiny wheels that stands in for the package index."""

import os
import zipfile


def use_local_index(tmp_path, monkeypatch):
    """Make it the only index. Return `add(name, version, *requirements)`, which adds a wheel."""
    for name in [name for name in os.environ if name.startswith(("UV_", "PIP_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("UV_DEFAULT_INDEX", (tmp_path / "index").as_uri())

    def add(name, version, *requirements):
        (page := tmp_path / "index" / name).mkdir(parents=True, exist_ok=True)
        info, requires = f"{name}-{version}.dist-info", "".join(f"Requires-Dist: {r}\n" for r in requirements)
        with zipfile.ZipFile(page / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", f"VERSION = '{version}'")
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}"
            )
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{info}/RECORD", "")
        (page / "index.html").write_text(
            "".join(f'<a href="{w.name}">{w.name}</a>' for w in page.glob("*.whl"))
        )

    add("icalendar", "1.0", "greeting")
    add("greeting", "1.0")
    return add
