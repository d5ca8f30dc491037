import gc
import random

import pytest

from widgets.ui import luck

pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    config.addinivalue_line("markers", "rules(*ids): the rules that this test checks")
    config.addinivalue_line("markers", "double_taps: the browser's guard against them stays on")


def pytest_collection_finish():
    """Every full collection would otherwise walk thousands of tests and their lessons."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test reads or writes the real user's notebooks or data."""
    monkeypatch.setenv("VIKINGS_NOTEBOOKS", str(tmp_path / "vikings-notebooks"))
    monkeypatch.setenv("VIKINGS_DATA", str(tmp_path / "vikings-data"))


@pytest.fixture(autouse=True)
def _repeatable_pages(monkeypatch):
    monkeypatch.setattr(luck, "source", random.Random(0))
