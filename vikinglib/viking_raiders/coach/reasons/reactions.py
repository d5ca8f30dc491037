"""Why to play a Berserker, or keep it."""

from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import percent
from vikinglib.viking_raiders import raids
from vikinglib.viking_raiders.actions import Resolve
from vikinglib.viking_raiders.berserkers import Cancel, pending
from vikinglib.viking_raiders.cards import BERSERKER, FENRIR, NAMES
from vikinglib.viking_raiders.coach.phrases import action, raid_stakes, whose
from vikinglib.viking_raiders.state import State

_UNANSWERED = "If no Berserker answers, that"


def reaction(world: State, seat: int, move: str) -> list[str]:
    chain = pending(world.stack)
    depth = sum(isinstance(step, Cancel) for step in chain)
    played, stands, raid = chain[depth], depth % 2 == 0, world.raid
    name = f"{whose(world, played.seat, seat)} {NAMES[played.card]}"
    if isinstance(played, Resolve):
        stakes = action(world, played.seat, played.card, played.aim, seat)[0]
    else:
        assert raid
        stakes = raid_stakes(world, raid, seat)
    if move == PASS:
        held = world.hands[seat].count(BERSERKER)
        saved = "your only Berserker" if held == 1 else f"your {held} Berserkers"
        kept = f"You keep {saved}" if held else "You hold no Berserker"
        if stands:
            return [f"{kept}, and let {name} go ahead.", stakes]
        return [f"{kept}, and as things stand {name} is cancelled."]
    if raid and played.card == FENRIR:
        odds = [percent(raids.odds(world, each)) for each in (raid, raid._replace(fenrir=None))]
        old, new = odds if stands else odds[::-1]
        verb = "cancels only Fenrir" if stands else "brings Fenrir back"
        change = f"stays at {old}" if old == new else f"goes from {old} to {new}"
        return [f"{_UNANSWERED} {verb}: the raid’s chance {change}.", stakes]
    if raid:
        name += f", whose chance is {percent(raids.odds(world, raid))}"
    if stands:
        return [f"{_UNANSWERED} stops {name}.", stakes]
    return [f"{_UNANSWERED} cancels {who(chain[0].seat)}’s Berserker, and saves {name}.", stakes]
