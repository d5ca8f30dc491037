"""Servers on loopback for browser tests and benchmarks, and the browser that visits them."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium finds this name at 127.0.0.1, but treats it as it does a laptop on a school's network.
NETWORK_NAME = f"{socket.gethostname().lower().split('.')[0]}.local"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # Stock Voilà asks for a CDN.
    f"--host-resolver-rules=MAP {NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    home: Path

    def kernels(self):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
        return found

    @property
    def output(self):
        return (self.home / "output.txt").read_text()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(*command, path="/", env=None, port=0):
    """Run a command with `--port` and `--no-browser`, in a folder and with user data of its own."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = port or probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        settings = {
            **os.environ,
            "PYTHONPATH": str(ROOT),
            "VIKINGS_DATA": str(home / "data"),
            "VIKINGS_NOTEBOOKS": str(home / "notebooks"),
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            **(env or {}),
        }
        with (home / "output.txt").open("w") as output:
            arguments = [*map(str, command), f"--port={port}", "--no-browser"]
            process = subprocess.Popen(
                arguments, cwd=home, env=settings, stdout=output, stderr=output
            )
        server = Server(f"http://127.0.0.1:{port}{path}", process, home)
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, server.output
            yield server
        finally:
            process.terminate()
            process.wait(60)


def vikings(*arguments, **options):
    return running(sys.executable, "-m", "widgets", *arguments, **options)


@contextmanager
def another_site(html):
    """Serves one page on another port of 127.0.0.1, and gives that port."""

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(html.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site.server_port
        finally:
            site.shutdown()


def browser_path():
    """The Chromium on PATH, or None for the one that `run.py test` had Playwright install."""
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=browser_path(), args=QUIET)
