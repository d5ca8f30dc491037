"""The exported site with the real Pyodide, on a plain host, under a sub-path."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vikinglib
from tests.scoring.support import TESTS, cases
from tests.support.browsing import assert_fits_a_phone, tap
from tests.support.hosting import SAVED, hosting
from vikinglib.registry import TITLES
from vikinglib.scoring import files
from vikinglib.scoring.result import figure
from widgets.commands.main import main
from widgets.content import copies
from widgets.content.places import own_notebooks

ADDRESS = "?game=vikingdoms&page=score"
SUB_PATH = "club/our%20scores/"
RESTORED = """window.restored = 0;
const match = caches.match.bind(caches);
caches.match = async (...query) => {
  const found = await match(...query);
  restored += Boolean(found);
  return found;
};"""


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def folder(tmp_path, cache, monkeypatch):
    monkeypatch.setenv("VIKINGS_CACHE", str(cache))
    folder = tmp_path / "www" / "club" / "our scores"
    assert main(["export", str(folder)]) == 0
    return folder


@pytest.fixture
def host(folder, tmp_path):
    with hosting(tmp_path / "www", SUB_PATH) as site:
        yield site


def upload(page, sheet):
    file = {"name": "s.json", "mimeType": "application/json", "buffer": json.dumps(sheet).encode()}
    page.locator(".sc input[type=file]").set_input_files(file)


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage[`vikings:${key}`]", key))


def test_after_one_visit_it_installs_and_scores_every_game_offline(page, host):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(f"if (window.caches) {{ {RESTORED} }}")
    page.goto(host.url + ADDRESS)
    page.get_by_label("Name of player 1").fill("<b>Åse</b>")
    page.wait_for_selector(SAVED)
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url

    host.is_up = False
    page.reload()
    expect(page.locator(".sc-tab").first).to_contain_text("<b>Åse</b>")
    assert page.evaluate("restored") == 1
    tap(page, "All games")
    for game in vikinglib.GAMES:
        tap(page, TITLES[game])
        assert page.url == f"{host.url}?game={game}&page=score"
        expect(page.get_by_role("heading", name="How it is scored")).to_be_visible()
        saved = files.read_sheet(game, TESTS / "saves" / f"sheet-v1-{game}.csv")
        for sheet in [*(case["sheet"] for case in cases(game) if "totals" in case), saved]:
            expected = vikinglib.score(game, sheet)
            upload(page, sheet)
            totals = [figure(total) for total in expected.totals.values()]
            expect(page.locator(".sc-total")).to_have_text(totals)
        tap(page, "Who won?")
        expect(page.locator(".sc-verdict")).to_have_text(expected.verdict)
        assert_fits_a_phone(page)
        page.get_by_text("Sheet files").click()
        with page.expect_download() as download:
            tap(page, "Download CSV")
        downloaded = files.read_sheet(game, Path(download.value.path()))
        assert files.to_csv(game, downloaded) == files.to_csv(game, saved)
        page.go_back()

    # Every start is from the same snapshot, yet a new game must not take an old one's id.
    ids = {stored(page, f"open-sheet:{game}")["id"] for game in vikinglib.GAMES}
    page.goto(f"{host.url}index.html{ADDRESS}")
    tap(page, "Next game, same players")
    assert stored(page, "open-sheet:vikingdoms")["id"] not in ids
    tap(page, "History")
    assert len(ids) == len(vikinglib.GAMES)
    expect(page.locator("[data-act=game]")).to_have_count(len(ids))
    expect(page.locator(".sc-record")).to_have_count(1)
    page.wait_for_selector(SAVED)


def test_a_new_export_takes_over_once_it_is_whole_and_keeps_the_sheets(page, host, folder):
    (folder / "club.html").write_text("Our club")
    page.goto(host.url + ADDRESS)
    page.get_by_label("Name of player 1").fill("Sigrid")
    page.wait_for_selector(SAVED)
    old_page = (folder / "index.html").read_bytes()
    page.evaluate("caches.open('not ours')")

    copies.refresh()
    notebook = own_notebooks() / "vikingdoms" / "score.ipynb"
    edited = notebook.read_text("utf-8").replace("How it is scored", "House rules `</script>`")
    notebook.write_text(edited, "utf-8")
    assert main(["export", str(folder)]) == 0
    new_page = (folder / "index.html").read_bytes()

    (folder / "index.html").write_bytes(old_page)  # as in the middle of an upload
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    }""")
    assert outcome == "redundant"

    (folder / "index.html").write_bytes(new_page)
    page.reload()
    page.get_by_role("link", name="Load it").click()
    page.wait_for_selector(SAVED)
    expect(page.get_by_role("heading", name="House rules </script>")).to_be_visible()
    expect(page.get_by_label("Name of player 1")).to_have_value("Sigrid")
    edition = page.get_attribute("html", "data-edition")
    assert [name for name in page.evaluate("caches.keys()") if edition not in name] == ["not ours"]

    other = page.context.new_page()
    other.goto(host.url + ADDRESS)
    other.get_by_label("Name of player 1").fill("Olaf")
    expect(other.locator(".sc-tab").first).to_contain_text("Olaf")
    other.goto(host.url + "club.html")
    expect(other.get_by_text("Our club")).to_be_visible()
    tap(page, "Next: Player 2")
    expect(page.locator(".sc-tab").first).to_contain_text("Olaf")


def test_a_windows_sheet_is_read_on_the_first_visit_and_offline(page, host, folder):
    def upload_with(name):
        sheet = f"player;item;value\r\n{name};port;2\r\nBo;port;1\r\n".encode("cp1252")
        file = {"name": "s.csv", "mimeType": "text/csv", "buffer": sheet}
        page.locator(".sc input[type=file]").set_input_files(file)
        expect(page.locator(".sc-tab").first).to_contain_text(name)

    page.goto(host.url + ADDRESS)
    upload_with("O’Brien")
    page.wait_for_selector(SAVED)
    host.is_up = False
    page.reload()
    upload_with("Søren")
    notice = (folder / "NOTICE.txt").read_text(encoding="utf-8")
    assert "Dan Blanchard" in notice and "Pallets" in notice


def test_a_site_that_cannot_start_says_why(page, host, folder):
    (wasm,) = folder.glob("*/*.wasm")
    wasm.unlink()
    page.goto(host.url)
    expect(page.get_by_text("pyodide.asm.wasm gave error 404")).to_be_visible()
    shutil.rmtree(wasm.parent)
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_text("Failed to fetch")).to_be_visible()


def test_full_storage_is_never_called_saved_and_the_sheet_is_offered_as_a_file(page, host):
    page.goto(host.url + ADDRESS)
    page.get_by_label("Name of player 1").wait_for()
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage[`ballast${n++}`] = "x".repeat(size); } catch { size >>= 1; }
      }
    }""")
    upload(page, cases("vikingdoms")[0]["sheet"])
    expect(page.locator(".vk-unsaved")).to_contain_text("Not saved. This browser's storage is full")
    expect(page.locator(".vk-alert")).not_to_contain_text("Saved")
    with page.expect_download() as download:
        tap(page, "Download it as a file")
    sheet = files.read_sheet("vikingdoms", Path(download.value.path()))
    assert vikinglib.score("vikingdoms", sheet).totals == cases("vikingdoms")[0]["totals"]
    page.evaluate("localStorage.clear()")
    page.get_by_text("Sheet files").click()
    tap(page, "CSV template")
    expect(page.locator(".vk-unsaved")).to_be_hidden()
