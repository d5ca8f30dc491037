"""Each theme's answers, against every line played in the real game."""

from fractions import Fraction
from functools import cache

import pytest

from tests.support.raiders import CHIEFS, ONE_LOOT_SHORT, RAID, picks, unopposed
from vikinglib.coach import hint
from vikinglib.coach.attempts import Attempt
from vikinglib.coach.puzzles import Puzzle, find_puzzle
from vikinglib.engine.steps import preview
from vikinglib.engine.work import finish
from vikinglib.viking_raiders import raids
from vikinglib.viking_raiders.buying import Pay
from vikinglib.viking_raiders.cards import HIDDEN
from vikinglib.viking_raiders.coach.puzzles import purchases, raiding
from vikinglib.viking_raiders.coach.puzzles.solver import FAILED
from vikinglib.viking_raiders.ending import lacks
from vikinglib.viking_raiders.game import position
from vikinglib.viking_raiders.market import KeepAbility
from vikinglib.viking_raiders.payment import points_with_hidden
from vikinglib.viking_raiders.vocabulary import RAIDS
from widgets.table.drawing import Look
from widgets.viking_raiders.table import draw


@cache
def puzzle(code):
    return finish(find_puzzle(code, "viking-raiders"))


def attempt(game, problem):
    return Attempt(Puzzle("", None, game, problem))


def results(start, seat, result, is_allowed=lambda state, move: True):
    """Every `result` that the seat can reach, card by card, while the others pass."""
    found, seen, waiting = set(), set(), [start]
    while waiting:
        state = waiting.pop()
        mine = (state.hands[seat], state.tables[seat], tuple(sorted(state.basket)))
        key = (*mine, state.market, state.allowance, state.raid, *state.stack)
        if key in seen:
            continue
        seen.add(key)
        if (reached := result(state)) is not None:
            found.add(reached)
            continue
        moves = state.decision.moves(state) if state.decision.seat == seat else ["pass"]
        waiting += [preview(state, m) for m in moves if m != "cancel" and is_allowed(state, m)]
    return found


@pytest.mark.parametrize("number", range(1, 7))
def test_the_purchases_that_can_win(number):
    found = puzzle(f"winning-payment-{number}")
    state, seat = found.position.state, found.problem.seat

    def has_won(later):
        if later.stack and isinstance(later.decision, KeepAbility):
            later = preview(
                later,
                "keep guile" if "guile" in later.tables[seat] else later.decision.moves(later)[0],
            )
        return None if later.stack and isinstance(later.decision, Pay) else seat in later.winners

    def is_hopeful(later, move):
        """Cards in one order only, and none whose loss the purchase could not make up."""
        basket, bought = (*later.basket, move.split()[-1]), later.decision.bill.what
        left = (
            vp + scores.get(bought, 0) - sum(scores.get(card, 0) for card in basket)
            for vp, scores in zip(points_with_hidden(later, seat), later.box.scores, strict=True)
        )
        return list(basket) == sorted(basket) and min(left) >= later.target - 1

    for move in found.position.legal_moves():
        if move.endswith("by-hand"):
            paying = preview(state, move)
            first = next(iter(found.problem.worths(paying, (move,))))
            assert (first != "cancel") == (True in results(paying, seat, has_won, is_hopeful)), move
        else:
            assert seat not in preview(state, move).winners


@pytest.mark.parametrize("number", range(1, 9))
def test_the_most_that_a_turn_can_gain(number):
    found = puzzle(f"richest-turn-{number}")
    start, seat = found.position.state.copy(), found.problem.seat
    start.supply = ("",) * 200  # so that nothing new comes on sale

    def gain(state):
        is_over = not state.stack or state.mover != seat
        return sum(lacks(start, seat)) - sum(lacks(state, seat)) if is_over else None

    def is_allowed(state, move):
        card = move.split()[-1]
        return not move.startswith("spend") or not (card in HIDDEN or card in state.box.wares)

    worths = found.problem.worths(found.position.state, ())
    for move, worth in worths.items():
        if not move.endswith("by-hand"):
            later = preview(start, move)
            assert worth == max(results(later, seat, gain, is_allowed)), move
    assert max(worths.values()) == max(results(start, seat, gain, is_allowed))


@pytest.mark.parametrize("number", range(1, 7))
def test_a_raids_mean_is_that_of_its_picks(number):
    found = puzzle(f"best-raid-{number}")
    seat, hidden = found.problem.seat, found.position.state.hands[found.problem.seat]

    def points(state):
        held = [vp + (card in hidden) for vp, card in zip(state.points[seat], HIDDEN, strict=True)]
        return sum(min(vp, state.target - ("guile" in state.tables[seat])) for vp in held)

    def mean(game):
        if not game.state.raid:
            return Fraction(points(game.state) - points(found.position.state))
        return sum(map(mean, picks(game))) / len(game.legal_moves())

    for move, worth in found.problem.worths(found.position.state, ()).items():
        is_raid = found.position.state.box.effects.get([*move.split(), ""][1]) in RAIDS
        assert worth == (mean(unopposed(found.position.copy(), move)) if is_raid else 0), move


@pytest.mark.parametrize("number", range(1, 9))
def test_the_fewest_cards_that_hold_a_raid(number):
    found = puzzle(f"cheapest-defence-{number}")
    start, seat, limit = found.position.state, found.problem.seat, found.problem.limit
    best = -max(found.problem.worths(start, ()).values())

    def given(state):
        return len(start.hands[seat] + start.tables[seat]) - len(
            state.hands[seat] + state.tables[seat]
        )

    def cost(state):
        if state.raid and not isinstance(state.decision, raids.Pick):
            return 99 if given(state) + len(state.basket) > best else None
        return given(state) if not state.raid or raids.odds(state, state.raid) <= limit else 99

    assert min(results(start, seat, cost)) == best


def test_a_payment_may_be_begun_again_but_not_finished_wrongly():
    game = position(hands=["gold"], tables=[f"{ONE_LOOT_SHORT} karvi longhouse"])
    trying = attempt(game, purchases.WinningPayment(game.view(0)))
    for move in ("buy cache by-hand", "spend fleet", "cancel", "buy cache by-hand", "spend gold"):
        trying.play(move)
    trying.play("spend karvi")
    assert trying.best_moves() == ["spend longhouse", "cancel"]
    trying.play("spend fortress")
    assert trying.has_failed and trying.explanation() == (
        "You still lack 2 VP in Clan. Buying Cache, with Karvi and Longhouse traded in, wins."
    )


def test_a_card_that_comes_on_sale_later_does_not_count():
    game = position(hands=["odins-favour wood vikings gold"], supply="drakkar")
    problem = purchases.RichestTurn(game.view(0))
    trying = attempt(game, problem)
    trying.play("play odins-favour fleet")
    assert problem.worths(trying.game.state, trying.line)["buy drakkar"] == FAILED
    trying.play("buy karvi")
    assert trying.is_solved
    assert trying.explanation() == "That leaves you 17 VP short. No line does better."


def test_an_ability_that_is_replaced_was_not_traded_in():
    trying = Attempt(puzzle("winning-payment-11"))
    while trying.is_waiting:
        trying.play(trying.best_moves()[0])
    assert trying.line[-1] == "keep guile"
    assert trying.explanation().startswith(
        "Buying Guile, with Buried Treasure and Cache traded in,"
    )


@pytest.mark.parametrize(
    ("moves", "breach"),
    [
        (["buy karvi by-hand", "spend wood", "spend cache", "spend gold"], "You paid with Cache,"),
        (["play odins-favour fleet", "buy drakkar"], "That Drakkar was not in the Market"),
    ],
)
def test_a_broken_term_is_named(moves, breach):
    game = position(hands=["odins-favour wood vikings gold"], tables=["cache"], supply="drakkar")
    trying = attempt(game, purchases.RichestTurn(game.view(0)))
    for move in moves:
        trying.play(move)
    assert trying.explanation().startswith(breach)


def test_a_puzzle_draws_no_raid_but_its_own():
    def shows_a_raid(game, focus):
        return "raided" in draw(game.view(0), Look(["Ann", "Bo"], focus=focus))

    game = position(hands=["spring-raid"], tables=["", "fleet"])
    unopposed(game, RAID, "pick 1")
    assert shows_a_raid(game, raiding.BestRaid.focus)
    assert not shows_a_raid(game, purchases.WinningPayment.focus)
    game.play("end")
    assert shows_a_raid(game, "clans")
    for problem in (raiding.BestRaid, raiding.CheapestDefence, purchases.RichestTurn):
        assert not shows_a_raid(game, problem.focus)


def test_a_gift_hires_two_mercenaries():
    hands = ["spring-raid", "wood gold gift-of-the-gods"]
    game = position(RAID, "pass", hands=hands, tables=["", "fleet"], chiefs=CHIEFS)
    trying = attempt(game, raiding.CheapestDefence(game.view(1), Fraction(1, 4)))
    trying.play("hire 2")
    assert trying.explanation() == (
        "You gave up 2 cards (Wood and Gold), for odds of 25%. "
        "The cheapest way takes 1 card (Gift of the Gods), for 25%: hire 2 Mercenaries."
    )


@pytest.mark.parametrize("number", range(1, 7))
def test_hints_find_a_winning_payment(number):
    game = puzzle(f"winning-payment-{number}").position.copy()
    seat = game.to_move
    while game.to_move == seat:
        game.play(hint(game.view(seat)).move)
    assert game.winners == [seat]
