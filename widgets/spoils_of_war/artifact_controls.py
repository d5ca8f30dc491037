"""Controls for artifacts: offers, their questions, and a warning before one is wasted."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import listed
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import effects, timing
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.dice import FACES
from vikinglib.spoils_of_war.reactions import UNUSED, Aim, Copy, artifact_moves
from vikinglib.spoils_of_war.scoring import MIRROR
from vikinglib.spoils_of_war.state import CHALLENGER
from vikinglib.spoils_of_war.timing import SAMPO, Moment, Question
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.bid_controls import selected
from widgets.spoils_of_war.card_art import die, picture
from widgets.spoils_of_war.holdings import (
    ability,
    artifact_name,
    bonus_note,
    values_note,
)
from widgets.spoils_of_war.pieces import card_face
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, details, join, lead_in, panel, row, tag, unseen


def offered(view: View[Facts]) -> dict[str, Card]:
    """The viewer's legal "use" and "reveal" moves."""
    question = view.decision
    if not (view.moves and isinstance(question, Question) and question.when):
        return {}
    moves = artifact_moves(view.facts, question.seat, question.when)
    return {move: card for move, card in moves.items() if move in view.moves}


def _misuse(facts: Facts, seat: int, card: Card, moment: Moment) -> str:
    """Said before the ability is announced, as there is no backing out of its question."""
    name, wager = card.power.name, facts.wagers[seat]
    if name == "Megingjord" and wager and wager.side == CHALLENGER:
        return "More dice can only help the Declarer, and you bet on the Challenger."
    if name == SAMPO and not timing.has_a_rival_to_cancel(facts, seat, card):
        return "No rival has an ability to cancel, so you would have to cancel one of your own."
    if name == "Jarnglofar" and not timing.diggable(facts, card):
        return "No leftover is of its stage. You would see them all, but take none."
    if name == MIRROR and all(
        timing.wastes_mirror(facts, seat, card, model, moment)
        for model in timing.copyable(facts, moment)
    ):
        return "Nothing that the Mirror could copy can work now. Its ability will be lost."
    return ""


def warning(view: View[Facts], move: str) -> str:
    """How a legal move would waste an artifact. Empty if it would not."""
    facts, question, cards = view.facts, view.decision, offered(view)
    assert isinstance(question, Question)
    if card := cards.get(move):
        if move.startswith("use") and question.when:
            return _misuse(facts, question.seat, card, question.when)
        if not card.face.is_continuous:
            return f"{card.face.name} works once, and cannot work now. Its ability will be lost."
    if move.endswith(UNUSED):
        return "The Mirror will be spent, and the copy cannot be used later."
    if isinstance(question, Copy):
        model = question.options(facts)[move]
        if question.wastes(facts, model):
            return f"{model.power.name} works once, and cannot work now. The copy will be lost."
        if not model.power.is_continuous:
            copy = question.artifact(facts)._replace(copied=model.power)
            return _misuse(facts, question.seat, copy, question.moment)
    if isinstance(question, Aim):
        target = question.options(facts)[move]
        if target in facts.stashes[question.seat]:
            return f"That {target.face.name} is your own. It will never work again."
    if move == PASS and question.when is Moment.END and not facts.has_hidden_artifacts:
        unused = [c.face.name for m, c in cards.items() if m.startswith("use") and c.is_unspent]
        if unused:
            return f"If everyone passes, the game ends with your {listed(unused)} unused."
    return ""


def guarded(view: View[Facts], look: Look, label: str, move: str, css: str = "vk-btn") -> Markup:
    if warning(view, move):
        return look.pick(label, f"confirm {move}", classes(css, is_hinted=move == look.hint))
    return look.move(label, move, css)


def confirmation(view: View[Facts], look: Look) -> Markup:
    move = look.selection.removeprefix("confirm ")
    if move not in view.moves or not (text := warning(view, move)):
        return Markup()
    choices = (look.pick("Go back", "", "vk-btn is-main"), look.move("Do it anyway", move))
    return panel(tag("p", lead_in("Careful!", text)), row(*choices), css="is-bad", role="alert")


def _offer(view: View[Facts], card: Card, *controls: str) -> Markup:
    text = tag("div", tag("b", artifact_name(card)), " ", ability(view, card))
    return tag("div", picture(card.face.name), text, row(*controls), css="sw-offer")


def offers(view: View[Facts], look: Look) -> Markup:
    """What can be used now, and, folded away, the viewer's other artifacts that still work."""
    facts, cards = view.facts, offered(view)
    assert view.seat is not None
    ready, idle = [], []
    for card in facts.stashes[view.seat]:
        if not (facts.has_powers and card.face.is_artifact and timing.is_charged(facts, card)):
            continue
        moves = {move.split()[0]: move for move, owned in cards.items() if owned == card}
        if "use" in moves:
            label = "Use " + unseen(card.face.name)
            ready.append(
                _offer(view, card, guarded(view, look, label, moves["use"], "vk-btn is-main"))
            )
        elif "reveal" in moves:
            attempt = f"use {slug(card.face.name)}"
            why = "" if attempt in view.moves else look.move("Why not now?", attempt)
            idle.append(_offer(view, card, why, guarded(view, look, "Turn up", moves["reveal"])))
    folded = details(f"Artifacts that must wait: {len(idle)}", *idle, data_key="idle")
    return join(*ready) + folded * bool(idle)


def card_buttons(view: View[Facts], look: Look, options: dict[str, Card]) -> Markup:
    owners = {card.number: seat for seat, card in view.facts.owned()}
    buttons, texts = [], {}
    for move, card in options.items():
        if move.startswith("take"):
            note = bonus_note(view, card)
        else:
            note = look.names[owners[card.number]] if card.number in owners else "on the table"
        buttons.append(guarded(view, look, card_face(card, note), move, "sw-pick"))
        if card.face.is_artifact and view.facts.has_powers and not card.face.is_back:
            texts[artifact_name(card)] = ability(view, card)
    return tag(
        "div",
        tag("div", *buttons, css="sw-cards", data_arrows=True),
        *(tag("p", lead_in(f"{name}:", text), css="sw-small") for name, text in texts.items()),
        values_note(view),
        css="sw-oak",
    )


def _copies(view: View[Facts], look: Look, options: dict[str, Card]) -> Markup:
    unused = {
        card.power.name: move + UNUSED
        for move, card in options.items()
        if move + UNUSED in view.moves
    }
    buttons = (guarded(view, look, f"Leave {name} unused", move) for name, move in unused.items())
    folded = details("Copy without using it", row(*buttons), data_key="unused")
    return card_buttons(view, look, options) + folded * bool(unused)


def seat_buttons(view: View[Facts], look: Look) -> Markup:
    seats = ((move, int(move.split()[1])) for move in view.moves)
    return row(*(look.move(look.label(seat), move) for move, seat in seats))


def _die_picks(view: View[Facts], look: Look) -> tuple[Markup, int]:
    assert view.seat is not None
    held = view.facts.cups[view.seat].dice
    hinted = next((face for face in FACES if look.hint.split()[1:2] == [str(face)]), 0)
    chosen = selected(look, "die", FACES, hinted)
    picks = (
        look.pick(die(face), f"die {face}", aria_pressed=face == chosen, aria_label=f"My {face}")
        for face in dict.fromkeys(held)
    )
    return row(*picks, css="sw-die-row"), chosen if chosen in held else 0


def _turn_die(view: View[Facts], look: Look) -> Markup:
    picks, old = _die_picks(view, look)
    if not old:
        return picks
    faces = (
        look.move(die(new), f"turn {old} to {new}", aria_label=f"Turn it to {new}")
        for new in FACES
        if new != old
    )
    return picks + tag("b", "Turn it to:") + row(*faces, css="sw-die-row")


def _reroll(view: View[Facts], look: Look) -> Markup:
    picks, first = _die_picks(view, look)
    if not first:
        return picks
    pairs = {face: f"reroll {min(first, face)} {max(first, face)}" for face in FACES}
    seconds = (
        look.move(die(face), move, aria_label=f"Roll it and a {face}")
        for face, move in pairs.items()
        if move in view.moves
    )
    alone = look.move("Roll just this one", f"reroll {first}", "vk-btn is-main")
    return picks + row(alone, "or with:") + row(*seconds, css="sw-die-row")


def _declare(view: View[Facts], look: Look, card: Card) -> Markup:
    assert view.seat is not None
    buttons = []
    for move, item in effects.ITEMS.items():
        # The card is already in the stash, so only the item is added.
        note = bonus_note(view, Card(0, card.face._replace(name=item), True))
        label = picture(item) + f" {item}" + (" " + tag("small", note) if note else "")
        buttons.append(look.move(label, move))
    return tag("div", *buttons, css="sw-items", data_arrows=True)


def answers(view: View[Facts], look: Look, question: effects.ArtifactQuestion) -> Markup:
    match question:
        case Copy():
            return _copies(view, look, question.options(view.facts))
        case effects.CardQuestion():
            return card_buttons(view, look, question.options(view.facts))
        case effects.SeatQuestion():
            return seat_buttons(view, look)
        case effects.TurnDie():
            return _turn_die(view, look)
        case effects.Reroll():
            return _reroll(view, look)
        case effects.Declare():
            return _declare(view, look, question.artifact(view.facts))
    show = look.move("Show them and take the Lyre", "show")
    forfeit = min(effects.LYRE_FORFEIT, view.facts.gold[question.seat] or 0)
    return row(show, look.move(f"Pay {forfeit} gold", "pay"))
