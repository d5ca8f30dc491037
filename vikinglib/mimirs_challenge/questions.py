"""What every decision shares: finding the rule that a wrong move breaks."""

from dataclasses import dataclass
from typing import ClassVar

from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.steps import PASS, Decision
from vikinglib.engine.text import listed, shown
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.state import ACTION, DRAFT, PLACEMENT, SHARING, State

_ELITE_VERBS = {
    "use": (rules.ACT, "Finish with this elite first."),
    "done": (rules.ACT, "No elite is acting."),
    "step": (rules.ACT, "Only a chosen Valkyrie or Wyrm can step."),
    "carry": (rules.RAVEN, "The Raven is not acting, or has carried its one treasure."),
    "pull": (rules.VALKYRIE, "The Valkyrie is not acting, or has pulled her two pieces."),
    "scare": (rules.WYRM, "The Wyrm is not acting, or has scared its two pieces."),
}


@dataclass(frozen=True)
class Question(Decision[State]):
    verbs: ClassVar[tuple[str, ...]]
    """The first words of its moves. `objection` is asked only about a move that begins so."""

    def ill_timed(self, state: State, move: str) -> IllegalMove | None:
        verb = move.partition(" ")[0]
        if verb in self.verbs:
            return None
        return _wrong_moment(state, self.seat, verb) or self.not_a_move(state, move)


def _wrong_moment(state: State, seat: int, verb: str) -> IllegalMove | None:
    is_placing = state.phase == PLACEMENT
    if verb in _ELITE_VERBS:
        if is_placing:
            return IllegalMove(rules.PHASES, "Elites act only after all the placing.")
        if state.phase != ACTION or seat in state.passed:
            return IllegalMove(rules.PASSING, "You have passed.")
        return IllegalMove(*_ELITE_VERBS[verb])
    if verb == "place":
        if is_placing:
            return IllegalMove(rules.ESSENCE, "First show an artifact, or pass.")
        return IllegalMove(rules.PIECE_COUNT, "You have placed all your pieces for this round.")
    if verb == PASS and is_placing:
        return IllegalMove(rules.PIECE_COUNT, "You still have a piece to place.")
    if verb == "show":
        return IllegalMove(rules.ESSENCE, "No artifact can be shown now.")
    if verb in ("take", "decline"):
        if state.phase == DRAFT:
            return IllegalMove(rules.ONE_TREASURE, "Every realm is settled.")
        return IllegalMove(rules.PHASES, "Treasures are shared out after everyone has passed.")
    if verb == "order":
        return IllegalMove(rules.NEXT_ORDER, "There is no place to choose now.")
    if verb == "draft":
        unsettled = "Finish the realms first." if state.phase == SHARING else "Not yet."
        return IllegalMove(rules.DRAFT, unsettled)
    return None


def off_the_ring(state: State, realm: str) -> IllegalMove | None:
    if realm in state.armies:
        return None
    ring = listed(state.setting.name(name) for name in state.setting.ring)
    return IllegalMove(rules.RING, f"{shown(realm)} is not in this ring, which has {ring}.")


def out_of_reach(state: State, realm: str, other: str) -> IllegalMove | None:
    near = state.setting.neighbours(realm)
    if other in near:
        return None
    name = state.setting.name
    detail = f"The neighbours of {name(realm)} are {listed(map(name, near))}."
    return off_the_ring(state, other) or IllegalMove(rules.NEIGHBOURS, detail)
