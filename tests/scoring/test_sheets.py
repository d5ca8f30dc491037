"""Known answers, and sheets that are wrong in every way."""

import copy
import subprocess
import sys
from contextlib import suppress

import pytest

import vikinglib
from tests.scoring.support import TESTS, cases
from vikinglib import GAMES, InputError

SPOILS = "spoils-of-war"


@pytest.mark.parametrize(("game", "case"), [(g, case) for g in GAMES for case in cases(g)])
def test_known_answers(game, case):
    before = copy.deepcopy(case["sheet"])
    result = vikinglib.score(game, case["sheet"])
    assert (result.totals, result.winners) == (case["totals"], case["winners"])
    assert case["sheet"] == before


def spoils(**hildr):
    sheet = cases(SPOILS)[0]["sheet"]
    sheet["players"][1].update(hildr)
    return sheet


@pytest.mark.parametrize("gold", [None, "", -1, 2.5, "2,5", 10_000, 1e400, float("nan"), True, [3]])
def test_a_bad_number_is_refused_with_its_place(gold):
    message = r"Player 2 \(Hildr\), gold: Expected a whole number from 0 to 9999"
    with pytest.raises(InputError, match=message):
        vikinglib.score(SPOILS, spoils(gold=gold))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": " bjorn"}, 'Player 2, name: "bjorn" is already the name of player 1'),
        ({"name": "x" * 61}, "60 characters at most"),
        ({"name": "\x1b[2J"}, "control characters"),
        ({"tresures": []}, 'Unknown field "tresures". Did you mean "treasures"'),
        ({"treasures": "Crown"}, "Expected a list"),
        ({"treasures": [{"item": "Crown", "value": 1}] * 401}, "the limit is 400"),
        (
            {"treasures": [{"item": "Crwon", "value": 2}]},
            r'Player 2 \(Hildr\), treasure 1, item: Unknown item "Crwon". Did you mean Crown\?',
        ),
    ],
)
def test_errors_name_the_place_and_the_cause(change, message):
    with pytest.raises(InputError, match=message):
        vikinglib.score(SPOILS, spoils(**change))


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ([], "Expected an object"),
        ({}, "needs at least one"),
        ({"players": [{"gold": 1}] * 11}, "the limit is 10"),
        ({"game": "vikingdoms", "players": []}, "This sheet is for Vikingdoms"),
        ({"version": 2, "players": []}, "newer vikinglib"),
    ],
)
def test_whole_sheets_that_cannot_be_used(sheet, message):
    with pytest.raises(InputError, match=message):
        vikinglib.score(SPOILS, sheet)


def test_an_unrelated_field_is_ignored_with_a_warning():
    result = vikinglib.score(SPOILS, spoils(colour="red", gold="35"))
    assert result.totals["Hildr"] == 51
    assert result.warnings == ['The unknown field "colour" was ignored.']


def places(value):
    children = value if isinstance(value, dict) else range(min(2, len(value)))
    for place in children:
        yield value, place
        if isinstance(value[place], dict | list):
            yield from places(value[place])


@pytest.mark.parametrize("game", GAMES)
def test_junk_anywhere_is_scored_or_refused_but_never_crashes(game):
    sheet = cases(game)[-1]["sheet"]
    for holder, place in list(places(sheet)):
        good = holder[place]
        for junk in (None, "", "?", -1, 1.5, 10**5000, True, [], [[]], [10**5000], {}, {1: 2}):
            holder[place] = junk
            with suppress(InputError):
                assert str(vikinglib.score(game, sheet)).startswith("Result: ")
        holder[place] = good


def test_a_result_converts_to_a_dataframe():
    frame = vikinglib.score(SPOILS, spoils()).to_dataframe()
    assert frame["total"].to_dict() == {"Bjorn": 52, "Hildr": 51, "Olaf": 49}
    assert frame["Hoards"].tolist() == [0, 8, 8]
    assert frame["winner"].tolist() == [True, False, False]
    assert frame.drop(columns=["total", "winner"]).sum(axis=1).tolist() == [52, 51, 49]


def test_a_name_stays_text_in_a_notebook_and_in_copied_text():
    assert "<b>" not in vikinglib.score(SPOILS, spoils(name="<b>Åse</b>"))._repr_html_()
    lines = str(vikinglib.score(SPOILS, spoils(name="=1+1", gold=99))).splitlines()
    assert not any(line.lstrip().startswith("=") for line in lines)


def test_the_calculators_need_only_the_standard_library():
    code = "from vikinglib.registry import *; [descriptor(g).calculator.load() for g in GAMES]"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=TESTS.parent, check=True)
