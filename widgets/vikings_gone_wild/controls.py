"""The panel that stays in sight: a tapped card's moves, or the question being asked."""

from collections import Counter
from collections.abc import Sequence

from vikinglib.engine.context import named
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild.cards import FREE, Card, Price
from vikinglib.vikings_gone_wild.combat import (
    CANCEL,
    STRIKE,
    Defend,
    Muster,
    card_list,
    target_name,
)
from vikinglib.vikings_gone_wild.effects import (
    ChooseEffect,
    ChooseOrder,
    ChooseResource,
    ChooseVictim,
    Discard,
    Recall,
    Recruit,
    reshuffles,
)
from vikinglib.vikings_gone_wild.expansions.draft import ChooseGod, Draft
from vikinglib.vikings_gone_wild.expansions.elements import ON_GOD, ChooseElement, PlaceElement
from vikinglib.vikings_gone_wild.expansions.loans import PayWithLoan, is_money_loan
from vikinglib.vikings_gone_wild.expansions.magic import Destroy, Enchant
from vikinglib.vikings_gone_wild.expansions.walls import PlaceWall
from vikinglib.vikings_gone_wild.favors import ChooseFavor
from vikinglib.vikings_gone_wild.resources import amounts, can_pay, means, propose
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import END, Keep, Turn
from vikinglib.vikings_gone_wild.village import next_hall
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, in_words
from widgets.ui.html import Markup, classes, row, stand_in, tag
from widgets.ui.seats import seat_names
from widgets.vikings_gone_wild.canvas import Canvas, grid
from widgets.vikings_gone_wild.pieces import badge, face, goods, role

EXCHANGE = "exchange"
_QUESTIONS = {
    ChooseFavor: "Choose a divine favor",
    ChooseResource: "Take a beer or a gold",
    ChooseVictim: "Whom do you rob?",
    PlaceWall: "Put up a free wall",
    Destroy: "Destroy a card?",
    ChooseElement: "Your master makes an element. Which?",
    ChooseGod: "Choose your God",
    Keep: "Keep a card for the next round?",
    Discard: "Discard a card from your hand",
    Recall: "Take a card back from your discards",
    Recruit: "Take a free unit",
}


def instruction(state: State, move: str, names: Sequence[str] = ()) -> str:
    """A move of the seat to move, in words."""
    names = names or seat_names(len(state.clans))
    decision = state.decision
    verb, _, subject = move.partition(" ")
    if isinstance(decision, Turn | PayWithLoan) and move not in (END, CANCEL):
        return named(state.variant.actions[verb].describe(state, decision.seat, subject), names)
    if isinstance(decision, ChooseOrder):
        return f"First: {decision.term(move).meaning}"
    if isinstance(decision, ChooseEffect):
        return f"Choose: {in_words(decision.terms(move)) or 'nothing'}"
    if isinstance(decision, ChooseVictim):
        return f"Rob {names[int(subject[1:]) - 1]}"
    if isinstance(decision, ChooseElement):
        return f"Make {subject}"
    if isinstance(decision, PlaceElement):
        home = "your God" if move == ON_GOD else named(state.site_name(subject), names)
        return f"Put {decision.element} on {home}"
    if subject and subject not in state.cards:
        return named(f"{verb.capitalize()} {state.site_name(subject)}", names)
    if isinstance(decision, Destroy):
        pile = "hand" if verb == "destroy-held" else "discards"
        return f"Destroy {state.cards[subject]} from your {pile}" if subject else "Destroy no more"
    if subject:
        return f"{'Defend with' if verb == 'defend' else verb.capitalize()} {state.cards[subject]}"
    if isinstance(decision, Defend):
        return "Add no more" if decision.assault.is_repelled(state) else "Do not defend"
    if move == PASS:
        return "Keep nothing more"
    return {END: "End your turn", STRIKE: "Attack!", CANCEL: "Call it off"}[move]


def proposal(state: State, seat: int, price: Price) -> str:
    funds = means(state, seat)
    if not can_pay(price, funds):
        return f"It costs {amounts(price)}, and you have {amounts(funds)}."
    clan, payment = state.clans[seat], propose(state, seat, price)
    beer, gold = map(min, clan.purse, payment.total)
    sources = [f"{amounts((beer, gold))} left over"] if beer or gold else []
    if payment.cards:
        sources.append(f"{card_list(state.cards, payment.cards)} from your hand")
    for card, count in Counter(
        state.cards[clan.village[p].card].id for p in payment.tokens
    ).items():
        building = state.cards[card]
        sources.append(f"{count} {RESOURCE_NAMES[building.resource or 0]} from your {building}")
    swapped = " That includes an exchange at 2 for 1." * (payment.total != price)
    return f"Pay {listed(sources)}.{swapped}"


def _offer(canvas: Canvas, move: str) -> Markup:
    state, (verb, _, subject) = canvas.state, move.partition(" ")
    price = state.variant.actions[verb].price(state, canvas.seat, subject)
    is_main = move in canvas.view.moves and verb not in ("demolish", "swap", "spend", "attack")
    label = instruction(state, move, canvas.look.names)
    cost = "" if verb == EXCHANGE else goods(price)
    button = canvas.look.move(f"{label} " + cost, move, classes("vk-btn", is_main=is_main))
    if price == FREE:
        return button
    is_barred = state.variant.actions[verb].obstacle(state, canvas.seat, subject)
    why = is_barred or proposal(state, canvas.seat, price)
    return tag("div", button, tag("p", why), css="gw-offer")


def _advice(canvas: Canvas, card: Card, moves: Sequence[str]) -> str:
    if card.kind == "hall" and card != (hall := next_hall(canvas.state, canvas.seat)):
        return f"{hall} has defense {hall.defense}, and room for more from the next round."
    if is_money_loan(canvas.state, card.id):
        return "It is lent only for a payment, so you choose what to buy next."
    if any(card.worth) and moves == [f"play {card.id}"]:
        return "No need to play it first: tap what you want to buy."
    return "Nothing is within your strength." if card.can_be_sent and not moves else ""


def _picked(canvas: Canvas) -> list[Markup]:
    close = canvas.look.pick("✕", "", "vk-btn gw-close", aria_label="Close")
    if canvas.look.selection == EXCHANGE:
        note = tag("p", "Buying exchanges for you when you are short.")
        offers = (_offer(canvas, f"{EXCHANGE} {name}") for name in RESOURCE_NAMES)
        return [row(note, close, css="gw-head"), *offers]
    if not canvas.picked:
        return []
    card, moves = canvas.picked
    words = tag("p", _advice(canvas, card, moves), " ", stand_in() if card.is_stand_in else "")
    head = row(canvas.still(card, face(card)), words, close, css="gw-head")
    return [head, row(*(_offer(canvas, move) for move in moves))]


def _choices(canvas: Canvas, main: str = "") -> list[Markup]:
    """The legal moves: as cards where they name one, and as buttons otherwise."""
    tiles, buttons = [], []
    for move in canvas.view.moves:
        label = instruction(canvas.state, move, canvas.look.names)
        if card := canvas.cards.get(move.partition(" ")[2]):
            css = f"gw-card is-open {role(card)}"
            note = move.partition(" ")[0].partition("-")[2]  # "held" or "discarded"
            tiles.append(canvas.look.move(face(card, note), move, css, aria_label=label))
        else:
            buttons.append(canvas.look.move(label, move, classes("vk-btn", is_main=move == main)))
    is_wordy = isinstance(canvas.view.decision, Draft | ChooseGod)
    return [grid(*tiles, css="is-wide" if is_wordy else "is-hand"), row(*buttons)]


def _versus(attack: int, held: int, verdict: str) -> Markup:
    sides = badge(attack, "strength"), tag("small", "against"), badge(held, "defense")
    return tag("div", *sides, tag("small", verdict), css="gw-versus", role="status")


def _muster(canvas: Canvas, decision: Muster) -> list[Markup]:
    target, sent = decision.target(canvas.state), canvas.facts.muster
    total = decision.total(canvas.state)
    verdict = "Only flyers can pass the wall." if target.is_walled else "Tap the cards to send."
    if STRIKE in canvas.view.moves:
        is_guarded = target.owner is not None and not target.is_wall
        verdict = "Enough, unless it is defended." if is_guarded else "Enough to win."
    return [
        tag("h3", canvas.look.say(f"Attack {target_name(target)}")),
        _versus(total, target.defense, verdict),
        tag("p", f"Sending {card_list(canvas.cards, sent)}.") if sent else Markup(),
        *_choices(canvas, STRIKE),
    ]


def _defend(canvas: Canvas, decision: Defend) -> list[Markup]:
    assault, state = decision.assault, canvas.state
    building, held = canvas.cards[assault.building(state).card], assault.defense(state)
    lack = assault.strength + 1 - held
    verdict = f"It needs {lack} more to hold." if lack > 0 else "It holds. You may still add more."
    return [
        tag("h3", f"Your {building} is attacked by {card_list(canvas.cards, assault.cards)}!"),
        _versus(assault.strength, held, verdict),
        tag("p", "Your next spell will be cancelled.") * bool(assault.cancels_left(state)),
        *_choices(canvas),
    ]


def _order(canvas: Canvas, decision: ChooseOrder) -> list[Markup]:
    is_shuffled = reshuffles(canvas.state, decision.seat, decision.terms)
    return [
        tag("h3", f"{canvas.cards[decision.source]}: which effect comes first?"),
        tag("p", "Drawing will shuffle your discards into a new deck.") * is_shuffled,
        *_choices(canvas),
    ]


def _loan(canvas: Canvas) -> list[Markup]:
    state, buttons = canvas.state, []
    for move in sorted(canvas.view.moves, key=CANCEL.__ne__):  # the way out stays in sight
        verb, _, subject = move.partition(" ")
        action = state.variant.actions.get(verb)
        cost = goods(action.price(state, canvas.seat, subject)) if action else ""
        label = instruction(state, move, canvas.look.names)
        buttons.append(canvas.look.move(f"{label} " + cost, move, "vk-btn"))
    loans = card_list(canvas.cards, canvas.facts.muster)
    return [tag("h3", f"What do you pay for with {loans}?"), row(*buttons)]


def move_panel(canvas: Canvas) -> Markup:
    """Draw it after the cards, which find the selection."""
    decision = canvas.view.decision
    if not canvas.look.live or decision is None:
        return Markup()
    if isinstance(decision, Turn):
        parts = _picked(canvas)
    elif isinstance(decision, Muster):
        parts = _muster(canvas, decision)
    elif isinstance(decision, Defend):
        parts = _defend(canvas, decision)
    elif isinstance(decision, ChooseOrder):
        parts = _order(canvas, decision)
    elif isinstance(decision, ChooseEffect):
        parts = [tag("h3", f"{canvas.cards[decision.source]}: which effect?"), *_choices(canvas)]
    elif isinstance(decision, PayWithLoan):
        parts = _loan(canvas)
    elif isinstance(decision, Draft):
        question = (
            "Keep an artifact" if decision.keeps else "Discard an artifact, and pass the rest"
        )
        parts = [tag("h3", question, " ", stand_in()), *_choices(canvas)]
    elif isinstance(decision, PlaceElement):
        parts = [tag("h3", f"Tap one of your buildings to put the {decision.element} on it")]
        parts += [canvas.look.move("Put it on your God", ON_GOD)] * (ON_GOD in canvas.view.moves)
    elif isinstance(decision, Enchant):
        blessing = ", or bless one of yours" * decision.may_bless
        parts = [tag("h3", f"Tap an opponent's building to curse it{blessing}")]
    else:
        parts = [tag("h3", _QUESTIONS[type(decision)]), *_choices(canvas)]
    return tag("div", *parts, css="gw-moves", data_key="moves", data_panel=True) * bool(parts)
