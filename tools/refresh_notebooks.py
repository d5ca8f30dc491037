"""Rewrites the lessons' saved outputs: python -m tools.refresh_notebooks [NOTEBOOK ...]

A board is saved as its still alone. A widget means nothing without the kernel that made it.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent
LESSONS = sorted(ROOT.glob("notebooks/*/learn*.ipynb"))
BOT_LESSON = ROOT / "notebooks" / "write-a-bot.ipynb"
WIDGET = "application/vnd.jupyter.widget-view+json"
STILL = "image/svg+xml"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    ran = NotebookClient(
        nbformat.read(path, as_version=4), kernel_name="python3", coalesce_streams=True
    ).execute(cwd=str(path.parent))
    for cell, run in zip(notebook.cells, ran.cells, strict=True):
        if cell.cell_type == "code":
            cell.execution_count, cell.outputs = run.execution_count, run.outputs
            for output in list(cell.outputs):
                if output.get("data", {}).pop(WIDGET, None) and STILL not in output.data:
                    cell.outputs.remove(output)
    nbformat.write(notebook, path)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PYTHONPATH=str(ROOT.resolve()), VIKINGS_SEED="0", VIKINGS_DATA=home)
        for path in [Path(name) for name in sys.argv[1:]] or [*LESSONS, BOT_LESSON]:
            refresh(path)
            print(f"{path.parent.name}/{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
