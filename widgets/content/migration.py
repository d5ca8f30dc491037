"""Points the imports of a notebook made for an earlier release at today's modules."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate

# Each module or name that a released notebook imports and that has since moved, with its place
# today. A module's line covers the names in it. No name on the left may be used again.
MOVED = {
    "vikinglib.mimirs_challenge.trials": "vikinglib.mimirs_challenge.bots.trials",
    "vikinglib.spoils_of_war.box": "vikinglib.spoils_of_war.components",
    "vikinglib.viking_raiders.trials": "vikinglib.viking_raiders.bots.trials",
    "vikinglib.viking_raiders.victory": "vikinglib.viking_raiders.ending",
    "vikinglib.vikingdoms.trials": "vikinglib.vikingdoms.bots.trials",
    "vikinglib.vikings_gone_wild.cards.PACKS": "vikinglib.vikings_gone_wild.components.PACKS",
    "vikinglib.vikings_gone_wild.cards.catalogue": (
        "vikinglib.vikings_gone_wild.components.components"
    ),
    "widgets.explore.Experiment": "widgets.Experiment",
    "widgets.mimirs_challenge.drills": "widgets.mimirs_challenge.lessons",
    "widgets.spoils_of_war.drills": "widgets.spoils_of_war.lessons",
    "widgets.spoils_of_war.teaching": "widgets.spoils_of_war.lessons",
    "widgets.spoils_of_war.teaching.BLUE": "widgets.BLUE",
    "widgets.spoils_of_war.teaching.GREEN": "widgets.GREEN",
    "widgets.spoils_of_war.teaching.RED": "widgets.RED",
    "widgets.spoils_of_war.teaching.WHITE": "widgets.WHITE",
    "widgets.viking_raiders.drills": "widgets.viking_raiders.lessons",
    "widgets.viking_raiders.drills.lets_it_happen": "widgets.idle",
    "widgets.vikingdoms.drills": "widgets.vikingdoms.lessons",
    "widgets.vikings_gone_wild.drills": "widgets.vikings_gone_wild.lessons",
    "widgets.vikings_gone_wild.drills.after": "widgets.after",
    "widgets.vikings_gone_wild.drills.idle": "widgets.idle",
    "widgets.vikings_gone_wild.helper": "widgets.vikings_gone_wild.setup_checklist",
}

_MAGIC = re.compile(rb"^([ \t]*(?:\w+ *= *)?)[%!](?!=)(.*)", re.MULTILINE)


def migrated(code: str) -> str:
    """A cell's code with moved imports rewritten. Each still binds the name that it did."""
    if not any(old.rpartition(".")[2] in code or old.rpartition(".")[0] in code for old in MOVED):
        return code
    source = code.encode(errors="surrogatepass")  # ast counts columns in bytes
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    edits = [
        (starts[at.lineno] + at.col_offset, starts[at.end_lineno] + at.end_col_offset, text)
        for at, text in _edits(_parsed(source))
        if at.end_lineno and at.end_col_offset
    ]
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text.encode() + source[end:]
    return source.decode(errors="surrogatepass")


def _parsed(source: bytes) -> ast.AST:
    """With Jupyter's magics blanked if need be. A cell with a slip waits until that is mended."""
    for attempt in (source, _MAGIC.sub(lambda m: m[1] + b"0" + b" " * len(m[2]), source)):
        try:
            return ast.parse(attempt)
        except (SyntaxError, ValueError):
            continue
    return ast.Pass()


def _today(name: str) -> str:
    olds = [old for old in MOVED if f"{name}.".startswith(f"{old}.")]
    return MOVED[old := max(olds, key=len)] + name.removeprefix(old) if olds else name


def _edits(node: ast.AST) -> Iterator[tuple[ast.stmt | ast.expr | ast.alias, str]]:
    if isinstance(node, ast.ImportFrom) and not node.level:
        yield from _from_import(node)
    elif isinstance(node, ast.alias) and node.name != _today(node.name):
        yield node, ast.unparse(ast.alias(_today(node.name), node.asname))
    elif isinstance(node, ast.Attribute) and (name := ast.unparse(node)) in MOVED:
        yield node, MOVED[name]  # `import a.b` has the whole name written at each use
    else:
        for child in ast.iter_child_nodes(node):
            yield from _edits(child)


def _from_import(node: ast.ImportFrom) -> Iterator[tuple[ast.stmt, str]]:
    olds = [f"{node.module}.{alias.name}" for alias in node.names]
    if all(old == _today(old) for old in olds):
        return
    modules: dict[str, list[str]] = {}
    for old, alias in zip(olds, node.names, strict=True):
        module, _, name = _today(old).rpartition(".")
        bound = alias.asname or alias.name
        modules.setdefault(module, []).append(name if name == bound else f"{name} as {bound}")
    lines = (f"from {module} import {', '.join(names)}" for module, names in modules.items())
    yield node, ("; " if node.col_offset else "\n").join(lines)
