"""A piece of interface in plain Python: it draws itself as HTML and answers named actions."""

import sys
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any, TypeVar

from vikinglib.engine.tables import Table
from widgets.ui.host import Host
from widgets.ui.html import Markup, tag
from widgets.ui.still import Still
from widgets.ui.stores import Store

Job = Iterator[float | None]
"""Background work. Yield None to let clicks through, or seconds to repaint and wait."""
T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> Generator[None, None, T]:
    """For a job's slow call that cannot yield, such as importing pandas."""
    if sys.platform == "emscripten":  # it has no threads, and is already off the page's own
        yield
        return work()
    from concurrent.futures import ThreadPoolExecutor, wait

    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    while wait([future], timeout=0.01).not_done:
        yield
    return future.result()


class Screen:
    """`button("Undo", "undo", 3)` in `html()` calls `on_undo("3")`, and the page repaints.

    Arguments are a visitor's text: check them, and raise InputError to show a message.
    """

    host: Host
    job: Job | None = None
    seen: object = None
    """During an action: the `stamp` of the drawing that was tapped."""

    def new_host(self, store: Store) -> Host:
        """Asked of the outermost screen, once. `store` is the visitor's own."""
        return Host(store)

    def poll(self) -> bool:
        """Asked of the outermost screen about once a second. True repaints it."""
        return False

    def open(self, host: Host) -> None:
        """Called before the screen is shown, each time that it comes into view."""
        self.host = host
        self.restore()

    def restore(self) -> None:
        """Read back whatever this screen remembers, and open its children."""

    def catch_up(self, changed: set[str]) -> bool:
        """Another tab wrote these records. Reload any that is held here, and then return True."""
        return False

    def stamp(self) -> object:
        """What a tap on the present drawing would answer. It stays out of the browser."""
        return None

    def file(self) -> tuple[str, str | Table] | None:
        """This screen's work as a file's name and contents, to offer when it cannot be saved."""
        return None

    def html(self) -> Markup:
        raise NotImplementedError

    def still(self) -> Still | None:
        """What a reader with no kernel sees in its place."""
        return None

    def children(self) -> Mapping[str, "Screen"]:
        """The screens now shown inside this one, by the names given to `embed`."""
        return {}

    def embed(self, name: str) -> Markup:
        """A child's HTML, wrapped so that its actions find their way back to it."""
        return tag("div", self.children()[name].html(), data_scope=name)

    def family(self) -> Iterator["Screen"]:
        yield self
        for child in self.children().values():
            yield from child.family()

    def _repr_mimebundle_(self, **arguments: Any) -> Any:
        from widgets.ui.surface import Surface  # the only part that needs Jupyter

        if "_surface" not in vars(self):  # one session, however often the screen is shown
            self._surface = Surface(self)
        return self._surface._repr_mimebundle_(**arguments)
