"""Setting up and teaching the printed Vikings Gone Wild."""

from vikinglib.engine.game import Game
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.views import Facts
from widgets.briefing.parts import Briefing
from widgets.vikings_gone_wild.briefing.aid import aid
from widgets.vikings_gone_wild.briefing.checklist import checklist
from widgets.vikings_gone_wild.briefing.script import script


def brief(game: Game[State, Facts]) -> Briefing:
    return Briefing([*checklist(game.state)], [*script(game.state)], aid(game.state))
