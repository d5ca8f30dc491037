"""Prints a game's sample of puzzle codes, each with its position and answers."""

import hashlib
import json
import sys
from pathlib import Path

from vikinglib import coach
from vikinglib.coach.base import coach_for

SAMPLED = (1, 4821, 999_999)


def sample_file(game):
    return Path(__file__).parents[1] / "saves" / f"{game}-puzzles-v1.json"


def summary(code):
    attempt = coach.puzzle(code)
    save = json.loads(attempt.game.save())
    position = hashlib.sha256(json.dumps([save["moves"], save["chance"]]).encode()).hexdigest()
    return {"position": position[:16], "answers": sorted(attempt.best_moves())}


if __name__ == "__main__":
    codes = [f"{theme.name}-{n}" for theme in coach_for(sys.argv[1]).themes for n in SAMPLED]
    lines = (f"  {json.dumps(code)}: {json.dumps(summary(code))}" for code in codes)
    print("{\n" + ",\n".join(lines) + "\n}")
