"""The middle of the table: piles, Odin's path, Draco, bonuses and favors."""

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.favors import FAVORS, thresholds
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.village import DRACO
from widgets.ui.html import Markup, classes
from widgets.vikings_gone_wild.canvas import Sight, grid, section
from widgets.vikings_gone_wild.faces import face


def _piles(sight: Sight, verb: str) -> Markup:
    tiles = []
    for name in sight.state.variant.actions[verb].subjects(sight.state, sight.seat):
        card, left = sight.cards[name], sight.facts.supply[name]
        front = face(card, f"{left} left", priced=True)
        css = classes(is_gone=not left)
        tiles.append(sight.chooser(card, front, f"pile {name}", [f"{verb} {name}"], css))
    return grid(*tiles)


def piles(sight: Sight) -> Markup:
    return section("Units and defenses", _piles(sight, "buy"), css="is-wood")


def buildings(sight: Sight) -> Markup:
    return section("Buildings", _piles(sight, "build"), css="is-wood")


def _draco(sight: Sight) -> Markup:
    card = sight.cards[DRACO]
    is_beaten = DRACO in sight.facts.clans[sight.seat].deeds
    front = face(card, "beaten" if is_beaten else "once a round")
    return sight.mover(card, front, f"attack {DRACO}", classes(is_gone=is_beaten))


def path(sight: Sight) -> Markup:
    tiles = []
    for space, name in enumerate(sight.facts.rows.get(PATH, ()), 1):
        card = sight.cards[name]
        leaving = "leaves next" * (space == len(sight.facts.rows[PATH]))
        if card.kind == "undead":
            tiles.append(sight.mover(card, face(card, leaving), f"attack path {space}"))
        else:
            front = face(card, leaving, priced=True)
            tiles.append(sight.chooser(card, front, f"path {space}", [f"buy-path {space}"]))
    title = "Odin's path, and Draco" if tiles else "Draco"
    return section(
        title, grid(*tiles, _draco(sight), css="" if tiles else "is-wide"), css="is-wood"
    )


def bonuses(sight: Sight) -> Markup:
    tiles = []
    for name in sight.facts.rows.get(endgame.BONUSES, ()):
        card = sight.cards[name]
        sides = (sight.state.side(side) for side in endgame.leaders(sight.state, name))
        ahead = listed(endgame.side_name(side, sight.look.names) for side in sides)
        tiles.append(sight.still(card, face(card, f"now: {ahead or 'nobody'}")))
    note = "6 VP each, at the end"
    return section("Bonuses", grid(*tiles, css="is-wide"), note=note) if tiles else Markup()


def favors(sight: Sight) -> Markup:
    cards = [sight.cards[name] for name in sight.facts.rows.get(FAVORS, ())]
    tiles = grid(*(sight.still(card, face(card)) for card in cards), css="is-wide")
    note = f"at {listed(thresholds(sight.state))} VP"
    return section("Divine favors", tiles, note=note) if cards else Markup()
