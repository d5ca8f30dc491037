from collections import Counter
from functools import partial

import pytest

import vikinglib
from tests.support.games import play, refusal
from tests.vikings_gone_wild.support import (
    CARDS,
    clan,
    next_round,
    of_group,
    pack_with,
    stocks,
    strike,
)
from vikinglib.vikings_gone_wild.endgame import leaders
from vikinglib.vikings_gone_wild.expansions.elements import held, ready
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.goals import measure

scene = partial(position, 2, "gods")
RICH = "town-hall-3 brewery*3:fire drakkar*3:water tavern*3:nature"


def new(players=2, setup="masters-of-elements", **options):
    return vikinglib.new_game("vikings-gone-wild", players, 1, setup=setup, **options)


def until(game, verb):
    while not any(move.startswith(verb) for move in game.legal_moves()):
        game.play(game.legal_moves()[0])
    return game


def whole(state, deck):
    return [*state.rows.get(deck, ()), *(c for layer in state.decks[deck] for c in layer.cards)]


@pytest.mark.parametrize(("setup", "players"), [("masters-of-elements", 4), ("gods", 5)])
@pytest.mark.rules("elements-setup")
def test_set_up(setup, players):
    state = new(players, setup).state
    kinds = Counter(CARDS[card].kind for card, left in state.supply.items() for _ in range(left))
    assert kinds == {"unit": 55, "building": 52}
    assert all(CARDS[card].strength and CARDS[card].defense for card in of_group("Elements unit"))
    sizes = [len(whole(state, deck)) for deck in ("path", "favors", "missions", "bonuses")]
    assert sizes == [40 + 15, 12 + 6, 20 + 20 - 2 * players, 6 + 4]
    assert [CARDS[card].group for card in state.rows["bonuses"]] == ["Elements bonus"] * 2 + [
        "Bonus"
    ] * 2
    assert not {"bonus-king-pig", "bonus-defender"} & set(whole(state, "bonuses"))
    assert all(CARDS[card].vp == 1 for player in state.clans for card in player.missions)
    assert sum(map(len, state.private.values())) == 4 * players


def test_five_need_gods():
    with pytest.raises(vikinglib.InputError, match="for 2 to 4 players"):
        new(5)


@pytest.mark.rules("unplayable")
def test_an_unplayable_mission_is_left_out():
    state = new(pack=pack_with("Mission: Captain", "goal", "own-pigators 1")).state
    assert "mission-captain" not in whole(state, "missions")


@pytest.mark.rules("elements-variants")
def test_the_variants():
    game = until(new(3, no_missions=True), "end")
    assert not any(player.missions for player in game.state.clans)
    assert not play(position(3, "gods", vp=[39], long_game=True), *["end"] * 3).is_over
    assert play(position(3, "gods", vp=[30]), *["end"] * 3).is_over


@pytest.mark.rules("draft")
def test_the_draft_passes_to_the_left():
    game = new(3)
    first, *passed = game.legal_moves()
    for _ in range(4):
        game.play(game.legal_moves()[0])
    assert game.to_move == 1 and game.legal_moves() == passed and len(passed) == 3
    until(game, "make")
    assert clan(game).artifacts[0] == first.split()[1]
    assert [len(player.artifacts) for player in game.state.clans] == [3, 3, 3]


@pytest.mark.rules("draft")
def test_two_players_keep_one_and_discard_one():
    game, asked = new(), []
    while not game.legal_moves()[0].startswith("make"):
        if game.to_move == 0:
            asked.append((game.legal_moves()[0].split()[0], len(game.legal_moves())))
        game.play(game.legal_moves()[0])
    assert asked == [("take", 6), ("discard", 5), ("take", 4), ("discard", 3), ("take", 2)]


def test_a_pick_is_secret():
    one, other = (play(new(3), new(3).legal_moves()[n]) for n in (0, 1))
    assert (one.view(1), one.log(1)) == (other.view(1), other.log(1))


@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.rules("gods")
def test_everyone_keeps_one_of_two_gods(players):
    game = new(players, "gods")
    for _ in range(players):
        assert len(game.legal_moves()) == 2
        game.play(game.legal_moves()[0])
    assert len({player.god for player in game.state.clans}) == players


@pytest.mark.rules("element")
def test_a_building_holds_one_token_and_a_new_one_replaces_it():
    game = play(scene(villages="brewery:fire", masters=[3], first=1), "end")
    play(game, "make water", "place p1 brewery", "make nature", "place p1 town-hall")
    assert [building.element for building in clan(game).village] == ["nature", "water"]
    assert (
        play(game, "make fire").to_move == 1
        and "end" in play(game, "place p2 town-hall").legal_moves()
    )


def test_a_new_level_works_at_once_and_the_third_earns_five():
    game = scene(hands="beer*13 viking-warrior", villages=RICH, artifacts="ember-ring", favors="")
    assert refusal(play(game.copy(), "attack draco"), "send ember-ring-2") == "artifact"
    assert "send ember-ring-2" in play(game, "upgrade-master", "attack draco").legal_moves()
    assert clan(play(game, "cancel", "upgrade-master")).vp == 5
    assert refusal(game, "upgrade-master") == "master"
    assert {"send ember-ring-1", "send ember-ring-3"} < set(
        play(game, "attack draco").legal_moves()
    )


@pytest.mark.rules("flip", "artifact")
def test_an_artifact_boosts_a_unit_once_a_round():
    game = scene(
        hands="viking-warrior*2", villages="town-hall-1:fire brewery:fire", artifacts="ember-ring"
    )
    assert refusal(play(game, "attack draco", "send ember-ring-1"), "strike") == "needs-unit"
    play(game, "send viking-warrior", "strike", "take beer")
    assert ready(game.state, 0, "fire") == 1 and refusal(game, "attack p2 town-hall") == "strength"
    assert (
        ready(play(game, "end", "end").state, 0, "fire") == 2
        and "ember-ring" not in clan(game).deeds
    )


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("artifact", of_group("Artifact"))
def test_each_artifact_is_paid_for_and_adds_its_strength(artifact, level):
    game = scene(hands="thor beer*3 gold*3", villages=RICH, artifacts=artifact, masters=[3])
    ((word, amount),), effect = CARDS[artifact].tiers[level - 1]
    strike(game, "draco", "thor", f"{artifact}-{level}")
    bonus = sum(n for kind, n in effect if kind in ("boost", "rally"))
    assert f"strength {6 + bonus}." in game.log()[0]
    assert clan(game).deeds.get(f"flip-{word}", clan(game).played.count(word)) == amount
    queued = [(step.word, step.amount) for step in game.state.stack if hasattr(step, "word")]
    queued += [term for step in game.state.stack for term in getattr(step, "terms", ())[::-1]]
    assert queued[::-1] == [term for term in effect if term.word not in ("boost", "rally")]


@pytest.mark.parametrize("unit", of_group("Elements unit"))
@pytest.mark.rules("boosts-attack")
def test_a_units_element_needs_the_unit_and_a_token_and_works_once(unit):
    charge = f"send {unit}-{CARDS[unit].element}"
    assert (
        refusal(play(scene(hands=unit), "attack draco", f"send {unit}"), charge) == "elemental-unit"
    )
    game = play(scene(hands=unit, villages=RICH), "attack draco")
    assert refusal(game, charge) == refusal(play(game, f"send {unit}", charge), charge)
    assert ready(play(game, "strike").state, 0, CARDS[unit].element) == 2


@pytest.mark.parametrize(
    ("card", "elements", "gold"),
    [
        ("fire-rune", [5, 3, 3], 0),
        ("water-rune", [3, 5, 3], 0),
        ("nature-rune", [3, 3, 5], 0),
        ("bifrost", [4, 4, 4], 0),
        *((card, [3, 3, 3], 4) for card in ("smelter", "water-mill", "harvest")),
    ],
)
def test_cards_that_make_or_count_elements(card, elements, gold):
    game = play(scene(hands=card, villages=RICH), f"play {card}")
    assert [ready(game.state, 0, e) for e in ("fire", "water", "nature")] == elements
    assert clan(game).purse[1] == gold


def god(name, level=3, **layout):
    return scene(gods=name, masters=[level], **layout)


def begun(game):
    """The next round, as far as its first turn."""
    return until(play(game, "end", "end"), "end")


@pytest.mark.parametrize(("level", "cards"), [(2, 5), (3, 6)])
@pytest.mark.rules("god-alviss")
def test_alviss(level, cards):
    assert len(clan(begun(god("alviss", level))).hand) == cards


@pytest.mark.rules("god-dvergar")
def test_dvergar():
    game = begun(god("dvergar", villages="beer-container:3"))
    assert (stocks(game), clan(game).purse) == ([4], [1, 0])


@pytest.mark.rules("god-freya", "once-a-round")
def test_freya_copies_even_a_used_artifact_once():
    game = god(
        "freya", hands="viking-warrior*2", villages=RICH, artifacts=["", "oak-club ember-ring"]
    )
    clan(game, 1).note("oak-club")
    assert "strength 5." in strike(game, "draco", "viking-warrior", "copy-oak-club-3").log()[0]
    assert ready(game.state, 0, "nature") == 0
    assert refusal(play(game, "take beer"), "attack p2 town-hall") == "strength"


@pytest.mark.rules("god-grendel")
def test_grendel_defends_once_a_round_from_the_upgrade_on():
    game = god("grendel", 2, hands=["beer*9", "bone-crusher"], favors="")
    strike(play(game, "upgrade-master", "end"), "p1 town-hall", "bone-crusher")
    assert "strength 3 against defense 5" in " ".join(play(game, "defend grendels-guard").log())
    assert clan(game).tokens == () and clan(play(game, "end")).tokens == ("grendels-guard",)


def test_loki():
    game = play(god("loki", villages=["gold-container", "gold-container:2"]), "steal p2 gold")
    assert (
        stocks(game) == stocks(game, 1) == [1] and refusal(game, "steal p2 gold") == "once-a-round"
    )
    assert refusal(god("loki", 2, villages=["", "brewery:1"]), "steal p2 beer") == "god-loki"


@pytest.mark.rules("god-ragnar")
def test_ragnar():
    game = play(god("ragnar", first=1), "end", *["make fire", "place god"] * 2)
    assert held(next_round(game).state, 0, "fire") >= 2 == game.state.counters["god-0-fire"]
    assert "place god" not in play(god("ragnar", 2, first=1), "end", "make fire").legal_moves()


@pytest.mark.rules("god-ragnar")
def test_ragnar_is_not_a_fire_building():
    game = play(god("ragnar", first=1), "end", *["make fire", "place god"] * 2)
    assert (ready(game.state, 0, "fire"), measure(game.state, 0, "fire-buildings")) == (2, 0)


@pytest.mark.rules("master-twice")
def test_a_master_may_be_raised_twice_in_a_turn():
    game = play(scene(hands="beer-mugs*9", favors=""), "upgrade-master", "upgrade-master")
    assert (clan(game).master, clan(game).vp) == (3, 5)


@pytest.mark.rules("god-thor")
def test_thor():
    game = god("thor", 2, hands="beer*9 viking-warrior", favors="")
    pieces = game.ruleset.pieces(game.state)
    strike(play(game, "upgrade-master"), "draco", "thors-warrior")
    assert "Viking Warrior: strength 4." in " ".join(game.log())
    assert game.ruleset.pieces(game.state) == pieces


@pytest.mark.rules("god-valkyrie")
def test_valkyrie():
    assert clan(play(god("valkyrie", hands="thor beer", first=1), "end", "keep thor")).hand == [
        "thor"
    ]


MISSIONS = {
    "kindling": "buy ember-imp",
    "first-rain": "buy spring-sprite",
    "seedling": "buy thorn-boar",
    "apprentice": "upgrade-master",
    "relic-bearer": "oak-club-1",
    "collector": "oak-club-1 ember-ring-1 frost-blade-1",
    "tempest": "oak-club-1 ember-ring-1 frost-blade-1 ember-imp ember-imp-fire",
}


@pytest.mark.parametrize("mission", of_group("Elements mission"))
def test_missions(mission):
    name = mission.removeprefix("mission-")
    layout = {
        "hands": "beer*4 gold*2 thor ember-imp",
        "artifacts": "oak-club ember-ring frost-blade",
    }
    assert refusal(scene(missions=name, **layout), f"complete {mission}") == "mission"
    game = scene(missions=name, villages=RICH, **layout)
    if moves := MISSIONS.get(name):
        game.play(moves) if moves in game.legal_moves() else strike(
            game, "p2 town-hall", "thor", *moves.split()
        )
    assert clan(play(game, f"complete {mission}")).vp == CARDS[mission].vp


@pytest.mark.parametrize("bonus", of_group("Elements bonus"))
def test_bonuses(bonus):
    game = scene(hands=["surtr", "ember-imp tide-serpent oak-troll"], villages=["", "brewery:fire"])
    assert leaders(game.state, bonus) == [1]


def test_returning_a_building_with_a_flipped_token_leaves_the_others_ready():
    layout = {"hands": "ember-imp*2", "villages": "brewery:fire drakkar:fire"}
    game = position(2, "masters-of-elements", **layout)
    play(strike(game, "draco", "ember-imp", "ember-imp-fire"), "take beer", "demolish brewery")
    play(game, "attack p2 town-hall", "send ember-imp")
    assert "send ember-imp-fire" in game.legal_moves()


@pytest.mark.rules("god-freya")
def test_freya_pays_with_her_owners_tokens():
    game = god("freya", hands="thor", villages=["", RICH], artifacts=["", "oak-club"])
    assert refusal(play(game, "attack draco"), "send copy-oak-club-1") == "artifact"


@pytest.mark.rules("freya-resources")
def test_freya_copies_an_artifact_that_costs_gold():
    game = god("freya", hands=["viking-warrior gold*2", "gold"], artifacts=["", "hired-axe"])
    assert "send copy-hired-axe-3" not in game.then("attack draco").legal_moves()
    assert "strength 4." in strike(game, "draco", "viking-warrior", "copy-hired-axe-2").log()[0]
    assert (clan(game).hand, clan(game, 1).hand) == ([], ["gold"])


@pytest.mark.rules("five-players")
def test_five_players_draft_from_20_artifacts_return_a_god_and_play_to_30():
    game = new(5, "gods")
    assert sum(map(len, game.state.private.values())) == 20
    kept, other = (move.split()[1] for move in game.legal_moves())
    play(game, f"take {kept}")
    assert other in whole(game.state, "gods") and kept not in whole(game.state, "gods")
    assert play(position(5, "gods", vp=[30]), *["end"] * 5).is_over


@pytest.mark.rules("boosts-attack")
def test_an_elemental_unit_defends_without_its_element():
    game = scene(hands=["bone-crusher", "spring-sprite"], villages=["", "brewery:water"])
    strike(game, "p2 town-hall", "bone-crusher")
    assert game.legal_moves() == ["defend spring-sprite", "pass"]
    assert clan(play(game, "defend spring-sprite"), 1).vp == 1


@pytest.mark.rules("god-grendel", "guards-stay")
def test_grendel_stays_on_the_building_like_a_card():
    game = scene(hands="bone-crusher*2", tokens=["", "grendels-guard"])
    play(strike(game, "p2 town-hall", "bone-crusher"), "defend grendels-guard")
    assert refusal(game, "attack p2 town-hall") == "strength"
