"""Write saves and packs for a release: `python -m tests.released.make_saves FOLDER [GAME...]`."""

import json
import lzma
import random
import sys
from dataclasses import replace
from pathlib import Path

import vikinglib
from tests.support.games import Variant, variants
from vikinglib import registry
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import OWNER, STAND_IN, Pack


def owners_pack(ruleset):
    """Our pack with some stand-ins confirmed, and others given another component's value."""
    rng, entries = random.Random(1), dict(ruleset.packs.standard.entries)
    invented = [entry for entry in entries.values() if entry.origin == STAND_IN]
    for entry in rng.sample(invented, min(40, len(invented) // 2)):
        value = rng.choice([other for other in invented if other.property == entry.property]).value
        edited = {(entry.component, entry.property): replace(entry, value=value, origin=OWNER)}
        try:
            ruleset.packs.read(Pack((entries | edited).values()).to_csv())
        except vikinglib.InputError:
            continue
        entries |= edited
    return Pack(entries.values()).to_csv()


def every_option_at_once(ruleset):
    options = {}
    for option in ruleset.options:
        if option.name != "scenario" and option.applies(read_options(ruleset.options, options)):
            options[option.name] = option.choices[-1]
    return Variant(
        ruleset, ruleset.allowed_players(read_options(ruleset.options, options))[0], options
    )


def sample(game):
    sheet = game.sheet()
    result = vikinglib.score(game.name, sheet) if game.is_over else None
    return {
        "save": game.save(),
        "to_move": game.to_move,
        "winners": game.winners,
        "views": [game.view(seat).to_dict() for seat in [None, *range(game.players)]],
        "sheet": sheet,
        "score": result and {"totals": result.totals, "winners": result.winners},
    }


def samples(ruleset, pack):
    """Each set-up finished and half played, and a stop at every kind of decision."""
    setups = [(variant, None) for variant in [*variants(ruleset), every_option_at_once(ruleset)]]
    setups += [(setups[0][0], pack), (setups[1][0], pack), (setups[-1][0], pack)]
    setups *= max(1, 36 // len(setups))
    found, kinds = {}, set()
    for seed, (variant, own) in enumerate(setups, 100):
        game = vikinglib.new_game(ruleset.name, variant.players, seed, pack=own, **variant.options)
        rng, easy = random.Random(seed), vikinglib.bot("easy", seed)
        label = f"{seed}{str(variant).removeprefix(ruleset.name)}{'-own-pack' if own else ''}"
        stops = {}
        while not game.is_over:
            stack = [type(step).__name__ for step in game.state.stack]
            stops.setdefault((stack[-1], stack.count(stack[-1]) > 1), []).append(len(game.history))
            if rng.random() < (0.15, 0.6)[seed % 2]:
                game.play(rng.choice(game.legal_moves()))
            else:
                game.play(easy.choose(game.view(game.to_move)))
        found[f"{label}-finished"] = sample(game)
        found[f"{label}-half"] = sample(game.after(len(game.history) // 2))
        for kind, moves in stops.items():
            if (kind, bool(own)) not in kinds:
                kinds.add((kind, bool(own)))
                stop = moves[len(moves) // 3]
                found[f"{label}-move-{stop}-at-{kind[0]}"] = sample(game.after(stop))
    return found


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for kind in ("packs", "saves"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for name in sys.argv[2:] or vikinglib.GAMES:
        ruleset = registry.ruleset(name)
        pack = owners_pack(ruleset)
        (folder / "packs" / f"{name}.csv").write_bytes(pack.encode())
        text = json.dumps(samples(ruleset, pack))
        (folder / "saves" / f"{name}.json.xz").write_bytes(lzma.compress(text.encode()))
