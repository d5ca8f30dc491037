"""From the words that a player types to the words of an index: stems, synonyms and typos."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from vikinglib.engine.text import plain

SYNONYM = 0.6
TYPO = 0.8
_WORD = re.compile(r"(?:won\W(?=t\b))?([a-z]+|[0-9]+)")  # "won't" is not about winning


def split(text: str) -> list[str]:
    """Any kind of apostrophe parts words, so "can't" gives "t", which is a form of "not"."""
    return _WORD.findall(text.lower() if text.isascii() else plain(text))


@lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))


@dataclass(frozen=True)
class Language:
    """See english.toml."""

    fillers: frozenset[str]
    forms: list[list[str]]
    synonyms: list[list[str]]


class Vocabulary:
    """Words are stemmed only when a question could mean them, which keeps the first one quick."""

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self._forms, self._synonyms = _by_word(language.forms), _by_word(language.synonyms)
        self._words = {*words, *self._forms, *self._synonyms, *language.fillers}
        self._by_start = defaultdict(list)
        for word in sorted(self._words):
            self._by_start[word[:3]].append(word)

    def meanings(self, word: str) -> dict[str, float]:
        """Each word that `word` may stand for, with a weight up to 1."""
        weight, same = 1.0, self._inflections([word])
        if not same:
            weight, same = TYPO, self._inflections(self._corrections(word))
        same = self._widened(same, self._forms)
        alike = self._widened(self._widened(same, self._synonyms), self._forms)
        return dict.fromkeys(alike, weight * SYNONYM) | dict.fromkeys(same, weight)

    def _widened(self, words: set[str], groups: dict[str, list[str]]) -> set[str]:
        others = {other for word in words for other in groups.get(word, ())}
        return words | self._inflections(others - words)

    def _inflections(self, words: Iterable[str]) -> set[str]:
        return {
            other
            for word in words
            for other in self._by_start.get(word[:3], ())
            if other.startswith(stem(word)[:-1]) and stem(other) == stem(word)
        }

    def _corrections(self, word: str) -> list[str]:
        if len(word) < 4 or word.isdigit():
            return []
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        if swapped := [swap for swap in swaps if swap in self._words]:
            return swapped
        if endings := [w for w in self._by_start.get(word[:3], ()) if w.startswith(word)]:
            return endings
        slack = 1 if len(word) < 7 else 2
        near = [w for w in self._words if w[0] == word[0] and abs(len(w) - len(word)) <= slack]
        return difflib.get_close_matches(word, near, n=1, cutoff=0.8)


def _by_word(groups: Iterable[list[str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        for word in group:
            found[word] += group
    return found
