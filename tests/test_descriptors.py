"""Each game declares parts that exist, and that load apart."""

import subprocess
import sys

import pytest

from tests.support.servers import ROOT
from vikinglib import GAMES, registry
from vikinglib.engine.lazy import Lazy
from widgets.table.looks import looks

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_every_declared_part_is_the_games_own(game):
    declared = [*vars(registry.descriptor(game)).values(), *vars(looks(game)).values()]
    for part in (part for part in declared if isinstance(part, Lazy)):
        assert part.load() and f".{registry.folder(game)}" in part.address
    assert registry.ruleset(game).name == game


@every_game
def test_the_rules_load_none_of_the_bots_coach_or_calculator(game):
    program = f"import sys, vikinglib; vikinglib.new_game({game!r}).view(0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    own = f"vikinglib.{registry.folder(game)}"
    assert f"{own}.game" in loaded
    others = ("bots", "coach", "calculator", "glossary", "migration")
    assert {f"{own}.{part}" for part in others}.isdisjoint(loaded)
