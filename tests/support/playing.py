"""A visitor at the play page."""

import json

from tests.support.visitor import Visitor
from vikinglib.match.match import Match
from vikinglib.match.sitting import Sitting
from widgets.app.screen import App
from widgets.play.screen import Play


def at_the_table(game="vikingdoms", **arguments):
    return Visitor(App, f"?game={game}&page=play", **arguments)


def table(visitor):
    return next(screen for screen in visitor.screen.family() if isinstance(screen, Play))


def start(visitor, seats=(), how="scenario"):
    visitor.press("new")
    for seat, player in enumerate(seats):
        visitor.enter("seat", seat, value=player)
    visitor.press(how)
    return visitor


def seated(game, seats, **arguments):
    """A visitor who has opened this game's file, with these players."""
    visitor = at_the_table(game.name, **arguments)
    visitor.upload("open", json.dumps({**json.loads(game.save()), "seats": seats}))
    return visitor


def at_a_scene(game, seats, **arguments):
    """The page with a hand-made position, which no file can hold."""
    visitor = at_the_table(game.name, **arguments)
    table(visitor).match = Match(Sitting(game, seats))
    act(visitor, "back")
    return visitor


def act(visitor, action, *args):
    """Send the play page an action by hand, whether or not it shows the control."""

    def path_from(screen):
        if isinstance(screen, Play):
            return []
        children = screen.children()
        name = next(name for name in children if table(visitor) in children[name].family())
        return [name, *path_from(children[name])]

    visitor.send(
        {"kind": "act", "path": path_from(visitor.screen), "action": action, "args": list(args)}
    )


def move(visitor, text=None):
    """Lift any cover, and make this move or the first legal one."""
    if visitor.controls("uncover"):
        visitor.press("uncover")
    visitor.enter("move", value=text or table(visitor).game.legal_moves()[0])
