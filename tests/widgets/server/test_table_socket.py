"""What the tables' websocket carries, and whom a game night admits."""

import asyncio
import json
import random
from contextlib import asynccontextmanager, closing

import pytest
from tornado.httpclient import HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application
from tornado.websocket import websocket_connect

from tests.support import loops
from tests.support.halls import HallRoom
from vikinglib import GAMES, InputError
from widgets.hall.page import GuestHallPage
from widgets.server.friends_app import MOST_GUESTS, GameNight
from widgets.server.table_socket import MOST_ONLOOKERS, MOST_TABS, SIGNED_OUT, Steward
from widgets.ui.session import Session


class Line:
    """One device's socket, and all that has come down it."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def say(self, **message):
        """Waits for everything that the server had to send."""
        for each in (message, {"kind": "ping"}) if message else ({"kind": "ping"},):
            await self.socket.write_message(json.dumps(each))
        while (text := await self.socket.read_message()) not in (None, '{"kind": "pong"}'):
            self.heard.append(json.loads(text))

    async def act(self, action, *args, path=()):
        await self.say(kind="act", path=path, action=action, args=[*map(str, args)])


@asynccontextmanager
async def lines_to(room, tokens):
    steward, (listener, port) = Steward(room.hall, GuestHallPage, True), bind_unused_port()
    server = HTTPServer(Application(steward.routes(), class_records=room.records))
    server.add_socket(listener)
    lines = {}
    try:
        for seat, token in tokens.items():
            cookie = {"Cookie": f"vikings-pupil={token}"}
            request = HTTPRequest(f"ws://127.0.0.1:{port}/table/socket", headers=cookie)
            lines[seat] = Line(await websocket_connect(request))
            await lines[seat].say(kind="open", query="", stored={})
        yield lines, dict(zip(lines, steward.sockets, strict=True))
    finally:
        server.stop()
        for line in lines.values():
            line.socket.close()
        for socket in list(steward.sockets):
            socket.ws_connection.stream.close()


def a_table(game):
    """Call it in the loop's thread: SQLite keeps a connection to the thread that opened it."""
    room = HallRoom("Åse", "Bo", "Cy", page=GuestHallPage)
    room.choose(game, 3, scenario=False)
    room.desk.press("round", "hand")
    room.desk.press("start")
    for table in room.hall.tables()[1:]:
        room.hall.close(table)
    return room, room.hall.tables()[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_socket_carries_its_own_sessions_frames_and_nothing_else(game, monkeypatch):
    """test_hall_secrets.py checks what is in those frames."""
    rng, made, make = random.Random(0), {}, Session._frame

    def noting(session, *drawn):
        frame = make(session, *drawn)
        made.setdefault(session, []).append({"kind": "frame", **frame})
        return frame

    async def play():
        room, table = a_table(game)
        path = [f"table-{table.id}"]
        tokens = {seat: pupil.token for seat, pupil in table.owners().items()}
        async with lines_to(room, {**tokens, None: ""}) as (lines, sockets):
            await lines[None].act("show", table.id)
            for _ in range(4):
                mover = table.match.waiting_for[0]
                move, revision = rng.choice(table.match.view(mover).moves), table.match.revision
                for seat in lines.keys() - table.match.waiting_for:
                    await lines[seat].act("move", move, path=path)
                assert table.match.revision == revision
                await lines[mover].act("move", move, path=path)
                assert table.match.revision > revision
            for seat, line in lines.items():
                await line.act("review", path=path)
                await line.act("download", path=path)
                await line.say(kind="file")
                assert line.heard == made[sockets[seat].session]
                effects = {effect["do"] for frame in line.heard for effect in frame["effects"]}
                assert effects <= {"reveal"} and not line.heard[-1]["hasFile"]
                alone = room.device(None if seat is None else table.owners()[seat].nickname)
                alone.screen.on_show(str(table.id))
                assert line.heard[-1]["html"] == alone.screen.html()

    monkeypatch.setattr(Session, "_frame", noting)
    loops.run(asyncio.wait_for(play(), 60))


def test_a_freed_token_that_joins_under_another_name_loses_the_old_seat():
    async def come_back():
        room, table = a_table("mimirs-challenge")
        leaver = table.owners()[0]
        async with lines_to(room, {0: leaver.token}) as (lines, _):
            room.records.free_nickname(leaver.id)
            assert (
                room.records.join(room.records.current().code, "Di", leaver.token) == leaver.token
            )
            await lines[0].say()
            assert lines[0].socket.close_code == SIGNED_OUT

    loops.run(asyncio.wait_for(come_back(), 60))


def test_a_full_game_night_turns_a_guest_away_until_a_name_is_freed():
    assert MOST_GUESTS * MOST_TABS + MOST_ONLOOKERS < 512 / 2
    with closing(GameNight()) as night:
        night.database.run("PRAGMA synchronous = OFF")
        current = night.current()
        tokens = [night.join(current.code, f"Guest {number}") for number in range(MOST_GUESTS)]
        with pytest.raises(InputError, match="room for 50 guests"):
            night.join(current.code, "Late")
        assert len(night.pupils(current.id)) == MOST_GUESTS
        assert night.join(current.code, "Guest 0", tokens[0]) == tokens[0]
        night.free_nickname(night.pupil_with_token(tokens[0]).id)
        assert night.join(current.code, "Late")


def test_a_game_nights_storage_error_speaks_of_no_class():
    with closing(GameNight()) as night:
        night.database.path.write_bytes(b"not SQLite" * 1000)
    with pytest.raises(InputError, match=r"^Cannot use the game night records in .* damaged"):
        GameNight()
