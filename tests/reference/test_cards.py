"""The card look-up, against the packs and the games' own moves."""

from dataclasses import replace
from itertools import pairwise

import pytest

import vikinglib
from vikinglib import registry
from vikinglib.engine.packs import OWNER, Pack
from vikinglib.reference.cards import cards


def card(game, id, pack=None):
    return next(each for each in cards(game, pack) if each.id == id)


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_every_card_has_an_id_of_its_own_a_name_and_a_text(game):
    listed = cards(game)
    assert len({each.id for each in listed}) == len(listed) > 15
    assert all(each.name and each.text and each.group for each in listed)


@pytest.mark.parametrize(
    ("game", "id", "said"),
    [
        ("vikingdoms", "port-c", "Port C: Shows 3 coins, 1 prisoner and a rioter."),
        ("vikingdoms", "volund", "worth 3 coins"),
        ("mimirs-challenge", "mjolnir", "Mjölnir: Needs 2 wood + 2 metal, for 7 points."),
        ("mimirs-challenge", "wood-4", "3 in the box, for rounds 1, 2 and 3."),
        ("spoils-of-war", "crown", "Stage 1: 2 cards worth 2 gold."),
        ("spoils-of-war", "huginn", "Once a round. Stage 1: 1 card worth 1 gold."),
        ("viking-raiders", "village", "Costs Gold, Wood and Food. Needs 1 Clan VP. 6 in the box."),
        ("viking-raiders", "raid-protection", "12 in the box."),
        ("vikings-gone-wild", "town-hall-2", "Costs 3 gold."),
        ("vikings-gone-wild", "god-thor", "Viking Warriors have strength 4"),
    ],
)
def test_a_card_reads_as_it_is_printed(game, id, said):
    assert said in str(card(game, id))


def test_only_the_invented_values_of_a_card_are_marked():
    assert card("mimirs-challenge", "mjolnir").stand_ins == ("essence",)
    assert card("mimirs-challenge", "gjallarhorn").stand_ins == ("materials", "essence")
    assert card("viking-raiders", "village").stand_ins == ("VP",)
    assert card("viking-raiders", "fenrir").stand_ins == ("effect", "amount")
    assert card("viking-raiders", "berserker").stand_ins == ()
    assert str(card("vikings-gone-wild", "town-hall-2")).endswith("Stand-in: defense and reward.")


def test_a_card_follows_the_owners_pack():
    pack = "component,property,value\nUnit: Pigator,strength,19\n"
    ours, theirs = (card("vikings-gone-wild", "pigator", each) for each in (None, pack))
    assert "Strength 19." in theirs.text and "Strength 19." not in ours.text
    assert set(ours.stand_ins) - set(theirs.stand_ins) == {"strength"}


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_what_no_pack_can_change_stays_marked_when_an_owner_confirms_every_value(game):
    pack = Pack(replace(entry, origin=OWNER) for entry in registry.ruleset(game).packs.standard)
    left = {mark for each in cards(game, pack) for mark in each.stand_ins}
    assert left == {
        "mimirs-challenge": {"name"},
        "viking-raiders": {"title"},
        "vikings-gone-wild": {"name"},
    }.get(game, set())


def test_the_boxes_of_raiders_and_spoils_are_listed_whole():
    def copies(game, before):
        words = " ".join(each.note for each in cards(game)).split()
        return sum(int(n) for n, after in pairwise(words) if after in before)

    assert copies("viking-raiders", {"in"}) == 97 + 84 + 6
    assert copies("spoils-of-war", {"card", "cards"}) == 126


def test_an_unknown_game_is_refused():
    with pytest.raises(vikinglib.InputError, match="Unknown game"):
        cards("chess")
