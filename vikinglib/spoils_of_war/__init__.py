"""Spoils of War (Arcane Wonders, 2017)."""

from vikinglib.descriptor import Descriptor
from vikinglib.engine.lazy import Lazy

GAME = Descriptor(
    "spoils-of-war",
    "Spoils of War",
    ruleset=Lazy("vikinglib.spoils_of_war.game:RULESET"),
    think=Lazy("vikinglib.spoils_of_war.bots.strategy:think"),
    calculator=Lazy("vikinglib.spoils_of_war.calculator.sheet:CALCULATOR"),
    coach=Lazy("vikinglib.spoils_of_war.coach:COACH"),
    glossary=Lazy("vikinglib.spoils_of_war.glossary:glossary"),
    looks=Lazy("widgets.spoils_of_war:LOOKS"),
)
