"""What Spoils of War hides: cups, screens, bets and face-down cards."""

from collections import Counter

SETUPS = [
    (4, {}),
    (5, {"step_bidding": True}),
    (3, {"artifacts": False}),
    (6, {"scenario": True}),
]
SCENES = []
_LOOKS = {"Peek", "SearchStash", "SpyDice", "SpyBet"}


def cups(state, seat, rng):
    for owner, cup in enumerate(state.cups):
        if not cup.is_lifted and seat not in cup.known_to:
            covered = (Counter(cup.dice) - Counter(cup.shown)).total()
            dice = [*cup.shown, *(rng.randint(*cup.span) for _ in range(covered))]
            state.cups[owner] = cup._replace(dice=tuple(sorted(dice)))


def gold(state, seat, rng):
    for owner, wager in enumerate(state.wagers):
        if owner != seat and state.stack:
            state.gold[owner] = (wager.gold if wager else 0) + rng.choice([0, 3, 20, 60])


def bets(state, seat, rng):
    for owner, wager in enumerate(state.wagers):
        if wager and not wager.is_shown and seat not in wager.known_to:
            side = state.tied_side(owner) or rng.choice(["declarer", "challenger"])
            stake = rng.randint(min(5, state.gold[owner]), state.gold[owner])
            state.wagers[owner] = wager._replace(side=side, gold=stake)


def face_down_cards(state, seat, rng):
    """Each changes places with one in the box or a pile that has the same back."""
    piles = [list(pile) for pile in (state.boxed, *state.piles)]

    def changed(card):
        if card.is_up or seat in card.known_to:
            return card
        back = card.face.back
        alike = [(pile, n) for pile in piles for n, face in enumerate(pile) if face.back == back]
        if not alike:
            return card
        pile, place = rng.choice(alike)
        face, pile[place] = pile[place], card.face
        return card._replace(face=face)

    for owner, stash in enumerate(state.stashes):
        state.restash(owner, tuple(map(changed, stash)))
    state.spoils = tuple(map(changed, state.spoils))
    state.leftovers = tuple(map(changed, state.leftovers))
    state.boxed, state.piles = tuple(piles[0]), tuple(map(tuple, piles[1:]))


def pile_order(state, seat, rng):
    state.piles = tuple(tuple(rng.sample(pile, len(pile))) for pile in state.piles)


def who_waits(state, seat, rng):
    """Only the holder of a usable artifact can ask to wait."""
    state.waiting ^= set(range(state.players)) - {seat}


SECRETS = [cups, gold, bets, face_down_cards, pile_order, who_waits]


def _asks(state, seat, kinds):
    return state.stack and state.decision.seat == seat and type(state.decision).__name__ in kinds


def _digs(before, after, seat):
    """Jarnglofar shows the leftovers even when it can take none."""
    pairs = zip(before.leftovers, after.leftovers, strict=False)
    return any(seat in now.known_to - then.known_to for then, now in pairs)


def in_sight(before, after, seat):
    if (
        _asks(before, seat, _LOOKS)
        or _asks(after, seat, {"TakeLeftover"})
        or _digs(before, after, seat)
    ):
        return after
    is_blind = after.is_under("Stones of Fate", seat)
    dice = [
        cup.dice if cup.is_lifted or (owner == seat and not is_blind) else cup.shown
        for owner, cup in enumerate(after.cups)
    ]
    cards = [
        [(card.number, card.face if card.is_up or owner == seat else card.face.back) for card in at]
        for owner, at in [*enumerate(after.stashes), ("table", after.spoils)]
    ]
    coins = [held for owner, held in enumerate(after.gold) if owner == seat or not after.stack]
    wagers = [wager for wager in after.wagers if wager and wager.is_shown]
    return dice, after.extra_dice, cards, coins, wagers, after.chief


def appearance(state, move):
    verb, *words = move.split()
    return {"bet": "bet", "wait": "pass", "reroll": f"reroll {len(words)} dice"}.get(verb, move)
