import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import CARDS, clan, next_round, of_kind, strike
from vikinglib.vikings_gone_wild.game import position


def scene(army, players=1, doom=0, team=20, **layout):
    return position(players, "ragnarok", army=army, counters={"doom": doom, "team": team}, **layout)


def new(players=1, **options):
    return vikinglib.new_game("vikings-gone-wild", players, 1, setup="ragnarok", **options)


def lost(game):
    return game.state.counters["lost"]


@pytest.mark.parametrize(
    ("players", "team", "army"), [(1, 28, 18), (2, 24, 21), (3, 20, 24), (4, 20, 28)]
)
@pytest.mark.parametrize("times", [0, 1, 3])
@pytest.mark.rules("ragnarok-setup", "handicaps", "ragnarok-leaves-out")
def test_set_up_with_handicaps(players, team, army, times):
    state = new(players, extra_army=times, extra_objective=times, lower_start=times).state
    assert (state.counters["team"], state.counters["doom"]) == (team - 3 * times, 0)
    assert list(map(bool, state.rows["army"])) == [True] * 3 + [False] * 2
    assert len(state.rows["objectives"]) == 2 + times
    assert not {"path", "favors", "bonuses"} & set(state.rows) and not state.clans[0].missions
    is_boss = [CARDS[card].kind == "boss" for card in state.turn_up("army", 99)]
    assert is_boss == [False] * (army + 3 * times - 3) + [True]


@pytest.mark.rules("regroup", "no-path-discard")
def test_push_back_holds_the_army_for_two_rounds():
    game = new()
    three = game.state.rows["army"][:3]
    assert next_round(game).state.rows["army"][1:] == (*three, "")
    assert next_round(game).state.rows["army"][2:] == three and not lost(game)
    assert next_round(game).state.rows["fallen"] == three[2:] and lost(game)


def test_no_vp_and_no_attacks_on_partners():
    game = scene("- - - - -", 2, hands="gold*7 pigator", villages="town-hall-2 gold-container:4")
    assert refusal(game, "attack p2 town-hall") == "no-vp"
    assert clan(next_round(play(game, "upgrade"))).vp == 0 and game.state.counters["team"] == 20


@pytest.mark.parametrize("card", [c for c in of_kind("army", "fort") if c != "dark-assassin"])
@pytest.mark.rules("army")
def test_each_army_card_falls_to_equal_strength_and_leaves_a_gap(card):
    warriors = ["viking-warrior"] * CARDS[card].defense
    assert (
        refusal(scene(f"- {card} - - -", hands=" ".join(warriors[1:])), "attack army 2")
        == "strength"
    )
    game = strike(scene(f"undead {card} - - -", hands=" ".join(warriors)), "army 2", *warriors)
    assert game.state.rows["army"] == ("undead", "", "", "", "")


def test_the_dark_assassin_and_challenges_cannot_be_attacked():
    game = scene("dark-assassin challenge-warrior - - -", hands="thor")
    assert refusal(game, "attack army 1") == refusal(game, "attack army 2") == "untouchable"


@pytest.mark.parametrize("card", of_kind("army", "fort", "challenge", "boss"))
@pytest.mark.rules("encounter", "boss")
def test_each_card_costs_its_vp_under_a_horn_and_only_a_boss_stays(card):
    game = next_round(scene(f"- - - - {card}", 2, doom=2))
    assert lost(game) == CARDS[card].fail * (2 if CARDS[card].strength else 1) > 0
    assert (game.state.rows["fallen"] == ()) == (CARDS[card].kind == "boss")


@pytest.mark.parametrize(("doom", "cost"), [(1, 0), (2, 3), (4, 3), (5, 5)])
@pytest.mark.rules("doom")
def test_horns_sound_from_the_round_after_doom_2_and_5(doom, cost):
    game = next_round(scene("- - dark-wall dead-hall hell-gate", doom=doom))
    assert (lost(game), game.state.counters["doom"]) == (cost, doom + 1)


@pytest.mark.rules("regroup")
def test_the_army_closes_up_and_refills():
    game = next_round(scene("undead - witch - -", tops={"army": "dark-elf dark-wall dead-hall"}))
    assert game.state.rows["army"] == ("dead-hall", "dark-wall", "dark-elf", "undead", "witch")


@pytest.mark.rules("failed-defense", "undead-target")
def test_only_players_who_fail_to_defend_cost_vp():
    villages = ["town-hall-3 brewery drakkar tavern:new"] * 2
    game = scene("- - - - headless-rider", 2, doom=2, hands=["cannon", "beer"], villages=villages)
    play(game, "end", "end", "defend cannon", "pass")
    assert lost(game) == 1 and clan(game).vp == 0
    assert "Player 1's Drakkar held off Headless Rider, strength 4 against defense 7." in game.log()


@pytest.mark.parametrize("village", ["town-hall-2:new", "town-hall-3 tavern"])
@pytest.mark.rules("undead-target")
def test_a_player_with_no_building_to_attack_fails(village):
    assert lost(play(scene("- - - - undead", doom=2, hands="cannon", villages=village), "end")) == 1


@pytest.mark.parametrize(
    ("army", "team", "is_over"), [("-", 7, False), ("-", 6, True), ("hell-gate", 7, True)]
)
@pytest.mark.rules("ragnarok-lost")
def test_the_game_is_lost_when_doom_meets_the_team(army, team, is_over):
    game = play(scene(f"- - - - {army}", doom=5, team=team), "end")
    assert game.is_over == is_over and game.winners == []
    assert ("The game is lost" in game.log()[-1]) == is_over


@pytest.mark.parametrize("boss", of_kind("boss"))
@pytest.mark.rules("boss")
def test_a_boss_takes_one_attack_for_each_life(boss):
    game = scene(f"- - - - {boss}", 2, hands="pigator*12", objectives="")
    for _ in range(CARDS[boss].lives):
        assert not game.is_over
        strike(game, "army 5", "pigator", "pigator")
    assert game.winners == [0, 1] and "2 glory, and the rank of Warrior" in game.log()[-1]


CHALLENGES = {
    "warrior": ("", "viking-warrior viking-warrior"),
    "odins-army": ("", "pigator pigator viking-warrior"),
    "town-hall": ("", "upgrade"),
    "construction": ("", "build brewery, build drakkar"),
    "producer": ("brewery*2", "build gold-factory"),
    "defender": ("", "buy cannon"),
}


@pytest.mark.parametrize("card", of_kind("challenge"))
def test_challenges(card):
    village, moves = CHALLENGES[card.removeprefix("challenge-")]
    game = scene(
        f"{card} undead - - -", hands="beer*5 gold*5 pigator*2 viking-warrior*2", villages=village
    )
    for move in moves.split(", "):
        assert refusal(game, f"complete {card}") == "challenge"
        strike(game, "army 2", *move.split()) if "warrior" in move else game.play(move)
    assert play(game, f"complete {card}").state.rows["fallen"][-1] == card


OBJECTIVES = {
    "glass-always-full": ("beer-container:3 brewery:1", "", "end"),
    "no-shortage": ("gold-container:3 gold-factory:1", "", "end"),
    "army-of-living": ("", "elf-archer*4", "buy elf-archer"),
    "shield-against-death": ("", "cannon*3", "buy cannon"),
    "the-great-village": ("town-hall-2 drakkar*3 tavern*2", "", "build brewery"),
    "the-great-clan": ("town-hall-2", "", "upgrade"),
    "reconstruction": ("town-hall-2 gold-factory*3", "", "build brewery"),
}


@pytest.mark.parametrize("card", of_kind("objective"))
@pytest.mark.rules("ragnarok-won")
def test_an_objective_met_after_the_boss_wins(card):
    name = card.removeprefix("objective-")
    village, discards, move = OBJECTIVES[name]
    layout = {"villages": village, "discards": discards, "objectives": name, "fallen": "dark-thor"}
    game = play(scene("- - - - -", hands="beer*3 gold*7", **layout), "play beer")
    assert not game.is_over and play(game, move).winners == [0]


@pytest.mark.rules("objective")
def test_an_objective_stays_met():
    game = scene(
        "- - - - winter-grendel",
        hands="pigator*4 gold*2",
        villages="town-hall-2 gold-factory*3",
        objectives="reconstruction",
    )
    play(game, "build brewery", "demolish brewery")
    for _ in range(2):
        strike(game, "army 5", "pigator", "pigator")
    assert game.winners == [0]


@pytest.mark.rules("war-of-jarls")
def test_the_war_of_jarls_counts_every_handicap():
    game = scene(
        "- - - - -", hands="beer", fallen="dark-thor", objectives="", extra_army=3, lower_start=2
    )
    result = vikinglib.score(game.name, play(game, "play beer").sheet())
    assert "7 glory, and the rank of Jarl" in game.log()[-1] and result.totals == {"Player 1": 7}


def test_the_scenario_gives_no_glory_for_handicaps_that_it_skips():
    game = new(scenario=True, extra_army=3, extra_objective=3, lower_start=3)
    assert game.state.counters == new(scenario=True).state.counters
    entries = game.state.variant.recipe.modules[-1].sheet(game.state, ["Ann"])["ragnarok"]
    assert entries["extra_army"] == entries["extra_objective"] == entries["lower_start"] == 0


@pytest.mark.rules("undead-ignores-cards")
def test_a_well_defended_building_is_attacked_again_and_its_cards_count():
    game = position(
        1, "ragnarok", hands="cannon cannon", army="- - - undead undead", counters={"doom": 5}
    ).then("end", "defend cannon")
    assert (game.state.round, lost(game)) == (2, 0)
    held = "Player 1's Town Hall 1 held off Undead, strength 3 against defense 6."
    assert game.log().count(held) == 2


@pytest.mark.rules("undead-ignores-cards", "no-path-discard")
def test_space_5_strikes_first_and_a_damaged_building_is_passed_over():
    game = play(scene("- - - undead dark-elf", doom=5, villages="gold-factory brewery"), "end")
    assert [line.partition(",")[0] for line in game.log()[:2]] == [
        "Dark Elf damaged Player 1's Town Hall 1",
        "Undead damaged Player 1's Gold Factory",
    ]
