"""How to lay out the real box, from the same recipe that deals a game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame, rules
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.draft import GODS, KEPT, dealt_each
from vikinglib.vikings_gone_wild.expansions.elements import Elements
from vikinglib.vikings_gone_wild.expansions.guilds import Armouries, Guilds
from vikinglib.vikings_gone_wild.expansions.magic import Magic
from vikinglib.vikings_gone_wild.expansions.walls import Walls
from vikinglib.vikings_gone_wild.favors import FAVORS
from vikinglib.vikings_gone_wild.missions import HELD, MISSIONS
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.scoring import BONUSES_IN_PLAY
from vikinglib.vikings_gone_wild.state import HALLS, State
from widgets.briefing.parts import Chore

_PILES = {"unit": "Units", "defense": "Defenses", "spell": "Spells", "building": "Buildings"}
_BOXES = {
    Walls: "Guild Wars",
    Guilds: "Guild Wars",
    Magic: "It's a Kind of Magic",
    Elements: "Masters of Elements",
    ragnarok.Ragnarok: "Ragnarok",
}
_TOKENS = {Walls: "wall", Armouries: "attack, defense", Magic: "curse, bless", Elements: "element"}
_SOURCES = {
    "Guild": f"all of those from {_BOXES[Walls]}",
    "Magic": f"all of those from {_BOXES[Magic]}",
    "Elements": f"all of those from {_BOXES[Elements]}",
    "Team": "all of those for teams",
}
"""By the first word of an expansion's group in the pack."""


def modules(state: State) -> list[type]:
    return [type(module) for module in state.variant.recipe.modules]


def checklist(state: State) -> Iterator[Chore]:
    used = modules(state)
    if boxes := dict.fromkeys(_BOXES[module] for module in used if module in _BOXES):
        yield Chore("Boxes", f"You need {listed(['the base game', *boxes])}.")
    deck = Counter(state.cards[card].name for card in state.variant.group("Basic"))
    yield Chore(
        "Each player",
        f"Take a sheet and its two markers. Stack your {len(HALLS)} town halls with the lowest "
        f"on top. Shuffle a deck of {listed(f'{n} {name}' for name, n in deck.items())} cards.",
    )
    if Guilds in used:
        yield Chore(
            "Teams",
            "Sit so that teammates are not neighbours. Each takes a guild card and both levels "
            "of the Guild Tower, with the lower face up.",
        )
    for kind, title in _PILES.items():
        if piles := [card for card in state.supply if state.cards[card].kind == kind]:
            is_unnamed = state.cards[piles[0]].element  # those names are stand-ins
            named = "fire, water and nature units" if is_unnamed else _names(state, piles)
            yield Chore(title, f"Put the piles of {named} face up on the board.")
    yield from _rivalry(state) if PATH in state.rows else _ragnarok(state)
    if Elements in used:
        yield from _elements(state)
    tokens = ", ".join(["construction", *(_TOKENS[m] for m in used if m in _TOKENS)])
    yield Chore("Tokens", f"Keep within reach: barrels, bars, and {tokens} and damage tokens.")
    if len(state.clans) > 1:
        yield Chore("Who starts", "Choose a player to take the first-player token.")


def _names(state: State, cards: Iterable[str]) -> str:
    return listed(dict.fromkeys(state.cards[card].name for card in cards))


def _deck(state: State, name: str) -> str:
    """Only the copies that the set-up itself counts out get a number."""
    groups, add, remove = state.variant.recipe.piles[name]
    sources = {group: _SOURCES.get(group.split()[0]) for group in groups}
    usual = state.variant.group(*(group for group in groups if not sources[group]))
    changes = {
        "Remove": [_copies(state, entry) for entry in remove.split()],
        "Add": [*(_copies(state, entry) for entry in add.split()), *filter(None, sources.values())],
    }
    edits = "".join(f" {verb} {listed(cards)}." for verb, cards in changes.items() if cards)
    return f"Take the base game's {len(usual)}.{edits}".replace("!.", "!")


def _copies(state: State, entry: str) -> str:
    id, _, count = entry.partition("*")
    card = state.cards[id]
    return f"{count} {card.name}s" if count else "every " * (card.copies > 1) + card.name


def _rivalry(state: State) -> Iterator[Chore]:
    yield Chore(
        "Odin's path", f"{_deck(state, PATH)} Shuffle, and turn up {len(state.rows[PATH])}."
    )
    if MISSIONS in state.decks:
        yield Chore(
            "Missions",
            f"{_deck(state, MISSIONS)} Shuffle the 1-VP ones, deal {HELD} face up to each player, "
            "and put the rest on top of the shuffled bigger ones."
            + " Box and replace any that cannot be played."
            * (Elements in modules(state)),
        )
    shown = len(state.rows[FAVORS])
    yield Chore(
        "Divine favors",
        _deck(state, FAVORS)
        + " Remove any marked 3+." * (len(state.clans) < 3)
        + f" Make a deck of {state.left_in(FAVORS) + shown} at random, and turn up {shown}.",
    )
    yield _bonuses(state)
    owner = "team" if state.variant.recipe.has_teams else "player"
    yield Chore("Score", f"Put a small marker for each {owner} at the start of the score track.")


def _bonuses(state: State) -> Chore:
    fixed = state.variant.pile(endgame.FIXED_BONUSES)
    groups, add, remove = state.variant.recipe.piles[endgame.BONUSES]
    pool = listed(
        ["the base game's bonuses"] * bool(groups) + [state.cards[c].name for c in add.split()]
    )
    pool += f", but not {listed((state.cards[c].name for c in remove.split()), 'or')}" * bool(
        remove
    )
    own = min(len(fixed), endgame.FROM_EXPANSION)
    first = _names(state, fixed) if len(fixed) == own else f"{own} of the expansion's at random"
    text = f"Turn up {f'{first}, and ' * bool(own)}{BONUSES_IN_PLAY - own} at random from {pool}."
    return Chore("Bonuses", text, rules.RULES["total-war-bonuses"] if groups and add else None)


def _ragnarok(state: State) -> Iterator[Chore]:
    shown = len([card for card in state.rows[ragnarok.ARMY] if card])
    army = state.left_in(ragnarok.ARMY) + shown - 1  # one is the boss
    yield Chore(
        "Undead army",
        f"Shuffle its units, buildings and challenges, and make a deck of {army}. Put one random "
        f"boss under it, unseen. It replaces Odin's path: turn up {shown} onto the track.",
    )
    yield Chore(
        "Track",
        f"Put Push Back on space {state.counters[ragnarok.PUSH_BACK] + 1}. Put Ragnarok and the "
        "two doom horns face down above spaces 3, 4 and 5.",
    )
    objectives = len(state.rows[ragnarok.OBJECTIVES])
    yield Chore("Objectives", f"Turn up {objectives} at random, in place of the bonus cards.")
    doom, team = state.counters[ragnarok.DOOM], state.counters[ragnarok.TEAM]
    yield Chore("Score", f"Put the doom token on {doom} and the team token on {team}.")


def _elements(state: State) -> Iterator[Chore]:
    players = len(state.clans)
    ruling = rules.RULES["five-players"] if players > 4 else None
    board = "on the left of an artifact board, with the lowest on top."
    if GODS in state.decks:
        draw = (
            "In turn, draw 2 and keep one, returning the other"
            if ruling
            else "Each draws 2 and keeps one"
        )
        yield Chore("Gods", f"{draw}. Stack its levels {board}", ruling)
    else:
        yield Chore("Masters", f"Each stacks the levels of a Master of Elements {board}")
    yield Chore(
        "Artifacts",
        f"Deal {dealt_each(players)} each. Keep one{', discard one' * (players == 2)} and pass the "
        f"rest to the left, until everyone has {KEPT} on their board. Box the others."
        + f" If your box has too few for that, we suggest dealing {KEPT} each."
        * bool(ruling),
    )
