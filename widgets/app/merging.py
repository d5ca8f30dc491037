"""Folding a backup into a visitor's records, by the rules that each kind has for a second copy."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from vikinglib import registry
from vikinglib.engine.text import counted, listed
from vikinglib.match.sitting import Sitting
from widgets.coach.tally import tally_in, tallying
from widgets.content import pack_record
from widgets.learn.progress import progress_in
from widgets.play.kept import KeptGame, KeptGames
from widgets.score import records as sheets
from widgets.score.migration import migrate
from widgets.ui.host import UNREADABLE, Host
from widgets.ui.ledger import home_of

_NOT_CARRIED = ("moved-in", "assignment")  # of one browser, and of one class
_PREFERENCES = ("pace", "on-table", "open-sheet", "setup")
_NOUNS = {
    "game": ("game", "games"),
    "further": ("game that had been played further", "games that had been played further"),
    "other game": ("other course of a game that is here", "other courses of games that are here"),
    "history": ("finished score sheet", "finished score sheets"),
    "sheet": ("score sheet in progress", "score sheets in progress"),
    "other sheet": (
        "other version of a sheet that is here",
        "other versions of sheets that are here",
    ),
    "task": ("lesson task done", "lesson tasks done"),
    "puzzle": ("puzzle tried", "puzzles tried"),
    "value": ("pack value", "pack values"),
    "dispute": ("pack that disagrees with yours", "packs that disagree with yours"),
    "other": ("other record", "other records"),
    "unread": ("record that cannot be read here", "records that cannot be read here"),
}
_NOTES = {
    "other game": ": both are in “My games”",
    "other sheet": ": both are kept, and the calculator asks which is right",
    "dispute": ": choose in “My box”",
    "unread": ": set aside, in case a later version can",
}
_Arrivals = Counter[str]


def belongings(host: Host) -> dict[str, str]:
    _bring_up_to_date(host)
    found = host.ledger.records.items()
    return {key: text for key, text in found if home_of(key) not in _NOT_CARRIED}


def _bring_up_to_date(host: Host) -> None:
    migrate(host)
    for game in registry.GAMES:
        KeptGames(host, game).migrate()
        if (tally := tally_in(host, game)).tried and not tally.device:
            with tallying(host, game):  # names its device, so that it is never counted twice
                pass


def merge(host: Host, records: Mapping[str, str]) -> list[str]:
    """Returns an account of what came in. The same backup again changes nothing."""
    _bring_up_to_date(host)
    came: dict[str, _Arrivals] = {name: Counter() for name in _NOUNS}
    held_games = [kept for game in registry.GAMES for kept in KeptGames(host, game).all()]
    mergers: dict[str, Callable[[Host, str, str, str], _Arrivals]] = {
        "learn": _progress,
        "puzzles": _tally,
        "pack": _pack,
        "game": partial(_game, held_games),
        "sheet": partial(_sheet, sheets.load(host)),
    }
    for place, text in records.items():
        key = home_of(place)
        kind, game, *_ = *key.split(":"), ""
        if key in _NOT_CARRIED or text == host.ledger.records.get(key):
            continue
        if kind in _PREFERENCES:
            host.ledger.put(key, host.ledger.records.get(key, text))
        elif kind in mergers and game in registry.GAMES:
            for name, count in mergers[kind](host, game, key, text).items():
                came[name][registry.TITLES[game]] += count
        elif key not in host.ledger.records:
            host.ledger.put(key, text)
            came["other"][""] += 1
        elif text not in map(host.ledger.records.get, host.ledger.strays(key)):
            host.ledger.set_aside(key, text)
            came["other"][""] += 1
    lines = [_line(name, +games) for name, games in came.items() if +games]
    return lines or ["No new game, sheet, task, puzzle or pack value: they were all here already."]


def _line(name: str, by_game: _Arrivals) -> str:
    titles = listed(filter(None, by_game))
    where = f" ({titles})" * bool(titles)
    return f"{counted(by_game.total(), *_NOUNS[name])}{where}{_NOTES.get(name, '')}."


def _offer(host: Host, key: str, text: str, count: Callable[[], _Arrivals]) -> _Arrivals:
    """`count` reads the record, and reading folds in any copy that has been set beside it."""
    before = count()
    place = host.ledger.set_aside(key, text)
    after = count()
    return Counter(unread=1) if place in host.ledger.records else after - before


def _progress(host: Host, game: str, key: str, text: str) -> _Arrivals:
    def count() -> _Arrivals:
        return Counter(task=sum(map(len, progress_in(host, game).solved.values())))

    return _offer(host, key, text, count)


def _tally(host: Host, game: str, key: str, text: str) -> _Arrivals:
    with tallying(host, game):  # this device counts under a name of its own
        pass
    return _offer(host, key, text, lambda: Counter(puzzle=tally_in(host, game).tried))


def _pack(host: Host, game: str, key: str, text: str) -> _Arrivals:
    def count() -> _Arrivals:
        record = pack_record.recall(host, registry.ruleset(game))
        return Counter(value=len(record.pack.own), dispute=len(record.disputed))

    return _offer(host, key, text, count)


def _game(held: list[KeptGame], host: Host, game: str, key: str, text: str) -> _Arrivals:
    games = KeptGames(host, game)
    ours = games.find(id := key.removeprefix(games.key("")))
    with suppress(*UNREADABLE):
        theirs = KeptGame.read(json.loads(text))
        if any(_leads_to(theirs, kept) for kept in held):
            return Counter()
        if ours and _leads_to(ours, theirs):
            Sitting.from_text(theirs.save, game)  # it must open, to take the place of ours
            games.put(replace(theirs, id=id))
            return Counter(further=1)
    place = host.ledger.set_aside(key, text)
    games.find(id)
    return Counter(["unread" if place in host.ledger.records else "other game" if ours else "game"])


def _leads_to(earlier: KeptGame, later: KeptGame) -> bool:
    if earlier.started != later.started:  # spares reading every other game's save
        return False
    first, second = json.loads(earlier.save), json.loads(later.save)
    cut = {name: second[name][: len(first[name])] for name in ("moves", "chance")}
    return bool(first == second | cut)


def _sheet(held: list[sheets.Record], host: Host, game: str, key: str, text: str) -> _Arrivals:
    ours = sheets.find(host, key)
    with suppress(*UNREADABLE):
        theirs = sheets.read(json.loads(text))
        for same in (record for record in held if _is_same(record, theirs)):
            if same.is_finished or not theirs.is_finished:
                return Counter()
            sheets.store(host, replace(same, is_finished=True))
            return Counter(history=1)
    place = host.ledger.set_aside(key, text)
    found = sheets.find(host, key)
    if not found or place in host.ledger.records:
        return Counter(unread=1)
    return Counter(["other sheet" if ours else "history" if found.is_finished else "sheet"])


def _is_same(ours: sheets.Record, theirs: sheets.Record) -> bool:
    """A second version of a sheet has another id on each device, but keeps its date and order."""
    is_one_game = ours.id == theirs.id or (ours.order, ours.date) == (theirs.order, theirs.date)
    return is_one_game and (ours.game, ours.state, ours.totals) == (
        theirs.game,
        theirs.state,
        theirs.totals,
    )
