"""Until an attack is declared, the other seats are shown nothing of it."""

import pytest

from vikinglib.vikings_gone_wild.game import position


@pytest.mark.parametrize("seat", [1, None])
def test_an_attack_shows_neither_its_target_nor_its_cards_until_the_strike(seat):
    start = position(hands="viking-warrior*2 beer")
    aimed = start.then("attack draco")
    armed = aimed.then("send viking-warrior")
    for game in (aimed, armed, armed.then("cancel")):
        assert (game.view(seat), game.log(seat)) == (start.view(seat), start.log(seat))
    assert armed.view(0).decision.aim == "draco"
    assert "attacked Draco with Viking Warrior" in armed.then("strike").log(seat)[0]
