"""An owner checks their cards, by the controls on the page."""

import random

import pytest

from tests.support.visitor import Visitor
from vikinglib import GAMES, registry
from vikinglib.engine.box import Box
from widgets import App, MyBox, Play

WILD, SAME, SAVE = "vikings-gone-wild", "Mine is the same", "Save this card"


def at_the_box(game="vikingdoms", card=None):
    visitor = Visitor(App, f"?game={game}&page=box")
    if card:
        visitor.press("card", card)
    return visitor


def own(visitor):
    """What is stored, as another tab finds it."""
    pack = visitor.another_tab().screen.screen.pack
    return {(entry.component, entry.property): entry.value for entry in pack.own}


def new_game(visitor):
    visitor.click("New game")
    visitor.press("start")


@pytest.mark.parametrize("game", GAMES)
def test_confirming_the_base_box_clears_the_notice_from_a_new_table(game):
    table = Visitor(App, f"?game={game}&page=play")
    assert table.text.count("stand-in") > 1
    table.click("My box")
    table.click("Start checking")
    while table.controls("confirm"):
        table.click(SAME)
    assert "No stand-in is left" in table.text
    table.click("Rules")
    table.click("Stand-ins")
    assert "of yours. No stand-in is left" in table.text
    table.click("Play")
    new_game(table)
    assert "stand-in" not in table.text


def test_the_home_page_leads_to_each_box():
    links = [control.attributes.get("href") for control in Visitor(App).page.controls]
    assert all(f"?game={game}&page=box" in links for game in GAMES)


def test_a_correction_is_drawn_at_once_and_saved_with_the_rest_of_its_card():
    visitor = at_the_box(card="farm")
    visitor.click("Coins: more")
    assert "farm, 5 coins" in visitor.html and "not saved yet" in visitor.text
    assert own(visitor) == {}
    visitor.click(SAVE)
    assert "1 of 12 checked" in visitor.text and "Marketplace" in visitor.text
    values = {"coins": 5, "prisoners": 1, "rioter": "no"}
    assert own(visitor) == {("farm", name): value for name, value in values.items()}
    visitor.click("Undo")
    assert own(visitor) == {} and "farm, 4 coins" in visitor.html


def test_twenty_steps_of_undo_outlast_a_reload_and_store_only_their_changes():
    visitor, states = at_the_box("mimirs-challenge", "army"), []
    for _ in range(24):
        states.append(visitor.screen.screen.pack.own)
        visitor.click(SAME)
    assert visitor.stored["pack:mimirs-challenge"].count('"army"') == 2
    visitor.reload()
    for state in reversed(states[4:]):
        visitor.click("Undo")
        assert visitor.screen.screen.pack.own == state
    assert not visitor.controls("undo")


def test_a_skipped_card_comes_round_again_with_its_correction():
    visitor = at_the_box(card="village-a")
    visitor.enter("set", "village-a", "coins", value=7)
    visitor.click("Skip")
    for _ in range(11):
        visitor.click(SAME)
    visitor.click(SAVE)
    assert "12 of 12 checked" in visitor.text and own(visitor)["village-a", "coins"] == 7


def test_a_doubled_tap_confirms_one_card():
    visitor = at_the_box(card="village-a")
    (same,) = visitor.controls("confirm")
    visitor.use(same)
    visitor.use(same)
    assert "1 of 12 checked" in visitor.text and "Village B" in visitor.text


@pytest.mark.parametrize(
    ("card", "answer", "other", "others"),
    [("farm", "Yes", "port-c", "no"), ("port-c", "No", "farm", "yes")],
)
def test_a_rioter_moves_from_one_tile_to_another(card, answer, other, others):
    visitor = at_the_box(card=card)
    visitor.click(answer)
    visitor.click(SAVE)
    assert "Not saved. Exactly 2 tiles" in visitor.alert and own(visitor) == {}
    visitor.enter("swap", value=other)
    visitor.click(SAVE)
    assert (own(visitor)[card, "rioter"], own(visitor)[other, "rioter"]) == (answer.lower(), others)


def test_two_tabs_keep_each_others_values_even_on_one_card():
    first = at_the_box(card="farm")
    second = first.another_tab()
    second.press("card", "farm")
    first.click("Coins: more")
    second.click("Prisoners: more")
    second.click(SAVE)
    first.click(SAVE)
    assert "behind another tab" in first.alert
    first.click(SAVE)
    assert (own(first)["farm", "coins"], own(first)["farm", "prisoners"]) == (5, 2)


def test_a_game_in_progress_keeps_its_values_and_a_notebook_shares_the_box():
    table = Visitor(lambda: Play("vikingdoms"))
    table.press("move", table.screen.game.legal_moves()[0])
    assert table.screen.game.history
    box = Visitor(lambda: MyBox("vikingdoms"), store=table.store)
    box.press("card", "farm")
    box.enter("set", "farm", "coins", value=9)
    box.click(SAVE)
    table.reload()
    assert table.screen.game.setup.pack.number("farm", "coins") == 4
    new_game(table)
    assert table.screen.game.setup.pack.number("farm", "coins") == 9


def test_expansions_are_remembered_and_come_after_the_base_games_most_numerous_cards():
    visitor = at_the_box(WILD)
    assert "Ragnarok" in visitor.text and not visitor.controls("card", "Boss: Fenrir")
    base = len(visitor.controls("card"))
    visitor.click("Ragnarok")
    visitor.reload()
    assert len(visitor.controls("card")) == base + 35
    assert "left in the base game and Ragnarok." in visitor.text
    visitor.click("Start checking")
    ruleset = registry.ruleset(WILD)
    copies = Box(ruleset, ruleset.packs.standard).most_copies()
    seen = []
    for _ in range(12):
        seen.append(copies[visitor.controls("skip")[0].args[0]])
        visitor.click("Skip")
    assert seen == sorted(seen, reverse=True) and seen[0] > seen[-1]


def test_an_added_card_gets_an_effect_with_or_and_travels_in_the_file():
    visitor = at_the_box(WILD, "Unit: Pigator")
    visitor.enter("add", value="Shield Maiden")
    card = "own-shieldmaiden"
    while removes := [c for c in visitor.page.controls if c.label.startswith("Remove “")]:
        visitor.use(removes[0])
    visitor.enter("word", card, "effect", 0, 0, value="draw")
    visitor.enter("amount", card, "effect", 0, 0, value=2)
    visitor.enter("word", card, "effect", 0, 1, value="discard")
    visitor.enter("word", card, "effect", 1, 0, value="gold")
    assert "Either draw 2 cards and discard 1 card from your hand, or 1 gold." in visitor.text
    visitor.enter("set", card, "name", value="Åse's Guard")
    visitor.click(SAVE)
    assert own(visitor)[card, "effect"] == "draw 2 + discard 1 or gold 1"
    visitor.click("All cards")
    visitor.click("Download the pack")
    friend = at_the_box(WILD)
    friend.upload("upload", visitor.downloads[f"{WILD}-pack.csv"])
    friend.click("Apply")
    assert own(friend) == own(visitor) and "Åse's Guard" in friend.text


def test_a_bad_name_is_refused_and_stays_text():
    visitor = at_the_box(WILD, "Unit: Pigator")
    visitor.enter("set", "Unit: Pigator", "name", value="<u>Pig")
    visitor.click(SAVE)
    assert "A name is a word or two" in visitor.alert and "u" not in visitor.page.tags
    visitor.enter("set", "Unit: Pigator", "name", value="Pig")
    visitor.click(SAVE)
    assert own(visitor)["Unit: Pigator", "name"] == "Pig"


def test_a_treasure_is_drawn_with_the_gold_of_its_own_stage():
    visitor = at_the_box("spoils-of-war", "Crown 3")
    visitor.enter("set", "Crown 3", "gold", value=47)
    assert "47" in visitor.text.partition("Crown, stage 3")[0]


@pytest.mark.parametrize("game", GAMES)
def test_any_control_of_any_kind_of_card_can_be_used(game):
    visitor, rng = at_the_box(game), random.Random(1)
    for expansion in visitor.controls("own"):
        visitor.use(expansion)
    ruleset = registry.ruleset(game)
    cards = Box(ruleset, ruleset.packs.standard).cards()
    kinds = {tuple(value.property for value in card.values): card for card in cards}
    for card in kinds.values():
        visitor.press("card", card.component)
        for _ in range(3):
            steps = visitor.controls("set") + visitor.controls("amount")
            if steps := [control for control in steps if control.tag == "button"]:
                visitor.use(rng.choice(steps))
                assert visitor.alert == ""
        assert card.name in visitor.text
        visitor.click("All cards")
