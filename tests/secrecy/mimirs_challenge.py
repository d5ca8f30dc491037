"""What Mimir's Challenge hides. Treasures and drafted cards are taken in the open."""

SETUPS = [
    (3, {"essences": True}),
    (2, {"difficulty": "easier", "essences": True}),
    (4, {}),
    (2, {"scenario": True}),
]
SCENES = []


def face_down_pieces(state, seat, rng):
    """Each could be any piece that is behind its owner's screen."""
    for rival in set(state.order) - {seat}:
        screened = list(state.reserves[rival])
        for realm, pieces in state.armies.items():
            army = list(pieces)
            for place, piece in enumerate(army):
                if piece.seat == rival and piece.face_down:
                    screened.append(piece.kind)
                    army[place] = piece._replace(kind=screened.pop(rng.randrange(len(screened))))
            state.armies[realm] = tuple(army)
        state.reserves[rival] = tuple(screened)


def dealt_artifacts(state, seat, rng):
    deck = list(state.deck)
    for rival in set(state.order) - {seat}:
        hand = list(state.hands[rival])
        for place, card in enumerate(hand):
            if card.id not in state.known and deck:
                other = rng.randrange(len(deck))
                hand[place], deck[other] = deck[other], card
        state.hands[rival] = tuple(hand)
    state.deck = tuple(deck)


def top_of_the_deck(state, seat, rng):
    if len(state.deck) > 1:
        state.deck = (state.deck[-1], *state.deck[1:-1], state.deck[0])


def deck_order(state, seat, rng):
    state.deck = tuple(rng.sample(state.deck, len(state.deck)))


SECRETS = [face_down_pieces, dealt_artifacts, top_of_the_deck, deck_order]


def in_sight(before, after, seat):
    hands = [hand for owner, hand in enumerate(after.hands) if owner == seat or not after.stack]
    face_up = [sorted(p for p in army if not p.face_down) for army in after.armies.values()]
    return after.setting, after.order, after.treasures, after.loot, after.row, face_up, hands


def appearance(state, move):
    return f"place in {move.split()[-1]}" if move.startswith("place") else move
