"""The Viking Raiders table: what to do now, the latest events, the Market, a hand and the clans."""

from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.viking_raiders.actions import Give, Take
from vikinglib.viking_raiders.berserkers import MayCancel
from vikinglib.viking_raiders.buying import BY_HAND, Pay
from vikinglib.viking_raiders.cards import (
    BERSERKER,
    BERSERKERS,
    CATEGORY_OF,
    FENRIR,
    NAMES,
    YGGDRASIL,
)
from vikinglib.viking_raiders.market import KeepAbility
from vikinglib.viking_raiders.raids import Defend, Pick
from vikinglib.viking_raiders.steps import END, DrawOrOffer, Offer, Turn
from vikinglib.viking_raiders.views import Facts
from widgets.table.drawing import Drawing, Look, prompt
from widgets.ui.html import (
    Markup,
    classes,
    details,
    join,
    lead_in,
    remark,
    row,
    stack,
    stand_in,
    tag,
)
from widgets.viking_raiders import pieces, raid_controls
from widgets.viking_raiders.hand import hand
from widgets.viking_raiders.holdings import clans
from widgets.viking_raiders.instructions import describe
from widgets.viking_raiders.market import market, paying

_QUESTIONS = {
    DrawOrOffer: "draw 2 cards, or look at 3 and keep 1",
    Offer: "keep one card. The others are the Offering",
    Pay: "choose your payment",
    MayCancel: "play a Berserker?",
    Defend: "you are being raided. Defend?",
    Pick: "pick a card",
    Take: "take a card from that hand",
    Give: "choose an item to give in return",
    KeepAbility: "keep one Ability",
}


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` is "market" (no clans), "clans" (no Market), "both", or "count".

    That last one shows only each clan's scoring cards, with nothing added up. A puzzle leaves out
    raids that are not its own: "shopping" is "both" with none, and "raid" is "clans" with this
    turn's only.
    """
    facts = view.facts
    if look.focus == "count":
        note = lead_in(f"Target: {facts.target} VP.", "Hidden VP in your hand are laid out too.")
        ours = (" " + stand_in() + " values") * (not facts.box.stand_ins.isdisjoint(CATEGORY_OF))
        return remark(note + ours) + clans(view, look, has_totals=False)
    is_turn = look.live and isinstance(view.decision, Turn)
    browsing, selection = (look, _selection(look)) if is_turn else (Look(look.names), "")
    is_paying = look.live and isinstance(view.decision, Pay)
    cards = (
        market(view, browsing, selection) if look.focus not in ("clans", "raid") else "",
        "" if is_paying else hand(view, browsing, selection),
        "" if look.focus else _piles(facts),
    )
    reveal = _reveal(view, look)
    is_fresh = facts.reveal is not None and facts.reveal.turn == facts.turn
    areas = {
        "news": reveal * (not is_fresh) + ("" if look.focus else _news(view, look)),
        "cards": join(*cards),
        "clans": clans(view, look) if look.focus != "market" else "",
    }
    parts = (
        stack(html, css=f"vr-area-{name}", data_key=name) for name, html in areas.items() if html
    )
    now = (_prompt(view, look), _stage(view, look) or reveal * is_fresh)
    return tag(
        "div",
        stack(*now, css="vr-now"),
        tag("div", *parts, css="vr-areas"),
        css=classes("vr-table", is_wide=look.focus != "market"),
    )


def _selection(look: Look) -> str:
    """A hint opens the card that it is about."""
    verb, _, rest = look.hint.partition(" ")
    if look.selection or verb not in ("buy", "play"):
        return look.selection
    return rest.partition(" ")[0] + f" {FENRIR}" * rest.endswith(f" {FENRIR}")


def _prompt(view: View[Facts], look: Look) -> Markup:
    decision, facts = view.decision, view.facts
    if decision is None:
        return prompt("The game is over.")
    if not look.live:
        # The same line throughout a turn, whoever is being asked about a Berserker.
        return prompt("It is " + pieces.clan_label(look, facts.mover) + "’s turn.")
    mover = pieces.clan_label(look, decision.seat)
    if not isinstance(decision, Turn):
        return prompt(mover + f": {_QUESTIONS[type(decision)]}")
    buys = len(facts.allowance.purchases)
    can = [f"buy {counted(buys, 'card')}"] * any(
        move.startswith("buy") and BY_HAND not in move for move in view.moves
    )
    playable = {move.split()[1] for move in view.moves if move.startswith("play")}
    can += ["play an action"] * bool(playable - {YGGDRASIL})
    can += [f"play {NAMES[YGGDRASIL]}"] * (YGGDRASIL in playable)
    advice = f"you may {listed(can)}" if can else "time to end your turn"
    return prompt(
        mover + f": {advice}", look.move("End turn", END, classes("vk-btn", is_main=not can))
    )


def _stage(view: View[Facts], look: Look) -> Markup:
    decision, raid = view.decision, view.facts.raid
    fan = raid_controls.fan(view, look, raid) if raid else Markup()
    if not look.live or isinstance(decision, Turn | Pick):
        return fan
    if isinstance(decision, Pay):
        return paying(view, look, decision) + fan
    if isinstance(decision, MayCancel):
        return raid_controls.may_cancel(view, look) + fan
    if isinstance(decision, Defend) and raid:
        return raid_controls.defence(view, look, raid) + fan
    if isinstance(decision, DrawOrOffer):
        return row(
            look.move("Draw 2", "draw", "vk-btn is-main"), look.move("Make an Offering", "offer")
        )
    return pieces.sheet(*(_choice(view, look, move) for move in view.moves))


def _choice(view: View[Facts], look: Look, move: str) -> Markup:
    components, card = view.facts.box, move.split()[1]
    css = f"vr-card {pieces.kind(card)}"
    button = look.move(pieces.face(components, card), move, css, aria_label=describe(view, move))
    return tag(
        "div",
        button,
        tag("p", pieces.explained(components, card, has_terms=False)),
        css="vr-choice",
    )


def _reveal(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    turns_shown = {"shopping": 0, "raid": 1}.get(look.focus, view.players)
    if facts.raid or not facts.reveal or facts.reveal.turn <= facts.turn - turns_shown:
        return Markup()
    return raid_controls.revealed(look, facts.reveal)


def _news(view: View[Facts], look: Look) -> Markup:
    """All that has happened since the mover's last turn."""
    news = view.facts.news
    fresh = sum(line.when == view.facts.turn for line in news)
    return look.news([line.sentence for line in news], "vr-news", fresh, tabindex=0)


def _piles(facts: Facts) -> Markup:
    discards = listed(f"{NAMES[card]} ×{n}" for card, n in sorted(pieces.stacks(facts.discards)))
    gone = f"{facts.discards.count(BERSERKER)} of {BERSERKERS} Berserkers"
    return details(
        f"Draw pile {facts.pile_size} · Discards {len(facts.discards)}, with {gone}",
        tag("p", discards or "The discard pile is empty."),
        *(tag("p", "Already struck: ", pieces.explained(facts.box, e)) for e in facts.past_events),
    )


DRAWING = Drawing(draw, describe, stage=lambda view: view.facts.turn)
