"""Mimir's Challenge as a still: the ring of realms, and what the players hold."""

from collections.abc import Iterator
from itertools import groupby

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.components import Card, recipe
from vikinglib.mimirs_challenge.state import DRAFT, OVER
from vikinglib.mimirs_challenge.views import Facts, Realm
from widgets.mimirs_challenge.board import PHASES, SPOTS, roll_call
from widgets.table.drawing import Look
from widgets.ui.html import join
from widgets.ui.still import (
    GOLD,
    Box,
    card,
    column,
    flow,
    mark,
    note,
    phrases,
    placed,
    words,
    zone,
)

_HALF_REALM, _LAND = 108, "#cfe3b4"


def boxes(view: View[Facts], look: Look) -> Iterator[Box]:
    facts, focus = view.facts, look.focus
    order = ", ".join(look.names[seat] for seat in facts.order)
    if focus not in ("cards", "count"):
        yield note(phrases(f"Round {facts.round}", PHASES[facts.phase], f"Turn order: {order}"))
    if focus in facts.setting.ring:
        yield _realm(facts, look, facts.realm(focus))
    elif focus not in ("cards", "count"):
        yield _ring(facts, look)
    if facts.row and (not focus or facts.phase == DRAFT):
        yield zone("To pick at the round’s end", *(_card(facts, one) for one in facts.row))
    for seat, player in enumerate(facts.players):
        is_shown = not focus or (focus in ("cards", "count") and view.seat in (None, seat))
        if is_shown:
            loot = (card(str(treasure), colour=GOLD) for treasure in player.loot)
            cards = (_card(facts, one) for one in player.cards)
            secret = counted(player.hidden_cards, "secret card") * bool(player.hidden_cards)
            in_hand = f"{counted(player.pieces_in_hand, 'piece')} in hand" * (facts.phase != OVER)
            title = phrases(look.names[seat], in_hand, secret)
            yield zone(title, column(flow(loot), flow(cards)), seat=seat)
    yield note("Some treasure points and artifacts are stand-ins." * bool(view.stand_in_share))


def _card(facts: Facts, one: Card) -> Box:
    essence = one.essence * bool(facts.setting.essences)
    worth = phrases(counted(one.points, "point"), essence)
    return card(one.name, worth, recipe(one.needs), "stand-in" * one.stand_in)


def _realm(facts: Facts, look: Look, realm: Realm) -> Box:
    room = 2 * _HALF_REALM - 20
    treasures = flow((card(str(treasure), colour=GOLD) for treasure in realm.treasures), room)
    armies = (
        flow([mark(seat), words(f"{look.names[seat]}: {roll_call([*pieces])}", room=room - 18)])
        for seat, pieces in groupby(realm.pieces, lambda piece: piece.seat)
    )
    essence = facts.setting.essence(realm.name) or ""
    title = phrases(facts.setting.name(realm.name), "start" * (realm.name == facts.start), essence)
    return zone(title, column(treasures, *armies), colour=_LAND)._replace(width=room + 14)


def _ring(facts: Facts, look: Look) -> Box:
    realms = [_realm(facts, look, realm) for realm in facts.realms]
    spots, shapes, y = SPOTS[len(realms)], [], 0
    for level in sorted({row for row, _ in spots}):
        here = [(box, at) for box, (row, at) in zip(realms, spots, strict=True) if row == level]
        height = max(box.height for box, _ in here)
        for box, at in here:
            shapes.append(placed(box._replace(height=height), (at - 1) * _HALF_REALM, y))
        y += height + 6
    return Box(join(*shapes), 6 * _HALF_REALM, y - 6)
