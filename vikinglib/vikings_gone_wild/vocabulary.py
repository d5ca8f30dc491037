"""The words that a pack describes cards with, such as "draw 2 + gold 1", and their meanings."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Field
from vikinglib.engine.tables import MAX_CELL
from vikinglib.engine.text import lookup, plain, shown, whole_number

BEER, GOLD = RESOURCES = (0, 1)
RESOURCE_NAMES = ("beer", "gold")
ELEMENTS = ("fire", "water", "nature")
NOTHING = "none"
OR = " or "
_MOST_OPTIONS = 4
_LARGEST_AMOUNT = 20
_TERM = re.compile(r"([a-z][a-z -]*?) ?(\d+)|(\d+) ?([a-z][a-z -]*)")

# In a meaning, # stands for the amount and (s) for a plural ending.
COSTS = {"beer": "# beer", "gold": "# gold"}
BOOST_COSTS = COSTS | {element: f"# {element}" for element in ELEMENTS}
GAINS = {
    **BOOST_COSTS,
    **{f"per-{element}": f"# gold for each {element} building" for element in ELEMENTS},
    "any": "# beer or gold, as you choose",
    "loot-beer": "# beer that you may store",
    "loot-gold": "# gold that you may store",
    "loot-any": "# beer or gold that you may store",
    "draw": "draw # card(s)",
    "discard": "discard # card(s) from your hand",
    "force-discard": "every opponent discards # card(s)",
    "vp": "# VP",
    "favor": "# divine favor(s)",
    "per-brewery": "# beer for each Brewery",
    "per-factory": "# gold for each Gold Factory",
    "steal-beer": "steal # beer from an opponent",
    "steal-gold": "steal # gold from an opponent",
    "tax-beer": "steal # beer from every opponent",
    "tax-gold": "steal # gold from every opponent",
    "levy-beer": "steal # beer from every other player",
    "levy-gold": "steal # gold from every other player",
    "recruit": "take a free unit that costs up to #",
    "recall": "take # discarded card(s) into your hand",
    "wall": "put up # free wall(s)",
    "curse": "place # curse(s)",
    "destroy": "destroy up to # of your cards",
    "egg": "lays # egg(s)",
}
IN_BATTLE = {
    "boost": "+# strength",
    "rally": "+# strength for each unit sent",
    "sneak": "alone, it cannot be defended against",
    "trap": "+# defense against a hero",
    "fly": "flies",
    "wings": "the whole attack flies",
    "breach": "+# strength against a wall",
    "anti-air": "+# defense against flyers",
    "cancel": "cancels # spell(s)",
}
EFFECTS = GAINS | IN_BATTLE
REWARDS = GAINS | {"plunder": "# of them"}
POWERS = {
    "make-beer": "makes # beer a round",
    "make-gold": "makes # gold a round",
    "store-beer": "stores # beer",
    "store-gold": "stores # gold",
    "keep": "keep # card(s) for the next round",
    "hand": "draw # more card(s) a round",
    "walls": "builds up to # wall(s) a turn, for 1 gold each",
    "forge": "makes # attack token(s) a round",
    "boost-tower": "makes # defense token(s) a round",
    "enchant": "curses or blesses # time(s) a round",
}
GIFTS = {
    "hand": POWERS["hand"],
    "keep": POWERS["keep"],
    "brew": "makes # beer a round",
    "copy": "copies any artifact # time(s) a round",
    "guard": "+2 defense # time(s) a round",
    "pilfer": "steals # beer or gold a round",
    "hold": "holds your element tokens",
    "warriors": "your Viking Warriors have strength #",
}

SORTS = {
    **{f"{element}-units": f"{element} unit(s)" for element in ELEMENTS},
    "buildings": "building(s)",
    "producers": "producing building(s)",
    "breweries": "Brewer(ies)",
    "gold-factories": "Gold Factor(ies)",
    "containers": "container(s)",
    "drakkars": "Drakkar(s)",
    "taverns": "Tavern(s)",
    "units": "unit(s)",
    "warriors": "Viking Warrior(s)",
    "pigators": "Pigator(s)",
    "defenses": "defense card(s)",
    "path-cards": "Odin's path card(s)",
    "flyers": "flyer(s)",
    "wall-breakers": "Wall Breaker(s)",
    "forges": "Forge(s)",
    "boost-towers": "Boost Tower(s)",
    "spells": "spell(s)",
    "drekis": "Dreki(s)",
    "sorceresses": "Sorceress(es)",
    "sorceress-towers": "Sorceress Tower(s)",
}
GOALS = {
    **{f"own-{sort}": f"own # {noun}" for sort, noun in SORTS.items()},
    **{f"buy-{sort}": f"buy # {noun} in a turn" for sort, noun in SORTS.items()},
    **{
        f"send-{sort}": f"attack with # {SORTS[sort]} in a turn"
        for sort in ("units", "warriors", "pigators", "flyers", "drekis", "sorceresses")
    },
    "send-strength": "attack with # strength in a turn",
    "damage": "damage # building(s) in a turn",
    "damage-halls": "damage # town hall(s) in a turn",
    "spend-beer": "buy for # beer in a turn",
    "spend-gold": "buy for # gold in a turn",
    "stored-beer": "have # beer in containers",
    "stored-gold": "have # gold in containers",
    "hall-level": "reach town hall level #",
    "missions": "complete # mission(s)",
    "own-walls": "own # wall(s)",
    "build-walls": "put up # wall(s) in a round",
    "break-walls": "break # wall(s) in a turn",
    "tower-level": "reach Guild Tower level #",
    "team-units": "own # unit(s) as a team",
    "team-defenses": "own # defense card(s) as a team",
    **{f"{element}-buildings": f"have # {element} building(s)" for element in ELEMENTS},
    "element-buildings": "have # building(s) with an element",
    "master-level": "reach master level #",
    "use-artifacts": "use # artifact(s) in a turn",
    "flip": "use # element(s) in a turn",
    "borrow": "borrow # time(s) in a round",
}
_MEANINGS = EFFECTS | REWARDS | POWERS | GIFTS | GOALS


class Term(NamedTuple):
    """A word and its amount. A choice is one term, whose word is all its text."""

    word: str
    amount: int

    @property
    def options(self) -> tuple[tuple["Term", ...], ...]:
        """The sides of a choice. Any other term has none."""
        return _options(self.word) if OR in self.word else ()

    @property
    def is_gain(self) -> bool:
        """Whether it happens, rather than counts in a battle."""
        return self.word in GAINS or OR in self.word

    @property
    def meaning(self) -> str:
        if self.options:
            sides = (" and ".join(t.meaning for t in side) or "nothing" for side in self.options)
            return "either " + ", or ".join(sides)
        return _inflected(_MEANINGS[self.word], self.amount).replace("#", str(self.amount))


@lru_cache(maxsize=256)
def _options(text: str) -> tuple[tuple[Term, ...], ...]:
    return tuple(map(parse, text.split(OR)))


def _inflected(text: str, amount: int) -> str:
    if amount == 1:
        return re.sub(r"\(e?s\)", "", text.replace("(ies)", "y"))
    return re.sub(r"\((i?e?s)\)", r"\1", text)


def contest(measure: str) -> str:
    """A bonus card's condition: "own the most units"."""
    return (
        _inflected(GOALS[measure], 2)
        .replace("level #", "level, the highest")
        .replace("#", "the most")
    )


def in_words(terms: tuple[Term, ...]) -> str:
    return ", ".join(term.meaning for term in terms)


def parse(cell: str, words: Mapping[str, str] = _MEANINGS) -> tuple[Term, ...]:
    """Reads "beer 3 + gold 1", or "3 beer, 1 gold", or "draw 2 + discard 1 or gold 2"."""
    text = plain(cell[:MAX_CELL])
    if OR in text:
        return (_choice(text, words),)
    if text in (NOTHING, "0", "-"):
        return ()
    found: dict[str, int] = {}
    for part in re.split("[+,]", text):
        match = _TERM.fullmatch(part.strip())
        if not match:
            example = f'"{next(iter(words))} 2"'
            raise InputError(
                f'Write a word and a number, like {example}, or "none": {shown(cell)}.'
            )
        word = match[1] or match[4]
        if word not in words:  # `lookup` is too slow for every cell of a pack
            word = lookup(word, words, "word")
        if word in found:
            raise InputError(f'"{word}" is given twice.')
        found[word] = whole_number(match[2] or match[3], 1, _LARGEST_AMOUNT)
    return tuple(map(Term._make, found.items()))


def _choice(text: str, words: Mapping[str, str]) -> Term:
    if not GAINS.keys() <= words.keys():
        raise InputError('Only an effect or a reward can have an "or".')
    sides = [parse(side, words) for side in text.split(OR)]
    if len(sides) > _MOST_OPTIONS or len(set(map(frozenset, sides))) < len(sides):
        raise InputError(f'"or" joins 2 to {_MOST_OPTIONS} effects that differ.')
    for word, _ in (term for side in sides for term in side):
        if word not in GAINS:
            raise InputError(f'"{word}" counts in the battle itself, so it cannot be in an "or".')
    return Term(OR.join(map(_written, sides)), 1)


def _written(terms: tuple[Term, ...]) -> str:
    return " + ".join(t.word if t.options else f"{t.word} {t.amount}" for t in terms) or NOTHING


def meanings(words: Mapping[str, str]) -> dict[str, str]:
    return {word: _inflected(text, 2).replace("#", "N") for word, text in words.items()}


def terms_of(words: Mapping[str, str], single: bool = False) -> Field:
    """A pack cell in this vocabulary."""

    def read(cell: str) -> str:
        terms = parse(cell, words)
        if single and len(terms) != 1:
            raise InputError(f"Give exactly one word and its number, not {shown(cell)}.")
        if len(text := _written(terms)) > MAX_CELL:
            raise InputError(f"A pack's value can have {MAX_CELL} characters at most.")
        return text

    return Field(
        "effect",
        read,
        1,
        _LARGEST_AMOUNT,
        meanings(words),
        _options,
        lambda value: in_words(parse(value)) or "nothing",
        takes_or=GAINS.keys() <= words.keys(),
        is_single=single,
    )
