"""`vikings serve`."""

import argparse
from functools import partial

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number

LARGEST_CLASS = 60


def add_address_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=partial(_number, 65535), help="default: the first free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_address_arguments(parser)
    room = parser.add_mutually_exclusive_group()
    room.add_argument(
        "--class",
        dest="pupils",
        type=partial(_number, LARGEST_CLASS),
        metavar="PUPILS",
        help="serve a class of this size on the local network, with a teacher's page",
    )
    room.add_argument(
        "--friends",
        action="store_true",
        help="serve a game night on the local network: everyone plays from their own device",
    )
    parser.add_argument("--ip", help="with either, listen on this one of the computer's addresses")


def run(args: argparse.Namespace) -> int:
    # These imports take a second, which --help should not.
    if args.pupils:
        from widgets.server.class_app import ClassServer

        ClassServer.for_class(args.pupils, args.ip, args.port).serve(not args.no_browser)
    elif args.friends:
        from widgets.server.friends_app import FriendsServer

        FriendsServer.for_friends(args.ip, args.port).serve(not args.no_browser)
    elif args.ip:
        raise InputError(
            "--ip needs --class or --friends. Without a join code, the app stays on this computer."
        )
    else:
        from widgets.server.voila_app import Server, settings

        Server(config=settings(args.port)).serve(not args.no_browser)
    return 0


def _number(most: int, text: str) -> int:
    try:
        return whole_number(text, 1, most)
    except InputError as error:
        raise argparse.ArgumentTypeError(error) from error
