"""The Mimir's Challenge calculator."""

from typing import ClassVar

from vikinglib.engine.text import counted
from vikinglib.mimirs_challenge.calculator.arrangement import (
    COMPLETE,
    LEAF,
    Slot,
    artifact_name,
    best_layout,
)
from vikinglib.mimirs_challenge.calculator.sheet import RULEBOOK_CARDS
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.scoring.entry import Sheet
from widgets.mimirs_challenge.art import picture
from widgets.score.editor import Editor, Pile
from widgets.score.form import (
    Form,
    adder,
    badge,
    choices,
    coin,
    face,
    remover,
    section,
    slip,
    stepper,
    tiles,
)
from widgets.ui.html import Markup, classes, remark, tag


class MimirEditor(Editor):
    players = range(2, 5)
    piles: ClassVar = {
        "treasures": Pile("material", "points", "points"),
        "artifacts": Pile("", "points", "points", keys=range(3, 9)),
    }

    def picture(self, kind: str) -> Markup:
        return picture(kind if kind in MATERIALS else "artifact")

    def player(self, form: Form, path: str, player: Sheet) -> Markup:
        treasures, artifacts = f"{path}.treasures", f"{path}.artifacts"
        known = (
            adder(face(_recipe(card), str(card["name"])), artifacts, card, "sc-tile")
            for card in RULEBOOK_CARDS
        )
        return section(
            "Treasures",
            form.shelf(treasures, MATERIALS),
            form.cards(treasures),
            hint="Tap each treasure's material, then its points.",
        ) + section(
            "Artifacts",
            *(_artifact(form, artifacts, player, n) for n in range(len(player["artifacts"]))),
            tag("div", form.shelf(artifacts, ["any artifact"], *known), css="sc-by-three mcs-add"),
            hint="Add every card, even one that you cannot complete: it can be a leaf.",
        )

    def question(self, form: Form) -> Markup:
        boxes = (
            form.number(f"players.{form.names.index(name)}.vikings_left", name, picture("viking"))
            for name in form.result.tied
        )
        hint = "Level on points and treasures. A two-axe piece counts 2."
        return section("How many Vikings are left in the realms?", *boxes, hint=hint)

    def drawing(self, player: Sheet) -> Markup:
        cards = [
            tag(
                "figure",
                tag(
                    "figcaption",
                    artifact_name(player, place),
                    coin(player["artifacts"][place]["points"]),
                ),
                tag("div", *(_slot(player, slot) for slot in slots)),
            )
            for place, slots in best_layout(player).cards.items()
        ]
        return tag("div", *cards, css="mcs-layout") if cards else Markup()


def _recipe(card: Sheet) -> Markup:
    materials = (picture(material) * count for material, count in card["needs"].items())
    return tag("span", *materials, css="mcs-recipe")


def _artifact(form: Form, pile: str, player: Sheet, place: int) -> Markup:
    path, card, name = f"{pile}.{place}", player["artifacts"][place], artifact_name(player, place)
    needs = []
    for material in MATERIALS:
        count, need = card["needs"].get(material, 0), f"{path}.needs.{material}"
        more = stepper(
            face(picture(material), material.title()) + badge(count),
            need,
            1,
            css=classes("sc-tile", is_held=count),
            aria_label=f"{name} needs {count} {material}: one more",
        )
        label = f"{name} needs {count} {material}: one less"
        less = stepper("−", need, -1, aria_label=label, disabled=not count)
        needs.append(tag("div", more, less, css="mcs-need"))
    title = form.text(f"{path}.name", f"Name of card {place + 1}", f"Card {place + 1}")
    return slip(
        picture("artifact") + title + remover(path, name),
        form.problem(f"{path}.name"),
        remark("Tap each material that it needs."),
        tiles(*needs),
        form.number(f"{path}.points", "Points"),
        choices(
            tag("small", "As you laid it out (optional)", css="mcs-laid"),
            form.switch(picture("artifact") + " Completed", f"{path}.use", COMPLETE),
            form.switch(picture("leaf") + " Flipped", f"{path}.use", LEAF),
        ),
    )


def _slot(player: Sheet, slot: Slot) -> Markup:
    if slot.is_leaf:
        label = f"{artifact_name(player, slot.source)}, flipped, as {slot.material}"
        shown = picture("leaf") + picture(slot.material, "mcs-as")
    else:
        points = player["treasures"][slot.source]["points"]
        label = f"{slot.material} treasure of {counted(points, 'point')}"
        shown = picture(slot.material) + coin(points)
    css = classes("sc-card", mcs_leaf=slot.is_leaf)
    return tag("span", shown, css=css, role="img", aria_label=label, title=label)


EDITOR = MimirEditor()
