"""What the table shows and offers."""

import random
import re

import pytest

from tests.support.games import Variant, moments, play
from tests.support.visitor import Page
from vikinglib.mimirs_challenge.calculator.arrangement import best_layout
from vikinglib.mimirs_challenge.components import PACKS, components
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.majority import pickers
from vikinglib.mimirs_challenge.scoring import MATERIALS
from widgets.mimirs_challenge.lessons import REALM_DRILLS, in_words
from widgets.mimirs_challenge.preview import prizes
from widgets.table.drawing import Look, draw
from widgets.ui.seats import seat_names


def page(game, **look):
    return Page(draw(game.view(game.to_move), Look(seat_names(game.players), True, **look)))


def offered(game, **look):
    return {control.args[0] for control in page(game, **look).controls if control.action == "move"}


def preview(game, realm):
    view = game.view()
    return [(prize.treasure.id, prize.seat) for prize in prizes(view, view.facts.realm(realm))]


@pytest.mark.parametrize("options", [{"essences": True}, {"difficulty": "easier"}])
def test_every_legal_move_can_be_clicked_and_a_hint_points_at_its_control(options):
    rng = random.Random(0)
    for game in list(moments(Variant(RULESET, 3, options), 5, 20))[:-1]:
        picks = [control.args[0] for control in page(game).controls if control.action == "pick"]
        moves = set().union(*(offered(game, selection=pick) for pick in picks or [""]))
        assert moves >= set(game.legal_moves())
        hint = rng.choice(game.legal_moves())
        marked = [c for c in page(game, hint=hint).controls if "is-hinted" in c.attributes["class"]]
        assert [control.args for control in marked] == [[hint]]


def test_the_preview_follows_ties_the_next_order_and_the_picks_made():
    game = position("action", 3, midgard="wood-2 gem-4 hide-1 red:2 white:2 blue:1")
    assert preview(game, "midgard") == [("gem-4", 2), ("wood-2", 0), ("hide-1", 1)]
    play(game, "pass", "order 3")
    assert preview(game, "midgard") == [("gem-4", 2), ("wood-2", 1), ("hide-1", 0)]
    play(game, "pass", "order 1", "pass", "take hide-1 single")
    assert preview(game, "midgard") == [("gem-4", 1), ("wood-2", 0)]


def test_the_preview_admits_a_guess_and_a_question_has_none():
    game = position(midgard="gem-4 red:2 white:wyrm?")
    assert "gem worth 4, perhaps for Red" in draw(game.view(0))
    for focus in ("midgard", "bare"):
        assert "for Red" not in draw(game.view(0), Look(seat_names(2), focus=focus))


def test_each_artifact_shows_its_progress():
    game = position(hands=["mjolnir hringhorni"], loot=["wood-1 gem-1"], row="gram hrotti")
    assert re.search(r"Mjölnir ?7 points 1 of 4", page(game).text)
    game = position(hands=["mjolnir hringhorni"], loot=["hide-1"], row="gram hrotti")
    assert re.search(r"4 points 1 ?Hringhorni.* 1 of 2 ✓ Scores, with a flip", page(game).text)
    assert re.search(r"Mjölnir ?7 points 0 of 4 Best as a leaf", page(game).text)


def test_what_rivals_did_is_still_on_the_table_at_the_next_question():
    game = position(
        "action", midgard="gem-4 red:1 white:wyrm", niflheim="hide-2", order="white red"
    )
    play(game, "use wyrm", "scare p1 single niflheim", "pass")
    assert "White's Wyrm scared Red's Viking from Midgard to Niflheim." in page(game).text
    play(game, "order 1", "pass", "take hide-2 single", "draft mjolnir")
    assert "Won in round 1 2 nothing" in page(game).text


def test_the_realm_drills_vary_and_their_answers_are_the_majority_rules():
    answers = set()
    for generate in REALM_DRILLS.values():
        for seed in range(25):
            quiz = generate(random.Random(seed))
            state, realm = quiz.position.state, quiz.focus
            seats = pickers(state.strengths(realm), state.order, len(state.treasures[realm]))
            assert quiz.answer == in_words(seats) and len(quiz.choices) >= 3
            answers.add(quiz.answer)
    assert len(answers) > 15 and "Nobody" in answers


def test_the_last_draft_promises_no_more_collecting():
    early, last = (page(position("draft", round=round)).text for round in (2, 3))
    assert "materials later" in early and "materials later" not in last


@pytest.mark.parametrize("seed", range(12))
def test_the_end_table_and_the_score_page_flip_the_same_artifacts(seed):
    rng = random.Random(seed)
    hand = rng.sample(list(components(PACKS.standard).cards), 4)
    loot = " ".join(f"{material}-1" for material in rng.choices(MATERIALS, k=4))
    game = position("over", hands=[" ".join(hand)], loot=[loot])
    table = Page(draw(game.view(0))).text
    shown = re.findall(r"([A-Z]\w+?) ?\d points[^A-Z✓]*(Best as|✓ Scores, with|✓|)", table)
    player = game.sheet()["players"][0]
    layout = best_layout(player)
    marks = dict.fromkeys(layout.flipped, "Best as") | {
        place: "✓ Scores, with" if any(slot.is_leaf for slot in slots) else "✓"
        for place, slots in layout.cards.items()
    }
    names = [card["name"] for card in player["artifacts"]]
    assert dict(shown) == {name: marks.get(place, "") for place, name in enumerate(names)}
    flipped = {names[place] for place in layout.flipped}
    rng.shuffle(player["artifacts"])
    assert {player["artifacts"][at]["name"] for at in best_layout(player).flipped} == flipped
