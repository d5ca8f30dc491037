import random

import pytest

from tests.support.halls import HallRoom, play_bots
from vikinglib import InputError
from vikinglib.engine.steps import PASS, Window
from widgets.hall.hall import Hall


def at_a_table(game, *nicknames, players=None):
    room = HallRoom(*nicknames)
    room.choose(game, players, scenario=False)
    room.desk.press("round", "hand")
    room.desk.press("start")
    table = room.hall.tables()[0]
    return room, table, room.seats(table)


def move(room, device, text):
    device.enter("move", value=text)
    room.a_second_passes()


def restarted(room):
    return Hall(room.records).tables()[0].match.sitting


def test_it_is_plain_whose_turn_it_is_and_only_they_can_move():
    room, table, seats = at_a_table("vikingdoms", "Åse", "Bo")
    mine, theirs = seats[table.game.to_move], seats[1 - table.game.to_move]
    assert 'data-title="▶ Your turn · Vikingdoms"' in mine.html
    assert 'data-title="Waiting for ' in theirs.html
    move(room, theirs, "start upper")
    assert "not your turn" in theirs.alert and not table.game.history
    move(room, mine, "start upper")
    assert restarted(room).game.history == ("start upper",)


def test_a_tap_on_an_old_decision_is_refused():
    _, table, seats = at_a_table("vikingdoms", "Åse", "Bo")
    seat = table.game.to_move
    asleep = seats[seat]
    while not table.game.history or table.game.to_move != seat:
        table.match.play(table.game.legal_moves()[0])
    made = table.game.history
    asleep.enter("move", value=table.game.legal_moves()[0])
    assert "had moved on" in asleep.alert and table.game.history == made


def test_undo_needs_everyone_and_outlasts_a_restart():
    room, table, seats = at_a_table("viking-raiders", "Åse", "Bo", "Cy", players=3)
    asker = seats.pop(table.game.to_move)
    first, second = seats.values()
    first.press("undo")
    assert "no move to take back" in first.alert
    move(room, asker, table.game.legal_moves()[0])
    made = table.game.history
    for last_word, left in (("no", made), ("yes", ())):
        asker.press("undo")
        room.a_second_passes()
        assert "▶ Allow an undo?" in first.html
        first.press("consent", "yes")
        assert table.game.history == made and len(restarted(room).undo_for) == 2
        second.press("consent", last_word)
        room.a_second_passes()
        assert restarted(room).game.history == left and not asker.controls("consent")
        assert ("Not everyone agreed" in asker.text) == (last_word == "no")


def test_a_move_ends_a_request_to_undo_and_a_late_consent_changes_nothing():
    room, table, seats = at_a_table("vikingdoms", "Åse", "Bo")
    while len(table.game.history) < 3:
        table.match.play(table.game.legal_moves()[0])
    room.a_second_passes()
    seats[0].press("undo")
    seats[1].poll()
    table.match.play(table.game.legal_moves()[0])
    seats[0].poll()
    seats[0].press("undo")
    seats[1].press("consent", "yes")
    assert "had moved on" in seats[1].alert and len(table.game.history) == 4


def test_alone_with_bots_undo_stops_at_what_has_been_seen():
    room, table, seats = at_a_table("viking-raiders", "Åse")
    rng = random.Random(0)
    while table.game.to_move == 0 or not table.game.history:
        table.match.play(rng.choice(table.game.legal_moves()))
    play_bots(table)
    room.a_second_passes()
    made = table.game.history
    seats[0].press("undo")
    assert "Undo stops here" in seats[0].text and table.game.history == made


def test_sealed_choices_are_made_at_once_and_kept():
    room, table, seats = at_a_table("spoils-of-war", "Åse", "Bo", "Cy", "Di", players=4)
    rng = random.Random(0)
    while len(table.match.waiting_for) < 3:
        table.match.play(rng.choice(table.game.legal_moves()))
    room.a_second_passes()
    asked, made = table.match.waiting_for, table.game.history
    assert all("▶ Your turn" in seats[seat].text for seat in asked)
    for seat in reversed(asked):  # nobody's page is repainted meanwhile
        assert table.game.history == made
        seats[seat].enter("move", value=table.match.view(seat).moves[0])
        assert not seats[seat].alert and restarted(room).held == table.match.sitting.held
    assert len(table.game.history) >= len(made) + len(asked)


def asked_to_react(game):
    """A table at which a seat has just chosen to pass until its turn, which has not yet come."""
    room, rng = HallRoom("Åse", "Bo", "Cy"), random.Random(0)
    room.choose(game, 3)
    room.desk.press("round", "random")
    table = room.hall.tables()[0]
    while not table.match.sitting.passing:
        if isinstance(table.game.state.decision, Window):
            seat = table.game.to_move
            device = room.device(table.owners()[seat].nickname)
            assert "Stop asking" not in device.text  # a table would go on asking
            device.click("Pass until my turn")
        else:
            table.match.play(rng.choice(table.game.legal_moves()))
    return room, table, seat, device


@pytest.mark.parametrize("game", ["spoils-of-war", "viking-raiders"])
def test_a_standing_pass_lasts_until_the_seats_turn_and_through_a_restart(game):
    room, table, seat, device = asked_to_react(game)
    assert restarted(room).passing == {seat} and "You pass until your turn" in device.text
    while seat not in table.match.waiting_for:
        moves = table.game.legal_moves()
        table.match.play(PASS if PASS in moves else moves[0])
    assert not isinstance(table.game.state.decision, Window) and not restarted(room).passing


def test_a_standing_pass_can_be_ended_and_nobody_else_is_told():
    room, table, seat, device = asked_to_react("spoils-of-war")
    others = [each.session for number, each in room.seats(table).items() if number != seat]
    device.click("Ask me again")
    assert not restarted(room).passing and not device.controls("ask_me")
    assert not [each for each in others if each.poll() and each.news()]


def test_a_bot_plays_an_absent_seat_until_it_is_given_back():
    room, table, seats = at_a_table("vikingdoms", "Åse", "Bo")
    seat = table.game.to_move
    room.desk.press("hand_over", table.id, seat, "bot")
    play_bots(table)
    room.a_second_passes()
    assert table.game.to_move != seat and "A bot is playing for you" in seats[seat].text
    room.desk.press("hand_over", table.id, seat, "owner")
    assert list(restarted(room).seats) == ["person", "person"]


def test_a_move_that_cannot_be_written_is_not_shown():
    room, table, seats = at_a_table("vikingdoms", "Åse", "Bo")

    def full(sitting):
        raise InputError("The disk is full.")

    device = seats[table.game.to_move]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table.match.store, "_write", full)
        move(room, device, "start upper")
    assert device.alert == "The disk is full." and not table.game.history
    move(room, device, "start lower")
    assert restarted(room).game.history == ("start lower",)
