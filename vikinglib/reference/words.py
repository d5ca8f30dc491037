"""From the words that a player types to the words of an index: stems, synonyms and typos."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from vikinglib.engine.text import plain

SYNONYM = 0.6
TYPO = 0.8
_WORD = re.compile(r"[a-z]+|\d+")
_NEGATION = re.compile(r"\b(?:(can)(?:'?t|not)|won't|(do|does|did|is|are|has|have|was)n'?t)\b")
_CLITIC = re.compile(r"'(?:s|re|ve|ll|m|d)\b")
_APOSTROPHES = re.compile("[\u2018\u2019\u02bc\u00b4`]")


def split(text: str) -> list[str]:
    text = _APOSTROPHES.sub("'", text)
    text = text.lower() if text.isascii() else plain(text)
    return _WORD.findall(_CLITIC.sub("", _NEGATION.sub(r"\1\2 not", text)))


@lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))


class Vocabulary:
    """Words are stemmed only when a question could mean them, which keeps the first one quick."""

    def __init__(
        self, words: Iterable[str], forms: Iterable[list[str]], synonyms: Iterable[list[str]]
    ) -> None:
        self._forms, self._synonyms = _by_word(forms), _by_word(synonyms)
        self._words = {*words, *self._forms, *self._synonyms}
        self._by_start = defaultdict(list)
        for word in sorted(self._words):
            self._by_start[word[:3]].append(word)

    def meanings(self, word: str) -> dict[str, float]:
        """Each word that `word` may stand for, with a weight up to 1."""
        weight, same = 1.0, self._inflections([word])
        if not same:
            weight, same = TYPO, self._inflections(self._corrections(word))
        same |= self._inflections(form for w in same for form in self._forms.get(w, ()))
        alike = self._inflections(other for w in same for other in self._synonyms.get(w, ()))
        return dict.fromkeys(alike, weight * SYNONYM) | dict.fromkeys(same, weight)

    def _inflections(self, words: Iterable[str]) -> set[str]:
        return {
            other
            for word in set(words)
            for other in self._by_start.get(word[:3], ())
            if other.startswith(stem(word)[:-1]) and stem(other) == stem(word)
        }

    def _corrections(self, word: str) -> list[str]:
        if len(word) < 4 or word.isdigit():
            return []
        swaps = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        if swapped := [swap for swap in swaps if swap in self._words]:
            return swapped
        near = [w for w in self._words if w[0] == word[0] and abs(len(w) - len(word)) <= 2]
        return difflib.get_close_matches(word, near, n=1, cutoff=0.8)


def _by_word(groups: Iterable[list[str]]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for group in groups:
        for word in group:
            found[word] += group
    return found
