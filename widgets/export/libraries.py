"""The installed libraries that the site carries, as wheels without compiled modules."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# To ship another pure-Python library, name it here. What it requires comes with it.
AT_START = ("markupsafe", "mistune", "snowballstemmer")
ON_FIRST_IMPORT = (
    "anywidget",
    "chardet",
    "justhtml",
    "latex2mathml",
    "openpyxl",
    "platformdirs",
    "segno",
)

_NEVER_IMPORTED = {"jedi", "jupyterlab-widgets", "pexpect", "psutil", "widgetsnbextension"}
_ONLY = {"snowballstemmer": ("among.py", "basestemmer.py", "english_stemmer.py")}
_LEFT_OUT = {"..", "__pycache__", "tests", "labextension", "nbextension"}
_COMPILED = (".so", ".pyd", ".dylib")


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    modules: list[str]
    """The names that import it."""
    data: bytes
    licence: str


def wheels() -> list[Wheel]:
    return list(map(_wheel, sorted(set(_with_requirements(AT_START + ON_FIRST_IMPORT)))))


def _with_requirements(names: Iterable[str]) -> Iterator[str]:
    for name in {canonicalize_name(name) for name in names} - _NEVER_IMPORTED:
        yield name
        listed = map(Requirement, metadata.requires(name) or ())
        needed = (r.name for r in listed if not r.marker or r.marker.evaluate({"extra": ""}))
        yield from _with_requirements(needed)


def _wheel(name: str) -> Wheel:
    """Always the same bytes."""
    installed = sorted(metadata.files(name) or ())
    about = [file for file in installed if file.parts[0].endswith(".dist-info")]
    code = [
        file
        for file in installed
        if file not in about
        and _LEFT_OUT.isdisjoint(file.parts)
        and file.suffix not in _COMPILED
        and file.name in _ONLY.get(name, [file.name])
    ]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for file in (*code, *(file for file in about if file.name == "METADATA")):
            out.writestr(zipfile.ZipInfo(file.as_posix()), file.read_binary(), zipfile.ZIP_DEFLATED)
    modules = {file.parts[0].removesuffix(".py") for file in code if file.suffix == ".py"}
    texts = (f for f in about if f.name.upper().startswith(("LICEN", "COPYING")))
    licence = "\n\n".join(file.read_text(encoding="utf-8").strip() for file in texts)
    return Wheel(name, metadata.version(name), sorted(modules), packed.getvalue(), licence)
