"""Viking Raiders moves as plain instructions."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.viking_raiders import actions, raids
from vikinglib.viking_raiders.berserkers import MayCancel, pending
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST
from vikinglib.viking_raiders.cards import FENRIR, NAMES
from vikinglib.viking_raiders.payment import BLACK_MARKET
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.steps import END
from vikinglib.viking_raiders.views import Facts
from vikinglib.viking_raiders.vocabulary import RAIDS
from widgets.ui.seats import seat_names

_PLAIN = {
    END: "End your turn.",
    "draw": "Draw 2 cards.",
    "offer": "Make an Offering.",
    FENRIR: "Play Fenrir.",
    PASS: "Add no defense against the raid.",
    REST: "Pay the rest as proposed.",
    CANCEL: "Keep your cards, and go back.",
}


def describe(view: View[Facts], move: str) -> str:
    if isinstance(view.decision, MayCancel):
        outcome = pending(view.steps)[0]
        card = f"{seat_names(view.players)[outcome.seat]}'s {NAMES[outcome.card]}"
        if move == PASS:
            return f"Play no Berserker in answer to {card}."
        return f"Play a Berserker in answer to {card}."
    if move in _PLAIN:
        return _PLAIN[move]
    verb, what, *aim = move.removesuffix(BY_HAND).split(" ", 2)
    how = ", choosing the payment yourself" * move.endswith(BY_HAND)
    if verb == "buy":
        return f"Buy {'on the Black Market' if what == BLACK_MARKET else NAMES[what]}{how}."
    if verb == "hire":
        return f"Hire {counted(int(what), 'Mercenary', 'Mercenaries')}{how}."
    if verb == "pick":
        return f"Pick card {what}. Any is as good as another."
    if verb == "play":
        return f"Play {NAMES[what]}{' on ' + target(view, what, aim[0]) if aim else ''}."
    return f"{verb.title()} {NAMES[what]}."


def target(view: View[Facts], card: str, aim: str) -> str:
    facts, names = view.facts, [*seat_names(view.players), "the Arctic Clan"]
    if facts.box.effects[card] in RAIDS:
        raid = raids.aimed(facts, facts.mover, card, aim)
        wolf = ", with Fenrir" * (raid.fenrir is not None)
        return f"{names[raid.defender]}'s {CATEGORIES[raid.category].title()}{wolf}"
    use = actions.use_of(facts, facts.mover, card, aim)
    owner = [names[use.clan]] * (use.clan != use.seat)
    return "'s ".join([*owner, NAMES[use.card]] if use.card else owner)
