"""Every number of every checklist is found again on the table of a dealt game."""

import re
from dataclasses import replace
from functools import cache

import pytest

import vikinglib
from tests.support.visitor import Page
from vikinglib import GAMES, registry
from vikinglib.engine.packs import STAND_IN
from vikinglib.vikings_gone_wild.expansions.draft import OFFERED, private_pile
from widgets.table.looks import looks

every_game = pytest.mark.parametrize("name", GAMES)


def brief(game):
    return looks(game.ruleset.name).briefing.load()(game)


@cache
def tables(name):
    """The page's briefing and another deal, for every mix of options and number of players."""
    ruleset, mixes = registry.ruleset(name), [{}]
    for option in ruleset.options:
        mixes = [
            {**mix, option.name: choice}
            for mix in mixes
            for choice in option.choices
            if choice == option.choices[0] or (option.applies(mix) and option.name != "scenario")
        ]
    return [
        (
            brief(vikinglib.new_game(name, players, 0, **mix)),
            vikinglib.new_game(name, players, 7, **mix),
        )
        for mix in mixes
        for players in ruleset.allowed_players(mix)
    ]


def only(values):
    (value,) = set(values)
    return value


def vikingdoms(game):
    state = game.state
    in_row = sum(map(len, state.islands))
    side = round(len(state.board) ** 0.5)
    return {
        "Board": [6, side, side],
        "Each player": [only(state.camps[s] + state.lockups[1 - s] for s in (0, 1)), 2],
        "First tiles": [in_row + sum(map(len, state.territories))],
        "Islands": [in_row, len(state.islands)],
        "Allies": [4],
    }


def spoils_of_war(game):
    state = game.state
    piles = [[card.face for card in state.spoils], *state.piles]
    stages = [only(face.stage for face in pile) for pile in piles]
    assert only(state.gold) == 5 * 1 + 7 * 5 + 3 * 10
    sets = (sum(map(len, piles)) + len(state.boxed)) // 120  # of 126 cards, less any left out
    return {
        "Boxes": [sets] * (sets > 1),
        "Each player": [only(cup.size for cup in state.cups)],
        "Gold": [only(state.gold), 1, 5, 10],
        "Stages": [len(set(stages))],
        "Piles": [only(map(stages.count, stages)), only(map(len, piles)), len(piles)],
    }


def mimirs_challenge(game):
    state = game.state
    dealt = [len(state.treasures[realm]) for realm in state.setting.clockwise_from(state.start)]
    stacks = [sum(dealt) + len(state.boxed), *map(len, state.stacks)]
    counts = {
        "Realms": [len(state.order), len(dealt)],
        "Leave out": [36 - sum(stacks)],
        "Treasures": [len(stacks), only(stacks)],
        "Artifacts": [only(map(len, state.hands))],
        "First treasures": [*dealt, len(state.boxed)],
        "The row": [len(state.row)],
    }
    return {title: [n for n in numbers if n] for title, numbers in counts.items()}


def viking_raiders(game):
    state = game.state
    vikings = sum(map(len, (state.pile, state.discards, state.offering, *state.hands)))
    market = sum(map(len, (state.market, state.supply, state.past_events, *state.tables)))
    return {
        "Decks": [vikings, market + 12, 12],
        "Target": [state.target],
        "Market": [market, len(state.market)],
        "Check the Market": [min(filter(None, (state.box.wares[c].vp for c in state.market)))],
        "Chiefs": [len(state.chiefs), 6] * bool(state.chiefs),
        "Hands": [only(map(len, state.hands[1:]))],  # the first player has drawn
        "Who starts": [24],
    }


def vikings_gone_wild(game):
    state, players = game.state, game.setup.players
    deck = only(tuple(sorted(clan.owned)) for clan in state.clans)
    counts = {"Each player": [3, *map(deck.count, ("beer", "gold", "viking-warrior"))]}
    if "army" in state.rows:
        shown, counters = len([*filter(None, state.rows["army"])]), state.counters
        army, boss = state.decks["army"]
        assert boss.size == 1
        return counts | {
            "Undead army": [army.size + shown, shown],
            "Track": [counters["push-back"] + 1, 3, 4, 5],
            "Objectives": [len(state.rows["objectives"] + state.rows["objectives-met"])],
            "Score": [counters["doom"], counters["team"]],
        }
    path = [*state.rows["path"], *only(state.decks["path"]).cards]
    units = [path.count(card) for card in ("elf-archer", "bone-crusher", "pigator") if card in path]
    favors, bonuses = state.rows["favors"], state.rows["bonuses"]
    own = sum(state.cards[card].group != "Bonus" for card in bonuses[:2])
    counts |= {
        "Odin's path": [40, *units, len(state.rows["path"])],
        "Divine favors": [
            *(12, *[3] * (players == 2)),
            *(len(favors) + state.left_in("favors"), len(favors)),
        ],
        "Bonuses": [own] * bool(state.clans[0].master) + [len(bonuses) - own],
    }
    if "missions" in state.decks:
        held = [clan.missions for clan in state.clans]
        worth = only(state.cards[card].vp for cards in held for card in cards)
        counts["Missions"] = [20, worth, only(map(len, held))]
    if state.clans[0].master:
        offered = only(len(state.private[private_pile(OFFERED, seat)]) for seat in range(players))
        counts["Gods"] = [len(state.rows["gods"])] if "gods" in state.rows else []
        game = game.copy()
        while not game.state.clans[0].artifacts:
            game.play(game.legal_moves()[0])
        kept = only(len(clan.artifacts) for clan in game.state.clans)
        counts["Artifacts"] = [offered, kept, *[kept] * (players == 5)]
    return counts


@every_game
def test_every_count_is_that_of_a_dealt_game(name):
    """A literal above is the rulebook's: the engine has no such piece, or does not deal it."""
    for briefing, game in tables(name):
        written = {c.title: [*map(int, re.findall(r"\d+", c.text))] for c in briefing.checklist}
        counted = globals()[registry.folder(name)](game)
        assert {title: numbers for title, numbers in written.items() if numbers} == {
            title: numbers for title, numbers in counted.items() if numbers
        }, game.setup.options
        assert len({chore.text for chore in briefing.checklist}) == len(briefing.checklist)


@every_game
def test_nothing_depends_on_the_shuffle(name):
    for briefing, game in tables(name):
        assert brief(game) == briefing


@every_game
def test_every_script_takes_about_five_minutes(name):
    for briefing, game in tables(name):
        assert 4.5 < briefing.minutes < 5.5, game.setup.options


@pytest.mark.parametrize(
    ("name", "properties"),
    [
        ("vikingdoms", {"coins", "prisoners"}),
        ("spoils-of-war", {"copies", "gold"}),
        ("mimirs-challenge", {"singles", "doubles", "points"}),
        ("viking-raiders", {"amount"}),
        ("vikings-gone-wild", {"copies", "strength", "defense"}),
    ],
)
def test_other_stand_ins_would_change_no_word(name, properties):
    packs = registry.ruleset(name).packs
    other = packs.assembled(
        replace(entry, value=entry.value + 1)
        for entry in packs.standard
        if entry.origin == STAND_IN and entry.property in properties and 0 < entry.value < 9
        if name != "viking-raiders" or entry.value < 6
    )
    assert other is not packs.standard
    for briefing, game in tables(name)[:: 7 if name == "vikings-gone-wild" else 1]:
        options, players = game.setup.options, game.setup.players
        assert brief(vikinglib.new_game(name, players, 0, pack=other, **options)) == briefing


def test_gone_wilds_piles_are_named_unless_the_names_are_ours():
    for briefing, game in tables("vikings-gone-wild"):
        words = " ".join(chore.text for chore in briefing.checklist)
        for card in map(game.state.cards.__getitem__, game.state.supply):
            assert (card.name in words) != bool(card.element)


@pytest.mark.parametrize(
    ("name", "players", "options", "said", "unsaid"),
    [
        ("spoils-of-war", 3, {}, ["Norn Orb", "30 on the table"], ["step bidding", "2 sets"]),
        ("spoils-of-war", 7, {"step_bidding": True}, ["“7 fours”", "2 sets"], ["Norn Orb"]),
        ("spoils-of-war", 4, {"artifacts": False}, ["just treasure"], ["power", "Cancel"]),
        ("mimirs-challenge", 4, {}, ["narrow", "Raven"], ["essence", "first-player"]),
        (
            "mimirs-challenge",
            2,
            {"difficulty": "easier"},
            ["Box your Raven"],
            ["The Raven", " row"],
        ),
        ("mimirs-challenge", 3, {"left_out": "gem", "essences": True}, ["the gem", "essence"], []),
        ("viking-raiders", 5, {"length": "quick"}, ["5 points", "5 VP"], ["Chief", "Arctic"]),
        ("viking-raiders", 2, {"chiefs": True, "arctic_clan": True}, ["one to the Arctic"], []),
        ("vikings-gone-wild", 3, {}, ["reaches 30"], ["wall", "doom", "curse", "element", "team"]),
        ("vikings-gone-wild", 3, {"long_game": True}, ["reaches 40", "40 VP"], ["30"]),
        ("vikings-gone-wild", 1, {"setup": "ragnarok"}, ["alone"], ["mission", "favor"]),
        (
            "vikings-gone-wild",
            2,
            {"setup": "full-of-magic"},
            ["Remove Dvergar. Add Hel."],
            ["Breweries"],
        ),
        ("vikings-gone-wild", 5, {"setup": "gods", "no_missions": True}, ["Thor"], ["ission"]),
        (
            "vikings-gone-wild",
            4,
            {"setup": "total-guild-war"},
            ["Remove every Bear Rider, every Recipe Theft and", "10, 20 and 30", "Forge makes"],
            ["5, 12 and 20", "Tavern"],
        ),
    ],
)
def test_it_says_what_was_chosen_and_no_more(name, players, options, said, unsaid):
    checklist, script, aid = brief(vikinglib.new_game(name, players, 0, **options))
    words = " ".join([*(c.text for c in checklist), *(p.speech for p in script), Page(aid).text])
    assert [phrase for phrase in said + unsaid if phrase in words] == said
