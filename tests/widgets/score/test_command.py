import argparse
import json

import pytest

from tests.scoring.support import TESTS
from vikinglib import InputError
from vikinglib.scoring import files
from widgets.commands import score

SHEET = str(TESTS / "saves" / "sheet-v1-spoils-of-war.csv")


def run(*arguments):
    parser = argparse.ArgumentParser()
    score.add_arguments(parser)
    return score.run(parser.parse_args(arguments))


def test_prints_the_explained_table(capsys):
    assert run("spoils-of-war", SHEET) == 0
    out = capsys.readouterr().out
    assert out.startswith("Result: Bjorn wins with 52 gold.")
    assert "  Complete sets    12  Jewelry, 1 × 12" in out


def test_json_has_only_totals_and_winners(capsys):
    run("spoils-of-war", SHEET, "--json")
    totals = {"Bjorn": 52, "Hildr": 51, "Olaf": 49}
    assert json.loads(capsys.readouterr().out) == {"totals": totals, "winners": ["Bjorn"]}


def test_prints_a_template(capsysbinary):
    run("vikingdoms", "--template")
    assert capsysbinary.readouterr().out.decode() == files.template("vikingdoms").to_csv()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["vikingdoms"], "Give either"),
        (["vikingdoms", "absent.csv"], "Cannot read absent.csv"),
        (["vikingdoms", SHEET], "This sheet is for Spoils of War"),
        (["spoils-of-wr", SHEET], "Did you mean spoils-of-war"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(InputError, match=message):
        run(*arguments)
