from itertools import count
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def _steady_clock(monkeypatch):
    """A search stops after the same few slices in both worlds, however busy the machine is."""
    clock = SimpleNamespace(perf_counter=count(step=0.125).__next__)
    monkeypatch.setattr("vikinglib.bots.budget.time", clock)
