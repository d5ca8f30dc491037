"""One user's server behind JupyterHub: Voilà, and nothing that runs code or writes files.

A stock Jupyter server gives its user a terminal and their kernels. The limits are set here, not in
a configuration file, because Jupyter would start without them if it could not read that file.
"""

import os
import sys
import tempfile
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyterhub.singleuser.extension import JupyterHubSingleUser
from traitlets.config import Config

from widgets.server.guard import require_room
from widgets.server.voila_app import prefer_our_template

# What widgets send. Without `execute_request`, a kernel runs only the notebook.
WIDGET_MESSAGES = (
    "comm_open",
    "comm_close",
    "comm_msg",
    "comm_info_request",
    "kernel_info_request",
)
FLAGS = [
    "--ServerApp.authorizer_class=__main__.PagesOnly",
    *(f"--MappingKernelManager.allowed_message_types={kind}" for kind in WIDGET_MESSAGES),
    "--VoilaConfiguration.template=vikings",
    "--VoilaConfiguration.allow_template_override=NO",
    "--VoilaConfiguration.file_denylist=.*",
    "--VoilaExecutor.iopub_timeout=60",  # or output is lost under load
    "--KernelManager.transport=ipc",  # TCP ports clash, and other users could connect to them
    "--KernelManager.autorestart=False",  # a restarted kernel would have no page
    # A closed tab ends its kernel at once. These catch the rest, and then the idle server.
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
    "--ServerApp.shutdown_no_activity_timeout=1800",
]


class PagesOnly(Authorizer):
    """Of Jupyter's API, a page needs only to find its kernel and talk to it."""

    def is_authorized(self, handler: Any, user: Any, action: str, resource: str) -> bool:
        return (action, resource) in {
            ("read", "kernels"),
            ("execute", "kernels"),  # opens the websocket, which carries only WIDGET_MESSAGES
            ("read", "kernelspecs"),
        }


def mark_as_signed_in(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """The template then closes the page when its user signs out."""
    return {**page_config, "vikingsAccount": True}


if __name__ == "__main__":
    # Naming the extensions stops the search for others, such as JupyterLab and its terminals.
    JupyterHubSingleUser.serverapp_config = {
        "jpserver_extensions": {"voila.server_extension": True}
    }
    os.environ["VIKINGS_PROFILE"] = "account"  # a user's work follows them, not the browser
    prefer_our_template()
    hooks = Config(prelaunch_hook=require_room, page_config_hook=mark_as_signed_in)
    # Kernels' sockets go here. Their paths must be short, which a home folder's may not be.
    with tempfile.TemporaryDirectory(dir="/tmp") as runtime:
        os.environ["JUPYTER_RUNTIME_DIR"] = runtime
        config = Config(VoilaConfiguration=hooks)
        JupyterHubSingleUser.initialize_server([*FLAGS, *sys.argv[1:]], config=config).start()
