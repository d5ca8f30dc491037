"""The Vikings Gone Wild table: what to do now, what has just happened, and every zone."""

from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.combat import Defend, arsenal, strength
from vikinglib.vikings_gone_wild.resources import means
from vikinglib.vikings_gone_wild.steps import END
from vikinglib.vikings_gone_wild.views import Facts
from widgets.table.drawing import Drawing, Look, prompt
from widgets.ui.html import Markup, bullets, classes, join, stand_in, tag
from widgets.ui.seats import seat_label
from widgets.vikings_gone_wild import army, clans, market, master
from widgets.vikings_gone_wild.canvas import Sight, model
from widgets.vikings_gone_wild.faces import badge
from widgets.vikings_gone_wild.move_panel import EXCHANGE, dock, instruction

# On a phone the zones come in this order. A wide table has the market in a second column.
_ZONES = {
    "hand": clans.hand,
    "extras": clans.loans,
    "army": army.army,
    "village": clans.village,
    "master": master.master,
    "missions": clans.missions,
    "objectives": army.objectives,
    "rivals": clans.rivals,
    "piles": market.piles,
    "buildings": market.buildings,
    "path": market.path,
    "bonuses": market.bonuses,
    "favors": market.favors,
}
_MARKET = ("piles", "buildings", "path", "bonuses", "favors")


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` lists the zones to show, such as "hand piles"."""
    sight = Sight(view, look)
    columns: tuple[list[Markup], ...] = ([], [], [])
    for order, (name, zone) in enumerate(_ZONES.items()):
        if (not look.focus or name in look.focus.split()) and (html := zone(sight)):
            column = 0 if name == "army" else 2 if name in _MARKET else 1
            columns[column].append(tag("div", html, css="vk-stack", style=f"order:{order}"))
    zones = (
        tag("div", *column, css=classes("gw-column", is_across=number == 0))
        for number, column in enumerate(columns)
        if column
    )
    names = ", and the expansion's card names," if view.facts.clans[0].master else ""
    note = stand_in() + f" Most values and effects here{names} are ours, not the printed ones."
    return tag(
        "div",
        _prompt(sight) if look.live or not look.focus else "",
        "" if look.focus else _scores(sight) + _news(sight),
        tag("div", *zones, css="gw-zones"),
        tag("p", note, css="gw-note") if view.pack.stand_ins else "",
        dock(sight),
        css="gw-table",
    )


def _round(sight: Sight) -> str:
    is_last = endgame.BONUSES in sight.facts.rows and endgame.is_last_round(sight.state)
    return "Last round!" if is_last else f"Round {sight.facts.round}"


def _prompt(sight: Sight) -> Markup:
    decision, look = sight.view.decision, sight.look
    if decision is None:
        return prompt("The game is over.")
    mover = seat_label(decision.seat, look.names[decision.seat])
    when = tag("small", _round(sight))
    if not look.live:
        doing = "is attacked" if isinstance(decision, Defend) else "is to play"
        return prompt(mover + f" {doing}." + when)
    if not sight.is_turn:
        return prompt(mover + ": choose in the panel below." + when)
    beer, gold = means(sight.state, sight.seat)
    might = strength(sight.cards, arsenal(sight.state, sight.seat))
    funds = badge(beer, "beer") + badge(gold, "gold") + badge(might, "strength")
    is_hinted = look.hint.startswith(EXCHANGE)
    has_more = any(m.startswith(("attack", "complete", "b", "upgrade")) for m in sight.view.moves)
    return prompt(
        funds + tag("small", mover, f", {_round(sight).lower()}"),
        look.pick("2⇄1", EXCHANGE, classes("vk-btn", is_hinted=is_hinted), aria_label="Exchange"),
        look.move("End turn", END, classes("vk-btn", is_main=not has_more)),
    )


def _scores(sight: Sight) -> Markup:
    if endgame.BONUSES not in sight.facts.rows:
        return Markup()
    scores = (
        tag(
            "span",
            join(*(seat_label(seat, sight.look.names[seat]) for seat in side), between=" & "),
            " ",
            badge(sight.facts.clans[side[0]].vp, "VP"),
        )
        for side in sight.state.sides
    )
    return tag("div", *scores, tag("span", f"of {endgame.goal(sight.state)}"), css="gw-scores")


def _news(sight: Sight) -> Markup:
    lines = sight.state.news_since_turn(sight.seat)
    if not lines and sight.view.seat is not None and not sight.view.is_over:
        lines = ["On your turn, tap a glowing card to buy it, or a glowing foe to attack it."]
    items = bullets(map(sight.say, lines))
    return tag("div", items, css="gw-news", tabindex=0, role="group", aria_label="Latest events")


def describe(view: View[Facts], move: str) -> str:
    return instruction(model(view), move).removesuffix("!") + "."


DRAWING = Drawing(draw, describe, stage=lambda view: view.facts.round)
