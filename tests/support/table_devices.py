"""The leader's page and a player's device, without a browser, against a real server."""

import json
import select
import time

import requests
import websocket

from tests.support.pupils import code_and_teachers_page
from tests.support.visitor import Page


class Leader:
    def __init__(self, server, path):
        self.code, link = code_and_teachers_page(server)
        answer = requests.post(f"{server.url}teacher/enter", link.partition("#")[2], timeout=60)
        self.url, self.headers = server.url + path, {"X-Teacher": answer.json()["secret"]}
        self._post(kind="open", query="", stored={})

    def _post(self, **message):
        frame = requests.post(self.url, json=message, headers=self.headers, timeout=60).json()
        assert not frame["alert"], frame["alert"]

    def act(self, action, *args, path=()):
        self._post(kind="act", path=path, action=action, args=[*map(str, args)])

    def set_up(self, action, *args):
        self.act(action, *args, path=["setup"])


class TableDevice:
    def __init__(self, url, code=None, nickname=None):
        """With no nickname, an onlooker's."""
        self.url, self.nickname, self.cookie = url, nickname, None
        if nickname:
            form = {"code": code, "nickname": nickname}
            joined = requests.post(f"{url}join", form, allow_redirects=False, timeout=60)
            self.cookie = joined.headers["Set-Cookie"].partition(";")[0]

    def connect(self):
        self.sent, self.last, self.has_ponged = 0, {}, False
        self.socket = websocket.create_connection(
            f"ws{self.url[4:]}table/socket", 60, cookie=self.cookie, skip_utf8_validation=True
        )
        self.say(kind="open", query="", stored={})
        return self

    def send(self, **message):
        self.sent += 1
        message |= {"number": self.sent, "edition": self.last.get("edition")}
        self.socket.send(json.dumps(message))

    def receive(self):
        """Takes in one message, and says whether it was the page's."""
        kind, data = self.socket.recv_data(control_frame=True)  # the server pings too
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise ConnectionError(int.from_bytes(data[:2]))
        if kind != websocket.ABNF.OPCODE_TEXT:
            return False
        message = json.loads(data)
        self.has_ponged = message["kind"] == "pong"
        self.last = self.last if self.has_ponged else message
        return True

    def ping(self):
        self.socket.send('{"kind": "ping"}')

    @property
    def is_answered(self):
        return self.last.get("answered") == self.sent

    def say(self, **message):
        self.send(**message)
        while not self.is_answered:
            self.receive()

    def act(self, action, *args, path=()):
        self.say(kind="act", path=path, action=action, args=[*map(str, args)])

    @property
    def text(self):
        return Page(self.last["html"]).text


def messages(devices, seconds):
    """Yields each device as a message reaches it, for that long."""
    by_socket = {device.socket.sock: device for device in devices}
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        for ready in select.select(list(by_socket), [], [], left)[0]:
            if by_socket[ready].receive():
                yield by_socket[ready]
