"""Every card, read from the component pack. A component is named "Group: Card"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from vikinglib.engine.fields import Value, choice, one_of, whole
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import BASE_GAME, NAME, Conflict, Label, Pack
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
GUILD_WARS, MAGIC, ELEMENTS = "Guild Wars", "It's a Kind of Magic", "Masters of Elements"
_EXPANSIONS = {
    **dict.fromkeys(("Army", "Challenge", "Boss", "Objective"), "Ragnarok"),
    **dict.fromkeys(("Guild", "Team", "Token"), GUILD_WARS),
    "Magic": MAGIC,
    **dict.fromkeys(("Elements", "Artifact", "Master", "God"), ELEMENTS),
}
"""By the first word of a group."""
_ONLY_WITH = {
    **dict.fromkeys(("walls", "forge", "boost-tower"), GUILD_WARS),
    **dict.fromkeys(("egg", "cancel", "enchant"), MAGIC),
    **{f"{per}{element}": ELEMENTS for element in vocabulary.ELEMENTS for per in ("", "per-")},
}
"""No set-up mixes two expansions, so these words are idle on another expansion's cards."""
_FIXED_KINDS = ("basic", "hall", "monster", "tower", "token", "egg", "master")
_DRAFTED = {2: 12, 3: 12, 4: 16}


def _card(pack: Pack, component: str) -> Card:
    values = tuple((name, entry.value) for name, entry in pack.by_component[component].items())
    return _card_from(component, pack.model(component), values, component in pack.stand_ins)


@lru_cache(maxsize=1024)  # an owner's next pack differs from the last by one card
def _card_from(
    component: str, model: str, printed: tuple[tuple[str, Value], ...], is_stand_in: bool
) -> Card:
    values = dict(printed)
    group, _, name = model.partition(": ")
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
        name=str(values.get(NAME, name)),
        group=group,
        kind=kind,
        is_stand_in=is_stand_in,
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
        component=component,
    )


@lru_cache(maxsize=8)
def by_component(pack: Pack) -> Cards:
    """An expansion's second printing of a card has "-2" after its id."""
    cards: dict[str, Card] = {}
    ids: set[str] = set()
    for component in pack.by_component:
        card, model = _card(pack, component), pack.model(component)
        if model != component:
            card = replace(card, id=component, model=cards[model].id)
        elif card.id in ids:
            card = replace(card, id=f"{card.id}-2")
        cards[component] = card
        ids.add(card.id)
    return cards


@lru_cache(maxsize=8)
def components(pack: Pack) -> Cards:
    """By id."""
    return {card.id: card for card in by_component(pack).values()}


def _expansion(card: Card) -> str:
    return MAGIC if card.id == "baby-dreki" else _EXPANSIONS.get(card.group.split()[0], BASE_GAME)


def _label(pack: Pack, component: str) -> Label:
    card = by_component(pack)[component]
    return Label(card.name, card.id, card.group, _expansion(card))


def _may_copy(component: str) -> bool:
    """An expansion's bonuses have places of their own on the table."""
    group = component.partition(": ")[0]
    return group.split()[-1].lower() not in _FIXED_KINDS and not group.endswith(" bonus")


def _objection(pack: Pack, component: str, property: str, word: str) -> str:
    card = by_component(pack)[component]
    if property.startswith("cost") or property in ("element", "goal", "most", "gift"):
        return ""
    if word in _ONLY_WITH and _expansion(card) not in (BASE_GAME, _ONLY_WITH[word]):
        return f"the card is never played with {_ONLY_WITH[word]}"
    if word == "plunder" and card.resource is None:
        return "the card holds no beer or gold"
    if property != "effect":
        is_for_a_card = word in ("fly", "sneak", "trap", "anti-air")
        return "it is for a card's own effect, not one that is paid for" * is_for_a_card
    if word in ("fly", "sneak") and not card.strength:
        return "the card has no strength"
    if word in ("trap", "anti-air") and not card.defense:
        return "the card has no defense"
    if word in ("breach", "cancel") and not card.can_be_sent:
        return "the card never joins an attack"
    return ""


def _check(pack: Pack) -> Iterator[Conflict]:
    artifacts = pack.components("cost-1")
    for players, needed in _DRAFTED.items():
        if sum(pack.number(card, "players") <= players for card in artifacts) < needed:
            cause = f"{players} players need {needed} artifacts for their draft."
            yield Conflict([(card, "players") for card in artifacts], cause)
            break
    bonuses: dict[str, str] = {}
    for component, card in by_component(pack).items():
        twin = bonuses.setdefault(card.name.casefold(), component) if card.kind == "bonus" else ""
        if twin and twin != component:
            names = [(it, NAME) for it in (component, twin) if (it, NAME) in pack.entries]
            yield Conflict(names, f"Two bonuses cannot both be called {card.name}.")
        if sum(map(bool, card.makes + card.stores)) > 1:
            cause = "A building can make or store one resource, and do only one of the two."
            yield Conflict([(component, "power")], cause)
        if card.kind == "boss" and not card.defense:
            yield Conflict([(component, "defense")], "A boss needs a defense of 1 or more.")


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
        "most": choice("measure", {word: vocabulary.contest(word) for word in vocabulary.GOALS}),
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
    label=_label,
    titles={
        "vp": "VP",
        "most": "Goal",
        "fail": "VP lost at a horn",
        "players": "Fewest players",
        "charged": "Elemental effect",
        "gift": "Power",
        "reward": "Attacker's reward",
        **{f"{of}-{n}": f"Level {n} {of}" for of in ("cost", "effect") for n in _LEVELS},
    },
    may_rename=lambda component: True,
    may_copy=_may_copy,
    objection=_objection,
)
