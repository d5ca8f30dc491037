"""Setting up and teaching the printed Mimir's Challenge."""

from collections.abc import Iterator

from vikinglib.engine.game import Game
from vikinglib.engine.text import listed
from vikinglib.mimirs_challenge import rules
from vikinglib.mimirs_challenge.components import ROUNDS, components
from vikinglib.mimirs_challenge.state import Setting, State
from vikinglib.mimirs_challenge.steps import BY_LOT
from vikinglib.mimirs_challenge.views import Facts
from widgets.briefing.parts import Briefing, Chore, Passage, reminders
from widgets.ui.html import Markup, join


def brief(game: Game[State, Facts]) -> Briefing:
    setting = game.state.setting
    return Briefing([*_checklist(game)], [*_script(setting)], _aid(game.state))


def _checklist(game: Game[State, Facts]) -> Iterator[Chore]:
    state, players = game.state, game.setup.players
    setting, stack = state.setting, len(state.stacks[0])
    yield Chore(
        "Realms",
        f"Take the star tile for {players} players, and fit {len(setting.ring)} random realms "
        f"round it by their {'narrow' if players == 4 else 'wide'} ends. Put the start marker on "
        "one at random.",
        rules.RING,
    )
    if setting.left_out:
        gone = sum(map(len, components(game.setup.pack).stacks)) - ROUNDS * stack
        is_open = game.setup.options["left_out"] == BY_LOT
        material = "any one material" if is_open else f"the {setting.left_out}"
        yield Chore(
            "Leave out",
            f"Put {material} back in the box: its {gone} treasures, and every artifact card that "
            "needs it.",
        )
    yield Chore(
        "Treasures",
        f"Sort them by the round on their backs, into {ROUNDS} face-down stacks of {stack}. "
        "Shuffle each.",
    )
    yield Chore(
        "Each player",
        "Take a screen, and a colour's marker, help card and whole army. Hide the army behind "
        "the screen, and put the marker in front." + " Box your Raven." * setting.is_easier,
    )
    yield Chore(
        "Artifacts",
        f"Shuffle them, and deal {len(state.hands[0])} to each player, in secret. The rest are a "
        "face-down deck.",
    )
    if setting.is_easier:
        first = "Give the first-player token to whoever has the longest hair, or draw lots."
    else:
        first = "Put the turn markers in a random order in the turn order board's first column."
    yield Chore("Who starts", first)
    deal = listed(len(state.treasures[realm]) for realm in setting.clockwise_from(state.start))
    yield Chore(
        "First treasures",
        f"From the first stack, clockwise from the start marker, give the realms {deal}, face up."
        + f" Box the last {len(state.boxed)}." * bool(state.boxed),
    )
    if state.row:
        yield Chore("The row", f"Turn up {len(state.row)} artifacts from the deck.")


def _script(setting: Setting) -> Iterator[Passage]:
    is_easier = setting.is_easier
    yield Passage(
        "The goal",
        "Hold up a treasure, and an artifact from the deck.",
        "We are gods with identical armies, and we have three rounds to win treasure from these "
        f"{len(setting.ring)} realms. Each treasure shows some points and a material. The points "
        "always count. The materials let you complete artifact cards, for more points at the "
        "end. You have one artifact already: keep it secret. Whoever has the most points wins.",
    )
    yield Passage(
        "Artifacts",
        "Point to the materials on an artifact.",
        "Here is how artifacts pay. Mjölnir needs two wood and two metal, and is worth seven "
        "points. If you have those four treasures at the end, you score their own points, and "
        "seven more. So a small treasure of the right material can be worth more to you than a "
        "big one, and it pays to notice what the others are collecting.",
    )
    yield Passage(
        "Your army",
        "Show one piece of each kind.",
        "Behind your screen you have Vikings and elites. Vikings win treasure. One with a single "
        "axe counts as one, and one with two axes counts as two. Elites never count at all, but "
        "they move things around. In each round we deal new treasures, place our pieces, use our "
        "elites, and then share out the treasure.",
    )
    counts = (
        "We go round three times, so that everyone places six pieces in every round of the game. "
        "Spread them out, or pile them up where it matters."
        if is_easier
        else "In the first round you place two, two and then one. In the second it is two, two "
        "and two, and the third round adds one more at the end."
    )
    essences = (
        " When you place a piece, you may show an artifact with that realm's essence symbol, and "
        "place an extra piece there. Each card does that once, and still scores."
    )
    yield Passage(
        "Place",
        "Put two pieces face down.",
        "We take turns to place pieces face down, two at a time, in the same realm or in "
        f"different ones. {counts} You may peek at your own pieces, but nobody else knows which "
        f"are Vikings and which are elites.{essences * bool(setting.essences)}",
    )
    raven = " The Raven carries one treasure from its realm to any other." * (not is_easier)
    order = (
        ""
        if is_easier
        else " As you pass, choose any free place in the next turn order, which applies as soon "
        "as we share out the treasure."
    )
    yield Passage(
        "Use your elites",
        "Turn the pieces up, and act out each elite.",
        "Then we turn everything face up. On your turn, use one of your elites, or pass."
        f"{raven} The Valkyrie may step to a neighbouring realm, and then pulls up to two of "
        "your own pieces to her, from the realms on either side. The Wyrm may also take a step, "
        "and then scares up to two enemy pieces out into the realms next door, wherever you "
        "choose. A used elite goes back behind your screen. Once you pass, you are done, and all "
        f"your elites go home.{order}",
    )
    yield Passage(
        "Share out",
        "Point to the start marker.",
        "Now we settle each realm, clockwise from the start marker. Count your Vikings there. "
        "The player with most picks one treasure, then the next player, while treasures last. "
        "But beware of ties. Tied players are too busy arguing, so everyone who is not tied "
        "picks before them, even with fewer Vikings. After that, tied players pick in turn "
        "order, but only if there is a treasure left for each of them. "
        "When you take a treasure, one of your Viking pieces carries it home. All the other "
        "Vikings stay on the board for the next round, and so does any treasure left over.",
    )
    yield Passage(
        "Try it",
        "Put two treasures in a realm, with two single Vikings each of two colours.",
        "Two against two, with two treasures. It is a tie, but there is one for each, so both "
        "pick, in turn order. Now I take one treasure away. There is not enough to go round, so "
        "nobody gets anything, and it waits for the next round. Now I swap one of these Vikings "
        "for a double. That makes three against two, and the three takes the treasure. Its "
        "owner chooses which piece carries it home: the double, to use again somewhere else, or "
        "the single, which leaves the double here to fight for the next treasure.",
    )
    draft = (
        "everyone draws a new artifact from the deck, and keeps it secret. The start marker moves "
        "one realm clockwise, and the first-player token passes to the left, so somebody else "
        "begins. Then we deal the next stack of treasures, on top of any that are still there."
        if is_easier
        else "we each take an artifact from the face-up row, in turn order, and the start marker "
        "moves one realm clockwise."
    )
    yield Passage("End of a round", "Point to the artifacts.", f"To finish the round, {draft}")
    yield Passage(
        "Scoring",
        "Show an artifact's back. Then put back all that you moved.",
        "After three rounds, add up your treasures, and then use their materials to complete "
        "your artifacts. Each treasure serves only one artifact. If you cannot finish a card, "
        "flip it over: the leaf on its back stands for any one material on another card. A tie "
        "goes to whoever has more treasures. One tip: in a realm with two treasures, second "
        "place is often cheap. Ready?",
    )


def _aid(state: State) -> Markup:
    setting, is_normal = state.setting, not state.setting.is_easier
    turns = dict.fromkeys("+".join(map(str, setting.turns(n + 1))) for n in range(ROUNDS))
    return join(
        reminders(
            f"Each of {ROUNDS} rounds",
            "Deal treasures 1, 2, 1, 2… from the start marker."
            + f" Box the last {len(state.boxed)}." * bool(state.boxed)
            + f" Turn up {len(state.row)} artifacts." * is_normal,
            f"Place face down, in turn: {listed(turns)}" + (", by round." if is_normal else "."),
            "Turn all up. Use an elite, which then goes home, or pass for good."
            + " On passing, pick your place in the next turn order." * is_normal,
            "Share out each realm, clockwise from the start marker.",
            "Take an artifact from the row, in the new order."
            if is_normal
            else "Draw an artifact. Pass the first-player token left.",
            "Move the start marker one realm clockwise.",
            in_order=True,
        ),
        reminders("Essences", rules.ESSENCE, rules.ESSENCE_ONCE) * bool(setting.essences),
        reminders("Elites", *[rules.RAVEN] * is_normal, rules.VALKYRIE, rules.WYRM),
        reminders(
            "Who picks",
            *(rules.COUNTING, rules.MAJORITY, rules.TIES),
            *(rules.ONE_TREASURE, rules.CARRIER, rules.STAYING),
        ),
        reminders("Scoring", rules.TREASURE_POINTS, rules.ARTIFACTS, rules.LEAF, rules.WINNER),
    )
