"""The players' side of the table: hand, village and missions."""

from collections import Counter
from collections.abc import Iterable

from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild import endgame, rules
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.combat import card_list, defense
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.expansions.magic import EGG, eggs
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.module import extras, targets
from vikinglib.vikings_gone_wild.raids import RAIDED
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import Building, seat_word
from vikinglib.vikings_gone_wild.village import limit
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES
from widgets.ui.html import Markup, classes, details, join, tag
from widgets.vikings_gone_wild.canvas import Canvas, grid, section
from widgets.vikings_gone_wild.card_art import drawing, portrait
from widgets.vikings_gone_wild.pieces import badge, face

_REWARD_MARKS = {"vp": "+{} VP", "favor": "favor", "plunder": "loot"}


def _usable(canvas: Canvas, names: Iterable[str]) -> list[Markup]:
    attacks = [move for move in canvas.view.moves if move.startswith("attack ")]
    tiles = []
    for name, count in sorted(Counter(names).items()):
        card = canvas.cards[name]
        is_token = card.kind == "token" and not card.can_be_played
        moves = attacks if card.can_be_sent else [f"play {name}"] * (not is_token)
        front = face(card) + (tag("span", f"×{count}", css="gw-count") if count > 1 else "")
        glows = not any(card.worth) or name not in canvas.state.clans[canvas.seat].hand
        tiles.append(canvas.chooser(card, front, f"hand {name}", moves, glow=glows))
    return tiles


def hand(canvas: Canvas) -> Markup:
    known = canvas.facts.clans[canvas.seat]
    if known.hand is None:
        return Markup()
    tiles = _usable(canvas, known.hand) + _usable(canvas, known.tokens)
    played = f"Played or bought: {card_list(canvas.cards, known.played)}." if known.played else ""
    return section(
        "Your hand",
        grid(*tiles, css="is-hand") if tiles else tag("p", "No cards left.", css="gw-note"),
        tag("p", played, css="gw-note"),
        css="is-felt",
        note=f"deck {len(known.unseen)}, discards {len(known.discards)}",
    )


def loans(canvas: Canvas) -> Markup:
    offered = extras(canvas.state, canvas.seat) if canvas.view.seat is not None else []
    tiles = _usable(canvas, (card for card in offered if card.startswith(LENT)))
    return section("From your teammate", grid(*tiles), css="is-felt", note="once a round") * bool(
        tiles
    )


def _building_face(canvas: Canvas, building: Building) -> Markup:
    card = canvas.cards[building.card]
    stock = ""
    if card.resource is not None:
        size = card.stores[card.resource]
        held = f"{building.stock}/{size}" if size else building.stock
        stock = badge(held, RESOURCE_NAMES[card.resource]) if held else ""
    marks = [_REWARD_MARKS.get(word, "prize").format(n) for word, n in card.reward]
    laid = [
        badge(building.walls, "wall") * bool(building.walls),
        f"cursed −{building.curses}" * bool(building.curses),
        "blessed" * building.is_blessed,
        drawing(building.element) + f" {building.element}" if building.element else "",
    ]
    status = "being built" if building.is_new else "damaged" if building.is_damaged else ""
    return join(
        tag(
            "span", portrait(card), badge(defense(canvas.cards, building), "defense"), css="gw-top"
        ),
        tag("b", card.name),
        tag("span", stock, tag("small", " ".join(marks)), css="gw-foot"),
        tag("span", *laid, css="gw-marks") if any(laid) else "",
        tag("span", status, css="gw-status") if status else "",
    )


def _buildings(canvas: Canvas, seat: int) -> Markup:
    clan, tiles = canvas.state.clans[seat], []
    can_wall = any(move.startswith("wall ") for move in canvas.view.moves)
    for address, building in zip(clan.addresses(), clan.village, strict=True):
        card, front = canvas.cards[building.card], _building_face(canvas, building)
        css = classes("is-small", is_new=building.is_new, is_damaged=building.is_damaged)
        site = f"{seat_word(seat)} {address}"
        walling = [f"wall {site}"] * bool(can_wall)
        if move := canvas.answer(site):
            tiles.append(canvas.look.move(front, move, f"gw-card is-building is-open {css}"))
        elif seat == canvas.seat:
            upgrades = {"hall": ["upgrade"], "tower": ["upgrade-tower"]}.get(card.kind, [])
            moves = [f"spend {address}"] * bool(building.stock) + [f"demolish {address}"]
            moves = upgrades + walling + moves * (not upgrades)
            glow = len(upgrades + walling)
            tiles.append(canvas.chooser(card, front, f"own {address}", moves, css, glow))
        elif building.walls or walling:
            attacks = [f"attack {site} wall"] * bool(building.walls) + [f"attack {site}"]
            tiles.append(canvas.chooser(card, front, site, attacks + walling, css, len(attacks)))
        else:
            tiles.append(canvas.mover(card, front, f"attack {site}", css))
    if count := eggs(canvas.state, seat):
        egg, move = canvas.cards[EGG], f"attack {seat_word(seat)} egg"
        front = face(egg, f"×{count}" * (count > 1))
        is_ours = seat in canvas.state.side(canvas.seat)
        tiles.append(canvas.still(egg, front) if is_ours else canvas.mover(egg, front, move))
    free = (limit(clan) or 0) - canvas.state.built(seat)
    plots = [tag("div", "empty plot", css="gw-plot")] * (free if seat == canvas.seat else 0)
    return grid(*tiles, *plots, css="is-village")


def progress(canvas: Canvas, card: Card, *seats: int) -> str:
    word, amount = card.goal
    best = max(measure(canvas.state, seat, word) for seat in seats)
    return f"{min(best, amount)} of {amount}"


def _piles(canvas: Canvas, seat: int) -> Markup:
    known, cards = canvas.facts.clans[seat], canvas.cards
    lists = {
        "Missions": known.missions if seat != canvas.seat else (),
        "Hand": known.hand if seat != canvas.seat else (),
        "Artifacts": known.artifacts if seat != canvas.seat else (),
        "Played": known.played,
        "Discards": known.discards,
        "Deck and hand" if known.hand is None else "Deck": known.unseen,
    }
    lines = (
        tag("p", tag("b", f"{title}: "), card_list(cards, names), css="gw-note")
        for title, names in lists.items()
        if names
    )
    summary = f"{counted(known.hand_size, 'card')} in hand. See the piles"
    return Markup() if canvas.look.focus else details(summary, *lines, data_key=f"piles-{seat}")


def _standing(canvas: Canvas, seat: int) -> Markup:
    known, notes = canvas.facts.clans[seat], []
    if seat == canvas.facts.first and canvas.view.players > 1:
        notes.append("first player")
    if known.master and seat != canvas.seat:
        notes.append(f"{canvas.cards[known.god] if known.god else 'master'} level {known.master}")
    if known.tokens and seat != canvas.view.seat:
        notes.append(card_list(canvas.cards, known.tokens))
    if RAIDED in known.deeds:
        hall = targets(canvas.state, canvas.seat).get(f"{seat_word(seat)} town-hall")
        notes.append("attacked" + ", so safe" * bool(hall and hall.obstacle == rules.PROTECTED))
    if (damaged := known.deeds.get("damage")) and canvas.view.to_move == seat and canvas.is_turn:
        notes.append(f"+{attack_points(damaged)} VP at the turn's end")
    score = badge(known.vp, "VP") if endgame.BONUSES in canvas.facts.rows else ""
    return join(", ".join(notes), " ", score)


def _village(canvas: Canvas, seat: int) -> Markup:
    whose = "your village" if seat == canvas.view.seat else "village"
    if seat != canvas.view.seat and canvas.view.seat in canvas.state.side(seat):
        whose = "your teammate"
    title = canvas.look.label(seat) + f": {whose}"
    parts = _buildings(canvas, seat), _piles(canvas, seat)
    return section(title, *parts, css="is-grass", note=_standing(canvas, seat))


def village(canvas: Canvas) -> Markup:
    return _village(canvas, canvas.seat)


def rivals(canvas: Canvas) -> Markup:
    return join(*(_village(canvas, s) for s in range(canvas.view.players) if s != canvas.seat))


def missions(canvas: Canvas) -> Markup:
    known, tiles = canvas.facts.clans[canvas.seat], []
    for number, name in enumerate(known.missions):
        card, moves = canvas.cards[name], [f"complete {name}", f"swap {name}"]
        front = face(card, progress(canvas, card, canvas.seat))
        tiles.append(canvas.chooser(card, front, f"mission {number}", moves))
    note = f"{len(known.completed)} completed"
    return section("Missions", grid(*tiles, css="is-wide"), note=note) if tiles else Markup()
