"""Every set-up holds exactly the cards that the rulebook lists."""

import re
from collections import Counter

import pytest

import vikinglib
from tests.vikings_gone_wild.support import CARDS, clan, pack_with
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.setups import SETUPS
from vikinglib.vikings_gone_wild.vocabulary import SORTS

GUILD_PATH = (
    "Transporter 3, Cow Trap 2, Hero Trap 2, War Axe 2, Dwarf 2, "
    "Goblin Copter 2, Mini Cannon 2, Valkyrie Wings"
)
GUILD_MISSIONS = "Break That Wall!, Build That Wall! 2, Learn To Fly 2"
TEAM_MISSIONS = "For The Guild 2, Guild Defenses 2, Guild Forces 2, Helper 2"
MAGIC_PATH = "Bone Crusher 2, Pigator 2, Necronomicon 2, Zap Trap 2, Sheep Storm 2, Destruction 2"
MAGIC_MISSIONS = "Counter Spell 2, Dreki Tamer, Warlock, Sorceress"
# The piles, the fixed bonuses, and for each deck what is added to the base game's and removed.
LISTED = {
    "fortress": {
        "supply": "Fairy, Wall Breaker, Pigator, Cannon, Anti Air Tower, Sheep Cannon, Brewery, "
        "Gold Factory, Wall Builder, Drakkar, Gold Container, Beer Container",
        "fixed": "The Great Wall, Frequent Flyer",
        "path": (f"Elf Archer 2, Bone Crusher 2, {GUILD_PATH}", ""),
        "missions": (GUILD_MISSIONS, "Innkeeper"),
        "favors": ("Ragnar", ""),
        "bonuses": ("The Great Wall, Frequent Flyer", ""),
    },
    "total-war": {
        "supply": "Fairy, Wall Breaker, Bear Rider, Cannon, Anti Air Tower, Sheep Cannon, Brewery, "
        "Gold Factory, Drakkar, Forge, Boost Tower, Wall Builder",
        "fixed": "Siege Master, Frequent Flyer",
        "path": (
            f"Elf Archer 2, Bone Crusher 2, Pigator 2, {GUILD_PATH}",
            "Bear Rider 2, Recipe Theft 2, Money Theft 2",
        ),
        "missions": (f"{GUILD_MISSIONS}, Blacksmith, Boost", "Innkeeper, Gold!, Beer!"),
        "favors": ("Ragnar", ""),
        "bonuses": ("Siege Master, Frequent Flyer, The Great Wall", ""),
    },
    "spark-of-magic": {
        "supply": "Elf Archer, Sorceress, Dreki, Magic Intervention, Curse Trap, "
        "Magic Manipulation, Brewery, Gold Factory, Sorceress Tower, Beer Container, "
        "Gold Container, Drakkar",
        "fixed": "Magic Master, Dragon Master",
        "path": (MAGIC_PATH, ""),
        "missions": (MAGIC_MISSIONS, "Beer!, Gold!, Innkeeper, Shield 2"),
        "favors": ("Hel", ""),
        "bonuses": ("Magic Master, Dragon Master", "Conqueror, Defender, King Pig"),
    },
    "full-of-magic": {
        "supply": "Elf Archer, Sorceress, Dreki, Magic Intervention, Curse Trap, "
        "Magic Manipulation, Magic Potion, Gold Touch, Beer Container, Gold Container, "
        "Sorceress Tower, Drakkar",
        "fixed": "Magic Master, Dragon Master",
        "path": (MAGIC_PATH, "Beer Specialist 2, Gold Specialist 2, Scroll 4"),
        "missions": (MAGIC_MISSIONS, "Foundry, Brewer, Captain, Shield 2, Architect"),
        "favors": ("Hel", "Dvergar"),
        "bonuses": ("Magic Master, Dragon Master", "Miner, Brewer, Defender, King Pig"),
    },
}
IN_TEAMS = {
    "spark-of-magic-2v2": "spark-of-magic",
    "guild-war": "fortress",
    "total-guild-war": "total-war",
}


def counted(text):
    return Counter(
        {name: int(n or 1) for name, n in re.findall(r"(\w[^,\d]*?) ?(\d*)(?:,|$)", text)}
    )


def names(state, deck):
    cards = [*state.rows.get(deck, ()), *(c for layer in state.decks[deck] for c in layer.cards)]
    held = [card for clan in state.clans for card in clan.missions if deck == "missions"]
    return Counter(CARDS[card].name for card in cards + held)


def new(setup, players=4):
    return vikinglib.new_game("vikings-gone-wild", players, 0, setup=setup)


@pytest.mark.parametrize("setup", [*LISTED, *IN_TEAMS])
@pytest.mark.rules("guild-setups", "total-war-bonuses", "magic-setups")
def test_the_cards_of_a_set_up(setup):
    state, base, listed = new(setup).state, new("base").state, LISTED[IN_TEAMS.get(setup, setup)]
    assert ", ".join(CARDS[card].name for card in state.supply) == listed["supply"]
    assert all(left == CARDS[card].copies for card, left in state.supply.items())
    assert ", ".join(CARDS[card].name for card in state.rows["bonuses"][:2]) == listed["fixed"]
    assert len(state.rows["bonuses"]) == 4
    for deck in ("path", "missions", "favors", "bonuses"):
        added, removed = map(counted, listed[deck])
        if deck == "missions" and setup in IN_TEAMS:
            added += counted(TEAM_MISSIONS)
        ours, usual = names(state, deck), names(base, deck)
        assert (ours - usual, usual - ours) == (added, removed)


@pytest.mark.parametrize("setup", IN_TEAMS)
def test_teams_need_four(setup):
    with pytest.raises(vikinglib.InputError, match="for 4 players"):
        new(setup, 3)


@pytest.mark.parametrize("setup", [name for name in SETUPS if name != "ragnarok"])
def test_no_mission_asks_for_a_card_that_its_set_up_lacks(setup):
    state = new(setup).state
    on_offer = [*state.supply, *state.clans[0].owned, *state.variant.pile("path")]
    sorts = {sort for card in on_offer for sort in state.cards[card].sorts}
    for mission in state.variant.pile("missions"):
        verb, _, sort = state.cards[mission].goal.word.partition("-")
        wanted = "containers" if verb == "stored" else sort
        assert wanted in sorts or wanted not in SORTS, mission


@pytest.mark.rules("innkeeper")
def test_innkeeper_can_be_met_in_full_of_magic():
    layout = {"hands": "magic-potion*2", "villages": "beer-container*2", "missions": "innkeeper"}
    game = position(2, "full-of-magic", **layout).then("play magic-potion")
    assert "complete mission-innkeeper" not in game.legal_moves()
    assert clan(game.then("play magic-potion", "complete mission-innkeeper")).vp == 3
    owners = position(2, "full-of-magic", pack=pack_with("Mission: Innkeeper", "goal", "damage 2"))
    assert owners.state.cards["mission-innkeeper"].goal == ("damage", 2)
