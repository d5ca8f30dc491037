"""Each way in which a seat is told something, and the check that no secret goes that way."""

import gc
import random
from functools import cache, partial
from types import FunctionType, ModuleType

import vikinglib
from tests.secrecy.worlds import moments, moved_pairs, still_pairs
from tests.support.visitor import Page
from vikinglib.coach import hint
from vikinglib.coach.base import coach_for
from vikinglib.coach.hints import reason_for
from vikinglib.engine.context import Context
from vikinglib.engine.game import Game
from vikinglib.engine.steps import BaseState
from vikinglib.engine.work import finish
from widgets.table.drawing import Look, draw, drawing_for, still_of
from widgets.ui.seats import seat_names


class Leak(AssertionError):
    pass


def _some(items, count):
    return random.Random(0).sample(items, min(count, len(items)))


def _view(game, seat):
    view = game.view(seat)  # `vars` takes in any field that `==` and `to_dict` leave out
    return view.to_dict(), vars(view), vars(view.facts)


def _drawing(game, seat):
    view, names = game.view(seat), seat_names(game.players)
    html = draw(view, Look(names, bool(view.moves))) + still_of(view).svg()
    if not view.moves:
        return html
    picks = [control.args[0] for control in Page(html).controls if control.action == "pick"]
    opened = [draw(view, Look(names, True, pick, view.moves[0])) for pick in _some(picks, 1)]
    return html, opened, [drawing_for(game.name).describe(view, m) for m in _some(view.moves, 9)]


@cache
def _tempting(name):
    return sorted({move for _, move in moments(name)})


def _refusals(game, seat):
    told = []
    for move in _tempting(game.name):
        try:
            told.append(game.check(move))
        except vikinglib.IllegalMove as refusal:
            told.append(str(refusal))
    return game.legal_moves(), told


def _hint(game, seat):
    view = game.view(seat)
    return hint(view), [reason_for(view, move) for move in _some(view.moves, 3)]


def _weights(game, seat):
    view = game.view(seat)
    if len(view.moves) == 1:
        return None
    return finish(coach_for(game.name).weigh(view, view.moves[-1:], 2, random.Random(0)))


def _choice(level, game, seat):
    move = vikinglib.bot(level, 1).choose(game.view(seat))
    assert move in game.legal_moves()
    return move


def _compare(told, pairs):
    for pair in pairs:
        one, other = told(pair.one, pair.seat), told(pair.other, pair.seat)
        if one != other:
            raise Leak(f"{pair}:\n{one}\n{other}")


def _any_seat(told, each):
    return lambda name: _compare(told, still_pairs(name, each))


def _mover(told, each):
    def check(name):
        _compare(told, (pair for pair in still_pairs(name, each) if pair.seat == pair.one.to_move))

    return check


def _what_follows(name):
    _compare(lambda game, seat: (game.to_move, game.log(seat), game.view(seat)), moved_pairs(name))


def _reachable(root):
    """Through attributes, items and closures. Any code can reach a module or a class."""
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, str | int | type | ModuleType):
            found[id(each)] = each
            is_function = isinstance(each, FunctionType)
            waiting += (
                [each.__closure__, each.__defaults__] if is_function else gc.get_referents(each)
            )
    return found


def _references(name):
    """A view holds no game, state or chance, and no list or dict that a later move fills."""
    for seat, _, game, _ in still_pairs(name, 1)[::2]:
        twin = game.state.copy()  # shares only what never changes
        own = _reachable(game.state).keys() - _reachable(twin).keys()
        for key, each in _reachable(game.view(seat)).items():
            is_shared = isinstance(each, list | dict | set) and key in own
            if is_shared or isinstance(each, Game | BaseState | Context):
                raise Leak(f"seat {seat}'s view holds the game's own {type(each).__name__}")


CHECKS = {
    "view": _any_seat(_view, 2),
    "references": _references,
    "drawing": _any_seat(_drawing, 1),
    "refusals": _mover(_refusals, 2),
    "hint": _mover(_hint, 2),
    "review": _mover(_weights, 1),
    **{f"{level} bot": _mover(partial(_choice, level), 2) for level in vikinglib.bots.LEVELS},
    "what follows a move": _what_follows,
}
