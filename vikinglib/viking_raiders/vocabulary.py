"""The words that a pack may give a card, each with its text.

In a text, {n}, {cards}, {items} and {turns} stand for the card's amount.
"""

from vikinglib.engine.text import counted
from vikinglib.viking_raiders.scoring import CATEGORIES

_BARGAIN = "your next Market purchase this turn is an extra one, and costs {n} less."
RAIDS = {
    "raid": "Raid a clan.",
    "raid-surprise": "Raid a clan, against {n} fewer Raid Protection.",
    "raid-win-draw": "Raid a clan. If you succeed, draw {cards}.",
    "raid-lose-draw": "Raid a clan. If you fail, draw {cards}.",
    "raid-win-bargain": f"Raid a clan. If you succeed, {_BARGAIN}",
    "raid-lose-bargain": f"Raid a clan. If you fail, {_BARGAIN}",
}
ACTIONS = {
    "draw": "Draw {cards}.",
    "snatch": "Take {cards} at random from a player's hand.",
    "spy": "Look at a player's hand, and take {cards} of your choice.",
    "curse": "Make a player miss {turns}.",
    "all-discard": "Every other player discards {cards} at random.",
    "swap-hands": "Swap your hand for another player's.",
    "redeal": "Shuffle all hands and deal them out, yourself first. Then draw {cards}.",
    "extra-purchase": "You may buy {n} more this turn.",
    "bargain": "Your next Market purchase this turn is an extra one, for {n} fewer resources.",
    "take-free": "Take a Market card of up to {n} VP for free.",
    "steal": "Steal an Ability, or an item of up to {n} VP.",
    "destroy": "Send a rival's Ability, or item of up to {n} VP, under the supply.",
    "swap-rival": "Swap one of your items for a rival's of up to {n} VP.",
    "swap-market": "Swap one of your items for a Market item of up to {n} VP.",
    "salvage": "Take a card of your choice from the discard pile.",
}
EVENTS = {
    "upheaval": "Every clan offers its items to the next clan, which takes {items} at random.",
    **{
        f"lose-{name}": f"Every clan loses {{items}} from its {name.title()}, the lowest in VP."
        for name in CATEGORIES
    },
}
POWERS = {
    "cheap-navy": ("Shipwright", "Navy items cost you {n} less."),
    "cheap-clan": ("Builder", "Clan items cost you {n} less."),
    "cheap-loot": ("Goldsmith", "Loot items cost you {n} less."),
    "cheap-black-market": ("Smuggler", "The Black Market costs you {n} less."),
    "attack": ("Warlord", "Your raids meet {n} fewer Raid Protection."),
    "defend": ("Warden", "Raids on you meet {n} more Raid Protection."),
}
"""Our title for a Chief with each power, and its text."""
ATTACKS = {
    "fewer": "{n} fewer Raid Protection",
    "halve": "half the Raid Protection, rounded up",
    "halve-down": "half the Raid Protection, rounded down",
    "only-one": "just 1 Raid Protection",
}
"""What a raid meets with Fenrir or Leadership."""
DEFENCES = {"more": "{n} more Raid Protection", "double": "twice the Raid Protection"}
"""What it meets when Fenrir defends."""
SURGES = {
    "pick-again": "A raider who picks your card must pick it again, against {n} Raid Protection.",
    "raid-again": "A raider who picks one of your cards must pick again, from the whole fan.",
    "second-try": "When your raid picks Raid Protection, pick once more, from the whole fan.",
}
TEXTS = RAIDS | ACTIONS | EVENTS | {word: text for word, (_, text) in POWERS.items()}


def worded(text: str, amount: int) -> str:
    nouns = {f"{noun}s": counted(amount, noun) for noun in ("card", "item", "turn")}
    return text.format(n=amount, **nouns)
