"""How to lay out the real box for a set-up, from the same lists that deal a game."""

from collections import Counter
from collections.abc import Iterator

from vikinglib.engine.game import Game
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.draft import GODS
from vikinglib.vikings_gone_wild.favors import FAVORS, thresholds
from vikinglib.vikings_gone_wild.game import RULESET
from vikinglib.vikings_gone_wild.missions import MISSIONS
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.variant import Variant

_PILES = {"unit": "Units", "defense": "Defenses", "spell": "Spells", "building": "Buildings"}


def _names(variant: Variant, cards: list[str]) -> str:
    counts = Counter(variant.cards[card].name for card in cards)
    return listed(f"{name} ({count})" if count > 1 else name for name, count in counts.items())


def _deck(variant: Variant, name: str, *regular: str) -> str:
    """What to take out of the base game's cards, and what to put in."""
    usual, ours = Counter(variant.group(*regular)), Counter(variant.pile(name))
    changes = {"Remove": usual - ours, "Add": ours - usual}
    if expansion := [group for group in variant.recipe.piles[name].groups if "Elements" in group]:
        added = len(variant.group(*expansion))
        return f"Take the base game's {usual.total()} and the expansion's {added}."
    edits = (f" {verb} {_names(variant, list(c.elements()))}." for verb, c in changes.items() if c)
    return f"Take the base game's {usual.total()}.{''.join(edits)}"


def _rivalry(state: State) -> Iterator[tuple[str, str]]:
    variant, players = state.variant, len(state.clans)
    yield "Odin's path", f"{_deck(variant, PATH, 'Path', 'Path undead')} Shuffle, and turn up 5."
    if MISSIONS in state.decks:
        dealing = "Deal each player two of 1 VP, and put the other 1-VP ones on top of the rest."
        yield "Missions", f"{_deck(variant, MISSIONS, 'Mission')} {dealing}"
    marked = " Remove those marked 3+." if players < 3 else ""
    count = state.left_in(FAVORS) + len(state.rows[FAVORS])
    yield "Divine favors", f"{_deck(variant, FAVORS, 'Favor')}{marked} Draw {count}, and turn up 2."
    fixed = variant.pile(endgame.FIXED_BONUSES)
    own = (
        _names(variant, fixed)
        if len(fixed) <= endgame.FROM_EXPANSION
        else "2 of the expansion's at random"
    )
    chosen = f"{own}, and 2 at random" if fixed else "4 at random"
    yield "Bonuses", f"Turn up {chosen} from {_names(variant, variant.pile(endgame.BONUSES))}."
    marks = listed(thresholds(state))
    yield "Score", f"Favors come at {marks} VP, and {endgame.goal(state)} VP make the last round."


def _ragnarok(state: State) -> Iterator[tuple[str, str]]:
    size = state.left_in(ragnarok.ARMY) + 2  # three are face up, and one is the boss
    yield "Army", f"Take {size} random army cards, with one unseen boss under them. Turn up 3."
    yield (
        "Track",
        "Put Push Back on space 4, and Ragnarok and the two horns face down above 3 to 5.",
    )
    yield "Objectives", "Turn up 2 at random."
    yield "Score", f"Put doom on 0 and the team on {state.counters[ragnarok.TEAM]}."


def _elements(state: State) -> Iterator[tuple[str, str]]:
    master = "Draw 2 Gods and keep one" if GODS in state.decks else "Take a Master of Elements"
    yield "Masters", f"{master}: stack the 3 levels on an artifact board, with level 1 on top."
    passing = "Deal 4 each. Keep one and pass the rest to the left"
    if len(state.clans) == 2:
        passing = "Deal 6 each. Keep one, discard one and pass the rest"
    yield "Artifacts", f"{passing}, until everyone has 3."


def checklist(setup: str, players: int) -> list[tuple[str, str]]:
    """Each step's heading and text. A wrong number of players raises InputError."""
    state: State = Game.new(RULESET, players, 0, None, {"setup": setup}).state
    deck = _names(state.variant, state.variant.group("Basic"))
    steps = [("Each player", f"A sheet, two markers, three town halls and a deck of {deck}.")]
    if state.variant.recipe.has_teams:
        steps.append(("Teams", "Sit alternately. Each takes a guild card and both Guild Towers."))
    for kind, title in _PILES.items():
        if piles := [card for card in state.supply if state.cards[card].kind == kind]:
            is_unnamed = state.cards[piles[0]].element  # those names are our stand-ins
            named = (
                "The fire, water and nature piles" if is_unnamed else _names(state.variant, piles)
            )
            steps.append((title, f"{named}."))
    if state.clans[0].master:
        steps += _elements(state)
    return [*steps, *(_rivalry(state) if PATH in state.rows else _ragnarok(state))]
