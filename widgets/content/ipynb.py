"""Reads and writes notebook files."""

import json
from typing import Any

Notebook = dict[str, Any]
UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)
"""What reading a missing or misshapen notebook may raise."""


def parse(data: bytes) -> Notebook:
    """With each cell's source as one text."""
    notebook: Notebook = json.loads(data)
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def dump(notebook: Notebook) -> bytes:
    """As Jupyter writes it."""
    cells = [{**cell, "source": cell["source"].splitlines(True)} for cell in notebook["cells"]]
    text = json.dumps({**notebook, "cells": cells}, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")
