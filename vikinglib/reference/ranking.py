"""BM25 over each entry, plus how well its best line and its name match. Knows no game.

Written out because rank-bm25 and bm25s need numpy, and lunr is too slow to index.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from vikinglib.reference.words import SYNONYM, Language, Vocabulary, split

K1, B = 2.0, 0.5
FILLER = 0.25  # what "how" or "my" weighs beside a word that names something
LINE = 0.6  # what an entry's best line adds
FIT = 0.3  # the share of a question that some entry must account for
TAIL = 0.4  # a hit's least score, as a share of the best one
SHORTLIST = 25


@dataclass(frozen=True)
class Entry:
    name: str
    lines: Sequence[str]
    weight: float
    """Scales its score, unless the question names it."""


@dataclass(frozen=True)
class _Term:
    """One word of a question."""

    meanings: dict[str, float]
    counts: dict[int, float]
    weight: float
    is_filler: bool

    def score(self, words: set[str]) -> float:
        return self.weight * max(self.meanings.get(word, 0) for word in words)


class Index:
    def __init__(self, entries: Sequence[Entry], language: Language) -> None:
        self._entries = entries
        self._fillers = language.fillers
        self._lines = [[split(line) for line in (e.name, *e.lines)] for e in entries]
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        for number, lines in enumerate(self._lines):
            for word, count in Counter(chain(*lines)).items():
                self._counts[word][number] = count
        lengths = [sum(map(len, lines)) for lines in self._lines]
        mean = sum(lengths) / len(lengths)
        self._damping = [K1 * (1 - B + B * length / mean) for length in lengths]
        self._vocabulary = Vocabulary(self._counts, language)

    def ranked(self, question: str) -> list[int]:
        """The numbers of the entries that fit, best first. An exact name leads."""
        words = split(question)
        named = [number for number, lines in enumerate(self._lines) if words and lines[0] == words]
        return list(dict.fromkeys(named + self._fitting(words)))

    def _fitting(self, words: list[str]) -> list[int]:
        terms = [self._term(word) for word in dict.fromkeys(words)]
        scores: dict[int, float] = defaultdict(float)
        covered: dict[int, float] = defaultdict(float)
        for term in terms:
            for number, count in term.counts.items():
                scores[number] += term.weight * count * (K1 + 1) / (count + self._damping[number])
                if not term.is_filler:
                    covered[number] += term.weight
        asked = sum(term.weight for term in terms if not term.is_filler)
        if not covered or max(covered.values()) < FIT * asked:
            return []
        best = sorted(covered, key=lambda number: (-scores[number], number))[:SHORTLIST]
        for number in best:
            scores[number] = self._refined(scores[number], number, terms)
        best.sort(key=lambda number: -scores[number])
        return [number for number in best if scores[number] >= TAIL * scores[best[0]]]

    def _term(self, word: str) -> _Term:
        meanings = self._vocabulary.meanings(word)
        counts: dict[int, float] = defaultdict(float)
        for other, likeness in sorted(meanings.items()):
            for number, count in self._counts.get(other, {}).items():
                counts[number] += likeness * count
        holders = sum(min(count, 1) for count in counts.values())
        rarity = math.log(1 + (len(self._entries) - holders + 0.5) / (holders + 0.5))
        is_filler = word in self._fillers
        return _Term(meanings, counts, rarity * (FILLER if is_filler else 1), is_filler)

    def _refined(self, score: float, number: int, terms: list[_Term]) -> float:
        terms = [term for term in terms if number in term.counts]
        meant = set().union(*(term.meanings for term in terms))
        lines = [set(line) for line in self._lines[number]]
        score += LINE * max(
            sum(term.score(shared) for term in terms) * math.sqrt(len(shared) / len(line))
            for line in lines
            if (shared := line & meant)
        )
        name = lines[0] - self._fillers
        said = {word for term in terms for word in name if term.meanings.get(word, 0) > SYNONYM}
        if name and name == said:
            return score + sum(term.score(name) for term in terms)
        return score * self._entries[number].weight
