"""The Vikingdoms table: what to do now, the board, the islands and the territories."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import INDEX, MOVES, SQUARES
from vikinglib.vikingdoms.components import Tile, components
from vikinglib.vikingdoms.raids import ChooseAlly, Exchange, HouseAlly, Raid, Riot, SwapIslands
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.steps import ChooseStart, Turn
from vikinglib.vikingdoms.views import Facts
from widgets.table.drawing import Drawing, Look, prompt, stand_in_note
from widgets.ui.html import Markup, row, stack, tag
from widgets.ui.seats import seat_mark
from widgets.vikingdoms import holdings
from widgets.vikingdoms.art import ALLY_POWERS, picture
from widgets.vikingdoms.board import board, lift_of
from widgets.vikingdoms.pieces import PATTERN_NAMES, tile_html, troop_label, troop_svg

_QUESTIONS = {
    ChooseStart: "choose where the raids begin",
    Raid: "you lead the raid. Take a tile",
    Riot: "a riot! Seize one enemy tile",
    ChooseAlly: "your pair earns an ally",
    HouseAlly: "put your ally under a tile",
    SwapIslands: "Gunnar may swap two islands",
    Exchange: "exchange prisoners?",
}
_TILE_VERBS = {"take": "Take", "seize": "Seize", "under": "Put the ally under"}


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` is "board", "lands", or "tiles" for the lands with no coin totals."""
    # Keeping the prompt after a learner's move stops the board from jumping.
    has_prompt = look.live or not look.focus or (look.focus == "board" and view.facts.last_move)
    play = [_prompt(view, look)] if has_prompt else []
    if look.focus in ("", "board"):
        play.append(tag("div", board(view, look), _choices(view, look), css="vd-field"))
    elif look.live:
        play.append(_choices(view, look))
    if view.facts.news and not look.focus:
        raid = " ".join(line.sentence for line in view.facts.news)
        play.append(look.news([raid], "is-boxed"))
    sides = [stack(*play)] if play else []
    if look.focus != "board" or view.facts.raiders:
        territories = (holdings.territory(view, look, seat) for seat in (0, 1))
        note = stand_in_note("Tile values", "vk-soft vd-note") if view.pack.stand_ins else ""
        sides.append(stack(holdings.islands(view, look), *territories, note))
    return tag("div", *sides, css="vd-table")


def _prompt(view: View[Facts], look: Look) -> Markup:
    decision = view.decision
    if decision is None:
        return prompt("The game is over.")
    mover = look.label(decision.seat)
    if not look.live:
        return prompt(mover + " is to play.")
    if not isinstance(decision, Turn):
        return prompt(mover + f": {_QUESTIONS[type(decision)]}")
    if lift := lift_of(view, look):
        counts = (
            look.pick(
                str(n), f"{lift.square}/{n}", aria_pressed=n == lift.lifted, aria_label=f"Lift {n}"
            )
            for n in range(1, lift.height + 1)
        )
        pattern = tag("small", f"{PATTERN_NAMES[lift.height]} move", css="vd-pattern")
        return prompt(f"Lifting {lift.lifted}" + pattern, *counts)
    if rules.GOLDEN_RULE.id in view.rules:
        return prompt(seat_mark(decision.seat) + " Golden rule: you can lead a raid, so you must.")
    if PASS in view.moves:
        return prompt(
            mover + ": every move starts a raid, so you may pass.", look.move("Pass", PASS)
        )
    placing = "tap an empty square, or a troop to move" if view.facts.camps[decision.seat] else ""
    return prompt(mover + f": {placing or 'your camp is empty, so tap a troop to move'}")


def _choices(view: View[Facts], look: Look) -> Markup:
    """Lies over the board while set-up or a raid is being settled."""
    raiders = view.facts.raiders
    is_asked = look.live and not isinstance(view.decision, Turn)
    if not (raiders or is_asked):
        return Markup()
    troop = ""
    if raiders:
        label = f"Raiding {troop_label(raiders, look.names)}"
        troop = tag("div", troop_svg(raiders), css="vd-raiders", role="img", aria_label=label)
    buttons = (_choice(view, look, move) for move in view.moves if is_asked)
    content = (troop, row(*buttons, css="is-centred"))
    return tag("div", *content, css="vd-choices", data_arrows=True, data_panel=is_asked)


def _choice(view: View[Facts], look: Look, move: str) -> Markup:
    verb, _, what = move.partition(" ")
    if verb in _TILE_VERBS:
        return tile_html(view, look, _tile(view, what), move)
    if verb == "ally":
        text = tag("span", tag("b", ALLIES[what]), tag("small", ALLY_POWERS[what]))
        return look.move(picture(what) + text, move, "vk-btn vd-ally-choice")
    return look.move(describe(view, move).removesuffix("."), move)


def _tile(view: View[Facts], name: str) -> Tile:
    return components(view.pack)[name]


def describe(view: View[Facts], move: str) -> str:
    verb, _, what = move.partition(" ")
    if move in INDEX:
        return f"Place a Viking on {move}."
    if move in MOVES:
        source, target, lifted = MOVES[move]
        return f"Move {counted(lifted, 'Viking')} from {SQUARES[source]} onto {SQUARES[target]}."
    if verb in _TILE_VERBS:
        return f"{_TILE_VERBS[verb]} {_tile(view, what)}."
    if verb == "ally":
        return f"Choose {ALLIES[what]}."
    if verb == "start":
        return f"Begin with island {1 if what == 'upper' else len(view.facts.islands)}."
    if verb == "swap":
        return f"Swap islands {what.replace('-', ' and ')}."
    if verb == "exchange":
        return f"Exchange {counted(int(what), 'prisoner')}."
    if isinstance(view.decision, Turn):
        return "Pass."
    return "Exchange no prisoners." if isinstance(view.decision, Exchange) else "Swap no islands."


DRAWING = Drawing(draw, describe, squares=SQUARES)
