"""JupyterHub for a school: each user signs in and lands in the app. See docs/jupyterhub.md."""

import sys
from pathlib import Path

from widgets.content.places import shipped_notebooks

c = get_config()  # type: ignore[name-defined]  # noqa: F821

# This computer only, so that no password crosses the network unencrypted. To let a class in, put
# an https proxy in front, or give the hub a certificate:
#   c.JupyterHub.bind_url = "https://:443"
#   c.JupyterHub.ssl_cert = "/etc/vikings/fullchain.pem"
#   c.JupyterHub.ssl_key = "/etc/vikings/privkey.pem"
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# The computer's own accounts and passwords, for members of this Unix group only.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"vikings"}
c.Authenticator.allow_all = False
c.Authenticator.allow_existing_users = False  # leaving the group ends the right to sign in
c.JupyterHub.cookie_max_age_days = 0.5  # a school's computers are shared

# Each user gets a server under their own account, which shows the app and runs no code of theirs.
c.Spawner.cmd = [sys.executable, "-P", str(Path(__file__).resolve().with_name("user_server.py"))]
c.Spawner.notebook_dir = str(shipped_notebooks())
c.Spawner.default_url = "/voila/render/app.ipynb"
c.Spawner.disable_user_config = True
c.Spawner.http_timeout = 120  # a whole class starts at once
