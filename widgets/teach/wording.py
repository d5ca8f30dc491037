"""Many moves in few words, with none left out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from vikinglib.engine.text import listed

_SHORTEST_RANGE = 5  # more than a side of any board, whose squares would read badly as a range


def in_brief(sentences: Mapping[str, str]) -> list[str]:
    """Takes each move's sentence, and joins those that differ in one word."""
    left, joined = dict(sentences), []
    while left:
        families: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for move, sentence in left.items():
            for word in re.finditer(r"\w[\w'’-]*", sentence):
                families[sentence[: word.start()], sentence[word.end() :]][move] = word[0]
        (before, after), words = max(families.items(), key=lambda family: len(family[1]))
        joined.append(before + listed(dict.fromkeys(_ranges(words)), "or") + after)
        left = {move: sentence for move, sentence in left.items() if move not in words}
    return joined


def _ranges(words: Mapping[str, str]) -> Iterator[str]:
    runs: list[list[str]] = []
    for move in words:
        if runs and move in _one_higher(runs[-1][-1]):
            runs[-1].append(move)
        else:
            runs.append([move])
    for run in runs:
        if len(run) >= _SHORTEST_RANGE:
            yield f"{words[run[0]]} to {words[run[-1]]}"
        else:
            yield from (words[move] for move in run)


def _one_higher(move: str) -> list[str]:
    numbers = re.finditer(r"\d+", move)
    return [f"{move[: n.start()]}{int(n[0]) + 1}{move[n.end() :]}" for n in numbers]
