"""The rules page: ask a question, or browse the rules, cards, stand-ins and a player aid."""

from collections import defaultdict

from vikinglib import registry
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted, lookup
from vikinglib.reference import MAX_QUESTION, search
from vikinglib.reference.cards import Card, cards
from widgets.app.rules_entries import answer, card_entry
from widgets.box.inventory import Inventory
from widgets.content import pack_record
from widgets.content.packs import box_link
from widgets.table.about import about
from widgets.table.board import cite
from widgets.ui.html import (
    BREAK,
    Markup,
    button,
    details,
    field,
    join,
    panel,
    remark,
    row,
    stack,
    stand_in,
    tag,
)
from widgets.ui.screen import Screen

_SECTIONS = {
    "rules": "All rules",
    "rulings": "Our rulings",
    "cards": "Cards",
    "values": "Stand-ins",
    "aid": "Aid",
}
_NOTHING_FITS = (
    "Nothing here fits that question. Try other words or a card's name, or look through All rules."
)


class RulesPage(Screen):
    def __init__(self, game: str) -> None:
        self.game, self.ruleset = game, registry.ruleset(game)
        self.title, self.about = registry.TITLES[game], about(game)
        self.section, self.question = "rules", ""
        self.open_groups: set[str] = set()
        self.record = pack_record.PackRecord(self.ruleset.packs.standard)

    def restore(self) -> None:
        self.record = pack_record.recall(self.host, self.ruleset)
        if "q" in self.host.query:
            self.section = "rules"
            self.on_search(self.host.query["q"])

    def catch_up(self, changed: set[str]) -> bool:
        if is_stale := pack_record.record_key(self.ruleset) in changed:
            self.record = pack_record.recall(self.host, self.ruleset)
        return is_stale

    def on_section(self, name: str) -> None:
        self.section, self.question = lookup(name, _SECTIONS, "section"), ""

    def on_search(self, text: str) -> None:
        self.question = text[:MAX_QUESTION]
        if len(text) > MAX_QUESTION:
            self.host.alert(f"Only the first {MAX_QUESTION} characters of a question are read.")

    def on_ask(self, text: str) -> None:
        """Enter puts the question in the address, to share, and puts a phone's keyboard away."""
        self.on_search(text)
        if self.host.has_pages and self.host.query.get("q") != self.question:
            self.host.go(game=self.game, page="rules", q=self.question)
        else:
            self.host.reveal(".rf-status")

    def on_group(self, name: str) -> None:
        self.open_groups ^= {lookup(name, self._card_groups(), "group of cards")}

    def on_print(self) -> None:
        self.host.print()

    def html(self) -> Markup:
        shown = None if self.question.strip() else self.section
        tabs = (
            button(label, "section", name, aria_pressed=name == shown)
            for name, label in _SECTIONS.items()
        )
        body = {"values": self._values, "aid": self._aid}.get(self.section, self._look_up)()
        credit = (
            f"{self.title} is by {self.about.makers}. This guide is unofficial and in our own "
            "words. Where it differs from the rulebook in your box, the rulebook is right."
        )
        return stack(row(*tabs, css="vk-no-print rf-tabs"), body, remark(credit), css="vk-narrow")

    def _look_up(self) -> Markup:
        browse = self._cards if self.section == "cards" else self._rules
        status, found = self._answers() if self.question.strip() else browse()
        box = field(
            "search",
            value=self.question,
            type="search",
            aria_label="Ask the rules",
            placeholder="Ask a question, or name a card",
            maxlength=MAX_QUESTION,
            enterkeyhint="search",
        )
        return stack(
            tag(
                "form", box, css="rf-ask vk-no-print", role="search", data_act="ask", data_args="[]"
            ),
            tag("div", status, css="rf-status", role="status"),
            found,
            data_key="look-up",
        )

    def _answers(self) -> tuple[str, Markup]:
        pack = self.record.pack
        hits = search(self.game, self.question, pack)
        if not hits:
            return panel(_NOTHING_FITS, css="is-note"), Markup()
        status = counted(len(hits), "match", "matches") + ", best first" * (len(hits) > 1)
        answers = (answer(self.game, hit, pack, self.host.has_pages) for hit in hits)
        return status, tag("ol", *answers, css="rf-answers vk-stack")

    def _rules(self) -> tuple[str, Markup]:
        by_heading: dict[str, list[Rule]] = defaultdict(list)
        for rule in self.ruleset.rules:
            if self.section == "rules" or rule.origin == "ruling":
                by_heading[rule.heading].append(rule)
        groups = (
            panel(
                tag("h3", heading),
                tag("ul", *(tag("li", cite(rule), id=rule.id) for rule in rules), css="vk-rules"),
            )
            for heading, rules in by_heading.items()
        )
        count = sum(map(len, by_heading.values()))
        status = counted(count, "rule" if self.section == "rules" else "ruling")
        return status, stack(*groups, data_key=self.section)

    def _card_groups(self) -> dict[str, list[Card]]:
        groups: dict[str, list[Card]] = defaultdict(list)
        for card in cards(self.game, self.record.pack):
            groups[card.group].append(card)
        return groups

    def _cards(self) -> tuple[str, Markup]:
        groups = (self._card_group(*group) for group in self._card_groups().items())
        status = "Open a group for its pictures and texts."
        return status, stack(*groups, data_key="cards")

    def _card_group(self, name: str, members: list[Card]) -> Markup:
        """A shut group sends only its names: Gone Wild has over 200 pictures."""
        is_open = name in self.open_groups
        label = tag("b", name)
        if is_open:
            entries = (card_entry(self.game, card, self.record.pack) for card in members)
            body = tag("div", *entries, css="rf-cards")
        else:
            names = ", ".join(dict.fromkeys(card.name for card in members))
            label, body = label + tag("span", names, css="vk-soft"), Markup()
        return panel(button(label, "group", name, css="rf-group", aria_expanded=is_open), body)

    def _values(self) -> Markup:
        lines: dict[str, list[Markup]] = {}
        for entry in self.record.pack:
            origin = f"{entry.origin}: {entry.source}" if entry.source else entry.origin
            mark = stand_in() if entry.origin == "stand-in" else tag("small", f"({origin})")
            value = join(entry.property, tag("b", str(entry.value)), mark, between=" ")
            lines.setdefault(entry.component, []).append(value)
        rows = (
            tag("tr", tag("th", name, scope="row"), tag("td", BREAK.join(values)))
            for name, values in lines.items()
        )
        listing = details("Every value, and where it comes from", tag("table", *rows), open=True)
        ours = tag("p", self.about.stand_ins)
        standing = Inventory(self.ruleset, self.record).standing()
        if own := len(self.record.pack.own):
            standing = f"New games use {counted(own, 'value')} of yours. {standing}"
            ours = details("Without your values", ours)
        summary = panel(tag("p", standing), ours, box_link(self.game) * self.host.has_pages)
        return stack(summary, panel(listing), data_key="values")

    def _aid(self) -> Markup:
        printing = row(button("Print this page", "print", css="vk-btn is-main"), css="vk-no-print")
        sheet = panel(tag("h1", self.title), self.about.aid(), css="vk-aid")
        return stack(printing, sheet, data_key="aid")
