"""The middle of the table: piles, Odin's path, Draco, bonuses and favors."""

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.favors import FAVORS, thresholds
from vikinglib.vikings_gone_wild.path import PATH
from vikinglib.vikings_gone_wild.village import DRACO
from widgets.ui.html import Markup, classes
from widgets.vikings_gone_wild.canvas import Canvas, grid, section
from widgets.vikings_gone_wild.pieces import face


def _piles(canvas: Canvas, verb: str) -> Markup:
    tiles = []
    for name in canvas.state.variant.actions[verb].subjects(canvas.state, canvas.seat):
        card, left = canvas.cards[name], canvas.facts.supply[name]
        front = face(card, f"{left} left", priced=True)
        css = classes(is_gone=not left)
        tiles.append(canvas.chooser(card, front, f"pile {name}", [f"{verb} {name}"], css))
    return grid(*tiles)


def piles(canvas: Canvas) -> Markup:
    return section("Units and defenses", _piles(canvas, "buy"), css="is-wood")


def buildings(canvas: Canvas) -> Markup:
    return section("Buildings", _piles(canvas, "build"), css="is-wood")


def _draco(canvas: Canvas) -> Markup:
    card = canvas.cards[DRACO]
    is_beaten = DRACO in canvas.facts.clans[canvas.seat].deeds
    front = face(card, "beaten" if is_beaten else "once a round")
    return canvas.mover(card, front, f"attack {DRACO}", classes(is_gone=is_beaten))


def path(canvas: Canvas) -> Markup:
    tiles = []
    for space, name in enumerate(canvas.facts.rows.get(PATH, ()), 1):
        card = canvas.cards[name]
        leaving = "leaves next" * (space == len(canvas.facts.rows[PATH]))
        if card.kind == "undead":
            tiles.append(canvas.mover(card, face(card, leaving), f"attack path {space}"))
        else:
            front = face(card, leaving, priced=True)
            tiles.append(canvas.chooser(card, front, f"path {space}", [f"buy-path {space}"]))
    title = "Odin's path, and Draco" if tiles else "Draco"
    return section(
        title, grid(*tiles, _draco(canvas), css="" if tiles else "is-wide"), css="is-wood"
    )


def bonuses(canvas: Canvas) -> Markup:
    tiles = []
    for name in canvas.facts.rows.get(endgame.BONUSES, ()):
        card = canvas.cards[name]
        sides = (canvas.state.side(side) for side in endgame.leaders(canvas.state, name))
        ahead = listed(endgame.side_name(side, canvas.look.names) for side in sides)
        tiles.append(canvas.still(card, face(card, f"now: {ahead or 'nobody'}")))
    note = "6 VP each, at the end"
    return section("Bonuses", grid(*tiles, css="is-wide"), note=note) if tiles else Markup()


def favors(canvas: Canvas) -> Markup:
    cards = [canvas.cards[name] for name in canvas.facts.rows.get(FAVORS, ())]
    tiles = grid(*(canvas.still(card, face(card)) for card in cards), css="is-wide")
    note = f"at {listed(thresholds(canvas.state))} VP"
    return section("Divine favors", tiles, note=note) if cards else Markup()
