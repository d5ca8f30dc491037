import random

import pytest

from tests.support.halls import HallRoom, play_out
from vikinglib import GAMES
from widgets.hall.desk import HostDesk
from widgets.hall.page import GuestHallPage

NAMES = ("Åse", "<u>Bo</u>", "Cy", "Di", "Ed", "Flo", "Gus")


def seating(room):
    return [[p.nickname for _, p in sorted(t.owners().items())] for t in room.hall.tables()]


def leaves_for(visitor):
    return [effect["address"] for effect in visitor.effects if effect["do"] == "leave"][-1:]


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_seats_everyone_and_spreads_the_bots(game):
    room = HallRoom(*NAMES)
    room.choose(game)
    room.desk.click("Seat everyone at random")
    tables, sizes = room.hall.tables(), [len(names) for names in seating(room)]
    assert sorted(name for names in seating(room) for name in names) == sorted(NAMES)
    assert max(sizes) - min(sizes) <= 1 and "u" not in room.desk.page.tags
    for table in tables:
        assert table.is_on and table.game.setup.options["scenario"]
        assert table.match.people == sorted(table.owners())


def test_seating_by_hand_swaps_and_a_latecomer_takes_a_bots_seat():
    room = HallRoom("Ann", "Bo", "Cy")
    room.desk.click("Seat by hand")
    first, second = room.hall.tables()
    room.desk.enter("give", second.id, 0, value=first.owners()[0].id)
    assert seating(room) == [["Cy", "Bo"], ["Ann"]]
    room.desk.click("Start the round")
    late = room.admit("Di")
    room.a_second_passes()
    assert "Not seated: Di." in room.desk.text and not leaves_for(late)
    room.desk.enter("give", second.id, 1, value=late.screen.host.pupil.id)
    late.poll()
    assert second.match.people == [0, 1] and leaves_for(late) == ["/table"]
    room.desk.send({"kind": "act", "path": [], "action": "give", "args": [str(first.id), "0", ""]})
    assert "has begun" in room.desk.alert


def test_rounds_give_standings_and_games_to_review():
    room, rng = HallRoom("Ann", "Bo", "Cy", "Di"), random.Random(2)
    room.choose("vikingdoms")
    room.desk.press("round", "random")
    winners = set()
    for table in room.hall.tables():
        play_out(table, rng)
        winners |= {table.owners()[seat].nickname for seat in table.game.winners}
    room.a_second_passes()
    assert len(winners) == 2 and "Finished: 2 of 2." in room.desk.text
    assert {row.nickname for row in room.hall.standings() if row.wins} == winners
    room.desk.click("Seat by standings")
    assert set(seating(room)[0]) == winners and "Round 2" in room.desk.text
    room.desk.press("round", "random")
    assert "stops 2 unfinished games" in room.desk.text and set(seating(room)[0]) == winners
    room.desk.click("Yes, seat the next round")
    assert [row.games for row in room.hall.standings()] == [1] * 4
    room.desk.press("dismiss")
    device = room.device("Ann", "?games=1")
    device.patient = False
    device.click("Review Round 1")
    assert "Review for" in device.text and not leaves_for(device)


def test_a_vote_or_a_lesson_calls_the_class_away_and_the_games_wait():
    room = HallRoom("Ann", "Bo")
    room.desk.press("round", "random")
    table = room.hall.tables()[0]
    room.desk.press("project", table.id)
    device = room.device("Ann")
    room.a_second_passes()
    assert "Round 1, table 1" in room.projector.text and "Ann" not in room.projector.text
    room.teacher.press("ask")
    room.a_second_passes()
    assert leaves_for(device) == ["/"] and "votes so far" in room.projector.text
    room.teacher.press("close_vote")
    assert room.hall.is_called
    room.teacher.press("send_to_chapter")
    room.a_second_passes()
    room.desk.click("Call everyone to their tables")
    assert room.records.is_called_to_table(table.owners()[0].id) and table.is_on


def test_deleting_a_class_deletes_its_tables():
    room = HallRoom("Ann", "Bo")
    room.desk.press("round", "random")
    room.desk.press("project")
    room.records.delete_class(room.records.current().id)
    for name in ("halls", "tables", "seats", "moves"):
        assert room.records.database.run(f"SELECT * FROM {name}") == []


def test_friends_pick_seats_and_the_game_starts_when_they_are_full():
    room = HallRoom("Ann", "Bo", desk=HostDesk, page=GuestHallPage)
    ann, bo, onlooker = room.device("Ann"), room.device("Bo"), room.device()
    assert "Waiting for the host" in ann.text
    room.desk.click("Make the table")
    room.a_second_passes()
    assert not onlooker.controls("sit")
    ann.click("Sit as Red")
    bo.click("Sit as Red")
    assert "just been taken" in bo.alert
    ann.click("Sit as White")
    bo.poll()
    bo.click("Sit as Red")
    room.a_second_passes()
    onlooker.click("Watch")
    assert seating(room) == [["Bo", "Ann"]]
    assert "You are White" in ann.text and "You are watching" in onlooker.text
    room.desk.click("Put away")
    room.desk.click("Yes, put it away")
    room.a_second_passes()
    assert "Waiting for the host" in ann.text
