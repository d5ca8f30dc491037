"""Ask the rules: `vikinglib.reference.search` and `vikings rules`."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vikinglib
from vikinglib import registry
from vikinglib.reference import MAX_QUESTION, search
from vikinglib.reference.cards import cards
from widgets.commands.main import main


def ids(game, question):
    return [hit.id for hit in search(game, question)]


def written(game):
    path = Path(vikinglib.__file__).parent / registry.folder(game) / "data" / "questions.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))["questions"]


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("vikingdoms", "can I move my opponent's stack?", "any-troop"),
        ("spoils-of-war", "are ones wild?", "at-least"),
        ("spoils-of-war", "what if I run out of money", "broke"),
        ("mimirs-challenge", "who wins a tie in a realm?", "ties"),
        ("mimirs-challenge", "does the raven count as a viking", "counting"),
        ("vikings-gone-wild", "Pigator", "pigator"),
        ("vikings-gone-wild", "Sheep Cannon", "sheep-cannon"),
        ("vikings-gone-wild", "sheep canon", "sheep-cannon"),
        ("vikings-gone-wild", "piga", "pigator"),
        ("vikingdoms", "can I jmup", "no-jumping"),
        ("viking-raiders", "beserker", "berserker"),
        ("mimirs-challenge", "what does the worm do", "wyrm"),
        ("mimirs-challenge", "treverk", "artifacts"),
    ],
)
def test_the_answer_comes_first(game, question, answer):
    assert ids(game, question)[0] == answer


@pytest.mark.parametrize(
    ("game", "typed", "same"),
    [
        ("vikingdoms", "can I move my opponent’s stack?", "can I move my opponent's stack?"),
        ("vikingdoms", "what if I can’t move", "what if I can't move"),
        ("vikingdoms", "LOKE", "Löke"),
        ("vikings-gone-wild", "defence", "defense"),
        ("vikings-gone-wild", "Pigators", "Pigator"),
        ("viking-raiders", "odins favor", "odins favour"),
        ("viking-raiders", "abilities", "ability"),
        ("spoils-of-war", "artefacts", "artifact"),
        ("mimirs-challenge", "neighbors", "neighbours"),
    ],
)
def test_spelling_changes_nothing(game, typed, same):
    assert ids(game, typed)[:3] == ids(game, same)[:3] != []


@pytest.mark.parametrize("question", ["", "  ?! ", "what is it", "pizza", "where is my umbrella"])
@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_nothing_fits(game, question):
    assert search(game, question) == []


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_every_rule_has_questions_and_every_question_a_rule(game):
    asked = {id for id, questions in written(game).items() if questions.strip()}
    assert asked == {rule.id for rule in registry.ruleset(game).rules}


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_every_card_is_found_by_its_name(game):
    assert [card.id for card in cards(game) if card.id not in ids(game, card.name)] == []


def test_a_rule_and_a_card_with_one_id_are_one_hit():
    (hit,) = (hit for hit in search("spoils-of-war", "Draupnir") if hit.id == "draupnir")
    assert hit.rule.id == hit.card.id == "draupnir"
    assert search("vikings-gone-wild", "Pigator")[0].rule is None
    assert search("spoils-of-war", "are ones wild?")[0].card is None


def test_a_hit_has_the_values_of_an_owners_pack():
    pack = "component,property,value\nUnit: Pigator,strength,9\n"
    own = search("vikings-gone-wild", "Pigator", pack)[0].card
    ours = search("vikings-gone-wild", "Pigator")[0].card
    assert "Strength 9" in own.text
    assert "Strength 9" not in ours.text
    assert set(ours.stand_ins) - set(own.stand_ins) == {"strength"}


@pytest.mark.parametrize(
    ("game", "question", "message"),
    [
        ("chess", "who starts", "Unknown game"),
        ("vikingdoms", None, "A question is text"),
        ("vikingdoms", "x" * (MAX_QUESTION + 1), "up to 300 characters"),
    ],
)
def test_bad_input_is_refused(game, question, message):
    with pytest.raises(vikinglib.InputError, match=message):
        search(game, question)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(max_size=40), st.sampled_from(["", " raid ", " won't "]))
def test_any_text_gives_distinct_hits(text, word):
    found = ids("vikingdoms", text + word)
    assert len(found) == len(set(found)) <= 8


def test_the_search_loads_on_first_use():
    program = """
import sys, vikinglib
for name in vikinglib.GAMES:
    game = vikinglib.new_game(name, seed=1)
    game.play(vikinglib.bot("easy", seed=1).choose(game.view(game.to_move)))
print({"vikinglib.reference", "snowballstemmer"} & set(sys.modules))
print(vikinglib.reference.search("spoils-of-war", "are ones wild?")[0].id)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["set()", "at-least"]


def command(capsys, *arguments):
    assert main(["rules", *arguments]) == 0
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("question", "id", "origin"),
    [("can I pass?", "may-pass", "our ruling"), ("can I jump", "no-jumping", "rulebook")],
)
def test_the_command_gives_a_rule_with_its_heading_and_origin(capsys, question, id, origin):
    rule = registry.ruleset("vikingdoms").rules[id]
    printed = command(capsys, "vikingdoms", question)
    assert printed.startswith(f"{id} ({rule.heading}; {origin}) {rule}")


def test_the_command_marks_stand_ins_and_needs_no_quotes(capsys):
    printed = command(capsys, "Vikings Gone Wild", "Sheep", "Cannon")
    assert str(search("vikings-gone-wild", "Sheep Cannon")[0].card) in printed
    assert "Stand-in: cost" in printed


def test_the_command_says_when_nothing_fits(capsys):
    printed = command(capsys, "vikingdoms", "pizza")
    assert printed == "No rule or card of Vikingdoms fits that question."


def test_the_command_refuses_an_unknown_game(capsys):
    assert main(["rules", "chess", "who starts"]) == 2
    assert "Unknown game" in capsys.readouterr().err
