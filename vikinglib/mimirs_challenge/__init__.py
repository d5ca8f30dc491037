"""Mimir's Challenge, by Nicholas Westgård and Jørgen Brunborg-Næss (Mistzone Games, 2025)."""

from vikinglib.descriptor import Descriptor
from vikinglib.engine.lazy import Lazy

GAME = Descriptor(
    "mimirs-challenge",
    "Mimir's Challenge",
    ruleset=Lazy("vikinglib.mimirs_challenge.game:RULESET"),
    think=Lazy("vikinglib.mimirs_challenge.bots.strategy:think"),
    calculator=Lazy("vikinglib.mimirs_challenge.calculator.sheet:CALCULATOR"),
    coach=Lazy("vikinglib.mimirs_challenge.coach:COACH"),
    glossary=Lazy("vikinglib.mimirs_challenge.glossary:glossary"),
    looks=Lazy("widgets.mimirs_challenge:LOOKS"),
)
