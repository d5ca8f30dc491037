"""Turns a browser's messages into a screen's actions, and the screen into frames to paint."""

import inspect
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl
from weakref import WeakKeyDictionary

from markupsafe import escape

from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.tables import Table
from widgets.ui.faults import cause_of
from widgets.ui.host import Host
from widgets.ui.html import LARGEST_UPLOAD
from widgets.ui.stores import MemoryStore, Store

if TYPE_CHECKING:
    from widgets.ui.screen import Screen

_LONGEST_ARGUMENT = LARGEST_UPLOAD * 4 // 3 + 4  # an upload, in base64
_SLICE_SECONDS = 0.01
_EDITIONS_KEPT = 100
_BEHIND = "This page was behind another tab, and has caught up. That tap changed nothing."
_log = logging.getLogger(__name__)


class Session:
    """One visitor and one screen, whatever carries the messages between them."""

    def __init__(
        self, screen: "Screen", store_for: Callable[[str], Store] = lambda profile: MemoryStore()
    ) -> None:
        self.screen, self._store_for = screen, store_for
        self.host = Host()  # until the first message says whose page this is
        self.is_open = self._knows_visitor = False
        self._view: str | None = None
        """A widget may be shown many times. This view spoke last, so frames answer it."""
        self._answered = 0
        self._edition = 0
        """Counts the frames. A tap names the one that it was made on."""
        self._overtaken = -1
        """The last edition before another tab changed what this page shows."""
        self._catch_ups = 0
        self._painted: object = None
        self._stamps: dict[int, WeakKeyDictionary[Screen, object]] = {}

    def receive(self, message: object) -> None:
        """Act on a message, which may be anything at all."""
        self.host.message = ""
        with self._reporting():
            if not isinstance(message, dict):
                raise InputError("That message was not understood.")
            if type(message.get("number")) is int:
                self._answered = message["number"]
            view = message.get("view")
            self._view = view[:40] if isinstance(view, str) else None
            if message.get("kind") == "open" and not self._knows_visitor:
                self.host = self.screen.new_host(self._store_for(str(message.get("profile"))))
                self._knows_visitor = True
            self._read_clock(message.get("clock"))
            self._answer(message)
        self.commit_action()

    def commit_action(self) -> None:
        if self._commit():
            self.host.alert(_BEHIND)

    def _read_clock(self, text: Any) -> None:
        with suppress(TypeError, ValueError):
            if (now := datetime.fromisoformat(text)).tzinfo and 1970 < now.year < 9000:
                self.host.set_clock(now)

    def _answer(self, message: dict[str, Any]) -> None:
        match message:
            case {"kind": "open", "view": str(), "number": 1} if self.is_open:
                pass  # another view joins, and leaves the screen as it is
            case {"kind": "open", "query": str(query), "stored": dict(stored)}:
                in_browser = {k: v for k, v in stored.items() if isinstance(v, str)}
                query, _, self.host.fragment = query.partition("#")
                self.host.site = str(message.get("site", ""))[:2000]
                self.host.open(dict(parse_qsl(query[:2000].lstrip("?"))), in_browser)
                self.screen.open(self.host)
                self.is_open = True
            case {"kind": "act", "path": list(path), "action": str(action), "args": list(args)}:
                if "edition" not in message:  # from a program, which sees the page as it is
                    self._stamp()
                edition = message.get("edition", self._edition)
                self._catch_up()
                if type(edition) is not int or edition <= self._overtaken:
                    raise InputError(_BEHIND)
                self._act(path, action, args, edition)
            case {"kind": "look"}:
                self._catch_up()
            case {"kind": "file"} if file := self._file():
                self.host.download(*file)
            case _:
                raise InputError("That message was not understood.")

    def _catch_up(self) -> bool:
        """Whether another tab has written anything."""
        changed = self.host.ledger.refresh()
        if (
            changed
            and self.is_open
            and sum(each.catch_up(changed) for each in self.screen.family())
        ):
            self._overtaken = self._edition
            self._catch_ups += 1
        return bool(changed)

    def _commit(self) -> bool:
        """Write what has changed. True if another tab's write has undone it instead."""
        catch_ups, confirmation = self._catch_ups, self.host.confirmation
        self.host.confirmation = ""
        with self._reporting():
            while not self.host.ledger.commit():
                if not self._catch_up():
                    return False
            if confirmation and not self.host.problem:
                self.host.alert(f"{confirmation} {self.host.message}".strip())
        return catch_ups != self._catch_ups

    def _file(self) -> tuple[str, str | Table] | None:
        files = (screen.file() for screen in self.screen.family()) if self.is_open else ()
        return next(filter(None, files), None)

    def _act(self, path: list[Any], action: str, args: list[Any], edition: int) -> None:
        if not self.is_open or not all(isinstance(part, str) for part in (*path, *args)):
            raise InputError("That message was not understood.")
        if sum(map(len, args)) > _LONGEST_ARGUMENT:
            raise InputError("That message was too large.")
        screen = self.screen
        for name in path:
            if name not in screen.children():
                return  # a late click on something that is no longer shown
            screen = screen.children()[name]
        try:
            handler = getattr(screen, f"on_{action}")
            inspect.signature(handler).bind(*args)
        except (AttributeError, TypeError) as error:
            raise InputError("That action is not available here.") from error
        screen.seen = self._stamps[edition].get(screen) if edition in self._stamps else None
        handler(*args)

    def poll(self) -> bool:
        """Whether something outside has changed the page."""
        if not self.is_open:
            return False
        problem, has_changed = self.host.problem, True
        with self._reporting():
            has_changed = self._catch_up() | self.screen.poll()
        self._commit()
        return has_changed or problem != self.host.problem

    @property
    def is_busy(self) -> bool:
        return self.is_open and any(screen.job for screen in self.screen.family())

    def work(self) -> float | None:
        """Run background jobs for one slice. Returns a pause if it is time to repaint."""
        pause = self._run_slice()
        if self.host.problem:
            return pause  # the heartbeat tries again, and not a hundred times a second
        return 0.0 if self._commit() else pause

    def _run_slice(self) -> float | None:
        deadline = time.perf_counter() + _SLICE_SECONDS
        screen = next((screen for screen in self.screen.family() if screen.job), None)
        if screen is None or (job := screen.job) is None:
            return 0.0
        with self._reporting():
            for pause in job:
                if pause is not None or time.perf_counter() > deadline:
                    return pause
        if screen.job is job:
            screen.job = None
        return 0.0

    def frame(self) -> dict[str, Any]:
        return self._frame(*self._draw())

    def news(self) -> dict[str, Any] | None:
        """A frame only if the page would change. Even an idle one would tell of a secret move."""
        html, has_file = self._draw()
        is_same = self._painted == (html, self.host.message, self._answered, self.is_busy)
        return None if is_same and not self.host.effects else self._frame(html, has_file)

    def _draw(self) -> tuple[str | None, bool]:
        html, has_file = None, False
        if self.is_open:
            with self._reporting():
                html = str(escape(self.screen.html()))
                has_file = bool(self.host.problem and self._file())
        return html, has_file

    def _frame(self, html: str | None, has_file: bool) -> dict[str, Any]:
        self._painted = html, self.host.message, self._answered, self.is_busy
        self._stamp()
        effects, self.host.effects = self.host.effects, []
        return {
            "html": html,
            "alert": self.host.message,
            "problem": self.host.problem,
            "hasFile": has_file,
            "edition": self._edition,
            "effects": effects,
            "view": self._view,
            "answered": self._answered,
            "busy": self.is_busy,
        }

    def _stamp(self) -> None:
        self._edition += 1
        screens = self.screen.family() if self.is_open else ()
        self._stamps[self._edition] = WeakKeyDictionary({each: each.stamp() for each in screens})
        self._stamps.pop(self._edition - _EDITIONS_KEPT, None)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (InputError, IllegalMove) as error:
            self.host.alert(str(error))
        except ModuleNotFoundError as error:
            self.host.alert(cause_of(error))
        except Exception as error:
            self.fault(error)

    def fault(self, error: Exception) -> None:
        """A bug must not take the page down with it."""
        _log.error("A page failed", exc_info=error)
        self.host.alert(f"That did not work ({type(error).__name__}). Reload to carry on.")
