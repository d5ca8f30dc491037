"""Setting up and teaching the printed Viking Raiders."""

from collections.abc import Iterator

from vikinglib.engine.game import Game
from vikinglib.viking_raiders import rules
from vikinglib.viking_raiders.cards import CHIEFS, MARKET_DECK, PROTECTION_CARDS, VIKING_DECK
from vikinglib.viking_raiders.scenes import HAND
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import DRAWN, OFFERED
from vikinglib.viking_raiders.views import Facts
from widgets.briefing.parts import Briefing, Chore, Passage, reminders
from widgets.ui.html import Markup, join


def brief(game: Game[State, Facts]) -> Briefing:
    state, is_arctic = game.state, bool(game.setup.options["arctic_clan"])
    return Briefing(
        [*_checklist(state, is_arctic)], [*_script(state, is_arctic)], _aid(state, is_arctic)
    )


def _checklist(state: State, is_arctic: bool) -> Iterator[Chore]:
    yield Chore(
        "If the box is new",
        "It comes stacked for a first game. To be taught by its learning cards, shuffle nothing "
        "below. Otherwise they can stay in the decks.",
    )
    yield Chore(
        "Decks",
        f"Separate the {len(VIKING_DECK)} Viking cards from the "
        f"{len(MARKET_DECK) + PROTECTION_CARDS} Market cards. From those, lay the "
        f"{PROTECTION_CARDS} Raid Protection cards face up.",
    )
    yield Chore(
        "Target", f"Lay out the Victory Conditions card for {state.target} VP in each category."
    )
    yield Chore(
        "Market",
        f"Shuffle the other {len(MARKET_DECK)} Market cards, and turn up {len(state.market)}. If "
        "Ragnarok or Stormy Seas comes up, replace it and shuffle it back afterwards. The rest "
        "are the face-down supply.",
    )
    yield Chore(
        "Check the Market",
        "It must show a card worth 1 VP, in the top left corner. If not, shuffle and deal again.",
    )
    if is_arctic:
        yield Chore("Arctic Clan", "Leave room on the table for its cards. It gets no hand.")
    if state.chiefs:
        yield Chore(
            "Chiefs",
            f"Deal {len(state.chiefs)} of the {len(CHIEFS)} face up: one to each player"
            + (", and one to the Arctic Clan." if is_arctic else "."),
        )
    yield Chore(
        "Hands",
        f"Shuffle the Viking cards, and deal {HAND} to each player, in secret. The rest are the "
        "draw pile.",
    )
    yield Chore("Who starts", rules.START)


def _script(state: State, is_arctic: bool) -> Iterator[Passage]:
    yield Passage(
        "The goal",
        "Point to the top left corner of a Market card.",
        "Each of us leads a Viking clan, and is collecting three things: ships for a Navy, "
        "buildings for a Clan, and Loot. This corner shows a card's category and its victory "
        f"points. You win as soon as you have {state.target} points in each of the three. A huge "
        "Navy does not make up for too little Loot.",
    )
    yield Passage(
        "Your turn",
        "Point to the draw pile.",
        f"Your hand is secret. Start your turn by drawing {DRAWN} cards. Then you may buy one "
        "card from the Market, and you may play one action. Do them in either order, or do just "
        "one, or neither. Then it is the turn of the player on your left.",
    )
    yield Passage(
        "Buying",
        "Point to the cost at the foot of a card.",
        "There are five resources: Vikings, food, wood, stone and gold. To buy a card, discard "
        "one resource for each symbol here, lay the card in front of you, and refill the Market. "
        "A Cornucopia is any one resource, and a Gift of the Gods is any two. You can also trade "
        "any two cards for one resource, as often as you like. Say that a card costs wood and "
        "stone, and you have only the wood. Pay the wood, give up any two other cards in place "
        "of the stone, and it is yours. Some cards "
        "need you to have points already. You do not spend those. And whenever the Market has no "
        "card worth one point, we deal it again.",
    )
    yield Passage(
        "Actions and raids",
        "Fan out two Market cards with two Raid Protection cards, and let someone pick.",
        "Actions have an A in the corner. Read yours aloud, do what it says, and discard it. The "
        "big ones are raids. To raid, name a player and a category. They pick up all their cards "
        "of that category from the table, add one Raid Protection card for each, and shuffle. "
        "You pull one out, blind. If it is one of theirs, you keep it. If it is Protection, you "
        "get nothing. Some cards change the odds, but there is always at least one Protection.",
    )
    yield Passage(
        "Try it",
        "Make the fan again, with one Market card and one Protection.",
        "Suppose that you own a single ship, and I raid your Navy. That is one ship and one "
        "Protection, so my chance is one in two. With three ships you add three Protection, and "
        "it is still one in two. Owning more does not make you safer, but cheap ships do make "
        "it less likely that I get your best one. A card that I win goes straight onto my "
        "table, even if I do not have the points that I would need to buy it. And a raid swings "
        "the game twice, because what I gain, you lose.",
    )
    yield Passage(
        "Berserkers",
        "Put the cards back.",
        "A Berserker cancels any action. Anyone can play one, on anyone's turn, even to save "
        "somebody else, and a Berserker can cancel another Berserker. But you must play it "
        "before you know how the action turns out. You cannot watch a raid succeed and then "
        "object.",
    )
    yield Passage(
        "Surprises",
        "Point to the Market supply.",
        "The Market also sells Abilities, which help for as long as you own them. You may own "
        "only one. Two disasters, Ragnarok and Stormy Seas, are waiting in the supply, and "
        "nothing can stop them. And three Viking cards are hidden points: Ghost Ship, Hidden "
        "Farm and Buried Treasure. Each counts as one point while it is in your hand, where a "
        "raid cannot reach it. Show it when you need it, and keep it.",
    )
    if state.chiefs:
        yield Passage(
            "Chiefs",
            "Have everyone read out their Chief.",
            "Your Chief's power lasts all game, and you have three more choices. You may draw "
            f"{OFFERED} cards and keep just one of them. In place of your purchase, you may pay "
            "any three resources for the supply's top card, unseen. And when you are raided, you "
            "may hire extra Protection, for one resource each.",
        )
    if is_arctic:
        yield Passage(
            "The Arctic Clan",
            "Point to its place.",
            "We have a third rival. Before you draw, turn one Viking card onto the discards. If "
            "it is a resource, even a wild one, the Arctic Clan takes the supply's top card for "
            "free. We can raid it, and we should, because it can win.",
        )
    advice = (
        " Here is some advice. Buy something on most turns, because cheap cards open the way to "
        "dear ones. Look after your weakest category, since that is the one that decides when "
        "you win. Count everyone else's points before you end your turn, and remember that they "
        "may be hiding one. And keep a Berserker for the moment when somebody is about to win, "
        "or about to take your best card."
    )
    yield Passage(
        "Winning",
        "Point to the Victory Conditions card.",
        f"So: draw, buy, act, and get to {state.target} in all three. You can even win on "
        "someone else's turn, once the action or disaster is over. If two get there together, "
        f"the higher total wins.{advice * (not (state.chiefs and is_arctic))} Ready?",
    )


def _aid(state: State, is_arctic: bool) -> Markup:
    offering = f" Or draw {OFFERED}, and keep one of them." * bool(state.chiefs)
    return join(
        reminders(
            "Your turn",
            *[rules.ARCTIC_FLIP] * is_arctic,
            f"Draw {DRAWN} Viking cards.{offering}",
            "Buy one card and play one action, in either order. Both are optional.",
            in_order=True,
        ),
        reminders("Buying", rules.COST, rules.WILD, rules.TRADE, rules.REQUIREMENT, rules.ONE_VP),
        reminders("Raids", rules.RAID, rules.PROTECTION, rules.LEAST_PROTECTION, rules.RAID_PICK),
        reminders("At any time", rules.BERSERKER, rules.BERSERKER_TIMING, rules.ONE_ABILITY),
        reminders("Chiefs", rules.BLACK_MARKET, rules.MERCENARIES) * bool(state.chiefs),
        reminders("Arctic Clan", rules.ARCTIC_CLAN, rules.ARCTIC_ABILITY) * is_arctic,
        reminders(
            "Winning",
            f"Reach {state.target} VP in each of Navy, Clan and Loot.",
            *(rules.HIDDEN_VP, rules.ANY_TURN, rules.TIE_BREAK),
        ),
    )
