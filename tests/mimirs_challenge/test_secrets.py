"""Changing a hidden fact changes nothing that another seat is shown."""

import random

import pytest

import vikinglib
from tests.support.games import play
from vikinglib.mimirs_challenge.game import position
from widgets.table.drawing import Look, draw
from widgets.ui.seats import seat_names

RED, WHITE = 0, 1


def shown(game, seat):
    view = game.view(seat)
    look = Look(seat_names(game.players), live=bool(view.moves))
    return view, view.to_dict(), draw(view, look), game.log(seat)


def assert_only_red_can_tell(one, other):
    assert shown(one, RED) != shown(other, RED)
    for seat in (WHITE, None):
        assert shown(one, seat) == shown(other, seat)


@pytest.mark.parametrize("kind", ["double", "raven", "valkyrie", "wyrm"])
@pytest.mark.rules("peek")
def test_a_face_down_piece_shows_only_its_owner(kind):
    start = position(midgard="gem-4 red:1 white:1")
    one = play(start.copy(), "place single midgard", "place single helheim")
    other = play(start.copy(), f"place {kind} midgard", "place single helheim")
    assert_only_red_can_tell(one, other)
    choices = [vikinglib.bot("normal", 1).choose(game.view(WHITE)) for game in (one, other)]
    assert choices[0] == choices[1]


def test_a_dealt_artifact_is_hidden_until_the_end():
    row = "gram hrotti"
    assert_only_red_can_tell(*(position(hands=[card], row=row) for card in ("mjolnir", "dromi")))
    assert "Dromi" in draw(position("over", hands=["dromi"]).view(WHITE))


def test_an_artifact_drawn_in_the_easier_game_is_hidden():
    games = [position("sharing", difficulty="easier", midgard="gem-1 red:1") for _ in range(2)]
    first, *rest = games[1].state.deck
    games[1].state.deck = (rest[-1], *rest[:-1], first)
    assert_only_red_can_tell(*(play(game, "decline") for game in games))


def test_being_asked_for_an_essence_does_not_tell_whether_a_card_matches():
    one, other = (
        play(position(essences=True, hands=[card], row="gram hrotti"), "place single midgard")
        for card in ("mjolnir", "hringhorni")
    )
    assert (one.legal_moves(), other.legal_moves()) == (["show mjolnir", "pass"], ["pass"])
    assert_only_red_can_tell(one, other)
    assert_only_red_can_tell(play(one, "pass"), play(other, "pass"))


@pytest.mark.rules("memory")
def test_sampling_honours_what_everyone_saw_and_varies_the_rest():
    game = position(
        "draft", hands=["gram", "hrotti"], row="dromi mjolnir", loot=["gem-4"], midgard="red:2,2,2"
    )
    play(game, "draft dromi", "place wyrm midgard", "place single helheim")
    faces, secrets = set(), set()
    for seed in range(40):
        world = game.view(WHITE).sample(random.Random(seed))
        hand = [card.id for card in world.hands[RED]]
        assert hand[0] == "dromi" and world.loot[RED] == game.state.loot[RED]
        assert [p.kind for p in world.armies["midgard"] if not p.face_down] == ["double"] * 3
        faces |= {piece.kind for piece in world.armies["midgard"] if piece.face_down}
        secrets.add(hand[1])
    assert faces == {"single", "raven", "valkyrie", "wyrm"}
    assert len(secrets) > 5 and not secrets & {"dromi", "mjolnir", "hrotti"}
