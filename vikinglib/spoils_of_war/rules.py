"""The rules of Spoils of War in our own words. An artifact's rule is also its card text."""

from vikinglib.engine.rules import Rule, RuleList
from vikinglib.spoils_of_war.cards import slug

RULES = RuleList()
_rule, _ruling = RULES.rule, RULES.ruling

_SETUP = "Setting up the game"
SETUP = _rule(
    "setup",
    _SETUP,
    "Everyone starts with a cup, a betting disk and 70 gold, which stays hidden behind a screen. "
    "The box's owner is the first Chief.",
)
_rule(
    "purser",
    _SETUP,
    "One Viking, the Purser, looks after the treasury all game, and gives change at any time.",
)
_rule(
    "treasures",
    "The treasure cards",
    "The five types of card are armor, weapons, jewelry, dragon eggs and artifacts. Each type but "
    "artifacts has four items. Cards of later stages are worth more gold.",
)
DICE = _rule("dice", _SETUP, "Each Viking has 10 dice with 3 players, 8 with 4, and 6 with more.")
PILES = _rule(
    "piles",
    _SETUP,
    "Shuffle each of the three stages apart and deal it into three face-down piles: of 7 cards "
    "for 3 players, 9 for 4 and 11 for 5. The rest go back in the box unseen.",
)
_ruling("first-chief", _SETUP, "Here nobody owns the box, so the first seat is the first Chief.")
ROUNDS = _rule(
    "rounds",
    "Game rounds",
    "There are nine rounds of seven steps: lay out treasure, roll, bid, bet, show bets, show "
    "dice, and divide the spoils.",
)
LAY_OUT = _rule(
    "lay-out",
    "Treasure set-up",
    "Spread out the next pile. Artifacts, which show on their backs, stay face down; every other "
    "card is turned up.",
)
ROLL = _rule("roll", "Roll dice", "Everyone rolls at once, and looks only at their own dice.")

FIRST_BIDDER = _rule("first-bidder", "Bidding", "The Chief picks who bids first: anyone at all.")
BID = _rule(
    "bid",
    "Bidding",
    "A bid names a quantity and a face from 1 to 6, such as six 4s. It claims that all the cups "
    "together hide at least that many.",
)
TURN = _rule("turn", "Bidding", "Going clockwise, each Viking must bid higher or challenge.")
HIGHER = _rule(
    "higher",
    "Bidding",
    "More dice is always a higher bid. With the same quantity, the face must be higher.",
)
CHALLENGE = _rule(
    "challenge",
    "Bidding",
    "Only a bid can be challenged, and that ends the bidding. The last bidder is the Declarer, "
    "and the doubter is the Challenger.",
)
MOST_DICE = _ruling(
    "most-dice",
    "Bidding",
    "A bid cannot name more dice than are in play. Nobody can raise the highest possible bid, "
    "though Tarnkappe and Loki's Mask still work.",
)
TALK = _rule(
    "table-talk", "Bidding", "Say what you like, true or not, but never show a die or a bet early."
)

BET = _rule(
    "bet", "Place bets", "Everyone bets gold in secret, on the Declarer or on the Challenger."
)
_rule(
    "disk",
    "Place bets",
    "Put your stake on your betting disk: blue side up for the Declarer, red for the Challenger. "
    "Cover it with your hand.",
)
OWN_SIDE = _rule("own-side", "Place bets", "The Declarer and the Challenger must back themselves.")
STAKE = _rule("stake", "Place bets", "Bet at least 5 gold, and at most all that you have.")
SHOW_BETS = _rule("show-bets", "Reveal bets", "All bets are shown together, before any dice.")
SHOW_DICE = _rule(
    "show-dice", "Reveal dice", "Cups are lifted one by one, clockwise from the Declarer."
)
AT_LEAST = _rule(
    "at-least",
    "Reveal dice",
    "With at least as many of the face as were bid, the Declarer's side wins; with fewer, the "
    "Challenger's. No face is wild.",
)

_DIVIDE = "Divide the spoils"
PAY = _rule(
    "pay", _DIVIDE, "Losers pay their bets to the treasury. Winners keep theirs, and gain no gold."
)
NEW_CHIEF = _rule(
    "new-chief",
    _DIVIDE,
    "The winner who bet most is the new Chief. On a tie it is the first of them clockwise, "
    "starting with the winning Declarer or Challenger.",
)
PICK_ORDER = _rule(
    "pick-order",
    _DIVIDE,
    "Winners pick from the highest bet down. Equal bets go clockwise from the new Chief.",
)
PICK = _rule(
    "pick",
    _DIVIDE,
    "The Chief must take 3 cards from the table, and each other winner 2. Losers get none.",
)
_ruling("bare-table", _DIVIDE, "If the cards on the table run out, later picks are lost.")
LEFTOVERS = _rule(
    "leftovers",
    _DIVIDE,
    "Cards that nobody took go face down to the leftovers, where nobody may look. The cards "
    "boxed at set-up are not leftovers.",
)
_rule(
    "look",
    "Treasures",
    "An artifact that you pick stays face down. You may always look at your own face-down cards, "
    "but not at a rival's, unless an artifact lets you.",
)
BROKE = _rule(
    "broke",
    "Running out of gold",
    "With under 5 gold you bet all you have, even nothing, and pick last if you win.",
)
_ruling(
    "broke-order",
    "Running out of gold",
    "Bets under 5 rank among themselves like any others. If no winner bet more, one of them "
    "makes the Chief, who takes 3 cards.",
)

_END = "The end of the game"
LAST_CHANCE = _rule(
    "last-chance",
    _END,
    "After round 9, go clockwise from the Chief, using one artifact at a time until everyone "
    "passes. Every artifact must end face up, and none works once the counting starts.",
)
_ruling(
    "last-reveal",
    _END,
    "When everyone has passed at the end, all artifacts are turned up, which spends none of them, "
    "and everyone may act again. This last chance is part of round 9.",
)
TOTAL = _rule("total", _END, "Add your coins, card values and bonuses. The highest total wins.")
TIES = _rule(
    "ties",
    _END,
    "A tie goes to the most cards, then the highest card, then the next highest, and so on.",
)
_ruling("shared-win", _END, "Vikings who are level after every tie-break share the win.")
SETS = _rule(
    "sets",
    "Treasure bonuses",
    "Three different items of one type earn 6 gold, and all four earn 12 instead. You may make "
    "several sets. Artifacts make none.",
)
HOARD = _rule(
    "hoard",
    "Treasure bonuses",
    "Each group of all five types is a Conqueror's Hoard, worth 8 gold. A card can count for a "
    "set and a hoard at once.",
)

_USING = "Using artifacts"
REVEAL = _rule(
    "reveal",
    _USING,
    "An artifact does nothing until its owner chooses to turn it face up. It then stays face up.",
)
ONE_TIME = _rule(
    "one-time",
    _USING,
    "A one-time artifact works as it is turned up, and never again. Turn it up at the wrong "
    "moment and its ability is lost.",
)
CONTINUOUS = _rule(
    "continuous",
    _USING,
    "A continuous artifact serves whoever owns it, once a round, even if it changes hands.",
)
CANCELLED = _rule(
    "cancelled",
    _USING,
    "A cancelled artifact never works again, whoever gets it. It keeps its gold value, and still "
    "counts for a hoard.",
)
STEALING = _rule(
    "stealing",
    _USING,
    "When an artifact lets you search a stash, you see its face-down cards too. A card that you "
    "take stays the same way up.",
)
ARTIFACT_ORDER = _rule(
    "artifact-order",
    _END,
    "Whenever several Vikings want to use artifacts, go round clockwise from the Chief, one "
    "artifact at a time, until everyone passes.",
)
ANY_TIME = _ruling(
    "any-time",
    _USING,
    '"At any time" means as each step starts, after each bid, after an artifact has worked, on '
    "your turn to bid or pick, after the winners have picked, and at the end.",
)
IDLE_REVEAL = _ruling(
    "idle-reveal",
    _USING,
    "Here you can turn up an artifact without using it on your turn to bid or pick, or whenever "
    "you are offered another one, but only if it cannot work just then.",
)
INTERRUPTED = _ruling(
    "interrupted",
    _USING,
    "Only a Sampo Talisman, or a Mirror that copies one, can interrupt an announced artifact. "
    "Anything else waits until it has worked.",
)
_ruling(
    "followed",
    _USING,
    "Face-down cards are never mixed up, so whoever has seen one knows it wherever it goes.",
)


def _artifact(name: str, sentence: str) -> Rule:
    return _rule(slug(name), "Glossary", f"{name}: {sentence}")


_artifact(
    "Dainsleif",
    "if you lost, then before the spoils are divided, search a winner's stash and swap this for "
    "one of their cards.",
)
_artifact("Draupnir", "once the winners have picked, take a card that is left, win or lose.")
_artifact(
    "Freyja's Mirror",
    "copy a face-up artifact, even a cancelled one. A continuous ability stays with the Mirror; "
    "you may use a one-time ability at once, but never later.",
)
_artifact("Heimdall's Spyglass", "on your turn to bid, first look at one rival's dice.")
_artifact("Huginn", "while this is face up, you roll one more die.")
_artifact("Idun's Gold Apple", "search a rival's stash and swap this for one of their cards.")
_artifact(
    "Jarnglofar",
    "search all the leftovers, and take a card of the stage that this names, if there is one.",
)
_artifact("Loki's Die", "just after you lift your cup, turn one of your dice to any face.")
_artifact(
    "Loki's Gold",
    "name an item. Unless it is cancelled, this card is both that item and an artifact.",
)
_artifact(
    "Loki's Mask", "just after a rival bids, make that bid yours. Bidding goes on from your left."
)
_artifact("Lucky Dragon's Tooth", "just after you roll, roll one or two of your dice again.")
_artifact("Mead of Poetry", "during the bidding, every rival shows their highest and lowest die.")
_artifact("Megingjord", "roll 6 more dice that count towards the bid.")
_artifact("Muninn", "while this is face up, you roll one more die.")
_artifact("Norn Orb", "once the others have bet, look at one rival's side and stake. Then bet.")
_artifact(
    "Odin's Chalice",
    "change one of your dice. If you then win, give this to a Viking who lost.",
)
_artifact("Odin's Eye", "at any time, peek at a face-down card on the table or in a stash.")
_artifact(
    "Sampo Talisman",
    "cancel a face-up artifact for good. You may interrupt one that was just announced, even "
    "another Sampo Talisman.",
)
_artifact(
    "Singing Lyre",
    "just after a rival bids, ask for two dice of that face. If they show them, they get this "
    "card; if not, they pay you 5 gold.",
)
_artifact(
    "Stones of Fate",
    "before you roll, swear not to look at your dice, whatever other cards say. If you win, and "
    "this is not cancelled, take one more card.",
)
_artifact("Tarnkappe", "skip your turn to bid. A challenge still goes to the last bidder.")
_artifact(
    "Traitor's Dagger",
    "after bets are shown and before dice are, change sides with the same stake. Not for the "
    "Declarer or the Challenger.",
)

for _id, _sentence in {
    "raven-dice": "Huginn and Muninn count at the roll. If one is turned up, cancelled or taken "
    "later, the dice change from the next round.",
    "jarnglofar-stage": "The rulebook does not say which stage each Jarnglofar names, so here it "
    "names its own.",
    "chalice-face": "Odin's Chalice can turn its die to any face.",
    "chalice-moment": "Odin's Chalice is used just after you lift your cup, and is given away "
    "after the picks, unless it has been cancelled or taken.",
    "megingjord-moment": "Megingjord is used after the last cup, and only if the bid is short.",
    "orb-moment": "A Norn Orb may stay face down until the others have bet. If its owner has had "
    "to bet by then, so as not to give it away, they take that bet back and bet afresh.",
    "sampo-final": "Once a Sampo Talisman has worked, it is too late to stop it. What it has "
    "cancelled never comes back.",
    "sampo-own": "On your turn to bid or pick, a Sampo Talisman is offered even if it can cancel "
    "only an artifact of your own.",
    "mirror-of-mirror": "Copying a Freyja's Mirror copies whatever that Mirror copied.",
    "lyre-choice": "Asked by the Singing Lyre, you may pay even if you have the dice. With under "
    "5 gold you pay what you have. Dice shown before may be shown again.",
    "stones-blind": "Under the Stones of Fate you cannot re-roll, or show dice to the Lyre, but a "
    "Spyglass can see them. If the Stones are cancelled you may look.",
    "oath-stays": "If the Stones of Fate change hands after use, their effect stays with the "
    "Viking who used them.",
    "tarnkappe-limit": "Tarnkappe cannot hand the turn to the Viking whose bid stands.",
}.items():
    _ruling(_id, "Glossary", _sentence)

_SPECIAL = "Special rules"
THREE_PLAYERS = _rule(
    "three-players",
    _SPECIAL,
    "With 3 players, leave out Traitor's Dagger, Norn Orb and Heimdall's Spyglass.",
)
TWO_SETS = _rule(
    "two-sets",
    _SPECIAL,
    "For 6 to 10 players, shuffle two sets together. Everyone has 6 dice, and the piles have 13, "
    "15, 17, 19 or 21 cards.",
)
STEP_BIDDING = _rule(
    "step-bidding",
    _SPECIAL,
    "With optional step bidding, the first bid is for as many dice as there are Vikings, and no "
    "later bid adds more than one die.",
)
PLAIN_ARTIFACTS = _ruling(
    "plain-artifacts",
    _SPECIAL,
    "In our beginner's game, artifacts lie face up and have no abilities. They are still worth "
    "gold, and count for hoards.",
)
