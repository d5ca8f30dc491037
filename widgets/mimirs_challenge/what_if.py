"""What if? A realm or the whole ring: who picks, and what is left."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, permutations

from vikinglib.engine.context import who
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, clockwise
from vikinglib.engine.text import counted, listed
from vikinglib.mimirs_challenge import actions, majority, rules, sharing, steps
from vikinglib.mimirs_challenge.components import (
    KINDS,
    PIECE_NAMES,
    RING_SIZES,
    ROUNDS,
    VIKINGS,
    Treasure,
    components,
)
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.scenes import COLOURS
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.state import ACTION, PLACEMENT, SHARING, Piece, State
from vikinglib.mimirs_challenge.views import Facts
from widgets.mimirs_challenge.pieces import piece_html, treasure_html
from widgets.ui.html import Markup, tag
from widgets.ui.seats import seat_names
from widgets.what_if.form import Form
from widgets.what_if.guide import Event, Finding, Guide, Scene

_SCOPES = {"realm": "One realm", "ring": "The whole ring"}
_MOMENTS = {SHARING: "Done", ACTION: "Yet to act"}
_PICKS = {"richest": "The richest", "asked": "Ask each time"}
_DIFFICULTIES = {"normal": "Normal", "easier": "Easier"}
_POINTS = range(1, 7)
"""On offer beside the pack's, so that a printed treasure can be entered without one."""
_USUAL_TREASURES = ("metal-4", "wood-2")
_USUAL_PIECES = ("red:double", "white:single", "white:single", "blue:single")
_MOST_PIECES, _MOST_TREASURES = 40, 24


def _tile(face: Markup, caption: str = "") -> Markup:
    return tag("div", face, tag("small", caption), css="mc-entry")


def ask(form: Form) -> Scene:
    box = components(form.pack)
    points = sorted({*_POINTS, *(treasure.points for treasure in chain(*box.stacks))})
    treasures = {it.id: it for it in (Treasure(m, n) for m in MATERIALS for n in points)}

    def ask_treasures(name: str, label: str, usual: tuple[str, ...] = ()) -> list[str]:
        return form.pieces(
            name,
            label,
            {id: str(treasure) for id, treasure in treasures.items()},
            usual,
            most=_MOST_TREASURES,
            picture=lambda id: _tile(treasure_html(treasures[id])),
        )

    form.section("The table")
    is_ring = form.choice("scope", "Settle", _SCOPES, "realm") == "ring"
    players = form.number("players", "Players", RULESET.player_counts, 3)
    round = form.number("round", "Round", range(1, ROUNDS + 1), 2)
    difficulty = form.choice("difficulty", "Difficulty", _DIFFICULTIES, "normal")
    essences = form.flag("essences", "Essence variant")
    phase = form.choice("phase", "The elites are", _MOMENTS, SHARING) if is_ring else SHARING
    names, seats = seat_names(players), range(players)
    orders = (
        permutations(seats) if difficulty == "normal" else (clockwise(s, players) for s in seats)
    )
    spelled = {" ".join(COLOURS[s] for s in it): ", ".join(names[s] for s in it) for it in orders}
    order = form.choice("order", "Turn order", spelled, " ".join(COLOURS[:players]))
    picks = form.choice("picks", "Which treasure is taken", _PICKS, "richest")

    kinds = KINDS if phase == ACTION else VIKINGS
    army = {f"{COLOURS[seat]}:{kind}": Piece(seat, kind) for seat in seats for kind in kinds}
    realms: dict[str, str] = {}
    for place in range(RING_SIZES[players] if is_ring else 1):
        where = f"Realm {place + 1}, clockwise" if place else "The start marker’s realm"
        form.section(where if is_ring else "The realm")
        free = {id: form.pack.name(id, id.title()) for id in box.essences if id not in realms}
        realm = form.choice(f"realm_{place}", "Name", free, next(iter(free)))
        held = ask_treasures(f"treasures_{place}", "Treasures", _USUAL_TREASURES * (not place))
        pieces = form.pieces(
            f"pieces_{place}",
            "Pieces",
            {id: f"{names[seat]}’s {PIECE_NAMES[kind]}" for id, (seat, kind, _) in army.items()},
            [id for id in _USUAL_PIECES if id in army and not place],
            most=_MOST_PIECES,
            picture=lambda id: _tile(piece_html(army[id]), names[army[id].seat]),
        )
        realms[realm] = " ".join([*held, *pieces])

    form.section("Behind the screens, if you will play on")
    cards = {card.id: card.name for card in box.cards.values()}
    loot, hands = [], []
    for seat, name in enumerate(names):
        loot.append(" ".join(ask_treasures(f"loot_{seat}", f"{name}’s treasures")))
        hand = form.pieces(f"hand_{seat}", f"{name}’s artifacts", cards, most=ROUNDS)
        hands.append(" ".join(hand))
        if len(hand) > round:
            form.refuse(f"In round {round}, {name} has only {counted(round, 'artifact')}.")
    for card, count in Counter(" ".join(hands).split()).items():
        if count > 1:
            form.refuse(f"There is only one {cards[card]}.")

    def move(game: Game[State, Facts]) -> str | None:
        legal, is_pick = game.legal_moves(), isinstance(game.state.decision, sharing.Pick)
        return legal[0] if legal == [PASS] or (is_pick and picks == "richest") else None

    table = {"phase": phase, "players": players, "round": round, "difficulty": difficulty}
    table |= {"essences": essences, "order": order, "ring": " ".join(realms)}
    laid = {realm: contents for realm, contents in realms.items() if contents}
    return Scene({**table, **laid, "loot": loot, "hands": hands}, move)


def _as_shared(state: State) -> tuple[int, dict[str, tuple[Treasure, ...]]]:
    """The round and the realms' treasures, without the deal that an easier game runs on into."""
    if state.phase != PLACEMENT:
        return state.round, state.treasures
    due = steps.treasures_due(state)
    return state.round - 1, {realm: held[: -due[realm]] for realm, held in state.treasures.items()}


def faults(game: Game[State, Facts]) -> Iterator[Finding]:
    state = game.state
    round, treasures = _as_shared(state)
    materials = Counter(it.material for it in chain(*treasures.values(), *state.loot))
    if len(materials) == len(MATERIALS) and game.players < RULESET.player_counts[-1]:
        yield Finding("All four materials are on the table.", [rules.LEFT_OUT])
    if materials.total() > (dealt := round * sum(steps.treasures_due(state).values())):
        too_many = f"There are {materials.total()} treasures, but only {dealt} have been dealt."
        yield Finding(too_many, [rules.DEAL])
    stacks = components(game.setup.pack).stacks[:round]
    for material, count in (materials - Counter(it.material for it in chain(*stacks))).items():
        yield Finding(f"That is {count} more {material} than has been dealt.", [rules.DEAL])
    if round == 1 and any(state.loot):
        yield Finding("In round 1, nobody has won a treasure yet.", [rules.PHASES])
    most = sum(sum(state.setting.turns(each + 1)) for each in range(round))
    most += round * bool(state.setting.essences)
    for seat, count in Counter(piece.seat for piece in chain(*state.armies.values())).items():
        if count > most:
            placed = f"{who(seat)} has {count} pieces out, but can have placed only {most}."
            yield Finding(placed, [rules.PIECE_COUNT])


def cite(event: Event) -> Iterator[Rule]:
    match event.step:
        case None:
            yield from _laid_out(event.after)
        case actions.Act():
            yield rules.PASSING
        case actions.NextAction():
            yield rules.NEXT_ORDER
        case sharing.Offer():
            yield rules.TIES
        case sharing.Pick() if event.move != sharing.DECLINE:
            yield rules.CARRIER
        case sharing.NewCard():
            yield rules.DRAFT
        case steps.EndRound():
            yield rules.WINNER
        case steps.BeginRound():
            yield from (rules.ROUND_END, rules.DEAL)


def _laid_out(state: State) -> list[Rule]:
    """Only ties, and whatever follows the last realm, are told before anybody moves."""
    if state.phase == ACTION:
        return [rules.REVEAL]
    return [rules.REALM_BY_REALM, rules.TIES if state.phase == SHARING else rules.DRAFT]


def outcome(game: Game[State, Facts]) -> Iterator[Finding]:
    state = game.state
    if state.phase in (ACTION, SHARING):
        return
    counting = next((each.copy() for each in game.states() if each.phase == SHARING), state)
    left, cited = _as_shared(state)[1], set[Rule]()
    realms = [it for it in state.setting.ring if counting.armies[it] or left[it]]
    for realm in realms:
        for text, because in _verdict(counting, state, realm, left[realm]):
            yield Finding(text, [rule for rule in because if rule not in cited])
            cited.update(because)
    if not realms:
        yield Finding("The realms are empty, so nobody picks.", [rules.COUNTING])


def _verdict(before: State, after: State, realm: str, left: tuple[Treasure, ...]) -> list[Finding]:
    name, counts = after.setting.name(realm), before.strengths(realm)
    queue = majority.queue(counts, before.order)
    sizes = listed(f"{who(seat)} {counts[seat]}" for seat in chain(*queue)) or "none"
    pickers = [claim.seat for claim in after.claims if claim.realm == realm]
    picks = f"{', then '.join(map(who, pickers)) or 'Nobody'} picks."
    if others := listed(who(seat) for seat in chain(*queue) if seat not in pickers):
        picks += f" Nothing for {others}."
    staying = [f"the {treasure}" for treasure in left]
    for seat, count in enumerate(after.strengths(realm)):
        staying += [f"{counted(count, 'Viking')} of {who(seat)}'s"] * bool(count)
    ties = [rules.TIES] * any(len(group) > 1 for group in queue)
    return [
        Finding(f"Vikings in {name}: {sizes}. {picks}", [rules.COUNTING, rules.MAJORITY, *ties]),
        Finding(f"Left in {name}: {listed(staying) or 'nothing'}.", [rules.STAYING]),
    ]


GUIDE = Guide(position, ask, cite, outcome, faults, "Army sizes, treasures and recipes")
