"""Which pages a game has."""

from functools import cache

from vikinglib import registry
from widgets.content import ipynb
from widgets.content.places import shipped_notebooks
from widgets.table.looks import looks

PAGES = ("learn", "play", "puzzles", "score", "explore", "rules")
TEACHING_PAGES: tuple[str, ...] = ("teach", "projector")
FIRST_LESSON = "basics"


def pages_of(game: str) -> dict[str, str]:
    """The titles of its tabs, by page."""
    what_if = {"what-if": "What if?"} if looks(game).what_if else {}
    return {page: page.capitalize() for page in PAGES} | what_if


def notebook_name(game: str, page: str, lesson: str = FIRST_LESSON) -> str:
    suffix = "" if lesson == FIRST_LESSON else f"-{lesson}"
    return f"{registry.folder(game)}/{page}{suffix}.ipynb"


@cache
def lessons_of(game: str) -> dict[str, str]:
    """Titles by name: learn.ipynb, then each learn-NAME.ipynb under its first heading."""
    lessons = {FIRST_LESSON: "The base game"}
    for path in sorted((shipped_notebooks() / registry.folder(game)).glob("learn-*.ipynb")):
        heading = ipynb.parse(path.read_bytes())["cells"][0]["source"].splitlines()[0]
        lessons[path.stem.removeprefix("learn-")] = heading.lstrip("# ").removeprefix("Learn ")
    return lessons
