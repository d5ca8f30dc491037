"""Which of our files the calculators need, found by following their imports."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from vikinglib import registry
from widgets.table.looks import looks

_ROOT = Path(__file__).resolve().parents[2]
_PACKAGES = ("vikinglib", "widgets")
BUNDLED = "markupsafe"


class NeedsPackage(ImportError):
    """A module imports something that is not ours, bundled or in the standard library."""


def entry_points() -> list[str]:
    """The page, and the parts of each game that it loads."""
    games = map(registry.descriptor, registry.GAMES)
    parts = [part for game in games for part in (game.calculator, looks(game.name).editor)]
    return ["widgets.export.screen", *(part.address.partition(":")[0] for part in parts)]


def sources(entries: list[str], root: Path = _ROOT) -> dict[str, str]:
    """By path, the text of every module that `entries` can import, and of their packages' data."""
    needed, deferred = _follow(entries, set(), root)
    while deferred:
        try:
            needed, more = _follow([deferred.pop()], needed, root)
        except NeedsPackage:
            continue  # put off for this very reason, as charts and Jupyter are
        deferred += more
    data = [table for path in needed for table in path.parent.glob("data/*.csv")]
    return {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted({*needed, *data})
    }


def _follow(names: list[str], known: set[Path], root: Path) -> tuple[set[Path], list[str]]:
    """`known` with all that importing `names` loads, and the imports that wait in functions."""
    found, deferred = set(known), []
    waiting = [(name, "The export") for name in names]
    while waiting:
        name, importer = waiting.pop()
        package = name.partition(".")[0]
        if package not in (*_PACKAGES, BUNDLED, *sys.stdlib_module_names):
            raise NeedsPackage(f"{importer} imports {package}, which the browser will not have.")
        for path in _files(name, root) - found:
            found.add(path)
            module = path.relative_to(root)
            for imported, is_deferred in _imports(ast.parse(path.read_bytes()), module):
                if is_deferred:
                    deferred.append(imported)
                else:
                    waiting.append((imported, module.as_posix()))
    return found, deferred


def _files(name: str, root: Path) -> set[Path]:
    """Our files along a dotted name, which may end in a class or a function."""
    found: set[Path] = set()
    folder = root
    for part in name.split(".") if name.partition(".")[0] in _PACKAGES else ():
        # Compared as text: on Windows and macOS the class `Game` would find game.py.
        names = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
        if f"{part}.py" in names:
            return found | {folder / f"{part}.py"}
        if part not in names:
            break
        folder /= part
        found |= set(folder.glob("__init__.py"))
    return found


def _imports(node: ast.AST, module: Path, deferred: bool = False) -> Iterator[tuple[str, bool]]:
    match node:
        case ast.Import(names):
            yield from ((alias.name, deferred) for alias in names)
        case ast.ImportFrom(source, names, level):
            base = [*(module.parts[:-level] if level else ()), *([source] if source else ())]
            yield from ((".".join([*base, alias.name]), deferred) for alias in names)
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            for child in otherwise:
                yield from _imports(child, module, deferred)
        case _:
            deferred |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for inner in ast.iter_child_nodes(node):
                yield from _imports(inner, module, deferred)
