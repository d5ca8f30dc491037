"""What is sent to each device, and when, follows from what its seat may know."""

import random

import pytest

from tests.support.games import WITH_SECRETS, random_play
from tests.support.halls import HallRoom
from vikinglib import GAMES, new_game
from vikinglib.engine.steps import PASS, Window
from vikinglib.match.match import Match
from vikinglib.match.sitting import PERSON, Sitting
from widgets.hall import pacing
from widgets.hall.move_log import MoveLog
from widgets.hall.seat import Seat
from widgets.table.drawing import Look, draw
from widgets.ui.seats import seat_names

MOVES = 45
LOOK = Look(seat_names(3), live=True, standing_pass="Pass until my turn")


def known_to(table, seat):
    view = table.match.view(seat)
    return view, table.game.log(seat), table.match.waiting_for


def in_another_world(table, seat, rng, show):
    """`show()`, with all that the seat cannot see dealt afresh."""
    game, real = table.game, table.game.state
    game.state, game._legal = game.view(seat).sample(rng), None
    try:
        return show()
    finally:
        game.state, game._legal = real, None


@pytest.mark.parametrize("name", GAMES)
def test_each_device_is_sent_its_own_view_and_only_when_that_changes(name):
    room, rng = HallRoom("Åse", "Bo", "Cy"), random.Random(1)
    room.choose(name, 3, scenario=False)
    room.desk.press("round", "hand")
    room.desk.press("start")
    table = room.hall.tables()[0]
    room.desk.press("project", table.id)
    devices = {**room.seats(table), None: room.device()}
    devices[None].press("show", table.id)
    shown = {seat: (known_to(table, seat), device.html) for seat, device in devices.items()}
    for number in range(MOVES):
        mover = rng.choice(table.match.waiting_for)
        table.match.answer(mover, table.match.revision, rng.choice(table.match.view(mover).moves))
        if table.game.is_over:
            break
        for seat, device in devices.items():
            session, (knew, html) = device.session, shown[seat]
            frame = session.news() if session.poll() else None
            assert frame is None or known_to(table, seat) != knew
            html = frame["html"] if frame else html
            shown[seat] = known_to(table, seat), html
            assert html == in_another_world(table, seat, rng, device.screen.html)
            names = seat_names(table.game.players)
            others = set(table.game.log(mover, names)) - set(table.game.log(seat, names))
            assert not [line for line in others if f">{line}<" in html]
        for console in (room.desk, room.projector) * (number % 5 == 0):
            assert console.screen.html() == in_another_world(table, None, rng, console.screen.html)
    kept = MoveLog(room.records.database, table.id).read()
    assert kept.game.save() == table.game.save()


def windows():
    """A chance to react in which the seat could, and one in which it could only pass."""
    found = {}
    for game in random_play(new_game("viking-raiders", 3, seed=3), seed=3):
        if isinstance(game.state.decision, Window):
            found[game.legal_moves() == [PASS]] = game.copy()
        if len(found) == 2:
            return found[False], found[True]
    raise AssertionError("no such game")


def test_a_lone_person_is_asked_to_react_with_or_without_the_card():
    for game in windows():
        seats = [PERSON if seat == game.to_move else "easy" for seat in range(3)]
        assert Match(Sitting(game.copy(), seats), is_watched=True).waiting_for == [game.to_move]


def test_a_standing_pass_is_offered_and_made_with_or_without_the_card():
    for game in windows():
        seat, after = game.to_move, game.then(PASS).history
        match = Match(Sitting(game, [PERSON] * 3), is_watched=True)
        assert "until my turn" in draw(match.view(seat), LOOK)
        match.pass_until_turn(seat, match.revision)
        assert match.game.history == after


def test_a_bot_takes_as_long_to_pass_with_or_without_the_card(monkeypatch):
    monkeypatch.setattr(pacing.time, "monotonic", lambda: 0.0)
    for game in windows():
        seats = ["normal" if seat == game.to_move else PERSON for seat in range(3)]
        match = Match(Sitting(game, seats), is_watched=True)
        pause = next(pause for pause in pacing.paced_bots(match) if pause is not None)
        assert (pause, match.revision) == (pacing.REACTION_SECONDS, 0)


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_a_game_cannot_be_reviewed_or_seen_from_a_seat_too_early(name):
    room = HallRoom("Åse", "Bo")
    room.choose(name)
    room.desk.press("round", "hand")
    table, device = room.hall.tables()[0], room.device("Åse", "?games=1")
    for action, refusal in (("show", "has not begun"), ("review", "played to its end")):
        device.send({"kind": "act", "path": [], "action": action, "args": [str(table.id)]})
        assert refusal in device.alert and "vk-table" not in device.html


def test_a_seat_inherits_no_action_that_has_not_been_checked_for_secrets():
    """One added to `Turns`, such as a download, would reach every table unnoticed."""
    actions = {name.removeprefix("on_") for name in dir(Seat) if name.startswith("on_")}
    covers = {"uncover", "decline"}  # they do nothing where there is no cover
    own = {"consent", "pass_on", "ask_me"}
    assert actions - covers - own == {"pick", "move", "hint", "why", "close", "undo"}
