"""The table as the situation leaves it, with the referee's findings. One person moves for all."""

from collections.abc import Callable, Sequence

from vikinglib.engine.context import named
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted
from vikinglib.match.match import Match
from widgets.play.turns import Turns
from widgets.table.board import cite, feedback_area
from widgets.table.drawing import drawing_for
from widgets.ui.html import Markup, bullets, button, details, panel, row, stack, tag
from widgets.ui.seats import LIVERIES, seat_names
from widgets.what_if.guide import Finding
from widgets.what_if.hearing import Hearing

_ALL_ON_SHOW = 6


def finding_html(finding: Finding) -> Markup:
    rules = (tag("small", cite(rule), css="wi-rule") for rule in finding.rules)
    return tag("div", tag("p", named(finding.text, seat_names(len(LIVERIES)))), *rules)


class Referee(Turns):
    def __init__(self, add_move: Callable[[str], None]) -> None:
        self._add_move = add_move

    def hear(self, hearing: Hearing) -> None:
        self.hearing, self.match = hearing, Match.by_hand(hearing.game.copy())
        self.resume()

    @property
    def is_covered(self) -> bool:
        return False  # whoever set it up knows every secret

    @property
    def is_live(self) -> bool:
        return self.hearing.is_open

    def make(self, move: str) -> None:
        self._add_move(self.match.check(self.tapped.seat, self.tapped.revision, move))

    def refused(self, rule: Rule) -> None:
        """Trying an illegal move is a question here, and no mistake to be drilled."""

    def on_undo(self) -> None:
        """The page's own Undo takes moves back."""

    def html(self) -> Markup:
        outcome, steps = self.hearing.outcome, self.hearing.steps
        findings = (
            _findings("The outcome", "ul", outcome, "is-good wi-outcome"),
            _findings("Step by step", "ol", steps),
        )
        table = self.table_html(self.game.to_move)
        if not self.is_live:
            return stack(*findings, table)
        return stack(table, self._choices(), *findings, feedback_area(self.advice_html()))

    def _choices(self) -> Markup:
        view = self.match.view(self.mover)
        describe = drawing_for(view.game).describe
        moves = row(*(button(describe(view, move), "move", move) for move in view.moves))
        return panel(
            tag("h3", f"{self.names[self.mover]} has {counted(len(view.moves), 'legal move')}"),
            bullets((cite(view.ruleset.rules[rule]) for rule in view.rules), css="vk-soft"),
            moves if len(view.moves) <= _ALL_ON_SHOW else details("List them", moves),
            tag(
                "p",
                "Try any move on the table. If it is illegal, you are told which rule stops it.",
            ),
            css="vk-stack",
            data_key="choices",
        )


def _findings(title: str, element: str, findings: Sequence[Finding], css: str = "") -> Markup:
    items = tag(element, *(tag("li", finding_html(each)) for each in findings), css="wi-findings")
    return panel(tag("h3", title), items, css=css, data_key=element) * bool(findings)
