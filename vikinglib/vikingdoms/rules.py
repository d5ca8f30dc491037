"""The rules of Vikingdoms in our own words."""

from vikinglib.engine.rules import RuleList

RULES = RuleList()
_rule, _ruling = RULES.rule, RULES.ruling

BOARD = RULES.reported(
    "board",
    "Set-up",
    "The board has 4 rows of 4 squares.",
    "the Polish publisher, fullcapgames.pl",
)
SETUP = _rule(
    "setup",
    "Set-up",
    "Each player has 12 Vikings in camp and one random tile. The other ten tiles lie face up "
    "in a row of five pairs, the islands.",
)
FIRST_PRISONERS = _rule(
    "first-prisoners",
    "Set-up",
    "At the start, lock up as many enemy Vikings as your first tile shows prisoners.",
)
START = _rule(
    "start",
    "Set-up",
    "Whoever has fewer coins, or on equal coins the younger player, chooses which end of the "
    "row is raided first, then moves first.",
)
EQUAL_START = _ruling(
    "equal-start",
    "Set-up",
    "This app takes the first seat, Red, for the younger player, who starts on equal coins.",
)
TURN = _rule("turn", "Recruitment phase", "On your turn, either place one Viking or make one move.")
PLACE = _rule(
    "place", "Recruitment phase", "A Viking is placed from your camp onto an empty square."
)
ANY_TROOP = _rule(
    "any-troop",
    "Recruitment phase",
    "You may move any troop on the board, whoever is on top. A lone Viking is a troop too.",
)
FROM_THE_TOP = _rule(
    "from-the-top",
    "Recruitment phase",
    "Lift one, some or all of a troop's Vikings from the top, and keep them in order.",
)
ONTO_A_TROOP = _rule(
    "onto-a-troop", "Recruitment phase", "A move ends on another troop, never on an empty square."
)
GOLDEN_RULE = _rule(
    "golden-rule",
    "Recruitment phase",
    "The golden rule: if you can build a troop of 6 or more with your own Viking on top, you "
    "must. Building one for your opponent is allowed but never forced.",
)
SKIP = _rule(
    "skip", "Recruitment phase", "With nothing to place and no move, your turn is skipped."
)
MAY_PASS = _ruling(
    "may-pass",
    "Recruitment phase",
    "You may pass only if you cannot place and every move would build a raiding troop that you "
    "need not build: your opponent's, or with Freya your own too.",
)
HEIGHT = _rule(
    "height",
    "How to move the Vikings",
    "A troop's height before the move sets how it moves, however many Vikings you lift.",
)
PATTERNS = {
    height: _rule(f"height-{height}", "How to move the Vikings", f"A troop of {height} {how}.")
    for height, how in {
        1: "steps one square up, down, left or right",
        2: "slides along its row or column, like a rook",
        3: "leaps in an L, two squares one way and one across, like a knight",
        4: "slides along a diagonal, like a bishop",
        5: "slides along a row, column or diagonal, like a queen",
    }.items()
}
NO_JUMPING = _rule(
    "no-jumping", "How to move the Vikings", "Only a troop of 3 can jump over other troops."
)
NO_REVERSAL = _rule(
    "no-reversal",
    "How to move the Vikings",
    "You may not send the same number of Vikings straight back between the two squares of "
    "your opponent's last move.",
)
RAID = _rule(
    "raid",
    "Raiding phase",
    "A troop of 6 or more raids the marked island at once. Whoever is on top leads and picks "
    "one of its two tiles; the other player gets the other.",
)
TILES = _rule(
    "tiles",
    "Territory tiles",
    "Each of the 12 territory tiles shows one building, some coins and some prisoners. Two of "
    "them also show a rioter.",
)
BUILDINGS = RULES.reported(
    "buildings",
    "Territory tiles",
    "The tiles are 4 villages, 3 ports and 2 fortresses, which leaves one workshop, one farm "
    "and one marketplace.",
    "a review at gamesfanatic.pl, 10 November 2016",
)
RAID_ORDER = _rule(
    "raid-order",
    "Territory tiles",
    "A raid is settled in this order: prisoners, riot, allies, exchange. Only then can anyone win.",
)
PRISONERS = _rule(
    "prisoners",
    "Territory tiles",
    "Compare the prisoners on the two new tiles: the higher one locks up the difference, from "
    "the enemy camp first and then from the raiding troop.",
)
PRISONER_SOURCE = _ruling(
    "prisoner-source",
    "Territory tiles",
    "Prisoners of any kind never come from troops on the board. If camp and raiding troop "
    "hold too few, take what there is.",
)
RIOT = _rule(
    "riot",
    "Territory tiles",
    "Your second rioter starts a riot: your opponent seizes any one of your tiles, and locks "
    "up as many of your Vikings as it shows prisoners.",
)
ALLY = _rule(
    "ally",
    "Territory tiles",
    "Your second village, port or fortress, by raid or riot, earns one of the allies that are "
    "left. Put it under one of your tiles. If both players earn one, the leader chooses first.",
)
ALLY_AFTER_RIOT = _ruling(
    "ally-after-riot",
    "Territory tiles",
    "A pair earns an ally only if you still hold it after the riot. A pair that you lost and "
    "build again in a later raid earns another, while allies last.",
)
EXCHANGE = _rule(
    "exchange",
    "Territory tiles",
    "If you hold 2 or more prisoners you may call an exchange: each side sends the same "
    "number back to camp.",
)
EXCHANGE_TERMS = _ruling(
    "exchange-terms",
    "Territory tiles",
    "The leader decides on an exchange first, then the other player. The caller names any "
    "number that both hold, and cannot be refused.",
)
ALLY_HOME = _ruling(
    "ally-home",
    "Ally tiles",
    "You choose the tile that your ally lies under, and the ally goes with that tile in a riot. "
    "Gunnar and Löke do not act a second time.",
)
FREYA = _rule("freya", "Ally tiles", "Freya frees her owner from the golden rule.")
VOLUND = _rule("volund", "Ally tiles", "Völund is worth 3 coins, which count towards 16.")
GUNNAR = _rule(
    "gunnar", "Ally tiles", "When you take Gunnar, you may swap two islands not yet raided."
)
LOKE = _rule("loke", "Ally tiles", "When you take Löke, lock up 2 enemy Vikings.")
DISBAND = _rule(
    "disband",
    "End of the phase",
    "After a raid, the raiding troop's Vikings go back to their camps and the marker moves to "
    "the next island. Every other troop stays on the board.",
)
AFTER_RAID = _ruling(
    "after-raid",
    "End of the phase",
    "After a raid, the player who did not build the raiding troop moves.",
)
VICTORY = _rule(
    "victory",
    "End of the game",
    "You win if, at the end of a raid, you hold 3 villages, 3 ports or at least 16 coins.",
)
TRIPLE_BEATS_COINS = _rule(
    "triple-beats-coins",
    "End of the game",
    "If both players qualify, 3 villages or 3 ports beat 16 coins.",
)
LEADER_WINS = _rule(
    "leader-wins",
    "End of the game",
    "If both have three alike, or both qualify by coins alone, the last raid's leader wins.",
)
LAST_ISLAND = _ruling(
    "last-island",
    "End of the game",
    "If nobody qualifies after the fifth island, more coins wins, then the last raid's leader.",
)
DRAW = _ruling(
    "draw",
    "End of the game",
    "The game is drawn when the same position comes up three times with the same player to "
    "move, or when neither player can act.",
)
