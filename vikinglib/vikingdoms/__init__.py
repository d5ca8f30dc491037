"""Vikingdoms, by József Dorsonczky (Mind Fitness Games, 2016)."""

from vikinglib.descriptor import Descriptor
from vikinglib.engine.lazy import Lazy

GAME = Descriptor(
    "vikingdoms",
    "Vikingdoms",
    ruleset=Lazy("vikinglib.vikingdoms.game:RULESET"),
    think=Lazy("vikinglib.vikingdoms.bots.strategy:think"),
    calculator=Lazy("vikinglib.vikingdoms.calculator.sheet:CALCULATOR"),
    coach=Lazy("vikinglib.vikingdoms.coach:COACH"),
    glossary=Lazy("vikinglib.vikingdoms.glossary:glossary"),
    looks=Lazy("widgets.vikingdoms:LOOKS"),
)
