import random

import pytest

import vikinglib
from tests.support.games import random_play
from tests.support.spoils import LOOT, offered, reveal, until
from vikinglib import coach
from vikinglib.coach.hints import reason_for
from vikinglib.engine.work import finish
from vikinglib.spoils_of_war import scoring
from vikinglib.spoils_of_war.bots.card_worth import Collection
from vikinglib.spoils_of_war.coach import COACH, phrases
from vikinglib.spoils_of_war.game import after, position
from vikinglib.spoils_of_war.steps import Pick

TWO_FOURS = ["44123566"]
# Seat 3 has won alone. Three Weapons make a set, though each is cheaper than what lies by it.
SET_ON_THE_TABLE = {
    "round": 9,
    "spoils": "Crown, Helmet, Sea Dragon, Battle Ax, Broadsword, Great Spear",
}


def reason(game, move):
    return reason_for(game.view(game.to_move), move)


def costs(game, *moves):
    chances = finish(COACH.weigh(game.view(game.to_move), moves, 2, random.Random(0)))
    return [max(chances.values()) - chances[move] for move in moves]


def test_a_bid_is_given_its_exact_odds():
    assert reason(position(dice=TWO_FOURS), "bid 6x4") == (
        "By the dice alone this bid holds 58% of the time: you see two 4s, so it needs 4 more "
        "among 24 hidden dice."
    )
    assert "100% of the time: you see two 4s, which is enough" in reason(
        position(dice=TWO_FOURS), "bid 2x4"
    )


def test_a_challenge_is_set_beside_the_safest_raise_and_the_bids_clue():
    text = reason(position(dice=TWO_FOURS, bid="6x4"), "challenge")
    assert "fails 42% of the time (nearer" in text and text.endswith("safest raise 58%.")
    assert reason(position(bid="32x6", stashes={0: "Tarnkappe"}), "challenge").endswith(
        "No higher bid is possible."
    )


def test_a_bet_tells_its_sides_odds_and_what_the_stake_buys():
    game = position("bet", dice=TWO_FOURS, bid="6x4")
    assert "your side wins 42%" in reason(game, "bet challenger 5")
    assert "least you can risk" in reason(game, "bet challenger 5")
    assert "risk 12 gold to try for Chief" in reason(game, "bet challenger 12")


def test_a_pick_names_the_bonus_that_it_earns_or_leads_to():
    game = reveal("c5 c5 c5 d5", stashes={3: "Crown, Ring, Armband"})
    assert "7 gold (1 printed, and 6 more for a complete Jewelry set)" in reason(
        game, "take pendant"
    )
    assert reason(reveal("c5 c5 c5 d5", **SET_ON_THE_TABLE), "take battle-ax").endswith(
        "Take Broadsword and Great Spear as well, and you have a partial Weapon set."
    )


def test_artifacts_are_given_their_numbers():
    game = reveal("c5 c5 c5 d5", "7x3", stashes={3: "Megingjord"})
    assert "1 short" in reason(offered(game, "use megingjord"), "use megingjord")
    assert "67% of the time" in reason(offered(game, "use megingjord"), "use megingjord")
    game = position("end", stashes={0: "Loki's Gold, Helmet, Shield, Bracers"})
    assert reason(game, "use lokis-gold") == "Named as Chain Mail, it adds 6 gold in bonuses."
    assert "no bonus" in reason(after(game, "use lokis-gold"), "declare ring")


def test_a_reason_explains_a_move_that_the_dice_alone_speak_against():
    game = position(dice=TWO_FOURS, bid="6x4")
    assert reason(game, "bid 7x4").endswith("42%, but a bid is only tested if it is challenged.")
    assert reason(game, "bid 6x6").endswith("The dice give a challenge 42%.")
    game = position(dice=TWO_FOURS, bid="6x4", stashes={1: "Norn Orb"})
    game = after(offered(game, "use norn-orb"), "use norn-orb")
    game = after(until(game, lambda g: "target 3" in g.legal_moves()), "target 3")
    assert "Player 4 has bet 5 on it" in reason(game, "bet declarer 6")


def test_the_last_round_is_promised_no_future():
    for round, has_future in ((8, True), (9, False)):
        game = position(round=round, stashes={0: "Odin's Eye, Huginn", 1: "Draupnir"})
        assert ("next round" in reason(game, "use odins-eye")) == has_future
        assert ("next roll" in reason(game, "reveal huginn")) == has_future
        game = reveal("c5 c5 c5 d5", round=round, spoils="Crown, Ring, Shield, Helmet, Huginn")
        assert ("brings an ability" in reason(game, "take artifact")) == has_future
        game = reveal("c5 c5 c5 d5", "7x3", round=round, stashes={3: "Megingjord"})
        assert ("unspent" in reason(offered(game, "use megingjord"), "pass")) == has_future


def test_a_swap_tells_what_both_totals_do():
    stashes = {0: "Idun's Gold Apple", 1: "Helmet, Shield, Bracers"}
    game = position("end", stashes=stashes)
    text = reason(game, "use iduns-gold-apple")
    assert text == (
        "Swapping it for Helmet would raise your total by 3 gold, and lower Player 2's by 9 gold."
    )
    done = after(game, "use iduns-gold-apple", "target 1", "take helmet")
    totals = [
        [scoring.worth(0, [card.treasure for card in each.state.stashes[seat]]) for seat in (0, 1)]
        for each in (game, done)
    ]
    assert [new - old for old, new in zip(*totals, strict=True)] == [3, -9]


def test_a_bidder_under_the_stones_must_pay_the_lyre():
    game = position("start", stashes={0: "Stones of Fate", 1: "Singing Lyre"})
    game = after(offered(game, "use stones-of-fate"), "use stones-of-fate")
    game = offered(game, "use singing-lyre")
    assert "Player 1 can show no dice, so must pay" in reason(game, "use singing-lyre")
    assert after(game, "use singing-lyre").legal_moves() == ["pay"]


def test_two_sets_of_a_kind_are_counted():
    held = ["Crown", "Crown", "Ring", "Ring"]
    assert phrases.new_bonuses(held, [*held, "Pendant", "Pendant"]) == "2 partial Jewelry sets"


def test_a_large_stake_is_a_blunder_only_on_a_doubtful_side():
    sure, doubtful = (position("bet", dice=["12355566"], bid=bid) for bid in ("12x4", "3x4"))
    assert (
        costs(sure, "bet challenger 30")[0] < 0.01 < 0.05 < costs(doubtful, "bet challenger 30")[0]
    )


@pytest.mark.parametrize("name", scoring.ARTIFACTS)
def test_every_move_around_each_artifact_has_a_reason_and_a_chance(name):
    stashes = {0: f"{name}, Ring", 1: "Crown, +Stones of Fate", 2: "Shield, Jarnglofar/3"}
    stashes[1] = "Crown, +Huginn" if name == "Stones of Fate" else stashes[1]
    layout = {"round": 9, "stashes": stashes, "spoils": LOOT, "leftovers": "Crown/1, Ring/3"}
    rng, was_used = random.Random(0), False
    for seed in range(40):
        game = position("start", seed=seed, chief=seed % 4, **layout)
        while not game.is_over:
            view = game.view(game.to_move)
            uses = [move for move in view.moves if move.startswith("use")]
            calls = [move for move in view.moves[:9] if not move.startswith("reveal")]
            is_doubted = "challenge" in view.moves and view.facts.bid.quantity > 5
            move = rng.choice(uses or (["challenge"] if is_doubted else calls))
            if view.seat == 0 and len(view.moves) > 1:
                for each in {move, view.moves[-1]}:
                    assert 20 < len(reason_for(view, each)) <= 260
                assert all(0 <= cost <= 1 for cost in costs(game, move, view.moves[-1]))
            game.play(move)
        if was_used := f"Player 1 used {name}" in "".join(game.log()):
            break
    assert was_used


def test_the_quick_sum_is_the_score():
    for game in random_play(vikinglib.new_game("spoils-of-war", 3, 4)):
        stash = game.state.stashes[game.to_move]
        assert Collection(stash, 0).worth == scoring.worth(0, [card.treasure for card in stash])


def test_chances_follow_the_lead_and_hold_still_through_good_picks():
    assert COACH.estimate(position("start").state) == [0.25] * 4
    early, late = (COACH.estimate(position(round=n, gold={0: 90}).state)[0] for n in (1, 9))
    assert 0.25 < early < late
    game, seen = reveal("c5 c5 d9 d5", round=5), []
    while isinstance(game.state.decision, Pick):
        seen.append(COACH.estimate(game.state)[2])
        game.play(coach.hint(game.view(game.to_move)).move)
    assert len(seen) == 5 and min(seen) > 0.3 and max(seen) - min(seen) < 0.08


def test_the_order_of_picks_costs_nothing_but_missing_the_set_does():
    game = reveal("c5 c5 c5 d5", gold={3: 30}, **SET_ON_THE_TABLE)
    *weapons, crown = costs(game, "take battle-ax", "take great-spear", "take crown")
    assert weapons == [0, 0] and crown > 0.02
    assert coach.hint(game.view(3)).move in (
        "take battle-ax",
        "take broadsword",
        "take great-spear",
    )


def test_wasting_an_artifact_costs_and_using_one_does_not():
    game = position("end", gold={0: 20}, stashes={0: "Loki's Gold, Helmet, Shield, Bracers"})
    assert list(costs(game, "use lokis-gold", "pass")) == [0, 0]
    used, unused = costs(after(game, "pass"), "use lokis-gold", "pass")
    assert used == 0 and unused > 0.05
    game = offered(reveal("c5 c5 c5 d5", "7x3", stashes={0: "Megingjord"}), "use megingjord")
    used, unused = costs(game, "use megingjord", "pass")
    assert used > 0.05 and unused == 0


def test_planted_blunders_top_the_review():
    game, planted = vikinglib.new_game("spoils-of-war", 3, 2), {}
    bots = [vikinglib.bot("hard", seat) for seat in range(3)]
    while not game.is_over:
        view = game.view(game.to_move)
        move = bots[view.seat].choose(view)
        blunder = "bet declarer 40" if planted else "bid 25x1" * (view.facts.round == 2)
        if view.seat == 0 and blunder in view.moves and blunder not in planted.values():
            move = planted[len(game.history)] = blunder
        game.play(move)
    costliest = coach.review(game, 0).costliest
    assert len(planted) == 2 and set(list(costliest)[:2]) == set(planted)
