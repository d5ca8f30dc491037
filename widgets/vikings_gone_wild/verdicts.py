"""Why an exercise is lost, worked out from the position. The learner is always seat 0.

A reason is a function of the game. It gives a sentence where it applies, and otherwise "".
"""

from collections.abc import Callable

from vikinglib.engine.context import named
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild.combat import (
    Defend,
    arsenal,
    guard_value,
    obstacle_to,
    strength,
    target_name,
)
from vikinglib.vikings_gone_wild.effects import ChooseResource
from vikinglib.vikings_gone_wild.expansions.elements import UpgradeMaster, next_master
from vikinglib.vikings_gone_wild.module import targets
from vikinglib.vikings_gone_wild.resources import FULL, amounts, can_pay, means, stored, tokens
from vikinglib.vikings_gone_wild.steps import END
from vikinglib.vikings_gone_wild.village import DRACO
from vikinglib.vikings_gone_wild.vocabulary import BEER
from widgets.ui.seats import seat_names
from widgets.vikings_gone_wild.drills import Position

Reason = Callable[[Position], str]


def why(*reasons: Reason | str, before: str = "") -> Reason:
    """An exercise's `wrong`: the losing move, and the first reason that applies.

    Where ending the turn is always too soon, `before` continues "You ended your turn before".
    """

    def verdict(game: Position) -> str:
        if before and game.history[-1] == END:
            return f"You ended your turn before {before}."
        said = (reason(game) if callable(reason) else reason for reason in reasons)
        reason = next(filter(None, said), "")
        return reason and f"{_deed(game)} {reason}".strip()

    return verdict


def _latest(game: Position) -> list[str]:
    """What the last move logged, as told to the learner."""
    names = ["You", *seat_names(game.players)[1:]]
    lines = game.log(0, names)[len(game.after(len(game.history) - 1).log(0)) :]
    return [line.replace(" You's", " your").replace("You's", "Your") for line in lines]


def _deed(game: Position) -> str:
    if game.history[-1] == END:
        return "You ended your turn."
    return next((line for line in _latest(game)[:1] if line.startswith("You")), "")


def when(holds: Callable[[Position], object], sentence: str) -> Reason:
    return lambda game: sentence if holds(game) else ""


def after_move(start: str, sentence: str) -> Reason:
    """Applies if the losing move begins like this."""
    return when(lambda game: game.history[-1].startswith(start), sentence)


def short_of(*names: str) -> Reason:
    """Applies if none of these cards can be paid for."""

    def reason(game: Position) -> str:
        funds, cards = means(game.state, 0), [game.state.cards[name] for name in names]
        if any(can_pay(card.cost, funds) for card in cards):
            return ""
        prices = listed(f"{card} costs {amounts(card.cost)}" for card in cards)
        return f"That leaves you {amounts(funds)} to pay with, but {prices}."

    return reason


def cannot_raise(game: Position) -> str:
    """Applies if the master has not been raised in this exercise, and now costs too much."""
    state, level = game.state, game.state.clans[0].master
    funds, price = means(state, 0), next_master(state, 0).cost
    if UpgradeMaster.verb in game.history or can_pay(price, funds):
        return ""
    costs = f"level {level + 1} costs {amounts(price)}"
    return f"That leaves you {amounts(funds)} to pay with, but {costs}."


def too_weak(*names: str) -> Reason:
    """Applies if none of these targets can be beaten. They are named as in a move."""

    def reason(game: Position) -> str:
        state, every = game.state, targets(game.state, 0)
        army = arsenal(state, 0)
        might = strength(state.cards, army)
        aims = [every[name] for name in names if name in every and not every[name].obstacle]
        if not aims or not all(obstacle_to(state, 0, aim, army, might) for aim in aims):
            return ""
        aim = min(aims, key=lambda target: target.defense)
        name = named(target_name(aim), seat_names(game.players))
        if not might:
            return f"No unit is left to attack {name}: each attacks only once."
        if might < aim.defense:
            return f"You have strength {might} left, but {name} has defense {aim.defense}."
        return f"The wall of {name} still stands, and breaking it takes an attack of its own."

    return reason


def overrun(game: Position) -> str:
    """Applies if the learner's building has been damaged, or can no longer hold."""
    state, needed = game.state, "To hold, its defense must be higher than the attack."
    if isinstance(decision := state.decision, Defend):
        assault = decision.assault
        spare = (guard_value(state.cards, card, assault.cards) for card in decision.guards(state))
        best = assault.defense(state) + sum(spare)
        outlook = f"Your building can now reach only {best}, against {assault.strength}. {needed}"
        return outlook * (best <= assault.strength)
    return next((f"{line} {needed}" for line in _latest(game) if " damaged your " in line), "")


def too_few_barrels(game: Position) -> str:
    """Applies if no container can be filled with beer this round, even with Draco's."""
    state, needed = game.state, f"The VP needs {FULL} in one container."
    if game.history[-1] == END:
        return f"You have stored only {stored(state, 0, BEER)} beer. {needed}"
    if not state.power(0, "store-beer"):
        return f"You have nowhere left to store beer. {needed}"
    may_loot = DRACO not in state.clans[0].deeds or isinstance(state.decision, ChooseResource)
    most = len(tokens(state, 0, BEER)) + may_loot
    draco = ", counting Draco's" * may_loot
    return f"You can now store at most {most} beer{draco}. {needed}" * (most < FULL)


def team_losses(game: Position) -> str:
    """Applies if the last move cost the team VP in Ragnarok."""
    return " ".join(line for line in _latest(game) if "the team lost" in line)
