"""Numbers as pupils type them: 12, 0.58, 0,58, 7/12, 1 1/2, ½ or 58%."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import plain, shown

Number = str | float | Fraction | Decimal

_LONGEST = 40
_DECIMAL = r"\d+(?:[.,]\d*)?|[.,]\d+"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?:(?P<whole>\d+) (?=\d+ ?/))?(?P<top>{_DECIMAL})"
    rf"(?: ?/ ?(?P<bottom>{_DECIMAL}))? ?(?P<percent>%?)"
)
_IN_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*")


def readings(text: str) -> list[Fraction]:
    """What it may mean: "1,296" is a thousand and more in some countries, and not in others."""
    if len(text) > _LONGEST:
        return []
    # Normalising alone would make 11/2 of 1½, and 62 of 6².
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", text)
    if any(unicodedata.decomposition(c).startswith(("<super>", "<sub>")) for c in text):
        return []
    text, found = plain(text).replace("\N{FRACTION SLASH}", "/"), []
    if parts := _NUMBER.fullmatch(text):
        top, bottom = (Fraction((parts[n] or "1").replace(",", ".")) for n in ("top", "bottom"))
        if bottom:
            size = (int(parts["whole"] or 0) + top / bottom) / (100 if parts["percent"] else 1)
            found.append(-size if parts["sign"] == "-" else size)
    if grouped := _IN_THOUSANDS.fullmatch(text):
        found.append(Fraction(text.replace(grouped[1], "")))
    return found


def _exactly(value: object) -> Fraction | None:
    if isinstance(value, str):
        return next(iter(readings(value)), None)
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        return None
    try:
        # Twelve figures drop a float's noise, as in 0.1 + 0.2.
        number = Fraction(str(value) if isinstance(value, Rational) else f"{float(value):.12g}")
    except ValueError:  # infinite, or not a number
        return None
    return number if abs(number) < 10**30 else None


class TypedAnswer:
    """By default a whole number must be exact, and any other right to two decimal places, or to
    two significant figures if that is finer."""

    def __init__(self, answer: Number, tolerance: Number | None) -> None:
        if (value := _exactly(answer)) is None:
            raise InputError(
                f"The answer {shown(answer)} cannot be typed. Give choices=, or a number of up to "
                '30 digits, such as 12, 0.58, "7/12" or "58%".'
            )
        self.is_percentage = isinstance(answer, str) and "%" in answer
        is_whole = value.denominator == 1 and not self.is_percentage
        magnitude = math.floor(math.log10(abs(value))) if value else 0
        usual = Fraction(0) if is_whole else Fraction(10) ** min(magnitude - 1, -2) / 2
        allowed = usual if tolerance is None else _exactly(tolerance)
        if allowed is None or allowed < 0:
            raise InputError(f"tolerance= must be a number, 0 or more, not {shown(tolerance)}.")
        self.value, self.tolerance = value, allowed
        self.needs_only_digits = is_whole and value >= 0 and not allowed
        self.text = str(answer)
        if not isinstance(answer, str | Rational):
            places = max(4, 3 - magnitude)
            self.text = f"{float(value):.{places}f}".rstrip("0").rstrip(".")

    def accepts(self, text: str) -> bool:
        """Raises InputError for what is no number, which is not a wrong answer."""
        if not (meant := readings(text)):
            kinds = "12" if self.needs_only_digits else "12, 0.25, 1/4 or 25%"
            found = shown(text) if text.strip() else "a blank"
            raise InputError(f"Expected a number such as {kinds}, not {found}.")
        if self.is_percentage and "%" not in text:
            meant.append(meant[0] / 100)
        return any(abs(number - self.value) <= self.tolerance for number in meant)
