"""Change a hidden fact, and nothing that another seat gets may change."""

import pytest

import vikinglib
from tests.support.spoils import SIX_THREES, reveal
from vikinglib.spoils_of_war.game import after, position
from vikinglib.spoils_of_war.scoring import MIRROR
from vikinglib.spoils_of_war.timing import SAMPO
from widgets.spoils_of_war.lessons import card
from widgets.table.drawing import Look, draw
from widgets.ui.seats import seat_names


def seen(game, seat):
    view = game.view(seat)
    look = Look(seat_names(game.players), live=bool(view.moves))
    return view.to_dict(), draw(view, look), game.log(seat)


def assert_secret(one, other, knower):
    assert seen(one, knower) != seen(other, knower)
    for seat in (None, *range(one.players)):
        assert seat == knower or seen(one, seat) == seen(other, seat)


@pytest.mark.rules("roll", "table-talk")
def test_dice():
    assert_secret(*(position("roll", rolls=[roll * 8]) for roll in "16"), knower=0)


def test_rerolled_dice():
    stashes = {0: "+Lucky Dragon's Tooth"}
    games = (
        after(position("rolled", stashes=stashes, rolls=[new]), "use lucky-dragons-tooth", move)
        for move, new in (("reroll 1", "4"), ("reroll 2", "5"))
    )
    assert_secret(*games, knower=0)


def test_gold():
    assert_secret(*(position("bet", bid="4x3", gold={0: gold}) for gold in (2, 60)), knower=0)


def test_bets():
    game = after(position("bet", bid="4x3"), "bet challenger 5")
    assert_secret(after(game, "bet declarer 30"), after(game, "bet challenger 5"), knower=1)


def test_a_face_down_artifact_and_who_is_asked():
    games = [position("bid", stashes={1: name}) for name in ("Singing Lyre", "Huginn")]
    for game in games:
        game.play("bid 4x3")
    assert [game.to_move for game in games] == [1, 1]
    assert_secret(*games, knower=1)


@pytest.mark.parametrize("at", ["bet", "end"])
def test_the_order_of_asking_does_not_tell_who_holds_what(at):
    def asked(first, second):
        game, seats = position("bid", bid="6x3", round=9, stashes={0: first, 2: second}), []
        while not game.is_over and (at == "end" or game.state.step < 6):
            moves = game.legal_moves()
            seats.append(game.to_move)
            game.play(next((move for move in ("pass", "challenge") if move in moves), moves[0]))
            if game.state.step == 8 and not game.state.has_hidden_artifacts:
                break
        return seats

    assert asked("Norn Orb", "Huginn") == asked("Huginn", "Norn Orb") == asked(SAMPO, MIRROR)


def test_a_shared_device_goes_to_whoever_might_hold_the_orb():
    stage = card(position(stashes={0: "Norn Orb"}), "Norn Orb").face.stage
    for name in ("Norn Orb", f"Lucky Dragon's Tooth/{stage}"):
        game = position("bet", bid="6x3", stashes={0: name})
        game = game.then(*["bet declarer 5"] * 3)
        assert game.to_move == 0 and game.ruleset.passing_tells(game.view())


@pytest.mark.rules("look")
def test_a_face_down_card_is_seen_by_its_owner_alone():
    game = after(reveal("c5 c5 c5 d5", spoils="Crown, Ring, Shield, Huginn"), "take artifact")
    names = [game.view(seat).facts.stashes[3][0].face.name for seat in range(4)]
    assert names == ["Artifact", "Artifact", "Artifact", "Huginn"]


def test_waiting():
    game = position("start", stashes={1: "Loki's Gold"})
    waited, passed = game.copy(), game.copy()
    waited.play("wait")
    passed.play("pass")
    assert_secret(waited, passed, knower=1)


def test_a_peek():
    games = (
        after(position(stashes={0: "+Odin's Eye"}, spoils=name), "use odins-eye", "peek artifact")
        for name in ("Huginn", "Tarnkappe")
    )
    assert_secret(*games, knower=0)


def test_the_order_of_face_down_spoils_tells_nothing():
    game = position(spoils="Tarnkappe, Huginn")
    assert [card.face.name for card in game.state.spoils] == ["Tarnkappe", "Huginn"]
    assert seen(game, 0) == seen(position(spoils="Huginn, Tarnkappe"), 0)


def test_leftovers():
    one, other = (position(leftovers=name, spoils="Ring") for name in ("Crown", "Shield"))
    assert seen(one, 0) == seen(other, 0)


def test_onlookers_cannot_tell_how_much_the_lyre_was_paid():
    layout = {"bid": "4x3", "dice": SIX_THREES, "stashes": {0: "Singing Lyre"}}
    rich, poor = (
        after(position("after bid", gold={3: gold}, **layout), "use singing-lyre", "pay")
        for gold in (50, 2)
    )
    assert seen(rich, 1) == seen(poor, 1)


def test_a_refusal_does_not_tell_what_a_face_down_card_is():
    def message(name):
        with pytest.raises(vikinglib.IllegalMove) as caught:
            position(stashes={1: name}).play("use huginn")
        return str(caught.value)

    assert message("Huginn") == message("Tarnkappe")
