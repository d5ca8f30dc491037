"""Viking Raiders, as the engine sees it."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.knowledge import Unseen
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Option, Options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.steps import preview
from vikinglib.engine.view import View
from vikinglib.viking_raiders import ending, scenes, scoring
from vikinglib.viking_raiders.buying import CANCEL, Pay
from vikinglib.viking_raiders.cards import ABILITIES, MARKET_DECK, NAMES, VIKING_DECK, in_order
from vikinglib.viking_raiders.components import PACKS
from vikinglib.viking_raiders.hands import known_hand
from vikinglib.viking_raiders.rules import RULES
from vikinglib.viking_raiders.state import ONLOOKER, Facts, State


class VikingRaiders(Ruleset[State, Facts]):
    name = "viking-raiders"
    player_counts = range(2, 6)
    rules = RULES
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
        return scenes.deal(setup, context)

    def facts(self, state: State, seat: int | None) -> Facts:
        observer = ONLOOKER if seat is None else seat
        is_asked = bool(state.stack) and state.decision.seat == seat
        return Facts(
            box=state.box,
            target=state.target,
            hands=tuple(known_hand(state, observer, s) for s in range(len(state.hands))),
            hand_sizes=tuple(map(len, state.hands)),
            tables=tuple(state.tables),
            points=tuple(state.points),
            chiefs=state.chiefs,
            market=state.market,
            supply_size=len(state.supply),
            pile_size=len(state.pile),
            discards=state.discards,
            past_events=state.past_events,
            curses=state.curses,
            turn=state.turn,
            mover=state.mover,
            allowance=state.allowance,
            raid=state.raid,
            reveal=state.reveal,
            news=tuple(
                (turn, sentence)
                for turn, sentence, audience in state.news
                if audience is None or seat in audience
            ),
            basket=state.basket if is_asked else (),
            offering=state.offering if is_asked else (None,) * len(state.offering),
        )

    def view(self, state: State, setup: Setup, seat: int | None) -> View[Facts]:
        """To the others, a seat that is choosing a payment is still making up its mind."""
        if state.stack and isinstance(state.decision, Pay) and state.decision.seat != seat:
            state = preview(state, CANCEL)
        return super().view(state, setup, seat)

    def deal(self, view: View[Facts], rng: random.Random) -> State:
        facts, observer = view.facts, ONLOOKER if view.seat is None else view.seat
        unseen = Unseen(VIKING_DECK, chain(facts.discards, facts.offering, *facts.hands), rng).faces
        hands = [
            in_order(chain(known, (unseen.pop() for _ in range(size - len(known)))))
            for known, size in zip(facts.hands, facts.hand_sizes, strict=True)
        ]
        offering = in_order(card or unseen.pop() for card in facts.offering)
        laid = chain(facts.market, facts.past_events, *facts.tables)
        return State(
            box=facts.box,
            target=facts.target,
            hands=hands,
            tables=list(facts.tables),
            points=list(facts.points),
            chiefs=facts.chiefs,
            market=facts.market,
            supply=tuple(Unseen(MARKET_DECK, laid, rng).faces),
            pile=tuple(unseen),
            discards=facts.discards,
            past_events=facts.past_events,
            curses=facts.curses,
            turn=facts.turn,
            mover=facts.mover,
            allowance=facts.allowance,
            raid=facts.raid,
            reveal=facts.reveal,
            news=tuple((turn, sentence, None) for turn, sentence in facts.news),
            basket=facts.basket,
            offering=offering,
            known=tuple(
                (observer, holder, card)
                for holder, known in enumerate(facts.hands)
                if holder != observer
                for card in known
            ),
        )

    def pieces(self, state: State) -> Counter[Hashable]:
        piles = (state.pile, state.discards, state.offering, state.supply, state.past_events)
        return Counter(filter(None, chain(*piles, *state.hands, *state.tables, state.market)))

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
