import json
import random

import pytest

import vikinglib
from tests.scoring.support import TESTS, cases
from tests.support.visitor import Visitor
from vikinglib import GAMES
from widgets.score.screen import Score

SPOILS, MIMIR, RAIDERS = "spoils-of-war", "mimirs-challenge", "viking-raiders"
WILD = "vikings-gone-wild"
GOLD = "players.0.gold"


def visit(game, sheet=None, **options):
    visitor = Visitor(lambda: Score(game), **options)
    if sheet:
        visitor.upload("upload", json.dumps(sheet))
    return visitor


def filled(game, case=0):
    return visit(game, cases(game)[case]["sheet"])


def tap(visitor, item, value):
    visitor.click(f"Add {item}")
    visitor.press("answer", value)


def totals(visitor):
    return list(visitor.screen.draft.result.totals.values())


def edit_at_random(visitor, rng):
    """Use any control of the sheet. Returns the control's action."""
    skipped = ("upload", "download", "template", "copy", "finish", "clear", "rematch")
    skipped += ("date", "delete")
    controls = [c for c in visitor.page.controls if c.action not in skipped]
    pad = [c for c in controls if c.action == "answer"]
    control = rng.choice(pad if pad and rng.random() < 0.8 else controls)
    if control.tag == "button":
        visitor.use(control)
    elif control.tag == "select":
        visitor.use(control, rng.choice(["", "Ring", "Shield"]))
    else:
        visitor.use(control, rng.choice(["", "3", "12", "31", "-1", "2.5", "Åse", "9" * 70]))
    return control.action


@pytest.mark.parametrize("game", GAMES)
def test_after_100_random_edits_the_page_equals_a_freshly_filled_one(game):
    rng, visitor, edits = random.Random(3), visit(game), 0
    while edits < 100:
        edits += edit_at_random(visitor, rng) not in ("ask", "seat", "shut")
    before = visitor.html
    visitor.reload()
    assert visitor.html == before
    while visitor.controls("revert"):
        visitor.press("revert")
    visitor.press("download", "csv")
    fresh = visit(game)
    fresh.upload("upload", visitor.downloads[f"{game}-score.csv"])
    for seat in range(len(totals(visitor))):
        visitor.press("seat", seat)
        fresh.press("seat", seat)
        assert visitor.html == fresh.html.replace(
            " disabled><span aria-hidden", "><span aria-hidden"
        )


@pytest.mark.parametrize("game", GAMES)
def test_undo_retraces_every_edit_even_after_a_reload(game):
    rng, visitor = random.Random(5), visit(game)
    states = []
    for _ in range(30):
        before = json.dumps(visitor.screen.draft.sheet)
        edit_at_random(visitor, rng)
        steps = len(visitor.screen.draft._steps)
        states = [*states, before][:steps]
    visitor.reload()
    assert states
    for state in reversed(states):
        visitor.press("undo")
        assert json.dumps(visitor.screen.draft.sheet) == state
    assert not visitor.controls("undo")


def test_a_card_takes_two_taps_and_can_be_changed_or_removed():
    visitor = visit(SPOILS)
    for item in ("Crown", "Ring", "Armband"):
        tap(visitor, item, 2)
    assert "One Pendant short of a complete Jewelry set" in visitor.text
    assert totals(visitor) == [12, 0, 0]
    visitor.click("Ring, 2 gold")
    visitor.use(next(c for c in visitor.controls("answer") if c.tag == "form"), "14")
    assert totals(visitor) == [24, 0, 0]
    visitor.click("Ring, 14 gold")
    visitor.press("drop")
    assert totals(visitor) == [4, 0, 0]


def test_lokis_best_item_is_one_tap_away():
    visitor = visit(SPOILS)
    for item in ("Crown", "Ring", "Armband", "Loki's Gold"):
        tap(visitor, item, 1)
    visitor.click("Best: Pendant")
    assert totals(visitor)[0] == 16


@pytest.mark.parametrize("text", ["-3", "2.5", "10000", "9" * 400, "ten"])
def test_a_bad_number_stays_in_its_box_and_withholds_the_result(text):
    visitor = filled(SPOILS)
    visitor.enter("number", GOLD, value=text)
    visitor.press("seat", 1)
    tap(visitor, "Ring", 1)
    visitor.reload()
    assert "Bjorn, gold: Expected a whole number from 0 to 9999" in visitor.text
    assert "wins" not in visitor.text
    assert not visitor.controls("copy")
    visitor.press("seat", 0)
    assert visitor.controls("number", GOLD)[0].attributes["value"] == text
    visitor.enter("number", GOLD, value="")
    assert "Hildr wins with 52 gold" in visitor.text
    assert totals(visitor)[0] == 32


def test_a_refused_box_follows_its_player_when_another_leaves():
    visitor = filled(WILD)
    visitor.press("seat", 2)
    visitor.enter("number", "players.2.vp", value="-1")
    visitor.press("seat", 0)
    visitor.press("leave")
    assert "C, vp: Expected a whole number" in visitor.text


def test_typing_in_one_box_is_undone_at_once():
    visitor = visit(SPOILS)
    for text in ("A", "An", "Ann ", "Ann B"):
        visitor.enter("name", value=text)
        assert visitor.controls("name")[0].attributes["value"] == text
    visitor.press("undo")
    assert not visitor.controls("undo")


def test_a_duplicate_name_is_refused_and_a_new_name_keeps_its_bonuses():
    visitor = filled(WILD)
    visitor.enter("name", value="b")
    assert "is already the name of player" in visitor.text
    visitor.enter("name", value="Bo")
    assert "Bo and B share the win with 35.5 VP" in visitor.text


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_on_the_page(game):
    visitor = filled(game)
    visitor.enter("name", value='<u>"Åse"</u>')
    visitor.press("seat", 1)
    assert '<u>"Åse"</u>' in visitor.text
    assert "u" not in visitor.page.tags


def test_a_new_sheet_is_blank_and_undo_turns_back():
    visitor = filled(SPOILS)
    visitor.click("New sheet")
    assert totals(visitor) == [0, 0, 0]
    assert visitor.controls("name")[0].attributes["value"] == ""
    visitor.press("undo")
    assert totals(visitor) == [52, 51, 49]


def test_a_rematch_keeps_names_and_settings_and_records_the_game_once():
    visitor = filled(RAIDERS)
    visitor.press("finish")
    visitor.press("rematch")
    assert visitor.screen.draft.result.totals == {"A": 0, "B": 0}
    assert "Target: 6 VP" in visitor.text
    assert "Finished games (1)" in visitor.text


def test_a_numbered_name_and_a_total_never_read_as_one_number():
    visitor = visit(WILD)
    visitor.enter("number", "players.0.vp", value=44)
    assert "44" in visitor.text and "Player 1 44" not in visitor.text


@pytest.mark.parametrize("game", GAMES)
def test_steppers_and_keypads_repeat_and_nothing_that_removes_does(game):
    rng, visitor, repeats = random.Random(2), filled(game), {}
    for _ in range(25):
        edit_at_random(visitor, rng)
        for control in visitor.page.controls:
            if control.tag == "button":
                repeats.setdefault(control.action, set()).add("data-repeats" in control.attributes)
    assert all(repeats.get(action, {True}) == {True} for action in ("step", "answer"))
    assert {action for action in repeats if True in repeats[action]} <= {"step", "answer", "add"}


def test_the_result_can_be_copied():
    visitor = filled(SPOILS)
    visitor.press("copy")
    assert visitor.clipboard.startswith("Spoils of War\nResult: Bjorn wins with 52 gold.")


def test_a_bad_upload_changes_nothing():
    visitor = filled(SPOILS)
    visitor.upload("upload", "player,item,value\nA,Crwon,2")
    assert visitor.alert.startswith('Row 2, column "item"')
    assert totals(visitor) == [52, 51, 49]


def test_vikings_left_are_asked_for_only_on_a_tie():
    assert "Vikings are left" not in filled(MIMIR).text
    visitor = visit(MIMIR)
    tap(visitor, "Wood", 2)
    assert "Vikings are left" not in visitor.text
    visitor.press("seat", 1)
    tap(visitor, "Gem", 2)
    visitor.press("step", "players.1.vikings_left", 1)
    assert "Player 2 had the most Vikings left in the realms: 1 to 0" in visitor.text


def test_an_artifact_is_tapped_in_and_drawn_with_its_treasures_and_leaves():
    visitor = visit(MIMIR)
    tap(visitor, "Gem", 4)
    tap(visitor, "Any artifact", 3)
    visitor.click("needs 0 gem: one more")
    visitor.click("needs 0 wood: one more")
    visitor.click("Mjölnir")
    assert totals(visitor) == [7, 0]
    assert 'aria-label="gem treasure of 4 points"' in visitor.html
    assert 'aria-label="Mjölnir, flipped, as wood"' in visitor.html
    visitor.click("Flipped")
    assert "As laid out: 4 points, 3 fewer than the best" in visitor.text


def test_the_leader_is_asked_for_only_when_it_matters():
    visitor = filled("vikingdoms")
    assert "Who led" not in visitor.text
    visitor.press("seat", 1)
    tap(visitor, "Village", 1)
    assert "B wins with 3 villages" in visitor.text
    visitor.press("switch", "last_raid_leader", "A")
    assert "A wins with 3 ports" in visitor.text


def test_who_started_last_is_asked_only_on_a_full_tie():
    assert not filled(RAIDERS).controls("last")
    visitor = filled(RAIDERS, 1)
    visitor.press("last", 0)
    assert "A started last" in visitor.text


def test_the_arctic_clan_joins_two_players_and_holds_no_hidden_cards():
    visitor = visit(RAIDERS)
    visitor.click("Arctic Clan")
    visitor.click("Quick 6")
    assert "+ Player" not in visitor.text
    assert not visitor.controls("toggle")
    for category in ("Navy", "Clan", "Loot") * 2:
        visitor.click(f"Add {category} 3")
    assert "Arctic Clan wins" in visitor.text


def test_spare_cards_are_offered_only_on_a_tie():
    visitor = filled(WILD)
    visitor.press("add", "tiebreaks")
    visitor.press("toggle", "tiebreaks.0.met_by", "B")
    assert "only B met the spare card Brewer" in visitor.text
    visitor.press("step", "players.0.vp", 1)
    assert "draw a spare bonus card" not in visitor.text


def test_a_turns_attack_moves_to_the_track():
    visitor = visit(WILD)
    visitor.enter("number", "players.0.damaged", value=3)
    visitor.click("Move 5 VP to the track")
    assert visitor.screen.draft.sheet["players"][0] == {"name": "Player 1", "vp": 5}


def test_teams_and_ragnarok():
    visitor = visit(WILD)
    visitor.click("2 v 2")
    assert list(visitor.screen.draft.result.totals) == ["Team 1", "Team 2"]
    assert not visitor.controls("join")
    visitor.click("Ragnarok")
    visitor.click("We won")
    visitor.click("1 more objective: one more")
    assert "win together with 2 glory. Rank: Warrior." in visitor.text


def test_stale_or_odd_actions_never_spoil_the_sheet():
    visitor = filled(SPOILS, 1)
    odd = [
        "",
        "players",
        "players.9.gold",
        "players.0",
        "players.0.name",
        "players.0.treasures",
        "7",
    ]
    for action in ("add", "set", "toggle", "switch", "step", "number", "text", "name", "ask"):
        for path in odd:
            for value in ("1", "[]", '{"players": null}'):
                visitor.send({"kind": "act", "path": [], "action": action, "args": [path, value]})
                assert vikinglib.score(SPOILS, visitor.screen.draft.sheet).players


def test_a_version_1_draft_still_opens_and_undoes():
    text = (TESTS / "saves" / "score-draft-v1.json").read_text(encoding="utf-8")
    visitor = visit(SPOILS, stored={f"score:{SPOILS}": text})
    assert 'Hildr, gold: Expected a whole number from 0 to 9999, not "3.5"' in visitor.text
    visitor.press("answer", 2)
    assert totals(visitor) == [52, 53, 49]
    visitor.press("undo")
    visitor.press("undo")
    assert "Bjorn wins with 52 gold" in visitor.text


def test_a_damaged_draft_is_set_aside():
    visitor = visit(SPOILS, stored={f"score:{SPOILS}": '{"version": 1, "state": 3}'})
    assert "set aside" in visitor.alert
    assert '{"version": 1, "state": 3}' in visitor.stored.values()
    assert totals(visitor) == [0, 0, 0]
