"""Tables on real servers: a game night on two devices, and a class whose server is killed."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NO_SHIELD
from tests.support import servers
from tests.support.browsing import assert_fits_a_phone, tap
from tests.support.pupils import Device, class_server, code_and_teachers_page
from tests.support.table_devices import Leader, TableDevice
from widgets.classroom.records import Records
from widgets.hall.move_log import MoveLog


def game_night(data, port=0):
    env = {"VIKINGS_DATA": str(data)}
    return servers.vikings("serve", "--friends", "--ip", "127.0.0.1", env=env, port=port)


def join(page, server, code, name, colour):
    page.goto(f"{server.url}join?code={code}")
    page.get_by_label("Nickname").fill(name)
    page.get_by_role("button", name="Join").click()
    tap(page, f"Sit as {colour}")


def test_two_friends_play_on_their_own_devices_through_a_kill(browser, page, tmp_path):
    with browser.new_context() as laptop:
        laptop.add_init_script(NO_SHIELD)
        host, other = laptop.new_page(), laptop.new_page()
        with game_night(tmp_path) as server:
            code, link = code_and_teachers_page(server)
            host.goto(link)
            tap(host, "Make the table")
            assert_fits_a_phone(host)
            join(page, server, code, "Åse", "Red")
            assert_fits_a_phone(page)
            join(other, server, code, "Bo", "White")
            expect(page).to_have_title("▶ Your turn · Vikingdoms")
            page.locator("[data-act=move][data-args*='start upper']").first.click()
            expect(other.get_by_role("log")).to_contain_text("Red")
            assert_fits_a_phone(page)
            tap(page, "Undo")
            server.process.kill()
            expect(other.get_by_text("Reconnecting")).to_be_visible()
        with game_night(tmp_path, int(server.url.split(":")[2].strip("/"))):
            for device in (page, other):
                expect(device.get_by_text("Reconnecting")).to_be_hidden()
            tap(other, "Allow it")
            expect(page.locator("[data-args*='start lower']").first).to_be_enabled()


def test_a_class_keeps_its_seats_and_moves_through_a_kill(tmp_path):
    env = {"VIKINGS_DATA": str(tmp_path)}
    with class_server(1, env=env) as server:
        teacher = Leader(server, "tables")
        device = TableDevice(server.url, teacher.code, "Åse")
        teacher.act("round", "hand")
        teacher.act("start")
        with pytest.raises(ConnectionError, match="4001"):
            TableDevice(server.url).connect()
        page = Device(server).http.get(server.url, headers={"Cookie": device.cookie}, timeout=60)
        assert page.history[0].headers["Location"] == "/table"
        for move in ("start upper", "b2"):
            device.connect().act("move", move, path=["table-1"])
            assert not device.last["alert"]
        server.process.kill()
    with class_server(1, env=env) as server:
        with closing(Records(tmp_path / "classes.sqlite", prepare=False)) as records:
            log = MoveLog(records.database, 1)
            servers.wait_until(lambda: log.read().game.to_move == 0)  # a bot needs no open page
            assert log.read().game.history[:2] == ("start upper", "b2")
        device.url = server.url
        assert "▶ Your turn" in device.connect().text
        Leader(server, "teacher").act("next_class")
        with pytest.raises(ConnectionError, match="4001"):
            device.act("hint", path=["table-1"])
