"""What the home page and the rules page say about a game: `ABOUT` in its about.py."""

from collections.abc import Callable
from dataclasses import dataclass

from vikinglib.engine.rules import Rule
from widgets.table.looks import looks
from widgets.ui.html import Markup, bullets, tag


@dataclass(frozen=True)
class About:
    line: str
    players: str
    makers: str
    picture: Callable[[], Markup]
    aid: Callable[[], Markup]
    """A player aid that fits one printed page."""
    stand_ins: str
    """Which kinds of value are ours, in a sentence or two."""
    content_note: str = ""
    """What a teacher should know before choosing this game."""


def banner(description: str, *shapes: Markup) -> Markup:
    """A game's `picture`, from shapes on a 320 by 180 grid."""
    return tag("svg", *shapes, viewBox="0 0 320 180", role="img", aria_label=description)


def aid_section(title: str, *listed: Rule) -> Markup:
    return tag("h2", title) + bullets(listed)


def about(game: str) -> About:
    return looks(game).about.load()
