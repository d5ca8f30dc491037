from collections import Counter

import pytest

import vikinglib
from tests.support.games import play, refusal
from vikinglib.vikingdoms.components import components
from vikinglib.vikingdoms.game import RULESET, position
from vikinglib.vikingdoms.raids import ChooseAlly, Raid
from vikinglib.vikingdoms.scenes import lay_out
from vikinglib.vikingdoms.steps import Turn

RED, WHITE = 0, 1


def raid(*moves, **layout):
    """Red leads three Vikings of each colour."""
    return play(position("a1:wr a3:wrwr d4:w", **layout), "a1-a3/2", *moves)


def held(game, seat):
    return [tile.name for tile in game.state.territories[seat]]


@pytest.mark.rules("tiles", "buildings")
def test_the_box_holds_the_known_tiles():
    box = components(RULESET.packs.standard).values()
    counts = Counter(tile.building for tile in box)
    assert counts == {
        "village": 4,
        "port": 3,
        "fortress": 2,
        "workshop": 1,
        "farm": 1,
        "marketplace": 1,
    }
    rioters = [tile.building for tile in box if tile.rioter]
    assert len(rioters) == 2 and "port" in rioters
    assert all(tile.stand_in and 0 <= tile.prisoners <= 4 for tile in box)


@pytest.mark.rules("after-raid")
def test_the_top_viking_picks_first_and_the_other_of_the_builder_moves_next():
    game = play(position("a1:rw a3:wrwr", island="port-a fortress-a"), "a1-a3/2")
    assert game.to_move == WHITE
    assert refusal(game, "take village-a") == refusal(game, "b2") == "raid"
    play(game, "take port-a")
    assert (held(game, RED)[-1], held(game, WHITE)[-1]) == ("fortress-a", "port-a")
    assert game.to_move == WHITE
    assert raid("take port-a", island="port-a fortress-a").to_move == WHITE


@pytest.mark.rules("disband")
def test_only_the_raiding_troop_goes_home_and_the_marker_moves_on():
    game = raid("take port-a", island="port-a fortress-a")
    assert [troop for troop in game.state.board if troop] == ["w"]
    assert (game.state.camps, game.state.marker, game.state.islands[0]) == ([12, 11], 1, ())


def test_from_the_lower_end_the_marker_moves_up():
    game = vikinglib.new_game("vikingdoms", seed=1)
    game.play("start lower")
    while game.state.islands[4] or game.state.raiders:
        game.play(game.legal_moves()[-1])
    assert game.state.marker == 3


@pytest.mark.parametrize(("taken", "lockups"), [("village-a", [3, 0]), ("fortress-b", [0, 3])])
@pytest.mark.rules("prisoners")
def test_four_prisoners_against_one_take_three(taken, lockups):
    assert raid(f"take {taken}", island="village-a fortress-b").state.lockups == lockups


@pytest.mark.rules("prisoner-source")
def test_prisoners_come_from_the_camp_then_the_raiders_and_never_the_board():
    game = raid("take village-a", island="village-a fortress-b", lockups=(7, 0))
    assert (game.state.lockups[RED], game.state.camps[WHITE]) == (10, 1)
    game = raid("take village-a", island="village-a marketplace", lockups=(8, 0))
    assert (game.state.lockups[RED], game.state.camps[WHITE], game.state.board[-1]) == (11, 0, "w")


@pytest.mark.rules("riot")
def test_a_riot_costs_any_tile_and_its_prisoners():
    game = raid(
        "take port-c",
        red="marketplace village-a",
        white="farm workshop",
        island="port-c fortress-b",
    )
    assert game.to_move == WHITE
    assert game.legal_moves() == ["seize marketplace", "seize village-a", "seize port-c"]
    play(game, "seize village-a")
    assert "village-a" in held(game, WHITE) and game.state.lockups == [0, 4]


def test_two_rioters_riot_only_once():
    game = raid(
        "take port-a", red="marketplace port-c", white="farm workshop", island="port-a fortress-a"
    )
    assert game.legal_moves()[0] == "ally freya"


@pytest.mark.rules("raid-order")
def test_a_raid_runs_prisoners_riot_allies_exchange():
    game = raid(
        "take fortress-a",
        red="fortress-b village-a",
        white="marketplace port-a",
        island="fortress-a port-c",
        lockups=(1, 2),
    )
    assert game.state.lockups == [2, 2]
    asked = []
    for move in (
        "seize marketplace",
        "ally freya",
        "under village-a",
        "ally loke",
        "under port-a",
        "pass",
        "exchange 2",
    ):
        asked.append(game.to_move)
        game.play(move)
    assert asked == [RED, RED, RED, WHITE, WHITE, RED, WHITE]
    assert game.state.lockups == [0, 2] and not game.state.raiders


@pytest.mark.parametrize("building", ["village", "port", "fortress"])
@pytest.mark.rules("ally")
def test_a_second_building_earns_an_ally(building):
    game = raid(f"take {building}-b", red=f"{building}-a", island=f"{building}-b farm")
    assert game.legal_moves() == ["ally freya", "ally volund", "ally gunnar", "ally loke"]


def test_one_raid_can_earn_two_allies_and_a_riot_can_cost_one():
    layout = {"red": "village-a fortress-a", "island": "village-b port-c"}
    game = raid("take village-b", "seize fortress-b", white="marketplace fortress-b", **layout)
    play(game, "ally freya", "under village-a")
    assert (game.to_move, game.legal_moves()) == (RED, ["ally volund", "ally gunnar", "ally loke"])
    game = raid("take village-b", "seize port-a", white="marketplace port-a", **layout)
    assert play(game, "ally freya", "under village-a").legal_moves()[0] == "a1"


@pytest.mark.rules("ally-after-riot")
def test_a_pair_broken_by_the_riot_earns_no_ally_until_it_is_built_again():
    game = position(
        "a1:wr a3:wrwr c1:wr c3:wrwr",
        red="marketplace port-a",
        white="village-a village-b",
        island="port-c fortress-b port-b fortress-a",
    )
    play(game, "a1-a3/2", "take port-c")
    assert isinstance(play(game.copy(), "seize marketplace").state.decision, ChooseAlly)
    play(game, "seize port-a")
    assert isinstance(game.state.decision, Turn) and not game.state.allies
    play(game, "d4", "c1-c3/2", "take port-b")
    assert game.state.decision == ChooseAlly(RED)


def test_no_ally_is_earned_once_all_four_are_taken():
    allies = dict.fromkeys(["freya", "volund", "gunnar", "loke"], "workshop")
    assert not raid("take port-b", red="port-a", island="port-b farm", allies=allies).state.raiders


@pytest.mark.rules("ally-home", "volund")
def test_an_ally_goes_with_its_tile_and_does_not_fire_again():
    allies = {"volund": "marketplace", "loke": "marketplace"}
    game = raid("take fortress-b", white="marketplace", island="fortress-b port-c", allies=allies)
    play(game, "seize marketplace")
    assert game.state.allies_of(RED) == ["volund", "loke"] and game.state.lockups == [0, 0]
    assert (game.state.standing(WHITE).coins, game.winners) == (3, [RED])


@pytest.mark.rules("loke")
def test_loke_takes_two_prisoners():
    game = raid("take port-b", "ally Löke", red="port-a", island="port-b fortress-a")
    assert game.state.lockups == [2, 0]


def test_gunnar_may_swap_two_islands_not_yet_raided():
    game = raid("take port-b", "ally gunnar", "under port-a", red="port-a", island="port-b farm")
    before = game.state.islands
    assert refusal(game, "swap 1-2") == "gunnar"
    assert play(game.copy(), "pass").state.islands == before
    assert play(game, "swap 2-5").state.islands == ((), before[4], before[2], before[3], before[1])


@pytest.mark.parametrize(
    ("lockups", "asked"), [((1, 1), None), ((4, 0), None), ((2, 1), RED), ((1, 2), WHITE)]
)
@pytest.mark.rules("exchange")
def test_an_exchange_needs_two_prisoners_and_one_to_get_back(lockups, asked):
    game = raid("take port-a", island="port-a fortress-a", lockups=lockups)
    assert (game.to_move if game.state.raiders else None) == asked


def test_three_prisoners_are_exchanged():
    game = raid("take port-a", island="port-a fortress-a", lockups=(3, 4))
    assert refusal(game, "exchange 4") == "exchange-terms"
    assert (play(game, "exchange 3").state.lockups, game.state.camps) == ([0, 1], [11, 11])


@pytest.mark.parametrize(
    ("red", "white", "island", "winners"),
    [
        ("village-a village-b", "farm port-a", "village-c fortress-a", [RED]),
        ("port-a port-b", "farm village-a", "port-c fortress-a", [RED]),
        ("fortress-a fortress-b", "village-a port-a", "farm workshop", []),
        ("marketplace workshop", "village-a port-a", "farm fortress-a", []),
        ("marketplace workshop village-a", "village-b port-a port-b", "farm fortress-a", [RED]),
        ("marketplace workshop village-a", "village-b port-a port-b", "farm port-c", [WHITE]),
        ("village-a village-b farm", "port-a port-b workshop", "village-c port-c", [RED]),
        (
            "marketplace fortress-a village-a port-a",
            "workshop fortress-b port-b village-c",
            "farm village-b",
            [RED],
        ),
    ],
)
@pytest.mark.rules("victory", "triple-beats-coins", "leader-wins")
def test_victory(red, white, island, winners):
    game = raid(f"take {island.split()[0]}", red=red, white=white, island=island)
    while game.state.raiders:
        game.play(game.legal_moves()[0])
    assert game.winners == winners


def test_of_two_purses_the_leader_wins_even_with_fewer_coins():
    game = raid(
        "take village-c",
        red="marketplace workshop fortress-a",
        white="fortress-b farm port-a",
        island="village-c port-b",
        allies={"freya": "farm"},
    )
    play(game, "ally volund")
    assert not game.is_over, "the win waits for the whole raid"
    play(game, "under farm")
    assert (game.state.standing(RED).coins, game.state.standing(WHITE).coins) == (16, 16)
    assert game.winners == [RED]


def test_a_riot_spoils_sixteen_coins():
    game = raid(
        "take port-c",
        red="marketplace workshop fortress-a",
        white="village-a port-a village-b",
        island="port-c farm",
    )
    assert game.state.standing(RED).coins == 17
    assert not play(game, "seize fortress-a").is_over


@pytest.mark.rules("last-island")
def test_after_five_islands_more_coins_wins_and_then_the_leader():
    standard = RULESET.packs.standard.to_csv()
    for workshop, winner in ((1, RED), (2, WHITE)):
        pack = "\n".join(
            f"{line.split(',')[0]},coins,{workshop if 'workshop' in line else 1}"
            if ",coins," in line
            else line
            for line in standard.splitlines()
        )
        dealt = vikinglib.new_game("vikingdoms", pack=pack)
        table = lay_out(
            dealt.setup.pack,
            "a1:wr a3:wrwr",
            red="village-a village-b port-a port-b fortress-a",
            white="village-c village-d port-c fortress-b workshop",
            island="marketplace farm",
        )
        assert play(dealt.scene(table), "a1-a3/2", "take marketplace").winners == [winner]


@pytest.mark.parametrize("leader", [RED, WHITE])
def test_the_scenario_is_won_by_whoever_leads_the_next_raid(leader):
    game = vikinglib.new_game("vikingdoms", scenario=True)
    game.state.stack.append(Raid(leader))
    game = play(game.scene(game.state), "take village-d")
    while game.state.stack and not isinstance(game.state.decision, Turn):
        game.play(game.legal_moves()[0])
    assert game.winners == [leader]
