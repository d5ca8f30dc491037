"""Mimir's Challenge, as the engine sees it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.options import Option, Options
from vikinglib.engine.packs import Entry, PackSource
from vikinglib.engine.ruleset import Measures, Ruleset, Setup
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge import scenes, views
from vikinglib.mimirs_challenge.components import PACKS, components
from vikinglib.mimirs_challenge.placement import Show
from vikinglib.mimirs_challenge.rules import RULES
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.state import PLACEMENT, State
from vikinglib.mimirs_challenge.steps import BY_LOT, set_up
from vikinglib.mimirs_challenge.views import Facts


class MimirsChallenge(Ruleset[State, Facts]):
    name = "mimirs-challenge"
    player_counts = range(2, 5)
    rules = RULES
    packs = PACKS
    options = (
        Option("difficulty", "Difficulty", ("normal", "easier")),
        Option("essences", "Essence variant"),
        Option("left_out", "Material left out (2 or 3 players)", (BY_LOT, *MATERIALS)),
        Option("scenario", "Five-minute scenario"),
    )
    facts = staticmethod(views.facts)
    deal = staticmethod(views.deal)

    def allowed_players(self, options: Options) -> range:
        return self.player_counts if options["left_out"] == BY_LOT else self.player_counts[:-1]

    def read_players(self, players: object, options: Options) -> int:
        if players == self.player_counts[-1] and options["left_out"] != BY_LOT:
            raise InputError("Four players use every material: left_out is for 2 or 3 players.")
        return super().read_players(players, options)

    def start(self, setup: Setup, context: Context) -> State:
        state = set_up(setup, context)
        if setup.options["scenario"]:
            scenes.skip_to_last_round(state, context)
        return state

    def copies_in_play(self, setup: Setup) -> dict[str, int]:
        """Any material may be played with, unless the options leave it out."""
        parts, left_out = components(setup.pack), setup.options["left_out"]
        material = "" if left_out == BY_LOT else str(left_out)
        treasures = [id for id in setup.pack.components("points") if id not in parts.cards]
        used = [id for id in treasures if id.split("-")[2] != material]
        used += [card.id for card in parts.cards_without(material)]
        used += parts.essences if setup.options["essences"] else ()
        return {"army": setup.players, **dict.fromkeys(used, 1)}

    def values_in_play(self, setup: Setup) -> list[Entry]:
        values = super().values_in_play(setup)
        return [it for it in values if setup.options["essences"] or it.property != "essence"]

    def passing_tells(self, public: View[Facts]) -> bool:
        return isinstance(public.decision, Show)

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter(chain(state.deck, state.row, *state.hands))
        pieces.update(chain(state.boxed, *state.stacks, *state.loot, *state.treasures.values()))
        pieces.update((piece.seat, piece.kind) for piece in chain(*state.armies.values()))
        pieces.update((seat, kind) for seat, held in enumerate(state.reserves) for kind in held)
        return pieces

    def measures(self, facts: Facts) -> Measures:
        return {
            "round": facts.round,
            "treasures": [len(player.loot) for player in facts.players],
            "treasure_points": [sum(it.points for it in player.loot) for player in facts.players],
            "artifacts": [len(player.cards) + player.hidden_cards for player in facts.players],
        }

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        players = [
            {
                "name": name,
                "treasures": [treasure._asdict() for treasure in state.loot[seat]],
                "artifacts": [
                    {
                        "name": card.name,
                        "needs": {m: n for m, n in zip(MATERIALS, card.needs, strict=True) if n},
                        "points": card.points,
                    }
                    for card in state.hands[seat]
                ],
                "vikings_left": state.vikings_left(seat),
            }
            for seat, name in enumerate(names)
        ]
        return {"players": players}


RULESET = MimirsChallenge()


def position(
    phase: str = PLACEMENT,
    players: int = 2,
    *,
    difficulty: str = "normal",
    essences: bool = False,
    pack: PackSource | None = None,
    **layout: Any,
) -> Game[State, Facts]:
    """A game from a hand-made position: see `scenes.lay_out` for the arguments."""
    options = {"difficulty": difficulty, "essences": essences}
    game = Game.new(RULESET, players, 0, pack, options)
    return game.scene(scenes.lay_out(game.setup, phase, **layout))
