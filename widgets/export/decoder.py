"""chardet, which turns an uploaded file into text, as an archive that Pyodide can import."""

import io
import zipfile
from importlib import metadata

_INSTALLED = metadata.distribution("chardet")
ARCHIVE = f"chardet-{_INSTALLED.version}.zip"


def archive() -> bytes:
    """Its source and models, without this computer's compiled modules. Always the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for file in sorted(_INSTALLED.files or ()):
            if file.parts[0] == "chardet" and file.suffix in (".py", ".bin"):
                undated = zipfile.ZipInfo(file.as_posix())
                out.writestr(undated, file.read_binary(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def licence() -> str:
    (file,) = (file for file in _INSTALLED.files or () if file.name == "LICENSE")
    return file.read_text(encoding="utf-8").strip()
