"""A network between a browser and a server on loopback, which can be cut."""

import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url):
        self._port = urlsplit(url).port
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}/"
        self._sockets, self._websockets, self._deaf, self._cut = [], set(), set(), None

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in (self._door, *self._sockets):
            _hang_up(each)
            each.close()

    @contextmanager
    def cut(self, silently=True):
        """What was open is lost for good. After a silent cut, a websocket still looks open."""
        self._cut = self._deaf.add if silently else _hang_up
        for each in list(self._sockets):
            self._cut(each)
        try:
            yield
        finally:
            self._cut = None
            for each in list(self._deaf):
                if each not in self._websockets:
                    _hang_up(each)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._door.accept()
                self._sockets.append(near)
                if cut := self._cut:
                    cut(near)
                    continue
                try:
                    self._sockets.append(far := socket.create_connection(("127.0.0.1", self._port)))
                except OSError:
                    _hang_up(near)
                    continue
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self._websockets |= {source, sink}
                if source not in self._deaf:
                    sink.sendall(data)
        if source not in self._deaf:
            _hang_up(sink)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
