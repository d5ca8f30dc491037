from functools import partial

import pytest

from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import CARDS, clan, next_round, of_group, stocks, strike
from vikinglib.vikings_gone_wild.combat import defense
from vikinglib.vikings_gone_wild.endgame import leaders
from vikinglib.vikings_gone_wild.game import position

magic = partial(position, 2, "spark-of-magic")


def charms(game, seat):
    building = clan(game, seat).village[1]
    return building.curses, building.is_blessed, defense(CARDS, building)


@pytest.mark.rules("one-charm")
def test_each_owner_of_towers_acts_once_in_production_from_the_first_player_on():
    game = play(magic(villages=["sorceress-tower*2", "sorceress-tower"]), "end", "end")
    asked = []
    while "end" not in game.legal_moves():
        assert "pass" not in game.legal_moves() and not clan(game).hand
        assert refusal(game, f"curse p{game.to_move + 1} town-hall") == "sorceress-tower"
        asked.append(game.to_move)
        game.play(game.legal_moves()[0])
    assert asked == [1, 0]


@pytest.mark.parametrize(
    ("before", "after"),
    [("", (1, False, 1)), (":curse:curse", (3, False, 1)), (":blessed", (0, False, 2))],
)
@pytest.mark.rules("curse")
def test_a_curse_stops_at_one_and_cancels_a_blessing(before, after):
    game = next_round(magic(villages=["sorceress-tower", f"brewery{before}"]))
    assert charms(play(game, "curse p2 brewery"), 1) == after
    assert charms(next_round(game), 1) == after


@pytest.mark.parametrize(("before", "after"), [("", (0, True, 2)), (":curse:curse", (0, False, 2))])
def test_a_blessing_stays_or_goes_with_every_curse(before, after):
    game = next_round(magic(villages=f"brewery{before} sorceress-tower"))
    assert charms(play(game, "bless p1 brewery"), 0) == after
    if not before:
        assert refusal(next_round(game), "bless p1 brewery") == "bless"


def test_a_cursed_building_falls_to_less():
    game = magic(hands="elf-archer", villages=["", "drakkar:curse:curse"])
    assert clan(strike(game, "p2 drakkar", "elf-archer"), 1).village[1].is_damaged


def test_curses_from_cards_are_placed_at_once():
    game = play(
        magic(hands=["sheep-storm hel", "curse-trap"], villages=["brewery", "tavern"]),
        "play sheep-storm",
    )
    assert refusal(game, "bless p1 brewery") == "curse-cards"
    strike(play(game, "curse p2 tavern", "curse p2 town-hall"), "p2 town-hall", "hel")
    play(game, "defend curse-trap", "curse p1 brewery", "curse p2 tavern", "curse p2 tavern")
    assert (charms(game, 0)[0], charms(game, 1)[0]) == (1, 3)


@pytest.mark.rules("cancel")
def test_a_sorceress_cancels_one_spell_but_no_defense_card():
    game = magic(hands=["sorceress", "curse-trap magic-intervention zap-trap"])
    strike(game, "p2 town-hall", "sorceress")
    assert clan(play(game.copy(), "defend zap-trap", "pass"), 1).vp == 1
    assert clan(play(game, "defend curse-trap"), 1).village[0].guards == ()
    assert clan(play(game, "defend magic-intervention"), 1).vp == 1


def laid():
    return play(strike(magic(hands=["dreki", "bone-crusher"]), "draco", "dreki"), "take beer")


@pytest.mark.rules("egg", "baby-dreki")
def test_an_egg_hatches_for_one_turn():
    game = laid()
    assert clan(game).tokens == ()
    play(next_round(game), "end")
    assert clan(game).tokens == ("baby-dreki",) and clan(play(game.copy(), "end")).tokens == ()
    assert "Baby Dreki: strength 3." in " ".join(strike(game, "draco", "baby-dreki").log())
    assert "baby-dreki" not in clan(game).owned


@pytest.mark.rules("egg-attack")
def test_a_smashed_egg_does_not_hatch():
    game = strike(play(laid(), "end"), "p1 egg", "bone-crusher")
    play(next_round(game), "end")
    assert clan(game).tokens == () and clan(game).vp == clan(game, 1).vp == 0


@pytest.mark.parametrize(
    ("card", "row"),
    [("beer", "box"), ("thor", "box"), ("scroll", "path-discards"), ("pigator", "path-discards")],
)
def test_where_destroyed_cards_go(card, row):
    game = play(magic(hands="destruction dreki", discards=card), "play destruction")
    assert refusal(game, "destroy-held destruction") == "destroy"
    play(game, f"destroy-discarded {card}", "destroy-held dreki")
    assert game.state.rows[row] == (card,) and game.state.supply["dreki"] == 5
    assert clan(game).hand == clan(game).discards == []


@pytest.mark.rules("may-destroy")
def test_the_other_spells_and_the_necronomicon():
    hand = "magic-potion gold-touch magic-manipulation necronomicon"
    game = magic(hands=hand, villages="beer-container gold-container", discards="thor beer")
    play(game, "play magic-potion", "play gold-touch", "play magic-manipulation", "pass")
    play(game, "play necronomicon", "take thor", "destroy-discarded beer")
    assert stocks(game) == [3, 3] and len(clan(game).hand) == 2 and clan(game).discards == []


@pytest.mark.parametrize(
    ("mission", "move"),
    list(
        zip(
            of_group("Magic mission"),
            ["sorceress", "dreki", "buy curse-trap", "build sorceress-tower"],
            strict=True,
        )
    ),
)
def test_missions(mission, move):
    hand = "sorceress dreki gold*2 beer curse-trap*2"
    game = magic(hands=hand, missions=mission.removeprefix("mission-"))
    assert refusal(game, f"complete {mission}") == "mission"
    game.play(move) if " " in move else strike(game, "p2 town-hall", move)
    assert clan(play(game, f"complete {mission}")).vp == CARDS[mission].vp


@pytest.mark.parametrize("bonus", of_group("Magic bonus"))
def test_bonuses(bonus):
    assert leaders(magic(hands=["sorceress zap-trap", "dreki gold-touch"]).state, bonus) == [1]
