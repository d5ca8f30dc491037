"""Plain data packed into the end of an address, after the "#", which reaches no web host."""

import base64
import json
import re
import zlib
from typing import Any

from vikinglib.engine.errors import InputError

LONGEST_LINK = 30_000
_MOST_BYTES = 300_000
_VERSION = 1
DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it."


def deflated(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def inflated(text: str, most_bytes: int) -> Any:
    """Raises OverflowError as soon as it passes `most_bytes`, and ValueError if it is damaged."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(text + "=="), most_bytes + 1)
        if len(data) > most_bytes:
            raise OverflowError
        if not stream.eof:
            raise ValueError("cut short")
        return json.loads(data)
    except (zlib.error, RecursionError) as error:
        raise ValueError("damaged") from error


def to_fragment(data: dict[str, Any]) -> str:
    # The closing letter keeps a chat app from taking a last "-" or "_" for punctuation.
    fragment = f"{_VERSION}.{deflated(data)}z"
    if len(fragment) > LONGEST_LINK or len(json.dumps(data)) > _MOST_BYTES:
        raise InputError("This is too long for a link. Send it as a file instead.")
    return fragment


def from_fragment(fragment: str) -> dict[str, Any]:
    too_long = InputError(
        "This link holds more than any that vikinglib makes, so it is not opened."
    )
    if len(fragment) > LONGEST_LINK:
        raise too_long
    if not (parts := re.match(r"([0-9]{1,4})\.(?:([\w-]+)z)?", fragment, re.ASCII)):
        raise InputError(DAMAGED)
    if int(parts[1]) > _VERSION:
        raise InputError("This link is from a newer vikinglib. Upgrade to open it.")
    try:
        data = inflated(parts[2] or "", _MOST_BYTES)
    except OverflowError:
        raise too_long from None
    except ValueError as error:
        raise InputError(DAMAGED) from error
    if not isinstance(data, dict):
        raise InputError(DAMAGED)
    return data
