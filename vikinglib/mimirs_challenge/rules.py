"""The rules of Mimir's Challenge in our own words, with the rulebook's Norwegian terms."""

from vikinglib.engine.rules import RuleList

RULES = RuleList()
_rule, _ruling = RULES.rule, RULES.ruling

_SETUP = "Set-up (Oppsett)"
_ROUND = "A round (Hvordan spille, Rundeoppsett)"
_PLACING = "Placement phase (Plasseringsfase)"
_ACTING = "Action phase (Handlingsfase)"
_SHARING = "Treasure phase (Skattefordelingsfasen)"
_SCORING = "Scoring (Poengtelling)"
_VARIANT = "Essences (Variant)"

REALMS = _rule(
    "realms",
    _SETUP,
    "Lay random realms (riker) in a ring, round the star tile (stjernebrikke) for your number of "
    "players. Put the start marker (startrikemarkør) on one at random.",
)
RING = RULES.derived(
    "ring",
    _SETUP,
    "The ring has 5 realms for two players, 6 for three and 8 for four.",
    "the 7, 9 or 12 treasures that a round deals, 1, 2, 1, 2 and so on",
)
LEFT_OUT = _rule(
    "left-out",
    _SETUP,
    "With two or three players, choose one material to leave the game, with its 9 treasures and "
    "every artifact that needs it.",
)
RANDOM_SETUP = _ruling(
    "random-setup",
    _SETUP,
    "If you do not choose the material to leave out, this app draws it by lot.",
)
ARMY = _rule(
    "army",
    _SETUP,
    "All armies are alike: Vikings, double Vikings and the elites (elitebrikker) Raven, Valkyrie "
    "and Wyrm. Keep yours behind your screen (spillerskjerm).",
)
ELITE_COUNT = RULES.reported(
    "elite-count",
    _SETUP,
    "An army has one Raven, one Valkyrie and one Wyrm.",
    "the publisher, mistzone.com",
)
FIRST_CARD = _rule(
    "first-card", _SETUP, "Each player is dealt one artifact (artefaktkort), and keeps it secret."
)
FIRST_ORDER = _rule(
    "first-order",
    _SETUP,
    "The first turn order (turrekkefølge) is random. In the easier game, play goes clockwise "
    "from a first player: whoever has the longest hair, or one drawn by lot.",
)
EASIER = _rule(
    "easier",
    _SETUP,
    "The easier game (mindre utfordrende) has no Raven, no turn order board and no row of "
    "artifacts.",
)
PHASES = _rule(
    "phases",
    _ROUND,
    "The game lasts three rounds. In each: deal treasures, place pieces, act with elites, and "
    "then share out the treasures.",
)
DEAL = _rule(
    "deal",
    _ROUND,
    "Deal the round's treasures (skattebrikker) clockwise from the start marker: 1, 2, 1, 2 and "
    "so on, face up. With two players, the last two leave the game.",
)
START_MARKER = _rule(
    "start-marker",
    _ROUND,
    "The start marker only shows where dealing and sharing out the treasures begin. It has no "
    "effect on placing or on the elites.",
)
ROW = _rule("row", _ROUND, "In the normal game, turn up a row of artifacts, one for each player.")
PLACE = _rule(
    "place",
    _PLACING,
    "On your turn, place pieces (hærbrikker) from behind your screen, face down, in any realms "
    "of the ring, together or apart.",
)
PIECE_COUNT = _rule(
    "piece-count",
    _PLACING,
    "Your turns place 2+2+1 pieces in round 1, 2+2+2 in round 2 and 2+2+2+1 in round 3. In the "
    "easier game it is always 2+2+2.",
)
PEEK = _rule("peek", _PLACING, "You may look at your own face-down pieces, and at nobody else's.")
TOO_FEW = _ruling("too-few", _PLACING, "If you run out of pieces, you place only what you have.")
REVEAL = _rule("reveal", _ACTING, "When everyone has finished placing, turn every piece face up.")
ACT = _rule(
    "act", _ACTING, "On your turn, use one of your own elites in the realms, or pass (meld pass)."
)
ELITE_HOME = _rule(
    "elite-home",
    _ACTING,
    "A chosen elite goes home behind your screen, whether you use its action or skip it.",
)
RAVEN = _rule(
    "raven", _ACTING, "The Raven (ravn) carries one treasure from its own realm to any other realm."
)
VALKYRIE = _rule(
    "valkyrie",
    _ACTING,
    "The Valkyrie (valkyrje) may step to a neighbouring realm. Then she pulls up to 2 of your own "
    "pieces to her, from the realms next to hers.",
)
WYRM = _rule(
    "wyrm",
    _ACTING,
    "The Wyrm (orm) may step to a neighbouring realm. Then it scares up to 2 enemy pieces out of "
    "its realm into the realms next to it, together or apart, as you choose.",
)
ENEMIES_ONLY = _rule("enemies-only", _ACTING, "The Wyrm never scares your own pieces.")
NEIGHBOURS = _rule(
    "neighbours",
    _ACTING,
    "Each realm has two neighbours (tilgrensende riker), one on either side in the ring. Only "
    "the Raven reaches further.",
)
ELITES_MOVE = _rule("elites-move", _ACTING, "Elites can be pulled and scared like any other piece.")
PASSING = _rule(
    "passing",
    _ACTING,
    "Passing is final: all your elites go home, and you act no more this round. With no elite in "
    "the realms, you must pass.",
)
NEXT_ORDER = _rule(
    "next-order",
    _ACTING,
    "In the normal game, on passing you choose any free place in the next turn order. It applies "
    "from this round's treasure phase on.",
)
REALM_BY_REALM = _rule(
    "realm-by-realm", _SHARING, "Settle the realms one by one, clockwise from the start marker."
)
COUNTING = _rule(
    "counting",
    _SHARING,
    "Count each player's Vikings in the realm. A double, with two axes, counts 2. Elites never "
    "count, and with no Viking there you get no pick.",
)
MAJORITY = _rule(
    "majority",
    _SHARING,
    "Players who are tied with nobody pick first, from most Vikings (majoritet) to fewest. They "
    "go before every tied player, even one with more Vikings.",
)
TIES = _rule(
    "ties",
    _SHARING,
    "Tied players (uavgjort) pick last, in turn order, and only if a treasure is left for each of "
    "them. Of two tied groups, the one with more Vikings goes first.",
)
ONE_TREASURE = _rule(
    "one-treasure", _SHARING, "You take at most one treasure from a realm, and you may decline."
)
CARRIER = _rule(
    "carrier",
    _SHARING,
    "One of your Viking pieces in that realm, single or double as you choose, carries the "
    "treasure home.",
)
STAYING = _rule(
    "staying", _SHARING, "All other Vikings, and unclaimed treasures, stay for the next round."
)
DRAFT = _rule(
    "draft",
    _SHARING,
    "After the last realm, everyone takes an artifact from the row, in the new turn order. You "
    "need not have its materials yet. In the easier game, draw one unseen instead.",
)
ROUND_END = _rule(
    "round-end",
    _SHARING,
    "Move the start marker one realm clockwise. In the easier game, the next player clockwise "
    "becomes first player (startspiller).",
)
MEMORY = _ruling(
    "memory",
    _SHARING,
    "Treasures and picked artifacts go behind your screen, but everyone saw them, so this app "
    "keeps showing them.",
)
TREASURE_POINTS = _rule(
    "treasure-points",
    _SCORING,
    "A treasure shows one material and some points. After round 3, every treasure scores its "
    "points, whether or not it goes on an artifact.",
)
ARTIFACTS = _rule(
    "artifacts",
    _SCORING,
    "An artifact scores once if you have all its materials: wood (treverk), metal (metall), hide "
    "(skinn) or gem (edelsten). Each treasure serves one artifact only.",
)
LEAF = _rule(
    "leaf",
    _SCORING,
    "You may flip any artifacts instead of scoring them. Each is then a Yggdrasil leaf "
    "(Yggdrasilblad), which stands for one material of any kind.",
)
WINNER = _rule(
    "winner",
    _SCORING,
    "Most points wins. A tie goes to the most treasures, then to the most Vikings left in the "
    "realms. After that, the win is shared.",
)
DOUBLE_IN_TIE = _ruling(
    "double-in-tie", _SCORING, "A double Viking counts 2 in the last tie-break too."
)
ESSENCE = _rule(
    "essence",
    _VARIANT,
    "In the essence variant, as you place a piece you may show an artifact with that realm's "
    "essence (essens): ice (is), earth (jord) or fire (ild). Then place one more piece there.",
)
ESSENCE_ONCE = _rule(
    "essence-once",
    _VARIANT,
    "A shown artifact stays face up and cannot be shown again. It still scores or flips as usual.",
)
ESSENCE_CHAIN = _ruling(
    "essence-chain",
    _VARIANT,
    "The extra piece is placed like any other, so you may show another artifact for it.",
)
