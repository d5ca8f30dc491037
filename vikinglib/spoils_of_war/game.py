"""Spoils of War, as the engine sees it."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Option
from vikinglib.engine.packs import PackSource
from vikinglib.engine.ruleset import Measures, Ruleset, Setup
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, scenes, views
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.reactions import MayUse
from vikinglib.spoils_of_war.rules import RULES
from vikinglib.spoils_of_war.state import State
from vikinglib.spoils_of_war.views import Facts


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
        return scenes.start(setup, context)

    def facts(self, state: State, seat: int | None) -> Facts:
        return views.facts(state, seat)

    def deal(self, view: View[Facts], rng: random.Random) -> State:
        return views.deal(view, rng)

    def passing_tells(self, public: View[Facts]) -> bool:
        """Tries each artifact that a face-down card of the seat could be."""
        question = public.decision
        if not isinstance(question, MayUse):
            return False
        seat, world = question.seat, public.any_world()
        unseen = list(components.deck(public.pack, public.players))
        for _, card in public.facts.owned():
            if card.is_up and card.face in unseen:
                unseen.remove(card.face)
        for card in world.artifacts[seat]:
            for face in () if card.is_up else set(unseen):
                if face.back == card.face.back:
                    supposed = world.copy()
                    supposed.exchange(seat, card, card._replace(face=face))
                    if question.moves(supposed) != [PASS]:
                        return True
        return False

    def copies_in_play(self, setup: Setup) -> dict[str, int]:
        return components.copies_in_play(setup.pack, setup.players)

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter([card.face for card in state.in_play()])
        for faces in (state.boxed, *state.piles):
            pieces.update(faces)
        pieces["gold"] = sum(state.gold) + state.treasury
        return pieces

    def measures(self, facts: Facts) -> Measures:
        return {
            "round": facts.round,
            "gold": facts.gold,
            "treasures": [len(stash) for stash in facts.stashes],
        }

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


RULESET = SpoilsOfWar()


def position(
    at: str = "bid",
    *,
    players: int = 4,
    seed: int = 0,
    rolls: Sequence[str] = (),
    artifacts: bool = True,
    step_bidding: bool = False,
    pack: PackSource | None = None,
    **layout: Any,
) -> Game[State, Facts]:
    """A game from a hand-made position: see `scenes.lay_out`. `rolls` like "44" come up first."""
    options = {"artifacts": artifacts, "step_bidding": step_bidding}
    game = Game.new(RULESET, players, seed, pack, options)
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
