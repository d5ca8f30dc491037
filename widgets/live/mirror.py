"""Traits that mirror a screen's properties. The screen checks each value, and holds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

from traitlets import TraitType

from widgets.ui.screen import Screen
from widgets.ui.surface import Surface

T = TypeVar("T")


class Mirror(TraitType[T, Any]):
    """Never synced, since a browser must not be sent a game's secrets."""

    def __init__(self, source: str, read_only: bool = False) -> None:
        super().__init__(read_only=read_only)
        self.source = source

    def get(self, obj: Any, cls: Any = None) -> T:
        obj.catch_up()
        value: T = getattr(obj.screen, self.source)
        return value

    def set(self, obj: Any, value: Any) -> None:
        obj.catch_up()
        with obj.driving():
            setattr(obj.screen, self.source, value)

    def publish(self, obj: Any) -> None:
        super().set(obj, getattr(obj.screen, self.source))


class Mirrored(Surface):
    mirrors: ClassVar[tuple[str, ...]]
    """In the order that observers hear of them."""

    def __init__(self, screen: Screen, **widget_traits: Any) -> None:
        self._is_driven = False
        super().__init__(screen, **widget_traits)
        self._publish()

    def catch_up(self) -> None:
        """Take in changes that were made behind the widget's back."""

    @contextmanager
    def driving(self) -> Iterator[None]:
        """Python changes the screen in this block. Then it repaints, and observers hear."""
        with self.lock:
            self._is_driven = True
            try:
                yield
            finally:
                self._is_driven = False
                self.repaint()
                self._publish()

    def _changed(self) -> None:
        """After a tap or a bot's move there is no cell to show an observer's error in."""
        if self._is_driven:
            return
        try:
            self._publish()
        except Exception as error:
            self.session.host.alert(f"An observer raised {type(error).__name__}: {error}")

    def _publish(self) -> None:
        errors = []
        for name in self.mirrors:
            try:
                getattr(type(self), name).publish(self)
            except Exception as error:  # the other traits' observers must still hear
                errors.append(error)
        if errors:
            raise errors[0]
