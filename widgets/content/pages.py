"""Which pages and lessons a game has."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from vikinglib import registry
from vikinglib.engine.text import plain
from widgets.content import ipynb
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.table.looks import looks

PAGES = ("learn", "play", "puzzles", "score", "explore", "rules")
TEACHING_PAGES: tuple[str, ...] = ("teach", "projector")
FIRST_LESSON = "basics"
LONGEST_TITLE = 80


def pages_of(game: str) -> dict[str, str]:
    """The titles of its tabs, by page."""
    what_if = {"what-if": "What if?"} if looks(game).what_if else {}
    return {page: page.capitalize() for page in PAGES} | {"setup": "Set-up"} | what_if


def notebook_name(game: str, page: str, lesson: str = FIRST_LESSON) -> str:
    suffix = "" if lesson == FIRST_LESSON else f"-{lesson}"
    file = lesson if lesson.endswith(".ipynb") else f"{page}{suffix}.ipynb"
    return f"{registry.folder(game)}/{file}"


def lesson_name(file: str) -> str:
    """NAME for learn-NAME.ipynb. Any other lesson goes by its whole file name."""
    if file == "learn.ipynb":
        return FIRST_LESSON
    named = re.fullmatch(r"learn-([^.]+)\.ipynb", file)
    return named[1] if named and named[1] != FIRST_LESSON else file


def lessons_of(game: str) -> dict[str, str]:
    """Titles by name: our lessons, then those that only the teacher's folder has."""
    lessons = {FIRST_LESSON: "The base game"}
    ours = _shipped_lessons(game)
    for name, heading in (ours | _lessons_in(own_notebooks() / registry.folder(game))).items():
        title = heading.removeprefix("Learn ") if name in ours else heading
        lessons[name] = f"{title} ({name})" if title in lessons.values() else title
    return lessons


def own_lessons(game: str) -> dict[str, str]:
    """Those of `lessons_of` that the teacher added."""
    ours = (FIRST_LESSON, *_shipped_lessons(game))
    return {name: title for name, title in lessons_of(game).items() if name not in ours}


def heading_of(game: str, lesson: str) -> str:
    """For a printed page."""
    title = registry.TITLES[game]
    return title if lesson == FIRST_LESSON else f"{title} · {lessons_of(game)[lesson]}"


@cache
def _shipped_lessons(game: str) -> dict[str, str]:
    return _lessons_in(shipped_notebooks() / registry.folder(game))


def _lessons_in(folder: Path) -> dict[str, str]:
    titles = {}
    for path in sorted(folder.glob("[!.]*.ipynb")):
        with suppress(OSError):  # deleted meanwhile
            if path.stem not in PAGES and (title := _title(path, path.stat().st_mtime_ns)):
                titles[lesson_name(path.name)] = title
    return titles


@lru_cache(maxsize=256)
def _title(path: Path, _saved: int) -> str:
    """Empty for a notebook that is no lesson."""
    code, prose = "", ""
    with suppress(*ipynb.UNREADABLE):  # its page says what is wrong
        cells = ipynb.parse(path.read_bytes())["cells"]
        code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
        prose = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    if not (path.name.startswith("learn-") or "Lesson(" in code):
        return ""
    return title_in(prose, path) or path.stem


def title_in(prose: str, path: Path) -> str:
    """A notebook's first `# ` heading, or else its name."""
    heading = re.search(r"^# +(\S.*)", prose, re.MULTILINE)
    return (heading[1].strip() if heading else path.stem.removeprefix("learn-"))[:LONGEST_TITLE]


def name_for(title: str) -> str:
    """Safe in a file's name on any system. Empty if the title has no letter or digit."""
    return "-".join(re.findall(r"[^\W_]+", plain(title[:LONGEST_TITLE])))[:40].strip("-")
