"""An owner's values: read kindly, refused clearly, and never able to break a game."""

import random
from fractions import Fraction

import pytest

import vikinglib
from tests.support.games import play, played, refusal
from tests.support.raiders import pack_with
from vikinglib.engine.steps import preview
from vikinglib.viking_raiders import cards, raids
from vikinglib.viking_raiders.actions import EFFECTS
from vikinglib.viking_raiders.components import PACKS, text_of
from vikinglib.viking_raiders.game import RULESET, position
from vikinglib.viking_raiders.market import DISASTERS
from vikinglib.viking_raiders.vocabulary import ATTACKS, DEFENCES, POWERS, RAIDS, SURGES
from widgets.table.drawing import draw
from widgets.viking_raiders import pieces


def test_only_what_the_rulebook_prints_is_marked_as_its_own():
    printed = {(e.component, e.property) for e in PACKS.standard if e.origin != "stand-in"}
    assert printed == {
        ("Village", "cost"),
        ("Village", "needs"),
        ("Efficiency", "amount"),
        ("Harvest Festival", "effect"),
        ("Harvest Festival", "amount"),
        ("Odin's Favour", "effect"),
    }


def test_an_owners_cost_requirement_and_effect_are_played():
    pack = pack_with(
        ("Karvi", "cost", "2 Wood, gold"),
        ("Karvi", "needs", "1 Loot VP"),
        ("Thor's Revenge", "effect", "Draw"),
        ("Thor's Revenge", "amount", 4),
    )
    hands = ["wood wood gold thors-revenge"]
    assert refusal(position(pack=pack, hands=hands), "buy karvi") == "requirement"
    game = position("buy karvi", "play thors-revenge", pack=pack, hands=hands, tables=["cache"])
    assert len(game.state.hands[0]) == 4
    assert text_of(game.state.box, "thors-revenge") == "Draw 4 cards."


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("Karvi", "cost", "wod"), "Did you mean wood"),
        (("Karvi", "cost", ""), "1 to 8 resources"),
        (("Karvi", "cost", "wood 2"), "1 to 8 resources"),
        (("Karvi", "cost", "8 wood gold"), "1 to 8 resources"),
        (("Karvi", "needs", "clan"), "Write a requirement"),
        (("Karvi", "needs", "1 clan 2 clan"), "Write a requirement"),
        (("Karvi", "vp", 4), "from 1 to 3"),
        (("Skirmish", "effect", "win"), "Unknown effect"),
        (("Yggdrasil", "effect", "raid"), "cannot raid"),
    ],
)
def test_a_bad_value_names_its_row_and_cause(edit, cause):
    with pytest.raises(vikinglib.InputError, match=rf"(?i)row \d+.*{cause}"):
        vikinglib.new_game("viking-raiders", pack=pack_with(edit))


def test_yggdrasil_cannot_draw_itself_for_ever():
    game = position(pack=pack_with(("Yggdrasil", "effect", "draw")), hands=["yggdrasil"])
    game.state.pile = ()
    assert refusal(play(game, "play yggdrasil"), "play yggdrasil") == "yggdrasil"


@pytest.mark.parametrize("seed", range(8))
def test_any_pack_gives_a_game_that_ends(seed):
    rng = random.Random(seed)
    values = {
        "vp": lambda: rng.randint(1 + seed % 2, 3),
        "cost": lambda: " ".join(rng.choices(cards.RESOURCES, k=rng.choice([1, 2, 8]))),
        "needs": lambda: rng.choice(["none", "none", "1 navy 2 loot", "9 clan"]),
        "effect": lambda: rng.choice([*RAIDS, *EFFECTS]),
        "event": lambda: rng.choice([*DISASTERS]),
        "power": lambda: rng.choice([*POWERS]),
        "attack": lambda: rng.choice([*ATTACKS]),
        "defence": lambda: rng.choice([*DEFENCES]),
        "surge": lambda: rng.choice([*SURGES]),
        "amount": lambda: rng.randint(1, 6),
    }
    edits = [(e.component, e.property, values[e.property]()) for e in PACKS.standard]
    pack = pack_with(*edits, ("Yggdrasil", "effect", rng.choice([*EFFECTS])))
    options = {"chiefs": True, "arctic_clan": seed % 4 == 0, "scenario": seed > 4}
    game = vikinglib.new_game("viking-raiders", 2 + seed % 4, seed, pack=pack, **options)
    pieces, bot = RULESET.pieces(game.state), vikinglib.bot("easy", seed)
    for _ in range(150):
        if not game.is_over:
            game.play(bot.choose(game.view(game.to_move)))
    assert "vr-table" in draw(game.view(game.to_move))
    assert played(game, seed).is_over and RULESET.pieces(game.state) == pieces
    assert vikinglib.load(game.save()).log() == game.log()


def test_confirming_every_value_clears_every_mark():
    confirmed = PACKS.standard.to_csv().replace("stand-in", "owner")
    components = position(pack=confirmed).state.box
    assert not components.stand_ins and not components.stand_in_texts
    assert "stand-in" not in pieces.explained(components, "fenrir")
    assert "stand-in" in pieces.explained(position().state.box, "fenrir")


@pytest.mark.parametrize(
    ("edit", "wolf", "tables", "protection", "odds"),
    [
        (("Fenrir", "attack", "halve"), 0, ("", ""), 3, "5/8"),
        (("Fenrir", "attack", "halve-down"), 0, ("", ""), 2, "5/7"),
        (("Fenrir", "defence", "double"), 1, ("", ""), 10, "1/3"),
        (("Leadership", "attack", "only-one"), None, ("leadership", ""), 1, "5/6"),
        (("Surge of Strength", "surge", "raid-again"), None, ("", cards.SURGE), 5, "1/4"),
        (("Surge of Strength", "surge", "second-try"), None, (cards.SURGE, ""), 5, "3/4"),
        (("Surge of Strength", "surge", "second-try"), None, ("", cards.SURGE), 5, "1/2"),
    ],
)
def test_fenrir_leadership_and_surge_take_other_wordings(edit, wolf, tables, protection, odds):
    tables = [tables[0], "karvi " * 5 + tables[1]]
    game = position(pack=pack_with(edit), hands=["spring-raid"], tables=tables)
    play(game, "play spring-raid p2 navy")
    while not isinstance(game.state.decision, raids.Pick):
        game.play("pass")
    game.state.raid = raid = game.state.raid._replace(fenrir=wolf)
    assert raids.protection(game.state, raid) == protection
    assert raids.odds(game.state, raid) == Fraction(odds)

    def share_won(state):
        """Of every pick from an unshuffled fan."""
        if not state.raid:
            return Fraction("karvi" in state.tables[0])
        picks = state.decision.moves(state)
        return sum(share_won(preview(state, pick)) for pick in picks) / len(picks)

    assert share_won(game.state) == Fraction(odds)
