"""Vikings Gone Wild, as the engine sees it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.options import Options
from vikinglib.engine.packs import PackSource
from vikinglib.engine.ruleset import Measures, Ruleset, Setup
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild import scenes, views
from vikinglib.vikings_gone_wild.combat import Muster
from vikinglib.vikings_gone_wild.components import PACKS
from vikinglib.vikings_gone_wild.expansions.loans import PayWithLoan
from vikinglib.vikings_gone_wild.rules import RULES
from vikinglib.vikings_gone_wild.setups import OPTIONS, copies_in_play, recipe, set_up, variant_for
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import BeginRound
from vikinglib.vikings_gone_wild.views import Facts


class VikingsGoneWild(Ruleset[State, Facts]):
    name = "vikings-gone-wild"
    player_counts = range(1, 6)
    rules = RULES
    no_winner = "lost to Ragnarok"
    old_rules = Lazy("vikinglib.vikings_gone_wild.migration:MIGRATION")
    packs = PACKS
    options = OPTIONS
    facts = staticmethod(views.facts)
    deal = staticmethod(views.deal)

    def allowed_players(self, options: Options) -> range:
        return recipe(options).players

    def start(self, setup: Setup, context: Context) -> State:
        state = set_up(variant_for(setup.pack, setup.options), setup.players, context)
        state.stack.insert(0, BeginRound())  # after any steps of the set-up
        return state

    def view(self, state: State, setup: Setup, seat: int | None) -> View[Facts]:
        """To the others, a seat that has yet to declare an attack or a loan is still thinking."""
        view = super().view(state, setup, seat)
        if not isinstance(view.decision, Muster | PayWithLoan) or view.to_move == seat:
            return view
        steps = view.steps[:-1]
        while steps[-1].is_automatic:
            steps = steps[:-1]
        return replace(view, steps=steps)

    def copies_in_play(self, setup: Setup) -> Counter[str]:
        return copies_in_play(variant_for(setup.pack, setup.options), setup.players)

    def pieces(self, state: State) -> Counter[Hashable]:
        loose = [card for row in state.rows.values() for card in row if card]
        loose += [card for deck in state.decks.values() for layer in deck for card in layer.cards]
        loose += [card for pile in state.private.values() for card in pile]
        for clan in state.clans:
            loose += [state.cards[card].source or card for card in clan.owned]
            loose += [*clan.missions, *clan.completed, *clan.artifacts, *filter(None, [clan.god])]
            loose += [building.card for building in clan.village if building.card in state.supply]
        pieces: Counter[Hashable] = Counter(loose)
        pieces.update(state.supply)
        return pieces

    def measures(self, facts: Facts) -> Measures:
        return {
            "round": facts.round,
            "vp": [clan.vp for clan in facts.clans],
            "buildings": [len(clan.village) for clan in facts.clans],
            "missions": [len(clan.completed) for clan in facts.clans],
        }

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        players = [{"name": n, "vp": clan.vp} for n, clan in zip(names, state.clans, strict=True)]
        sheet: dict[str, Any] = {"players": players}
        for module in state.variant.recipe.modules:
            sheet |= module.sheet(state, names)
        return sheet


RULESET = VikingsGoneWild()


def position(
    players: int = 2, setup: str = "base", *, pack: PackSource | None = None, **layout: Any
) -> Game[State, Facts]:
    """A game from a hand-made position: see `scenes.lay_out` for the arguments."""
    options = {option.name: layout.pop(option.name) for option in OPTIONS if option.name in layout}
    game = Game.new(RULESET, players, 0, pack, {"setup": setup, **options})
    return game.scene(scenes.lay_out(game.state.variant, players, **layout))
