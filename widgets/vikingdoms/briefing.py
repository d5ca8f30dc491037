"""Setting up and teaching the printed Vikingdoms."""

from vikinglib.engine.game import Game
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import SIZE
from vikinglib.vikingdoms.scoring import ALLIES, COINS_TO_WIN, VOLUND_COINS
from vikinglib.vikingdoms.state import VIKINGS, State
from vikinglib.vikingdoms.views import Facts
from widgets.briefing.parts import Briefing, Chore, Passage
from widgets.vikingdoms.about import aid


def brief(game: Game[State, Facts]) -> Briefing:
    return Briefing(_checklist(game.state), _SCRIPT, aid())


def _checklist(state: State) -> list[Chore]:
    in_row, drawn = sum(map(len, state.islands)), sum(map(len, state.territories))
    return [
        Chore("Board", f"Join the 6 board tiles, to make {SIZE} by {SIZE} squares.", rules.BOARD),
        Chore("Each player", f"Take a colour's {VIKINGS} Vikings and 2 territory markers."),
        Chore("First tiles", f"Shuffle the {in_row + drawn} territory tiles, and draw one each."),
        Chore(
            "Islands",
            f"Lay the other {in_row} face up beside the board, in a row of {len(state.islands)} "
            "pairs.",
        ),
        Chore(
            "Territories",
            "Put your tile in front of you, with a marker on each side. The left is your lockup. "
            "The right is your camp: stand your Vikings there.",
        ),
        Chore(
            "Prisoners",
            "Read the number of prisoners on your own tile, and move that many of your "
            "opponent's Vikings to your lockup.",
        ),
        Chore("Allies", f"Lay the {len(ALLIES)} ally tiles on the board's free side."),
        Chore(
            "Who starts",
            "Whoever's tile shows fewer coins, or on a tie the younger player, puts the raid "
            "marker at either end of the row of islands, and moves first.",
        ),
    ]


_SCRIPT = (
    Passage(
        "The goal",
        "Point to the row of islands.",
        "We are two Viking leaders, and we are going to raid these islands, one after another. "
        "Each island is two tiles, and in every raid we get one each. A tile shows a building, "
        "some coins and some prisoners. You win if, at the end of a raid, you have three "
        f"villages, or three ports, or at least {COINS_TO_WIN} coins. Since we both get a tile "
        "every time, the whole fight is over who picks first, and we settle that on the board.",
    ),
    Passage(
        "Your turn",
        "Place a few Vikings of each colour, then move one onto another.",
        "On your turn, do one of two things. Either take a Viking from your camp and place it on "
        "any empty square, or make a move. A stack of Vikings is called a troop, and a lone "
        "Viking is a troop too. To move, lift as many as you like off the top of one troop, keep "
        "them in order, and put them on another troop. You can never move to an empty square. "
        "And here is the surprise: you may move any troop, even one with my Viking on top.",
    ),
    Passage(
        "How troops move",
        "Build each height, and show its move.",
        "A troop's height tells you how it moves. A troop of one steps a single square, up, down "
        "or sideways. Two slides in a straight line, like a rook in chess. Three leaps in an L, "
        "like a knight, and it is the only one that can jump. Four slides diagonally, like a "
        "bishop. Five goes straight or diagonally, like a queen. Always count the height before "
        "you lift anything, so a single Viking taken off a troop of three still leaps like a "
        "knight. One thing is forbidden: you may not simply undo the move that I just made.",
    ),
    Passage(
        "Try it",
        "Put a troop of two and a lone Viking at opposite ends of an empty row.",
        "Which of these can reach the other? The troop of two can, because it slides along the "
        "row. It can send just its top Viking, or both. The lone Viking cannot, because it "
        "steps only one square. And notice that a move changes the height of both troops, so "
        "each of them will move differently next time.",
    ),
    Passage(
        "The golden rule",
        "Stack six Vikings.",
        "As soon as a troop is six or more high, it goes raiding. Whoever has the top Viking "
        "leads the raid and picks first, no matter who built the troop. Now the golden rule: if "
        "you can build a raiding troop with your own Viking on top, you must. You are allowed to "
        "build one for me, but the golden rule never makes you.",
    ),
    Passage(
        "A raid",
        "Hold up the two tiles by the raid marker.",
        "The leader takes one of the two tiles at the marker, and the other player gets what is "
        "left. Then four things happen, in order. First, prisoners. Compare the prisoners on the "
        "two new tiles. Whoever has more locks up the difference, taking enemy Vikings from "
        "their camp, or from the raiding troop if the camp runs out. Second, riots. Two tiles in "
        "the game show a rioter. If you get both, I take any one of your tiles, and lock up as "
        "many of your Vikings as it shows prisoners. Third, allies. Your second village, second "
        "port or second fortress earns you an ally. Fourth, if you hold at least two prisoners, "
        "you may call an exchange, and we each send the same number home.",
    ),
    Passage(
        "The allies",
        "Show each ally.",
        "There are four allies, and you choose from those that are left. Freya frees you from "
        f"the golden rule. Völund is worth {VOLUND_COINS} coins. Gunnar lets you swap two "
        "islands in the row, right away. And Löke locks up two of my Vikings, right away. Keep "
        "your ally under one of your tiles.",
    ),
    Passage(
        "Winning",
        "Afterwards, put back every Viking and tile that you moved.",
        "Only when the whole raid is settled do we look for a winner, so a riot can snatch a win "
        "away. If we both get there together, three of a kind beats coins, and otherwise the "
        "raid's leader wins. If nobody has won, the raiding troop goes home to our camps, the "
        "marker moves to the next island, and every other troop stays where it is. One tip: "
        "before you finish a turn, check whether you have left me a way to make six. Ready?",
    ),
)
