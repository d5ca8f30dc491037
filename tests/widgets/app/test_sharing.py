import base64
import json
import zlib

import pytest

import vikinglib
from tests.support.games import WITH_SECRETS, moments, played, variants
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError, registry
from vikinglib.engine.box import Box
from vikinglib.match.sitting import Sitting
from widgets.app.screen import App
from widgets.play.links import game_link, position_link, read_link
from widgets.ui.host import Host
from widgets.ui.links import from_fragment, to_fragment
from widgets.ui.sharing import share_panel

SAMPLES = json.loads((ROOT / "tests/saves/links-v1.json").read_text())


def midgame(name, moves=25):
    return played(vikinglib.new_game(name, seed=3), moves=moves)


def fragment(link):
    return link.partition("#")[2]


def at_table(game, seats):
    visitor = Visitor(App, f"?game={game.name}&page=play")
    visitor.upload("open", Sitting(game, seats).to_text())
    return visitor


def copied(visitor):
    visitor.use(next(c for c in visitor.page.controls if c.label == "Copy"))
    return visitor.clipboard.removeprefix(visitor.site)


@pytest.mark.parametrize("name", GAMES)
def test_a_position_opens_as_it_was_seen_and_can_be_played_on(name):
    game = midgame(name)
    for seat in (None, game.to_move):
        assert read_link(fragment(position_link(game.view(seat)))) == game.view(seat)
    visitor = Visitor(App, position_link(game.view()))
    assert "A shared position" in visitor.text
    visitor.click("Play on as")
    assert "Practice" in visitor.text
    assert not visitor.stored


@pytest.mark.parametrize("name", GAMES)
def test_each_kind_of_decision_plays_on_from_a_link_as_from_its_view(name):
    ruleset = registry.ruleset(name)
    for game in moments(list(variants(ruleset))[-1], seed=1, count=1):
        if not game.is_over:
            view = game.view(game.to_move)
            twins = view, read_link(fragment(position_link(view)))
            first, second = (played(each.imagine(1), moves=20) for each in twins)
            assert (first.history, first.log()) == (second.history, second.log())


@pytest.mark.parametrize("name", ["mimirs-challenge", "viking-raiders", "vikings-gone-wild"])
def test_a_link_carries_the_cards_that_an_owner_renamed_or_added(name):
    ruleset = registry.ruleset(name)
    box = Box(ruleset, ruleset.packs.standard)
    box = box.rename(next(card.component for card in box.cards() if card.may_rename), "Skald")
    for model in [card.component for card in box.cards() if card.may_copy][:1]:
        box = box.add("Saga", model)
    game = played(vikinglib.new_game(name, seed=3, pack=box.pack), moves=10)
    assert read_link(fragment(position_link(game.view()))).pack.own == box.pack.own
    opened = read_link(fragment(game_link(Sitting(game, ["person"] * game.players)))).game
    assert (opened.setup.pack.own, opened.log()) == (box.pack.own, game.log())


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_the_first_link_offered_is_the_same_whatever_the_secrets(name):
    game = midgame(name)
    visitor = at_table(game, ["person"] * game.players)
    visitor.click("Share")
    link = copied(visitor)
    for seed in (1, 2):
        other = game.view().imagine(seed)
        assert other.state != game.state
        assert position_link(other.view()) == link
    assert not {"seed", "chance", "moves"} & from_fragment(fragment(link)).keys()


def test_on_a_shared_device_secrets_need_their_owners():
    game = midgame("viking-raiders")
    visitor = at_table(game, ["person", "person"])
    visitor.click("Share")
    assert not visitor.controls("choose", "seat")
    visitor.click("Back to the game")
    visitor.press("uncover")
    visitor.click("Share")
    visitor.press("choose", "seat")
    assert read_link(fragment(copied(visitor))) == game.view(game.to_move)
    visitor.press("choose", "game")
    visitor.press("agree", 0)
    assert "#1." not in visitor.html
    visitor.press("agree", 1)
    assert not visitor.controls("choose", "seat")
    assert read_link(fragment(copied(visitor))).game.save() == game.save()


def test_a_link_leaves_the_visitors_game_on_the_table():
    own, finished = midgame("vikingdoms", 4), midgame("vikingdoms", 5000)
    visitor = at_table(own, ["person", "person"])
    before = dict(visitor.stored)
    visitor.go(game_link(Sitting(finished, ["person", "easy"])))
    assert visitor.controls("review") and visitor.stored == before
    visitor.click("Add to My games")
    visitor.click("Add to My games")
    assert len(visitor.stored) == len(before) + 1
    visitor.query = "?game=vikingdoms&page=play"
    visitor.reload()
    visitor.click("Download game")
    assert vikinglib.load(visitor.downloads["vikingdoms-save.json"]).history == own.history


def test_an_owners_values_travel_with_the_link():
    standard = vikinglib.new_game("viking-raiders").setup.pack
    entry = next(entry for entry in standard if entry.origin == "stand-in")
    pack = (
        f"component,property,value,origin\n{entry.component},{entry.property},{entry.value},owner"
    )
    game = vikinglib.new_game("viking-raiders", seed=1, pack=pack)
    assert game.setup.pack.own
    assert read_link(fragment(position_link(game.view()))).pack.own == game.setup.pack.own


def test_a_puzzles_link_can_be_pasted_into_another_copy():
    sender = Visitor(App, "?game=vikingdoms&page=puzzles", patient=False)
    sender.click("Share")
    link = copied(sender)
    other = Visitor(App, patient=False)
    other.click("Open a link")
    other.enter("paste", value=f" http://localhost:8866/{link} ")
    assert link.rpartition("code=")[2] in other.text


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["what"])
def test_links_of_version_1_still_open(sample):
    held = read_link(fragment(sample["link"]))
    if isinstance(held, Sitting):
        assert (len(held.game.history), held.game.winners) == (sample["moves"], sample["winners"])
    else:
        assert list(held.moves) == sample["moves"]


def altered(change):
    data = from_fragment(fragment(position_link(midgame("vikingdoms").view())))
    change(data["position"])
    return to_fragment(data)


def packed(data):
    return f"1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: fragment(SAMPLES[0]["link"])[:-30], "cut short or damaged"),
        (lambda: "nonsense", "cut short or damaged"),
        (lambda: packed(b"[" * 100_000), "cut short or damaged"),
        (lambda: packed(b"{}"), "cut short or damaged"),
        (lambda: altered(lambda p: p["shapes"][0].__setitem__(0, "Lazy")), "damaged"),
        (lambda: altered(lambda p: p.update(seat=10**9)), "damaged"),
        (lambda: altered(lambda p: p.update(steps=[])), "damaged"),
        (lambda: "2.abcz", "newer vikinglib"),
        (lambda: packed(b" " * 5_000_000), "holds more than any"),
        (lambda: "1." + "a" * 100_000, "holds more than any"),
    ],
)
def test_a_bad_link_says_what_is_wrong(make, message):
    visitor = Visitor(App, f"?game=vikingdoms&page=shared#{make()}")
    assert message in visitor.text
    assert visitor.controls("paste")


def test_too_much_for_a_link_is_refused_at_the_sender():
    with pytest.raises(InputError, match="too long for a link"):
        to_fragment({"moves": ["pass"] * 50_000})


@pytest.mark.parametrize(
    ("site", "variable", "target", "words", "has_code"),
    [
        ("https://example.org/", "", "?a", "https://example.org/?a", True),
        ("https://example.org/", "", "?" * 3000, "too long for a QR code", False),
        ("http://localhost:8866/", "", "?a", "only on this computer", False),
        ("http://127.0.0.1:8866/", "", "?a", "only on this computer", False),
        ("http://[::1]:8866/", "", "?a", "only on this computer", False),
        ("http://192.168.1.5:8866/", "", "?a", "only on this network", True),
        ("https://example.org/user/x/", "BINDER_REPO_URL", "?a", "visit to Binder", False),
        ("https://example.org/user/x/v", "JUPYTERHUB_USER", "?a", "/hub/user-redirect/v?a", True),
    ],
    ids=range(8),
)
def test_the_panel_says_where_a_link_opens(monkeypatch, site, variable, target, words, has_code):
    if variable:
        monkeypatch.setenv(variable, "x")
    host = Host()
    host.site = site
    html = share_panel(host, target)
    assert words in html
    assert ("<svg" in html) == has_code
