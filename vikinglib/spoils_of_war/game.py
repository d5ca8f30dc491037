"""Spoils of War, as the engine sees it."""

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Option
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, odds, scenes
from vikinglib.spoils_of_war.bidding import stakes
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.rules import RULES
from vikinglib.spoils_of_war.state import SIDES, Facts, Layout, State

_PUBLIC = (
    *("round", "step", "chief", "turn", "extra_dice", "bids", "challenger", "showdown"),
    *("announced", "spells", "news"),
)


def _in_play(tent: Layout) -> Iterator[Card]:
    for cards in (tent.spoils, tent.leftovers, *tent.stashes):
        yield from cards


class SpoilsOfWar(Ruleset[State, Facts]):
    name = "spoils-of-war"
    player_counts = components.PLAYERS
    rules = RULES
    old_rules = Lazy("vikinglib.spoils_of_war.migration:MIGRATION")
    packs = components.PACKS
    options = (
        Option("artifacts", "Artifacts have abilities", (True, False)),
        Option("step_bidding", "Step bidding"),
        Option("scenario", "Five-minute scenario"),
    )

    def start(self, setup: Setup, context: Context) -> State:
        return scenes.new_tent(setup, context)

    def facts(self, state: State, seat: int | None) -> Facts:
        def seen(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple([card if card.is_up else card.seen_by(seat) for card in cards])

        return Facts(
            has_powers=state.has_powers,
            piles=tuple(map(len, state.piles)),
            gold=tuple(
                gold if owner == seat or not state.stack else None
                for owner, gold in enumerate(state.gold)
            ),
            stashes=tuple(map(seen, state.stashes)),
            cups=tuple(cup.seen_by(seat) for cup in state.cups),
            wagers=tuple(wager and wager.seen_by(seat) for wager in state.wagers),
            spoils=seen(state.spoils),
            leftovers=seen(state.leftovers),
            is_waiting=seat in state.waiting,
            **{name: getattr(state, name) for name in _PUBLIC},
        )

    def deal(self, view: View[Facts], rng: random.Random) -> State:
        facts = view.facts
        state = scenes.empty_tent(Setup(view.players, view.options, view.pack))
        for name in _PUBLIC:
            setattr(state, name, getattr(facts, name))
        if facts.is_waiting and view.seat is not None:
            state.waiting = frozenset({view.seat})
        state.cups = [odds.filled(cup, rng) for cup in facts.cups]
        _deal_cards(state, view, rng)
        for seat, (gold, wager) in enumerate(zip(facts.gold, facts.wagers, strict=True)):
            least = wager.gold if wager else 0
            gold = (
                rng.randint(least, max(least, components.STARTING_GOLD)) if gold is None else gold
            )
            if wager and not wager.side:
                side = facts.tied_side(seat) or rng.choice(SIDES)
                wager = wager._replace(side=side, gold=rng.choice(stakes(gold)))
            state.gold[seat], state.wagers[seat] = gold, wager
        state.treasury = components.STARTING_GOLD * view.players - sum(state.gold)
        return state

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter([card.face for card in _in_play(state)])
        for faces in (state.boxed, *state.piles):
            pieces.update(faces)
        pieces["gold"] = sum(state.gold) + state.treasury
        return pieces

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        def entry(card: Card) -> dict[str, Any]:
            declared = {"as": card.declared} if card.declared else {}
            return {"item": card.face.name, "value": card.face.gold, **declared}

        return {
            "players": [
                {"name": name, "gold": gold, "treasures": list(map(entry, stash))}
                for name, gold, stash in zip(names, state.gold, state.stashes, strict=True)
            ]
        }


def _deal_cards(state: State, view: View[Facts], rng: random.Random) -> None:
    facts = view.facts
    left = Counter(components.deck(view.pack, view.players))
    left.subtract(card.face for card in _in_play(facts))
    unseen = list(left.elements())
    rng.shuffle(unseen)

    def fill(card: Card) -> Card:
        if not card.face.is_back:
            return card
        place = next(place for place, face in enumerate(unseen) if face.back == card.face)
        return card._replace(face=unseen.pop(place))

    for seat, stash in enumerate(facts.stashes):
        state.restash(seat, tuple(map(fill, stash)))
    state.spoils = tuple(map(fill, facts.spoils))
    state.leftovers = tuple(map(fill, facts.leftovers))
    rng.shuffle(unseen)  # Filling took from the front, which would skew the next pile.
    scenes.stack_piles(state, unseen, facts.piles)


RULESET = SpoilsOfWar()


def position(
    at: str = "bid",
    *,
    players: int = 4,
    seed: int = 0,
    rolls: Sequence[str] = (),
    artifacts: bool = True,
    step_bidding: bool = False,
    **layout: Any,
) -> Game[State, Facts]:
    """A game from a hand-made position: see `scenes.lay_out`. `rolls` like "44" come up first."""
    options = {"artifacts": artifacts, "step_bidding": step_bidding}
    game = Game.new(RULESET, players, seed, None, options)
    chance = [[int(die) for die in roll] for roll in rolls]
    return after(game.scene(scenes.lay_out(game.setup, at, **layout), chance))


def after(game: Game[State, Facts], *moves: str) -> Game[State, Facts]:
    """A copy with these moves made, passing for anyone who can do nothing else."""
    game = game.copy()
    for move in (*moves, None):
        while game.legal_moves() == [PASS]:
            game.play(PASS)
        if move is not None:
            game.play(move)
    return game
