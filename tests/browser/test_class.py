"""A class server on loopback: a lesson with faults in it, and its guards."""

import pytest
import websocket
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browsing import assert_fits_a_phone, lose_the_first_widget, settle, tap
from tests.support.pupils import Device, class_server, code_and_teachers_page
from widgets.commands.main import main


def test_a_lesson_survives_a_killed_kernel_and_a_restart(page, browser, tmp_path):
    data = {"VIKINGS_DATA": str(tmp_path / "data")}
    teacher = browser.new_page()
    with class_server(1, env=data) as server:
        code, teachers_page = code_and_teachers_page(server)
        teacher.goto(teachers_page)
        expect(teacher.get_by_text(code, exact=True)).to_be_visible()
        assert "#" not in teacher.url
        page.goto(f"{server.url}join?code={code}")
        assert_fits_a_phone(page)
        page.get_by_label("Nickname").fill("<b>Åse</b>")
        page.get_by_role("button", name="Join").click()
        settle(page)

        teacher.get_by_label("Chapter").select_option("3")
        tap(teacher, "Send everyone there")
        expect(page.get_by_text("Lead a raid.", exact=True)).to_be_visible()
        for square in ("c4", "a1", "b3"):
            tap(page, page.locator(f"[data-square={square}]"))
        expect(teacher.get_by_role("row", name="<b>Åse</b>")).to_contain_text("1/")
        expect(teacher.get_by_text("1 pupil: The golden rule")).to_be_visible()
        assert_fits_a_phone(teacher)
        for target in ("Next", "Play", "New game", "Five-minute", page.locator("[data-square=c4]")):
            tap(page, target)
        board = page.locator(".vd-board").aria_snapshot()

        with page.expect_navigation():
            for kernel in server.kernels():
                kernel.kill()
        settle(page)
        assert page.locator(".vd-board").aria_snapshot() == board
        server.process.kill()
    expect(page.get_by_text("The connection was lost")).to_be_visible()
    expect(teacher.get_by_text("The server is not answering")).to_be_visible()

    with class_server(1, env=data, port=int(server.url.split(":")[2].strip("/"))) as server:
        expect(page.get_by_text("The connection was lost")).to_be_hidden()
        settle(page)
        assert page.locator(".vd-board").aria_snapshot() == board
        tap(page, "Learn")
        expect(page.get_by_text("White threatens")).to_be_visible()
        tap(teacher, "Put it to the class")
        tap(page, page.locator("[data-scope=ballot] [data-square=a1]"))
        expect(teacher.get_by_text("1 vote so far")).to_be_visible()
        kernels = server.kernels()
    teacher.close()
    servers.wait_until(lambda: not any(kernel.is_running() for kernel in kernels))


def test_a_shared_tablet_and_the_projector(page):
    with class_server(1) as server:
        code, teachers_page = code_and_teachers_page(server)
        sockets = lose_the_first_widget(page)
        page.goto(f"{server.url}join?code={code}")
        page.get_by_label("Nickname").fill("🏴‍☠️")
        page.get_by_role("button", name="Join").click()
        settle(page)
        assert len(sockets) == 2
        page.get_by_role("link", name="Sign out").click()
        expect(page.get_by_role("link", name="Carry on as 🏴‍☠️")).to_be_visible()
        assert_fits_a_phone(page)
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_label("Nickname")).to_be_visible()
        assert Device(server).join(code, "🏴‍☠️").ok

        page.goto(teachers_page)
        tap(page, "Plan and worksheet")
        tap(page, "Answer key")
        page.wait_for_url("**paper=key&seed=1")
        page.reload()
        expect(page.get_by_text("answers to worksheet 1")).to_be_visible()
        for game in ("vikingdoms", "vikings-gone-wild"):  # the tallest table, last
            page.goto(f"{server.url}projector?game={game}")
            page.set_viewport_size({"width": 1280, "height": 800})
            tap(page, "Next move")
            for size in ({"width": 1280, "height": 800}, {"width": 1920, "height": 1080}):
                page.set_viewport_size(size)
                page.wait_for_function("document.documentElement.scrollHeight <= innerHeight")


def test_the_guards(tmp_path):
    with class_server(1) as server:
        code, _ = code_and_teachers_page(server)
        servers.wait_until(lambda: "Ready for the class" in server.output, 180)
        warm, stranger = server.kernels(), Device(server)
        assert stranger.join("WRONG", "Eve").status_code == 403
        assert stranger.http.get(server.url).url.endswith("/join")
        assert server.kernels() == warm

        ase, bo = Device(server), Device(server)
        ases_page = ase.join(code, "Åse").text
        ase.connect(ases_page).open("?game=vikingdoms")
        bo.join(code, "Bo")
        for other in (bo, stranger):
            with pytest.raises(websocket.WebSocketBadStatusException):
                other.connect(ases_page)
            assert (
                other.http.post(f"{server.url}voila/api/shutdown/{ase.kernel}").status_code == 403
            )

        for page in ("teacher", "projector"):
            opening = {"kind": "open", "query": "", "stored": {}}
            assert ase.http.post(server.url + page, json=opening).status_code == 403
            assert code not in ase.http.get(server.url + page).text
        for path in ("voila/files/records.py", "app.ipynb", "api/contents", "api/kernels", "lab"):
            assert ase.http.get(server.url + path).status_code == 404

        proof = tmp_path / "ran"
        ase.request("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
        for message in (None, [], {"kind": "act", "path": "x"}):
            ase.send(message)
            assert "not understood" in ase.frame()["alert"]
        assert "too large" in ase.say(kind="act", path=[], action="x", args=["x" * 10**7])["alert"]
        assert "Right." in ase.use(ase.controls("move")[0])["html"]
        assert not proof.exists()


def test_only_a_class_server_leaves_loopback(capsys):
    assert main(["serve", "--ip", "127.0.0.1"]) == 2
    assert "--ip needs --class" in capsys.readouterr().err
