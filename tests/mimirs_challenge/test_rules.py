"""Every rule of Mimir's Challenge as a little scene, with the rulebook's worked examples."""

from collections import Counter

import pytest

import vikinglib
from tests.support.games import play, played, random_play, refusal
from vikinglib.mimirs_challenge.components import PACKS, components
from vikinglib.mimirs_challenge.game import RULESET, position
from vikinglib.mimirs_challenge.placement import Place
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.mimirs_challenge.sharing import Pick

GAME = "mimirs-challenge"
RED, WHITE, BLUE, GREEN = range(4)


def kinds(game, realm, seat):
    return sorted(piece.kind for piece in game.state.armies[realm] if piece.seat == seat)


def ids(things):
    return sorted(thing.id for thing in things)


def pick_order(game):
    """Everyone takes the richest treasure, until the first realm's picks are over."""
    seats = []
    while isinstance(game.state.decision, Pick):
        seats.append(game.to_move)
        game.play(game.legal_moves()[0])
    return seats


@pytest.mark.parametrize(("players", "realms", "boxed"), [(2, 5, 2), (3, 6, 0), (4, 8, 0)])
@pytest.mark.rules("ring", "deal", "row", "first-card", "army", "elite-count")
def test_set_up_lays_the_ring_and_deals_one_two_one_two(players, realms, boxed):
    state = vikinglib.new_game(GAME, players, seed=1).state
    dealt = [len(state.treasures[realm]) for realm in state.setting.clockwise_from(state.start)]
    assert dealt == [1, 2, 1, 2, 1, 2, 1, 2][:realms]
    assert (len(state.boxed), len(state.row)) == (boxed, players)
    assert [len(hand) for hand in state.hands] == [1] * players
    assert all(sorted(army) == sorted(state.setting.army) for army in state.reserves)
    assert [state.setting.army.count(kind) for kind in ("raven", "valkyrie", "wyrm")] == [1, 1, 1]


@pytest.mark.rules("realms", "first-order")
def test_the_realms_the_start_marker_and_the_first_order_are_random():
    normal, easier = (
        [vikinglib.new_game(GAME, 3, seed, difficulty=difficulty).state for seed in range(40)]
        for difficulty in ("normal", "easier")
    )
    assert len({state.start for state in normal}) == 9
    assert len({state.setting.ring for state in normal}) == 40
    assert len({state.order for state in normal}) == 6
    assert {state.order for state in easier} == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


@pytest.mark.rules("start-marker")
@pytest.mark.parametrize("phase", ["placement", "action"])
def test_the_start_marker_does_not_bear_on_placing_or_elites(phase):
    one, other = (
        position(phase, start=start, midgard="gem-1 red:wyrm", helheim="white:raven")
        for start in ("midgard", "helheim")
    )
    while one.state.phase == phase:
        assert (one.to_move, one.legal_moves()) == (other.to_move, other.legal_moves())
        for game in (one, other):
            game.play(game.legal_moves()[0])


@pytest.mark.rules("left-out")
@pytest.mark.parametrize("material", MATERIALS)
def test_the_players_may_choose_the_material_to_leave_out(material):
    for seed in range(4):
        game = vikinglib.new_game(GAME, 2 + seed % 2, seed, left_out=material)
        things = list(RULESET.pieces(vikinglib.load(game.save()).state))
        assert {t.material for t in things if hasattr(t, "material")} == {*MATERIALS} - {material}
        assert not any(t.needs[MATERIALS.index(material)] for t in things if hasattr(t, "needs"))
    with pytest.raises(vikinglib.InputError, match="Four players use every material"):
        vikinglib.new_game(GAME, 4, left_out=material)


def test_the_box_has_36_treasures_25_artifacts_and_9_realms():
    parts = components(PACKS.standard)
    assert (len(parts.cards), len(parts.essences)) == (25, 9)
    for stack in parts.stacks:
        assert Counter(treasure.material for treasure in stack) == dict.fromkeys(MATERIALS, 3)
    assert {card.essence for card in parts.cards.values()} == {"ice", "earth", "fire"}


def test_the_named_cards_have_what_the_rulebook_gives_them():
    cards = components(PACKS.standard).cards
    assert cards["mjolnir"].artifact == ((2, 2, 0, 0), 7) and not cards["mjolnir"].stand_in
    assert cards["hringhorni"].artifact == ((0, 0, 2, 0), 3) and not cards["hringhorni"].stand_in
    assert cards["gjallarhorn"].points == 5 and cards["gjallarhorn"].needs[0]
    assert cards["dromi"].needs == (0, 1, 1, 2)
    assert all(cards[id].stand_in for id in ("gjallarhorn", "dromi", "andvaranaut", "skidbladnir"))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.rules("left-out", "random-setup")
def test_a_material_leaves_with_its_treasures_and_cards_unless_four_play(players):
    missing = set()
    for seed in range(16):
        state = vikinglib.new_game(GAME, players, seed).state
        things = list(RULESET.pieces(state).elements())
        held = Counter(thing.material for thing in things if hasattr(thing, "material"))
        cards = [thing for thing in things if hasattr(thing, "needs")]
        needed = {m for card in cards for m, n in zip(MATERIALS, card.needs, strict=True) if n}
        assert held == dict.fromkeys(needed, 9) and len(cards) >= 4 * players
        missing |= {frozenset(MATERIALS) - needed}
    assert missing == ({frozenset()} if players == 4 else {frozenset([m]) for m in MATERIALS})


@pytest.mark.parametrize(
    ("difficulty", "turns"),
    [("normal", [[2, 2, 1], [2, 2, 2], [2, 2, 2, 1]]), ("easier", [[2, 2, 2]] * 3)],
)
def test_each_round_has_its_own_number_of_pieces_placed_in_turn(difficulty, turns):
    pack = PACKS.standard.to_csv().replace("army,singles,8", "army,singles,20")
    game = vikinglib.new_game(GAME, 3, 2, pack=pack, difficulty=difficulty)
    placed, orders = {1: [], 2: [], 3: []}, {}
    for _ in random_play(game):
        if isinstance(game.state.decision, Place):
            placed[game.state.round].append(game.to_move)
            orders[game.state.round] = game.state.order
    for round, counts in enumerate(turns, 1):
        assert placed[round] == [s for count in counts for s in orders[round] for _ in range(count)]


@pytest.mark.rules("reveal")
def test_pieces_go_face_down_together_or_apart_and_turn_up_after_the_last():
    game = play(position(turns=[2]), "place single midgard", "place wyrm midgard")
    play(game, "place double helheim")
    assert all(piece.face_down for pieces in game.state.armies.values() for piece in pieces)
    play(game, "place single vanaheim")
    assert not any(piece.face_down for pieces in game.state.armies.values() for piece in pieces)
    assert game.legal_moves() == ["use wyrm", "pass"]


@pytest.mark.rules("too-few")
def test_with_too_few_pieces_you_place_what_you_have():
    game = position(turns=[2, 2], midgard="red:1,1,1,1,1,1,1,1,2,2,2,raven,valkyrie")
    play(game, "place wyrm helheim")
    for _ in range(4):
        assert game.to_move == WHITE
        game.play("place single helheim")
    assert game.state.phase == "action"


def test_a_piece_too_many_is_refused():
    game = play(position(turns=[2]), "place raven midgard")
    assert refusal(game, "place raven helheim") == "place"
    assert refusal(game, "place single single helheim") == "piece-count"
    assert refusal(game, "place 3 single helheim") == "piece-count"
    assert refusal(game, "pass") == "piece-count"
    assert refusal(game, "place single asgard") == "ring"
    assert refusal(game, "use raven") == refusal(game, "take wood-1 single") == "phases"
    play(game, *["place single midgard"] * 3)
    assert refusal(game, "place single midgard") == "piece-count"


@pytest.mark.rules("staying", "round-end")
def test_the_rulebooks_round_from_the_wyrm_to_the_artifacts():
    """The rulebook's purple is Red here, and its green is White."""
    game = position(
        "action",
        3,
        midgard="metal-4 red:1 white:1 blue:valkyrie",
        niflheim="hide-2 red:1,wyrm blue:1,1",
        muspelheim="wood-2 red:raven",
        vanaheim="white:wyrm",
        order="red blue white",
        start="niflheim",
        row="dromi andvaranaut hringhorni",
    )
    play(game, "use wyrm", "step midgard", "scare p2 single niflheim", "scare p3 valkyrie niflheim")
    assert game.state.strengths("midgard") == [1, 0, 0] and "wyrm" in game.state.reserves[RED]
    play(game, "use valkyrie", "step midgard", "pull single niflheim", "pull single niflheim")
    play(game, "pass", "order 1")
    assert "wyrm" in game.state.reserves[WHITE]
    play(game, "use raven", "carry wood-2 midgard")
    assert game.to_move == BLUE and game.legal_moves() == ["pass"]
    play(game, "pass", "order 3", "pass")
    assert game.state.order == (WHITE, RED, BLUE)

    assert game.state.decision == Pick(BLUE, "midgard")
    play(game, "take metal-4 single", "take wood-2 single")
    assert [ids(loot) for loot in game.state.loot] == [["wood-2"], [], ["metal-4"]]
    assert ids(game.state.treasures["niflheim"]) == ["hide-2"]
    assert game.state.strengths("niflheim") == [1, 1, 0]
    assert game.state.strengths("midgard") == [0, 0, 1]

    play(game, "draft dromi", "draft andvaranaut")
    assert [ids(hand) for hand in game.state.hands] == [["andvaranaut"], ["dromi"], ["hringhorni"]]
    assert (game.state.round, game.state.start, game.to_move) == (2, "helheim", WHITE)
    assert "hide-2" in ids(game.state.treasures["niflheim"])
    assert game.state.strengths("niflheim") == [1, 1, 0]


def test_the_raven_carries_one_treasure_of_its_own_realm_anywhere():
    game = play(position("action", midgard="gem-4 wood-1 red:raven", helheim="hide-2"), "use raven")
    assert refusal(game, "carry hide-2 midgard") == refusal(game, "carry gem-4 midgard") == "raven"
    assert refusal(game, "carry gem-4 asgard") == "ring"
    assert refusal(game, "step niflheim") == "act"
    play(game, "carry gem-4 helheim")
    assert ids(game.state.treasures["helheim"]) == ["gem-4", "hide-2"]
    assert game.state.elites(RED) == {}
    assert refusal(play(game, "pass", "order 1"), "carry wood-1 helheim") == "raven"


@pytest.mark.rules("elites-move")
def test_the_valkyrie_pulls_two_own_pieces_from_either_side_and_elites_too():
    game = position(
        "action",
        midgard="red:valkyrie",
        niflheim="red:2,1 white:1",
        vanaheim="red:wyrm",
        helheim="red:1",
    )
    play(game, "use valkyrie")
    assert refusal(game, "step helheim") == refusal(game, "pull single helheim") == "neighbours"
    assert refusal(game, "pull single vanaheim") == "valkyrie"
    assert refusal(game, "pass") == "elite-home"
    play(game, "pull double niflheim")
    assert refusal(game, "step niflheim") == "valkyrie"
    play(game, "pull wyrm vanaheim", "pass", "order 1")
    assert kinds(game, "midgard", RED) == ["double", "wyrm"]
    assert refusal(game, "pull single niflheim") == "valkyrie"
    assert play(game, "use wyrm").state.decision.realm == "midgard"


def test_the_wyrm_steps_once_and_scares_two_enemies_apart():
    game = position("action", 3, niflheim="red:wyrm", midgard="red:1 white:2,1 blue:raven")
    play(game, "use wyrm", "step midgard")
    assert refusal(game, "step asgard") == refusal(game, "scare p3 single asgard") == "wyrm"
    assert refusal(game, "scare p1 single asgard") == "enemies-only"
    assert refusal(game, "scare p2 single helheim") == "neighbours"
    play(game, "scare p2 double asgard", "scare p3 raven niflheim")
    assert kinds(game, "asgard", WHITE) == ["double"]
    assert game.state.elites(BLUE) == {"raven": "niflheim"} and not game.state.elites(RED)
    assert refusal(game, "scare p2 single asgard") == "wyrm"


@pytest.mark.parametrize("elite", ["raven", "valkyrie", "wyrm"])
def test_a_skipped_elite_goes_home_and_its_owner_has_not_passed(elite):
    game = play(position("action", midgard=f"gem-1 red:{elite} white:1"), f"use {elite}", "done")
    assert elite in game.state.reserves[RED] and game.state.passed == ()
    assert refusal(game, "use wyrm") == refusal(game, "use single") == "act"


def test_passing_is_final_and_recalls_every_elite():
    game = position("action", midgard="gem-1 red:1,raven,wyrm", helheim="white:raven,wyrm")
    play(game, "pass")
    assert game.state.elites(RED) == {} and refusal(game, "use wyrm") == "passing"
    play(game, "order 2")
    for elite in ("raven", "wyrm"):
        assert game.to_move == WHITE
        play(game, f"use {elite}", "done")
    assert refusal(play(game, "pass"), "use wyrm") == "passing"


def test_the_new_order_takes_free_places_and_settles_this_rounds_ties():
    game = play(
        position("action", 3, midgard="gem-4 gem-1 red:1 white:1"), "pass", "order 3", "pass"
    )
    assert refusal(game, "order 3") == refusal(game, "order 4") == "next-order"
    play(game, "order 1", "pass")
    assert game.state.order == (WHITE, BLUE, RED) and pick_order(game) == [WHITE, RED]


@pytest.mark.parametrize(
    ("realm", "expected"),
    [
        ("gem-4 gem-2 red:1 white:1,1 blue:1,2", [BLUE, WHITE]),
        ("gem-4 gem-2 red:2 blue:1,1 green:1", [GREEN]),  # the rulebook's untied player
        ("gem-4 gem-2 red:2 blue:2 green:1 white:1", [RED, BLUE]),  # and its two tied groups
        ("gem-4 gem-2 gem-1 red:2 blue:2 green:1", [GREEN, RED, BLUE]),
        ("gem-4 gem-2 gem-1 red:1 blue:1 green:2 white:2", [WHITE, GREEN]),
        ("gem-4 gem-2 gem-1 hide-1 red:1 blue:1 green:2 white:2", [WHITE, GREEN, RED, BLUE]),
        ("gem-4 gem-2 red:1 white:1 blue:1", []),
        ("gem-4 red:1 white:1", []),
        ("gem-4 gem-2 gem-1 red:2,2", [RED]),
        ("gem-4", []),
    ],
)
@pytest.mark.rules("majority", "ties", "counting")
def test_who_picks(realm, expected):
    assert pick_order(position("sharing", 4, midgard=realm)) == expected


@pytest.mark.rules("counting")
def test_elites_never_count():
    game = position("action", difficulty="easier", midgard="gem-4 gem-1 red:wyrm,valkyrie white:1")
    assert pick_order(play(game, "pass", "pass")) == [WHITE]


def test_declining_can_leave_enough_for_a_tied_pair():
    game = position("sharing", 3, midgard="gem-4 gem-2 red:1 white:2 blue:2")
    assert pick_order(play(game, "decline")) == [WHITE, BLUE]
    assert kinds(game, "midgard", RED) == ["single"]


def test_the_owner_chooses_the_carrier_and_its_leaving_does_not_reorder_the_rest():
    game = position("sharing", 3, midgard="gem-4 gem-2 red:1,2 white:1", helheim="wood-1 red:1")
    assert refusal(game, "take wood-1 single") == "realm-by-realm"
    assert refusal(game, "draft mjolnir") == "draft"
    play(game, "take gem-4 double")
    assert kinds(game, "midgard", RED) == ["single"] and game.to_move == WHITE
    assert refusal(game, "take gem-2 double") == "carrier"
    play(game, "take gem-2 single", "take wood-1 single")
    assert refusal(game, "take gem-2 single") == "one-treasure"


def test_realms_are_settled_clockwise_from_the_start_marker():
    realms = dict.fromkeys(("midgard", "helheim", "vanaheim"), "gem-1 red:1")
    game = position("sharing", start="muspelheim", **realms)
    assert pick_order(game) == [RED] * 3
    assert [claim.realm for claim in game.state.claims] == ["vanaheim", "midgard", "helheim"]


def test_the_easier_game_has_no_raven_no_row_and_a_rotating_first_player():
    game = vikinglib.new_game(GAME, 3, seed=4, difficulty="easier")
    assert refusal(game, f"place raven {game.state.start}") == "easier"
    first, ring, seen = game.to_move, game.state.setting.ring, set()
    for _ in random_play(game):
        state = game.state
        assert state.order == tuple((first + state.round - 1 + n) % 3 for n in range(3))
        assert state.start == ring[state.round - 1] and not state.row and not state.known
        assert {len(hand) for hand in state.hands} == {state.round}
        seen |= {move.split()[0] for move in game.legal_moves()}
    assert not seen & {"order", "draft", "carry"}
    assert {len(hand) for hand in game.state.hands} == {4}


@pytest.mark.rules("essence-chain")
def test_an_essence_earns_one_extra_piece_there_once_and_the_card_still_scores():
    game = position(essences=True, round=3, turns=[2], hands=["mjolnir dromi hringhorni"])
    game.state.loot[RED] = position(loot=["wood-1 wood-1 metal-1 metal-1"]).state.loot[RED]
    play(game, "place single midgard")
    assert game.legal_moves() == ["show dromi", "show mjolnir", "pass"]
    for wrong in ("show hringhorni", "show gram", "place single midgard"):
        assert refusal(game, wrong) == "essence"
    play(game, "show mjolnir")
    assert refusal(game, "place single helheim") == "essence"
    play(game, "place double midgard")
    assert refusal(game, "show mjolnir") == "essence-once"
    play(game, "show dromi", "place single midgard", "pass", "place single helheim", "pass")
    assert game.to_move == WHITE and game.state.strengths("midgard") == [4, 0]
    assert ids(game.view(WHITE).facts.players[RED].cards) == ["dromi", "mjolnir"]
    assert vikinglib.score(GAME, played(game).sheet()).players[RED].total >= 11


def test_without_the_variant_no_card_is_shown():
    game = play(position(hands=["mjolnir"]), "place single midgard")
    assert refusal(game, "show mjolnir") == "essence"


@pytest.mark.rules("treasure-points", "artifacts", "leaf", "winner")
def test_the_rulebooks_scoring_example_is_won_on_treasures():
    game = position(
        "over",
        hands=["mjolnir hringhorni gjallarhorn skidbladnir", "dromi"],
        loot=[
            "wood-4 wood-2 metal-4 metal-1 hide-2 hide-2 gem-2 gem-1",
            "gem-4 gem-4 hide-4 metal-4 wood-4 wood-4 wood-2",
        ],
    )
    assert game.winners == [RED]
    assert game.log()[-3:] == [
        "Player 1 scored 33 points: 18 for treasures and 15 for artifacts.",
        "Player 2 scored 33 points: 26 for treasures and 7 for artifacts.",
        "Player 1 won with 33 points, on a tie-break: the most treasures.",
    ]


@pytest.mark.parametrize(
    ("pieces", "winners", "why"),
    [("red:1 white:2", [WHITE], "most Vikings"), ("red:1,1 white:2", [RED, WHITE], "shared")],
)
@pytest.mark.rules("double-in-tie")
def test_the_last_tie_break_counts_a_double_twice(pieces, winners, why):
    game = position("over", loot=["gem-4", "hide-4"], midgard=pieces)
    assert game.winners == winners and why in game.log()[-1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_scenario_is_a_fair_last_round(players):
    state = vikinglib.new_game(GAME, players, seed=3, scenario=True, difficulty="easier").state
    assert state.round == 3 and {len(hand) for hand in state.hands} == {3}
    assert {sum(treasure.points for treasure in loot) for loot in state.loot} == {9}
    assert {state.vikings_left(seat) for seat in range(players)} == {2}


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"asgard": "red:1"}, "not asgard"),
        ({"midgard": "blue:1"}, "Unknown colour"),
        ({"midgard": "red:wyrm,wyrm"}, "no wyrm left"),
        ({"midgard": "wood"}, "Write a treasure"),
        ({"hands": ["gram", "gram"]}, "Unknown free artifact"),
        ({"order": "red red"}, "once each"),
    ],
)
def test_a_teachers_slip_in_a_position_is_named(layout, cause):
    with pytest.raises(vikinglib.InputError, match=cause):
        position(**layout)
