import socket
import subprocess
import sys

import pytest

from tests.support.servers import ROOT
from vikinglib.bots.arena import Series, confidence_interval
from widgets.commands.main import main


def test_the_arena_reports_wins_and_intervals(capsys):
    assert main(["arena", "vikingdoms", "easy", "random", "--games", "6"]) == 0
    printed = capsys.readouterr()
    wins = sum(Series("vikingdoms", ["easy", "random"]).play(n).winners == (0,) for n in range(6))
    assert printed.out.splitlines()[1].split()[:2] == ["easy", str(wins)]
    assert "95% interval" in printed.out and "6/6" in printed.err


def test_each_deal_is_played_from_both_seats():
    match = Series("vikingdoms", ["easy", "random"])
    assert match.deal(0).save() == match.deal(1).save() != match.deal(2).save()


def test_wilsons_interval():
    assert confidence_interval(95, 100) == pytest.approx((0.8882, 0.9785), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("arena chess", "Unknown game"),
        ("arena vikingdoms hard", "for 2 players"),
        ("arena vikingdoms hard eazy", "Did you mean easy"),
        ("arena --games 0", "--games: Expected a whole number from 1"),
        ("arena --option scenario", "NAME=VALUE"),
    ],
)
def test_a_bad_argument_gets_one_line(capsys, arguments, message):
    assert main(arguments.split()) == 2
    assert message in capsys.readouterr().err


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "widgets", "serve", "--no-browser", "--port", port]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and f"Port {port} is in use" in done.stderr
    assert "Traceback" not in done.stderr


def test_binder_pins_match_the_others():
    *pins, project = (ROOT / "binder/requirements.txt").read_text().splitlines()[1:]
    assert project == "." and set(pins) <= set((ROOT / "constraints.txt").read_text().splitlines())
