"""Pyodide's files: from its npm package, checked against pinned hashes, and cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from vikinglib.engine.errors import InputError

# web/python.js uses Pyodide's snapshot options, which are not stable between versions.
VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_NPM_SECONDS = 600
_BY_HAND = f"run `npm pack {PACKAGE}` on another computer, and give its file to --pyodide."


def runtime(source: Path | None = None) -> dict[str, bytes]:
    """The files by name: from `source` if given, else from the cache, else through npm."""
    cache = cache_folder()
    if source is None:
        with suppress(InputError):  # missing or damaged
            return _read(cache)
    files = _fetch() if source is None else _read(source.expanduser())
    try:
        cache.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            if not (cache / name).is_file() or (cache / name).read_bytes() != data:
                (cache / name).write_bytes(data)
    except OSError as error:
        print(f"Warning: cannot cache Pyodide in {cache}: {error.strerror}.", file=sys.stderr)
    return files


def cache_folder() -> Path:
    root = os.environ.get("VIKINGS_CACHE") or user_cache_path("vikinglib", appauthor=False)
    return Path(root) / f"pyodide-{VERSION}"


def _read(source: Path) -> dict[str, bytes]:
    try:
        files = _from_folder(source) if source.is_dir() else _from_archive(source)
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise InputError(f"{source} is not a whole .tgz file from npm.") from error
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror or error}.") from error
    for name, digest in SHA256.items():
        if name not in files:
            raise InputError(f"{source} is not {PACKAGE}: it has no {name}.")
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise InputError(f"{source} is not {PACKAGE}: its {name} has another hash.")
    return files


def _from_folder(folder: Path) -> dict[str, bytes]:
    if (folder / "package").is_dir():  # as the .tgz unpacks
        folder /= "package"
    return {name: (folder / name).read_bytes() for name in SHA256 if (folder / name).is_file()}


def _from_archive(path: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in SHA256 and member.isfile() and (stream := archive.extractfile(member)):
                files[name] = stream.read()
    return files


def _fetch() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise InputError(f"Export needs npm to fetch Pyodide. Install Node.js, or {_BY_HAND}")
    print(f"Fetching {PACKAGE} with npm, once.", flush=True)
    command = [npm, "pack", PACKAGE, "--ignore-scripts", "--prefer-offline", "--loglevel=error"]
    advice = f"Check the connection, or {_BY_HAND}"
    with tempfile.TemporaryDirectory() as folder:
        try:
            status = subprocess.call(
                command, cwd=folder, stdout=subprocess.DEVNULL, timeout=_NPM_SECONDS
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise InputError(f"npm did not finish: {error}. {advice}") from error
        if status:
            raise InputError(f"npm could not fetch {PACKAGE}; see above. {advice}")
        return _read(Path(folder) / f"pyodide-{VERSION}.tgz")
