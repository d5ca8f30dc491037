"""Viking Raiders, by Morten Billcliff (Neowulf Games)."""

from vikinglib.descriptor import Descriptor
from vikinglib.engine.lazy import Lazy

GAME = Descriptor(
    "viking-raiders",
    "Viking Raiders",
    ruleset=Lazy("vikinglib.viking_raiders.game:RULESET"),
    think=Lazy("vikinglib.viking_raiders.bots.strategy:think"),
    calculator=Lazy("vikinglib.viking_raiders.calculator.sheet:CALCULATOR"),
    coach=Lazy("vikinglib.viking_raiders.coach:COACH"),
    glossary=Lazy("vikinglib.viking_raiders.glossary:glossary"),
    looks=Lazy("widgets.viking_raiders:LOOKS"),
)
