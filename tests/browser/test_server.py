"""Kernels, faults, and the ways that the app is started."""

import json
import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.browsing import lose_the_first_widget, settle, tap, visit
from tests.support.relay import Relay

LEARN = "?game=vikingdoms&page=learn"


def place_a_viking(page):
    tap(page, page.locator("[data-square=b2]"))
    expect(page.get_by_text("✓ Right.")).to_be_visible()


def test_a_page_outlives_a_cut_and_its_kernel_and_reloads_leave_none_behind(page):
    with servers.vikings("serve") as server, Relay(server.url) as relay:
        servers.wait_until(lambda: server.url in server.output)
        visit(page, relay, LEARN)
        (kernel,) = server.kernels()
        with relay.cut():
            page.locator("[data-square=b2]").click()
            expect(page.get_by_text("The connection was lost")).to_be_visible()
        settle(page)
        place_a_viking(page)
        tap(page, "Play")
        assert server.kernels() == [kernel]
        assert "pandas" not in "".join(region.path for region in kernel.memory_maps())

        with page.expect_navigation():
            kernel.kill()
        for _ in range(2):
            settle(page)
            page.reload()
        settle(page)
        page.goto("about:blank")
        servers.wait_until(lambda: not server.kernels(), seconds=30)


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("voila/files/vikingdoms/learn.ipynb", {}),
        ("voila/files/app.ipynb", {}),
        ("", {"Host": "x.test"}),
    ],
)
def test_the_server_hands_out_no_files_and_answers_to_no_other_name(server, path, headers):
    with pytest.raises(urllib.error.HTTPError, match=r"40[34]"):
        urllib.request.urlopen(urllib.request.Request(server.url + path, headers=headers))


def test_the_app_works_under_a_base_url_as_on_binder(page):
    command = (
        *(sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1"),
        *("--ServerApp.base_url=/user/x/", "--IdentityProvider.token=t"),
        f"--ServerApp.root_dir={servers.ROOT}",
    )
    path = "/user/x/voila/render/notebooks/app.ipynb"
    with servers.running(*command, path=path) as server:
        visit(page, server, "?token=t")
        tap(page, "Start here")
        place_a_viking(page)
        assert page.url == server.url + LEARN
        page.reload()
        tap(page, "All games")
        expect(page.get_by_text("Carry on learning")).to_be_visible()
        page.goto("about:blank")
        servers.wait_until(lambda: not server.kernels(), seconds=30)


def test_lab_opens_copies_whose_boards_work_however_often_they_are_shown(page):
    page.set_viewport_size({"width": 1280, "height": 900})
    with servers.vikings("lab", env={"JUPYTER_TOKEN": "t"}) as server:
        assert json.loads((server.home / "notebooks/vikingdoms/play.ipynb").read_bytes())["cells"]
        page.goto(f"{server.url}doc/tree/vikingdoms/play.ipynb?token=t")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        settle(page)
        for target in ("New game", "Five-minute", page.locator("[data-square=c4]")):
            tap(
                page, page.locator(".vk").get_by_text(target) if isinstance(target, str) else target
            )
        expect(page.locator(".vk-log")).to_contain_text("White")

        downloads = []
        page.on("download", lambda download: downloads.append(download))
        twice = (
            "import widgets; sheet = widgets.ScoreWidget('spoils-of-war'); display(sheet, sheet)"
        )
        page.locator(".jp-CodeCell .cm-content").first.fill(twice)
        page.keyboard.press("Control+Enter")
        expect(page.locator(".sc")).to_have_count(2)
        tabs = page.locator(".sc-tab").count()
        with page.expect_download():
            page.get_by_role("button", name="Download CSV").last.click()
        page.get_by_role("button", name="Add a player").first.click()
        expect(page.locator(".sc-tab")).to_have_count(tabs + 2)
        expect(page.locator("[data-waiting]")).to_have_count(0)
        assert len(downloads) == 1


def test_a_built_wheel_serves_from_any_folder(page, tmp_path):
    """The wheel goes into a folder of its own, and borrows only its dependencies from here."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, servers.ROOT], check=True)
    site = tmp_path / "site"
    subprocess.run([*pip, "install", "--no-deps", "-t", site, *tmp_path.glob("*.whl")], check=True)
    command = site / "bin" / "vikings"
    assert (site / "share/jupyter/voila/templates/vikings/index.html.j2").is_file()
    with servers.running(command, "serve", env={"PYTHONPATH": str(site)}) as server:
        visit(page, server, LEARN)
        place_a_viking(page)
        assert server.kernels()[0].cwd() == str(site / "vikinglib_notebooks")


def test_a_page_whose_widget_is_not_found_starts_again_by_itself(page, server):
    sockets = lose_the_first_widget(page)
    visit(page, server)
    assert len(sockets) > 1
    expect(page.get_by_text("Start here")).to_be_visible()
