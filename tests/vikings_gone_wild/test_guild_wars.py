from functools import partial

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import (
    CARDS,
    clan,
    next_round,
    of_group,
    pack_with,
    stocks,
    strike,
)
from vikinglib.vikings_gone_wild.endgame import leaders
from vikinglib.vikings_gone_wild.game import position

war = partial(position, 2, "total-war")
teams = partial(position, 4, "total-guild-war")


def walls(game, seat=0):
    return [building.walls for building in clan(game, seat).village]


def test_a_wall_builder_puts_two_walls_a_turn_on_anyones_buildings():
    game = play(
        war(hands="gold*3", villages="wall-builder"), "wall p1 town-hall", "wall p2 town-hall"
    )
    assert (walls(game), walls(game, 1), clan(game).hand) == ([1, 0], [1], ["gold"])
    assert refusal(game, "wall p1 town-hall") == "wall-builder"
    assert walls(next_round(game)) == [1, 0]
    assert (
        refusal(war(hands="gold", villages="wall-builder:new"), "wall p1 town-hall")
        == "wall-builder"
    )


@pytest.mark.rules("wall", "wall-total-defense")
def test_three_walls_are_one_wall_that_falls_whole_and_scores_nothing():
    village = "wall-builder:wall:wall:wall"
    game = war(hands=["gold bone-crusher elf-archer", "cannon"], villages=[village] * 2)
    assert refusal(game, "wall p1 wall-builder") == "three-walls"
    assert refusal(game, "attack p2 wall-builder") == "wall"
    weak = play(game.copy(), "attack p2 wall-builder wall", "send elf-archer")
    assert refusal(weak, "strike") == "strength"
    strike(game, "p2 wall-builder wall", "bone-crusher")
    assert game.to_move == 0 and walls(game, 1) == [0, 0]
    assert (clan(play(game, "end")).vp, clan(game, 1).vp) == (0, 1)


def test_only_an_all_flying_attack_passes_a_wall():
    game = war(hands="fairy viking-warrior valkyrie-wings", villages=["", "brewery:wall"])
    mixed = play(game.copy(), "attack p2 brewery", "send fairy", "send viking-warrior")
    assert refusal(mixed, "strike") == "flying"
    assert clan(play(mixed, "send valkyrie-wings", "strike"), 1).village[1].is_damaged
    assert walls(strike(game.copy(), "p2 brewery wall", "fairy"), 1) == [0, 0]
    assert clan(strike(game, "p2 brewery", "fairy"), 1).village[1].is_damaged
    assert walls(game, 1) == [0, 1]


def test_the_flyers():
    flyers = [card.name for card in CARDS.values() if "flyers" in card.sorts]
    assert flyers[:4] == ["Fairy", "Transporter", "Goblin Copter", "Ragnar"]


def test_wall_breakers_axes_and_anti_air():
    game = war(hands="wall-breaker war-axe", villages=["", "brewery:wall:wall:wall"])
    assert "strength 3." in strike(game.copy(), "p2 brewery wall", "wall-breaker").log()[0]
    assert "strength 7." in strike(game, "p2 brewery wall", "wall-breaker", "war-axe").log()[0]
    game = strike(war(hands=["ragnar", "anti-air-tower"]), "p2 town-hall", "ragnar")
    assert "strength 5 against defense 8" in " ".join(play(game, "defend anti-air-tower").log())


def test_a_dwarf_and_a_cow_trap_put_up_free_walls():
    game = strike(war(hands=["dwarf", "cow-trap"], villages=["", "brewery"]), "p2 brewery", "dwarf")
    play(game, "defend cow-trap", "wall p2 brewery", "wall p1 town-hall")
    assert (walls(game), walls(game, 1)) == ([1], [0, 1])


@pytest.mark.rules("forge", "boost-tower")
def test_tokens_are_made_each_round_and_do_not_pile_up():
    game = next_round(next_round(war(villages="forge*2 boost-tower")))
    assert clan(game).tokens == ("attack-token", "attack-token", "defense-token")


@pytest.mark.rules("forge", "token-alone")
def test_tokens_stack_and_are_used_once():
    game = war(hands="elf-archer*2", tokens=["attack-token*2", "defense-token*2"])
    assert refusal(play(game.copy(), "attack draco", "send attack-token"), "strike") == "needs-unit"
    strike(game, "p2 town-hall", "elf-archer", "attack-token", "attack-token")
    play(game, "defend defense-token", "defend defense-token")
    assert clan(game).tokens == clan(game, 1).tokens == () and clan(game, 1).vp == 1
    assert clan(game).played == ["elf-archer"]


@pytest.mark.rules("teams")
def test_teammates_share_a_score_and_cannot_harm_each_other():
    game = teams(hands="pigator gold-taxes", villages=["", *["gold-factory:1"] * 3])
    assert refusal(game, "attack p3 town-hall") == "teammate"
    play(strike(game, "p2 town-hall", "pigator"), "play gold-taxes", "end")
    assert [stocks(game, seat) for seat in (1, 2, 3)] == [[0], [1], [0]]
    assert [player.vp for player in game.state.clans] == [1, 0, 1, 0]


@pytest.mark.parametrize(("vp", "earns"), [(4, 0), (9, 1), (11, 0), (19, 1), (29, 1)])
@pytest.mark.rules("team-favors")
def test_team_favors(vp, earns):
    game = play(teams(hands=["", "", "crystal"], vp=[vp, 0, vp, 0], to_move=2), "play crystal")
    choosers = []
    while game.legal_moves()[0].startswith("take"):
        choosers.append(game.to_move)
        game.play(game.legal_moves()[0])
    assert choosers == [2, 0] * earns


@pytest.mark.rules("team-favors")
def test_a_top_hall_gives_a_favor_to_its_attacker_only():
    game = strike(teams(hands="thor", villages=["", "town-hall-3"]), "p2 town-hall", "thor")
    assert "end" in play(game, game.legal_moves()[0]).legal_moves() and game.to_move == 0


@pytest.mark.rules("defender-favors")
def test_a_defender_earns_the_teams_favors_and_chooses_first():
    game = teams(hands=["bear-rider", "", "", "sheep-cannon"], vp=[0, 9, 0, 9])
    play(strike(game, "p4 town-hall", "bear-rider"), "defend sheep-cannon")
    choosers = []
    while "end" not in (moves := game.legal_moves()):
        choosers += [game.to_move] * moves[-1].startswith("take")
        game.play(moves[-1])
    assert choosers == [3, 1] and game.to_move == 0


@pytest.mark.rules("teams", "team-bonuses")
def test_teams_play_to_40_and_add_up_for_bonuses():
    assert not next_round(teams(vp=[39, 0, 39, 0])).is_over
    discards = ["fairy*2", "fairy*3", "fairy*2", ""]
    game = next_round(teams(vp=[36, 40, 36, 40], discards=discards, bonuses="frequent-flyer"))
    assert game.winners == [0, 2]
    assert (
        game.log()[-1]
        == "Player 1 & Player 3 won with 42 VP (36 earned in play and 6 from bonus cards)."
    )
    result = vikinglib.score(game.name, game.sheet())
    assert list(result.totals.values()) == [42, 40] and not result.warnings


@pytest.mark.rules("open-hands")
def test_the_tower_takes_no_room_and_is_upgraded_like_a_hall():
    assert [b.card for b in clan(teams()).village] == ["town-hall-1", "guild-tower-1"]
    villages = ["guild-tower-1 forge*2", "", "brewery:1"]
    game = teams(hands=["beer*4 gold*2", "", "gold"], villages=villages)
    play(game, "build boost-tower", "upgrade-tower")
    assert refusal(game, "upgrade-tower") == "guild-tower"
    assert refusal(game, "demolish guild-tower-2") == "demolish"
    assert "play lent-gold" in game.legal_moves() and "play lent-barrel" not in game.legal_moves()


def test_one_card_a_round_is_borrowed_and_goes_to_the_lenders_discards():
    game = teams(hands=["", "", "fairy*2 gold"])
    assert "send lent-fairy" not in play(game, "attack draco", "send lent-fairy").legal_moves()
    play(game, "strike", "take beer")
    assert (clan(game, 2).discards, clan(game).played) == (["fairy"], [])
    assert refusal(game, "play lent-gold") == "borrow"


@pytest.mark.rules("borrow-at-once")
def test_a_card_is_borrowed_only_to_be_played_at_once():
    game = teams(hands=["", "bone-crusher", "cannon"])
    assert refusal(game, "play lent-cannon") == "defend"
    strike(play(game, "end"), "p1 town-hall", "bone-crusher")
    assert clan(play(game, "defend lent-cannon")).vp == 1


@pytest.mark.parametrize("loan", ["barrel", "bar", "attack-token", "defense-token"])
@pytest.mark.rules("borrow-token")
def test_level_two_lends_one_token_as_well(loan):
    game = teams(
        hands=["viking-warrior gold*2 beer", "bone-crusher", "gold"],
        villages=["guild-tower-2", "", "brewery:1 gold-factory:1"],
        tokens=["", "", "attack-token defense-token"],
    )
    play(game, "play lent-gold", "buy cannon")
    if loan == "attack-token":
        play(strike(game, "draco", "viking-warrior", "lent-attack-token"), "take beer")
    elif loan == "defense-token":
        play(strike(play(game, "end"), "p1 town-hall", "bone-crusher"), "defend lent-defense-token")
    else:
        play(game, f"play lent-{loan}", "buy wall-breaker" if loan == "barrel" else "buy cannon")
    assert sum(stocks(game, 2)) + len(clan(game, 2).tokens) == 3
    assert not any("lent-" in move for move in game.legal_moves())


@pytest.mark.rules("open-hands")
def test_only_a_teammate_sees_a_hand():
    game = teams(hands=["beer", "gold", "fairy", "cannon"])
    assert [known.hand for known in game.view(0).facts.clans] == [("beer",), None, ("fairy",), None]


MISSIONS = {
    "learn-to-fly": ("", "p2 brewery wall"),
    "build-that-wall": ("wall-builder", "wall p1 town-hall, wall p1 town-hall"),
    "fortress": ("wall-builder:wall:wall drakkar:wall:wall", "wall p1 town-hall"),
    "break-that-wall": ("", "p2 brewery wall"),
    "blacksmith": ("forge", "build forge"),
    "boost": ("boost-tower", "build boost-tower"),
    "for-the-guild": ("guild-tower-1", "upgrade-tower"),
    "guild-defenses": ("", "buy cannon"),
    "guild-forces": ("", "buy fairy"),
    "helper": ("guild-tower-1", "play lent-gold, buy cannon"),
}


@pytest.mark.parametrize("mission", of_group("Guild Wars mission") + of_group("Team mission"))
def test_missions(mission):
    name = mission.removeprefix("mission-")
    village, moves = MISSIONS[name]
    hands = ["beer*4 gold*4 fairy", "", "gold cannon*3 fairy*4"]
    game = teams(hands=hands, villages=[village, "brewery:wall"], missions=name)
    for move in moves.split(", "):
        assert f"complete {mission}" not in game.legal_moves()
        strike(game, move, "fairy") if move.startswith("p2") else game.play(move)
    assert clan(play(game, f"complete {mission}"), 2).vp == CARDS[mission].vp


@pytest.mark.parametrize("bonus", of_group("Guild Wars bonus"))
def test_bonuses(bonus):
    game = war(hands=["pigator", "fairy wall-breaker"], villages=["", "brewery:wall"])
    assert leaders(game.state, bonus) == [1]


@pytest.mark.parametrize(
    ("unit", "mission"), [("dreki", "dreki-tamer"), ("sorceress", "counter-spell")]
)
def test_a_borrowed_unit_counts_for_a_mission_that_names_it(unit, mission):
    layout = {"hands": ["", "", unit], "villages": "guild-tower-1", "missions": mission}
    game = strike(position(4, "spark-of-magic-2v2", **layout), "draco", f"lent-{unit}")
    assert f"complete mission-{mission}" in play(game, "take beer").legal_moves()


@pytest.mark.rules("boost-tower")
def test_a_used_defense_token_does_not_defend_again():
    game = position(
        2,
        "total-war",
        hands=["viking-warrior wall-breaker wall-breaker", "beer"],
        villages=["", "brewery boost-tower"],
        tokens=["", "defense-token"],
    ).then(
        *("attack p2 brewery", "send wall-breaker", "strike", "defend defense-token"),
        *("attack p2 brewery", "send wall-breaker"),
    )
    assert clan(game, 1).vp == 1 and clan(play(game, "strike", "pass"), 1).village[1].is_damaged


@pytest.mark.rules("borrowed-guard", "boost-tower")
def test_a_borrowed_cannon_guards_for_the_round_but_a_borrowed_token_does_not():
    game = teams(
        hands=["", "thor pigator", "cannon"],
        villages="guild-tower-2",
        tokens=["", "", "defense-token"],
        to_move=1,
    )
    play(strike(game, "p1 town-hall", "thor"), "defend lent-cannon", "defend lent-defense-token")
    assert clan(game).village[0].guards == ("lent-cannon",) and clan(game, 2).discards == ["cannon"]
    assert refusal(game, "attack p1 town-hall") == "strength"


@pytest.mark.rules("two-wall-builders")
def test_two_wall_builders_put_up_four_walls():
    game = war(hands="gold*5", villages="wall-builder*2")
    play(game, *["wall p1 town-hall", "wall p1 wall-builder"] * 2)
    assert refusal(game, "wall p1 town-hall") == "wall-builder"


@pytest.mark.rules("wall-is-an-attack")
def test_a_wall_is_attacked_only_where_its_building_could_be():
    villages = ["", "brewery:wall drakkar:new:wall", "brewery:wall"]
    game = position(3, "fortress", hands="pigator*2", villages=villages)
    assert refusal(game, "attack p2 drakkar wall") == "construction"
    strike(game, "p2 brewery wall", "pigator")
    assert refusal(game, "attack p3 brewery wall") == "one-victim"


@pytest.mark.rules("other-players")
def test_a_card_for_other_players_includes_a_teammate():
    pack = pack_with("Favor: Gold Taxes", "effect", "levy-gold 1")
    game = teams(hands="gold-taxes", villages=["", *["gold-factory:1"] * 3], pack=pack)
    play(game, "play gold-taxes")
    assert [stocks(game, seat) for seat in (1, 2, 3)] == [[0]] * 3 and clan(game).purse == [0, 3]


def lending(hand, partners_hand=""):
    villages = ["guild-tower-2", "", "brewery:1 gold-factory:1"]
    return teams(hands=[hand, "", partners_hand], villages=villages)


@pytest.mark.parametrize("loan", ["bar", "barrel", "gold", "beer"])
def test_beer_and_gold_are_not_lent_with_nothing_to_buy(loan):
    game = lending("", loan if loan in ("gold", "beer") else "")
    game.state.rows["path"] = ()
    game.state.supply = dict.fromkeys(game.state.supply, 0)
    assert refusal(game, f"play lent-{loan}") == "borrow-at-once"


def test_a_bar_leaves_its_owner_only_with_the_payment():
    start = lending("gold")
    game = start.then("play lent-bar")
    assert refusal(game, "end") == refusal(game, "exchange gold") == "borrow-at-once"
    assert game.view(1) == start.view(1) and game.then("cancel").view(0) == start.view(0)
    play(game, "buy cannon")
    assert (stocks(game, 2), clan(game).purse) == ([1, 0], [0, 0])
    assert clan(game).played == ["gold", "cannon"]


def test_a_loan_must_be_part_of_the_price():
    moves = lending("beer*2 gold").then("play lent-bar").legal_moves()
    assert "buy cannon" in moves and "buy wall-breaker" not in moves


def test_a_card_and_a_bar_can_be_lent_for_one_payment():
    game = lending("", "gold").then("play lent-gold", "play lent-bar", "buy cannon")
    assert (stocks(game, 2), clan(game, 2).discards) == ([1, 0], ["gold"])
    assert clan(game).played == ["cannon"]
