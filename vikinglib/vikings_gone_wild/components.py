"""Every card, read from the component pack. A component is named "Group: Card"."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from vikinglib.engine.packs import Pack, PackConflictError, PackFormat, one_of, whole
from vikinglib.engine.text import plain
from vikinglib.vikings_gone_wild import vocabulary
from vikinglib.vikings_gone_wild.cards import Card, Cards
from vikinglib.vikings_gone_wild.vocabulary import (
    Term,
    parse,
    terms_of,
)

# These kinds reuse names (Brewer is a mission and a bonus), so their ids begin with the kind.
_GOAL_KINDS = ("mission", "bonus", "challenge", "objective", "god")
_LEVELS = (1, 2, 3)
_DRAFTED = {2: 12, 3: 12, 4: 16}


def _card(pack: Pack, component: str, values: Mapping[str, int | str]) -> Card:
    group, _, name = component.partition(": ")
    kind = group.split()[-1].lower()
    words = re.findall("[a-z0-9]+", plain(name).replace("'", ""))

    def terms(*properties: str) -> tuple[Term, ...]:
        return next((parse(str(values[p])) for p in properties if p in values), ())

    cost = dict(terms("cost"))
    element = str(values.get("element", ""))
    tiers = [(terms(f"cost-{n}"), terms(f"effect-{n}")) for n in _LEVELS if f"cost-{n}" in values]
    if charged := terms("charged"):
        tiers.append(((Term(element, 1),), charged))
    return Card(
        id="-".join([kind] * (kind in _GOAL_KINDS) + words),
        name=name,
        group=group,
        kind=kind,
        is_stand_in=component in pack.stand_ins,
        copies=int(values.get("copies", 1)),
        cost=(cost.get("beer", 0), cost.get("gold", 0)),
        effect=terms("effect", "power", "gift"),
        reward=terms("reward"),
        goal=terms("goal")[0] if "goal" in values else Term(str(values.get("most", "")), 1),
        strength=int(values.get("strength", 0)),
        defense=int(values.get("defense", 0)),
        vp=int(values.get("vp", 0)),
        fail=int(values.get("fail", 0)),
        lives=int(values.get("lives", 0)),
        players=int(values.get("players", 0)),
        element=element,
        tiers=tuple(tiers),
    )


def _by_component(pack: Pack) -> dict[str, Card]:
    values: dict[str, dict[str, int | str]] = {}
    for entry in pack:
        values.setdefault(entry.component, {})[entry.property] = entry.value
    return {component: _card(pack, component, given) for component, given in values.items()}


@lru_cache(maxsize=8)
def components(pack: Pack) -> Cards:
    """By id. An expansion's second printing of a card has "-2" after its id."""
    cards: dict[str, Card] = {}
    for card in _by_component(pack).values():
        unique = replace(card, id=f"{card.id}-2") if card.id in cards else card
        cards[unique.id] = unique
    return cards


def _check(pack: Pack) -> None:
    artifacts = pack.components("cost-1")
    for players, needed in _DRAFTED.items():
        if sum(pack.number(card, "players") <= players for card in artifacts) < needed:
            cause = f"{players} players need {needed} artifacts for their draft."
            raise PackConflictError(artifacts, "players", cause)
    for component, card in _by_component(pack).items():
        if sum(map(bool, card.makes + card.stores)) > 1:
            cause = "A building can make or store one resource, and do only one of the two."
            raise PackConflictError([component], "power", cause)
        if card.kind == "boss" and not card.defense:
            raise PackConflictError([component], "defense", "A boss needs a defense of 1 or more.")


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "copies": whole(1, 20),
        "cost": terms_of(vocabulary.COSTS),
        "strength": whole(0, 30),
        "defense": whole(0, 30),
        "effect": terms_of(vocabulary.EFFECTS),
        "power": terms_of(vocabulary.POWERS),
        "reward": terms_of(vocabulary.REWARDS),
        "goal": terms_of(vocabulary.GOALS, single=True),
        "most": one_of("measure", *vocabulary.GOALS),
        "vp": whole(1, 9),
        "fail": whole(0, 20),
        "lives": whole(1, 20),
        "players": whole(2, 5),
        "element": one_of("element", *vocabulary.ELEMENTS),
        "charged": terms_of(vocabulary.EFFECTS),
        "gift": terms_of(vocabulary.GIFTS),
        **{f"cost-{n}": terms_of(vocabulary.BOOST_COSTS) for n in _LEVELS},
        **{f"effect-{n}": terms_of(vocabulary.EFFECTS) for n in _LEVELS},
    },
    _check,
)
