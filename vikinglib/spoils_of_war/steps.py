"""A round from its first step to its last, and the end of the game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.steps import PASS, Step, clockwise
from vikinglib.engine.text import listed
from vikinglib.spoils_of_war import components, rules, scoring
from vikinglib.spoils_of_war.bidding import AskChief, NextTurn, PlaceBets
from vikinglib.spoils_of_war.cards import (
    NOBODY,
    NOT_YET,
    Card,
    Face,
    alone,
    choices,
    face_down,
    new_card,
)
from vikinglib.spoils_of_war.dice import ANY_FACE, Cup, dice_of, spelled
from vikinglib.spoils_of_war.effects import GiveChalice, take
from vikinglib.spoils_of_war.reactions import Offer, artifact_moves, offer, play_artifact
from vikinglib.spoils_of_war.state import (
    CHALLENGER,
    DECLARER,
    FACE_DOWN,
    Layout,
    Showdown,
    State,
    Wager,
)
from vikinglib.spoils_of_war.timing import (
    CHALICE,
    FITTING_BITS,
    RAVENS,
    STEP_STARTS,
    STONES,
    Moment,
    Question,
)

CHIEFS_SHARE, WINNERS_SHARE = 3, 2
_PLACE = {item: place for place, item in enumerate(scoring.TYPE_OF)}
_PLACE |= dict.fromkeys(scoring.ARTIFACTS, len(_PLACE))
_OPENINGS = tuple(map(Offer, STEP_STARTS))
_AT_OWN_CUP = FITTING_BITS[Moment.OWN_CUP] | FACE_DOWN
_AT_OWN_PICK = FITTING_BITS[Moment.OWN_PICK] | FACE_DOWN
_known_to = attrgetter("known_to")
_TIE_BREAKS = ("", ", by having the most cards", ", by having the more valuable cards")


@dataclass(frozen=True)
class Enter(Step[State]):
    """Begins one of the seven steps, or the game's end as an eighth."""

    number: int

    def run(self, state: State, context: Context) -> None:
        state.step = self.number
        _OPENINGS[self.number - 1].run(state, context)


@dataclass(frozen=True)
class NewRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.round += 1
        context.say(f"Round {state.round} of {components.ROUNDS} began.")
        state.push(*ROUND)


def spread(state: State, faces: Iterable[Face]) -> tuple[Card, ...]:
    """New cards, items in type order. Artifacts stay as they were dealt, so no order tells."""
    laid = len(state.spoils) + len(state.leftovers) + sum(map(len, state.stashes))
    in_order, hides = sorted(faces, key=lambda face: _PLACE[face.name]), state.has_powers
    cards = []
    for number, face in enumerate(in_order, laid + 1):
        is_up = not (face.is_artifact and hides)
        cards.append(new_card((number, face, is_up, NOBODY, 0, 0, False, None, None)))
    return tuple(cards)


def discard(state: State, cards: Iterable[Card]) -> None:
    state.leftovers += face_down(cards)


@dataclass(frozen=True)
class LayOut(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.spoils, state.piles = spread(state, state.piles[0]), state.piles[1:]


@lru_cache(maxsize=1024)
def _rolled(dice: tuple[int, ...]) -> str:
    return f" rolled {spelled(dice)}."


@dataclass(frozen=True)
class Roll(Step[State]):
    def run(self, state: State, context: Context) -> None:
        usual = components.dice_each(state.players)
        for seat, cards in enumerate(state.artifacts):
            count = usual
            for card in cards:
                count += card.is_up and card.power.name in RAVENS and not card.is_cancelled
            dice = tuple(sorted(context.roll(count)))
            lookers = () if state.spells and state.is_under(STONES, seat) else (seat,)
            state.cups[seat] = Cup(count, dice, alone(seat) if lookers else NOBODY)
            context.say(who(seat) + _rolled(dice), lookers)


@lru_cache(maxsize=256)
def _shown(side: str, gold: int) -> tuple[Wager, str]:
    return Wager(side, gold, is_shown=True), f" bet {gold} gold on the {side.title()}."


@dataclass(frozen=True)
class ShowBets(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for seat, wager in enumerate(state.wagers):
            assert wager
            state.wagers[seat], words = _shown(wager.side, wager.gold)
            context.say(who(seat) + words)


@dataclass(frozen=True)
class LiftCups(Step[State]):
    def run(self, state: State, context: Context) -> None:
        assert state.bidder is not None
        state.stack += _lifts(state.bidder, state.players)


@dataclass(frozen=True)
class Lift(Step[State]):
    owner: int

    def run(self, state: State, context: Context) -> None:
        cup, face = state.cups[self.owner], state.bids[-1][1].face
        state.cups[self.owner] = Cup(cup.size, cup.dice, NOBODY, (), ANY_FACE, True)
        context.say(f"{who(self.owner)} had {dice_of(cup.dice.count(face), face)}.")
        if state.unspent[self.owner] & _AT_OWN_CUP:
            offer(Moment.OWN_CUP, None, self.owner).run(state, context)


@cache
def _lifts(first: int, players: int) -> tuple[Lift, ...]:
    """As they lie on the stack, so the first is last."""
    return tuple(map(Lift, reversed(clockwise(first, players))))


def picking_order(wagers: Sequence[Wager], side: str, champion: int) -> tuple[int, ...]:
    """The winners, Chief first. `champion` is the Declarer or Challenger whose `side` won."""

    stakes = {seat: wager.gold for seat, wager in enumerate(wagers) if wager.side == side}

    def winners(first: int) -> list[int]:
        return [seat for seat in clockwise(first, len(wagers)) if seat in stakes]

    chief = max(winners(champion), key=stakes.__getitem__)
    return tuple(sorted(winners(chief), key=stakes.__getitem__, reverse=True))


@dataclass(frozen=True)
class Judge(Step[State]):
    def run(self, state: State, context: Context) -> None:
        bid, declarer, challenger = state.bid, state.bidder, state.challenger
        assert bid and declarer is not None and challenger is not None
        found, wagers = state.found(bid.face), tuple(filter(None, state.wagers))
        side, champion = (DECLARER, declarer) if found >= bid.quantity else (CHALLENGER, challenger)
        order = picking_order(wagers, side, champion)
        dice = tuple([cup.dice for cup in state.cups])
        state.showdown = Showdown(
            state.round, bid, declarer, challenger, dice, state.extra_dice, wagers, found, order
        )
        verdict = "held" if side == DECLARER else "failed"
        context.say(
            f"The cups hid {dice_of(found, bid.face)}, so the bid of {bid} {verdict}: "
            f"{listed(map(who, order))} won."
        )


@dataclass(frozen=True)
class Divide(Step[State]):
    def run(self, state: State, context: Context) -> None:
        winners = state.round_winners
        for seat, wager in enumerate(state.wagers):
            if wager and seat not in winners:
                state.gold[seat] -= wager.gold
                state.treasury += wager.gold
                context.say(f"{who(seat)} lost {wager.gold} gold.")
        state.chief = winners[0]
        context.say(f"{who(state.chief)} bet most among the winners, and was made Chief.")
        state.push(*map(_next_pick, winners))


@dataclass(frozen=True)
class NextPick(Step[State]):
    picker: int
    taken: int = 0

    def run(self, state: State, context: Context) -> None:
        share = CHIEFS_SHARE if self.picker == state.chief else WINNERS_SHARE
        if state.spells:
            share += state.is_under(STONES, self.picker)
        if self.taken < share and state.spoils:
            state.stack.append(_pick(self.picker, self.taken, share))


@dataclass(frozen=True)
class Pick(Question):
    taken: int
    share: int
    rule = rules.PICK
    when = Moment.OWN_PICK

    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("take", seen.spoils, self.seat)

    def _takes(self, state: State) -> tuple[str, ...]:
        """Until someone peeks, all seats name the cards alike, so the names are kept."""
        spoils = state.spoils
        if state.named[0] is spoils:
            return state.named[1]
        takes = tuple(self.options(state))
        if state.has_powers and not any(map(_known_to, spoils)):
            state.named = spoils, takes
        return takes

    def moves(self, state: State) -> list[str]:
        moves = list(self._takes(state))
        if state.unspent[self.seat] & _AT_OWN_PICK:
            moves += artifact_moves(state, self.seat, self.when)
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        takes, spoils = self._takes(state), state.spoils
        if not move.startswith("take"):
            state.stack.append(_next_pick(self.seat, self.taken))
            play_artifact(state, self.seat, move, self.when, context)
            return
        place = last = takes.index(move)
        state.spoils = spoils[:place] + spoils[place + 1 :]
        if state.named[0] is spoils:
            # Cards that look alike lie together, and it is their last number that goes.
            for later in takes[place + 1 :]:
                if not later[-1].isdigit():
                    break
                last += 1
            state.named = state.spoils, takes[:last] + takes[last + 1 :]
        take(state, self.seat, spoils[place], context)
        if self.taken + 1 < self.share and state.spoils:
            state.stack.append(_pick(self.seat, self.taken + 1, self.share))

    def objection(self, state: State, move: str) -> IllegalMove | None:
        return IllegalMove(self.rule, "You cannot turn treasure down.") if move == PASS else None


_next_pick, _pick = cache(NextPick), cache(Pick)


@dataclass(frozen=True)
class PassChalices(Step[State]):
    def run(self, state: State, context: Context) -> None:
        for power, seat, card in reversed(state.spells):
            if power == CHALICE and seat in state.round_winners and state.find(card)[0] == seat:
                state.push(GiveChalice(seat, card))


@dataclass(frozen=True)
class EndRound(Step[State]):
    def run(self, state: State, context: Context) -> None:
        discard(state, state.spoils)
        state.spoils = state.bids = state.extra_dice = state.spells = ()
        state.cups, state.wagers = [Cup()] * state.players, [None] * state.players
        state.challenger, state.waiting = None, frozenset()
        state.push(*([NewRound()] if state.piles else ENDING))


@dataclass(frozen=True)
class RevealAll(Step[State]):
    """Comes round again, as Jarnglofar may yet dig up a face-down artifact."""

    def run(self, state: State, context: Context) -> None:
        if state.has_hidden_artifacts:
            reveal_all(state, NOT_YET, context)
            state.push(offer(Moment.END), self)


def reveal_all(state: State, used: int, context: Context) -> None:
    for seat, cards in enumerate(state.artifacts):
        for card in cards:
            if not card.is_up:
                state.alter(card.number, is_up=True, known_to=NOBODY, used=used)
                context.say(f"{who(seat)} turned up {card.face.name}.")


@dataclass(frozen=True)
class Finish(Step[State]):
    def run(self, state: State, context: Context) -> None:
        stashes = [[card.treasure for card in stash] for stash in state.stashes]
        totals = list(map(scoring.worth, state.gold, stashes))
        for seat, (total, coins, stash) in enumerate(zip(totals, state.gold, stashes, strict=True)):
            cards = sum(card.value for card in stash)
            parts = f"{coins} in coins, {cards} in cards and {total - coins - cards} in bonuses"
            context.say(f"{who(seat)} ended with {total} gold: {parts}.")
        decision = scoring.winners_by(totals, stashes)
        verb = "won" if len(decision.winners) == 1 else "shared the win"
        reason = _TIE_BREAKS[min(decision.step or 0, 2)] if verb == "won" else ""
        names = listed(map(who, decision.winners))
        context.say(f"{names} {verb} with the highest total, {max(totals)} gold{reason}.")
        state.finish(decision.winners)


ROUND: tuple[Step[State], ...] = (
    *(Enter(1), LayOut()),
    *(Enter(2), Roll(), Offer(Moment.AFTER_ROLL)),
    *(Enter(3), AskChief(), NextTurn()),
    *(Enter(4), PlaceBets()),
    *(Enter(5), ShowBets()),
    *(Enter(6), LiftCups(), Offer(Moment.ALL_CUPS), Judge()),
    *(Enter(7), Divide(), Offer(Moment.AFTER_PICKS), PassChalices(), EndRound()),
)
ENDING: tuple[Step[State], ...] = (Enter(8), RevealAll(), Finish())
