import random

import pytest

from widgets.ui import luck


@pytest.fixture(autouse=True)
def _repeatable_luck(monkeypatch):
    monkeypatch.setattr(luck, "source", random.Random(0))
