"""Vikingdoms, as the engine sees it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from vikinglib.engine.context import Context, who
from vikinglib.engine.game import Game
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Option
from vikinglib.engine.packs import PackSource
from vikinglib.engine.ruleset import Measures, Ruleset, Setup
from vikinglib.vikingdoms import scenes, views
from vikinglib.vikingdoms.board import COLOURS
from vikinglib.vikingdoms.components import PACKS, components
from vikinglib.vikingdoms.raids import lock_up
from vikinglib.vikingdoms.rules import RULES
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import ChooseStart
from vikinglib.vikingdoms.views import Facts


class Vikingdoms(Ruleset[State, Facts]):
    name = "vikingdoms"
    player_counts = range(2, 3)
    rules = RULES
    old_rules = Lazy("vikinglib.vikingdoms.migration:MIGRATION")
    packs = PACKS
    options = (Option("scenario", "Five-minute scenario"),)
    has_secrets = False
    facts = staticmethod(views.facts)
    deal = staticmethod(views.deal)

    def start(self, setup: Setup, context: Context) -> State:
        if setup.options["scenario"]:
            context.say("Three islands are raided, and the next raid can decide the game.")
            return scenes.last_raid(setup.pack)
        red, white, *row = context.shuffled(list(components(setup.pack).values()))
        state = State([(red,), (white,)], tuple(zip(row[::2], row[1::2], strict=True)))
        for seat, tile in enumerate((red, white)):
            context.say(f"{who(seat)} drew {tile}.")
            lock_up(state, seat, tile.prisoners, context)
        state.news = ()  # the first prisoners are no raid's
        state.push(ChooseStart(int(white.coins < red.coins)))
        return state

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter("".join(state.board) + state.raiders)
        for seat, colour in enumerate(COLOURS):
            pieces[colour] += state.camps[seat] + state.lockups[1 - seat]
        pieces.update(tile.name for held in (*state.territories, *state.islands) for tile in held)
        return pieces

    def measures(self, facts: Facts) -> Measures:
        return {
            "coins": [standing.coins for standing in facts.standings],
            "tiles": [len(tiles) for tiles in facts.territories],
            "troops": [sum(troop.endswith(colour) for troop in facts.board) for colour in COLOURS],
            "prisoners": facts.lockups,
        }

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        players = [
            {
                "name": name,
                "tiles": [{"building": tile.building, "coins": tile.coins} for tile in held],
                "allies": [ALLIES[ally] for ally in state.allies_of(seat)],
            }
            for seat, (name, held) in enumerate(zip(names, state.territories, strict=True))
        ]
        leader = {} if state.leader is None else {"last_raid_leader": names[state.leader]}
        return {**leader, "players": players}


RULESET = Vikingdoms()


def position(
    board: str = "", *, pack: PackSource | None = None, **layout: Any
) -> Game[State, Facts]:
    """A game from a hand-made position: see `scenes.lay_out` for the arguments."""
    game = Game.new(RULESET, seed=0, pack=pack)
    return game.scene(scenes.lay_out(game.setup.pack, board, **layout))
