"""The Vikings Gone Wild table: what to do now, what has just happened, and every zone."""

from vikinglib.engine.context import named, who
from vikinglib.engine.packs import NAME
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.combat import (
    CANCEL,
    STRIKE,
    Defend,
    Muster,
    arsenal,
    card_list,
    strength,
    target_name,
)
from vikinglib.vikings_gone_wild.resources import means
from vikinglib.vikings_gone_wild.steps import END
from vikinglib.vikings_gone_wild.views import Facts
from widgets.table.drawing import Drawing, Look, prompt
from widgets.ui.html import Markup, classes, join, stack, stand_in, tag
from widgets.ui.seats import seat_names
from widgets.vikings_gone_wild import artifact_board, holdings, market, ragnarok
from widgets.vikings_gone_wild.canvas import Canvas, model
from widgets.vikings_gone_wild.controls import EXCHANGE, instruction, move_panel
from widgets.vikings_gone_wild.pieces import badge

# On a phone the zones come in this order. A wide table has the market in a second column.
_ZONES = {
    "hand": holdings.hand,
    "extras": holdings.loans,
    "army": ragnarok.army,
    "village": holdings.village,
    "master": artifact_board.master,
    "missions": holdings.missions,
    "objectives": ragnarok.objectives,
    "rivals": holdings.rivals,
    "piles": market.piles,
    "buildings": market.buildings,
    "path": market.path,
    "bonuses": market.bonuses,
    "favors": market.favors,
}
_MARKET = ("piles", "buildings", "path", "bonuses", "favors")


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` lists the zones to show, such as "hand piles"."""
    canvas = Canvas(view, look)
    columns: tuple[list[Markup], ...] = ([], [], [])
    for order, (name, zone) in enumerate(_ZONES.items()):
        if (not look.focus or name in look.focus.split()) and (html := zone(canvas)):
            column = 0 if name == "army" else 2 if name in _MARKET else 1
            columns[column].append(stack(html, style=f"order:{order}"))
    zones = (
        tag("div", *column, css=classes("gw-column", is_across=number == 0))
        for number, column in enumerate(columns)
        if column
    )
    share = view.stand_in_share
    names = ""
    if view.facts.clans[0].master:
        others = " that you have not given" * bool(view.pack.components(NAME))
        names = f", and the expansion's card names{others},"
    note = stand_in() + f" {share} values and effects here{names} are ours, not the printed ones."
    return tag(
        "div",
        _prompt(canvas) if look.live or not look.focus else "",
        "" if look.focus else _scores(canvas) + _news(canvas),
        tag("div", *zones, css="gw-zones"),
        tag("p", note, css="gw-note") if share else "",
        move_panel(canvas),
        css="gw-table",
    )


def _round(canvas: Canvas) -> str:
    is_last = endgame.BONUSES in canvas.facts.rows and endgame.is_last_round(canvas.state)
    return f"Round {canvas.facts.round}{' is the last' * is_last}"


def _prompt(canvas: Canvas) -> Markup:
    decision, look = canvas.view.decision, canvas.look
    if decision is None:
        return prompt("The game is over.")
    mover = look.label(decision.seat)
    when = tag("small", _round(canvas))
    if not look.live:
        doing = "is attacked" if isinstance(decision, Defend) else "is to play"
        return prompt(mover + f" {doing}." + when)
    if not canvas.is_turn:
        return prompt(mover + ": choose in the panel below." + when)
    beer, gold = means(canvas.state, canvas.seat)
    might = strength(canvas.cards, arsenal(canvas.state, canvas.seat))
    funds = badge(beer, "beer") + badge(gold, "gold") + badge(might, "strength")
    is_hinted = look.hint.startswith(EXCHANGE)
    has_more = any(m.startswith(("attack", "complete", "b", "upgrade")) for m in canvas.view.moves)
    return prompt(
        funds + tag("small", mover, f", {_round(canvas).lower()}"),
        look.pick("2⇄1", EXCHANGE, classes("vk-btn", is_hinted=is_hinted), aria_label="Exchange"),
        look.move("End turn", END, classes("vk-btn", is_main=not has_more)),
    )


def _scores(canvas: Canvas) -> Markup:
    if endgame.BONUSES not in canvas.facts.rows:
        return Markup()
    if canvas.view.is_over:
        return _final_scores(canvas)
    scores = (
        tag(
            "span",
            join(*(canvas.look.label(seat) for seat in side), between=" & "),
            " ",
            badge(canvas.facts.clans[side[0]].vp, "VP"),
        )
        for side in canvas.state.sides
    )
    return tag("div", *scores, tag("span", f"of {endgame.goal(canvas.state)}"), css="gw-scores")


def _final_scores(canvas: Canvas) -> Markup:
    state = canvas.state
    scores = (
        tag(
            "span",
            join(*map(canvas.look.label, state.sides[side]), between=" & "),
            f" {float(total):g} VP ",
            tag("small", f"({endgame.breakdown(state, side, total)})"),
        )
        for side, total in enumerate(endgame.totals(state))
    )
    return tag("div", *scores, css="gw-scores")


def _news(canvas: Canvas) -> Markup:
    lines = canvas.state.news_since_turn(canvas.seat)
    if not lines and canvas.look.live:
        lines = ["On your turn, tap a glowing card to buy it, or a glowing foe to attack it."]
    return canvas.look.news(lines, "gw-news", fresh=1, tabindex=0)


def describe(view: View[Facts], move: str) -> str:
    """A button leans on its panel. A hint or a review has none, so this names the battle too."""
    state, decision = model(view), view.decision
    text = instruction(state, move)
    if isinstance(decision, Muster):
        target = target_name(decision.target(state))
        text = {
            STRIKE: f"Attack {target} with {card_list(state.cards, state.muster)}",
            CANCEL: f"Call off the attack on {target}",
        }.get(move, f"{text} against {target}")
    elif isinstance(decision, Defend):
        assault = decision.assault
        building = f"{who(assault.owner)}'s {state.cards[assault.building(state).card]}"
        guard = "no more cards" if assault.is_repelled(state) else "no card"
        guard = guard if move == PASS else state.cards[move.removeprefix("defend ")].name
        text = f"Defend {building} with {guard}"
    elif move == CANCEL:
        text = "Call off the payment with a borrowed card"
    return named(f"{text}.", seat_names(view.players))


DRAWING = Drawing(draw, describe, stage=lambda view: view.facts.round)
