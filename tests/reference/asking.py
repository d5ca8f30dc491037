"""Scores the search on a file of labelled questions. It gives totals, and never a question."""

import csv
from collections import Counter
from pathlib import Path

from vikinglib.reference import search

OFF_TOPIC = "off-topic"


def totals(half):
    """For each game, and for the questions with no answer: how many were right, of how many."""
    right, asked = Counter(), Counter()
    path = Path(__file__).parent / "questions" / f"{half}.csv"
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        hits = search(row["game"], row["question"])[:3]
        found = {hit.id for hit in hits if hit.rule} | {f"card:{h.id}" for h in hits if h.card}
        answers = set(row["answers"].split())
        group = row["game"] if answers else OFF_TOPIC
        asked[group] += 1
        right[group] += bool(found & answers) if answers else not hits
    return {group: (right[group], asked[group]) for group in asked}
