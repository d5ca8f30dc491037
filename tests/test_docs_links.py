"""Every link in the manual resolves, and every file or module that it names exists."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.servers import ROOT
from vikinglib import GAMES, registry

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = ("vikinglib", "vikinglib_openspiel", "widgets", "notebooks", "tests", "tools", "hub")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text("utf-8"))


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@cache
def files():
    inner = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    return [path.relative_to(ROOT) for path in (*ROOT.iterdir(), *inner)]


def exists(name):
    """A path from the root, or the end of one. Every game must have a file with GAME in it."""
    if "GAME" in name:
        spellings = ((game, registry.folder(game)) for game in GAMES)
        return all(any(exists(name.replace("GAME", one)) for one in both) for both in spellings)
    if Path(name).parts[0] in FOLDERS:
        return any(ROOT.glob(name))
    return any(path.match(name) for path in files())


@every_page
def test_every_link_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


@every_page
def test_every_named_file_exists(page):
    quoted = re.findall(r"`([\w./*-]+)`", prose(page))
    ours = tuple(f"{folder}/" for folder in FOLDERS)
    named = [name for name in quoted if name.startswith(ours) or re.search(r"\w\.py$", name)]
    assert [name for name in named if not exists(name)] == []


@every_page
def test_every_named_script_exists(page):
    scripts = re.findall(r"\b(?:tools|tests)(?:\.[a-z_]+)+", page.read_text("utf-8"))
    assert [script for script in scripts if not find_spec(script)] == []


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in links(PAGES[0])} >= set(PAGES[1:])
