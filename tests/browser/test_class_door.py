"""How the teacher and the pupils get in to a class, and what a stop or a fault leaves."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import requests
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browsing import assert_fits_a_phone
from tests.support.pupils import Device, class_server, code_and_teachers_page, links_printed
from widgets.classroom.records import Records
from widgets.ui.disk import data_folder


def own_data():
    return {"VIKINGS_DATA": str(data_folder())}


def test_a_link_works_once_and_a_new_secret_signs_other_browsers_out(page, browser):
    with closing(Records()) as records:
        released, code = records.teacher_secret(), records.current().code
    with class_server(1, env=own_data()) as server, browser.new_context() as context:
        other = context.new_page()
        signed_out = other.get_by_text("This browser is not signed in")
        other.goto(f"{server.url}teacher#{released}")
        expect(signed_out).to_be_visible()
        assert_fits_a_phone(other)
        by_hand = requests.post(f"{server.url}teacher/renew", headers={"X-Teacher": released})
        assert by_hand.status_code == 403

        _, link = code_and_teachers_page(server)
        page.goto(link)
        expect(page.get_by_text(code)).to_be_visible()
        with other.expect_response("**/teacher/enter") as second_use:
            other.goto(link)
        assert second_use.value.status == 403

        other.get_by_role("button", name="Print a new link").click()
        expect(other.get_by_text("A new link is in the server's window")).to_be_visible()
        other.goto(links_printed(server)[1])
        expect(other.get_by_text(code)).to_be_visible()

        page.get_by_role("button", name="Link for another browser").click()
        expect(page.get_by_text("A new link is in the server's window")).to_be_visible()
        page.get_by_role("button", name="Sign out other browsers").click()
        expect(signed_out).to_be_visible()
        assert code not in other.content()
        unused = links_printed(server)[2].split("#")[1]
        assert requests.post(f"{server.url}teacher/enter", unused).status_code == 403
        page.goto("about:blank")
        page.goto(link)  # from the history
        expect(page.get_by_text(code)).to_be_visible()
        assert page.evaluate("localStorage['vikings-teacher']") not in server.output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_a_double_tap_joins_once_and_one_file_holds_it_after_a_stop(stop, tmp_path):
    with class_server(1, env=own_data()) as server:
        code, _ = code_and_teachers_page(server)
        ase, form = Device(server), {"code": code, "nickname": "Åse"}
        ase.http.get(f"{server.url}join")
        # The browser drops the first tap's answer, with any cookie in it.
        requests.post(f"{server.url}join", form, cookies=ase.http.cookies, allow_redirects=False)
        ase.connect(ase.join(code, "Åse").text).open("?game=vikingdoms")
        assert "Right." in ase.use(ase.controls("move")[0])["html"]
        assert "nickname is taken" in Device(server).join(code, "Åse").text
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert [file.name for file in data_folder().glob("classes.sqlite*")] == ["classes.sqlite"]
    backup = shutil.copy(data_folder() / "classes.sqlite", tmp_path / "backup.sqlite")
    with closing(Records(backup)) as records:
        (pupil,) = records.pupils(records.current().id)
        assert pupil.nickname == "Åse" and "solved" in str(records.stored(pupil.id))


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of a running server's files")
def test_a_failed_write_is_explained_and_the_class_goes_on_after_it():
    with class_server(1, env=own_data()) as server:
        code, link = code_and_teachers_page(server)
        secret = requests.post(f"{server.url}teacher/enter", link.split("#")[1]).json()["secret"]
        ase, bo = Device(server), Device(server)
        ase.join(code, "Åse")
        servers.wait_until(lambda: "Ready for the class" in server.output, 180)
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, limits[1]))
        for answer in (
            bo.join(code, "Bo"),
            ase.http.get(server.url),
            requests.post(f"{server.url}teacher/renew", headers={"X-Teacher": secret}),
        ):
            assert answer.status_code != 500 and "disk" in answer.text.split("</style>")[-1]
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        assert "kernelId" in bo.join(code, "Bo").text


def test_damaged_records_are_named_at_the_start_and_kept():
    path = data_folder() / "classes.sqlite"
    with closing(Records()) as records:
        records.join(records.current().code, "Åse")
    with closing(sqlite3.connect(path)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'pupils'")
    damaged = bytearray(path.read_bytes())
    damaged[(page - 1) * 4096 : page * 4096] = bytes(4096)
    path.write_bytes(damaged)
    command = [sys.executable, "-m", "widgets", "serve", "--class=1", "--ip=127.0.0.1"]
    done = subprocess.run(
        [*command, "--no-browser"], cwd=servers.ROOT, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 2 and str(path) in done.stderr and "Traceback" not in done.stderr
    assert path.read_bytes() == damaged
