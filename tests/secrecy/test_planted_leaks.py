"""The checks are worth having only if they fail on a leak. So plant each kind in each game."""

from dataclasses import replace
from functools import partial
from zlib import crc32

import pytest
from markupsafe import Markup

from tests.secrecy.checks import CHECKS, Leak
from tests.secrecy.worlds import moments
from tests.support.games import WITH_SECRETS
from vikinglib import GAMES, IllegalMove
from vikinglib.bots import LEVELS, Bot
from vikinglib.coach.base import coach_for
from vikinglib.engine.context import Recorder
from vikinglib.engine.game import Game
from widgets.table import drawing


def wrap(monkeypatch, owner, method, wrapper):
    """`wrapper` is given the honest method, and then its arguments."""
    honest = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *args, **named: wrapper(honest, *args, **named))


class Spy:
    """Keeps hold of the game that was last asked for a view, as a careless page might."""

    def __init__(self, monkeypatch, name, read):
        self.name, self.read, self.wrap = name, read, partial(wrap, monkeypatch)
        self.monkeypatch = monkeypatch
        self.wrap(Game, "view", self._remember)

    def _remember(self, view, game, seat=None):
        self.game = game
        return view(game, seat)

    def word(self, game=None):
        return str(crc32(repr(self.read(game or self.game)).encode()))


def the_movers_rival(game):
    rival = ((game.to_move or 0) + 1) % game.players
    return game.ruleset.facts(game.state, rival)


def the_seed(game):
    return game._history.recorder.seed


def in_a_view(spy):
    def view(honest, game, seat=None):
        seen = honest(game, seat)
        return replace(seen, options={**seen.options, "note": spy.word(game)})

    spy.wrap(Game, "view", view)


def in_a_field_that_is_not_shown(spy):
    def view(honest, game, seat=None):
        seen = honest(game, seat)
        object.__setattr__(seen.facts, "_note", spy.word(game))
        return seen

    spy.wrap(Game, "view", view)


def in_a_log_line(spy):
    def play(honest, game, move):
        honest(game, move)
        game._history.recorder.say(spy.word(game))

    spy.wrap(Game, "play", play)


def in_a_drawing(spy):
    honest = drawing.drawing_for(spy.name)
    note = Markup("<p hidden>{}</p>").format
    leaky = replace(honest, draw=lambda view, look: honest.draw(view, look) + note(spy.word()))
    spy.monkeypatch.setattr(drawing, "drawing_for", lambda name: leaky)


def in_a_refusal(spy):
    def check(honest, game, move):
        try:
            return honest(game, move)
        except IllegalMove as refusal:
            raise IllegalMove(refusal.rule, spy.word(game)) from None

    spy.wrap(Game, "check", check)


def in_a_reason(spy):
    spy.wrap(coach_for(spy.name), "reason", lambda honest, *args: honest(*args) + spy.word())


def in_a_review(spy):
    def weigh(honest, view, moves, *rest):
        yield
        return dict.fromkeys(moves, int(spy.word()) / 2**32)

    spy.wrap(coach_for(spy.name), "weigh", weigh)


def in_a_bot(level):
    def think(spy, honest, bot, view):
        if bot.level == level:
            return view.moves[int(spy.word()) % len(view.moves)]
        return (yield from honest(bot, view))

    return lambda spy: spy.wrap(Bot, "think", partial(think, spy))


PLANTS = {
    "view": (in_a_view, "view"),
    "unshown field": (in_a_field_that_is_not_shown, "view"),
    "log line": (in_a_log_line, "what follows a move"),
    "drawing": (in_a_drawing, "drawing"),
    "refusal": (in_a_refusal, "refusals"),
    "hinted move": (in_a_bot("hard"), "hint"),
    "hint's reason": (in_a_reason, "hint"),
    "review": (in_a_review, "review"),
    **{f"{level} bot": (in_a_bot(level), f"{level} bot") for level in LEVELS},
}


@pytest.fixture
def name(request):
    moments(request.param)  # played before anything is planted, since they are kept
    return request.param


def assert_caught(name, check):
    with pytest.raises(Leak):
        CHECKS[check](name)


every_game = pytest.mark.parametrize("name", GAMES, indirect=True)
every_game_with_secrets = pytest.mark.parametrize("name", WITH_SECRETS, indirect=True)


@pytest.mark.parametrize("kind", PLANTS)
@every_game_with_secrets
def test_a_leak_of_what_a_rival_knows_is_caught(name, kind, monkeypatch):
    plant, check = PLANTS[kind]
    plant(Spy(monkeypatch, name, the_movers_rival))
    assert_caught(name, check)


@pytest.mark.parametrize("kind", PLANTS)
@every_game
def test_a_leak_of_the_seed_is_caught(name, kind, monkeypatch):
    plant, check = PLANTS[kind]
    plant(Spy(monkeypatch, name, the_seed))
    assert_caught(name, check)


@pytest.mark.parametrize("hold", [lambda game: game.state, lambda game: lambda: game])
@every_game
def test_a_view_that_keeps_hold_of_the_truth_is_caught(name, hold, monkeypatch):
    def view(honest, game, seat=None):
        return replace(honest(game, seat), options={"source": hold(game)})

    wrap(monkeypatch, Game, "view", view)
    assert_caught(name, "references")


@every_game_with_secrets
def test_a_private_log_line_told_to_everyone_is_caught(name, monkeypatch):
    wrap(monkeypatch, Recorder, "say", lambda say, log, sentence, only=None: say(log, sentence))
    assert_caught(name, "what follows a move")


@every_game_with_secrets
def test_asking_only_those_who_can_react_is_caught(name, monkeypatch):
    def play(honest, game, move):
        honest(game, move)
        while game.legal_moves() == ["pass"]:
            honest(game, "pass")

    wrap(monkeypatch, Game, "play", play)
    assert_caught(name, "what follows a move")
