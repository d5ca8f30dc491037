"""A pupil's device without a browser: plain requests, and widget messages over the websocket."""

import json
import re
import uuid

import requests
import websocket

from tests.support import servers
from tests.support.visitor import Page


def class_server(size, **options):
    return servers.vikings("serve", "--class", size, "--ip", "127.0.0.1", **options)


def code_and_teachers_page(server):
    servers.wait_until(lambda: "Ctrl+C" in server.output)
    return re.search(r"the code (\w+)", server.output)[1], links_printed(server)[0]


def links_printed(server):
    return re.findall(r"\S+#\S+", server.output)


class Device:
    def __init__(self, server):
        self.url, self.http, self.sent = server.url, requests.Session(), 0

    def join(self, code, nickname):
        return self.http.post(f"{self.url}join", {"code": code, "nickname": nickname}, timeout=180)

    def connect(self, html, kernel=None):
        self.kernel = kernel or re.search(r'"kernelId": "([^"]+)"', html)[1]
        self.widget = re.search(r'"model_id": "([^"]+)"', html)[1]
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"ws{self.url[4:]}api/kernels/{self.kernel}/channels?session_id={uuid.uuid4()}"
        self.socket = websocket.create_connection(
            address, cookie=cookie, timeout=180, skip_utf8_validation=True
        )
        return self

    def request(self, kind, content):
        header = {"msg_id": str(uuid.uuid4()), "msg_type": kind, "session": "s", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps({**message, "channel": "shell"}))

    def send(self, content):
        self.request(
            "comm_msg", {"comm_id": self.widget, "data": {"method": "custom", "content": content}}
        )

    def receive(self):
        """The next message that a widget sends."""
        while True:
            message = json.loads(self.socket.recv())
            if message["msg_type"] == "comm_msg":
                return message["content"]["data"]

    def frame(self):
        while (content := self.receive().get("content", {})).get("kind") != "frame":
            pass
        return content

    def say(self, **message):
        """Send a message, and wait for the frame that answers it."""
        self.sent += 1
        self.send({**message, "number": self.sent})
        while (frame := self.frame())["answered"] < self.sent:
            pass
        self.last = frame
        return frame

    def open(self, query=""):
        return self.say(kind="open", query=query, stored={})

    def use(self, control, *values):
        return self.say(
            kind="act", path=control.path, action=control.action, args=[*control.args, *values]
        )

    def controls(self, action):
        if "page" not in self.last:  # parsed once: a benchmark's pupils share the server's cores
            self.last["page"] = Page(self.last["html"])
        return [control for control in self.last["page"].controls if control.action == action]
