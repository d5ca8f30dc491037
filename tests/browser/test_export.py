"""The exported site with the real Pyodide, on a plain host, under a sub-path."""

import json
import random
import re
import shutil
from functools import cache
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import vikinglib
from tests.released.archives import record
from tests.scoring.support import cases
from tests.support.browsing import assert_fits_a_phone, settle, tap, until_the_end, visit
from tests.support.hosting import SAVED, hosting, size_at_start
from vikinglib.scoring import files
from vikinglib.scoring.result import figure
from widgets.commands.main import main
from widgets.content import copies
from widgets.content.places import own_notebooks
from widgets.export import pages
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.starter import new_lesson
from widgets.learn.syllabus import syllabus

SCORE = "?game=vikingdoms&page=score"
LEARN = "?game=vikingdoms&page=learn"
PLAY = "?game=vikingdoms&page=play"
TEACHERS_CELLS = (
    "import pandas",
    "from ipywidgets import interact\ninteract(lambda dice=2: print(6**dice, 'outcomes'))",
)
OPEN = "query => { history.pushState(null, '', query); dispatchEvent(new Event('popstate')) }"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    """Exports a teacher's site into a folder. Only the first call is slow."""
    home, rendered = tmp_path_factory.mktemp("teacher"), cache(pages.render_all)

    def export(folder, coins=3):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("VIKINGS_CACHE", str(home / "cache"))
            patch.setenv("VIKINGS_NOTEBOOKS", str(home / "notebooks"))
            patch.setattr(pages, "render_all", rendered)
            if not own_notebooks().exists():
                edit_a_notebook()
            pack = home / "pack.csv"
            pack.write_text(f"component,property,value,origin\nport-c,coins,{coins},owner\n")
            assert main(["export", str(folder), "--pack", "vikingdoms", str(pack)]) == 0

    export(home / "site")
    export.first, export.pages = home / "site", rendered()
    return export


def edit_a_notebook():
    copies.refresh()
    new_lesson("vikingdoms", "Our own lesson")
    path = own_notebooks() / "spoils_of_war" / "puzzles.ipynb"
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell("## House rules </script>"))
    notebook.cells.append(nbformat.v4.new_markdown_cell(r"<b>$\frac16$</b> ![A die](die.svg)"))
    (path.parent / "die.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="7"/>')
    notebook.cells += map(nbformat.v4.new_code_cell, TEACHERS_CELLS)
    nbformat.write(notebook, path)
    own = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("# Week one\n\nSkål!")])
    nbformat.write(own, path.with_name("learn-Øving #1.ipynb"))


@pytest.fixture
def folder(export, tmp_path):
    return shutil.copytree(export.first, tmp_path / "www" / "club" / "our games")


@pytest.fixture
def host(folder, tmp_path):
    with hosting(tmp_path / "www", "club/our%20games/") as site:
        yield site


def go(page, query):
    page.evaluate(OPEN, query)
    settle(page)


def go_offline(page, host, query=""):
    visit(page, host, query)
    page.wait_for_selector(SAVED)
    host.is_up = False
    page.reload()
    settle(page)


def upload(page, data, name="s.json"):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator(".sc input[type=file]").set_input_files(file)


def control(page, action, *args):
    return page.locator(f"[data-act={action}][data-args={json.dumps(json.dumps(args))}]")


def click_move(page, move):
    """In Vikingdoms, whose moves name their squares."""
    if lift := re.fullmatch(r"(..)-../(.)", move):
        tap(page, page.locator(f"[data-square={lift[1]}]"))
        if not control(page, "move", move).count():
            tap(page, page.get_by_label(f"Lift {lift[2]}"))
    tap(page, control(page, "move", move))


def test_a_lesson_and_a_game_are_played_to_the_end_offline(page, host):
    page.emulate_media(reduced_motion="reduce")
    go_offline(page, host)
    tap(page, "Start here")
    tasks, done = [step.screen for step in syllabus("vikingdoms").steps], 0
    for task in tasks:
        if isinstance(task, Exercise):
            for move in task.solution:
                click_move(page, move)
        elif isinstance(task, Quiz) and task.choices:
            tap(page, control(page, "answer", str(task.answer)))
        elif isinstance(task, Quiz):
            page.locator("[data-act=answer] input").fill(str(task.answer))
            tap(page, page.locator("[data-act=answer] button"))
        done += isinstance(task, Exercise | Quiz)
        tap(page, page.locator(".vk-stepper [data-act=next]"))
    expect(page.get_by_text(f"You have done {done} of")).to_be_visible()

    tap(page, "Play a game")
    page.get_by_text("Save, open and settings").click()
    page.get_by_label("Bots' pace").select_option("instant")
    tap(page, "New game")
    expect(page.get_by_text("1 value of yours")).to_be_visible()
    tap(page, "Five-minute")
    tap(page, "Hint")
    rng = random.Random(0)
    for _ in until_the_end(page, 600):
        options = (".vd-choices button", ".is-target", ".can-lift", ".is-free", ".vk-prompt button")
        found = next(found for css in options if (found := page.locator(css)).count())
        tap(page, found.nth(rng.randrange(found.count())))
    page.reload()
    tap(page, page.get_by_role("button", name="See the score"))
    expect(page).to_have_url(host.url + SCORE)

    go(page, "?game=mimirs-challenge&page=rules")
    page.get_by_label("Ask the rules").fill("who wins a tie in a realm?")
    expect(page.get_by_text("matches, best first")).to_be_visible()

    page.add_init_script("Worker = class {}")  # as if Python took for ever
    page.goto(host.url + LEARN)
    expect(page.get_by_text(f"You have done {done} of")).to_be_visible()
    page.get_by_role("link", name="Score", exact=True).click()
    expect(page.get_by_text("Setting up the table")).to_be_visible()  # and not an empty sheet


def test_after_one_visit_it_installs_and_every_page_works_offline(page, host, export, folder):
    page.emulate_media(reduced_motion="reduce")
    go_offline(page, host, f"index.html{SCORE}")
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url

    upload(page, "player;item;value\r\nSøren;port;2\r\nBo;port;1\r\n".encode("cp1252"), "s.csv")
    expect(page.locator(".sc-tab").first).to_contain_text("Søren")
    upload(page, files.template("vikingdoms").to_xlsx(), "s.xlsx")
    page.locator(".sc-tab", has_text="Astrid").wait_for()
    for game in vikinglib.GAMES:
        go(page, f"?game={game}&page=score")
        upload(page, sheet := next(case["sheet"] for case in cases(game) if "totals" in case))
        totals = map(figure, vikinglib.score(game, sheet).totals.values())
        expect(page.locator(".sc-total")).to_have_text(list(totals))
    tap(page, "Who won?")

    assert {f"{game}-teach.html" for game in vikinglib.GAMES} < export.pages.keys()
    for name, exported in export.pages.items():
        go(page, exported.query)
        assert page.locator(".vk-alert").inner_text() == "", name
        failed = page.locator(".vk-cell-error").all_inner_texts()
        if name == "spoils-of-war-puzzles.html":
            assert failed[0].endswith("needs the library pandas, which is not available here.")
            expect(page.get_by_role("heading", name="House rules </script>")).to_be_visible()
            expect(page.locator("b mfrac")).to_be_visible()
            expect(page.get_by_alt_text("A die")).to_have_js_property("naturalWidth", 7)
            page.get_by_role("slider", name="dice", exact=True).fill("3")
            expect(page.get_by_text("216 outcomes")).to_be_visible()
        else:
            assert not failed, name
        if name == "index.html":
            expect(page.get_by_role("link", name="Our own lesson")).to_be_visible()
        if name in ("history.html", "vikingdoms-explore.html"):
            expect(page.locator(".vk-chart .xtick").first).to_be_visible()
            assert_fits_a_phone(page)
    go(page, "?")
    tap(page, "Week one")
    expect(page.get_by_text("Skål!")).to_be_visible()
    notice = (folder / "NOTICE.txt").read_text(encoding="utf-8")
    assert "Dan Blanchard" in notice and "Pallets" in notice


def test_lessons_and_rules_are_read_with_no_javascript(browser, host):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(host.url)
        page.get_by_role("link", name="Start here").click()
        for title in syllabus("vikingdoms").titles:
            expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        expect(page.locator(".site-text svg").first).to_be_visible()
        page.get_by_role("link", name="Rules", exact=True).click()
        expect(page).to_have_url(f"{host.url}vikingdoms-rules.html")
        expect(page.locator("#height-1")).to_be_visible()
        page.get_by_role("link", name="All games").click()
        page.get_by_role("link", name="Week one").click()
        expect(page.locator(".site-text")).to_contain_text("Skål!")


@pytest.mark.parametrize(
    ("address", "target", "result"),
    [
        ("vikingdoms-learn.html", "[data-square=b2]", "Right."),
        (PLAY, ".vd-choices button", "Undo"),
    ],
)
def test_a_tap_made_while_python_loads_is_kept(page, host, address, target, result):
    host.let_through.clear()
    page.goto(host.url + address)
    page.locator(target).first.click()
    expect(page.locator("#loading")).to_contain_text("Your tap is kept")
    expect(page.locator("#loading progress")).to_be_visible()
    host.let_through.set()
    settle(page)
    assert page.url in (host.url + LEARN, host.url + PLAY)
    assert page.locator(".vk-alert").inner_text() == ""
    expect(page.locator(":is(.vk-feedback, button:enabled)", has_text=result)).to_be_visible()
    assert size_at_start(host) < 20e6
    assert any("/memory-" in path for path, _ in host.sent)


def test_old_sheets_move_in_and_an_early_tap_does_not_change_them(page, host):
    page.goto(host.url + "NOTICE.txt")
    old = record("browser", "local-storage")
    page.evaluate(
        "old => Object.entries(old).forEach(([k, v]) => localStorage[`vikings:${k}`] = v)", old
    )
    host.let_through.clear()
    page.goto(host.url + SCORE)
    page.get_by_label("Name of player 1").fill("Too soon")
    host.let_through.set()
    expect(page.locator(".vk-alert")).to_contain_text("That tap did nothing")
    settle(page)
    expect(page.locator(".sc")).not_to_contain_text("Too soon")
    assert not page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('vikings:'))")
    visit(page, host, "?page=history")
    expect(page.locator(".sc-record").first).to_be_visible()


def test_a_new_export_takes_over_once_it_is_whole_and_keeps_the_records(page, host, folder, export):
    (folder / "club.html").write_text("Our club")
    visit(page, host, SCORE)
    page.get_by_label("Name of player 1").fill("Sigrid")
    page.wait_for_selector(SAVED)
    late = folder / "viking-raiders-rules.html"
    old_page, old_edition = late.read_bytes(), page.get_attribute("html", "data-edition")
    page.evaluate("caches.open('not ours')")
    export(folder, coins=2)
    new_page = late.read_bytes()

    late.write_bytes(old_page)  # as in the middle of an upload
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    }""")
    assert outcome == "redundant"

    late.write_bytes(new_page)
    page.reload()
    page.get_by_role("link", name="Load it").click()
    page.wait_for_selector(SAVED)
    expect(page.get_by_label("Name of player 1")).to_have_value("Sigrid")
    edition = page.get_attribute("html", "data-edition")
    assert edition != old_edition
    assert [name for name in page.evaluate("caches.keys()") if edition not in name] == ["not ours"]

    other = page.context.new_page()
    visit(other, host, SCORE)
    other.get_by_label("Name of player 1").fill("Olaf")
    expect(page.locator(".sc-tab").first).to_contain_text("Olaf")
    other.goto(host.url + "club.html")
    expect(other.get_by_text("Our club")).to_be_visible()


def test_a_site_that_cannot_start_says_why_and_can_still_be_read(page, host, folder):
    (wasm,) = folder.glob("app/*.wasm-*")
    wasm.unlink()
    page.goto(host.url + LEARN)
    expect(page.get_by_text(f"{wasm.name} gave error 404")).to_be_visible()
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.locator("#height-1")).to_be_visible()


def test_full_storage_is_never_called_saved_and_the_sheet_is_offered_as_a_file(page, host):
    tools, origin = page.context.new_cdp_session(page), {"origin": host.url.split("/club")[0]}
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    visit(page, host, SCORE)
    upload(page, cases("vikingdoms")[0]["sheet"])
    expect(page.locator(".vk-unsaved")).to_contain_text("Not saved. This browser's storage is full")
    expect(page.locator("#offline")).to_contain_text("could not keep a copy")
    expect(page.locator(".vk-alert")).not_to_contain_text("Saved")
    with page.expect_download() as download:
        tap(page, "Download it as a file")
    sheet = files.read_sheet("vikingdoms", Path(download.value.path()))
    assert vikinglib.score("vikingdoms", sheet).totals == cases("vikingdoms")[0]["totals"]
    tools.send("Storage.overrideQuotaForOrigin", origin)
    expect(page.locator(".vk-unsaved")).to_be_hidden()
