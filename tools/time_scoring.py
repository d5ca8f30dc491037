"""Times the scorers at usual sizes and at their limits: python -m tools.time_scoring"""

import random
import statistics
import time
from collections import Counter

import vikinglib
from tests.support.visitor import StrictSession
from vikinglib.mimirs_challenge.scoring import MATERIALS
from vikinglib.spoils_of_war.scoring import TYPE_OF
from widgets.score.screen import Score, prefill


def mimir(rng, artifacts):
    """Half the sheets have points in step with the recipes, which is the hardest to search."""
    in_step = rng.random() < 0.5
    recipes = [rng.choices(MATERIALS, k=rng.randint(2, 4)) for _ in range(artifacts)]
    player = {
        "treasures": [
            {"material": rng.choice(MATERIALS), "points": 2}
            for _ in range(rng.randint(0, 3 * artifacts))
        ],
        "artifacts": [
            {
                "needs": Counter(needs),
                "points": 2 * len(needs) - 1 if in_step else rng.randint(1, 9),
            }
            for needs in recipes
        ],
    }
    return {"players": [player]}


def spoils(rng, players, cards):
    def stash():
        return [{"item": item, "value": 2} for item in rng.choices(list(TYPE_OF), k=cards)]

    return {"players": [{"gold": 30, "treasures": stash()} for _ in range(players)]}


def report(title, calls):
    times, refused = [], 0
    for call in calls:
        start = time.perf_counter()
        try:
            call()
        except vikinglib.InputError:
            refused += 1
        times.append(1000 * (time.perf_counter() - start))
    figures = f"median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms"
    print(f"{title:<38} {figures}, {refused} of {len(times)} refused")


def scoring(game, make, *size):
    sheets = [make(random.Random(seed), *size) for seed in range(200)]
    return [lambda sheet=sheet: vikinglib.score(game, sheet) for sheet in sheets]


def taps():
    session = StrictSession(Score("spoils-of-war"))
    session.receive({"kind": "open", "query": "", "stored": {}})
    prefill(session.host, "spoils-of-war", spoils(random.Random(1), 4, 12))
    session.screen.restore()
    session.receive({"kind": "act", "path": [], "action": "edit", "args": []})

    def tap():
        session.receive(
            {"kind": "act", "path": [], "action": "step", "args": ["players.0.gold", "1"]}
        )
        session.frame()

    return [tap] * 200


if __name__ == "__main__":
    for count in (4, 40, 50):
        report(
            f"Mimir, {count} artifacts for one player", scoring("mimirs-challenge", mimir, count)
        )
    for size in ((4, 12), (10, 120)):
        report(
            "Spoils, {} players of {} cards".format(*size), scoring("spoils-of-war", spoils, *size)
        )
    report("A tap on a Spoils page, 4 of 12", taps())
