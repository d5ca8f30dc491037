"""An owner's pack: its values are played, and no pack can break a game."""

import re

import pytest

import vikinglib
from tests.support.games import played, random_play
from vikinglib.bots.arena import play_out
from vikinglib.mimirs_challenge.components import PACKS, components
from widgets.table.drawing import Look, draw

GAME = "mimirs-challenge"


def edited(*changes):
    """The standard pack, with a new value in each row that a pattern begins."""
    text = PACKS.standard.to_csv()
    for row, value in changes:
        text, count = re.subn(rf"^({row}),[^,]*", rf'\1,"{value}"', text, flags=re.MULTILINE)
        assert count
    return text


@pytest.mark.parametrize("typed", ["2 wood + 1 gem", "Gem, wood, WOOD", "2wood and 1 gems"])
def test_a_recipe_is_read_as_people_type_it(typed):
    pack = PACKS.read(
        edited(("gram,needs", typed), ("gram,points", 6), ("gram,name", "Ægir's Cup"))
    )
    assert components(pack).cards["gram"][1:] == ("Ægir's Cup", (2, 0, 0, 1), 6, "ice", False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("gram,needs", ""), "Write the materials"),
        (("gram,needs", "0 wood"), "Write the materials"),
        (("gram,needs", "12 wood"), "Write the materials"),
        (("gram,needs", "2 stone"), "Unknown material"),
        (("gram,needs", "5 wood + 4 gem"), "at most 8"),
        (("gram,name", "{7}"), "A name is"),
        (("gram,name", "<b>Gram"), "A name is"),
        (("army,singles", 0), "from 3 to 20"),
        (("midgard,essence", "water"), "Unknown essence"),
        ((r"g\w+,needs", "1 hide"), "Without hide, only"),
    ],
)
def test_a_value_that_cannot_be_played_is_refused_with_its_row(change, cause):
    with pytest.raises(vikinglib.InputError, match=rf"[Rr]ow \d+.*{cause}"):
        vikinglib.new_game(GAME, pack=edited(change))


@pytest.mark.parametrize(("singles", "doubles", "points"), [(3, 0, 0), (20, 10, 30)])
@pytest.mark.parametrize("scenario", [False, True])
def test_the_most_extreme_packs_play_to_the_end(singles, doubles, points, scenario):
    pack = edited(
        ("army,singles", singles),
        ("army,doubles", doubles),
        (r"[\w-]+,points", points),
        (r"\w+,essence", "ice"),
        (r"\w+,name", "Same"),
    )
    game = vikinglib.new_game(GAME, 3, 1, pack=pack, essences=True, scenario=scenario)
    assert played(game.copy()).winners
    list(play_out(game, [vikinglib.bot(level, 1) for level in ("easy", "normal", "random")]))
    assert vikinglib.load(game.save()).log() == game.log()
    assert len(vikinglib.score(GAME, game.sheet()).winners) == len(game.winners)
    assert "Same" in draw(game.view())


def test_a_renamed_realm_has_its_new_name_wherever_a_player_reads_it():
    pack = "component,property,value\nmidgard,name,Mannheim"
    game = vikinglib.new_game("mimirs-challenge", 4, 1, pack=pack, essences=True)
    for _ in random_play(game):
        if len(game.history) % 9 == 0:
            assert "Midgard" not in draw(game.view(game.to_move), Look([*"ABCD"], live=True))
    assert "Mannheim" in str(game.log()) and "Midgard" not in str(game.log())
