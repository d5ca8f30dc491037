"""BM25 over each entry, plus how closely its best line matches the question. Knows no game."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from vikinglib.reference.words import Vocabulary, split

K1, B = 2.0, 0.5
FILLER = 0.3  # what "how" or "my" weighs beside a word that names something
PAIR = 0.3  # two words in the question's order
LINE = 1.0  # the best single line
NAME = 1.0  # the entry's whole name is in the question
FIT = 0.3  # the share of a question that an entry must account for
TAIL = 0.4  # a hit's least score, as a share of the best one


@dataclass(frozen=True)
class Entry:
    name: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Language:
    fillers: frozenset[str]
    forms: list[list[str]]
    synonyms: list[list[str]]


class Index:
    def __init__(self, entries: Sequence[Entry], language: Language) -> None:
        self._fillers = language.fillers
        self._names = [set(split(entry.name)) - self._fillers for entry in entries]
        self._lines = [[split(line) for line in (e.name, *e.lines)] for e in entries]
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        lengths = []
        for number, lines in enumerate(self._lines):
            counts = Counter(word for line in lines for word in line)
            lengths.append(counts.total())
            for word, count in counts.items():
                self._counts[word][number] = count
        mean = sum(lengths) / len(lengths)
        self._damping = [K1 * (1 - B + B * length / mean) for length in lengths]
        self._vocabulary = Vocabulary(self._counts, language.forms, language.synonyms)

    def ranked(self, question: str) -> list[int]:
        """The numbers of the entries that fit, best first."""
        words = list(dict.fromkeys(split(question)))
        meanings = [self._vocabulary.meanings(word) for word in words]
        scores: dict[int, float] = defaultdict(float)
        covered: dict[int, float] = defaultdict(float)
        weights, whole = [], 0.0
        for word, meaning in zip(words, meanings, strict=True):
            counts: dict[int, float] = defaultdict(float)
            for other, likeness in meaning.items():
                for number, count in self._counts.get(other, {}).items():
                    counts[number] += likeness * count
            is_filler = word in self._fillers
            weight = self._rarity(sum(min(count, 1) for count in counts.values()))
            weight *= FILLER if is_filler else 1
            weights.append(weight)
            whole += 0 if is_filler else weight
            for number, share in counts.items():
                scores[number] += weight * share * (K1 + 1) / (share + self._damping[number])
                covered[number] += 0 if is_filler else weight
        if not whole or max(covered.values(), default=0) < FIT * whole:
            return []
        best = sorted((n for n in scores if covered[n]), key=lambda n: (-scores[n], n))[:25]
        for number in best:
            scores[number] += self._closeness(number, meanings, weights)
        best.sort(key=lambda number: -scores[number])
        return [number for number in best if scores[number] >= TAIL * scores[best[0]]]

    def _rarity(self, entries: float) -> float:
        return math.log(1 + (len(self._lines) - entries + 0.5) / (entries + 0.5))

    def _closeness(
        self, number: int, meanings: list[dict[str, float]], weights: list[float]
    ) -> float:
        best, pairs = 0.0, set()
        for line in self._lines[number]:
            found = [{i for i, word in enumerate(line) if word in m} for m in meanings]
            pairs |= {
                i
                for i, (first, second) in enumerate(pairwise(found))
                if any(place + 1 in second for place in first)
            }
            shared = sum(
                weight * max(meaning[line[place]] for place in places)
                for weight, meaning, places in zip(weights, meanings, found, strict=True)
                if places
            )
            if shared:
                best = max(best, shared * math.sqrt(len(set().union(*found)) / len(line)))
        score = LINE * best + PAIR * sum(weights[i] + weights[i + 1] for i in pairs)
        name = self._names[number]
        if name and all(any(word in meaning for meaning in meanings) for word in name):
            score += NAME * sum(
                weight * max(meaning.get(word, 0) for word in name)
                for weight, meaning in zip(weights, meanings, strict=True)
            )
        return score
