"""`vikings export DIR`."""

import argparse
from pathlib import Path

from vikinglib.engine.errors import InputError
from widgets.export import folder, pyodide, site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="made if missing; other files in it are kept")
    parser.add_argument(
        "--pyodide",
        metavar="PATH",
        type=Path,
        help=f"the npm package {pyodide.PACKAGE}, as a .tgz or a folder; default: npm fetches it",
    )


def run(args: argparse.Namespace) -> int:
    if not args.folder:
        raise InputError("DIR is empty. Name a folder to write the site into.")
    target = Path(args.folder).expanduser()
    files = site.build(pyodide.runtime(args.pyodide))
    try:
        folder.update(target, files)
    except OSError as error:
        raise InputError(f"Cannot write to {target}: {error.strerror}.") from error
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The calculators are in {target} ({megabytes:.1f} MB).")
    print("Copy that folder to a web host. Offline use needs an https address.")
    return 0
