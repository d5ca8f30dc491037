"""`vikings lab`: JupyterLab on the user's own copies of the notebooks, open at start.ipynb."""

import argparse
import os

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import listed
from widgets.commands.serve import add_address_arguments
from widgets.content import copies
from widgets.content.places import own_notebooks, shipped_notebooks

add_arguments = add_address_arguments


def trust_shipped_notebooks() -> None:
    """JupyterLab hides an untrusted notebook's stills. A signature covers any exact copy."""
    import nbformat
    from nbformat.sign import NotebookNotary

    notary = NotebookNotary()
    for path in shipped_notebooks().rglob("*.ipynb"):
        notary.sign(nbformat.read(path, as_version=4))


def run(args: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = own_notebooks().resolve()
    try:
        kept = copies.refresh()
    except OSError as error:
        advice = "Set VIKINGS_NOTEBOOKS to another folder."
        raise InputError(
            f"Cannot copy notebooks to {folder}: {error.strerror}. {advice}"
        ) from error
    print(f"Your notebooks are in {folder}. The app shows the edits that you save.", flush=True)
    if kept:
        print(f"Kept as you edited them: {listed(kept)}.", flush=True)
    trust_shipped_notebooks()
    flags = [
        f"--ServerApp.root_dir={folder}",
        "--ServerApp.ip=127.0.0.1",
        "--LabApp.default_url=/lab/tree/start.ipynb",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if args.port:
        flags += [f"--port={args.port}", "--ServerApp.port_retries=0"]
    if args.no_browser:
        flags.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--allow-root")  # as in a container
    LabApp.launch_instance(flags)
    return 0
