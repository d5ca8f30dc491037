"""The Mimir's Challenge table: what to do now, the ring, and what everyone holds."""

from vikinglib.engine.steps import clockwise
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.actions import PLACES
from vikinglib.mimirs_challenge.components import PIECE_NAMES, components
from vikinglib.mimirs_challenge.elites import OWNERS, Elite
from vikinglib.mimirs_challenge.placement import Show
from vikinglib.mimirs_challenge.state import ACTION, DRAFT, OVER, PLACEMENT, SHARING
from vikinglib.mimirs_challenge.views import Facts
from widgets.mimirs_challenge import holdings
from widgets.mimirs_challenge.board import lone_realm, ring
from widgets.mimirs_challenge.controls import Controls, controls
from widgets.table.drawing import Drawing, Look, prompt
from widgets.ui.html import Markup, stack, tag
from widgets.ui.seats import seat_names

_DOING = {
    PLACEMENT: "is placing",
    ACTION: "is to act",
    SHARING: "is picking a treasure",
    DRAFT: "is picking an artifact",
}


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` is one of these.

    "ring": no holdings. "bare": that, with no preview or counts. A realm's name: that realm, bare.
    "cards": the holdings alone. "count": those, with nothing added up.
    """
    focus = look.focus
    if focus in view.facts.setting.ring:
        return lone_realm(view, look, focus)
    asked = controls(view, look) if look.live else Controls("", ())
    # Keeping the prompt after a learner's move stops the ring from jumping.
    has_prompt = look.live or (focus in ("", "ring") and not view.is_over)
    play = [_prompt(view, look, asked)] if has_prompt else []
    if focus in ("", "ring", "bare"):
        fresh = {line.place for line in holdings.unseen_news(view)}
        play.append(ring(view, look, asked.taps, fresh, with_preview=focus != "bare"))
        play.append(_legend(view) * (focus != "bare"))
    if not focus:
        play += [holdings.news(view, look), holdings.last_claims(view, look)]
    sides = [stack(*play)] if play else []
    if focus not in ("ring", "bare"):
        sides.append(stack(*_holdings(view, look)))
    return tag("div", *sides, css="mc-table") + holdings.footnote(view)


def _prompt(view: View[Facts], look: Look, asked: Controls) -> Markup:
    seat = view.to_move or 0
    mover = look.label(seat)
    if look.live:
        return prompt(mover + f": {asked.text}", *asked.buttons)
    return prompt(mover + f" {_DOING[view.facts.phase]}.")


def _legend(view: View[Facts]) -> Markup:
    if view.facts.phase in (DRAFT, OVER):
        return Markup()
    text = "The mark on a treasure shows who would get it now, if all take the richest."
    if view.facts.phase == PLACEMENT:
        text += " With a “?”, each face-down rival is taken for 1 Viking."
    return tag("div", text, css="vk-soft mc-note")


def _holdings(view: View[Facts], look: Look) -> list[Markup]:
    own, *others = (
        holdings.holding(view, look, seat, with_sums=look.focus != "count")
        for seat in clockwise(view.seat or 0, view.players)
    )
    if look.focus:
        return [own, *others] if view.seat is None else [own]
    is_choosing = look.live and view.facts.phase == DRAFT
    return [own, Markup() if is_choosing else holdings.row_of_cards(view), *others]


def describe(view: View[Facts], move: str) -> str:
    """It names the elite and the realm, as a review prints it away from the table."""
    elite = PIECE_NAMES[view.decision.kind] if isinstance(view.decision, Elite) else "elite"
    called = view.facts.setting.name
    here = called(getattr(view.decision, "realm", ""))
    match move.split():
        case ["place", kind, realm]:
            return f"Place a {PIECE_NAMES[kind]} in {called(realm)}."
        case ["show" | "draft" as verb, card]:
            return (
                f"{'Show' if verb == 'show' else 'Take'} {components(view.pack).cards[card].name}."
            )
        case ["use", kind]:
            return f"Use your {PIECE_NAMES[kind]}."
        case ["step", realm]:
            return f"Step your {elite} to {called(realm)}."
        case ["carry", treasure, realm]:
            return f"Carry the {treasure.replace('-', ' worth ')} from {here} to {called(realm)}."
        case ["pull", kind, realm]:
            return f"Pull a {PIECE_NAMES[kind]} from {called(realm)} to {here}."
        case ["scare", owner, kind, realm]:
            name = seat_names(view.players)[OWNERS.index(owner)]
            return f"Scare {name}'s {PIECE_NAMES[kind]} from {here} to {called(realm)}."
        case ["order", place]:
            return f"Choose to go {PLACES[int(place) - 1]} in the new turn order."
        case ["take", treasure, kind]:
            taken = treasure.replace("-", " worth ")
            return f"Take the {taken} in {here} with a {PIECE_NAMES[kind]}."
        case ["decline"]:
            return f"Take no treasure in {here}."
        case ["done"]:
            return f"Send your {elite} home."
    return (
        "Keep your artifacts for later."
        if isinstance(view.decision, Show)
        else "Pass, and act no more this round."
    )


DRAWING = Drawing(
    draw,
    describe,
    stage=lambda view: (view.facts.round, view.facts.phase),
)
