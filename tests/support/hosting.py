"""A plain web host on loopback, for the exported site."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from types import SimpleNamespace

from widgets.export import libraries, pages, snapshot

SAVED = "#offline[data-state=saved]"


def export_quickly(monkeypatch):
    """Leaves out the slow parts, which tests/browser/test_export.py runs once."""
    monkeypatch.setattr(pages, "render_all", lambda: {"index.html": pages.render("?")})
    monkeypatch.setattr(snapshot, "memory", lambda *_: None)
    monkeypatch.setattr(libraries, "ON_FIRST_IMPORT", ())


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(".bin"):
            self.server.site.let_through.wait()
        if self.server.site.is_up:  # otherwise the connection drops, as with no network
            del self.headers["If-Modified-Since"]  # its whole seconds are too coarse for a test
            super().do_GET()

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.site.sent.append((self.path, int(value)))
        super().send_header(name, value)

    def guess_type(self, path):
        """Like an old host, it knows neither .wasm nor .mjs."""
        is_new = str(path).endswith((".wasm", ".mjs"))
        return "application/octet-stream" if is_new else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # offline use must not lean on this cache
        super().end_headers()

    def log_message(self, *_):
        pass


def size_at_start(site):
    """The bytes sent before the first visitor could play, and began to save the rest."""
    early = takewhile(lambda each: not each[0].endswith("service-worker.js"), site.sent)
    return sum(size for _, size in early)


@contextmanager
def hosting(folder, path=""):
    """Serve a folder. `path` is where the site lies within it, and `is_up` can be switched off.

    Python's own files wait while `let_through` is clear.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        url = f"http://127.0.0.1:{server.server_port}/{path}"
        server.site = SimpleNamespace(url=url, is_up=True, sent=[], let_through=threading.Event())
        server.site.let_through.set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.site
        finally:
            server.site.let_through.set()
            server.shutdown()
