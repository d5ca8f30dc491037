"""`vikings score GAME FILE`: score a sheet from the terminal."""

import argparse
import json
import sys
from pathlib import Path

import vikinglib
from vikinglib.engine.tables import MAX_FILE_BYTES
from vikinglib.scoring import calculator, files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(vikinglib.GAMES))
    parser.add_argument("file", metavar="FILE", nargs="?", help="JSON, CSV or .xlsx; - for stdin")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print totals and winners as JSON")
    output.add_argument("--template", action="store_true", help="print a CSV sheet to type over")
    parser.add_argument("--save", metavar="OUT", help="write the sheet to an .xlsx or .csv file")


def run(args: argparse.Namespace) -> int:
    if args.template == bool(args.file):
        raise vikinglib.InputError("Give either a sheet's FILE or --template.")
    if args.save and Path(args.save).exists():
        raise vikinglib.InputError(f"--save: {args.save} exists already. Name a new file.")
    if args.template:
        if args.save:
            files.template(args.game).save(args.save)
        else:
            sys.stdout.buffer.write(files.template(args.game).to_csv().encode())
        return 0
    source = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if args.file == "-" else Path(args.file)
    sheet = files.read_sheet(args.game, source)
    result = calculator.score(args.game, sheet)
    if args.save:
        files.save_sheet(args.game, sheet, args.save)
    if args.json:
        for warning in result.warnings:
            print(f"Warning: {warning}", file=sys.stderr)
        print(json.dumps({"totals": result.totals, "winners": result.winners}))
    else:
        encoding = sys.stdout.encoding or "utf-8"  # a Windows pipe cannot take every name
        print(str(result).encode(encoding, "backslashreplace").decode(encoding))
    return 0
