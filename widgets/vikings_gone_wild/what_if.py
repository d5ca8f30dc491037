"""What if? A turn's attacks, with their walls, tokens, defenses and points. Red attacks White."""

from collections import Counter
from collections.abc import Iterator

from vikinglib.engine.context import who
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted, listed
from vikinglib.vikings_gone_wild import (
    combat,
    effects,
    endgame,
    favors,
    raids,
    rules,
    steps,
    village,
)
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.game import position
from vikinglib.vikings_gone_wild.setups import copies_in_play
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.views import Facts
from widgets.vikings_gone_wild.what_if_form import ATTACKER, DEFENDER, ask
from widgets.what_if.guide import Event, Finding, Guide, stand_ins_used

Position = Game[State, Facts]

_TOKENS = {
    "attack-token": ("forge", rules.FORGE),
    "defense-token": ("boost-tower", rules.RULES["boost-tower"]),
}
"""The power that makes each."""
_WORDS = {
    "vp": rules.SPOILS,
    "curse": rules.CURSE_CARDS,
    "egg": rules.EGG,
    "loot": rules.RULES["loot"],
}
"""The rule behind an effect, where it has its own."""
_STEPS: dict[type, Rule] = {
    steps.Store: rules.FULL_CONTAINER,
    steps.Discard: rules.KEEP,
    endgame.CheckForEnd: rules.BONUSES,
}


def faults(game: Position) -> Iterator[Finding]:
    state, cards = game.state, game.state.cards
    for seat, clan in enumerate(state.clans):
        room = village.limit(clan)
        if room is not None and state.built(seat) > room:
            crowded = f"{who(seat)} has {state.built(seat)} buildings, with room for {room}."
            yield Finding(crowded, [rules.VILLAGE_LIMIT])
        for card, count in Counter(building.card for building in clan.village).items():
            if count > village.MOST_ALIKE:
                yield Finding(f"{who(seat)} has {count} × {cards[card]}.", [rules.THREE_ALIKE])
        for token, (power, rule) in _TOKENS.items():
            if (count := clan.tokens.count(token)) > (made := state.power(seat, power)):
                extra = f"{who(seat)} has {count} × {cards[token]}, but buildings for only {made}."
                yield Finding(extra, [rule])
    in_box = copies_in_play(state.variant, game.players)
    held = Counter(card for clan in state.clans for card in (*clan.hand, *clan.artifacts, clan.god))
    for card, count in held.items():
        if card and count > (copies := in_box[cards[card].component]):
            too_many = f"There are {count} × {cards[card]}, and this set-up has {copies}."
            yield Finding(too_many, [rules.RULES["board"]])
    raided = [seat for seat, clan in enumerate(state.clans) if raids.RAIDED in clan.deeds]
    earlier = state.turn_order[: state.turn_order.index(ATTACKER)]
    for seat in raided:
        if len(raided) > len(earlier) or {*earlier} <= {*state.side(seat)}:
            early = f"Too few players have had a turn for {who(seat)} to have been attacked."
            yield Finding(early, [rules.ONE_VICTIM])


def cite(event: Event) -> Iterator[Rule]:
    step, move, before, after = event
    match step:
        case combat.Muster():
            yield from _attacking(before, step)
        case combat.Defend():
            card = move.removeprefix("defend ")
            is_cancelled = step.assault.building(after) == step.assault.building(before)
            yield rules.CANCEL if is_cancelled else rules.DEFEND
            yield from _special(before, [card])
        case raids.SettleRaid():
            yield from _judging(before, after, step.assault)
        case steps.Turn() if move == steps.END:
            yield from _ending(before, step.seat)
        case steps.Turn():
            yield before.variant.actions[move.split()[0]].rule
        case effects.Effect():
            yield _WORDS.get(step.word.split("-")[0], rules.PLAY)
        case favors.ChooseFavor():
            yield from (rules.FAVORS, rules.CHOOSE_FAVOR)
        case _ if step is None or step.is_automatic:
            yield _STEPS.get(type(step), rules.RULES["round"])


def _special(state: State, used: list[str]) -> Iterator[Rule]:
    """The rules for whatever did not simply come from a hand."""
    found = []
    for card in map(state.cards.__getitem__, used):
        found += [_TOKENS[card.id][1]] if card.id in _TOKENS else []
        found += [rules.BORROW] * card.id.startswith(LENT)
        found += [rules.ELEMENTAL_UNIT if card.element else rules.ARTIFACT] * (card.kind == "boost")
    yield from dict.fromkeys(found)


def _attacking(state: State, muster: combat.Muster) -> Iterator[Rule]:
    target = muster.target(state)
    yield rules.WALL if target.is_wall else rules.FLYING if target.is_walled else rules.ATTACK
    yield from [rules.DRACO] * (target.card.id == village.DRACO)
    yield from _special(state, list(state.muster))


def _judging(before: State, after: State, assault: combat.Assault) -> Iterator[Rule]:
    building = assault.building(before)
    yield rules.STRENGTH
    yield from [rules.CURSE] * bool(building.curses)
    yield from [rules.GUARDS_STAY] * bool(combat.without_tokens(building).guards)
    yield from [rules.RULES["repelled"]] * assault.is_repelled(before)
    yield from [rules.SPOILS] * (assault.building(after).stock < building.stock)


def _ending(state: State, seat: int) -> Iterator[Rule]:
    deeds = state.clans[seat].deeds
    if "damage" in deeds:
        yield rules.ATTACK_POINTS
    elif raids.VICTIM in state.counters:
        yield rules.RULES["total-defense"]
        yield from [rules.RULES["wall-total-defense"]] * ("break-walls" in deeds)


def outcome(game: Position) -> Iterator[Finding]:
    if steps.END not in game.history:
        return
    if not game.is_over and isinstance(game.state.decision, favors.ChooseFavor):
        return
    turn = game.history[: game.history.index(steps.END)]
    start, last = game.after(0).state, game.after(len(turn))
    _, end, _ = next(last.trace(steps.END))  # before the round's end can clear the table
    cards, victim = start.cards, last.state.counters.get(raids.VICTIM, DEFENDER)
    sites = zip(start.clans[victim].village, last.state.clans[victim].village, strict=True)
    struck = [(old, new) for old, new in sites if old != new]
    damaged = [cards[new.card].name for old, new in struck if new.is_damaged > old.is_damaged]
    tally = f"{counted(len(damaged), 'building')} of {who(victim)}'s"
    verdict = f"{tally}: {listed(damaged)}" if damaged else "no building"
    yield Finding(f"{who(ATTACKER)} damages {verdict}.", list(_ending(last.state, ATTACKER)))
    for seat in (ATTACKER, victim):
        was, now = start.clans[seat].vp, end.clans[seat].vp
        is_favored = any(was < mark <= now for mark in favors.thresholds(start))
        because = [rules.TEAMS] * start.variant.recipe.has_teams + [rules.FAVORS] * is_favored
        yield Finding(f"{who(seat)} earns {now - was} VP, and has {now}.", because)
    if endgame.is_last_round(end):
        yield Finding("This is the last round.", [rules.RULES["last-round"]])
    used = [move.split()[1] for move in turn if move.startswith(("send ", "defend "))]
    used += [new.card for _, new in struck]
    yield from stand_ins_used(cards[card].name for card in used if cards[card].is_stand_in)


GUIDE = Guide(position, ask, cite, outcome, faults)
