"""Short ways to play out a scene."""

from tests.support.games import play
from vikinglib.vikings_gone_wild.components import PACKS, components

CARDS = components(PACKS.standard)


def strike(game, target, *cards):
    """Declare an attack, and pass for a defender who cannot do otherwise."""
    play(game, f"attack {target}", *(f"send {card}" for card in cards), "strike")
    return play(game, "pass") if game.legal_moves() == ["pass"] else game


def next_round(game):
    """Everyone ends their turn, keeps nothing and defends nothing."""
    now = game.state.round
    while game.state.round == now and not game.is_over:
        game.play(game.legal_moves()[-1])
    return game


def clan(game, seat=0):
    return game.state.clans[seat]


def stocks(game, seat=0):
    return [building.stock for building in clan(game, seat).village[1:]]


def of_kind(*kinds):
    return [card.id for card in CARDS.values() if card.kind in kinds]


def of_group(group):
    return [card.id for card in CARDS.values() if card.group == group]


def pack_with(component, property, value):
    rows = PACKS.standard.to_csv().splitlines()
    start = f"{component},{property},"
    assert any(row.startswith(start) for row in rows)
    return "\n".join(f"{start}{value},," if row.startswith(start) else row for row in rows)
