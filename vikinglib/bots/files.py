"""A bot in a Python file, which defines `choose(view)`."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from vikinglib.bots.players import described
from vikinglib.engine.errors import InputError
from vikinglib.engine.view import View


class BotFile:
    """Holds only the path, so that it can be sent to another process."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(f'There is no file "{path}". A bot is a level or a Python file.')
        self.__name__ = path.name
        self._path = path.resolve()
        _load(self._path)

    def __call__(self, view: View[Any]) -> object:
        return _load(self._path)(view)


@cache
def _load(path: Path) -> Callable[[View[Any]], object]:
    # Under a name of its own, since a file called random.py must not become that module.
    module = ModuleType(f"vikings_bot_{_load.cache_info().currsize}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    sys.path.append(str(path.parent))  # so that it can import its neighbours
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except SyntaxError as error:
        place = Path(error.filename or path).name + f", line {error.lineno}" * bool(error.lineno)
        raise InputError(f"{place} has a syntax error: {error.msg}.") from error
    except (Exception, SystemExit) as error:
        raise InputError(f"{path.name} cannot be loaded. It raised {described(error)}") from error
    choose: Callable[[View[Any]], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise InputError(f"{path.name} has no function `choose`. Add `def choose(view):` to it.")
    return choose
