"""The user's editable copies of the notebooks: made once, and never replaced once edited."""

import hashlib
import json
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from uuid import uuid4

from vikinglib.engine.errors import InputError
from widgets.content import ipynb
from widgets.content.migration import migrated
from widgets.content.places import own_notebooks, shipped_notebooks

_MANIFEST = ".shipped.json"
# The first release's fingerprints covered only text and tags. This file has each of its notebooks'
# whole fingerprint by that partial one, so a copy is still compared with what it was made from.
_FIRST_RELEASE = Path(__file__).with_name("first_release_fingerprints.json")

_WRITTEN_BY_JUPYTER = {"ExecuteTime", "execution", "language_info", "trusted", "vscode", "widgets"}
_DEFAULTS = {"deletable": True, "editable": True, "kernelspec": "python3"}


def _fingerprint(path: Path) -> str:
    """Of all that a person can set: running a notebook and saving it is not an edit."""
    data = path.read_bytes()
    with suppress(*ipynb.UNREADABLE):
        notebook = ipynb.parse(data)
        cells = [
            [c["cell_type"], c["source"], c.get("attachments") or {}, _chosen(c["metadata"])]
            for c in notebook["cells"]
        ]
        data = json.dumps([cells, _chosen(notebook["metadata"])], sort_keys=True).encode()
    return hashlib.sha256(data).hexdigest()


def _chosen(metadata: dict[str, Any]) -> dict[str, Any]:
    """What a person chose, without Jupyter's own notes and the defaults that it spells out."""
    chosen = {}
    for name, value in metadata.items():
        if name == "kernelspec":
            value = value["name"]  # its label differs from one computer to the next
        elif isinstance(value, dict):
            value = _chosen(value)
        is_default = value == _DEFAULTS[name] if name in _DEFAULTS else not value
        if not (is_default or name in _WRITTEN_BY_JUPYTER):
            chosen[name] = value
    return chosen


def _manifest() -> dict[str, str]:
    """Each copy's fingerprint on the day that it was made."""
    whole = json.loads(_FIRST_RELEASE.read_bytes())
    try:
        made = dict(json.loads((own_notebooks() / _MANIFEST).read_bytes()))
        return {name: whole.get(fingerprint, fingerprint) for name, fingerprint in made.items()}
    except (OSError, ValueError, TypeError):
        return {}


def is_edited(name: str) -> bool:
    copy = own_notebooks() / name
    return copy.is_file() and _fingerprint(copy) != _manifest().get(name)


def notebook_path(name: str, fallback: Path | None = None) -> Path:
    """The file that the app shows for a name like "vikingdoms/learn.ipynb"."""
    if is_edited(name) or not (shipped_notebooks() / name).exists():
        _migrate(own_notebooks() / name)
        return own_notebooks() / name
    if fallback and fallback != own_notebooks().resolve() and (fallback / name).is_file():
        return fallback / name
    return shipped_notebooks() / name


def find(file: str) -> Path:
    """The notebook that a command was given: by its path, or by its name in the user's folder."""
    for path in (Path(file), own_notebooks() / file):
        with suppress(OSError):
            if path.is_file():
                return path
    raise InputError(f"There is no file {file}, here or in {own_notebooks()}.")


def _originals() -> dict[str, Path]:
    folder = shipped_notebooks()
    paths = (path for path in folder.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    return {path.relative_to(folder).as_posix(): path for path in sorted(paths)}


def restore(copy: Path) -> Path:
    """Put our notebook in an edited copy's place. Gives the file beside it that keeps the edits."""
    originals = _originals()
    names = (name for name in originals if (own_notebooks() / name).resolve() == copy.resolve())
    if (name := next(names, None)) is None:
        raise InputError(f"{copy.name} is not your copy of one of ours, so it has no original.")
    if not is_edited(name):
        raise InputError(f"{name} is the original already.")
    try:
        kept = _keep_beside(copy, copy.read_bytes(), "edited")
        manifest = _manifest() | {name: _fingerprint(originals[name])}
        _write(own_notebooks() / _MANIFEST, json.dumps(manifest, indent=1).encode(), like=copy)
        _write(copy.resolve(), originals[name].read_bytes(), like=copy)
    except OSError as error:
        raise InputError(f"Cannot restore {name}: {error.strerror}. It is unchanged.") from error
    return kept


def refresh() -> list[str]:
    """Copy what is missing, update what is unedited, and return the names of edited copies."""
    manifest, kept = _manifest(), []
    for name, source in _originals().items():
        copy, shipped = own_notebooks() / name, _fingerprint(source)
        if is_edited(name):
            kept.append(name)
        elif not copy.exists() or manifest[name] != shipped:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes())
            manifest[name] = shipped
    (own_notebooks() / _MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    for copy in own_notebooks().rglob("*.ipynb"):  # the user's own notebooks too
        name = copy.relative_to(own_notebooks()).as_posix()
        with suppress(OSError):
            if ".ipynb_checkpoints" not in name and is_edited(name):
                _migrate(copy)
    return kept


def _migrate(copy: Path) -> None:
    """Rewrite moved imports, once the original is safe beside the copy.

    Kernels that do this together write the same bytes. If the copy cannot be written, the app
    still shows it, because `read_cells` rewrites what it reads.
    """
    with suppress(*ipynb.UNREADABLE):
        original = copy.read_bytes()
        notebook = ipynb.parse(original)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell["source"] = migrated(cell["source"])
        if notebook == ipynb.parse(original):
            return
        _keep_beside(copy, original, "original")
        if copy.read_bytes() == original:  # not saved meanwhile
            _write(copy.resolve(), ipynb.dump(notebook), like=copy)


def write_new(path: Path, data: bytes) -> bool:
    """False if the name is taken. A write that fails leaves no file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = path.open("xb")
        except FileExistsError:
            return False
        try:
            with file:
                file.write(data)
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    return True


def _keep_beside(copy: Path, data: bytes, ending: str) -> Path:
    names = (copy.with_name(f"{copy.name}.{ending}{n if n > 1 else ''}") for n in count(1))
    kept = next(name for name in names if not name.exists() or name.read_bytes() == data)
    _write(kept, data, like=copy)
    return kept


def _write(path: Path, data: bytes, like: Path) -> None:
    """All or nothing."""
    draft = path.with_name(f".{uuid4().hex}")
    try:
        draft.write_bytes(data)
        shutil.copymode(like, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
