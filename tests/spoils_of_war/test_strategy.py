import random

import pytest

import vikinglib
from tests.support.spoils import LOOT, reveal
from vikinglib.bots.arena import Series, play_out
from vikinglib.spoils_of_war.bots.valuation import STYLES, Valuation
from vikinglib.spoils_of_war.dice import Bid
from vikinglib.spoils_of_war.game import after, position
from vikinglib.spoils_of_war.scoring import ARTIFACTS


def choice(game, level="hard", seed=0):
    return vikinglib.bot(level, seed).choose(game.view(game.to_move))


@pytest.mark.parametrize("level", STYLES)
def test_a_wild_bid_is_challenged_and_a_sure_one_is_not(level):
    assert choice(position(bid="16x2"), level) == "challenge"
    assert choice(position(bid="2x1"), level).startswith("bid")


def test_a_rivals_bid_makes_its_face_seem_commoner():
    valuation = Valuation(STYLES["hard"], position(bid="4x3").view(0), random.Random(0))
    assert valuation.chance(Bid(6, 3)) > valuation.chance(Bid(6, 4)) + 0.1


def test_bots_mostly_bid_what_they_hold_and_sometimes_bluff():
    game = position(dice=["12224445"])
    faces = [int(choice(game, seed=seed)[-1]) for seed in range(100)]
    assert 0 < sum(face not in (2, 4) for face in faces) < 25


def test_a_surer_bot_bets_more():
    sure, unsure = (
        int(choice(position("bet", bid=bid, spoils=LOOT)).split()[-1]) for bid in ("11x3", "5x3")
    )
    assert sure > 10 and unsure == 5


def test_a_bot_completes_a_set_rather_than_take_a_dearer_card():
    game = reveal("c5 c5 c5 d5", stashes={3: "Crown, Ring, Armband"})
    assert choice(game) == "take pendant"


def test_a_bot_aims_its_artifacts_well():
    game = position("end", stashes={0: "Loki's Gold, Helmet, Shield, Bracers"})
    assert choice(after(game, choice(game))) == "declare chain-mail"
    game = after(reveal("c5 c5 c5 d5", stashes={0: "Loki's Die"}), "use lokis-die")
    assert choice(game).startswith("turn 3")


@pytest.mark.parametrize("name", ARTIFACTS)
def test_a_bot_finds_a_use_for_each_artifact_and_wastes_none(name):
    raven = "+Muninn" if name == "Huginn" else "+Huginn"
    stashes = {0: name, 1: f"Crown, {raven}", 2: "Ring, Jarnglofar/3", 3: "Shield"}

    def last_round(seed):
        layout = {
            "spoils": f"{LOOT}, Lucky Dragon's Tooth",
            "leftovers": "Crown, Ring",
            "chief": seed % 4,
        }
        game = position("start", seed=seed, round=9, stashes=stashes, **layout)
        list(play_out(game, [vikinglib.bot("hard", seed + seat) for seat in range(4)]))
        log = "".join(game.log())
        assert "ability was lost" not in log and "could not work" not in log
        return log

    assert any(f"Player 1 used {name}" in last_round(seed) for seed in range(60))


def test_hard_beats_random():
    match = Series("spoils-of-war", ["hard", "random", "random", "random"])
    assert sum(0 in match.play(number).winners for number in range(4)) >= 3
