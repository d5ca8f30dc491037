"""Who is asked when, and artifacts against each other."""

import pytest

import vikinglib
from tests.support.games import played, refusal
from tests.support.spoils import next_bidding, offered, reveal, until
from vikinglib.spoils_of_war.cards import slug
from vikinglib.spoils_of_war.game import after, position
from vikinglib.spoils_of_war.scoring import ARTIFACTS
from widgets.spoils_of_war.lessons import bonus, card, held

SAMPO, MIRROR = "Sampo Talisman", "Freyja's Mirror"


def test_a_one_time_artifact_turned_up_at_the_wrong_moment_is_lost():
    game = after(position(stashes={0: "Loki's Mask"}), "reveal lokis-mask")
    assert refusal(game, "use lokis-mask") == "one-time"
    assert after(game, "bid 1x1", "bid 2x1").to_move == 2


@pytest.mark.rules("idle-reveal", "raven-dice")
def test_a_continuous_artifact_may_be_turned_up_early():
    game = after(position(stashes={0: "Huginn"}), "reveal huginn")
    assert (game.state.cups[0].size, next_bidding(game).state.cups[0].size) == (8, 9)


def test_a_refused_idle_reveal_cites_our_ruling_on_it():
    game = position(stashes={0: "Loki's Gold"})
    assert refusal(game, "reveal lokis-gold") == "idle-reveal"
    with pytest.raises(vikinglib.IllegalMove, match="can work now"):
        game.play("reveal lokis-gold")
    betting = position("bet", bid="4x3", stashes={0: "Draupnir"})
    betting = until(betting, lambda g: g.to_move == 0 and "pass" not in g.legal_moves())
    assert refusal(betting, "reveal draupnir") == "idle-reveal"


@pytest.mark.rules("last-chance")
def test_the_last_chance_goes_round_from_the_chief_until_all_pass():
    stashes = {0: "Loki's Gold", 2: "Jarnglofar/3, Jarnglofar/3"}
    game = position("end", chief=2, stashes=stashes, leftovers="Crown, Ring")
    asked = []
    for moves in (["pass"], ["use lokis-gold", "declare ring"], ["pass"], ["pass"]):
        asked.append(game.to_move)
        game = after(game, *moves)
    assert asked == [2, 0, 2, 2] and game.is_over
    assert all(card.is_up for card in game.state.stashes[2]) and len(held(game, 2)) == 2


def test_a_seat_with_nothing_to_use_can_only_pass():
    game, asked = position(stashes={1: "Megingjord, +Huginn"}), 0
    while game.state.step < 6:
        if "pass" in game.legal_moves():
            assert (game.to_move, game.legal_moves()) == (1, ["pass"])
            asked += 1
        game = until(game, lambda g, start=game: len(g.history) > len(start.history))
    assert asked >= 3


def test_waiting_stops_the_offers_for_a_round_but_not_on_ones_own_turn():
    game = after(position("start", stashes={1: "Loki's Gold"}), "wait", "first 0", "bid 1x1")
    assert {"challenge", "use lokis-gold"} < set(game.legal_moves())
    assert offered(game, "wait").state.round == 2


def test_a_waiting_talisman_may_still_interrupt():
    game = position("start", stashes={0: SAMPO, 1: "+Muninn, Huginn"})
    assert after(game, "wait", "use huginn").legal_moves() == ["use sampo-talisman", "pass"]


def _lokis_gold_against(*talismans):
    stashes = {0: "Loki's Gold, Crown, Ring", **dict.fromkeys(talismans, SAMPO)}
    return after(position("end", stashes=stashes), "use lokis-gold")


def test_sampo_interrupts():
    game = after(_lokis_gold_against(1), "use sampo-talisman", "cancel lokis-gold")
    assert game.is_over and card(game, "Loki's Gold").is_cancelled and bonus(game) == 0


def test_sampo_on_sampo_lets_the_first_artifact_work():
    game = after(_lokis_gold_against(1, 2), "use sampo-talisman", "cancel lokis-gold")
    game = after(game, "use sampo-talisman", "cancel sampo-talisman", "declare pendant")
    assert bonus(game) == 6 and game.state.stashes[1][0].is_cancelled


def test_a_third_sampo_restores_the_first():
    game = after(_lokis_gold_against(1, 2, 3), "use sampo-talisman", "cancel lokis-gold")
    game = after(game, "use sampo-talisman", "cancel sampo-talisman")
    game = after(game, "use sampo-talisman", "cancel sampo-talisman 2")
    assert game.is_over and card(game, "Loki's Gold").is_cancelled


@pytest.mark.rules("sampo-final")
def test_a_sampo_that_has_worked_cannot_be_undone():
    game = position(stashes={0: SAMPO, 1: f"+Muninn, {SAMPO}"})
    game = after(game, "use sampo-talisman", "cancel muninn", "pass", "bid 1x1")
    assert refusal(game, "use sampo-talisman") == "sampo-talisman"


def test_cancelled_lokis_gold_keeps_its_value_and_its_place_in_a_hoard():
    stash = "Loki's Gold, Crown, Ring, Longbow, Shield, Sea Dragon"
    game = position("end", stashes={0: stash, 1: SAMPO})
    game = after(game, "use lokis-gold", "pass", "declare pendant")
    assert bonus(game) == 6 + 8
    game = after(game, "use sampo-talisman", "cancel lokis-gold")
    assert bonus(game) == 8
    assert game.sheet()["players"][0]["treasures"][0] == {"item": "Loki's Gold", "value": 3}


def test_a_cancel_marker_travels_with_its_card():
    game = position(stashes={0: f"{SAMPO}, Idun's Gold Apple", 1: "+Heimdall's Spyglass"})
    game = after(game, "use sampo-talisman", "cancel heimdalls-spyglass")
    game = after(game, "use iduns-gold-apple", "target 1", "take heimdalls-spyglass")
    assert refusal(game, "use heimdalls-spyglass") == "cancelled"


def test_a_raven_that_changes_hands_takes_its_die_along():
    game = position(stashes={0: "Idun's Gold Apple", 1: "+Huginn"})
    game = next_bidding(after(game, "use iduns-gold-apple", "target 1", "take huginn"))
    assert [cup.size for cup in game.state.cups] == [9, 8, 8, 8]


def test_a_continuous_artifact_works_once_a_round_even_in_new_hands():
    game = position(stashes={0: "Heimdall's Spyglass", 1: "Idun's Gold Apple"})
    game = after(game, "use heimdalls-spyglass", "target 1", "pass", "bid 1x1")
    game = after(game, "use iduns-gold-apple", "target 0", "take heimdalls-spyglass")
    assert refusal(game, "use heimdalls-spyglass") == "continuous"


@pytest.mark.parametrize("name", ["Freyja's Mirror", "Idun's Gold Apple", "Loki's Gold"])
def test_an_announced_artifact_resolves_before_any_but_a_talisman(name):
    game = position("end", stashes={0: "Jarnglofar/3", 1: name}, leftovers="Crown/3")
    game = game.then("use jarnglofar")
    assert (game.to_move, game.legal_moves()) == (1, ["pass"])
    assert refusal(game, f"use {slug(name)}") == "interrupted"
    game = after(game, "take crown")
    assert held(game) == ["Jarnglofar", "Crown"] and f"use {slug(name)}" in game.legal_moves()


def test_a_mirror_that_interrupts_must_copy_a_talisman():
    game = position("end", stashes={0: "Loki's Gold", 1: MIRROR, 2: f"+{SAMPO}, +Huginn"})
    game = after(game, "use lokis-gold", "use freyjas-mirror")
    assert game.legal_moves() == ["copy sampo-talisman", "copy sampo-talisman unused"]
    assert refusal(game, "copy huginn") == "interrupted"
    game = after(game, "copy sampo-talisman", "cancel lokis-gold")
    assert card(game, "Loki's Gold").is_cancelled


@pytest.mark.rules("any-time", "artifact-order")
def test_any_time_artifacts_are_offered_from_the_chief_once_another_has_worked():
    stashes = {0: "Heimdall's Spyglass", 1: "Loki's Gold", 3: "Idun's Gold Apple"}
    game = after(position(chief=2, stashes=stashes), "use heimdalls-spyglass", "target 1")
    assert game.to_move == 3 and "use iduns-gold-apple" in game.legal_moves()
    assert "use lokis-gold" in after(game, "pass").legal_moves()
    assert "bid 1x1" in after(game, "pass", "pass").legal_moves()


@pytest.mark.rules("any-time")
def test_the_eye_may_peek_between_the_winners_picks_and_draupnirs():
    spoils = "Crown, Ring, Pendant, Shield, Huginn"
    game = reveal("c5 c5 c5 d5", stashes={0: "Odin's Eye, Draupnir"}, spoils=spoils)
    game = after(offered(game, "take crown"), "take crown", "take ring", "take pendant")
    game = after(game, "use odins-eye", "peek artifact", "use draupnir")
    assert game.legal_moves() == ["take shield", "take huginn"]


@pytest.mark.rules("last-reveal")
def test_the_last_reveal_spends_nothing_and_everyone_may_act_again():
    game = position(
        "end",
        stashes={0: "Freyja's Mirror, Helmet, Shield, Bracers", 1: "Loki's Gold"},
        gold={0: 40, 1: 66, 2: 10, 3: 10},
    )
    game = after(game, "pass")
    assert game.to_move == 0 and card(game, MIRROR).is_up
    game = after(game, "use freyjas-mirror", "copy lokis-gold", "declare chain-mail")
    assert game.legal_moves() == ["use lokis-gold", "pass"]
    game = after(game, "pass")
    assert game.log()[-1] == "Player 1 won with the highest total, 71 gold."


def test_a_talisman_can_answer_what_the_last_reveal_shows():
    game = after(position("end", stashes={0: SAMPO, 1: "Loki's Gold, Crown, Ring"}), "pass")
    game = after(game, "use sampo-talisman", "cancel lokis-gold")
    assert game.is_over and bonus(game, 1) == 0


def test_an_artifact_dug_up_after_the_last_reveal_is_revealed_too():
    game = position("end", stashes={0: "Jarnglofar/3"}, leftovers="Draupnir")
    game = after(game, "pass", "use jarnglofar", "take draupnir")
    assert game.is_over and card(game, "Draupnir").is_up


def test_an_artifact_that_was_wasted_earlier_stays_spent_at_the_end():
    assert position("end", stashes={0: "+Loki's Gold", 1: "Huginn"}).is_over


@pytest.mark.rules("raven-dice")
def test_a_raven_cancelled_after_the_roll_keeps_its_die_for_the_round():
    game = position("roll", stashes={0: SAMPO, 1: "+Huginn"})
    game = after(game, "pass", "use sampo-talisman", "cancel huginn")
    assert (game.state.cups[1].size, next_bidding(game).state.cups[1].size) == (9, 8)


def test_lokis_gold_keeps_its_item_when_it_is_taken_afterwards():
    game = position("end", stashes={0: "Loki's Gold", 1: "Idun's Gold Apple, Crown, Pendant"})
    game = after(game, "use lokis-gold", "declare ring", "use iduns-gold-apple", "target 0")
    assert bonus(after(game, "take lokis-gold"), 1) == 6


@pytest.mark.rules("sampo-own")
def test_a_sampo_cancels_its_owners_card_only_on_their_own_turn():
    game = reveal("c9 c5 d5 d5", stashes={0: f"Odin's Chalice, {SAMPO}"})
    game = after(game, "use odins-chalice", "turn 3 to 1")
    assert "take crown" in game.legal_moves()
    game = next_bidding(after(game, "use sampo-talisman", "cancel odins-chalice"))
    assert "Odin's Chalice" in held(game)


def test_a_mirror_used_at_a_special_moment_can_still_copy_an_any_time_artifact():
    game = reveal("c5 c5 c5 d5", stashes={0: MIRROR, 1: "+Loki's Die, +Loki's Gold"})
    game = after(game, "wait", "use freyjas-mirror", "copy lokis-gold", "declare ring")
    assert card(game, MIRROR).declared == "Ring"


def test_the_mirror_copies_only_what_is_face_up():
    assert refusal(position(stashes={0: MIRROR, 1: "Huginn"}), "use freyjas-mirror") == (
        "freyjas-mirror"
    )


def test_the_mirror_keeps_a_continuous_ability_until_it_is_cancelled():
    game = position("roll", stashes={0: MIRROR, 1: f"+Huginn, {SAMPO}"})
    game = next_bidding(after(game, "use freyjas-mirror", "pass", "copy huginn"))
    assert [cup.size for cup in game.state.cups] == [9, 9, 8, 8]
    game = after(offered(game, "use sampo-talisman"), "use sampo-talisman", "cancel freyjas-mirror")
    assert [cup.size for cup in next_bidding(game).state.cups] == [8, 9, 8, 8]


def test_the_mirror_uses_a_one_time_ability_at_once_and_never_again():
    game = position(stashes={0: MIRROR, 1: "+Loki's Gold"})
    game = after(game, "use freyjas-mirror", "copy lokis-gold", "declare ring")
    assert card(game, MIRROR).declared == "Ring"
    assert refusal(game, "use freyjas-mirror") == "one-time"


@pytest.mark.rules("freyjas-mirror")
def test_the_mirror_may_leave_a_one_time_copy_unused_and_is_then_spent():
    game = position(stashes={0: MIRROR, 1: "+Loki's Gold, +Huginn, +Draupnir"})
    game = after(game, "use freyjas-mirror")
    move = "copy lokis-gold unused"
    assert [m for m in game.legal_moves() if m.endswith("unused")] == [move]
    game = after(game, move)
    assert card(game, MIRROR).copied.name == "Loki's Gold" and not card(game, MIRROR).declared
    assert refusal(game, "use freyjas-mirror") == "one-time" and "bid 1x1" in game.legal_moves()


def test_the_mirror_is_offered_at_a_copied_artifacts_own_moment():
    game = reveal("c5 c5 c5 d5", stashes={0: MIRROR, 1: "+Loki's Die"})
    game = after(game, "wait", "use freyjas-mirror", "copy lokis-die", "turn 3 to 1")
    assert not game.state.showdown.holds


def test_a_one_time_copy_that_cannot_work_now_is_lost():
    game = position(stashes={0: MIRROR, 1: "+Loki's Mask"})
    game = after(game, "use freyjas-mirror", "copy lokis-mask", "bid 1x1", "bid 2x1")
    assert game.to_move == 2 and "could not work" in "".join(game.log())


def test_the_mirror_copies_a_cancelled_artifact():
    game = position("roll", stashes={0: f"{SAMPO}, {MIRROR}", 1: "+Muninn"})
    game = after(game, "use sampo-talisman", "cancel muninn", "use freyjas-mirror", "copy muninn")
    assert [cup.size for cup in game.state.cups] == [9, 8, 8, 8]


def test_the_mirror_can_turn_a_sampo_on_itself():
    game = position("roll", stashes={0: SAMPO, 1: f"+Muninn, {MIRROR}"})
    game = after(game, "use sampo-talisman", "cancel muninn", "use freyjas-mirror")
    game = after(game, "copy sampo-talisman", "cancel sampo-talisman")
    assert game.state.cups[1].size == 9


@pytest.mark.rules("mirror-of-mirror")
def test_a_mirror_of_a_mirror_copies_its_copy():
    game = position("roll", players=6, stashes={0: MIRROR, 1: MIRROR, 2: "+Huginn"})
    game = after(game, "use freyjas-mirror", "copy huginn")
    game = after(game, "use freyjas-mirror", "copy freyjas-mirror")
    assert [cup.size for cup in game.state.cups[:4]] == [7, 7, 7, 6]


def _under_the_stones(rival):
    game = position("roll", stashes={0: "Stones of Fate", 1: rival}, rolls=["11111111"])
    return after(game, "use stones-of-fate")


def test_the_stones_beat_the_mead():
    game = after(_under_the_stones("Mead of Poetry"), "use mead-of-poetry")
    assert [len(cup.shown) for cup in game.state.cups] == [0, 0, 2, 2]


@pytest.mark.rules("stones-blind")
def test_the_stones_beat_the_lyre_but_not_the_spyglass():
    game = after(_under_the_stones("Singing Lyre"), "first 0", "bid 2x1", "use singing-lyre")
    assert game.legal_moves() == ["pay"]
    game = after(_under_the_stones("Heimdall's Spyglass"), "first 1", "use heimdalls-spyglass")
    game = after(game, "target 0")
    assert game.view(1).facts.cups[0].dice and not game.view(0).facts.cups[0].dice


@pytest.mark.rules("stones-blind")
def test_cancelled_stones_give_back_sight_but_no_extra_card():
    game = after(_under_the_stones(SAMPO), "pass", "wait", "first 0", "bid 2x1")
    game = after(game, "use sampo-talisman", "cancel stones-of-fate")
    assert game.view(0).facts.cups[0].dice == (1,) * 8
    game = after(game, "challenge", *["bet challenger 5"] * 3, "bet declarer 5")
    assert len(held(next_bidding(game))) == 1 + 3


def test_random_games_between_them_use_every_artifact():
    unused = set(ARTIFACTS)
    for seed in range(200):
        log = "".join(played(vikinglib.new_game("spoils-of-war", 6, seed), seed).log())
        unused = {name for name in unused if f" used {name}" not in log}
        if not unused:
            break
    assert unused == set()


@pytest.mark.rules("oath-stays")
def test_stolen_stones_still_bind_the_viking_who_used_them():
    game = after(_under_the_stones("Idun's Gold Apple"), "pass", "use iduns-gold-apple")
    game = after(game, "target 0", "take stones-of-fate")
    assert [game.state.is_under("Stones of Fate", seat) for seat in (0, 1)] == [True, False]
