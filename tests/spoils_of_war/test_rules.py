"""A round, step by step, with the rulebook's examples."""

from collections import Counter

import pytest

import vikinglib
from tests.support.games import played, refusal
from tests.support.spoils import LOOT, next_bidding, reveal, until
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.game import RULESET, after, position
from vikinglib.spoils_of_war.scoring import ARTIFACTS
from widgets.spoils_of_war.lessons import held


def new(players=4, seed=1, **options):
    return vikinglib.new_game("spoils-of-war", players, seed, **options)


@pytest.mark.rules("setup", "dice", "piles", "first-chief", "two-sets")
@pytest.mark.parametrize(
    ("players", "dice", "pile"),
    [
        (3, 10, 7),
        (4, 8, 9),
        (5, 6, 11),
        (6, 6, 13),
        (7, 6, 15),
        (8, 6, 17),
        (9, 6, 19),
        (10, 6, 21),
    ],
)
def test_set_up(players, dice, pile):
    state = new(players).state
    piles = [[card.face for card in state.spoils], *state.piles]
    assert [len(cup.dice) for cup in state.cups] == [dice] * players
    assert [len(cards) for cards in piles] == [pile] * 9
    assert [{face.stage for face in cards} for cards in piles] == [{1}] * 3 + [{2}] * 3 + [{3}] * 3
    assert (state.gold, state.chief, state.leftovers) == ([70] * players, 0, ())
    assert 9 * pile + len(state.boxed) == {3: 123, 4: 126, 5: 126}.get(players, 252)


@pytest.mark.rules("three-players")
def test_the_box_has_42_cards_a_stage_and_three_players_lose_three_artifacts():
    four, three = (components.deck(RULESET.packs.standard, players) for players in (4, 3))
    assert Counter(face.stage for face in four) == {1: 42, 2: 42, 3: 42}
    assert {face.name for face in four if face.is_artifact} == set(ARTIFACTS)
    missing = {face.name for face in set(four) - set(three)}
    assert missing == {"Traitor's Dagger", "Norn Orb", "Heimdall's Spyglass"}


@pytest.mark.rules("treasures")
def test_there_are_five_types_and_later_stages_are_worth_more():
    deck = components.deck(RULESET.packs.standard, 4)
    items = Counter(kind for kind, _ in {(f.type, f.name) for f in deck if not f.is_artifact})
    assert items == {"Armor": 4, "Weapon": 4, "Jewelry": 4, "Dragon Egg": 4}
    first, second, third = (sum(f.gold for f in deck if f.stage == stage) for stage in (1, 2, 3))
    assert first < second < third


@pytest.mark.rules("purser", "pay")
def test_lost_bets_go_to_the_treasury_and_any_sum_can_be_staked():
    state = reveal("c13 c7 d9 d5").state
    assert (state.gold, state.treasury) == ([57, 63, 70, 70], 20)


@pytest.mark.rules("show-bets", "table-talk")
def test_no_bet_is_shown_until_all_are():
    game = after(position("bet", bid="5x3"), *["bet challenger 6"] * 3)
    assert [wager and wager.gold for wager in game.view(3).facts.wagers] == [0, 0, 0, None]
    log = after(game, "bet declarer 5").log()
    assert [" bet " in line for line in log[:5]] == [True] * 4 + [False]


def test_bets_are_sealed_choices_that_can_come_in_any_order():
    bets = ["bet challenger 6", "bet declarer 9", "bet challenger 7", "bet declarer 8"]
    clockwise = position("bet", bid="5x3")
    assert clockwise.view(None).still_to_answer == (0, 1, 2, 3)
    state = clockwise.state.copy()
    state.stack[-4:] = reversed(state.stack[-4:])
    backwards = clockwise.scene(state)
    assert backwards.view(None).still_to_answer == (3, 2, 1, 0)
    assert backwards.then(*reversed(bets)).state == clockwise.then(*bets).state


@pytest.mark.rules("broke-order")
def test_broke_winners_rank_by_their_bets():
    game = next_bidding(reveal("c5 c5 d4 d2", gold={2: 4, 3: 2}))
    assert (game.state.showdown.winners, len(held(game, 2))) == ((2, 3), 3)


@pytest.mark.rules("lay-out")
def test_only_artifacts_are_laid_out_face_down():
    cards = position(spoils="Huginn, Crown").view().facts.spoils
    assert [(card.face.name, card.is_up) for card in cards] == [
        ("Crown", True),
        ("Artifact", False),
    ]


@pytest.mark.rules("first-bidder", "turn")
@pytest.mark.parametrize("first", range(4))
def test_the_chief_chooses_who_bids_first_and_turns_go_clockwise(first):
    game = position("first", chief=2)
    assert game.to_move == 2
    assert after(game, f"first {first}").to_move == first
    assert after(game, f"first {first}", "bid 1x1").to_move == (first + 1) % 4


@pytest.mark.parametrize(
    ("standing", "bid"),
    [
        ("2x4", "3x2"),
        ("4x3", "4x4"),
        ("4x3", "4x5"),
        ("4x3", "5x1"),
        ("3x5", "3x6"),
        ("3x5", "4x1"),
    ],
)
def test_quantity_ranks_first_and_then_face(standing, bid):
    assert after(position(bid=standing), f"bid {bid}").state.bid.move == f"bid {bid}"
    assert refusal(position(bid=bid), f"bid {standing}") == "higher"


@pytest.mark.rules("bid", "challenge", "turn", "most-dice")
@pytest.mark.parametrize(
    ("standing", "move", "rule"),
    [
        ("4x3", "bid 3x5", "higher"),
        ("3x5", "bid 3x4", "higher"),
        ("3x5", "bid 3x5", "higher"),
        ("", "bid 33x1", "most-dice"),
        ("", "bid 4x7", "bid"),
        ("", "bid 0x3", "bid"),
        ("", "bid 04x3", "bid"),
        ("", "bid many", "bid"),
        ("", "challenge", "challenge"),
        ("4x3", "pass", "turn"),
    ],
)
def test_a_bad_bid_gets_its_rule(standing, move, rule):
    assert refusal(position(bid=standing), move) == rule


def test_the_highest_bid_can_only_be_challenged():
    assert position(bid="32x6").legal_moves() == ["challenge"]


def test_step_bidding():
    game = position(step_bidding=True)
    assert game.legal_moves() == [f"bid 4x{face}" for face in range(1, 7)]
    assert refusal(game, "bid 5x2") == refusal(game, "bid 3x2") == "step-bidding"
    game = position(bid="5x4", step_bidding=True)
    assert {"bid 5x5", "bid 6x2"} < set(game.legal_moves())
    assert refusal(game, "bid 7x2") == "step-bidding"
    assert position(bid="32x5", step_bidding=True).legal_moves() == ["bid 32x6", "challenge"]


@pytest.mark.rules("bet", "own-side")
def test_everyone_bets_and_only_the_two_rivals_are_tied():
    game, sides = after(position(bid="5x3"), "challenge"), {}
    for _ in range(4):
        sides[game.to_move] = {move.split()[1] for move in game.legal_moves()}
        game.play(game.legal_moves()[0])
    both = {"declarer", "challenger"}
    assert sides == {0: {"challenger"}, 1: both, 2: both, 3: {"declarer"}}


@pytest.mark.rules("stake", "broke")
@pytest.mark.parametrize(
    ("gold", "move", "rule"),
    [
        (70, "bet challenger 4", "stake"),
        (70, "bet challenger -5", "stake"),
        (70, "bet challenger 71", "stake"),
        (70, "bet declarer 10", "own-side"),
        (70, "bet nobody 10", "bet"),
        (3, "bet challenger 5", "broke"),
        (3, "bet challenger 2", "broke"),
    ],
)
def test_a_bad_bet_gets_its_rule(gold, move, rule):
    assert refusal(position("bet", bid="5x3", gold={0: gold}), move) == rule


@pytest.mark.parametrize(("gold", "stakes"), [(0, [0]), (4, [4]), (5, [5]), (7, [5, 6, 7])])
def test_stakes(gold, stakes):
    game = position("bet", bid="5x3", gold={0: gold})
    assert game.legal_moves() == [f"bet challenger {stake}" for stake in stakes]


@pytest.mark.rules("at-least")
@pytest.mark.parametrize(("bid", "holds"), [("5x3", True), ("6x3", True), ("7x3", False)])
def test_a_bid_holds_on_at_least_that_many_and_no_face_is_wild(bid, holds):
    showdown = reveal("c5 c5 d5 d5", bid).state.showdown
    assert (showdown.found, showdown.holds) == (6, holds)
    assert set(showdown.winners) == ({2, 3} if holds else {0, 1})


@pytest.mark.rules("show-dice", "pay", "leftovers")
def test_the_rulebooks_round():
    lief, hildr, _olaf, lance = range(4)
    dice = ["33312456", "11224456", "31122456", "33124566"]
    spoils = LOOT.replace("Helmet", "Huginn")
    game = position(bid="5x3", bidder=lief, dice=dice, spoils=spoils)
    assert game.to_move == hildr
    bets = ("challenger 20", "challenger 10", "declarer 10", "declarer 5")
    game = after(game, "challenge", *(f"bet {bet}" for bet in bets))
    assert [line for line in game.log() if " had " in line] == [
        "Player 1 had three 3s.",
        "Player 2 had no 3s.",
        "Player 3 had one 3.",
        "Player 4 had two 3s.",
    ]
    assert (game.state.gold, game.state.chief) == ([70, 50, 60, 70], lance)
    assert refusal(game, "pass") == "pick"
    game = after(game, "take crown", "take battle-ax", "take artifact")
    game = after(game, "take sea-dragon", "take shield")
    assert held(game, lance) == ["Crown", "Battle Ax", "Huginn"]
    assert held(game, lief) == ["Sea Dragon", "Shield"]
    assert [card.is_up for card in game.state.leftovers] == [False] * 4
    assert not game.state.stashes[lance][2].is_up
    assert (game.state.round, game.to_move) == (2, lance)


@pytest.mark.rules("new-chief", "pick-order")
@pytest.mark.parametrize(
    ("bets", "bid", "order"),
    [
        ("d10 d10 c5 d10", "6x3", (1, 3, 0)),  # the Declarer is nearest of all
        ("d15 d5 c20 d15", "6x3", (3, 0, 1)),  # then clockwise from the Declarer
        ("d10 d10 c5 d15", "6x3", (3, 0, 1)),  # later picks go from the Chief instead
        ("c10 d30 c10 c10", "7x3", (2, 3, 0)),  # from the Challenger, when that side wins
        ("c15 d30 c10 c10", "7x3", (0, 2, 3)),
    ],
)
def test_both_tie_breaks(bets, bid, order):
    game = reveal(bets, bid, bidder=1)
    assert (game.state.showdown.winners, game.state.chief) == (order, order[0])
    shares = [len(stash) for stash in next_bidding(game).state.stashes]
    assert [shares[seat] for seat in order] == [3, 2, 2] and sum(shares) == 7


@pytest.mark.rules("broke", "broke-order")
def test_a_broke_winner_picks_last_but_is_chief_if_alone():
    assert reveal("c5 d5 d5 d3", gold={3: 3}).state.showdown.winners == (1, 2, 3)
    alone = next_bidding(reveal("c5 c5 c5 d0", gold={3: 0}))
    assert (alone.state.chief, len(held(alone, 3)), alone.state.gold[3]) == (3, 3, 0)


@pytest.mark.rules("bare-table")
def test_picks_stop_when_the_table_is_bare():
    game = next_bidding(reveal("c5 d5 d5 d9", spoils="Crown, Ring, Shield, Helmet"))
    assert [len(stash) for stash in game.state.stashes] == [0, 1, 0, 3]


@pytest.mark.rules("rounds")
def test_a_game_is_nine_rounds_and_ends_with_every_card_face_up():
    game = played(new())
    assert sum(line.startswith("Round ") for line in game.log()) == 9
    assert all(card.is_up for _, card in game.state.owned())
    assert game.view().facts.gold == tuple(game.state.gold)


@pytest.mark.rules("total", "ties", "shared-win")
@pytest.mark.parametrize(
    ("stashes", "gold", "ending"),
    [
        ({}, [9, 8, 7], "Player 1 won with the highest total, 9 gold."),
        ({0: "Crown/1", 1: "Shield/1, Pendant/1"}, [7, 7, 0], "9 gold, by having the most cards."),
        ({0: "Crown/1", 1: "Shield/1"}, [7, 8, 0], "9 gold, by having the more valuable cards."),
        ({}, [9, 9, 0], "Player 1 and Player 2 shared the win with the highest total, 9 gold."),
    ],
)
def test_the_last_line_says_who_won_and_why(stashes, gold, ending):
    game = position("end", players=3, stashes=stashes, gold=dict(enumerate(gold)))
    assert game.log()[-1].endswith(ending)


def test_in_the_beginners_game_artifacts_are_only_treasure():
    game = position("roll", artifacts=False, stashes={0: "Huginn"}, spoils="Odin's Eye")
    assert game.state.cups[0].size == 8 and game.state.spoils[0].is_up
    assert refusal(game, "use huginn") == "plain-artifacts"
    whole = played(new(artifacts=False))
    assert {move.split()[0] for move in whole.history} == {
        *("first", "bid", "challenge", "bet", "take")
    }
    assert any(card.face.is_artifact for _, card in whole.state.owned())


def test_the_scenario_is_the_last_two_rounds():
    game = until(new(scenario=True), lambda g: g.state.spoils)
    assert (game.state.round, game.state.gold) == (8, [40] * 4)
    assert [len(stash) for stash in game.state.stashes] == [7] * 4


def _pack(*changes):
    text = RULESET.packs.standard.to_csv()
    for old, changed in changes:
        assert old in text
        text = text.replace(old, changed)
    return text


def test_an_owners_values_are_played_with():
    pack = _pack(("Crown 1,gold,2", "Crown 1,gold,9"), ("Huginn,stage,1", "Huginn,stage,3"))
    faces = {face[:3] for face in RULESET.pieces(new(pack=pack).state) if face != "gold"}
    assert {("Crown", 1, 9), ("Huginn", 3, 1)} < faces


def test_a_pack_too_thin_to_deal_is_refused():
    with pytest.raises(vikinglib.InputError, match="Stage 2 needs 33 to 80 cards"):
        new(pack=_pack((" 2,copies,2", " 2,copies,1")))


@pytest.mark.parametrize("durations", [("one-time", "continuous"), ("continuous", "one-time")])
def test_games_end_whatever_the_artifacts_durations(durations):
    pack = _pack(tuple(f"duration,{word}" for word in durations), (",copies,1", ",copies,3"))
    assert all(played(new(5, seed, pack=pack), seed).is_over for seed in range(3))


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"at": "bet"}, "Write the bid"),
        ({"dice": ["127"]}, "Write a cup"),
        ({"stashes": {0: "Huginn, Huginn"}}, "no spare Huginn"),
        ({"at": "reveal", "bid": "1x1", "bets": ["declarer 5"] * 4}, "Seat 0 is the challenger"),
    ],
)
def test_a_teachers_slip_in_a_position_is_explained(layout, cause):
    with pytest.raises(vikinglib.InputError, match=cause):
        position(**layout)
