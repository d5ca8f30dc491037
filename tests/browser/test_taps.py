"""Double taps, fast taps, and records that follow the browser from one port to another."""

import json

import pytest
from playwright.sync_api import expect

import vikinglib
from tests.support import servers
from tests.support.browsing import settle, tap, visit
from tests.support.games import random_play

pytestmark = pytest.mark.double_taps


def open_at(page, server, game, is_ready, **options):
    """A seeded game, opened where seat 0 has such moves."""
    played = vikinglib.new_game(game, seed=3, **options)
    next(g for g in random_play(played) if g.to_move == 0 and is_ready(g.legal_moves()))
    visit(page, server, f"?game={game}&page=play")
    page.get_by_text("Save, open and settings").click()
    page.get_by_label("Bots' pace").select_option("instant")
    file = {"name": "save.json", "mimeType": "text/plain", "buffer": played.save().encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(f".vk-log [data-key='{len(played.log(0)) - 1}']")).to_be_attached()
    settle(page)


def drum(page, target, times, gap_ms=80):
    """Tap one spot, whatever comes to lie there."""
    target.first.scroll_into_view_if_needed()
    box = target.first.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    # In the page, so that a busy machine cannot stretch the gaps as far.
    page.evaluate(
        """async ([[clientX, clientY], times, gap]) => {
          for (let count = 1; count <= times; count++) {
            const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
            document.elementFromPoint(clientX, clientY).dispatchEvent(click);
            if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
          }
        }""",
        [spot, times, gap_ms],
    )
    settle(page)


@pytest.fixture
def actions(page):
    """Every action that the page sends to its kernel."""
    sent = []

    def note(frame):
        text = frame if isinstance(frame, str) else frame.decode(errors="ignore")
        if (start := text.find('{"kind":"act"')) >= 0:
            sent.append(json.JSONDecoder().raw_decode(text, start)[0]["args"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


@pytest.mark.parametrize(
    ("game", "verb"), [("vikings-gone-wild", "end"), ("spoils-of-war", "take")]
)
def test_a_double_tap_answers_one_decision(page, server, actions, game, verb):
    open_at(page, server, game, lambda moves: any(m.startswith(verb) for m in moves), players=3)
    actions.clear()
    drum(page, page.locator(f"[data-act=move][data-args^='[\"{verb}']:enabled"), 2, gap_ms=150)
    assert len(actions) == 1


def test_a_doubled_key_answers_one_decision(page, server, actions):
    open_at(page, server, "spoils-of-war", lambda moves: moves[0].startswith("take"))
    actions.clear()
    page.locator("[data-act=move][data-args^='[\"take']:enabled").first.focus()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settle(page)
    assert len(actions) == 1


def test_taps_on_a_stepper_all_count_though_they_outrun_the_kernel(page, server, actions):
    open_at(page, server, "spoils-of-war", lambda moves: "bet declarer 20" in moves)
    actions.clear()
    drum(page, page.locator("[data-repeats]").last, 4, gap_ms=0)
    stakes = [int(text.removeprefix("stake ")) for (text,) in actions]
    assert stakes == list(range(stakes[0], stakes[0] + 4))


def test_work_is_there_at_another_port_and_an_old_browsers_records_move_in(page, tmp_path):
    old = json.loads((servers.ROOT / "tests/saves/browser-v1.json").read_text())
    data = {"VIKINGS_DATA": str(tmp_path)}
    with servers.vikings("serve", env=data) as first:
        visit(page, first)
        page.evaluate(
            "rs => rs.forEach(([k, v]) => localStorage['vikings:' + k] = v)",
            [*map(list, old.items())],
        )
        visit(page, first, "?game=vikingdoms&page=play")
        assert page.evaluate("Object.keys(localStorage).filter(k => /^vikings:/.test(k))") == []
        before = page.inner_text(".vk-log")
        tap(page, "Hint")
        tap(page, "Play it")
        assert (after := page.inner_text(".vk-log")) != before
        with servers.vikings("serve", env=data) as second:
            visit(page, second, "?game=vikingdoms&page=play")
            assert page.inner_text(".vk-log") == after
            page.goto("about:blank")
