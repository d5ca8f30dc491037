import json

import pytest

from tests.scoring.support import TESTS
from tests.widgets.score.support import WILD, history, results, sheets, visit


def sample(name):
    return (TESTS / "saves" / name).read_text(encoding="utf-8")


BROWSERS = json.loads(sample("score-browsers-v1.json"))


def test_an_old_entry_takes_its_sheet_and_so_the_winner_of_the_tie_break():
    visitor = visit(stored=BROWSERS["stale winner"])
    assert history(visitor) == [("2026-12-29", [30, 30], ["Bo"])]
    assert not set(BROWSERS["stale winner"]) & set(visitor.stored)
    visitor.click("Edit")
    for _ in range(3):
        visitor.press("undo")
    assert results(visitor) == [([30, 0], ["Åse"])]


def test_a_game_that_was_tapped_over_survives_beside_the_new_numbers():
    visitor = visit(stored=BROWSERS["tapped over"])
    assert results(visitor) == [([30, 30], ["Bo"]), ([41, 20], ["Åse"])]
    assert "Bo wins with 33" in visitor.text and sheets(visitor) == 3
    visitor.click("Yes, replace that")
    assert results(visitor) == [([30, 30], ["Bo"]), ([12, 33], ["Bo"])]


def test_old_undo_steps_lead_back_to_the_sheet_before_and_change_nothing_on_it():
    visitor = visit(stored=BROWSERS["tapped over"])
    before = history(visitor)
    while visitor.controls("undo"):
        visitor.press("undo")
    assert "only Bo met the spare card" in visitor.text and history(visitor) == before


@pytest.mark.parametrize("name", BROWSERS)
def test_the_same_records_again_make_no_double(name):
    visitor = visit(stored=BROWSERS[name])
    before = history(visitor), sheets(visitor)
    again = visit(stored=visitor.stored | BROWSERS[name])
    assert (history(again), sheets(again)) == before


def test_a_history_that_comes_later_than_its_draft_still_joins_it():
    old, key = BROWSERS["stale winner"], f"score:{WILD}"
    visitor = visit(stored={key: old[key]})
    later = visit(stored=visitor.stored | {"unreadable:score-history": old["score-history"]})
    assert (results(later), sheets(later)) == ([([30, 30], ["Bo"])], 1)


def test_every_stray_copy_is_taken():
    strays = {
        "unreadable:score-history": sample("score-history-v1.json"),
        f"unreadable:score:{WILD}": BROWSERS["tapped over"][f"score:{WILD}"],
    }
    visitor = visit(stored=BROWSERS["stale winner"] | strays)
    assert len(history(visitor)) == 4 and "Åse: 12 · Bo: 33" in visitor.text
    assert not set(strays) & set(visitor.stored)


def test_a_record_of_each_kind_opens_from_version_1():
    visitor = visit(stored=json.loads(sample("score-sheets-v1.json")))
    assert results(visitor) == [([30, 30], ["Bo"]), ([41, 20], ["Åse"])]
    visitor.press("undo")
    assert "Bo wins with 20" in visitor.text
