"""What if? A raid with its Berserkers, or a purchase."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from vikinglib.engine.context import who
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed
from vikinglib.viking_raiders import actions, berserkers, buying, market, payment, raids, rules
from vikinglib.viking_raiders.cards import (
    ABILITIES,
    ACTIONS,
    BERSERKER,
    CATEGORY_OF,
    CHIEFS,
    CORNUCOPIA,
    EFFICIENCY,
    EVENTS,
    FENRIR,
    GIFT,
    HIDDEN,
    LEADERSHIP,
    MARKET_DECK,
    NAMES,
    SURGE,
    VIKING_DECK,
    spelled,
)
from vikinglib.viking_raiders.components import components, title_of
from vikinglib.viking_raiders.game import RULESET, position
from vikinglib.viking_raiders.scoring import ARCTIC_CLAN, CATEGORIES
from vikinglib.viking_raiders.state import SEAT_WORDS, State
from vikinglib.viking_raiders.steps import Settle, Turn, parts_of
from vikinglib.viking_raiders.views import Facts
from vikinglib.viking_raiders.vocabulary import RAIDS
from widgets.ui.seats import seat_names
from widgets.viking_raiders.pieces import still
from widgets.what_if.form import Form
from widgets.what_if.guide import Event, Finding, Guide, Scene, stand_ins_used

Position = Game[State, Facts]

_DISPUTES = {"raid": "A raid", "purchase": "A purchase"}
_LENGTHS = {length: length.title() for length in ("quick", "normal", "long")}
_HAND_CARDS = [card for card in NAMES if card in VIKING_DECK]
_WARES = (*CATEGORY_OF, *ABILITIES)
_BUYING_EFFECTS = ("bargain", "extra-purchase")
_PROTECTION = "protection"
_MOST_CARDS = 40


@dataclass(frozen=True)
class _Plan:
    """What the form says was done."""

    cards: list[str]
    """Those played from the hand, which need not be entered there as well."""
    move: Callable[[Position], str | None]
    layout: dict[str, str]


def _names(cards: Iterable[str]) -> dict[str, str]:
    return {card: NAMES[card] for card in cards}


def _cards(
    form: Form, name: str, label: str, options: Sequence[str], usual: Iterable[str] = ()
) -> list[str]:
    box = components(form.pack)
    return form.pieces(
        name, label, _names(options), usual, most=_MOST_CARDS, picture=lambda id: still(box, id)
    )


def ask(form: Form) -> Scene:
    box = components(form.pack)
    form.section("The table")
    is_raid = form.choice("dispute", "Settle", _DISPUTES, "raid") == "raid"
    players = form.number("players", "Players", RULESET.player_counts, 3)
    arctic_clan = players == 2 and form.flag("arctic_clan", "The Arctic Clan")
    length = form.choice("length", "Game length", _LENGTHS, "normal")
    has_chiefs = form.flag("chiefs", "Chiefs")
    mover = form.seat("mover", "Whose turn", players)

    clans = [*seat_names(players), *[ARCTIC_CLAN] * arctic_clan]
    hands, tables, chiefs = [], [], list[str]()
    rival = (mover + 1) % players
    usual_hands = {mover: [BERSERKER], rival: [BERSERKER]}
    if not is_raid:
        usual_hands = {mover: ["food", "wood", "stone", "stone"]}
    usual_tables = {mover: ["longhouse"], rival: ["karvi", "snekkja"]}
    for clan, name in enumerate(clans):
        form.section(name)
        tables.append(
            _cards(form, f"table_{clan}", "On the table", _WARES, usual_tables.get(clan, ()))
        )
        if clan < players:
            hands.append(
                _cards(form, f"hand_{clan}", "In hand", _HAND_CARDS, usual_hands.get(clan, ()))
            )
        if has_chiefs:
            titles = {chief: title_of(box, chief) for chief in CHIEFS if chief not in chiefs}
            chiefs.append(form.choice(f"chief_{clan}", "Chief", titles, next(iter(titles))))

    if is_raid:
        plan = _ask_raid(form, mover, clans, players, tables)
    else:
        plan = _ask_purchase(form, has_chiefs, tables)
    hands[mover] = hands[mover] + [card for card in plan.cards if card not in hands[mover]]
    table = {"players": players, "length": length, "arctic_clan": arctic_clan, "to_move": mover}
    held = {"hands": [*map(" ".join, hands)], "tables": [*map(" ".join, tables)]}
    return Scene({**table, **held, "chiefs": " ".join(chiefs), **plan.layout}, plan.move)


def _ask_raid(
    form: Form, raider: int, clans: list[str], players: int, tables: list[list[str]]
) -> _Plan:
    box = components(form.pack)
    form.section(f"{clans[raider]}’s raid")
    cards = _names(card for card in ACTIONS if box.effects[card] in RAIDS)
    if not cards:
        form.refuse("No card of this pack is a raid.")
        return _Plan([], lambda game: None, {})
    card = form.choice(
        "raid", "Card", cards, "spring-raid" if "spring-raid" in cards else min(cards)
    )
    wolf = [FENRIR] * form.flag("fenrir", "With Fenrir")
    rivals = {clan: name for clan, name in enumerate(clans) if clan != raider}
    defender = form.choice("defender", "On", rivals, (raider + 1) % players)
    category = form.choice("category", "For", {it: it.title() for it in CATEGORIES}, "navy")
    word = SEAT_WORDS[defender] if defender < players else "arctic"
    opening = " ".join(["play", card, word, category, *wolf])

    prizes = [it for it in tables[defender] if CATEGORY_OF.get(it) == CATEGORIES.index(category)]
    if not prizes:
        form.refuse(f"{clans[defender]} has no {category.title()} card on the table to raid.")
    blanks = {"": "Not yet picked", _PROTECTION: "Raid Protection"}
    picks = [form.choice("pick", "The card picked", blanks | _names(prizes), "")]
    if any(SURGE in table for table in tables):
        again = [it for it in prizes if it == picks[0] or box.surge != "pick-again"]
        picks.append(form.choice("second_pick", "Any second pick", blanks | _names(again), ""))

    def move(game: Position) -> str | None:
        legal = game.legal_moves()
        if not game.history:
            return opening
        if not isinstance(game.state.decision, raids.Pick):
            return PASS if legal == [PASS] else None
        wanted = picks[sum(made.startswith("pick ") for made in game.history)]
        return next((pick for pick in legal if wanted and _drawn(game, pick) == wanted), None)

    return _Plan([card, *wolf], move, {})


def _drawn(game: Position, pick: str) -> str:
    reveal = game.then(pick).state.reveal
    assert reveal
    return reveal.fan[reveal.picked] or _PROTECTION


def _ask_purchase(form: Form, has_chiefs: bool, tables: list[list[str]]) -> _Plan:
    box = components(form.pack)
    form.section("The purchase")
    wares = _names(_WARES) | ({payment.BLACK_MARKET: "The Black Market"} if has_chiefs else {})
    ware = form.choice("ware", "Buys", wares, "village")
    helpers = _names(card for card in ACTIONS if box.effects[card] in _BUYING_EFFECTS)
    helper = form.choice("helper", "After playing", {"": "Nothing", **helpers}, "")
    paid = _cards(form, "paid", "Paid with, if it matters", [*_HAND_CARDS, *_WARES])
    tops = {"": "Any card", **_names((*_WARES, *EVENTS))}
    top = form.choice("supply", "Top of the supply", tops, "")

    def move(game: Position) -> str | None:
        asked, legal, spent = game.state.decision, game.legal_moves(), len(game.state.basket)
        if isinstance(asked, Turn) and helper and not game.history:
            return f"play {helper}"
        if isinstance(asked, Turn):
            proposed, by_hand = f"buy {ware}", f"buy {ware}{buying.BY_HAND}"
            return by_hand if by_hand in legal and (paid or proposed not in legal) else proposed
        if isinstance(asked, buying.Pay):
            return f"spend {paid[spent]}" if spent < len(paid) else None
        return PASS if isinstance(asked, berserkers.MayCancel) else None

    # A Market with no 1-VP card would be dealt again, without the card to be bought.
    shown = [ware] * (ware in _WARES)
    out = [*shown, top, *(card for table in tables for card in table)]
    spare = sorted(card for card in box.one_vp_items if out.count(card) < MARKET_DECK.count(card))
    return _Plan([helper] * bool(helper), move, {"market": " ".join(shown + spare), "supply": top})


def faults(game: Position) -> Iterator[Finding]:
    state = game.state
    for clan, table in enumerate(state.tables):
        if len(held := [card for card in table if card in ABILITIES]) > 1:
            yield Finding(f"{state.subject(clan)} has {spelled(held)}.", [rules.ONE_ABILITY])
    if game.is_over:
        yield Finding(f"{_winner(state)} has already won.", [rules.VICTORY])


def _winner(state: State) -> str:
    return state.subject(next(iter(state.winners), len(state.hands)))


def cite(event: Event) -> Iterator[Rule]:
    step, move, before, after = event
    if after.past_events != before.past_events:
        yield from (rules.EVENT_TIMING, rules.EVENTS)
    match step:
        case Turn() if after.raid:
            yield rules.RAID
            yield from [rules.FENRIR_TIMING] * move.endswith(FENRIR)
        case Turn() if move.startswith("play "):
            yield rules.ACTION
        case Turn() | buying.Pay() | raids.Defend() if move != FENRIR:
            yield from _paying(before, after, step.seat)
        case raids.Defend():
            yield rules.FENRIR_TIMING
        case berserkers.MayCancel():
            yield rules.BERSERKER
        case berserkers.Cancel():
            yield rules.CANCELLED
            was_wolf = before.raid and after.raid and before.raid.fenrir != after.raid.fenrir
            yield from [rules.FENRIR_BERSERKER] * bool(was_wolf)
        case raids.Pick():
            yield rules.SURGE if after.raid else rules.RAID_PICK
        case actions.Resolve():
            yield rules.ACTION
        case market.TakeUnseen():
            yield rules.BLACK_MARKET
        case Settle() if not after.stack:
            yield rules.VICTORY
        case Settle() | None if after.past_events == before.past_events:
            yield rules.ONE_VP


def _paying(before: State, after: State, seat: int) -> Iterator[Rule]:
    said = " ".join(line.sentence for line in after.news[len(before.news) :])
    is_unseen = isinstance(after.stack[-1], market.TakeUnseen)
    yield rules.MERCENARIES if after.raid else rules.BLACK_MARKET if is_unseen else rules.COST
    spent = after.discards[len(before.discards) :]
    yield from [rules.WILD] * any(card in (CORNUCOPIA, GIFT) for card in spent)
    yield from [rules.TRADE] * ("trading in" in said)
    yield from [rules.TRADE_TABLE] * (len(after.supply) > len(before.supply))
    yield from [rules.SHOW_HIDDEN] * ("showed" in said)
    is_efficient = EFFICIENCY in before.tables[seat] and not (after.raid or is_unseen)
    yield from [rules.EFFICIENCY] * is_efficient


def outcome(game: Position) -> Iterator[Finding]:
    state, box = game.state, game.state.box
    if not (game.is_over or isinstance(state.decision, Turn)):
        return
    for made, (verb, card, _) in enumerate(map(parts_of, game.history)):
        if verb == "buy":
            yield from _purchase(game.after(made).state, state, card)
        elif verb == "play" and box.effects[card] in RAIDS:
            yield from _raid(state, card)
        else:
            continue
        return


def _standing(state: State, clan: int) -> str:
    points = zip(payment.points_with_hidden(state, clan), CATEGORIES, strict=True)
    held = listed(f"{vp} {category.title()}" for vp, category in points)
    has_hidden = clan < len(state.hands) and any(card in HIDDEN for card in state.hands[clan])
    return f"{state.subject(clan)} has {held} VP{', hidden cards included' * has_hidden}."


def _result(state: State, *clans: int) -> Finding:
    standings = " ".join(_standing(state, clan) for clan in clans)
    if state.stack:
        return Finding(standings)
    return Finding(f"{standings} {_winner(state)} wins the game.", [rules.VICTORY])


def _raid(state: State, card: str) -> Iterator[Finding]:
    if not state.reveal:
        cancelled = f"The raid is cancelled, and {who(state.mover)}'s action is spent."
        yield Finding(cancelled, [rules.CANCELLED, rules.STILL_SPENT])
        return
    raid, fan, picked, _ = state.reveal
    prize = fan[picked]
    verdict = f"succeeds: {who(raid.raider)} takes {NAMES[prize]}" if prize else "fails"
    yield Finding(f"The raid {verdict}.", [rules.RAID_SUCCESS])
    is_second = bool(raid.seized or raid.is_repeated)
    has_leader = LEADERSHIP in state.tables[raid.raider]
    guards = fan.count("")
    mixed = f"{counted(len(fan) - guards, 'card')} and {guards} Raid Protection"
    changes = [rules.PROTECTION_ORDER] * (2 * guards != len(fan)) + [rules.LEADERSHIP] * has_leader
    changes += [rules.LEAST_PROTECTION] * (guards == 1 and bool(changes))
    because = [rules.SURGE] if raid.seized else [rules.PROTECTION, *changes]
    yield Finding(f"The {'second ' * is_second}pick was among {mixed}.", because)
    yield _result(state, raid.raider, raid.defender)
    used = [card, *[FENRIR] * (raid.fenrir is not None), *[LEADERSHIP] * has_leader]
    used += [SURGE] * is_second + [prize] * bool(prize)
    yield from _stand_ins(state, used, raid.raider, raid.defender)


def _purchase(before: State, after: State, ware: str) -> Iterator[Finding]:
    buyer = before.mover
    if after.allowance.purchases == before.allowance.purchases:
        yield Finding(f"{who(buyer)} buys nothing, and keeps every card.", [rules.TURN])
        return
    bill = buying.bill_for(before, buyer, ware)
    price = counted(bill.price, "resource")
    if ware == payment.BLACK_MARKET:
        bought = f"{who(buyer)} buys on the Black Market, for {price}."
        yield Finding(bought, [rules.BLACK_MARKET, rules.MARKET_ONLY])
    else:
        bought = f"{who(buyer)} buys {NAMES[ware]}, for {price}."
        yield Finding(bought, [rules.COST, *[rules.REQUIREMENT] * any(bill.needs)])
    yield Finding(f"Left in hand: {spelled(after.hands[buyer])}.")
    yield _result(after, buyer)
    yield from _stand_ins(after, [*before.discards, ware, *after.past_events], buyer)


def _stand_ins(state: State, cards: list[str], *clans: int) -> list[Finding]:
    box = state.box
    cards = cards + [state.chiefs[clan] for clan in clans if state.chiefs]
    return stand_ins_used(title_of(box, card) for card in cards if card in box.stand_ins)


GUIDE = Guide(position, ask, cite, outcome, faults)
