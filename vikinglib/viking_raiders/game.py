"""Viking Raiders, as the engine sees it."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Option, Options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.ruleset import Measures, Ruleset, Setup
from vikinglib.engine.steps import preview
from vikinglib.engine.view import View
from vikinglib.viking_raiders import ending, scenes, scoring, views
from vikinglib.viking_raiders.buying import CANCEL, Pay
from vikinglib.viking_raiders.cards import ABILITIES, CHIEFS, MARKET_DECK, NAMES, VIKING_DECK
from vikinglib.viking_raiders.components import PACKS
from vikinglib.viking_raiders.rules import RULES
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.views import Facts


class VikingRaiders(Ruleset[State, Facts]):
    name = "viking-raiders"
    player_counts = range(2, 6)
    rules = RULES
    no_winner = "the Arctic Clan won"
    old_rules = Lazy("vikinglib.viking_raiders.migration:MIGRATION")
    packs = PACKS
    options = (
        Option("length", "Game length", ("normal", "quick", "long")),
        Option("chiefs", "Chiefs"),
        Option("arctic_clan", "Arctic Clan (2 players)"),
        Option("scenario", "Five-minute scenario"),
    )

    def allowed_players(self, options: Options) -> range:
        return range(2, 3) if options["arctic_clan"] else self.player_counts

    def start(self, setup: Setup, context: Context) -> State:
        return scenes.start(setup, context)

    def facts(self, state: State, seat: int | None) -> Facts:
        return views.facts(state, seat)

    def view(self, state: State, setup: Setup, seat: int | None) -> View[Facts]:
        """To the others, a seat that is choosing a payment is still making up its mind."""
        if state.stack and isinstance(state.decision, Pay) and state.decision.seat != seat:
            state = preview(state, CANCEL)
        return super().view(state, setup, seat)

    def deal(self, view: View[Facts], rng: random.Random) -> State:
        return views.deal(view, rng)

    def copies_in_play(self, setup: Setup) -> dict[str, int]:
        cards = Counter(VIKING_DECK + MARKET_DECK + CHIEFS * bool(setup.options["chiefs"]))
        return {NAMES[c]: n for c, n in cards.items() if NAMES[c] in setup.pack.by_component}

    def pieces(self, state: State) -> Counter[Hashable]:
        piles = (state.pile, state.discards, state.offering, state.supply, state.past_events)
        return Counter(filter(None, chain(*piles, *state.hands, *state.tables, state.market)))

    def measures(self, facts: Facts) -> Measures:
        return {
            "turn": facts.turn,
            **dict(zip(scoring.CATEGORIES, zip(*facts.points, strict=True), strict=True)),
            "cards": facts.hand_sizes,
        }

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        players, is_won = [], False
        for clan, name in zip(
            range(len(state.tables)), [*names, scoring.ARCTIC_CLAN], strict=False
        ):
            held = ending.holding(state, clan)
            is_won |= not any(held.lacks(state.target))
            abilities = [NAMES[card] for card in state.tables[clan] if card in ABILITIES]
            players.append(
                {
                    "name": name,
                    **{kind: getattr(held, kind) for kind in (*scoring.CATEGORIES, "hidden")},
                    **({"ability": abilities[0]} if abilities else {}),
                }
            )
        stopped = {} if is_won or state.stack else {"stopped": True}
        return {"target": state.target, **stopped, "players": players}


RULESET = VikingRaiders()


def position(
    *moves: str,
    players: int = 2,
    length: str = "normal",
    arctic_clan: bool = False,
    pack: PackSource | None = None,
    **layout: Any,
) -> Game[State, Facts]:
    """A game from a hand-made position, after `moves`: see `scenes.lay_out` for the layout."""
    options = {"length": length, "arctic_clan": arctic_clan, "chiefs": bool(layout.get("chiefs"))}
    game = Game.new(RULESET, players, 0, pack, options)
    return game.scene(scenes.lay_out(game.setup, **layout)).then(*moves)
