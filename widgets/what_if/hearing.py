"""A situation put to the engine: what happens, step by step, and by which rules."""

from vikinglib.engine.context import who
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.packs import Pack
from vikinglib.engine.steps import PASS, Decision, Window
from vikinglib.match.sitting import AnyGame
from widgets.what_if.form import Form
from widgets.what_if.guide import Event, Finding, Guide
from widgets.what_if.situation import Situation


class Hearing:
    game: AnyGame
    """Where the situation leads. There is none if it has a `fault`."""

    def __init__(self, guide: Guide, situation: Situation, pack: Pack) -> None:
        self.guide, self.form = guide, Form(situation.answers, pack)
        self.scene = guide.ask(self.form)
        self.steps: list[Finding] = []
        self.outcome: list[Finding] = []
        self.moves: list[str] = []
        """All since `position`: the form's, the forced passes and the situation's own."""
        self.heard: tuple[str, ...] = ()
        """The situation's moves, as far as they are legal. New card values may cut them short."""
        self.fault = self._begin()
        for move in () if self.fault else situation.moves:
            if self.outcome or move not in self.game.legal_moves():
                break
            self._play(move)
            self.heard += (move,)
            if fault := self._go_on():
                self.fault = fault
                break

    @property
    def is_open(self) -> bool:
        """Whether the referee is waiting for a move."""
        return not (self.fault or self.outcome or self.game.is_over)

    def _begin(self) -> Finding | None:
        if self.form.refusal:
            return Finding(self.form.refusal)
        try:
            self.game = game = self.guide.position(**self.scene.arguments, pack=self.form.pack)
        except InputError as error:
            return Finding(str(error))
        if fault := next(iter(self.guide.faults(game)), None):
            return fault
        seats = [who(seat) for seat in range(game.players)]
        self._note(Event(None, "", game.state, game.state), game.log(None, seats))
        return self._go_on()

    def _go_on(self) -> Finding | None:
        """Makes the moves that nobody need be asked for. Gives the refusal of any."""
        game = self.game
        while True:
            self.outcome = list(self.guide.outcome(game))
            if self.outcome or game.to_move is None:
                return None
            must_pass = isinstance(game.state.decision, Window) and game.legal_moves() == [PASS]
            try:
                if not (move := PASS if must_pass else self.scene.move(game)):
                    return None
                self._play(move)
            except IllegalMove as refusal:
                detail = refusal.detail or "That is not allowed."
                return Finding(f"{who(game.to_move)}: {detail}", [refusal.rule])

    def _play(self, move: str) -> None:
        before = self.game.state
        for step, after, said in self.game.trace(move):
            self._note(Event(step, move * isinstance(step, Decision), before, after), said)
            before = after
        self.game.play(move)
        self.moves.append(move)

    def _note(self, event: Event, said: list[str]) -> None:
        if not said:
            return
        own = [event.step.rule] if isinstance(event.step, Decision) else []
        text, rules = " ".join(said), list(self.guide.cite(event)) or own
        if not event.move and self.steps and self.steps[-1].rules == rules:
            text = f"{self.steps.pop().text} {text}"  # such as the cups, lifted one by one
        self.steps.append(Finding(text, rules))
