"""Readies the browser's Python. `warm_up` runs at export, and `connect` at each visit."""

import gc
import importlib
import json
import random
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from vikinglib import registry
from widgets.content.pages import lessons_of
from widgets.export.bridge import Bridge, SiteApp

_ROOT = Path(__file__).resolve().parents[2]
_READ_THEIR_OWN_FILES = {"latex2mathml"}  # with `open`, which cannot see into a wheel


@cache
def _app() -> SiteApp:
    return SiteApp({})


def warm_up() -> str:
    """Import and build all that needs only the first libraries. Lists the files, as JSON."""
    imported = []
    for path in sorted(_ROOT.glob("*/**/*.py")):
        name = ".".join(path.relative_to(_ROOT).with_suffix("").parts).removesuffix(".__init__")
        if not name.startswith("widgets.export"):
            with suppress(ImportError):
                importlib.import_module(name)
                imported.append(path.relative_to(_ROOT).as_posix())
    for game in registry.GAMES:
        for lesson in lessons_of(game):
            with suppress(ImportError):  # its prose may need a library too
                _app().build_ahead(game, lesson)
    gc.collect()
    gc.freeze()
    return json.dumps(imported)


class WheelFinder:
    """Puts a library's wheel on the path when it is first imported."""

    def __init__(self, wheels: dict[str, str], fetch: Callable[[str], str | None]) -> None:
        self._wheels, self._fetch = wheels, fetch

    def find_spec(self, name: str, *_where: Any) -> None:
        if name in self._wheels and (path := self._fetch(self._wheels[name])):
            del self._wheels[name]
            if name in _READ_THEIR_OWN_FILES:
                shutil.unpack_archive(path, path := path.removesuffix(".zip"))
            sys.path.append(path)


def connect(settings_text: str, fetch: Callable[[str], str | None]) -> Bridge:
    """`fetch` gives a wheel's path once it has arrived."""
    settings = json.loads(settings_text)
    random.seed()  # every visit starts from the same memory
    sys.meta_path.insert(0, WheelFinder(settings["wheels"], fetch))
    _app().results = settings["results"]
    return Bridge(_app(), settings["packs"])
