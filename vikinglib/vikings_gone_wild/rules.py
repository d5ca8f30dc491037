"""The rules of Vikings Gone Wild in our own words. Those that code cites have names."""

from vikinglib.engine.rules import RuleList

RULES = RuleList()
_rule, _ruling = RULES.rule, RULES.ruling


SETUP = _rule(
    "setup",
    "Set-up",
    "Start with a level 1 town hall, two 1-VP missions, and a shuffled deck of 6 Beer, 2 Gold "
    "and 2 Viking Warriors.",
)
_rule(
    "board",
    "Set-up",
    "Lay out the piles of units, defenses and buildings, 5 cards of Odin's path and 4 bonus "
    "cards. The other 1-VP missions go on top of the bigger ones.",
)
_rule(
    "favor-deck",
    "Set-up",
    "Use 3 random divine favors for each player, with 2 of them face up. Leave out those marked "
    "3+ in a game of two.",
)
_ruling("first-player", "Set-up", "The table chooses who starts; in this app it is the first seat.")

_rule(
    "round",
    "Game round",
    "A round has five phases: production, drawing, the players' turns, storage and the round's "
    "end.",
)
PRODUCTION = _rule(
    "production",
    "Game round",
    "Each Brewery makes 1 beer and each Gold Factory 1 gold. Neither ever holds more than 1.",
)
DRAWING = _rule(
    "drawing",
    "Game round",
    "Draw 5 cards, and 1 more for each Tavern. A card kept by a Drakkar is extra.",
)
_rule(
    "reshuffle",
    "Game round",
    "When you must draw from an empty deck, shuffle your discards. Cards played or bought this "
    "round are not among them.",
)
TURN = _rule(
    "turn",
    "Game round",
    "On your turn, buy cards, build, upgrade your town hall, attack, complete a mission and "
    "exchange, in any order.",
)
_rule("open-discards", "Game round", "Anyone may look through any discard pile.")
PLAY = _ruling(
    "play",
    "Game round",
    "Resource and action cards are played from your hand on your own turn. A unit's effect comes "
    "after its attack, won or lost, and a defense card's when it defends.",
)
EFFECT_ORDER = _rule(
    "effect-order",
    "Game round",
    "When a card has two effects joined by +, you choose which comes first. The app asks only "
    "when the order can matter.",
)

PRICE = _rule(
    "price",
    "Buying",
    "Pay the whole price in beer and gold, from cards in your hand or from your buildings.",
)
BUY = _rule(
    "buy",
    "Buying",
    "Buy units, defenses and face-up cards of Odin's path for as long as you can pay.",
)
BOUGHT = _rule(
    "bought", "Buying", "A bought card lies with your played cards. You cannot use it this round."
)
SOLD_OUT = _ruling("sold-out", "Buying", "A pile that is empty cannot be bought from.")
PATH = _rule(
    "path",
    "Buying",
    "When you buy from Odin's path, the cards to the left slide right and a new one comes up, "
    "which may be bought at once.",
)
EXCHANGE = _rule(
    "exchange", "Buying", "Trade 2 beer for 1 gold, or 2 gold for 1 beer, as often as you like."
)
PAYMENT = _ruling(
    "payment",
    "Buying",
    "The app proposes a payment: leftovers, then cards, new produce and stored goods, exchanging "
    "only for a shortfall. To pay another way, play cards or take goods off buildings first.",
)
_ruling(
    "change",
    "Buying",
    "Change from a card stays yours to spend for the rest of the round, but cannot be stored.",
)
_ruling(
    "path-refill",
    "Buying",
    "A beaten undead card is replaced at once, as a bought card is. When the path's deck runs "
    "out, its discards are shuffled to make a new one.",
)

BUILD = _rule("build", "Buildings", "A building stays in your village for the whole game.")
VILLAGE_LIMIT = _rule(
    "village-limit",
    "Buildings",
    "A level 1 town hall has room for 3 other buildings, level 2 for 6, and level 3 for any "
    "number.",
)
THREE_ALIKE = _rule("three-alike", "Buildings", "You may own at most 3 buildings of one type.")
CONSTRUCTION = _rule(
    "construction",
    "Buildings",
    "A new building or a newly upgraded town hall neither works nor can be attacked until the "
    "round ends.",
)
UPGRADE = _rule(
    "upgrade",
    "Buildings",
    "Pay to raise your town hall a level, up to 3. Level 2 costs 3 gold. The extra room comes "
    "next round. Level 3 earns 5 VP at once.",
)
ONE_UPGRADE = _ruling(
    "one-upgrade", "Buildings", "A town hall under construction cannot be upgraded again."
)
DEMOLISH = _rule(
    "demolish",
    "Buildings",
    "Once a round, on your turn, you may return a building to the supply. You get nothing back.",
)
_ruling(
    "demolish-goods",
    "Buildings",
    "A building that you return takes its goods and tokens with it: they are lost.",
)

ATTACK = _rule(
    "attack",
    "Attack",
    "Units and heroes from your hand attack a building, an undead card or Draco.",
)
STRENGTH = _rule(
    "strength", "Attack", "An attack wins if its total strength is at least the target's defense."
)
ONE_TARGET = _rule(
    "one-target",
    "Attack",
    "Any number of units may attack together, but each attacks one target: its strength cannot be "
    "split.",
)
NEEDS_UNIT = _ruling(
    "needs-unit", "Attack", "A card that adds strength must go with a unit or hero."
)
_ruling(
    "hopeless", "Attack", "An attack that is weaker than the defense on show cannot be declared."
)
ONE_VICTIM = _rule("one-victim", "Attack", "You may attack only one player in a turn.")
PROTECTED = _rule(
    "protected",
    "Attack",
    "A player who has been attacked this round is safe from other players, unless nobody else is "
    "left to attack.",
)
LEFTOVERS = _rule(
    "leftovers",
    "Attack",
    "If all your opponents have been attacked, you may attack buildings that nobody has attacked "
    "this round.",
)
_ruling(
    "nobody-left",
    "Attack",
    "An opponent who has no building open to attack does not count as left to attack.",
)
DAMAGED = _rule(
    "damaged",
    "Attack",
    "A damaged building cannot be attacked again this round, but it still works.",
)
ATTACK_POINTS = _rule(
    "attack-points",
    "Attack",
    "At the end of your turn, 1, 2, 3 or 4 damaged buildings earn 1, 3, 5 or 7 VP, and so on. "
    "Draco and undead do not count.",
)
SPOILS = _rule(
    "spoils",
    "Attack",
    "Some buildings give their attacker a reward too: VP, a divine favor, or loot from a "
    "container that is not empty.",
)
_rule(
    "loot",
    "Attack",
    "Loot goes straight into a container. What does not fit must be spent this turn.",
)
UNDEAD = _rule(
    "undead",
    "Attack",
    "Beating an undead card on Odin's path earns 1 VP and its resource. Undead cannot be bought.",
)
DRACO = _rule("draco", "Attack", "Each player may beat Draco once a round, for a beer or a gold.")

DEFEND = _rule(
    "defend",
    "Defense",
    "When your building is attacked, you may add any number of defense cards from your hand. It "
    "holds if its total is higher than the attack.",
)
DEFEND_ON = _ruling(
    "defend-on",
    "Defense",
    "Once your building holds, you are asked for more defense only if you could be holding a "
    "defense card with an effect, such as a Chicken Tower.",
)
NO_REINFORCING = _rule(
    "no-reinforcing", "Defense", "An attack cannot be strengthened once it is declared."
)
_rule(
    "repelled", "Defense", "A defender who holds earns 1 VP for each unit and hero in the attack."
)
GUARDS_STAY = _rule(
    "guards-stay",
    "Defense",
    "Defense cards stay on their building until the round ends, and count if it is attacked again.",
)
_rule(
    "total-defense",
    "Defense",
    "If a turn's attacks damage none of your buildings, you earn 1 more VP, and your town hall "
    "is marked as attacked.",
)
_ruling(
    "total-defense-by-turn",
    "Defense",
    "A total defense is judged on one turn's attacks, whatever an earlier attacker damaged.",
)

MISSION = _rule(
    "mission",
    "Missions",
    "On your turn, complete one of your face-up missions whose goal you meet, and earn its VP.",
)
ONE_MISSION = _rule(
    "one-mission",
    "Missions",
    "You may complete one mission a round. You draw another in the next drawing phase.",
)
SWAP = _rule(
    "swap",
    "Missions",
    "Once a turn you may pay 1 gold to put a mission under the deck and draw another.",
)
_ruling(
    "owning",
    "Missions",
    "For goals and bonuses you own every card of your deck, and buildings under construction "
    "too. Heroes are not counted as units.",
)

STORABLE = _rule(
    "storable",
    "Storage phase",
    "Only produced and looted resources can be stored. Cards and exchanged resources cannot.",
)
STORAGE = _rule(
    "storage",
    "Storage phase",
    "Unused produce moves into containers of its kind, and stored goods may move from one "
    "container to another. What has no room is lost.",
)
FULL_CONTAINER = _rule(
    "full-container",
    "Storage phase",
    "A container with 4 resources earns 1 VP in the storage phase.",
)
_ruling(
    "packing",
    "Storage phase",
    "Every full container scores, and the app packs your goods so as to fill as many as it can.",
)

ROUND_END = _rule(
    "round-end",
    "Round-ending phase",
    "Discard your played cards and your hand, and remove construction and damage tokens. The "
    "path's rightmost card is discarded, and the next player starts.",
)
KEEP = _rule(
    "keep",
    "Round-ending phase",
    "A Drakkar lets you keep one unplayed card for the next round.",
)
_ruling(
    "two-drakkars",
    "Round-ending phase",
    "Drakkars add up: with two, you may keep two cards.",
)
_ruling(
    "fifth-phase",
    "Round-ending phase",
    "The round's end is the fifth phase, although our source numbers it 4.",
)

FAVORS = _rule(
    "favors",
    "Divine favors",
    "You earn a divine favor on reaching 5, 12 and 20 VP, even on another's turn, and for "
    "damaging a level 3 town hall.",
)
CHOOSE_FAVOR = _rule(
    "choose-favor",
    "Divine favors",
    "Turn up one more favor and choose among the three. It joins your played cards. When they "
    "run out, there are no more.",
)

_rule(
    "last-round",
    "End of the game",
    "When anyone reaches 40 VP with two players, or 30 with more, the round is played out and "
    "the game ends. Three or four players may agree on 40.",
)
BONUSES = _rule(
    "bonuses",
    "End of the game",
    "Each of the 4 bonus cards is worth 6 VP, split among those who meet it. Then the most VP "
    "wins.",
)
_ruling(
    "exact-split",
    "End of the game",
    "A shared bonus is split exactly: four players get 1.5 each. Nobody has the most of "
    "something with none of it.",
)
_rule(
    "tie-break",
    "End of the game",
    "On a tie, turn up the unused bonus cards one by one until one decides. If none does, the "
    "win is shared.",
)
_ruling(
    "tie-card",
    "End of the game",
    "A tie-break card compares only the tied players, and decides only if exactly one of them "
    "meets it. Bonus cards that the set-up leaves out are not used.",
)
ROUND_CAP = _ruling(
    "round-cap",
    "End of the game",
    "A game that nobody has ended stops after round 40 and is scored as usual.",
)

_rule(
    "ragnarok-setup",
    "Ragnarok",
    "For 1, 2, 3 or 4 players, the team has 28, 24, 20 or 20 VP against 18, 21, 24 or 28 army "
    "cards with a hidden boss under them. Three cards are face up, with Push Back on space 4. "
    "Draw 2 objectives.",
)
NO_VP = _rule(
    "no-vp", "Ragnarok", "In Ragnarok nobody earns VP, and players cannot attack each other."
)
_ruling(
    "ragnarok-leaves-out",
    "Ragnarok",
    "With no VP to earn, Ragnarok uses no missions, favors or bonuses. Draco stays.",
)
ARMY = _rule(
    "army",
    "Ragnarok",
    "Destroy an undead unit or building with strength at least equal to its defense. Its space "
    "stays empty until the army regroups.",
)
UNTOUCHABLE = _rule(
    "untouchable",
    "Ragnarok",
    "The Dark Assassin has no defense value and cannot be attacked. Nor can a challenge.",
)
CHALLENGE = _rule(
    "challenge", "Ragnarok", "Meet a challenge's condition on your turn to discard it."
)
_rule(
    "boss",
    "Ragnarok",
    "A boss takes as many successful attacks as it has lives. An encounter never discards it.",
)
ENCOUNTER = _rule(
    "encounter",
    "Ragnarok",
    "After the turns, the card under each sounding horn is resolved and discarded. A building or "
    "challenge costs the team its VP; a unit or boss attacks every player.",
)
UNDEAD_TARGET = _rule(
    "undead-target",
    "Ragnarok",
    "An undead attacker picks your building with the highest defense that it can beat. If there "
    "is none, you fail.",
)
_ruling(
    "undead-ignores-cards",
    "Ragnarok",
    "An undead attacker ignores defense cards when it picks its target, but those on that "
    "building then count. It passes over damaged and unfinished buildings, and of equals it picks "
    "the oldest.",
)
FAILED_DEFENSE = _ruling(
    "failed-defense",
    "Ragnarok",
    "The team loses the card's VP for each player who fails to defend, and that building is "
    "damaged. Our source has this backwards.",
)
_rule(
    "regroup",
    "Ragnarok",
    "Push Back then moves one space right, or leaves. The army closes up to the right, and new "
    "cards fill the gaps.",
)
DOOM = _rule(
    "doom",
    "Ragnarok",
    "Doom then rises by 1. At doom 2 the horn over space 5 sounds, and at doom 5 the one over "
    "space 4, each from the next round on.",
)
_rule(
    "ragnarok-lost",
    "Ragnarok",
    "The game is lost when doom rises and reaches the team's VP, or when those fall below doom.",
)
OBJECTIVE = _ruling(
    "objective", "Ragnarok", "An objective is met, for good, as soon as any one player fulfils it."
)
_ruling(
    "ragnarok-won",
    "Ragnarok",
    "The team wins once the boss is destroyed and every objective is met, in either order. Doom "
    "rises until then.",
)
_ruling(
    "no-path-discard",
    "Ragnarok",
    "Ragnarok's round end discards no card from the track, and space 5 is resolved before space 4.",
)
HANDICAPS = _rule(
    "handicaps",
    "Ragnarok",
    "Before you start, you may take each handicap once: 3 more army cards, 1 more objective, or 3 "
    "fewer VP.",
)
_rule(
    "glory",
    "Ragnarok",
    "A win is 1 glory, losing no VP 1 more, and each handicap 1 more. From 1 to 5 the ranks are "
    "Raider, Warrior, Housecarl, Warlord and Jarl.",
)
_rule(
    "war-of-jarls",
    "Ragnarok",
    "In the War of Jarls, each handicap may be taken two or three times.",
)

WALL_BUILDER = _rule(
    "wall-builder",
    "Guild Wars",
    "Once or twice a turn, a Wall Builder lets you pay 1 gold to put a wall on any player's "
    "building, a town hall included.",
)
_ruling(
    "two-wall-builders",
    "Guild Wars",
    "Wall Builders add up: with two, you may put up four walls in a turn.",
)
THREE_WALLS = _rule(
    "three-walls",
    "Guild Wars",
    "A building takes up to 3 walls. They make one wall with a defense of 1, 2 or 3, and stay "
    "from round to round.",
)
WALL = _rule(
    "wall",
    "Guild Wars",
    "A wall must be broken before its building is attacked, and then all of it goes. It cannot "
    "be defended, and earns no attack points.",
)
FLYING = _rule(
    "flying",
    "Guild Wars",
    "An attack whose units all fly may ignore a wall. A flying unit may also attack the wall "
    "itself.",
)
_ruling(
    "wall-is-an-attack",
    "Guild Wars",
    "Attacking a wall counts as attacking its owner, and is allowed only where the building "
    "could be attacked.",
)
_ruling(
    "wall-total-defense",
    "Guild Wars",
    "If a turn's attacks break your walls but damage none of your buildings, you earn a total "
    "defense.",
)
FORGE = _rule(
    "forge",
    "Guild Wars",
    "Each Forge makes a +1 attack token every round. Add any number to a unit or hero. Each is "
    "used once, and unused ones go at the round's end.",
)
_rule(
    "boost-tower",
    "Guild Wars",
    "Each Boost Tower makes a +1 defense token every round. Add any number to one building. A "
    "token counts for one attack and is then discarded. Unused ones go at the round's end.",
)
_ruling("token-alone", "Guild Wars", "A defense token may be used without a defense card.")
_rule(
    "guild-setups",
    "Guild Wars",
    "Fortress and Total War each name their own piles, path cards, missions, favors and bonuses. "
    "The set-up checklist lists them.",
)
_ruling(
    "total-war-bonuses",
    "Guild Wars",
    "Total War draws its two random bonus cards from the base game's eight and The Great Wall.",
)

TEAMS = _rule(
    "teams",
    "Guild War (2 v 2)",
    "Two teams of two sit alternately, and each team shares one score. 40 VP make it the last "
    "round.",
)
TEAMMATE = _rule(
    "teammate", "Guild War (2 v 2)", "You cannot attack your teammate, who is not your opponent."
)
_rule(
    "other-players",
    "Guild War (2 v 2)",
    "A card that says “opponents” spares your teammate. One that says “other players” includes "
    "your teammate.",
)
_rule(
    "team-favors",
    "Guild War (2 v 2)",
    "At 10, 20 and 30 VP both teammates choose a divine favor, the scorer first. A level 3 town "
    "hall gives one only to its attacker.",
)
_ruling(
    "defender-favors",
    "Guild War (2 v 2)",
    "A team that reaches 10, 20 or 30 VP by defending gets its favors too, although it is a "
    "rival's turn. The defender chooses first.",
)
_rule("team-bonuses", "Guild War (2 v 2)", "For the bonus cards, teammates add up what they own.")
GUILD_TOWER = _rule(
    "guild-tower",
    "Guild War (2 v 2)",
    "Everyone starts with a level 1 Guild Tower. It is upgraded like a town hall, and takes no "
    "room in the village.",
)
BORROW = _rule(
    "borrow",
    "Guild War (2 v 2)",
    "Once a round you may play a card from your teammate's hand. It goes straight to their "
    "discards.",
)
_rule(
    "borrow-token",
    "Guild War (2 v 2)",
    "With a level 2 Guild Tower you may also use one of their barrels, bars, attack tokens or "
    "defense tokens each round.",
)
BORROW_AT_ONCE = _rule(
    "borrow-at-once",
    "Guild War (2 v 2)",
    "You may borrow only what you use at once. So beer and gold are lent only as part of a "
    "payment.",
)
_ruling(
    "borrowed-guard",
    "Guild War (2 v 2)",
    "A borrowed defense card, such as a Cannon, guards its building for the rest of the round, "
    "although the card goes to your teammate's discards.",
)
_ruling(
    "open-hands",
    "Guild War (2 v 2)",
    "Teammates see each other's hands. A Guild Tower can be attacked, and works at level 1 while "
    "it is upgraded.",
)

_rule(
    "magic-setups",
    "It's a Kind of Magic",
    "Spark of Magic and Full of Magic have spells in place of defenses, and their own lists of "
    "cards. Spark of Magic can also be played 2 v 2.",
)
_ruling(
    "innkeeper",
    "It's a Kind of Magic",
    "Full of Magic keeps the Innkeeper mission but has no Taverns, so there our stand-in goal for "
    "it is to have 6 beer in containers.",
)
SORCERESS_TOWER = _rule(
    "sorceress-tower",
    "It's a Kind of Magic",
    "In the production phase, from the first player on, a Sorceress Tower's owner must curse an "
    "opponent's building or bless one of their own.",
)
_rule(
    "one-charm",
    "It's a Kind of Magic",
    "Several Sorceress Towers still give one token a round.",
)
CURSE = _rule(
    "curse",
    "It's a Kind of Magic",
    "Each curse takes 1 off a building's defense, but never below 1. Curses and blessings stay "
    "from round to round.",
)
BLESS = _rule(
    "bless",
    "It's a Kind of Magic",
    "A blessing on a cursed building clears every curse and goes with them. A curse on a blessed "
    "building clears both. A building takes one blessing.",
)
CURSE_CARDS = _rule(
    "curse-cards",
    "It's a Kind of Magic",
    "A curse from a card goes on an opponent's building. Sheep Storm and Curse Trap place theirs "
    "at once.",
)
CANCEL = _ruling(
    "cancel",
    "It's a Kind of Magic",
    "Each Sorceress in an attack cancels one spell played against it, the earliest first. The "
    "spell is spent and does nothing.",
)
EGG = _rule(
    "egg",
    "It's a Kind of Magic",
    "Dreki lays an egg in your village when it is played. Unless it is destroyed first, it "
    "hatches as your next turn begins.",
)
_rule(
    "baby-dreki",
    "It's a Kind of Magic",
    "A Baby Dreki attacks like a unit from your hand with strength 3, and is gone at the end of "
    "that turn.",
)
_ruling(
    "egg-attack",
    "It's a Kind of Magic",
    "An egg is attacked like an undead card: it cannot be defended, earns no VP, and is not an "
    "attack on its owner.",
)
DESTROY = _rule(
    "destroy",
    "It's a Kind of Magic",
    "To destroy a card, take it from your hand or discards, never from your played cards. It "
    "goes back to its pile, to the path's discards or to the box.",
)
_ruling("may-destroy", "It's a Kind of Magic", "Destroying is optional.")

_rule(
    "elements-setup",
    "Masters of Elements",
    "Fire, water and nature units replace the units and defenses. The expansion's path cards, "
    "favors and missions join the base game's. Two bonuses come from each box, without King Pig "
    "and Defender.",
)
_ruling(
    "unplayable",
    "Masters of Elements",
    "A mission that asks for a kind of card that is not in the game is taken out before the "
    "deal, not as it is drawn.",
)
DRAFT = _rule(
    "draft",
    "Masters of Elements",
    "Everyone gets 4 artifacts, keeps one and passes the rest to the left, until all have 3. Two "
    "players get 6 each, and also discard one before every pass.",
)
ELEMENT = _rule(
    "element",
    "Masters of Elements",
    "In the production phase your master makes a fire, water or nature token, which goes on one "
    "of your buildings and makes it a building of that element. A building holds one, and a new "
    "token may replace it.",
)
_rule(
    "flip",
    "Masters of Elements",
    "Flip a token to use its element. It is refreshed at the round's end.",
)
MASTER = _rule(
    "master",
    "Masters of Elements",
    "A master's new level works at once. Level 3 makes 2 tokens a round, and earns 5 VP.",
)
_ruling(
    "master-twice",
    "Masters of Elements",
    "A master is never under construction, so you may raise it twice in one turn.",
)
ARTIFACT = _rule(
    "artifact",
    "Masters of Elements",
    "Each artifact may boost a unit or hero once a round, at any level that your master has "
    "reached. Pay its cost in resources or elements.",
)
ELEMENTAL_UNIT = _rule(
    "elemental-unit",
    "Masters of Elements",
    "An elemental unit makes no element of its own. Its elemental effect can be paid for once a "
    "round.",
)
_ruling(
    "boosts-attack",
    "Masters of Elements",
    "An elemental unit may attack or defend. Its elemental effect costs one token of its "
    "element, and like an artifact it is used in an attack.",
)
_rule(
    "elements-variants",
    "Masters of Elements",
    "Three or four players may play to 40 VP, and any number without missions.",
)

GODS = _rule(
    "gods",
    "Gods",
    "With Gods, up to five can play. Each player draws 2 and keeps one, who is a master with a "
    "power at level 3.",
)
_ruling(
    "five-players",
    "Gods",
    "Five players play to 30 VP, use 4 more stand-in artifacts, and draw their Gods in turn, "
    "returning the one that they do not keep.",
)
_rule("god-alviss", "Gods", "At level 3, Alviss draws you 1 more card in the drawing phase.")
_rule(
    "god-dvergar",
    "Gods",
    "At level 3, Dvergar makes 2 beer in the production phase. What your containers cannot hold "
    "must be spent that round.",
)
_rule(
    "god-freya",
    "Gods",
    "At level 3, Freya copies any artifact effect in the game, even a used one. You pay its cost "
    "with your own element tokens.",
)
_ruling(
    "freya-resources",
    "Gods",
    "Freya may also copy an artifact that costs gold or beer. You pay that from your own "
    "resources.",
)
_rule("god-grendel", "Gods", "At level 3, Grendel is a +2 defense card once a round.")
GOD_LOKI = _rule(
    "god-loki",
    "Gods",
    "At level 3, Loki steals a barrel or a bar from another player on your turn. What your "
    "containers cannot hold must be spent that round.",
)
_rule(
    "god-ragnar",
    "Gods",
    "At level 3, Ragnar may hold your new element tokens. You flip them as on a building, and "
    "they stay. He is not a building himself.",
)
_rule("god-thor", "Gods", "At level 3, Thor gives your Viking Warriors strength 4.")
_rule(
    "god-valkyrie",
    "Gods",
    "At level 3, Valkyrie lets you keep one unplayed card for the next round.",
)
ONCE_A_ROUND = _ruling("once-a-round", "Gods", "Freya's and Loki's powers work once a round.")
