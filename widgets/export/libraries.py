"""The installed libraries that the site carries, without this computer's compiled modules."""

import io
import zipfile
from importlib import metadata

DECODER = f"chardet-{metadata.version('chardet')}.zip"


def _files(library: str) -> list[metadata.PackagePath]:
    return sorted(metadata.files(library) or ())


def sources(library: str) -> dict[str, str]:
    """By path, the text of its modules."""
    modules = (file for file in _files(library) if file.suffix == ".py")
    return {file.as_posix(): file.read_text(encoding="utf-8") for file in modules}


def decoder() -> bytes:
    """chardet's source and models, as an archive that Pyodide can import. Always the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for file in _files("chardet"):
            if file.parts[0] == "chardet" and file.suffix in (".py", ".bin"):
                undated = zipfile.ZipInfo(file.as_posix())
                out.writestr(undated, file.read_binary(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def licence(library: str) -> str:
    (file,) = (file for file in _files(library) if file.stem == "LICENSE")
    return file.read_text(encoding="utf-8").strip()
