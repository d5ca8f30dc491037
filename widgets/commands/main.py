"""The `vikings` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from vikinglib.engine.errors import InputError

# Each module has `add_arguments(parser)` and `run(args)`. Only the one asked for is imported.
COMMANDS = {
    "serve": ("widgets.commands.serve", "open the app in a browser"),
    "lab": ("widgets.commands.lab", "open editable copies of the notebooks in JupyterLab"),
    "new": ("widgets.commands.new", "start a lesson of your own, as a small working notebook"),
    "check": ("widgets.commands.check", "run your lessons, and try every way through each task"),
    "share": ("widgets.commands.share", "write a lesson and its pictures as one file"),
    "add": ("widgets.commands.add", "add a colleague's lesson to your own"),
    "restore": ("widgets.commands.restore", "get one of our notebooks back, and keep your edits"),
    "score": ("widgets.commands.score", "score a sheet from a JSON, CSV or .xlsx file"),
    "rules": ("widgets.commands.rules", "find the rules and cards that answer a question"),
    "export": (
        "widgets.commands.export",
        "write the whole app as a static site that works offline",
    ),
    "arena": ("widgets.commands.arena", "play bots, ours or your own, against each other"),
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="vikings", description="Learn, play and score Viking board games."
    )
    version = f"vikings {metadata.version('vikinglib')}"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in argv[:1]:
            module = import_module(module_name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv or ["--help"])
    try:
        status: int = args.run(args)
    except InputError as error:
        print(f"vikings: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
