import json
from dataclasses import replace

import pytest

import vikinglib
from tests.support.games import played
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import registry
from vikinglib.match.sitting import Sitting
from widgets.app.screen import App
from widgets.coach.tally import tally_in, tallying
from widgets.content import pack_record
from widgets.learn.progress import progress_in, updating
from widgets.play.kept import KeptGames
from widgets.score import records as sheets
from widgets.ui.links import deflated

SAMPLE = (ROOT / "tests/saves/backup-v1.json").read_text()
GAME = "vikingdoms"
RAIDERS = registry.ruleset("viking-raiders")


def device(*backups):
    visitor = Visitor(App)
    visitor.click("Back up and restore")
    for file in backups:
        visitor.upload("restore", file)
    return visitor


def backup_of(visitor):
    visitor.click("Download a backup")
    return visitor.downloads.popitem()[1]


def keep(visitor, game):
    KeptGames(visitor.session.host, GAME).write("one", Sitting(game, ["person", "easy"]))


def courses(visitor):
    games = KeptGames(visitor.session.host, GAME).all()
    return sorted(vikinglib.load(kept.save).history for kept in games)


def test_a_backup_of_version_1_restores_whole_and_only_once():
    visitor = device(SAMPLE)
    for line in ("1 game (", "1 finished score sheet", "2 lesson tasks", "3 puzzles", "pack value"):
        assert line in visitor.text
    before = dict(visitor.stored)
    visitor.upload("restore", SAMPLE)
    assert "all here already" in visitor.text
    assert visitor.stored == before
    visitor.go(f"?game={GAME}&page=play")
    assert len(visitor.session.host.keys("game:")) == 1 and len(courses(visitor)[0]) == 6
    visitor.go(f"?game={GAME}&page=score")
    assert "Astrid" in visitor.html


def test_two_devices_that_swap_backups_end_alike_with_all_of_both():
    pair = device(SAMPLE), device(SAMPLE)
    start = played(vikinglib.new_game(GAME, seed=1), moves=3)
    for n, visitor in enumerate(pair):
        host = visitor.session.host
        keep(visitor, start.then(start.legal_moves()[n]))
        with updating(host, GAME) as progress:
            progress.solve("basics", f"task-{n}")
        with tallying(host, GAME) as tally:
            tally.count(f"puzzle-{n}", bool(n))
        (sheet,) = sheets.load(host)
        sheets.store(host, replace(sheet, totals={"Astrid": n}))
    for _ in range(2):
        for giver, taker in (pair, pair[::-1]):
            taker.upload("restore", backup_of(giver))
    for visitor in pair:
        host = visitor.session.host
        assert len(progress_in(host, GAME).solved_in("basics")) == 4
        assert (tally_in(host, GAME).tried, tally_in(host, GAME).right) == (5, 3)
        assert sorted(sheet.totals["Astrid"] for sheet in sheets.load(host)) == [0, 1]
    assert courses(pair[0]) == courses(pair[1]) and len(courses(pair[0])) == 3


def test_a_game_played_further_takes_the_place_of_its_beginning():
    visitor, game = device(), played(vikinglib.new_game(GAME, seed=1), moves=3)
    keep(visitor, game)
    early = backup_of(visitor)
    keep(visitor, played(game, moves=2))
    other = device(early, backup_of(visitor))
    assert "1 game that had been played further" in other.text
    other.upload("restore", early)
    assert courses(other) == [game.history]


def test_packs_that_disagree_are_both_kept():
    visitor = device(SAMPLE)
    host = visitor.session.host
    theirs = pack_record.recall(host, RAIDERS).pack
    entry = next(entry for entry in theirs.own if entry.origin == "owner")
    ours = RAIDERS.packs.standard.entries[entry.component, entry.property]
    assert ours.value != entry.value
    pack = pack_record.pack_of(RAIDERS.packs, [[ours.component, ours.property, ours.value]])
    pack_record.remember(host, RAIDERS, pack_record.PackRecord(pack))
    visitor.upload("restore", SAMPLE)
    assert "1 pack that disagrees" in visitor.text
    visitor.upload("restore", SAMPLE)
    record = pack_record.recall(host, RAIDERS)
    assert (record.pack.own, len(record.disputed)) == (pack.own, 1)


def test_the_secrets_of_a_game_between_people_go_in_only_if_they_agree():
    visitor = device(SAMPLE)
    games = KeptGames(visitor.session.host, "mimirs-challenge")
    game = vikinglib.new_game("mimirs-challenge", seed=1)
    games.write("on", Sitting(game, ["person"] * game.players))
    games.write("over", Sitting(played(game), ["person"] * game.players))
    for answer, count in (("Back up the rest", 2), ("The players all agree", 3)):
        visitor.click("Download a backup")
        assert "in 1 unfinished game" in visitor.text and not visitor.downloads
        visitor.click(answer)
        assert f"{count} games" in device(visitor.downloads.popitem()[1]).text


def file_of(records, version=1):
    data = {"format": "vikinglib-backup", "version": version, "records": deflated(records)}
    return json.dumps(data)


def test_a_record_that_cannot_be_read_harms_nothing_and_is_carried_on():
    newer = '{"version":99}'
    visitor = device(SAMPLE, file_of({f"learn:{GAME}": newer}))
    assert "1 record that cannot be read here" in visitor.text
    assert len(progress_in(visitor.session.host, GAME).solved_in("basics")) == 2
    assert newer in device(backup_of(visitor)).stored.values()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: SAMPLE[:-50], "cut short or damaged"),
        (lambda: SAMPLE[:-90] + SAMPLE[-50:], "cut short or damaged"),
        (lambda: file_of({"pace": 1}), "cut short or damaged"),
        (lambda: vikinglib.new_game(GAME).save(), "not a vikinglib backup"),
        (lambda: b"\xff\x00", "not a vikinglib backup"),
        (lambda: file_of({}, version=2), "newer vikinglib"),
        (lambda: file_of({str(n): "" for n in range(5001)}), "too large"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(make, message):
    visitor = device(make())
    assert message in visitor.alert
    assert not visitor.stored


def test_a_restore_that_cannot_be_written_says_so():
    visitor = device()
    visitor.store.fault = "The disk is full."
    visitor.upload("restore", SAMPLE)
    assert "not saved" in visitor.text and "What came in" not in visitor.text
