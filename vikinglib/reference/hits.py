"""A game's rules and cards, searched by a player's question."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import Pack, PackSource
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import shown
from vikinglib.reference.cards import Card, cards
from vikinglib.reference.ranking import Entry, Index
from vikinglib.reference.words import Language

MAX_QUESTION = 300
MAX_HITS = 8
_CARD = 0.7  # a card that the question does not name yields to the rules
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Hit:
    """A rule, a card, or both where they share an id."""

    id: str
    rule: Rule | None
    card: Card | None


def search(game: str, question: str, pack: PackSource | None = None) -> list[Hit]:
    """The rules and cards that answer `question`, best first. Empty when nothing fits."""
    game = registry.game_name(game)
    if not isinstance(question, str):
        raise InputError(f"A question is text, not {shown(question)}.")
    if len(question) > MAX_QUESTION:
        raise InputError(
            f"A question can have up to {MAX_QUESTION} characters. This one has {len(question):,}."
        )
    if not isinstance(pack, Pack):  # a file may have changed, so only a Pack keys the cache
        pack = registry.ruleset(game).packs.read(pack)
    hits, index = _indexed(game, pack)
    return [hits[number] for number in index.ranked(question)[:MAX_HITS]]


@lru_cache(maxsize=2 * len(registry.GAMES))
def _indexed(game: str, pack: Pack) -> tuple[list[Hit], Index]:
    english = _read(_HERE / "english.toml")
    own = _read(_HERE.parent / registry.folder(game) / "data" / "questions.toml")
    rules = {rule.id: rule for rule in registry.ruleset(game).rules}
    faces = {card.id: card for card in cards(game, pack)}
    hits = [Hit(id, rules.get(id), faces.get(id)) for id in rules | faces]
    language = Language(
        frozenset(english["fillers"].split()),
        _groups(english["forms"]),
        _groups(english["synonyms"] + own["synonyms"]),
    )
    return hits, Index([_entry(hit, own["questions"].get(hit.id, "")) for hit in hits], language)


def _entry(hit: Hit, questions: str) -> Entry:
    lines = questions.splitlines()
    if hit.rule:
        lines += [hit.rule, f"{hit.id} {hit.rule.heading}"]
    if hit.card:
        lines += [hit.card.text, f"{hit.card.group} {hit.card.note}"]
    return Entry(
        hit.card.name if hit.card else "", list(dict.fromkeys(lines)), 1 if hit.rule else _CARD
    )


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _groups(lines: str) -> list[list[str]]:
    return [line.split() for line in lines.splitlines()]
