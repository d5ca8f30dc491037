"""An owner's pack, through the page."""

import json

import pytest

from tests.support.visitor import Visitor
from vikinglib import GAMES, registry
from widgets import MyBox

GAME = "vikingdoms"
OURS = registry.ruleset(GAME).packs.standard.to_csv()
HEADER = "component,property,value,origin\n"
RIOTER_ON_FARM = HEADER + "port-c,rioter,no\nfarm,rioter,yes"


def at_the_shelf(game=GAME, **options):
    return Visitor(lambda: MyBox(game), **options)


def apply(visitor, file):
    visitor.upload("upload", file)
    visitor.click("Apply")


def own(visitor):
    """The owner's values in the pack that the page offers for download."""
    visitor.click("Download the pack")
    rows = [line.split(",") for line in visitor.downloads[f"{GAME}-pack.csv"].splitlines()]
    return {" ".join(row[:3]) for row in rows if row[3] == "owner"}


def released(*values):
    return json.dumps({"version": 1, "own": values})


def test_an_upload_is_previewed_and_changes_nothing_until_applied():
    visitor = at_the_shelf()
    visitor.upload("upload", OURS.replace("farm,coins,4", "farm,coins,9"))
    assert "1 value would change. Component Old New farm coins 4 stand-in 9 yours" in visitor.text
    assert own(visitor.another_tab()) == set()
    visitor.click("Cancel")
    assert own(visitor) == set()


@pytest.mark.parametrize(
    "second",
    [OURS.replace("farm,prisoners,1", "farm,prisoners,2"), HEADER + "farm,prisoners,2"],
    ids=["a fresh download", "one row"],
)
def test_a_second_upload_keeps_the_first_ones_values(second):
    visitor = at_the_shelf()
    apply(visitor, OURS.replace("farm,coins,4", "farm,coins,9"))
    visitor.upload("upload", second)
    assert "1 value would change. 1 value of yours would stay." in visitor.text
    visitor.click("Apply")
    visitor.reload()
    assert own(visitor) == {"farm coins 9", "farm prisoners 2"}


def test_our_value_replaces_an_owners_only_when_marked_as_theirs():
    visitor = at_the_shelf()
    apply(visitor, HEADER + "farm,coins,9")
    visitor.upload("upload", OURS)
    assert "changes nothing" in visitor.alert
    apply(visitor, HEADER + "farm,coins,4,owner")
    assert own(visitor) == {"farm coins 4"}


def test_the_merged_pack_is_checked_as_a_whole():
    visitor = at_the_shelf()
    apply(visitor, RIOTER_ON_FARM)
    visitor.upload("upload", HEADER + "port-c,rioter,no\nworkshop,rioter,yes")
    assert 'Row 3, column "value": Exactly 2 tiles' in visitor.alert
    assert "entered before for port-c (no) and farm (yes)" in visitor.alert
    assert own(visitor) == {"port-c rioter no", "farm rioter yes"}


def test_a_value_goes_back_alone_or_with_those_that_need_it():
    visitor = at_the_shelf()
    apply(visitor, RIOTER_ON_FARM + "\nfarm,coins,9\nfarm,prisoners,2")
    visitor.press("card", "farm")
    visitor.click("Put back: Coins")
    visitor.click("All cards")
    assert own(visitor) == {"port-c rioter no", "farm rioter yes", "farm prisoners 2"}
    visitor.press("card", "farm")
    visitor.click("Put back: Rioter")
    assert "only go back together 2 values would change" in visitor.text
    visitor.click("Apply")
    visitor.click("All cards")
    assert own(visitor) == {"farm prisoners 2"}


def test_undo_steps_back_through_every_change_even_after_a_reload():
    visitor = at_the_shelf()
    apply(visitor, HEADER + "farm,coins,9")
    apply(visitor, HEADER + "farm,coins,8\nfarm,prisoners,2")
    visitor.click("Use the standard pack")
    visitor.reload()
    for values in (set(), {"farm coins 8", "farm prisoners 2"}, {"farm coins 9"}):
        assert own(visitor) == values
        visitor.click("Undo")
    assert own(visitor) == set()
    assert not visitor.controls("undo")


def test_a_preview_catches_up_with_another_tab():
    first = at_the_shelf()
    second = first.another_tab()
    first.upload("upload", HEADER + "farm,coins,9")
    apply(second, HEADER + "farm,coins,7\nfarm,prisoners,2")
    first.click("Apply")  # on the old picture
    assert "farm coins 7 yours 9 yours" in first.text
    first.click("Apply")
    second.poll()
    assert own(second) == {"farm coins 9", "farm prisoners 2"}


def with_a_second_copy(*values):
    """As when a browser brings what it had stored at another port."""
    visitor = Visitor(lambda: MyBox(GAME), stored={f"pack:{GAME}": released(["farm", "coins", 9])})
    visitor.send({"kind": "open", "query": "", "stored": {f"pack:{GAME}": released(*values)}})
    return visitor


def test_a_second_copy_that_agrees_is_added():
    visitor = with_a_second_copy(["farm", "prisoners", 2])
    assert own(visitor) == {"farm coins 9", "farm prisoners 2"}


@pytest.mark.parametrize(("answer", "coins"), [("Apply", 7), ("Discard that copy", 9)])
def test_a_second_copy_that_disagrees_waits_for_the_owner(answer, coins):
    visitor = with_a_second_copy(["farm", "coins", 7])
    visitor.reload()
    assert "farm coins 9 yours 7 yours" in visitor.text
    visitor.click(answer)
    visitor.reload()
    assert own(visitor) == {f"farm coins {coins}"}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_box_can_be_confirmed_and_undone(game):
    ours = registry.ruleset(game).packs.standard
    visitor = at_the_shelf(game=game)
    apply(visitor, ours.to_csv().replace(",stand-in,", ",owner,"))
    assert "No stand-in is left" in visitor.text
    visitor.click("Undo")
    assert "stand-ins are left" in visitor.text and " 0 of " in visitor.text


def test_all_of_a_files_errors_are_listed_and_an_added_card_can_be_put_back():
    visitor = at_the_shelf(game="mimirs-challenge")
    visitor.upload("upload", HEADER + "army,singles,99\nmjolnir,points,many")
    assert "army (singles): Row 2" in visitor.text and "mjolnir (points): Row 3" in visitor.text
    apply(visitor, HEADER + "Sheath,like,mjolnir")
    assert "Row 2" not in visitor.text and "0 of 72 checked" in visitor.text
    visitor.click("Sheath")
    visitor.click("Remove this card")
    visitor.click("Apply")
    assert "0 of 71 checked" in visitor.text and "Sheath" not in visitor.text
