"""Games saved by the release open as they were played, and go on. `-k` takes a sample's name."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

import vikinglib
from tests.released.facts import RENAMED, released_facts, shaped_like
from tests.support.games import played

SAVES = Path(__file__).parent / "v1" / "saves"
RELEASED_GAMES = sorted(path.name.removesuffix(".json.xz") for path in SAVES.iterdir())


@cache
def samples(game):
    return json.loads(lzma.decompress((SAVES / f"{game}.json.xz").read_bytes()))


def each_sample(wanted=lambda name: True):
    found = [(game, name) for game in RELEASED_GAMES for name in samples(game) if wanted(name)]
    return pytest.mark.parametrize(("game", "name"), found)


def views(game):
    return [game.view(seat).to_dict() for seat in [None, *range(game.players)]]


@each_sample()
def test_a_save_opens_where_it_stopped(game, name):
    sample = samples(game)[name]
    opened = vikinglib.load(sample["save"])
    assert (opened.to_move, opened.winners) == (sample["to_move"], sample["winners"])
    for then in sample["views"]:
        now = opened.view(then["seat"]).to_dict()
        facts = released_facts(game, then["facts"])
        assert shaped_like(facts, now["facts"], RENAMED[game]) == facts, f"seat {then['seat']}"
        assert shaped_like(then["options"], now["options"], {}) == then["options"]
    if opened.is_over:
        sheet = json.loads(json.dumps(opened.sheet()))
        assert shaped_like(sample["sheet"], sheet, {}) == sample["sheet"]
        result = vikinglib.score(game, sheet)
        assert {"totals": result.totals, "winners": result.winners} == sample["score"]


@pytest.mark.parametrize("game", RELEASED_GAMES)
def test_an_unfinished_game_is_played_to_its_end_and_saved_again(game):
    halves = [name for name in samples(game) if name.endswith("half")]
    for name in halves[1::12]:
        opened = played(vikinglib.load(samples(game)[name]["save"]))
        assert opened.is_over, name
        assert views(vikinglib.load(opened.save())) == views(opened), name


@each_sample(lambda name: "-at-" in name and "own-pack" not in name)
def test_a_game_goes_on_from_each_kind_of_decision(game, name):
    opened = played(vikinglib.load(samples(game)[name]["save"]), moves=12)
    again = vikinglib.load(opened.save())
    assert again.view(again.to_move).to_dict() == opened.view(opened.to_move).to_dict()
