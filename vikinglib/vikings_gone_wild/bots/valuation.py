"""What the bots think cards, buildings and resources are worth, roughly in VP."""

from functools import cached_property

from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.cards import Card, Price
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.goals import measure
from vikinglib.vikings_gone_wild.resources import FULL, stored
from vikinglib.vikings_gone_wild.state import HALLS, TOP_MASTER, State
from vikinglib.vikings_gone_wild.steps import HAND
from vikinglib.vikings_gone_wild.village import TOP_HALL_VP, limit
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES, RESOURCES, Term

_STRENGTH = 0.6
_DEFENSE = 0.45
_CARD_DRAWN = 0.8
_EASY_TARGET = 0.1
_COOP_URGENCY = 1.5
_OBJECTIVE = 9.0
_IN_RESOURCES = {
    "any": 1.2,
    "loot": 1.3,
    "steal": 1.0,
    "tax": 1.5,
    "levy": 1.5,
    "per": 1.6,
    "plunder": 0.7,
}
_IN_VP = {
    "draw": _CARD_DRAWN,
    "discard": -0.4,
    "force-discard": 0.4,
    "vp": 1.0,
    "favor": 2.0,
    "recall": 1.5,
    "boost": 0.4,
    "rally": 0.5,
    "sneak": 0.4,
    "trap": 0.05,
    "recruit": 0.25,
    "wall": 0.3,
    "curse": 0.4,
    "destroy": 0.6,
    "egg": 1.3,
    "cancel": 0.2,
    "fly": 0.3,
    "wings": 0.3,
    "breach": 0.1,
    "anti-air": 0.1,
}


class Valuation:
    """One seat's values at one moment. A `farsighted` bot also plays for the bonus cards."""

    def __init__(self, state: State, seat: int, farsighted: bool) -> None:
        self.state, self.seat, self.clan = state, seat, state.clans[seat]
        self.farsighted = farsighted
        self.is_coop = ragnarok.ARMY in state.rows
        if self.is_coop:
            self.rounds_left = 3 + state.left_in(ragnarok.ARMY) / (1.5 + len(state.clans) / 2)
        else:
            gap = endgame.goal(state) - max(clan.vp for clan in state.clans)
            self.rounds_left = max(0.0, gap / 4.2 - 0.5)
        self.resource = 0.08 + 0.045 * self.rounds_left

    def terms(self, terms: tuple[Term, ...]) -> float:
        if terms and (options := terms[0].options):
            return max(map(self.terms, options))
        return sum(
            amount * _IN_VP.get(word, self.resource * _IN_RESOURCES.get(word.split("-")[0], 1))
            for word, amount in terms
        )

    def in_hand(self, card: Card) -> float:
        """The worth of drawing a card once."""
        uses = _STRENGTH * card.strength, _DEFENSE * card.defense
        might = max(uses) + 0.3 * min(uses) + sum(self.terms(it) for _, it in card.tiers) / 2
        return might * (_COOP_URGENCY if self.is_coop else 1) + self.terms(card.effect)

    @cached_property
    def average_card(self) -> float:
        owned = self.clan.owned
        return sum(self.in_hand(self.state.cards[card]) for card in owned) / max(1, len(owned))

    @cached_property
    def wishes(self) -> dict[str, float]:
        """What one step forward is worth, for each measure that some goal asks for."""
        state, cards = self.state, self.state.cards
        prizes = {card: float(cards[card].vp) for card in self.clan.missions}
        if "complete" in self.clan.deeds:
            prizes = {card: vp / 2 for card, vp in prizes.items() if "own" in cards[card].goal.word}
        prizes |= dict.fromkeys(state.rows.get(ragnarok.OBJECTIVES, ()), _OBJECTIVE)
        for card in filter(None, state.rows.get(ragnarok.ARMY, ())):
            if cards[card].kind == "challenge":
                prizes[card] = cards[card].fail
        wishes: dict[str, float] = {}
        for card, prize in prizes.items():
            word, amount = cards[card].goal
            if (missing := amount - measure(state, self.seat, word)) > 0:
                patience = 0.7 if cards[card].kind == "objective" else 1.5
                wishes[word] = wishes.get(word, 0) + prize / missing**patience
        for bonus in state.rows.get(endgame.BONUSES, ()) if self.farsighted else ():
            word = cards[bonus].goal.word
            counts = [sum(measure(state, seat, word) for seat in side) for side in state.sides]
            lead = counts.pop(min(state.side(self.seat))) - max(counts)
            closeness = 1 / (1 + abs(lead + 0.5) ** 2 / (1 + self.rounds_left / 2))
            wishes[word] = wishes.get(word, 0) + 4 * closeness / (1 + self.rounds_left / 6)
        return wishes

    def gaining(self, card: Card) -> float:
        """The worth of owning one more of a card, a building or a town hall level."""
        wishes = self.wishes
        value = sum(
            wishes.get(f"{v}-{s}", 0) for v in ("own", "buy", "team") for s in sorted(card.sorts)
        )
        if card.kind == "hall":
            return value + self._hall(card)
        if card.kind == "master":
            prize = 5 if self.clan.master + 1 == TOP_MASTER else min(2, self.rounds_left)
            return wishes.get("master-level", 0) + 0.7 * self.rounds_left + prize
        if card.kind == "tower":
            return wishes.get("tower-level", 0) + 0.25 * self.rounds_left
        if card.kind == "building":
            return value + self._building(card)
        draws = max(0, self.rounds_left - 0.7) * HAND / (len(self.clan.owned) + 1)
        return value + draws * (self.in_hand(card) - 0.8 * self.average_card)

    def _hall(self, card: Card) -> float:
        free = (limit(self.clan) or 0) - self.state.built(self.seat)
        room = self.rounds_left * 0.55 / (1 + max(0, free)) ** 2
        wanted = self.wishes.get("hall-level", 0)
        if free < 2:
            built = ("own-buildings", "own-producers", "stored-beer", "stored-gold")
            wanted += sum(self.wishes.get(word, 0) for word in built) / 2
        return room + wanted + TOP_HALL_VP * (card.id == HALLS[-1] and not self.is_coop)

    def _owned(self, word: str) -> int:
        return sum(self.state.cards[b.card].amount(word) for b in self.clan.village)

    def _building(self, card: Card) -> float:
        each_round = card.amount("hand") * (self.average_card + 0.15)
        each_round += card.amount("keep") * 0.3 / (1 + self._owned("keep"))
        each_round += card.amount("forge") * 0.55 + card.amount("boost-tower") * 0.35
        each_round += card.amount("enchant") * 0.55 * (not self._owned("enchant"))
        once = 0.0
        if card.amount("walls") and not self._owned("walls"):
            each_round += 0.35
            once += self.wishes.get("own-walls", 0) + self.wishes.get("build-walls", 0)
        for r, name in enumerate(RESOURCE_NAMES):
            made, room = self._owned(f"make-{name}"), self._owned(f"store-{name}")
            wish = self.wishes.get(f"stored-{name}", 0)
            each_round += card.makes[r] * (self.resource * 1.1 + 0.1 * bool(room))
            once += card.makes[r] * wish / (1 + 2 * made)
            spells = (
                c for c in map(self.state.cards.__getitem__, self.clan.owned) if c.kind == "spell"
            )
            made += sum(spell.amount(f"loot-{name}") for spell in spells) // 2
            if card.stores[r] and stored(self.state, self.seat, r) >= room - 1:
                each_round += 0.16 * made * (0.6 if self.is_coop else 1)
                once += wish * (not room) * min(2, self.rounds_left) * (1 if made else 0.3)
        if not self.is_coop:
            each_round -= _EASY_TARGET * max(0, 4 - card.defense) / 2
        return once + each_round * self.rounds_left

    @cached_property
    def savings(self) -> tuple[Price, tuple[float, ...]]:
        """How many of each resource could be stored this round, and what each is worth there."""
        state, seat = self.state, self.seat
        counts, values = [], []
        for r in RESOURCES:
            name = RESOURCE_NAMES[r]
            held = sum(b.stock for b in self.clan.village if state.cards[b.card].resource == r)
            counts.append(min(held, state.power(seat, f"store-{name}")))
            scores = 0 if self.is_coop else 0.5 if counts[r] >= FULL else 0.2
            values.append(self.resource * 0.7 + scores + self.wishes.get(f"stored-{name}", 0))
        return (counts[0], counts[1]), tuple(values)
