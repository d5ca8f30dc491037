"""A warning from our own code fails a test, in a notebook too."""

import warnings

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError


def test_a_warning_from_the_library_is_an_error():
    with pytest.raises(FutureWarning):
        warnings.warn_explicit("old", FutureWarning, "game.py", 1, "vikinglib.engine.game")


def test_a_warning_from_a_cell_is_an_error():
    cell = nbformat.v4.new_code_cell("import warnings; warnings.warn('old', DeprecationWarning)")
    with pytest.raises(CellExecutionError, match="DeprecationWarning"):
        NotebookClient(nbformat.v4.new_notebook(cells=[cell])).execute()
