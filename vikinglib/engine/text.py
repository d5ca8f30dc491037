"""Reading words and numbers as people type them, and small pieces of English."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, SupportsFloat

from vikinglib.engine.errors import InputError

_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "ð": "d", "þ": "th", "−": "-", "–": "-", "×": "x"})
_NUMBER = re.compile(r"[+-]?\d{1,30}([.,]\d{1,30})?(e[+-]?\d{1,2})?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_SHOWN_LENGTH = 40


def plain(text: str) -> str:
    """Lower case, without accents or extra spaces: ' Völund ' becomes 'volund'."""
    if text.isascii():  # as nearly all of a pack is, and it is read again at every change
        return " ".join(text.lower().split())
    # Letter by letter: normalising a whole run of combining marks takes quadratic time.
    letters = "".join(unicodedata.normalize("NFKD", c) for c in text.casefold()).translate(_LETTERS)
    kept = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(kept.split())


def key(text: str) -> str:
    """Only the letters and digits of `plain(text)`, for comparing names."""
    return "".join(c for c in plain(text) if c.isalnum())


def shown(value: object) -> str:
    """A user's value, quoted and cut short enough for a message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    try:
        text = str(value)
    except (ValueError, RecursionError):  # a list that holds a huge number, or is very deep
        return "a huge value"
    text = "".join(c if c.isprintable() else "�" for c in text[: _SHOWN_LENGTH + 1])
    return f'"{text[:_SHOWN_LENGTH]}…"' if len(text) > _SHOWN_LENGTH else f'"{text}"'


def lookup(text: object, names: Iterable[str], what: str) -> str:
    """The name that `text` means, whatever its case, accents and punctuation."""
    names = list(names)
    if type(text) is str and text in names:
        return text
    by_key = {key(name): name for name in names}
    wanted = key(text[:200]) if isinstance(text, str) else ""
    if wanted in by_key:
        return by_key[wanted]
    raise unknown(text, by_key.values(), what)


def unknown(text: object, names: Iterable[str], what: str) -> InputError:
    """The error for a name that is not one of `names`. It suggests the nearest."""
    by_key = {key(name): name for name in names}
    wanted = key(text[:200]) if isinstance(text, str) else ""
    if near := difflib.get_close_matches(wanted, by_key, n=1):
        advice = f" Did you mean {by_key[near[0]]}?"
    else:
        advice = f" Choose {listed(by_key.values(), 'or')}." if len(by_key) <= 12 else ""
    return InputError(f"Unknown {what} {shown(text)}.{advice}")


def whole_number(value: object, low: int, high: int) -> int:
    """`value` as a whole number in range. A spreadsheet's "3.0", "3,00" or "3E+0" is 3."""
    number = None
    if isinstance(value, str):
        if _NUMBER.fullmatch(text := plain(value[:200])) and not _MAYBE_THOUSANDS.fullmatch(text):
            exact = Decimal(text.replace(",", "."))
            number = int(exact) if exact == int(exact) else None
    elif type(value) is int or (isinstance(value, float) and value.is_integer()):
        number = int(value)
    if number is None or not low <= number <= high:
        blank = value is None or (isinstance(value, str) and not value.strip())
        found = "a blank" if blank else shown(value)
        raise InputError(f"Expected a whole number from {low} to {high}, not {found}.")
    return number


def parse_json(text: str, what: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("{"):
            raise InputError(f"This {what} is cut short or damaged.") from error
        raise InputError(f"This is not a vikinglib {what}.") from error


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    items = [str(word) for word in words]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def percent(chance: SupportsFloat) -> str:
    """'71%'. Only the impossible and the certain read as 0% and 100%."""
    share = float(chance)
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}"


def counted(number: float, noun: str, plural: str = "") -> str:
    """'1 coin', '2 coins'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
