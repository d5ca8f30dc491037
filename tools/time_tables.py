"""A class at its tables: how soon a move shows at the other seats, and whether kills lose one.

python -m tools.time_tables [--game GAME] [--pupils 30] [--seconds 30] [--kills 20]

Pupils are scripts on the same cores, three to a table where the game allows. Each move is legal
and is checked to be accepted. The network and the painting on pupils' own devices are left out.
"""

import argparse
import math
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median

import websocket

from tests.support import servers
from tests.support.pupils import class_server
from tests.support.table_devices import Leader, TableDevice, messages
from tools.time_classroom import memory
from vikinglib import GAMES
from vikinglib.match.match import Match
from widgets.classroom.records import Records
from widgets.hall.hall import Hall

THINKING_SECONDS, HURRIED_SECONDS = (1.0, 3.0), (0.02, 0.2)
HINT_SHARE = 0.25
REVIEWED_GAME = "mimirs-challenge"  # random moves end its scenario soon


class Party:
    """One table's pupils. They know what is legal from a copy of the match, kept in step."""

    def __init__(self, table, devices):
        self.id, self.path, self.rng = table.id, [f"table-{table.id}"], random.Random(table.id)
        self.match = Match(table.match.sitting.copy(), is_watched=True)
        self.seats = {seat: devices[pupil.nickname] for seat, pupil in table.owners().items()}
        self.delays, self.acknowledged = [], 0

    def play(self, seconds, thinking, hint_share=0.0):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not self.match.game.is_over:
            seat = self.rng.choice(self.match.waiting_for)
            if self.rng.random() < hint_share:
                self.seats[seat].act("hint", path=self.path)
                while self.seats[seat].last["busy"]:
                    self.seats[seat].receive()
            for _ in messages(self.seats.values(), self.rng.uniform(*thinking)):
                pass
            self._move(seat, self.rng.choice(self.match.view(seat).moves))

    def _move(self, seat, move):
        mover, after = self.seats[seat], Match(self.match.sitting.copy(), is_watched=True)
        after.answer(seat, after.revision, move)
        due = {
            device
            for other, device in self.seats.items()
            if other != seat and _shown(after, other) != _shown(self.match, other)
        }
        others = [device for device in self.seats.values() if device is not mover]
        began = time.perf_counter()
        mover.send(kind="act", path=self.path, action="move", args=[move])
        seen = {}
        for device in messages(self.seats.values(), 60):
            if device.has_ponged:
                if all(each.has_ponged for each in others):
                    break
            elif device is not mover:
                seen[device] = time.perf_counter() - began
            elif mover.is_answered and self.match is not after:
                assert not mover.last["alert"], mover.last["alert"]
                self.match, self.acknowledged = after, self.acknowledged + 1
                for other in others:
                    other.ping()  # whatever the move sends comes before the answer to this
        for other in others:
            other.has_ponged = False
        if due or seen:
            self.delays.append(max(seen.values()) if due <= seen.keys() else math.inf)


def _shown(match, seat):
    return match.game.log(seat), match.waiting_for


def seated(data, devices):
    with closing(Records(data / "classes.sqlite", prepare=False)) as records:
        return [Party(table, devices) for table in Hall(records).tables()]


def all_play(parties, *arguments):
    with ThreadPoolExecutor(len(parties)) as pool:
        list(pool.map(lambda party: party.play(*arguments), parties))


def measure(name, server, parties, seconds, hint_share=0.0):
    all_play(parties, seconds, THINKING_SECONDS, hint_share)
    delays = sorted(1000 * delay for party in parties for delay in party.delays)
    print(
        f"{name}: {len(delays)} moves at {len(parties)} tables, seen at every other seat in a "
        f"median of {median(delays):.0f} ms, 95% within "
        f"{delays[math.ceil(0.95 * len(delays)) - 1]:.0f} ms, at most {delays[-1]:.0f} ms; "
        f"{memory(server)}",
        flush=True,
    )


@contextmanager
def reviewing(played):
    """Each device reviews the game that it played, and again as soon as that is done."""
    is_done = threading.Event()

    def review():
        for device, table in played.items():
            device.act("review", table)
        while not is_done.is_set():
            for device in messages(played, 0.2):
                if device.is_answered and not device.last["busy"]:
                    device.send(kind="act", path=[], action="review", args=[str(played[device])])

    (thread := threading.Thread(target=review)).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def next_round(teacher, data, devices, game, is_scenario=False):
    teacher.act("game", game)
    teacher.set_up("players", 2 if game == "vikingdoms" else 3)
    teacher.set_up("bot", "hard")
    teacher.set_up("option", "scenario", int(is_scenario))
    teacher.act("confirm", "random")
    teacher.act("round", "random")
    for device in devices.values():
        if hasattr(device, "socket"):
            device.socket.close(timeout=0)
        device.connect()
    return seated(data, devices)


def time_moves(server, data, args):
    teacher = Leader(server, "tables")
    servers.wait_until(lambda: "Ready for the class" in server.output, 600)
    nicknames = (f"pupil {number}" for number in range(args.pupils))
    devices = {name: TableDevice(server.url, teacher.code, name) for name in nicknames}
    first = next_round(teacher, data, devices, REVIEWED_GAME, is_scenario=True)
    all_play(first, math.inf, (0, 0))
    played = {device: party.id for party in first for device in party.seats.values()}
    measure("people only", server, next_round(teacher, data, devices, args.game), args.seconds)

    parties = next_round(teacher, data, devices, args.game)
    busy, timed = parties[::2], parties[1::2]
    reviewers = {device: played[device] for party in busy for device in party.seats.values()}
    for party in busy:
        for seat in party.seats:
            teacher.act("hand_over", party.id, seat, "bot")
    with reviewing(reviewers):
        name = f"with hints, beside {len(busy)} tables of hard bots and {len(reviewers)} reviews"
        measure(name, server, timed, args.seconds, HINT_SHARE)
    next_round(teacher, data, devices, args.game)
    return devices


def play_until_killed(server, parties, rng):
    def play(party):
        with suppress(OSError, websocket.WebSocketException):
            party.play(60, HURRIED_SECONDS)

    with ThreadPoolExecutor(len(parties)) as pool:
        playing = pool.map(play, parties)
        time.sleep(rng.uniform(0.5, 1.0))
        server.process.kill()
        list(playing)


def has_lost_a_move(before, after):
    """The store may be one ahead: a move can be written and its answer never sent."""
    made, kept = before.match.game.history, after.match.game.history
    held = before.match.sitting.held.items() - after.match.sitting.held.items()
    return kept[: len(made)] != made or any(move not in kept[len(made) :] for _, move in held)


def main(args):
    rng, acknowledged, losses = random.Random(0), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        data, env = Path(folder), {"VIKINGS_DATA": folder}
        with class_server(args.pupils, env=env) as server:
            devices, parties = time_moves(server, data, args), []
        for kills in range(args.kills + 1):
            with class_server(args.pupils, env=env) as server:
                for device in devices.values():
                    device.url = server.url
                    device.connect()
                before, parties = parties, seated(data, devices)
                losses += sum(map(has_lost_a_move, before, parties))
                if kills < args.kills:
                    play_until_killed(server, parties, rng)
                    acknowledged += sum(party.acknowledged for party in parties)
    print(f"{args.kills} kills amid {acknowledged} acknowledged moves: {losses} lost")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--game", choices=GAMES, default="viking-raiders")
    parser.add_argument("--pupils", type=int, choices=range(6, 61, 6), default=30)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--kills", type=int, default=20)
    main(parser.parse_args())
