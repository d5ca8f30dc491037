import csv
import io
import json

from tests.scoring.support import cases
from tests.support.visitor import Visitor
from widgets.app.screen import App

WILD = "vikings-gone-wild"


def visit(game=WILD, **options):
    """The score page, with the history page one address away."""
    return Visitor(App, f"?game={game}&page=score", **options)


def won_sheet(game):
    return next(case["sheet"] for case in cases(game) if case.get("winners"))


def finished(game):
    visitor = visit(game)
    visitor.upload("upload", json.dumps(won_sheet(game)))
    visitor.click("Who won?")
    return visitor


def enter_vp(visitor, *points):
    for seat, vp in enumerate(points):
        visitor.press("seat", seat)
        visitor.enter("number", f"players.{seat}.vp", value=vp)


def history(visitor):
    """Each game's date, totals and winners, as another tab downloads them."""
    tab = visitor.another_tab("?page=history")
    if not tab.controls("download"):
        return []
    tab.press("download")
    games = {}
    for row in csv.DictReader(io.StringIO(tab.downloads["score-history.csv"].lstrip("\ufeff"))):
        _, totals, winners = games.setdefault(row["number"], (row["date"], [], []))
        totals.append(float(row["total"]))
        winners += [row["player"]] * (row["winner"] == "True")
    return list(games.values())


def results(visitor):
    return [(totals, winners) for _, totals, winners in history(visitor)]


def sheets(visitor):
    """How many the list shows."""
    return len(visitor.controls("delete"))
