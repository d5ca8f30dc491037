"""An owner's box, a card at a time."""

import json

import pytest

import vikinglib
from tests.support.games import played
from tests.support.own_boxes import OWN_BOXES
from vikinglib import GAMES, InputError, registry
from vikinglib.engine.box import Box
from vikinglib.engine.fields import written
from vikinglib.engine.pack_edits import MOST_ADDED, MOST_FAULTS, PackError
from vikinglib.engine.packs import added_id
from vikinglib.reference.cards import cards
from widgets.table.drawing import draw

WILD, SCROLL, HEADER = "vikings-gone-wild", "Path: Scroll", "component,property,value\n"


def ours(game=WILD):
    ruleset = registry.ruleset(game)
    return Box(ruleset, ruleset.packs.standard)


@pytest.mark.parametrize("game", GAMES)
def test_every_value_can_be_shown_and_written_back(game):
    box, pictured = ours(game), {card.id for card in cards(game)}
    for card in box.cards():
        assert card.id in pictured
        for value in card.values:
            place, field = (card.component, value.property), value.field
            assert box.sentence(*place).endswith(".") and "{" not in box.sentence(*place)
            assert set(field.words_in(value.value)) <= box.words(*place).keys()
            if field.kind == "number":
                assert field.low <= value.value <= field.high
            if field.kind == "effect":
                again = field.options(field.read(written(*value.options())))
                assert [sorted(terms) for terms in again] == [*map(sorted, value.options())]


@pytest.mark.parametrize("game", GAMES)
def test_confirming_one_set_ups_values_clears_its_notice(game):
    box = ours(game)
    box = box.set_all({(it.component, it.property): it.value for it in box.stand_ins()})
    view = vikinglib.new_game(game, seed=1, pack=box.pack).view(0)
    assert not box.stand_ins() and not view.stand_in_share
    assert "stand-in" not in draw(view)
    assert bool(box.pack.stand_ins) == (game != "vikingdoms")


def test_a_set_up_lists_every_card_that_it_deals_and_each_card_has_a_set_up():
    box, used = ours(), set()
    for setup in box.ruleset.options[0].choices:
        players = 5 if setup == "gods" else 4
        state = vikinglib.new_game(WILD, players, 1, setup=setup).state
        listed = box.in_play(players, setup=setup)
        assert {state.cards[id].component for id in box.ruleset.pieces(state)} <= listed.keys()
        used.update(listed)
    # The rulebook's set-ups leave these in the box.
    assert box.pack.by_component.keys() - used == {"Guild Wars mission: Fortress"}
    assert next(iter(box.in_play())) == "Basic: Beer"
    assert {box.card(name).expansion for name in box.in_play()} == {"Base game"}


def test_setting_confirming_and_reading_back():
    box = ours().set(SCROLL, {"effect": written([("draw", 2), ("discard", 1)], [("gold", 1)])})
    assert box.sentence(SCROLL, "effect") == (
        "Either draw 2 cards and discard 1 card from your hand, or 1 gold."
    )
    assert [it.card(SCROLL).stand_ins for it in (box, box.confirm(SCROLL, "cost"))] == [3, 2]
    assert box.confirm(SCROLL).card(SCROLL).stand_ins == 0
    assert "fly" not in box.words(SCROLL, "effect")
    flyer = box.set(SCROLL, {"effect": "fly 1", "strength": 2})
    with pytest.raises(PackError, match=r"^Path: Scroll \(effect\): .fly. would do nothing"):
        flyer.set(SCROLL, {"strength": 0})
    assert flyer.put_back(SCROLL, "strength").pack is ours().pack
    assert ours("viking-raiders").sentence("Skirmish", "effect", "draw") == "Draw 2 cards."


def test_an_added_card_is_dealt_with_its_model_and_keeps_its_id():
    box, id = ours().add("Skjoldmø", "Unit: Pigator"), added_id("Skjoldmø")
    box = box.rename(id, "Shield Maiden").set(id, {"copies": 3}).rename(SCROLL, "Rull")
    assert (id, box.card(id).name, box.card(id).stand_ins) == ("own-skjoldmo", "Shield Maiden", 3)
    assert box.card(SCROLL).id == "scroll"
    for setup, copies in (("base", 3), ("fortress", 3), ("total-war", 3), ("gods", None)):
        assert box.in_play(setup=setup).get(id) == copies
    assert box.put_back(id, "name").put_back(SCROLL, "name").pack is ours().pack
    for name, like, cause in (
        ("Skjoldmo", SCROLL, "already added"),
        ("Keep", "Hall: Town Hall 1", "No card like"),
        ("miner", "Bonus: Builder", "Two bonuses"),
        ("<b>", SCROLL, "A name is"),
    ):
        with pytest.raises(InputError, match=cause):
            box.add(name, like)
    rows = "".join(f"Card {n},like,{SCROLL}\n" for n in range(MOST_ADDED + 1))
    with pytest.raises(InputError, match="100 cards at most"):
        box.ruleset.packs.read(HEADER + rows)


@pytest.mark.parametrize("variant", OWN_BOXES, ids=str)
def test_an_own_box_survives_its_file_and_a_save_and_bots_play_it(variant):
    packs, game = variant.ruleset.packs, variant.new(2)
    pack, bot = game.setup.pack, vikinglib.bot("easy", 2)
    assert packs.read(pack.to_csv()).entries == packs.restore(pack.own).entries == pack.entries
    names = {entry.value for entry in pack.own if entry.property == "name"}
    assert names <= {card.name for card in cards(variant.ruleset.name, pack)}
    while len(game.history) < 80 and not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    assert vikinglib.load(played(game).save()).log() == game.log()


def test_a_bad_pack_reports_every_error_with_its_card_and_field():
    rows = (
        "Path: Scroll,cost,beer 99\nPath: Scrol,cost,beer 1\nPath: Sword,effect,trap 1\n"
        "Boss: Dark Thor,defense,0\nBoss: Dark Freya,defense,0\nAxe,like,Axe\nAxe,cost,beer 1"
    )
    with pytest.raises(PackError) as caught:
        vikinglib.new_game(WILD, pack=HEADER + rows)
    assert [line.partition(", column")[0] for line in str(caught.value).splitlines()] == [
        "Path: Scroll (cost): Row 2",
        "Path: Scrol (cost): Row 3",
        "Path: Sword (effect): Row 4",
        "Boss: Dark Thor (defense): Row 5",
        "Boss: Dark Freya (defense): Row 6",
        "Axe (like): Row 7",
    ]
    with pytest.raises(PackError, match="There are more") as caught:
        vikinglib.new_game("vikingdoms", pack=HEADER + "fram,coins,1\n" * 5000)
    assert len(caught.value.faults) == MOST_FAULTS


def test_an_idle_word_in_an_older_save_or_download_is_kept():
    save = json.loads(vikinglib.new_game(WILD, seed=1).save())
    next(row for row in save["pack"] if row[:2] == [SCROLL, "effect"])[2:] = "fly 1", "owner"
    box = Box(ours().ruleset, vikinglib.load(json.dumps(save)).setup.pack)
    download = (
        "component,property,value,origin,source\n"
        f"Basic: Beer,copies,6,rulebook,\n{SCROLL},effect,fly 1,stand-in,"
    )
    read = box.ruleset.packs.read
    for pack in (box.confirm(SCROLL).pack, read(download), read(box.pack.to_csv())):
        assert pack.word(SCROLL, "effect") == "fly 1"
