"""Python's memory with the app imported and its lessons built, which spares every visitor that."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from widgets.export import pyodide

_WEB = Path(__file__).parent / "web"
_SECONDS = 900


class Memory(NamedTuple):
    gzipped: bytes
    imported: list[str]
    """The files that it has no more need of."""


def memory(
    runtime: Mapping[str, bytes], sources: Mapping[str, str], wheels: Mapping[str, bytes]
) -> Memory | None:
    """No two runs give the same bytes, so the latest is cached. None without Node.js."""
    script = b"\n".join((_WEB / name).read_bytes() for name in ("python.js", "snapshot.js"))
    program = json.dumps({"sources": sources, "wheels": list(wheels)}).encode()
    cached = pyodide.cache_folder() / f"{hashlib.sha256(script + program).hexdigest()}.snapshot"
    with suppress(OSError, EOFError, ValueError, zlib.error):
        imported, packed = cached.read_bytes().split(b"\n", 1)
        if gzip.decompress(packed):  # it is whole
            return Memory(packed, json.loads(imported))
    made = _run_node({**runtime, **wheels, "program.json": program, "main.mjs": script})
    if made is None:
        return None
    imported, whole = made.split(b"\n", 1)
    packed = gzip.compress(whole, 6, mtime=0)
    with suppress(OSError):
        for old in cached.parent.glob("*.snapshot"):
            old.unlink()
        cached.write_bytes(imported + b"\n" + packed)
    return Memory(packed, json.loads(imported))


def _run_node(files: Mapping[str, bytes]) -> bytes | None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in files.items():
            (folder / file).write_bytes(data)
        try:
            command = [shutil.which("node") or "", "main.mjs"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_SECONDS)
            return (folder / "snapshot").read_bytes()
        except (OSError, subprocess.SubprocessError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace")[-800:]
            warning = "Warning: the site will be slow to start, since Node.js is missing or failed."
            print(f"{warning}\n{said}".strip(), file=sys.stderr)
            return None
