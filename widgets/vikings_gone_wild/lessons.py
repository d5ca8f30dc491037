"""What the Vikings Gone Wild lessons import. The learner is Red, unless a seat is given."""

import random
from collections.abc import Callable

from vikinglib.engine.context import named
from vikinglib.engine.game import Game
from vikinglib.engine.text import counted, listed
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.combat import (
    Defend,
    arsenal,
    defense,
    guard_value,
    obstacle_to,
    strength,
    target_name,
)
from vikinglib.vikings_gone_wild.effects import ChooseResource
from vikinglib.vikings_gone_wild.expansions.elements import UpgradeMaster, held, next_master
from vikinglib.vikings_gone_wild.expansions.magic import Enchant
from vikinglib.vikings_gone_wild.expansions.ragnarok import DOOM, LOST
from vikinglib.vikings_gone_wild.game import RULESET, position
from vikinglib.vikings_gone_wild.module import targets
from vikinglib.vikings_gone_wild.resources import FULL, amounts, can_pay, means, stored, tokens
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import END
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import DRACO
from vikinglib.vikings_gone_wild.vocabulary import BEER
from widgets.learn.drills import Generator
from widgets.learn.quiz import Quiz
from widgets.learn.staging import after
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Reason = Callable[[Position], str]
_PREPARATIONS = ("play", "spend", "exchange", "attack", "send", "cancel", "pass", "first")


def attack(target: str, *cards: str) -> list[str]:
    """The moves of one attack."""
    return [f"attack {target}", *(f"send {card}" for card in cards), "strike"]


def actions(count: int) -> Callable[[Position], bool]:
    """An exercise's `until`: so many moves that settle something, however they were prepared."""
    return lambda game: sum(not m.startswith(_PREPARATIONS) for m in game.history) >= count


def turn_is_over(game: Position) -> bool:
    return END in game.history


def round_is_over(game: Position) -> bool:
    return game.state.round > 1


def element_tokens(game: Position, element: str) -> int:
    return held(game.state, 0, element)


# Verdicts, for an exercise's `wrong`: why the goal was missed, worked out from the position.
# A reason gives a sentence where it applies, and otherwise "".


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


# Drills: generated practice. The engine works out every answer.


def attack_points(rng: random.Random) -> Quiz:
    targets = rng.sample(["brewery", "gold-factory", "drakkar", "town-hall"], rng.randint(1, 4))
    monsters = rng.sample(["draco", "path 1"], rng.randint(0, 2))
    game = position(
        hands=f"pigator*{len(targets + monsters)}",
        villages=["", "brewery gold-factory drakkar"],
        path="undead-gold scroll",
        favors="",
    )
    for target in [f"p2 {name}" for name in targets] + monsters:
        game = after(game, *attack(target, "pigator"), *["take beer"] * (target == "draco"))
    names = ("Draco" if monster == "draco" else "an undead" for monster in monsters)
    deeds = listed([f"damaged {counted(len(targets), 'building')}", *(f"beat {n}" for n in names)])
    return Quiz(
        RULESET.name,
        question=f"This turn you {deeds}. No building had a reward. How many VP is that in all?",
        answer=after(game, "end").state.clans[0].vp,
        rule=rules.ATTACK_POINTS.id,
        wrong=f"{rules.ATTACK_POINTS} An undead is 1 VP by itself.",
        done="The first building is 1 VP and each further one 2. An undead is 1, and Draco none.",
    )


def who_may_be_attacked(rng: random.Random) -> Quiz:
    players = rng.choice([3, 4])
    raided = rng.sample(range(1, players), rng.randint(1, players - 1))
    villages = [f"town-hall-1{':damaged' * (seat in raided)} brewery" for seat in range(players)]
    game = position(players, hands="pigator", villages=villages, raided=raided, first=1)
    names = seat_names(players)
    open_seats = [s for s in range(1, players) if f"attack p{s + 1} brewery" in game.legal_moves()]
    answer = listed((names[seat] for seat in open_seats), "or")
    wrong_ones = ["Nobody", listed(names[1:], "or"), *names[1:]]
    return Quiz(
        RULESET.name,
        question=f"You are Red, and last to play. **{listed(names[s] for s in sorted(raided))}** "
        "had a town hall damaged this round. Whose Brewery may you attack?",
        choices=sorted({answer, *wrong_ones}, key=lambda choice: (" " in choice, choice)),
        answer=answer,
        rule=rules.PROTECTED.id,
        wrong=f"{rules.PROTECTED} {rules.LEFTOVERS}",
        done=rules.LEFTOVERS if len(raided) == players - 1 else rules.PROTECTED,
    )


def what_is_stored(rng: random.Random) -> Quiz:
    held, made, cards = rng.randint(0, 2), rng.randint(1, 2), rng.randint(1, 3)
    game = position(
        hands=f"beer*{cards} gold*2 viking-warrior",
        villages=f"beer-container:{held} brewery*{made}:1",
        first=1,
    )
    story = [f"Your Breweries made {made} beer", f"you hold {counted(cards, 'Beer card')}"]
    if rng.random() < 0.6:
        game = after(game, "exchange gold")
        story.append("you exchanged 2 gold for 1 beer")
    if rng.random() < 0.6:
        game = after(game, *attack("draco", "viking-warrior"), "take beer")
        story.append("you looted 1 beer from Draco")
    return Quiz(
        RULESET.name,
        question=f"Your container began the round with {held} beer, and has room for 4. "
        f"{listed(story)}. You spend no beer. How much is in it after the storage phase?",
        answer=stored(after(game, "end").state, 0, BEER),
        rule=rules.STORABLE.id,
        wrong=f"{rules.STORABLE} A container takes no more than fits.",
        done=rules.STORABLE,
    )


def encounter_losses(rng: random.Random) -> Quiz:
    players, doom = rng.randint(1, 3), rng.choice([1, 2, 4, 5, 7])
    foes = ["undead", "headless-rider", "dead-hall", "hell-gate", "dark-cannon", "-"]
    game = position(
        players,
        "ragnarok",
        army=" ".join(rng.sample(foes, 5)),
        villages=["brewery"] * players,
        counters={DOOM: doom},
    )
    ended = after(game, *["end"] * players)
    return Quiz(
        RULESET.name,
        question=f"The turns are over, with {counted(players, 'player')} and no defense cards. "
        "How many VP does the team lose?",
        answer=ended.state.counters[LOST],
        rule=rules.ENCOUNTER.id,
        wrong=f"{rules.ENCOUNTER} Count a unit once for each player.",
        done="Only the cards under a sounding horn count.",
        position=game,
        focus="army",
    )


def past_the_wall(rng: random.Random) -> Quiz:
    units = rng.choices(["fairy", "goblin-copter", "viking-warrior", "bone-crusher"], k=2)
    building = rng.choice(["brewery", "drakkar", "forge"])
    game = position(
        2, "total-war", hands=" ".join(units), villages=["", building + ":wall" * rng.randint(1, 3)]
    )
    is_open = f"attack p2 {building}" in game.legal_moves()
    return Quiz(
        RULESET.name,
        question=f"Can you damage the {game.state.cards[building]} without breaking its wall?",
        choices=["Yes", "No"],
        answer="Yes" if is_open else "No",
        rule=rules.FLYING.id,
        wrong=f"{rules.FLYING} Add up the flyers alone.",
        done="Only the flyers' strength counts.",
        position=game,
        seat=0,
        focus="hand rivals",
    )


def cursed_defense(rng: random.Random) -> Quiz:
    building, charms = (
        rng.choice(["brewery", "drakkar"]),
        rng.choices(["curse", "bless"], [3, 1], k=4),
    )
    game = position(2, "spark-of-magic", villages=building)
    told = []
    for charm in charms:
        game.state.push(Enchant(int(charm == "curse"), may_bless=True))
        game = game.scene(game.state)
        if f"{charm} p1 {building}" in game.legal_moves():
            game.play(f"{charm} p1 {building}")
            told.append("a curse" if charm == "curse" else "a blessing")
    cards = game.state.cards
    return Quiz(
        RULESET.name,
        question=f"A building with a defense of {cards[building].defense} gets, in this order, "
        f"{listed(told)}. What is its defense now?",
        answer=defense(cards, game.state.clans[0].village[1]),
        rule=rules.CURSE.id,
        wrong=f"{rules.CURSE} {rules.BLESS}",
    )


def usable_level(rng: random.Random) -> Quiz:
    fires, level = rng.randint(0, 3), rng.randint(1, 3)
    marks = ["fire"] * fires + rng.choices(["water", "nature"], k=3 - fires)
    game = position(
        2,
        "masters-of-elements",
        hands="viking-warrior",
        villages=" ".join(f"brewery:{mark}" for mark in marks),
        artifacts="ember-ring",
        masters=[level],
    )
    moves = after(game, "attack draco").legal_moves()
    return Quiz(
        RULESET.name,
        question="What is the highest level of the Ember Ring that you can use now? 0 is none.",
        choices=[0, 1, 2, 3],
        answer=sum(f"send ember-ring-{n}" in moves for n in (1, 2, 3)),
        rule=rules.ARTIFACT.id,
        position=game,
        seat=0,
        focus="village master",
    )


DRILLS: dict[str, Generator] = {
    rules.ATTACK_POINTS.id: attack_points,
    rules.PROTECTED.id: who_may_be_attacked,
    rules.STORABLE.id: what_is_stored,
}
WALL_DRILLS: dict[str, Generator] = {rules.FLYING.id: past_the_wall}
MAGIC_DRILLS: dict[str, Generator] = {rules.CURSE.id: cursed_defense}
ELEMENT_DRILLS: dict[str, Generator] = {rules.ARTIFACT.id: usable_level}
RAGNAROK_DRILLS: dict[str, Generator] = {rules.ENCOUNTER.id: encounter_losses}
