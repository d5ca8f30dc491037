"""Saves and packs from before rules were corrected."""

import subprocess
import sys

import pytest

import vikinglib
from tests.released.test_saves import samples
from tests.support.games import everything_seen, played
from tests.support.raiders import picking
from tests.support.servers import ROOT
from vikinglib import coach
from vikinglib.viking_raiders.components import PACKS, components

SAVES = ROOT / "tests" / "saves"
MID_RAID = SAVES / "viking-raiders-mid-raid-v1.json"


def test_a_raid_left_half_done_ends_under_todays_rules():
    game = vikinglib.load(MID_RAID.read_bytes())
    assert game.log() == MID_RAID.with_suffix(".txt").read_text("utf-8").splitlines()
    assert game.state.raid.card == "night-raid"
    failed = picking(game, "")
    assert failed.state.hands == game.state.hands
    assert failed.state.allowance.purchases == (1, *game.state.allowance.purchases)
    reloaded = vikinglib.load(played(failed, moves=60).save())
    assert everything_seen(reloaded) == everything_seen(failed)


def test_a_game_can_be_reviewed_across_the_join():
    game = played(vikinglib.load(MID_RAID.read_bytes()), moves=10)
    assert len(coach.review(game, 0).chances) == len(game.history) + 1


def test_an_old_pack_opens_with_our_stand_ins_for_the_two_raids():
    text = (SAVES / "viking-raiders-pack-v1.csv").read_text("utf-8")
    assert "raid-win-take" in text and "raid-lose-take" in text
    pack = PACKS.read(text.replace("Karvi,vp,1", "Karvi,vp,2"))
    assert pack.number("Karvi", "vp") == 2
    for raid in ("Night Raid", "Plunder Raid"):
        assert pack.entries[raid, "effect"] == PACKS.standard.entries[raid, "effect"]


def test_a_new_game_does_not_load_the_old_rules():
    code = (
        "import sys, vikinglib; game = vikinglib.new_game('viking-raiders').then('end');"
        "vikinglib.load(game.save()).undo();"
        "sys.exit('vikinglib.viking_raiders.migration' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize("result", ["win", "lose"])
def test_an_owners_old_raid_is_kept_but_played_and_marked_as_our_stand_in(result):
    rows = f"Skirmish,effect,Raid-{result}-take,owner\nSkirmish,amount,2,owner"
    pack = PACKS.read(f"component,property,value,origin\n{rows}")
    saved = vikinglib.load(vikinglib.new_game("viking-raiders", pack=pack).save()).setup.pack
    for kept in (pack, saved, PACKS.read(pack.to_csv()), PACKS.restore(pack.own)):
        entry, read = kept.entries["Skirmish", "effect"], components(kept)
        assert (entry.value, entry.origin) == (f"raid-{result}-take", "stand-in")
        assert read.effects["skirmish"] == f"raid-{result}-bargain"
        assert "skirmish" in read.stand_in_texts


def test_an_old_ragnarok_keeps_its_direction_and_its_game_can_be_reviewed():
    game = vikinglib.load(samples("viking-raiders")["102-4p-half"]["save"])
    assert "Player 1 got Armoury from Player 2." in game.log()
    assert len(coach.review(game, 0).chances) == len(game.history) + 1
