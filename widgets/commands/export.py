"""`vikings export DIR`."""

import argparse
from pathlib import Path

from vikinglib import registry
from vikinglib.engine.errors import InputError
from widgets.content import pack_record
from widgets.export import folder, pyodide, site
from widgets.ui.host import Host


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="made if missing; other files in it are kept")
    parser.add_argument(
        "--pyodide",
        metavar="PATH",
        type=Path,
        help=f"the npm package {pyodide.PACKAGE}, as a .tgz or a folder; default: npm fetches it",
    )
    parser.add_argument(
        "--pack",
        nargs=2,
        metavar=("GAME", "FILE"),
        action="append",
        default=[],
        help="give every visitor the values in this component pack; may be repeated",
    )


def _pack_records(named: list[list[str]]) -> dict[str, str]:
    host = Host()
    for game, file in named:
        ruleset = registry.ruleset(registry.game_name(game))
        pack = ruleset.packs.merged(pack_record.recall(host, ruleset).pack, Path(file).expanduser())
        pack_record.remember(host, ruleset, pack_record.PackRecord(pack))
    return host.ledger.records


def run(args: argparse.Namespace) -> int:
    if not args.folder:
        raise InputError("DIR is empty. Name a folder to write the site into.")
    target = Path(args.folder).expanduser()
    packs, runtime = _pack_records(args.pack), pyodide.runtime(args.pyodide)
    print("Drawing the pages and readying Python. This can take a minute.", flush=True)
    files = site.build(runtime, packs)
    try:
        folder.update(target, files)
    except OSError as error:
        raise InputError(f"Cannot write to {target}: {error.strerror}.") from error
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {target} ({megabytes:.1f} MB).")
    print("Copy that folder to a web host. Offline use needs an https address.")
    return 0
