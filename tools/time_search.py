"""Times the rules search in CPU time: python -m tools.time_search"""

import csv
import random
import statistics
import string
import time
from importlib import import_module
from pathlib import Path

import vikinglib

QUESTIONS = Path(__file__).parents[1] / "tests" / "reference" / "questions" / "tuning.csv"


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def main():
    print(f"import: {milliseconds(import_module, 'vikinglib.reference'):.0f} ms")
    from vikinglib.reference import MAX_QUESTION, search
    from vikinglib.reference.cards import cards

    rows = list(csv.DictReader(QUESTIONS.read_text(encoding="utf-8").splitlines()))
    rng = random.Random(0)
    columns = ("new_game", "cards", "first", "median", "slowest", "longest", "gibberish")
    print(f"{'ms':<18}", *(f"{column:>9}" for column in columns))
    for game in vikinglib.GAMES:
        questions = [row["question"] for row in rows if row["game"] == game]
        loading = milliseconds(vikinglib.new_game, game), milliseconds(cards, game)
        first, *later = (milliseconds(search, game, question) for question in questions)
        longest = " ".join(questions)[:MAX_QUESTION]
        gibberish = "".join(rng.choices(string.ascii_lowercase + " " * 4, k=MAX_QUESTION))
        worst = (milliseconds(search, game, text) for text in (longest, gibberish))
        figures = (*loading, first, statistics.median(later), max(later), *worst)
        print(f"{game:<18}", *(f"{figure:>9.1f}" for figure in figures))


if __name__ == "__main__":
    main()
