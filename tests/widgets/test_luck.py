import os
import random
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

import vikinglib
from vikinglib.bots import budget
from widgets.ui import luck

DEAL = """
from widgets.teach.watch import Watch
print(Watch("spoils-of-war").game.save())
"""


def first_deal(seed):
    env = {**os.environ, "VIKINGS_SEED": seed}
    return subprocess.check_output([sys.executable, "-c", DEAL], env=env)


def test_pages_repeat_only_when_the_environment_has_a_seed():
    assert first_deal("7") == first_deal("7") != first_deal("8")
    assert first_deal("") != first_deal("")


def thinking():
    game = vikinglib.new_game("mimirs-challenge", seed=1)
    return vikinglib.bot("hard", seed=0).think(game.view(game.to_move))


def slices(work):
    return sum(1 for _ in work)


@pytest.fixture
def whole_search(monkeypatch):
    """Its slices by the real clock. After that, every look at the clock takes a minute."""
    whole = slices(thinking())
    monkeypatch.setattr(budget, "time", SimpleNamespace(perf_counter=count(step=60).__next__))
    assert whole > 1
    return whole


def test_a_slow_machine_changes_neither_a_bot_nor_a_seeded_page(whole_search):
    assert slices(thinking()) == slices(luck.promptly(thinking())) == whole_search


def test_a_live_page_hurries_its_own_search_alone(whole_search, monkeypatch):
    monkeypatch.setattr(luck, "source", random.SystemRandom())
    hurried = luck.promptly(thinking())
    next(hurried)
    assert slices(thinking()) == whole_search
    assert slices(hurried) == 0
