"""The rules of Viking Raiders in our own words."""

from vikinglib.engine.rules import RuleList

RULES = RuleList()
_rule, _ruling = RULES.rule, RULES.ruling

SETUP = _rule(
    "setup",
    "Set-up",
    "Sort the decks, and lay the 12 Raid Protection cards face up. Deal 8 Market cards face up "
    "and 6 Viking cards to each player. The rest are the Market supply and the draw pile.",
)
TARGET = _rule(
    "target",
    "Set-up",
    "Agree on a length. A quick, normal or long game goes to 6, 7 or 8 VP in each category; with "
    "four or five players, to 5, 6 or 7.",
)
ONE_VP = _rule(
    "one-vp",
    "Set-up",
    "The Market must always hold a card worth 1 VP. If it does not, shuffle it into the supply "
    "and deal it again.",
)
QUIET_DEAL = _rule(
    "quiet-deal",
    "Set-up",
    "Ragnarok and Stormy Seas do nothing while the Market is being dealt. Set them aside, then "
    "shuffle them into the supply.",
)
NO_ONE_VP = _ruling(
    "no-one-vp",
    "Set-up",
    "If no 1-VP card is left in the Market or the supply, the Market stays as it is.",
)
START = _rule(
    "start",
    "Set-up",
    "Turn up a Viking card and discard it to see who starts. Vikings, Wood, Stone or Food: "
    "whoever sits furthest north, east, south or west. Gold: longest hair. Cornucopia: birthday "
    "nearest 24 June. Gift of the Gods: youngest. Yggdrasil: oldest. Berserker: loudest. An "
    "action: latest to get hurt. A hidden VP card: winner of your last game together. Play goes "
    "clockwise.",
)
FIRST_SEAT = _ruling(
    "first-seat", "Set-up", "In this app the first seat, Red, starts, whatever card is turned up."
)
FIRST_GAME = _rule(
    "first-game",
    "Set-up",
    "A new box is stacked for a first game with five learning cards in it, so do not shuffle it. "
    "Read each learning card as it appears, and put it away.",
)
TURN = _rule(
    "turn",
    "A turn",
    "Draw 2 Viking cards. Then you may buy 1 item and play 1 action, in either order.",
)
ONE_PURCHASE = _rule(
    "one-purchase", "A turn", "You may buy only once in a turn, unless a card allows more."
)
ONE_ACTION = _rule("one-action", "A turn", "You may play only one action in a turn.")
SECRET_HAND = _rule("secret-hand", "A turn", "Keep your hand hidden from the other players.")
NO_HAND_LIMIT = _ruling(
    "no-hand-limit",
    "A turn",
    "You may hold any number of cards. The rulebook sets no limit, and reviews of the game agree.",
)
OPEN_DISCARDS = _ruling(
    "open-discards",
    "A turn",
    "Anyone may look through the discard pile, and count the cards in a hand or a pile.",
)
EMPTY_PILE = _ruling(
    "empty-pile",
    "A turn",
    "An empty draw pile is rebuilt by shuffling the discards. If there are none, you draw what "
    "there is.",
)
COST = _rule(
    "cost",
    "Buying Market items",
    "To buy a card, discard one resource for each symbol in its cost. Lay it in front of you, and "
    "fill its place from the supply at once.",
)
REQUIREMENT = _rule(
    "requirement",
    "Buying Market items",
    "Some cards can be bought only if you already have enough VP in a category. Those VP are not "
    "spent.",
)
MARKET_ONLY = _rule(
    "market-only",
    "Buying Market items",
    "VP requirements apply only to buying from the Market: not to raiding, stealing, taking, "
    "swapping, the Black Market or the Arctic Clan.",
)
WILD = _rule(
    "wild",
    "Buying Market items",
    "Cornucopia counts as any one resource, and Gift of the Gods as any two. Say which as you "
    "play it.",
)
NO_CHANGE = _ruling(
    "no-change",
    "Buying Market items",
    "Resources are made as you pay, and none is kept for a later payment.",
)
TRADE = _rule(
    "trade",
    "Trading for resources",
    "Any 2 of your cards can be traded for 1 resource of your choice, as often as you like.",
)
TRADE_TABLE = _ruling(
    "trade-table",
    "Trading for resources",
    "Items and Abilities on your table may be traded too. They go under the Market supply.",
)
TRADE_LIMITS = _ruling(
    "trade-limits",
    "Trading for resources",
    "You cannot trade away VP that the purchase requires, the Efficiency that lowers its price, "
    "or cards that are being raided.",
)
ACTION = _rule(
    "action",
    "Playing an action",
    "To play an action card from your hand, discard it, tell everyone what it says, and do that.",
)
AIM = _ruling(
    "aim",
    "Playing an action",
    "Name an action's target as you play it, before any Berserker. A card with nothing to aim at "
    "cannot be played.",
)
FINISH_THE_CARD = _ruling(
    "finish-the-card",
    "Playing an action",
    "Finish all that a card tells you to do before anything else.",
)
AT_RANDOM = _rule(
    "at-random",
    "Playing an action",
    "To take a card at random, have the cards mixed, and pick one while you see only their backs.",
)
STEALING = _rule(
    "stealing", "Playing an action", "Only cards that lie face up on the table can be stolen."
)
YGGDRASIL = _ruling(
    "yggdrasil",
    "Playing an action",
    "Yggdrasil is not an action card. Play it once in your own turn: it does not use up your "
    "action, and it cannot be cancelled.",
)
BERSERKER = _rule(
    "berserker",
    "Berserker",
    "Any player may play a Berserker, on anyone's turn, to cancel one action. That includes "
    "another Berserker.",
)
BERSERKER_TIMING = _rule(
    "berserker-timing",
    "Berserker",
    "A Berserker must be played before the action's outcome is known. You cannot wait to see how "
    "a raid goes.",
)
CANCELLED = _rule(
    "cancelled",
    "Berserker",
    "A cancelled card is discarded and does nothing. A cancelled raid has neither succeeded nor "
    "failed.",
)
STILL_SPENT = _ruling(
    "still-spent", "Berserker", "A cancelled action still counts as the turn's action."
)
ASKING = _ruling(
    "asking",
    "Berserker",
    "After each action, every other player who holds any card is asked in clockwise order, unless "
    "all four Berserkers are in the discard pile. If a Berserker is cancelled, they are asked "
    "again about its target.",
)
RAID = _rule(
    "raid",
    "Raiding",
    "To raid, name another clan and one category in which it has cards on the table.",
)
PROTECTION = _rule(
    "protection",
    "Raiding",
    "The defender mixes all their table cards of that category with one Raid Protection card for "
    "each.",
)
LEAST_PROTECTION = _rule(
    "least-protection",
    "Raiding",
    "Whatever reduces the Raid Protection, at least one such card is always used.",
)
RAID_PICK = _rule(
    "raid-pick",
    "Raiding",
    "The raider picks one of the mixed cards unseen, and keeps it if it is an item. The rest go "
    "back.",
)
RAID_SUCCESS = _rule(
    "raid-success",
    "Raiding",
    "A raid has succeeded only if the raider still has the card once every action and Ability is "
    "settled.",
)
DEFENCE = _ruling(
    "defence",
    "Raiding",
    "If nobody cancels the raid, the defender may play Fenrir, and then hire Mercenaries. After "
    "either, there is one more chance to play Berserkers against the raid.",
)
PROTECTION_ORDER = _ruling(
    "protection-order",
    "Raiding",
    "Take away Raid Protection first, down to one at the least, and then add any extra. If the 12 "
    "cards run short, use others in their place.",
)
FENRIR_TIMING = _rule(
    "fenrir-timing",
    "Fenrir",
    "A raider plays Fenrir together with the raid card. A defender plays it once the raid is "
    "declared.",
)
FENRIR_FREE = _rule(
    "fenrir-free",
    "Fenrir",
    "Fenrir is an action card, so a Berserker can cancel him, but he does not use up your turn's "
    "action.",
)
FENRIR_BERSERKER = _rule(
    "fenrir-berserker",
    "Fenrir",
    "When a raider plays Fenrir, the first Berserker cancels only Fenrir. It takes a second one "
    "to cancel the raid.",
)
HIDDEN_VP = _rule(
    "hidden-vp",
    "Hidden Victory Point cards",
    "Ghost Ship, Hidden Farm and Buried Treasure are each 1 VP in Navy, Clan and Loot while in "
    "your hand. They count for requirements and for winning.",
)
SHOW_HIDDEN = _rule(
    "show-hidden",
    "Hidden Victory Point cards",
    "To use a hidden VP card, show it and keep it. That is not an action, so it cannot be "
    "cancelled.",
)
HIDDEN_SAFE = _rule(
    "hidden-safe",
    "Hidden Victory Point cards",
    "No raid can take a hidden VP card.",
)
ABILITY = _rule(
    "ability",
    "Abilities",
    "Buy an Ability from the Market as you would an item, and lay it face up in front of you. It "
    "works for as long as you have the card.",
)
ONE_ABILITY = _rule(
    "one-ability",
    "Abilities",
    "You may have only one Ability. If you get a second, choose one to shuffle back into the "
    "supply.",
)
EFFICIENCY = _rule(
    "efficiency",
    "Abilities",
    "With Efficiency, leave out one resource of your choice from each card that you buy. "
    "Discounts add up, and can make a card free.",
)
DISCOUNTS = _ruling(
    "discounts",
    "Abilities",
    "Efficiency and Market Fire lower prices in the Market only, not on the Black Market or for "
    "Mercenaries.",
)
GUILE = _rule("guile", "Abilities", "With Guile, you need 1 VP less in each category to win.")
LEADERSHIP = _rule(
    "leadership",
    "Abilities",
    "Leadership reduces the Raid Protection against your raids, but never to none.",
)
SURGE = _rule(
    "surge",
    "Abilities",
    "A raid is not over, and its VP do not count, until Surge of Strength is settled.",
)
EVENTS = _rule(
    "events",
    "Ragnarok and Stormy Seas",
    "Ragnarok and Stormy Seas cannot be cancelled, and nobody wins until all that they say is "
    "done.",
)
RAGNAROK = _rule(
    "ragnarok",
    "Ragnarok and Stormy Seas",
    "In Ragnarok you offer cards to the next player, who gets one at random. A card that you get "
    "is not among those that you offer.",
)
EVENT_TIMING = _ruling(
    "event-timing",
    "Ragnarok and Stormy Seas",
    "An event strikes as it comes off the supply, and then leaves the game. The next card goes "
    "where it would have gone.",
)
HARVEST_FESTIVAL = _rule(
    "harvest-festival",
    "Card reference",
    "Harvest Festival allows a second purchase in the turn, even after the first. Refill the "
    "Market between the two.",
)
MARKET_FIRE = _rule(
    "market-fire",
    "Card reference",
    "Market Fire buys a card for fewer resources, and adds to other discounts. You still have "
    "your normal purchase, at the normal cost.",
)
MIDSUMMER_MADNESS = _rule(
    "midsummer-madness",
    "Card reference",
    "After Midsummer Madness you hold 2 or 3 more cards than each other player. Some may hold "
    "fewer than before.",
)
ODINS_FAVOUR = _rule(
    "odins-favour",
    "Card reference",
    "Odin's Favour takes a Market card for no resources. You still have your normal purchase.",
)
SKIRMISH = _rule(
    "skirmish",
    "Card reference",
    "Skirmish against a hand of one card takes that card, and no more happens.",
)
TRADING_FAIR = _rule(
    "trading-fair",
    "Card reference",
    "To play Trading Fair, you must hold at least one other card to swap.",
)
VICTORY = _rule(
    "victory",
    "Winning",
    "You win by having the target in each of Navy, Clan and Loot. A high total is not enough.",
)
ANY_TURN = _rule(
    "any-turn",
    "Winning",
    "You can win on another player's turn, but only once the action or event under way is "
    "finished.",
)
TIE_BREAK = _rule(
    "tie-break",
    "Winning",
    "A win is never shared. If several reach the target at once, the most VP in all wins, then "
    "the most 3-VP, 2-VP and 1-VP cards, then whoever started last.",
)
HIDDEN_TIE = _ruling("hidden-tie", "Winning", "A hidden VP card counts as a 1-VP card in a tie.")
DECLARING = _ruling(
    "declaring",
    "Winning",
    "This app declares a win for you, and shows your hidden VP, as soon as you have it. The "
    "Market is refilled first, so an event that turns up can still spoil it.",
)
TURN_CAP = _ruling(
    "turn-cap",
    "Winning",
    "After 300 turns with no winner, the clan whose weakest category is best wins. The usual "
    "tie-breaks follow.",
)
CHIEF = _rule(
    "chief",
    "Playing with Chiefs",
    "With Chiefs, each clan is dealt one, face up. Its power lasts all game, and it cannot be "
    "taken or traded.",
)
OFFERING = _rule(
    "offering",
    "Playing with Chiefs",
    "With Chiefs, you may begin your turn with an Offering: draw 3 cards instead of 2, then "
    "discard 2 of those three.",
)
SHORT_OFFERING = _ruling(
    "short-offering",
    "Playing with Chiefs",
    "An Offering needs 3 cards in the draw and discard piles together.",
)
BLACK_MARKET = _rule(
    "black-market",
    "Playing with Chiefs",
    "With Chiefs, any 3 resources buy the supply's top card, unseen. That takes the place of your "
    "Market purchase. You may trade for the resources.",
)
MERCENARIES = _rule(
    "mercenaries",
    "Playing with Chiefs",
    "With Chiefs, a defender may hire any number of Mercenaries: each costs any 1 resource, and "
    "adds a Raid Protection card for that raid only. You may trade for the resources.",
)
EXTRA_BLACK_MARKET = _ruling(
    "extra-black-market",
    "Playing with Chiefs",
    "Harvest Festival's extra purchase may be made on the Black Market. A cheaper extra purchase, "
    "such as Market Fire's, may not.",
)
ARCTIC_CLAN = _rule(
    "arctic-clan",
    "The Arctic Clan",
    "Two players may add the Arctic Clan, which has a table but no hand. It can be raided and "
    "attacked, and it can win. With Chiefs, it is dealt one too.",
)
ARCTIC_FLIP = _rule(
    "arctic-flip",
    "The Arctic Clan",
    "Begin your turn by discarding the top Viking card. If it is a resource, wild ones included, "
    "the supply's top card goes to the Arctic Clan.",
)
ARCTIC_ABILITY = _rule(
    "arctic-ability",
    "The Arctic Clan",
    "If the Arctic Clan gets a second Ability, it keeps the new one, and the old one is shuffled "
    "into the supply.",
)
ARCTIC_DEFENCE = _rule(
    "arctic-defence",
    "The Arctic Clan",
    "When you raid the Arctic Clan, the other player mixes its cards. They may cancel a raid, or "
    "any other attack on it, with a Berserker.",
)
ARCTIC_TIE = _ruling("arctic-tie", "The Arctic Clan", "The Arctic Clan loses the last tie-break.")
