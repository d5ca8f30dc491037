"""Standalone Voilà on loopback, serving app.ipynb and nothing else."""

import logging
import os
import signal
import threading
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, authenticated
from traitlets.config import Config
from voila.app import Voila

from vikinglib.engine.errors import InputError
from widgets.content.places import shipped_notebooks
from widgets.server.guard import refusing_strangers, require_a_person, require_room
from widgets.server.limits import make_room
from widgets.server.network import is_free, is_loopback

DEFAULT_PORT = 8866
_SPARE_PORTS = 20
# A closed tab ends its kernel at once. This catches those that cannot say goodbye.
ABANDONED_SECONDS = 60


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Nagle's algorithm would hold each repaint back for about 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class LivingKernel(KernelHandler):
    """Jupyter lists a dead kernel as idle, and its page would wait for it."""

    @authenticated
    async def get(self, kernel_id: str) -> None:
        if not await ensure_async(self.kernel_manager.get_kernel(kernel_id).is_alive()):
            raise HTTPError(404)
        await ensure_async(super().get(kernel_id))


class Server(Voila):  # type: ignore[misc]
    def notebook(self) -> Path:
        return shipped_notebooks() / "app.ipynb"

    def is_own_name(self, host: str) -> bool:
        return is_loopback(host)

    def routes(self) -> list[Any]:
        return [
            (path, LivingKernel if handler is KernelHandler else handler, *rest)
            for path, handler, *rest in super().init_handlers()
        ]

    def init_handlers(self) -> list[Any]:
        return [refusing_strangers(self.is_own_name), *self.routes()]

    def serve(self, open_browser: bool) -> None:
        """Run until interrupted."""
        self.wants_browser = open_browser
        make_room()
        prefer_our_template()
        # Tornado would warn of Jupyter's ping timeout, which it misreads as seconds.
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        self.initialize([str(self.notebook())])
        if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._handle_signal_stop)  # its window was closed
        self.start()

    def announce(self) -> str:
        """Say where to go, and return the address to open."""
        print(f"The games are at {self.connection_url} (Ctrl+C stops the server).", flush=True)
        if self.port_retries and self.port != DEFAULT_PORT:
            print(
                f"Port {DEFAULT_PORT} was busy. Your work is here too, except what vikinglib 0.1 "
                f"left in the browser: that moves over on your next visit at port {DEFAULT_PORT}.",
                flush=True,
            )
        return str(self.connection_url)

    def random_ports(self, port: int, n: int) -> Iterator[int]:
        return filter(is_free, range(port, port + n))

    def launch_browser(self) -> None:
        """Voilà calls this once it is listening."""
        address = self.announce()
        if self.wants_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def exit(self, exit_status: int = 0) -> None:
        """Voilà calls this when it finds no port."""
        self.stop()
        raise InputError(f"Port {self.port} is in use or not allowed. Choose another with --port.")


def prefer_our_template() -> None:
    """The one beside this code, which an installed copy may lag behind."""
    templates = str(Path(__file__).parent / "jupyter")
    others = os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = f"{templates}{os.pathsep}{others}" if others else templates


def _admit(handler: Any, **_: object) -> None:
    require_a_person(handler)
    require_room(handler)


def settings(port: int | None) -> Config:
    config = Config()
    config.Voila.update(
        ip="127.0.0.1",
        port=port or DEFAULT_PORT,
        port_retries=0 if port else _SPARE_PORTS,
        log_level=logging.ERROR,
        config_file_paths=[],
        kernel_websocket_connection_class=PromptConnection,
    )
    config.VoilaConfiguration.update(
        template="vikings", allow_template_override="NO", file_allowlist=[], prelaunch_hook=_admit
    )
    config.VoilaExecutor.iopub_timeout = 60  # or output is lost under load
    config.MappingKernelManager.update(cull_idle_timeout=ABANDONED_SECONDS, cull_interval=10)
    config.KernelManager.autorestart = False  # a restarted kernel would have no page
    if os.name == "posix":
        # TCP ports clash when kernels start together. A socket's path must be short.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = "/tmp"
    return config
