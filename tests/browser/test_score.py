import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import vikinglib
from tests.scoring.support import TESTS
from vikinglib.registry import TITLES
from vikinglib.scoring import files
from vikinglib.spoils_of_war.scoring import TYPE_OF

SPOILS = "spoils-of-war"
MISFITS = """() =>
    [...document.querySelectorAll('.sc :is(button, input[type=text], select, summary)')]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44
        || control.getBoundingClientRect().right > innerWidth)
    .map((control) => control.outerHTML)"""


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def settle(page):
    expect(page.locator(".vk[data-waiting]")).to_have_count(0)


def test_four_stashes_of_twelve_take_two_taps_a_card_and_survive_a_reload(page, server):
    rng = random.Random(1)
    players = [
        {
            "name": name,
            "gold": rng.randint(10, 60),
            "treasures": [
                {"item": item, "value": rng.randint(1, 6)}
                for item in rng.choices([*TYPE_OF, "Artifact"], k=12)
            ],
        }
        for name in ("<b>Åse</b>", "=1+1", "Olaf", "Sigrid")
    ]
    expected = vikinglib.score(SPOILS, {"players": players})
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{server.url}?game={SPOILS}&page=score")
    press(page, "Add a player")
    for seat, player in enumerate(players):
        page.locator(".sc-tab").nth(seat).click()
        page.get_by_label(f"Name of player {seat + 1}").fill(player["name"])
        page.get_by_label("Gold", exact=True).fill(str(player["gold"]))
        for place, card in enumerate(player["treasures"]):
            page.locator(f'.sc-tile[aria-label^="Add {card["item"]}"]').click()
            if (seat, place) == (1, 11):  # halfway, and between the two taps of a card
                expect(page.locator(".sc-pad")).to_be_visible()
                page.reload()
            page.locator(f'.sc-key[aria-label="{card["value"]} gold"]').click()
    press(page, "Who won?")
    expect(page.locator(".sc-verdict")).to_have_text(expected.verdict)
    expect(page.locator(".sc-verdict")).to_be_in_viewport()
    totals = [f"{player.total} gold" for player in expected.ranked()]
    expect(page.locator(".sc-tally > h3 > b")).to_have_text(totals)

    page.get_by_text("Sheet files").click()
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert (
        vikinglib.score(SPOILS, files.read_sheet(SPOILS, Path(download.value.path()))) == expected
    )

    page.locator(".sc").get_by_role("link", name="History").click()
    expect(page.locator(".vk-chart .xtick").first).to_be_visible()
    expect(page.locator(".vk-chart .legendtext", has_text="<b>Åse</b>")).to_be_visible()


def test_every_calculator_fits_a_small_phone(page, server):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(reduced_motion="reduce")
    page.goto(server.url)
    expect(page.get_by_text(TITLES[SPOILS]).first).to_be_visible()
    for game in vikinglib.GAMES:
        page.locator(f'a[href="?game={game}&page=score"]').first.click()
        page.locator(".sc input[type=file]").set_input_files(
            TESTS / "saves" / f"sheet-v1-{game}.csv"
        )
        expect(page.locator(".sc-banner.is-won")).to_be_visible()
        for card in page.locator("button.sc-card").all()[:1]:
            card.click()
            expect(page.locator(".sc-pad input")).to_have_attribute("inputmode", "numeric")
        settle(page)
        assert page.evaluate(MISFITS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        for shut in page.get_by_label("Close the number pad").all():
            shut.click()
        press(page, "Who won?")
        expect(page.get_by_role("button", name="Edit")).to_be_in_viewport()
        expect(page.locator(".sc-verdict")).to_be_in_viewport()
        page.get_by_text("Finished games").click()
        assert page.evaluate(MISFITS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.go_back()


def tap_fast(page, target, times):
    """Clicks at one point, whatever comes to lie there."""
    page.wait_for_timeout(350)  # so that the first is no second half of an earlier tap
    target.evaluate("node => node.scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(80)
    page.wait_for_timeout(350)
    settle(page)


@pytest.mark.double_taps
def test_a_double_tap_removes_one_thing_and_fast_taps_on_a_stepper_all_count(page, server):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{server.url}?game=vikings-gone-wild&page=score")
    expect(page.locator("body")).to_contain_text("VP on the track")
    sheet = {"players": [{"vp": 0}] * 5, "bonuses": [{"name": name} for name in "ABC"]}
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": json.dumps(sheet).encode()}
    page.locator(".sc input[type=file]").set_input_files(file)
    expect(page.locator(".sc-tab")).to_have_count(5)
    tap_fast(page, page.get_by_label("Remove Player 1"), 2)
    expect(page.locator(".sc-tab")).to_have_count(4)
    tap_fast(page, page.get_by_label("Remove A"), 2)
    expect(page.locator("[data-act=drop]")).to_have_count(2)
    tap_fast(page, page.get_by_label("VP on the track: one more"), 7)
    tap_fast(page, page.get_by_label("VP on the track: one less"), 3)
    expect(page.get_by_label("VP on the track", exact=True)).to_have_value("4")

    page.get_by_role("link", name="All games").click()
    page.locator('a[href="?game=viking-raiders&page=score"]').first.click()
    tap_fast(page, page.get_by_label("Add Navy 2"), 3)
    expect(page.locator("button.sc-card")).to_have_count(3)
    tap_fast(page, page.get_by_label("Add Other loot"), 2)
    tap_fast(page, page.get_by_label("5 VP", exact=True), 2)  # the pad shuts on the first
    expect(page.locator(".sc-total").first).to_have_text("11")
    expect(page.locator(".sc-pad")).to_have_count(0)
