"""For each decision: what to say, which buttons to offer, and what a tap on a realm does."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.actions import PLACES, Act, ChooseOrder
from vikinglib.mimirs_challenge.components import KINDS, PIECE_NAMES, ROUNDS, VIKINGS
from vikinglib.mimirs_challenge.elites import DONE, OWNERS, Raven, Valkyrie, Wyrm
from vikinglib.mimirs_challenge.placement import Place, Show
from vikinglib.mimirs_challenge.sharing import DECLINE, Pick
from vikinglib.mimirs_challenge.state import Piece
from vikinglib.mimirs_challenge.views import Facts
from widgets.mimirs_challenge.holdings import offered
from widgets.mimirs_challenge.pieces import piece_html, treasure_html
from widgets.table.drawing import Look
from widgets.ui.html import BREAK, Markup, tag, unseen
from widgets.ui.seats import seat_mark

_TILE = "vk-btn mc-tile"
_CARD = "mc-card"
_STEP = "step"


class Controls(NamedTuple):
    text: str
    buttons: Sequence[Markup]
    taps: Mapping[str, str] = {}


def controls(view: View[Facts], look: Look) -> Controls:
    match view.decision:
        case Place() as place:
            return _place(view, look, place)
        case Show() as show:
            return _show(view, look, show)
        case Act() as act:
            return _act(view, look, act)
        case Raven() as raven:
            return _raven(view, look, raven)
        case Valkyrie() as valkyrie:
            return _valkyrie(view, look, valkyrie)
        case Wyrm() as wyrm:
            return _wyrm(view, look, wyrm)
        case ChooseOrder():
            return _order(view, look)
        case Pick() as pick:
            return _pick(view, look, pick)
    cards = [look.move(offered(view, c), f"draft {c.id}", _CARD) for c in view.facts.row]
    later = " You can collect its materials later." * (view.facts.round < ROUNDS)
    return Controls(f"take an artifact.{later}", cards)


def _chosen(look: Look, choices: Sequence[str], default: str) -> str:
    """The visitor's selection, or else the one that the hint needs."""
    hinted = (choice for choice in choices if f" {choice} " in f" {look.hint} ")
    return look.selection if look.selection in choices else next(hinted, default)


def _everywhere(view: View[Facts], move: str) -> dict[str, str]:
    return {realm: f"{move} {realm}" for realm in view.facts.setting.ring}


def _caption(picture: Markup, caption: str) -> Markup:
    return picture + tag("small", caption)


def _short(kind: str) -> str:
    return "Double" if kind == "double" else PIECE_NAMES[kind]


def _place(view: View[Facts], look: Look, place: Place) -> Controls:
    reserve = view.facts.reserve
    kinds = [kind for kind in KINDS if kind in view.facts.setting.army]
    chosen = _chosen(look, kinds, next(kind for kind in kinds if kind in reserve))
    buttons = [
        look.pick(
            _caption(
                tag("span", piece_html(Piece(place.seat, kind)), f"×{reserve.count(kind)}"),
                _short(kind),
            ),
            kind,
            _TILE + " is-spent" * (kind not in reserve),
            aria_pressed=kind == chosen,
            aria_label=f"{PIECE_NAMES[kind]}, {reserve.count(kind)} left",
        )
        for kind in kinds
    ]
    text = f"choose a piece, then tap a realm. {place.left} to go this turn."
    if place.realm:
        text = f"choose your extra piece, then tap {view.facts.setting.name(place.realm)}."
    return Controls(text, buttons, _everywhere(view, f"place {chosen}"))


def _show(view: View[Facts], look: Look, show: Show) -> Controls:
    cards = [c for c in view.facts.players[show.seat].cards if f"show {c.id}" in view.moves]
    buttons = [look.move(offered(view, card), f"show {card.id}", _CARD) for card in cards]
    essence = view.facts.setting.essence(show.realm)
    realm = view.facts.setting.name(show.realm)
    text = f"show an artifact of {essence}, for an extra piece in {realm}?"
    return Controls(text, [*buttons, look.move("Not now", PASS)])


def _act(view: View[Facts], look: Look, act: Act) -> Controls:
    buttons = [
        look.move(
            _caption(
                piece_html(piece),
                PIECE_NAMES[piece.kind] + BREAK + view.facts.setting.name(realm.name),
            ),
            f"use {piece.kind}",
            _TILE,
        )
        for realm in view.facts.realms
        for piece in realm.pieces
        if piece.seat == act.seat and piece.kind not in VIKINGS
    ]
    text = "use an elite, or pass for the rest of the round."
    return Controls(
        text if buttons else "you have no elite out.", [*buttons, look.move("Pass", PASS)]
    )


def _done(look: Look, has_acted: bool) -> Markup:
    return look.move("Done" if has_acted else "Skip", DONE)


def _raven(view: View[Facts], look: Look, raven: Raven) -> Controls:
    treasures = {treasure.id: treasure for treasure in view.facts.realm(raven.realm).treasures}
    if not treasures:
        return Controls("there is no treasure here for the Raven to carry.", [_done(look, False)])
    chosen = _chosen(look, list(treasures), next(iter(treasures)))
    buttons = [
        look.pick(treasure_html(treasure), id, _TILE, aria_pressed=id == chosen)
        for id, treasure in treasures.items()
    ]
    text = "choose a treasure, then tap where the Raven takes it."
    return Controls(text, [*buttons, _done(look, False)], _everywhere(view, f"carry {chosen}"))


def _valkyrie(view: View[Facts], look: Look, valkyrie: Valkyrie) -> Controls:
    buttons = [
        look.move(
            _caption(
                piece_html(Piece(valkyrie.seat, kind)),
                _short(kind) + BREAK + view.facts.setting.name(realm),
            ),
            f"pull {kind} {realm}",
            _TILE,
        )
        for kind, realm in (move.split()[1:] for move in view.moves if move.startswith("pull"))
    ]
    text = f"pull up to {counted(valkyrie.left, 'piece')}" if buttons else "nothing to pull here"
    return Controls(
        f"{text}." + " Tap a neighbour to step first." * valkyrie.may_step,
        [*buttons, _done(look, not valkyrie.may_step)],
        _everywhere(view, _STEP) if valkyrie.may_step else {},
    )


def _wyrm(view: View[Facts], look: Look, wyrm: Wyrm) -> Controls:
    pieces = view.facts.realm(wyrm.realm).pieces
    enemies = {f"{OWNERS[p.seat]} {p.kind}": p for p in pieces if p.seat != wyrm.seat}
    choices = [*[_STEP] * wyrm.may_step, *enemies]
    done = _done(look, not wyrm.may_step)
    if not choices:
        return Controls(
            f"there is no enemy in {view.facts.setting.name(wyrm.realm)} to scare.", [done]
        )
    chosen = _chosen(look, choices, choices[0])
    faces = {_STEP: _caption(piece_html(Piece(wyrm.seat, wyrm.kind)), "Step first")}
    for name, piece in enemies.items():
        owner = unseen(look.names[piece.seat])
        picture = tag("span", owner, seat_mark(piece.seat), piece_html(piece))
        faces[name] = _caption(picture, _short(piece.kind))
    buttons = [look.pick(faces[name], name, _TILE, aria_pressed=name == chosen) for name in choices]
    if chosen == _STEP:
        text = "tap a neighbour to step" + ", or choose an enemy" * bool(enemies)
        return Controls(f"{text}.", [*buttons, done], _everywhere(view, _STEP))
    text = f"choose an enemy, then tap where it flees. Up to {wyrm.left} may go."
    return Controls(text, [*buttons, done], _everywhere(view, f"scare {chosen}"))


def _order(view: View[Facts], look: Look) -> Controls:
    buttons = [
        look.move(PLACES[at], f"order {at + 1}")
        if seat is None
        else look.move(f"{PLACES[at]}: " + seat_mark(seat), f"order {at + 1}", "vk-btn is-spent")
        for at, seat in enumerate(view.facts.next_order)
    ]
    text = "you have passed. Choose your place in the next turn order."
    return Controls(text, buttons)


def _pick(view: View[Facts], look: Look, pick: Pick) -> Controls:
    realm = view.facts.realm(pick.realm)
    carriers = [kind for kind in VIKINGS if Piece(pick.seat, kind) in realm.pieces]
    chosen = _chosen(look, carriers, carriers[0])
    buttons = [
        look.move(treasure_html(treasure), f"take {treasure.id} {chosen}", _TILE)
        for treasure in sorted(set(realm.treasures), key=lambda t: (-t.points, t.material))
    ]
    buttons.append(look.move("Decline", DECLINE))
    if len(carriers) > 1:
        switches = (
            look.pick(
                _caption(piece_html(Piece(pick.seat, kind)), _short(kind)),
                kind,
                _TILE,
                aria_pressed=kind == chosen,
            )
            for kind in carriers
        )
        buttons.insert(0, tag("div", "Carried home by", *switches, css="vk-row mc-carriers"))
    return Controls(f"take a treasure from {view.facts.setting.name(pick.realm)}.", buttons)
