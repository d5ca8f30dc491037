"""When each artifact can be used, and why not. Nothing here looks at another seat's secrets."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import chain
from typing import NamedTuple

from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.steps import Decision
from vikinglib.spoils_of_war import rules
from vikinglib.spoils_of_war.cards import NOT_YET, Card, slug
from vikinglib.spoils_of_war.scoring import ARTIFACTS, LOKIS_GOLD, MIRROR
from vikinglib.spoils_of_war.state import BITS, Layout, State

SAMPO, STONES, ORB, CHALICE = "Sampo Talisman", "Stones of Fate", "Norn Orb", "Odin's Chalice"
MEAD = "Mead of Poetry"
RAVENS = ("Huginn", "Muninn")
BIDDING_STEP = 3


class Moment(StrEnum):
    BEFORE_TREASURE = "before the treasure is laid out"
    BEFORE_ROLL = "before the roll"
    AFTER_ROLL = "just after the roll"
    BEFORE_BIDS = "before the first bid"
    OWN_BID = "on your turn to bid"
    AFTER_BID = "just after a bid"
    BEFORE_BETS = "as the betting starts"
    AFTER_BETS = "once the others have bet"
    BETS_HIDDEN = "before the bets are shown"
    BETS_SHOWN = "before the cups are lifted"
    OWN_CUP = "just after you lift your cup"
    ALL_CUPS = "after the last cup"
    BEFORE_PICKS = "before the spoils are divided"
    OWN_PICK = "on your turn to pick"
    AFTER_PICKS = "after the winners have picked"
    ANNOUNCED = "as an artifact is announced"
    RESOLVED = "now that one has worked"
    END = "at the end of the game"


STEP_STARTS = (
    Moment.BEFORE_TREASURE,
    Moment.BEFORE_ROLL,
    Moment.BEFORE_BIDS,
    Moment.BEFORE_BETS,
    Moment.BETS_HIDDEN,
    Moment.BETS_SHOWN,
    Moment.BEFORE_PICKS,
    Moment.END,
)
_OWN_TURN = (Moment.OWN_BID, Moment.OWN_PICK)
OPEN_TO_ALL = frozenset((*STEP_STARTS, Moment.AFTER_BID, Moment.AFTER_PICKS, Moment.RESOLVED))
"""The moments at which every seat is offered its any-time artifacts."""
ANY_TIME = OPEN_TO_ALL.union(_OWN_TURN)

Hindrance = Callable[[Layout, int, Card], str]
"""Says what stops a seat from using a card at the right moment. Empty if nothing does."""


class Timing(NamedTuple):
    moment: Moment | None
    """None for any time."""
    hindrance: Hindrance = lambda seen, seat, card: ""


def copyable(seen: Layout, moment: Moment) -> list[Card]:
    models = [card for card in chain(*seen.artifacts) if card.is_up and card.power.name != MIRROR]
    if moment is Moment.ANNOUNCED:
        return [card for card in models if card.power.name == SAMPO]
    return models


def cancellable(seen: Layout, talisman: Card) -> list[Card]:
    """The face-up artifacts that have something left to lose."""
    return [card for card in chain(*seen.artifacts) if _can_cancel(seen, talisman, card)]


def _can_cancel(seen: Layout, talisman: Card, card: Card) -> bool:
    if not card.is_up or card.is_cancelled or card.number == talisman.number:
        return False
    has_ability = card.power.is_continuous or card.used == NOT_YET
    return bool(has_ability or card.declared or _is_busy(seen, card.number))


def _is_busy(seen: Layout, number: int) -> bool:
    return number in seen.announced or number in [spell.card for spell in seen.spells]


def peekable(seen: Layout, seat: int) -> list[Card]:
    cards = chain(seen.spoils, *seen.artifacts)
    return [card for card in cards if not card.is_up and seat not in card.known_to]


def diggable(seen: Layout, gloves: Card) -> list[Card]:
    stage = gloves.power.stage
    return [card for card in seen.leftovers if card.face.stage == stage]


def stealable(seen: Layout, victim: int) -> list[Card]:
    """Only a Sampo Talisman may stop an announced artifact, so no thief can snatch one."""
    return [card for card in seen.stashes[victim] if card.number not in seen.announced]


def robbable(seen: Layout, seat: int, power: str) -> list[int]:
    seats = sorted(seen.round_winners) if power == "Dainsleif" else seen.rivals(seat)
    return [victim for victim in seats if stealable(seen, victim)]


def _unless(is_fine: Callable[[Layout, int, Card], object], complaint: str) -> Hindrance:
    return lambda seen, seat, card: "" if is_fine(seen, seat, card) else complaint


def _no_dainsleif(seen: Layout, seat: int, card: Card) -> str:
    if seat in seen.round_winners:
        return "You are on the winning side."
    return "" if robbable(seen, seat, "Dainsleif") else "No winner has a card."


def has_a_rival_to_cancel(seen: Layout, seat: int, card: Card) -> bool:
    targets = chain(*seen.artifacts[:seat], *seen.artifacts[seat + 1 :])
    return any(map(partial(_can_cancel, seen, card), targets))


def _has_a_model(seen: Layout, seat: int, mirror: Card) -> bool:
    return any(card.is_up and card.power.name != MIRROR for card in chain(*seen.artifacts))


def _nothing_to_peek_at(seen: Layout, seat: int, eye: Card) -> str:
    for cards in (reversed(seen.spoils), *seen.artifacts):  # artifacts are laid out last
        for card in cards:
            if not card.is_up and seat not in card.known_to:
                return ""
    return "No card is hidden from you."


def _is_short(seen: Layout, seat: int, card: Card) -> bool:
    return seen.bid is not None and seen.found(seen.bid.face) < seen.bid.quantity


_RIVALS_BID = _unless(lambda seen, seat, _: seen.bidder != seat, "That bid is your own.")
_SIGHTED = _unless(
    lambda seen, seat, _: not seen.is_under(STONES, seat), "You are under the Stones of Fate."
)
_RAVEN = Timing(
    Moment.BEFORE_ROLL, _unless(lambda _, __, card: not card.is_up, "It now works by itself.")
)

TIMINGS = {
    "Dainsleif": Timing(Moment.BEFORE_PICKS, _no_dainsleif),
    "Draupnir": Timing(
        Moment.AFTER_PICKS, _unless(lambda seen, *_: seen.spoils, "No card is left.")
    ),
    MIRROR: Timing(None, _unless(_has_a_model, "No artifact is face up.")),
    "Heimdall's Spyglass": Timing(Moment.OWN_BID),
    **dict.fromkeys(RAVENS, _RAVEN),
    "Idun's Gold Apple": Timing(
        None,
        _unless(
            lambda seen, seat, _: any(stealable(seen, rival) for rival in seen.rivals(seat)),
            "No rival has a card that can be taken.",
        ),
    ),
    "Jarnglofar": Timing(None, _unless(lambda seen, *_: seen.leftovers, "There are no leftovers.")),
    "Loki's Die": Timing(Moment.OWN_CUP),
    LOKIS_GOLD: Timing(None),
    "Loki's Mask": Timing(Moment.AFTER_BID, _RIVALS_BID),
    "Lucky Dragon's Tooth": Timing(Moment.AFTER_ROLL, _SIGHTED),
    MEAD: Timing(
        None, _unless(lambda seen, *_: seen.step == BIDDING_STEP, "This is not the bidding.")
    ),
    "Megingjord": Timing(Moment.ALL_CUPS, _unless(_is_short, "The bid already holds.")),
    ORB: Timing(Moment.AFTER_BETS),
    CHALICE: Timing(Moment.OWN_CUP),
    "Odin's Eye": Timing(None, _nothing_to_peek_at),
    SAMPO: Timing(
        None,
        _unless(lambda seen, _, card: cancellable(seen, card), "There is no ability to cancel."),
    ),
    "Singing Lyre": Timing(Moment.AFTER_BID, _RIVALS_BID),
    STONES: Timing(Moment.BEFORE_ROLL, _SIGHTED),
    "Tarnkappe": Timing(
        Moment.OWN_BID,
        _unless(
            lambda seen, seat, _: seen.left_of(seat) != seen.bidder,
            "The next Viking would face their own bid.",
        ),
    ),
    "Traitor's Dagger": Timing(
        Moment.BETS_SHOWN,
        _unless(lambda seen, seat, _: not seen.tied_side(seat), "You are tied to your side."),
    ),
}
OUR_TIMINGS = {
    "Megingjord": rules.RULES["megingjord-moment"],
    CHALICE: rules.RULES["chalice-moment"],
}
"""The artifacts whose moment the rulebook does not give, each with our ruling."""
_URGENT = {
    moment: {name for name, timing in TIMINGS.items() if timing.moment is moment}
    for moment in Moment
}
_URGENT[Moment.ANNOUNCED].add(SAMPO)
_TIMELESS = {name for name, timing in TIMINGS.items() if timing.moment is None}
_FITTING = {
    moment: urgent | (_TIMELESS if moment in ANY_TIME else {MIRROR})
    for moment, urgent in _URGENT.items()
}
"""The abilities that a moment may suit. It rules most cards out at a glance."""
URGENT_BITS = {
    moment: sum(map(BITS.__getitem__, names | {MIRROR})) for moment, names in _URGENT.items()
}
FITTING_BITS = {moment: sum(map(BITS.__getitem__, names)) for moment, names in _FITTING.items()}


def is_charged(seen: Layout, card: Card) -> bool:
    """Whether a card may still have an ability this round. The answer is public."""
    if not card.is_up:
        return True
    if (card.copied or card.face).is_continuous:
        return card.used != seen.round and not card.is_cancelled
    return card.used == NOT_YET and not card.is_cancelled


def can_work(seen: Layout, seat: int, card: Card, moment: Moment) -> bool:
    """Whether the card's ability could work now, charged or not."""
    timing = TIMINGS[card.power.name]
    return timing.moment in (None, moment) and not timing.hindrance(seen, seat, card)


def fits(seen: Layout, seat: int, card: Card, moment: Moment) -> bool:
    """Whether the ability could work now, and this is a moment to offer it."""
    name = (card.copied or card.face).name
    own_moment, hindrance = TIMINGS[name]
    if own_moment is None:
        if moment not in ANY_TIME and not is_urgent(seen, seat, card, moment):
            return False
        # Cancelling one's own card is seldom wanted, so it never interrupts the game.
        if name == SAMPO and moment not in _OWN_TURN:
            return has_a_rival_to_cancel(seen, seat, card)
    elif own_moment is not moment:
        return False
    return not hindrance(seen, seat, card)


def wastes_mirror(seen: Layout, seat: int, mirror: Card, model: Card, moment: Moment) -> bool:
    """Whether `model` has a one-time ability that cannot work now."""
    copy = mirror._replace(copied=model.power)
    return not (model.power.is_continuous or can_work(seen, seat, copy, moment))


def is_urgent(seen: Layout, seat: int, card: Card, moment: Moment) -> bool:
    """Whether this very moment is made for the card, so that its owner's next turn will not do."""
    name, urgent = (card.copied or card.face).name, _URGENT[moment]
    if name != MIRROR:
        return name in urgent
    for model in chain(*seen.artifacts) if urgent else ():
        power = model.copied or model.face
        if (
            model.is_up
            and power.name in urgent
            and fits(seen, seat, card._replace(copied=power), moment)
        ):
            return True
    return False


def usable(seen: Layout, seat: int, moment: Moment) -> list[Card]:
    ready, fitting = [], _FITTING[moment]
    for card in seen.artifacts[seat]:
        if (
            (card.copied or card.face).name in fitting
            and is_charged(seen, card)
            and fits(seen, seat, card, moment)
        ):
            ready.append(card)
    return ready


def obstacle(seen: Layout, seat: int, card: Card, moment: Moment | None) -> IllegalMove:
    """Why a seat cannot use its own artifact now."""
    name, timing = card.face.name, TIMINGS[card.power.name]
    rule = rules.RULES[slug(card.power.name)]
    if not seen.has_powers:
        return IllegalMove(rules.PLAIN_ARTIFACTS, f"{name} is only treasure in this game.")
    if card.is_cancelled:
        return IllegalMove(rules.CANCELLED, f"{name} has been cancelled.")
    if not is_charged(seen, card):
        if card.power.is_continuous:
            return IllegalMove(rules.CONTINUOUS, f"{name} has been used this round.")
        return IllegalMove(rules.ONE_TIME, f"{name} is spent.")
    rule = OUR_TIMINGS.get(card.power.name, rule)
    if timing.moment not in (None, moment):
        return IllegalMove(rule, f"{name} is used {timing.moment}.")
    if moment is Moment.ANNOUNCED and card.power.name != SAMPO:
        return IllegalMove(rules.INTERRUPTED, f"{name} must wait.")
    if hindrance := timing.hindrance(seen, seat, card):
        return IllegalMove(rule, hindrance)
    return IllegalMove(rules.ANY_TIME, f"{name} must wait for another moment.")


ARTIFACT_NAMES = {slug(name): name for name in ARTIFACTS}


def artifact_refusal(
    seen: Layout, seat: int, move: str, moment: Moment | None
) -> IllegalMove | None:
    """Why an illegal "use" or "reveal" is refused. None if `move` is something else."""
    verb, word, *rest = [*move.split(), "", ""]
    if verb not in ("use", "reveal") or word not in ARTIFACT_NAMES:
        return None
    name = ARTIFACT_NAMES[word]
    held = [card for card in seen.stashes[seat] if card.face.name == name]
    ready = usable(seen, seat, moment) if moment and verb == "use" else []
    if not held:
        return IllegalMove(rules.REVEAL, f"You do not own {name}.")
    if rest[0] and all(card in ready for card in held):
        return IllegalMove(rules.REVEAL, f"You have no such copy of {name}.")
    if verb == "use":
        idle = [card for card in held if card not in ready] or held
        return obstacle(seen, seat, max(idle, key=lambda card: is_charged(seen, card)), moment)
    if all(card.is_up for card in held):
        return IllegalMove(rules.REVEAL, f"{name} is already face up.")
    if moment and any(card in usable(seen, seat, moment) for card in held if not card.is_up):
        return IllegalMove(rules.IDLE_REVEAL, f"{name} can work now, so use it or keep it hidden.")
    return IllegalMove(rules.IDLE_REVEAL, f"{name} cannot just be turned up now.")


@dataclass(frozen=True)
class Question(Decision[State]):
    """A decision that answers a mistimed artifact with that artifact's own rule."""

    @property
    def when(self) -> Moment | None:
        """The moment, if artifacts can be used instead of answering."""
        return None

    def ill_timed(self, state: State, move: str) -> IllegalMove | None:
        return artifact_refusal(state, self.seat, move, self.when)

    def not_a_move(self, state: State, move: str) -> IllegalMove:
        return IllegalMove(self.rules(state)[0], super().not_a_move(state, move).detail)
