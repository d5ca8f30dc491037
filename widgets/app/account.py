"""Who is using the app, on a school's JupyterHub."""

import os
from typing import NamedTuple

TEACHERS_GROUP = "vikings-teachers"


class Account(NamedTuple):
    name: str
    sign_out_address: str

    @property
    def is_teacher(self) -> bool:
        """Nobody is, until the school says so."""
        import grp  # Windows has none

        if self.name in os.environ.get("VIKINGS_TEACHERS", "").replace(",", " ").split():
            return True
        try:
            return self.name in grp.getgrnam(TEACHERS_GROUP).gr_mem
        except KeyError:
            return False


def hub_account() -> Account | None:
    """Binder is a hub too, but its visitors have no account."""
    name = os.environ.get("JUPYTERHUB_USER")
    if not name or "BINDER_REPO_URL" in os.environ:
        return None
    return Account(name, os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "/hub/") + "logout")
