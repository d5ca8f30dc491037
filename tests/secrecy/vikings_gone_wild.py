"""What Vikings Gone Wild hides: hands, decks, the draft, and an undeclared attack or loan.

Every card is gained in the open, so what a deck holds is no secret. Teammates share their hands.
"""

from vikinglib.vikings_gone_wild.game import position

_DISCARDING = "component,property,value\nPath: Scroll,effect,discard 1 + force-discard 1 or draw 1"
SETUPS = [
    (2, {"setup": "gods"}),
    (4, {"setup": "total-guild-war", "scenario": True}),
    (3, {"setup": "full-of-magic", "scenario": True}),
    (2, {"setup": "ragnarok"}),
    (3, {"setup": "masters-of-elements", "scenario": True}),
    (2, {}),
]
SCENES = [
    (
        position(setup="fortress", hands="dwarf beer"),
        *("attack draco", "send dwarf", "strike", "take beer", "wall p1 town-hall"),
    ),
    (
        position(3, hands="recipe-theft beer", villages=["", "brewery:1", "brewery:1"]),
        *("play recipe-theft", "rob p2"),
    ),
    (
        position(hands="viking-warrior*3 beer"),
        "attack draco",
        "send viking-warrior",
        "send viking-warrior",
        "cancel",
    ),
    (
        position(4, "guild-war", hands=["gold", "", "gold beer"], villages="guild-tower-1"),
        *("play lent-gold", "cancel", "play lent-gold", "buy cannon"),
    ),
    (
        position(hands="resurrection", decks="", discards="thor beer*5"),
        *("play resurrection", "first recall", "take thor"),
    ),
    (
        position(hands=["bone-crusher", "cannon chicken-tower beer"]),
        *("attack p2 town-hall", "send bone-crusher", "strike", "defend cannon", "pass"),
    ),
    (
        position(hands=["scroll beer gold", "beer cannon"], pack=_DISCARDING),
        *("play scroll", "option 1", "discard beer", "discard cannon"),
    ),
]


def _side(state, seat):
    return () if seat is None else state.side(seat)


def _rivals(state, seat):
    return [clan for owner, clan in enumerate(state.clans) if owner not in _side(state, seat)]


def undeclared_attack(state, seat, rng):
    if state.muster and state.decision.seat != seat:
        state.muster = ()


def hands(state, seat, rng):
    undeclared_attack(state, seat, rng)
    for clan in _rivals(state, seat):
        cards = clan.hand + clan.deck
        rng.shuffle(cards)
        clan.hand, clan.deck = cards[: len(clan.hand)], cards[len(clan.hand) :]


def rivals_decks(state, seat, rng):
    for clan in _rivals(state, seat):
        rng.shuffle(clan.deck)


def own_deck(state, seat, rng):
    for member in _side(state, seat):
        rng.shuffle(state.clans[member].deck)


def face_down_decks(state, seat, rng):
    for name, deck in state.decks.items():
        state.decks[name] = tuple(
            layer._replace(cards=tuple(rng.sample(layer.cards, len(layer.cards)))) for layer in deck
        )


def draft(state, seat, rng):
    piles = {name: pile for name, pile in state.private.items() if not name.endswith(f"@{seat}")}
    cards = [card for pile in piles.values() for card in pile]
    rng.shuffle(cards)
    for name, pile in piles.items():
        state.private[name] = tuple(cards.pop() for _ in pile)


SECRETS = [undeclared_attack, hands, rivals_decks, own_deck, face_down_decks, draft]


def in_sight(before, after, seat):
    hands = [after.clans[member].hand for member in _side(after, seat)]
    drafted = [pile for name, pile in after.private.items() if name.endswith(f"@{seat}")]
    face_up = [
        (clan.played, clan.discards, clan.missions, clan.completed, clan.artifacts, clan.tokens)
        for clan in after.clans
    ]
    return hands, drafted, face_up, after.rows


def appearance(state, move):
    verb = move.split()[0]
    is_drafting = type(state.decision).__name__ == "Draft"
    is_undeclared = move.startswith("play lent-")
    return verb if is_drafting or is_undeclared or verb in ("attack", "send", "keep") else move
