"""Vikings Gone Wild (Lucky Duck Games)."""

from vikinglib.descriptor import Descriptor
from vikinglib.engine.lazy import Lazy

GAME = Descriptor(
    "vikings-gone-wild",
    "Vikings Gone Wild",
    ruleset=Lazy("vikinglib.vikings_gone_wild.game:RULESET"),
    think=Lazy("vikinglib.vikings_gone_wild.bots.strategy:think"),
    calculator=Lazy("vikinglib.vikings_gone_wild.calculator.sheet:CALCULATOR"),
    coach=Lazy("vikinglib.vikings_gone_wild.coach:COACH"),
    glossary=Lazy("vikinglib.vikings_gone_wild.glossary:glossary"),
    looks=Lazy("widgets.vikings_gone_wild:LOOKS"),
)
