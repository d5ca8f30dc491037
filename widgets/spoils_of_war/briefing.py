"""Setting up and teaching the printed Spoils of War."""

from collections.abc import Iterator

from vikinglib.engine.game import Game
from vikinglib.engine.text import listed
from vikinglib.spoils_of_war import rules
from vikinglib.spoils_of_war.cards import STAGES
from vikinglib.spoils_of_war.components import NOT_FOR_THREE, PILES_A_STAGE, ROUNDS, boxes
from vikinglib.spoils_of_war.scoring import COMPLETE_SET, HOARD, PARTIAL_SET
from vikinglib.spoils_of_war.state import LEAST_BET, State
from vikinglib.spoils_of_war.steps import CHIEFS_SHARE, WINNERS_SHARE
from vikinglib.spoils_of_war.views import Facts
from widgets.briefing.parts import Briefing, Chore, Passage, reminders
from widgets.ui.html import Markup, join


def brief(game: Game[State, Facts]) -> Briefing:
    return Briefing([*_checklist(game.state)], [*_script(game.state)], _aid(game.state))


def _checklist(state: State) -> Iterator[Chore]:
    if (sets := boxes(state.players)) > 1:
        yield Chore("Boxes", f"You need {sets} sets of the game. Mix their treasure cards.")
    yield Chore(
        "Each player", f"Take a cup, a screen, a betting disk and {state.cups[0].size} dice."
    )
    yield Chore("Chief", "The game's owner takes the Viking Chief marker.")
    yield Chore(
        "Gold",
        f"Choose a Purser, who gives everyone {state.gold[0]} gold to hide behind their screen: "
        "five 1s, seven 5s and three 10s. The other coins are the treasury.",
    )
    if state.players == 3:
        yield Chore("Leave out", f"Put {listed(NOT_FOR_THREE)} back in the box.")
    yield Chore(
        "Stages",
        f"Sort the treasure cards by their backs into {len(STAGES)} stages, artifacts and all. "
        "Shuffle each stage by itself.",
    )
    yield Chore(
        "Piles",
        f"From each stage, deal {PILES_A_STAGE} face-down piles of {len(state.piles[0])} cards. "
        f"Line up all {ROUNDS}, from the first stage to the last. Box whatever is left, unseen.",
    )
    if state.has_powers:
        yield Chore("Markers", "Keep the Copy and Cancel markers and the spare dice within reach.")
    else:
        plain = "Ignore their text, and turn them face up like any other card."
        yield Chore("Artifacts", plain, rules.PLAIN_ARTIFACTS)


def _script(state: State) -> Iterator[Passage]:
    dice, players = state.dice_in_play, state.players
    likely = round(dice / 6)
    yield Passage(
        "The goal",
        "Point along the piles.",
        "The raid is over, and we are going to gamble for the loot. There are nine piles of "
        "treasure, one for each round, and the later ones are richer. At the end you add up your "
        f"gold, your treasures and some bonuses, and the richest Viking wins. You have "
        f"{state.gold[0]} gold. Keep it hidden, and look after it, as it is part of your score.",
    )
    yield Passage(
        "Roll",
        "Spread out the first pile, and roll under your cup.",
        "Each round, the Chief spreads out a pile, so that we can see what we are playing for. "
        "Then we all roll, and each of us peeks under our own cup only. You have "
        f"{state.cups[0].size} dice, so there are {dice} on the table. That means about {likely} "
        "of each number, on average. No number is wild.",
    )
    steps = (
        f" We are playing with step bidding: the first bid must be for exactly {players} dice, "
        "and no bid may add more than one die."
    )
    said = players if state.step_bidding else likely
    yield Passage(
        "Bid",
        "Make a bid, and ask the player on your left to beat it.",
        "The Chief chooses who bids first. A bid is a claim about all the dice together. If I "
        f"say “{said} fours”, I claim that there are at least {said} fours under all our cups. "
        "Going clockwise, you must either bid higher or challenge. Higher means more dice of any "
        f"number, or as many dice of a higher number. So you could say “{said} fives”, or "
        f"“{said + 1} twos”.{steps * state.step_bidding} You may bluff, and you may say whatever "
        "you like, but never show your dice early. When you do not believe the last bid, "
        "challenge it. That ends the bidding. You are the Challenger, and the bidder is the "
        "Declarer.",
    )
    yield Passage(
        "Bet",
        "Show both sides of a betting disk.",
        "Now everybody bets, in secret, on who is right. Turn your disk blue side up for the "
        "Declarer, or red for the Challenger. Those two have to back themselves. Put at least "
        f"{LEAST_BET} gold on the disk, and cover it with your hand. If you have less than that, "
        "bet all that you have, and you will pick last. We show the bets together. Then we lift "
        "our cups, starting with the Declarer, and count. If there are at least as many as the "
        "bid, the Declarer's side wins. If there are fewer, the Challenger's side wins.",
    )
    yield Passage(
        "Divide the spoils",
        "Hold up the Chief marker.",
        "If you lose, your bet goes to the treasury, and you get nothing. If you win, you keep "
        "your bet, but you win no gold. What you win is treasure. The winner who bet most becomes "
        f"the Chief, and takes {CHIEFS_SHARE} cards. The other winners take {WINNERS_SHARE} "
        "each, from the highest bet down. Cards that nobody takes go face down to one side. So a "
        "big bet buys the best pick, if you are right, and hurts badly if you are wrong.",
    )
    yield Passage(
        "An example",
        "Act it out with three disks.",
        "Say that I bid, and you challenge me. I put ten gold on myself, and you put twenty on "
        "yourself. A third player believes me, and bets fifteen. We lift the cups, and there "
        "are exactly as many as I said. That is enough, so my side wins, and your twenty gold "
        "goes to the treasury. Who is Chief? Not me, although it was my bid. The third player "
        "bet more than I did, so they take the marker and three cards, and then I take two. Had "
        "we bet the same, I would be Chief, because a tie goes to the winning Declarer or "
        "Challenger, and then clockwise.",
    )
    yield Passage(
        "What to collect",
        "Show cards with different banners.",
        "Every card is worth the gold printed on it, but sets are worth more. There are five "
        "types: armor, weapons, jewelry, dragon eggs and artifacts. Each of the first four has "
        f"four different items. Three different items of one type earn {PARTIAL_SET} extra gold, "
        f"and all four earn {COMPLETE_SET} instead. One card of each of the five types is a "
        f"hoard, and earns {HOARD}. You can score each bonus several times, and a card can count "
        "in a set and in a hoard.",
    )
    powers = (
        "Artifacts stay face down, so you pick one blind, and then only you may read it. Each has "
        "a power, which does nothing until you turn it up. Some work once, and others every round."
    )
    plain = (
        "Today the artifacts are just treasure. They lie face up with the rest, and we ignore "
        "their text. You still need one for each hoard, so do not leave them all to me."
    )
    yield Passage("Artifacts", "Show an artifact's back.", powers if state.has_powers else plain)
    yield Passage(
        "The end",
        "Leave the pile out, and have everyone roll.",
        "After the ninth round we count, and a tie goes to whoever has more cards. One tip: "
        "listen to the bids, because they hint at the dice that you cannot see. Ready?",
    )


def _aid(state: State) -> Markup:
    steps = f" Open with exactly {state.players} dice, and add at most one." * state.step_bidding
    artifacts = reminders("Artifacts", rules.REVEAL, rules.ONE_TIME, rules.CONTINUOUS)
    return join(
        reminders(
            f"Each of {ROUNDS} rounds",
            f"Spread out a pile, with artifacts face {'down' if state.has_powers else 'up'}.",
            f"Roll: {state.cups[0].size} dice each, {state.dice_in_play} in all."
            + " Artifacts can add more." * state.has_powers,
            f"The Chief picks who starts. Bid higher or challenge.{steps}",
            f"Bet {LEAST_BET} gold or more in secret: blue for the Declarer, red for the "
            "Challenger. Those two back themselves.",
            "Show the bets.",
            "Show the dice. The bid holds on at least that many. No face is wild.",
            f"Losers pay. The new Chief takes {CHIEFS_SHARE} cards, other winners {WINNERS_SHARE}.",
            in_order=True,
        ),
        reminders("Who picks first", rules.NEW_CHIEF, rules.PICK_ORDER, rules.BROKE),
        artifacts * state.has_powers,
        reminders(
            "The end",
            *[rules.LAST_CHANCE] * state.has_powers,
            *(rules.TOTAL, rules.SETS, rules.HOARD, rules.TIES),
        ),
    )
