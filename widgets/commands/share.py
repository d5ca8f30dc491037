"""`vikings share FILE`: a lesson and its pictures as one file."""

import argparse
from pathlib import Path

from vikinglib.engine.errors import InputError
from widgets.content import copies, parcel


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="such as vikingdoms/learn-mine.ipynb")
    parser.add_argument("--to", type=Path, help="the file to write (default: TITLE.ipynb, here)")


def run(args: argparse.Namespace) -> int:
    packed = parcel.pack(copies.find(args.file))
    path = args.to or Path(packed.file_name)
    if not copies.write_new(path, packed.data):
        raise InputError(f"{path} is there already, and is unchanged. Name another with --to.")
    print(f"Send {path}. Your colleague adds it with `vikings add {path.name}`.")
    return 0
