"""A real JupyterHub on loopback, with the shipped configuration."""

import os
import secrets
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from tests.support.servers import ROOT, Server, wait_until

CONFIG = ROOT / "hub" / "jupyterhub_config.py"
PROXY = "configurable-http-proxy@5.3.0"
PASSWORD = secrets.token_hex(8)
USERS = ("astrid", "bjorn")
MOST_KERNELS = 4
WITH_FEW_KERNELS = f"""import runpy, sys
from widgets.server import guard
guard.MOST_KERNELS = {MOST_KERNELS}
runpy.run_path(sys.argv.pop(1), run_name="__main__")"""
# A test may not add accounts to the machine, so it replaces signing in and changing user.
OVERRIDES = """
load_subconfig({config!r})
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.Authenticator.allowed_users = {users!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.cmd[-1:-1] = ["-c", {with_few_kernels!r}]
c.Spawner.args = ["--allow-root"]  # as in a container
c.Spawner.environment = {{"PYTHONPATH": {root!r}, "VIKINGS_TEACHERS": "bjorn"}}
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
"""


def _free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in held]


def _install_proxy(folder):
    flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(["npm", "install", "--prefix", folder, *flags, PROXY], check=True)
    return folder / "node_modules" / ".bin" / "configurable-http-proxy"


@contextmanager
def running_hub(folder):
    proxy, ports = _install_proxy(folder), _free_ports(3)
    overrides = OVERRIDES.format(
        config=str(CONFIG),
        password=PASSWORD,
        users=set(USERS),
        homes=str(folder / "{username}"),
        root=str(ROOT),
        ports=ports,
        with_few_kernels=WITH_FEW_KERNELS,
        proxy=str(proxy),
    )
    (folder / "test_config.py").write_text(overrides)
    command = [sys.executable, "-m", "jupyterhub", "-f", "test_config.py"]
    settings = {**os.environ, "PYTHONPATH": str(ROOT)}
    with (folder / "output.txt").open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=settings, stdout=output, stderr=output)
    hub = Server(f"http://127.0.0.1:{ports[0]}/", process, folder)
    try:
        wait_until(lambda: process.poll() is not None or "is now running" in hub.output, 120)
        assert process.poll() is None, hub.output
        yield hub
    finally:
        process.terminate()
        process.wait(60)
