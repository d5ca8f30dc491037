"""Every named card, and owners' packs."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import vikinglib
from tests.support.games import play, played, refusal
from tests.vikings_gone_wild.support import (
    CARDS,
    clan,
    of_group,
    pack_with,
    stocks,
    strike,
)
from vikinglib.bots.arena import play_out
from vikinglib.engine.packs import OWNER, Entry
from vikinglib.vikings_gone_wild import vocabulary
from vikinglib.vikings_gone_wild.components import PACKS
from vikinglib.vikings_gone_wild.endgame import leaders
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.odds import Hand, hand_odds
from vikinglib.vikings_gone_wild.setups import SETUPS

GAME = "vikings-gone-wild"
COPIES = {
    "Unit": "Elf Archer 8, Bone Crusher 6, Pigator 4",
    "Defense": "Cannon 6, Chicken Tower 4, Sheep Cannon 4",
    "Building": "Brewery 12, Gold Factory 12, Beer Container 8, Gold Container 8, Drakkar 6, "
    "Tavern 6",
    "Path": "Scroll 4, Shockwave Tower 3, Gold Bars 3, Beer Mugs 3, Shaman 2, Bear Rider 2, "
    "Assassin 2, Recipe Theft 2, Money Theft 2, Mystery Gift (resource) 2, Mystery Gift (unit) 2, "
    "Gold Specialist 2, Beer Specialist 2, Crystal 2, Sword, Odin's Boost, Hero Trap",
    "Path undead": "Undead (gold) 2, Undead (beer) 2",
    "Favor": "Alviss, Beer Taxes, Dvergar, Gold Taxes, Grendel, Loki's Lens, Mjollnir, "
    "Resurrection, Thor, Time Manipulation, Treasure Chest, Valkyrie",
    "Mission": "Worship 2, Worker 2, Strategy 2, Shield 2, Money Money, Town Fall, Brewer, "
    "Attacker, Captain, Architect, Thirsty?, Foundry, Warfare, Innkeeper, Beer!, Gold!",
    "Bonus": "Follower, Miner, Brewer, Conqueror, Builder, Accomplisher, Defender, King Pig",
    "Army": "Headless Rider 4, Undead 4, Dark Elf 3, Dark Pigator 2, Dark Bear Rider 2, "
    "Crushenstein 2, Dark Assassin 2, Witch 2",
    "Army fort": "Dead Hall 2, Dark Wall 2, Dark Cannon, Dark Sheep Cannon, Cursed Tower, "
    "Hell Gate, Dark Forge, Cursed Gold Factory, Cursed Brewery",
    "Challenge": "Warrior, Odin's Army, Town Hall, Construction, Producer, Defender",
    "Boss": "Dark Thor, Winter Grendel, Dark Fenrir, Dark Freya, Dark Alviss",
    "Guild Wars unit": "Fairy 8, Wall Breaker 6, Bear Rider 8",
    "Guild Wars defense": "Anti Air Tower 8",
    "Guild Wars building": "Wall Builder 8, Forge 12, Boost Tower 12",
    "Guild Wars path": "Transporter 3, Cow Trap 2, Hero Trap 2, War Axe 2, Dwarf 2, "
    "Goblin Copter 2, Mini Cannon 2, Valkyrie Wings",
    "Guild Wars mission": "Learn To Fly 2, Build That Wall! 2, Fortress, Break That Wall!, "
    "Blacksmith, Boost",
    "Team mission": "For The Guild 2, Guild Defenses 2, Guild Forces 2, Helper 2",
    "Magic unit": "Dreki 4, Sorceress 6",
    "Magic building": "Sorceress Tower 12",
    "Magic spell": "Magic Intervention 10, Curse Trap 10, Magic Manipulation 10, Magic Potion 10, "
    "Gold Touch 10",
    "Objective": "Glass Always Full, Army Of Living, The Great Village, No Shortage, "
    "The Great Clan, Shield Against Death, Reconstruction",
}
IN_DECKS = [card for card in CARDS.values() if card.is_in_decks]


@pytest.mark.parametrize("group", COPIES)
def test_names_and_copies(group):
    cards = [card for card in CARDS.values() if card.group == group]
    assert ", ".join(f"{c} {c.copies}".removesuffix(" 1") for c in cards) == COPIES[group]


def test_every_component_has_its_own_id_and_every_deck_card_a_use():
    assert len(CARDS) == len({entry.component for entry in PACKS.standard})
    assert all(card.can_be_played or card.can_be_sent or card.defense for card in IN_DECKS)


def test_reported_values():
    assert (CARDS["gold-factory"].cost, CARDS["money-theft"].cost) == ((3, 0), (2, 0))
    assert CARDS["viking-warrior"].strength == CARDS["draco"].defense == 1
    assert (CARDS["mission-worker"].vp, CARDS["mission-worker"].goal) == (1, ("buy-buildings", 1))


@pytest.mark.parametrize("card", [card for card in IN_DECKS if card.strength], ids=str)
def test_a_unit_attacks_with_its_strength(card):
    game = strike(position(hands=card.id), "draco", card.id)
    assert f"with {card}: strength {card.strength}." in game.log()[0]


@pytest.mark.parametrize("card", [card for card in IN_DECKS if card.defense], ids=str)
def test_a_defense_card_adds_its_defense(card):
    game = strike(position(hands=["bone-crusher", card.id]), "p2 town-hall", "bone-crusher")
    game.play(f"defend {card.id}")
    while game.to_move == 1:
        game.play(game.legal_moves()[-1])
    assert f"strength 3 against defense {3 + card.defense}." in " ".join(game.log())
    assert len(clan(game, 1).hand) == card.amount("draw")


@pytest.mark.parametrize(
    ("card", "choices", "purse", "drawn"),
    [
        ("beer", [], [1, 0], 0),
        ("gold", [], [0, 1], 0),
        ("gold-bars", [], [0, 3], 0),
        ("beer-mugs", [], [3, 0], 0),
        ("treasure-chest", [], [2, 3], 0),
        ("scroll", [], [0, 0], 2),
        ("time-manipulation", [], [0, 0], 3),
        ("lokis-lens", ["take gold"], [0, 1], 2),
        ("mystery-gift-resource", ["take gold", "take beer"], [1, 1], 0),
        ("beer-specialist", [], [3, 0], 0),
        ("gold-specialist", [], [0, 2], 0),
        ("resurrection", ["take pigator"], [0, 0], 2),
        ("recipe-theft", [], [1, 0], 0),
    ],
)
def test_action_cards(card, choices, purse, drawn):
    village = "town-hall-2 brewery*2 brewery:new gold-factory gold-container"
    game = play(
        position(hands=card, villages=village, discards="pigator"), f"play {card}", *choices
    )
    assert (clan(game).purse, len(clan(game).hand)) == (purse, drawn) and not any(stocks(game))


@pytest.mark.parametrize(
    ("card", "choices", "purse", "left"),
    [
        ("recipe-theft", ["rob p3"], [2, 0], [[1, 2], [0, 2]]),
        ("money-theft", ["rob p2"], [0, 2], [[1, 1], [1, 2]]),
        ("beer-taxes", [], [4, 0], [[0, 2], [0, 2]]),
        ("gold-taxes", [], [0, 4], [[1, 1], [1, 1]]),
    ],
)
def test_thefts_and_taxes(card, choices, purse, left):
    game = position(3, hands=card, villages=["", *["brewery:1 gold-container:2"] * 2])
    play(game, f"play {card}", *choices)
    assert clan(game).purse == purse and [stocks(game, 1), stocks(game, 2)] == left


def test_crystal_and_the_gift_of_a_unit():
    game = play(
        position(hands="crystal mystery-gift-unit"), "play crystal", "play mystery-gift-unit"
    )
    assert game.legal_moves() == ["take elf-archer", "take bone-crusher"] and clan(game).vp == 1
    assert "bone-crusher" in clan(play(game, "take bone-crusher")).played


@pytest.mark.parametrize(("card", "total"), [("sword", 5), ("mjollnir", 7), ("odins-boost", 6)])
def test_boosts_need_a_unit(card, total):
    game = play(position(hands=f"{card} viking-warrior*2"), "attack draco", f"send {card}")
    assert refusal(game, "strike") == "needs-unit"
    assert f"strength {total}." in play(game, *["send viking-warrior"] * 2, "strike").log()[0]


@pytest.mark.parametrize(
    ("card", "drawn", "beer"), [("shaman", 1, 0), ("alviss", 1, 0), ("dvergar", 0, 2)]
)
def test_a_units_effect_follows_its_attack(card, drawn, beer):
    game = play(strike(position(hands=card, villages="beer-container"), "draco", card), "take gold")
    assert (len(clan(game).hand), stocks(game)) == (drawn, [beer])


@pytest.mark.parametrize("card", ["assassin", "valkyrie"])
def test_a_lone_sneak_cannot_be_defended(card):
    game = position(hands=[f"{card} viking-warrior", "cannon"])
    assert strike(game.copy(), "p2 town-hall", card).to_move == 0
    assert strike(game, "p2 town-hall", card, "viking-warrior").to_move == 1


def test_the_hero_trap_stops_thor():
    game = strike(position(hands=["thor", "hero-trap"]), "p2 town-hall", "thor")
    assert "strength 6 against defense 9" in " ".join(play(game, "defend hero-trap").log())


# Each mission: the village, then the moves, of which the last is the one that meets it.
MISSIONS = {
    "worship": ("", "buy-path 1"),
    "worker": ("", "build brewery"),
    "strategy": ("", "buy elf-archer"),
    "shield": ("", "buy cannon"),
    "money-money": ("", "buy cannon, upgrade"),
    "thirsty": ("", "buy elf-archer, buy bone-crusher"),
    "brewer": ("brewery", "build brewery"),
    "foundry": ("gold-factory", "build gold-factory"),
    "captain": ("", "build drakkar"),
    "innkeeper": ("tavern", "build tavern"),
    "architect": ("town-hall-2 brewery*3 drakkar*2", "build drakkar"),
    "town-fall": ("", "p2 brewery, p2 town-hall"),
    "attacker": ("", "p2 brewery, p2 brewery 2, p2 drakkar"),
    "warfare": ("", "p2 brewery, p2 drakkar"),
    "beer": ("beer-container:2", "path 2"),
    "gold": ("gold-container:2", "path 3"),
}


@pytest.mark.parametrize("mission", of_group("Mission"))
def test_a_mission_is_met_by_its_deed_and_not_before(mission):
    name = mission.removeprefix("mission-")
    village, moves = MISSIONS[name]
    game = position(
        hands="beer*9 gold*9 pigator*3",
        villages=[village, "brewery*2 drakkar"],
        missions=name,
        path="scroll undead-beer undead-gold",
    )
    for move in moves.split(", "):
        assert refusal(game, f"complete {mission}") == "mission"
        strike(game, move, "pigator") if move.startswith("p") else game.play(move)
    before = clan(game).vp
    assert clan(play(game, f"complete {mission}")).vp == before + CARDS[mission].vp


@pytest.mark.parametrize(
    ("bonus", "layout"),
    [
        ("follower", {"discards": ["cannon", "scroll"]}),
        ("miner", {"villages": ["gold-factory:1", "gold-container:1"]}),
        ("brewer", {"villages": ["gold-container:2", "beer-container:1"]}),
        ("conqueror", {"discards": ["thor", "shaman"]}),
        ("builder", {"villages": ["town-hall-3", "drakkar:new"]}),
        ("accomplisher", {}),
        ("defender", {"hands": ["pigator", "hero-trap"]}),
        ("king-pig", {"hands": ["bear-rider", "pigator"]}),
    ],
)
def test_bonuses(bonus, layout):
    game = position(**layout)
    clan(game, 1).completed = ("mission-worker",)
    assert leaders(game.state, f"bonus-{bonus}") == [1]


def test_an_owners_values_are_played_and_saved():
    pack = pack_with("Unit: Pigator", "cost", "1 Beer + 1 GOLD")
    assert "buy pigator" in position(hands="beer gold", pack=pack).legal_moves()
    game = vikinglib.load(vikinglib.new_game(GAME, pack=pack).save())
    assert game.state.cards["pigator"].cost == (1, 1)


@pytest.mark.parametrize(
    ("component", "property", "value", "message"),
    [
        ("Path: Scroll", "effect", "drwa 2", "Did you mean draw"),
        ("Path: Scroll", "effect", "draw", "a word and a number"),
        ("Path: Scroll", "effect", "draw 1 + draw 1", "twice"),
        ("Path: Scroll", "cost", "beer 99", "1 to 20"),
        ("Path: Scroll", "effect", "fly 1", "no strength"),
        ("Path: Scroll", "effect", "draw 1 + trap 1", "no defense"),
        ("Path: Scroll", "effect", "breach 1", "never joins an attack"),
        ("Guild Wars unit: Fairy", "effect", "fire 1", "never played with Masters"),
        ("Building: Tavern", "reward", "plunder 1", "holds no beer"),
        ("Artifact: Ember Ring", "effect-1", "sneak 1", "would do nothing"),
        ("Path: Sword", "effect", "boost 1 or draw 1", "cannot be in an"),
        ("Path: Scroll", "effect", "draw 1 or 1 draw", "that differ"),
        ("Path: Scroll", "cost", "beer 1 or gold 1", "Only an effect"),
        ("Mission: Worker", "goal", "none", "exactly one"),
        ("Building: Brewery", "power", "make-beer 1 + store-gold 2", "one resource"),
        ("Artifact: Ember Ring", "players", "5", "need 16 artifacts"),
        ("Boss: Dark Thor", "defense", "0", "needs a defense"),
    ],
)
def test_a_bad_pack_names_its_row_and_cause(component, property, value, message):
    with pytest.raises(vikinglib.InputError, match=rf"Row \d+.*{message}"):
        PACKS.read(pack_with(component, property, value))


def _wild_pack(rng):
    """Random values in every cell, with the idle words that a stored pack may hold."""

    def terms(words, least=0, most=3):
        chosen = rng.sample(list(words), rng.randint(least, most))
        return " + ".join(f"{word} {rng.choice([1, 2, 20])}" for word in chosen) or "none"

    values = {
        "cost": lambda: terms(vocabulary.COSTS, most=1),
        "effect": lambda: terms(vocabulary.EFFECTS),
        "reward": lambda: terms(vocabulary.REWARDS),
        "power": lambda: terms(vocabulary.POWERS, most=1),
        "goal": lambda: terms(vocabulary.GOALS, 1, 1),
        "element": lambda: rng.choice(vocabulary.ELEMENTS),
        "charged": lambda: terms(vocabulary.EFFECTS),
        "gift": lambda: terms(vocabulary.GIFTS),
        **{f"cost-{n}": lambda: terms(vocabulary.BOOST_COSTS, most=2) for n in (1, 2, 3)},
        **{f"effect-{n}": lambda: terms(vocabulary.EFFECTS) for n in (1, 2, 3)},
        "most": lambda: rng.choice(list(vocabulary.GOALS)),
        "strength": lambda: rng.choice([0, 0, 2, 30]),
        "defense": lambda: rng.choice([0, 0, 2, 30]),
    }
    entries = []
    for entry in PACKS.standard:
        value = values.get(entry.property, lambda: rng.randint(1, 3))()
        if entry.property == "players" or entry.component.startswith("Boss"):
            value = entry.value
        if entry.property in ("effect", "reward") and rng.random() < 0.2:
            value = f"{terms(vocabulary.GAINS, 2)} or {terms(vocabulary.GAINS, 0, 1)}"
        entries.append(Entry(entry.component, entry.property, value, OWNER))
    return PACKS.restore(entries)


@pytest.mark.parametrize(("seed", "setup"), list(enumerate(SETUPS)))
def test_no_legal_pack_crashes_or_hangs_a_game(seed, setup):
    options = {"setup": setup, "scenario": seed % 2 == 1}
    game = vikinglib.new_game(GAME, 4, seed, pack=_wild_pack(random.Random(seed)), **options)
    assert played(game.copy(), seed).is_over
    for _ in zip(range(150), play_out(game, [vikinglib.bot("hard", seed)] * 4), strict=False):
        assert game.is_over or game.legal_moves()


def test_hand_odds_agree_with_counting_every_hand():
    deck = [CARDS[name] for name in ["beer"] * 5 + ["gold-bars", "pigator", "cannon", "gold"]]
    hands = Counter(
        Hand(*map(sum, zip(*((*c.worth, c.strength, c.defense) for c in hand), strict=True)))
        for hand in combinations(deck, 5)
    )
    assert hand_odds(deck) == {hand: Fraction(n, hands.total()) for hand, n in hands.items()}
    assert hand_odds(deck[:2]) == {Hand(beer=2): 1}


def test_or_gives_one_side_and_discard_takes_a_card_of_your_choice():
    pack = pack_with("Path: Scroll", "effect", "2 draw + 1 discard or 3 gold")
    game = play(position(hands="scroll beer", pack=pack), "play scroll")
    assert game.legal_moves() == ["option 1", "option 2"]
    rich = play(game.copy(), "option 2").state.clans[0]
    assert (rich.purse, rich.hand) == ([0, 3], ["beer"])
    clan = play(game, "option 1", "first draw", "discard beer").state.clans[0]
    assert (clan.purse, len(clan.hand), clan.discards) == ([0, 0], 2, ["beer"])


def test_an_opponent_chooses_what_to_discard_and_an_empty_hand_is_not_asked():
    pack = pack_with("Path: Scroll", "effect", "discard 1 + force-discard 2")
    game = play(position(hands=["scroll", "gold"], pack=pack), "play scroll")
    assert (game.to_move, game.legal_moves()) == (1, ["discard gold"])
    assert play(game, "discard gold").to_move == 0
