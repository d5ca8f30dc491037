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
from vikinglib.reference.ranking import Entry, Index, Language

MAX_QUESTION = 300
MAX_HITS = 8
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Hit:
    """A rule, a card, or both where they share an id."""

    id: str
    rule: Rule | None
    card: Any | None


def search(game: str, question: str, pack: PackSource | None = None) -> list[Hit]:
    """The rules and cards that answer `question`, best first. Empty when nothing fits."""
    game = registry.game_name(game)
    if not isinstance(question, str):
        raise InputError(f"A question is text, not {shown(question)}.")
    if len(question) > MAX_QUESTION:
        raise InputError(
            f"A question can have up to {MAX_QUESTION} characters. This one has {len(question):,}."
        )
    hits, index = _indexed(game, registry.ruleset(game).packs.read(pack))
    return [hits[number] for number in index.ranked(question)[:MAX_HITS]]


@lru_cache(maxsize=2 * len(registry.GAMES))
def _indexed(game: str, pack: Pack) -> tuple[list[Hit], Index]:
    english = tomllib.loads((_HERE / "english.toml").read_text(encoding="utf-8"))
    hits = [Hit(rule.id, rule, None) for rule in registry.ruleset(game).rules]
    entries = [Entry(hit.id, [hit.rule, hit.rule.heading]) for hit in hits if hit.rule]
    language = Language(
        frozenset(english["fillers"].split()),
        [line.split() for line in english["forms"].splitlines()],
        [line.split() for line in english["synonyms"].splitlines()],
    )
    return hits, Index(entries, language)
