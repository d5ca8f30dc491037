"""Reasons, chances and weighed moves, in hand-made scenes."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.support.games import play
from tests.vikings_gone_wild.support import strike
from vikinglib import bot, coach, new_game
from vikinglib.coach.hints import reason_for
from vikinglib.coach.reviews import judge
from vikinglib.engine.work import finish
from vikinglib.vikings_gone_wild.coach import COACH
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.odds import draws
from vikinglib.vikings_gone_wild.steps import Turn


def why(game, move):
    return reason_for(game.view(game.to_move), move)


def costs(game, *moves):
    chances = finish(COACH.weigh(game.view(game.to_move), moves, 40, random.Random(0)))
    return [max(chances.values()) - chances[move] for move in moves]


def raid(**layout):
    """The rival holds two cards of five, and one of the five is a Cannon."""
    hands = ["pigator elf-archer", "beer*2"]
    layout = {"villages": ["", "brewery"], "path": "sword", **layout}
    return position(hands=hands, decks=["beer*5", "cannon beer*2"], **layout)


@pytest.mark.parametrize("size", [0, 1, 3, 8])
def test_the_odds_of_each_draw_match_a_count_of_every_hand(size):
    hands = list(combinations([0, 0, 0, 0, 2, 3, 3, 5], size))
    counts = Counter(tuple(filter(None, hand)) for hand in hands)
    found = {hand: chance for hand, chance in draws([2, 3, 3, 5], 8, size).items() if chance}
    assert found == {hand: Fraction(count, len(hands)) for hand, count in counts.items()}


def test_an_attack_gives_its_prize_and_the_odds_of_a_defense():
    game = raid()
    assert why(game, "attack p2 brewery") == (
        "Damaging it earns 1 VP, and each further building of theirs in this turn 2 VP. It takes 2 "
        "strength, and you have 7; the chance that Player 2 has any defense ready is 40%."
    )
    game.play("attack p2 brewery")
    assert why(game, "send elf-archer").endswith("the chance that they have it ready is 40%.")
    assert why(game, "send pigator") == (
        "Against your 5, Player 2 needs 4 more defense, and cannot have it ready."
    )
    game.play("send pigator")
    assert why(game, "cancel").startswith("This attack would use 5 strength against a defense of 2")


def aimed(setup, players, **layout):
    game = position(players, setup, villages=["", "guild-tower-1 brewery"], **layout)
    return play(game, "attack p2 brewery")


def test_the_odds_allow_for_a_loan_a_cancelled_spell_and_a_draw():
    hands, decks = ["elf-archer", "beer", "beer", "beer"], ["", "beer", "", "cannon beer*2"]
    assert why(aimed("guild-war", 4, hands=hands, decks=decks), "send elf-archer").endswith("25%.")
    hands, decks = ["sorceress pigator", "magic-intervention"], ["", "beer"]
    magic = aimed("spark-of-magic", 2, hands=hands, decks=decks)
    assert why(magic, "send pigator").endswith("50%.")
    assert why(play(magic, "send sorceress"), "send pigator").endswith("cannot have it ready.")
    lucky = aimed("base", 2, hands=["pigator", "chicken-tower"], decks=["", "sheep-cannon"])
    lucky.state.clans[1].discards, lucky.state.clans[1].deck = ["sheep-cannon"], []
    assert why(lucky, "send pigator").endswith("though a defense card may draw more.")


def test_a_trap_on_the_building_stops_even_a_lone_valkyrie():
    game = position(hands=["viking-warrior*2 valkyrie", "hero-trap"], villages=["", "brewery"])
    play(strike(game, "p2 brewery", *["viking-warrior"] * 2), "defend hero-trap")
    assert why(play(game, "attack p2 brewery"), "send valkyrie").endswith("and will hold.")


def test_no_reason_promises_a_round_after_the_last():
    rich = {"hands": "gold-bars*3 elf-archer", "villages": ["town-hall-2", "brewery"]}
    assert why(position(vp=[35, 0], **rich), "upgrade").startswith(
        "It earns 5 VP at once, and this is the last round."
    )
    game = strike(position(vp=[39, 0], **rich), "p2 brewery", "elf-archer")
    assert why(game, "buy cannon").startswith("This is the last round")
    walls = position(2, "fortress", hands="gold", villages="wall-builder", vp=[0, 40], first=1)
    assert why(walls, "wall p1 town-hall").startswith("The game will end before")


def test_a_mission_is_not_promised_once_it_cannot_be_completed():
    layout = {"hands": "gold*2 beer*3", "missions": "worker brewer", "villages": "brewery"}
    game = play(position(vp=[0, 40], **layout), "build gold-factory", "complete mission-worker")
    assert "mission" not in why(game, "build brewery")


def test_the_move_that_wins_ragnarok_says_so():
    game = position(1, "ragnarok", hands="pigator elf-archer", army="- - - - dark-freya")
    game.state.counters["wounds"], game.state.rows["objectives"] = 5, ()
    assert "last life, and wins the game" in why(game, "attack army 5")
    layout = {"hands": "gold-bars*3", "villages": "town-hall-2", "objectives": "the-great-clan"}
    game = position(1, "ragnarok", fallen="dark-freya", **layout)
    assert why(game, "upgrade").endswith("so the team wins.") and play(game, "upgrade").is_over


def test_a_second_building_is_worth_more_and_can_meet_a_mission():
    game = strike(raid(missions="town-fall"), "p2 brewery", "elf-archer")
    reason = why(game, "attack p2 town-hall")
    assert reason.startswith("Damaging it earns 2 VP, and meets the mission “Town Fall”.")
    assert "collect 1 VP for 1 damaged building" in why(game, "end")


def test_a_defense_counts_what_it_earns_or_lacks():
    game = position(hands=["elf-archer*3", "cannon sheep-cannon"], villages=["", "brewery"])
    strike(game, "p2 brewery", *["elf-archer"] * 3)
    assert why(game, "defend cannon") == "That makes 5 against 6, so you need 2 more to hold."
    assert "7 against 6, so the building holds, and you earn 3 VP" in why(
        game, "defend sheep-cannon"
    )


def test_a_purchase_tells_its_effect_and_its_goal():
    layout = {"hands": "beer*5", "decks": "viking-warrior*2 beer*3", "missions": "strategy"}
    assert why(position(**layout), "buy bone-crusher") == (
        "Once it is shuffled in, your average hand has 2.3 strength instead of 1.0. "
        "That meets the mission “Strategy”, worth 1 VP."
    )
    last = position(hands="beer*3", vp=[0, 40], bonuses="builder")
    assert why(last, "build gold-factory") == (
        "This is the last round, so it counts as yours but will never work. "
        "That puts you ahead for the bonus “Builder”, worth 6 VP if you lead at the end."
    )


def test_ragnarok_reasons_speak_of_the_horn():
    game = position(
        1, "ragnarok", hands="pigator", army="- - - witch dead-hall", counters={"doom": 2}
    )
    assert why(game, "attack army 5").startswith(
        "A horn sounds over it in this round, and there it would cost the team 2 VP."
    )
    assert why(game, "attack army 4").startswith("It is marching towards a horn")


@pytest.mark.parametrize("setup", ["base", "total-guild-war", "full-of-magic", "gods", "ragnarok"])
def test_every_legal_move_of_a_built_up_game_has_a_short_reason(setup):
    game, player = new_game("vikings-gone-wild", 4, 3, setup=setup, scenario=True), bot("easy", 0)
    kinds = set()
    while not game.is_over:
        view = game.view(game.to_move)
        for move in view.moves:
            if (kind := (type(view.decision), *move.split()[:2])) not in kinds:
                kinds.add(kind)
                reason = COACH.reason(view, move)
                assert reason.endswith(".") and 20 < len(reason) < 240, reason
        game.play(player.choose(view))
    assert len(kinds) > 20


def test_a_hint_calls_off_a_wasteful_attack_and_finishes_a_sound_one():
    layout = {"hands": "bone-crusher elf-archer", "villages": ["", "brewery*2"], "path": "sword"}
    wasteful = play(position(**layout), "attack p2 brewery", "send bone-crusher", "send elf-archer")
    assert coach.hint(wasteful.view(0)).move == "cancel"
    for aim in ("p2 brewery", "p2 brewery 2"):
        sound = play(position(**layout), f"attack {aim}", "send elf-archer")
        assert coach.hint(sound.view(0)).move == "strike"


def test_chances_follow_the_lead_and_hold_still_through_an_attack():
    game = raid(vp=[20, 20])
    before = COACH.estimate(game.state)
    play(game, "attack p2 brewery", "send elf-archer")
    assert COACH.estimate(game.state) == before and sum(before) == pytest.approx(1)
    assert COACH.estimate(play(game, "strike").state)[0] == pytest.approx(before[0])
    assert COACH.estimate(raid(vp=[30, 20]).state)[0] > before[0] + 0.15


def test_partners_share_their_chances():
    teams = COACH.estimate(position(4, "guild-war", vp=[30, 10, 30, 10]).state)
    assert teams[0] == teams[2] > 0.8 and teams[1] == teams[3] == pytest.approx(1 - teams[0])
    hale, doomed = (position(2, "ragnarok", counters={"team": vp}).state for vp in (24, 4))
    assert COACH.estimate(hale)[0] == COACH.estimate(hale)[1] > 10 * COACH.estimate(doomed)[0]


def test_only_a_real_loss_has_a_cost():
    # Nothing on the path is cheap enough for Draco's loot to buy the lead in a bonus.
    game = position(
        hands="pigator elf-archer beer", villages=["", "brewery"], vp=[20, 20], path="sword"
    )
    detour, free_choice, idleness = costs(game, "play beer", "attack draco", "end")
    assert detour < 0.005 and free_choice < 0.005 and idleness > 0.1
    play(game, "attack draco", "send pigator", "send elf-archer")
    assert costs(game, "strike")[0] > 0.05


def test_a_bad_purchase_is_set_beside_a_purchase_and_not_a_move_that_can_still_be_made():
    game = position(hands="beer*5 gold", missions="shield strategy", path="sword")
    view = play(game, "buy elf-archer").view(0)
    assert coach.hint(view).move == "complete mission-strategy"
    verdict = finish(judge(view, "build drakkar", "complete mission-strategy"))
    assert verdict.best == "build brewery" and verdict.cost > 0.02


def test_wasted_turns_top_the_review_of_a_hard_bot():
    game, player, wasted = new_game("vikings-gone-wild", 2, 1), bot("hard", 0), {}
    while not game.is_over:
        if game.state.decision == Turn(0) and game.state.round in {3, 6} - {*wasted}:
            wasted[game.state.round] = len(game.history)
            game.play("end")
        else:
            game.play(player.choose(game.view(game.to_move)))
    assert set(coach.review(game, 0).costliest) == set(wasted.values())


def test_reasons_for_an_order_a_loan_and_a_defense_that_holds_already():
    game = position(hands="resurrection", decks="", discards="thor").then("play resurrection")
    assert "the draw will shuffle them away" in why(game, "first recall")
    assert "shuffled into a new deck first" in why(game, "first draw")
    game = position(4, "guild-war", hands=["gold", "", "gold"], villages="guild-tower-1")
    assert why(game, "play lent-gold") == "Player 3 lends 1 gold towards what you pay for next."
    play(game, "play lent-gold")
    assert all(why(game, move) for move in game.legal_moves())
    game = position(hands=["bone-crusher", "cannon chicken-tower"])
    play(strike(game, "p2 town-hall", "bone-crusher"), "defend cannon")
    assert why(game, "pass") == "The building holds already, with 6 against 3."
    assert "from 6 to 9. It also gives “draw 1 card”" in why(game, "defend chicken-tower")
