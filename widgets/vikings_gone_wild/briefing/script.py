"""What to read aloud. With several expansions' passages, there is no time for advice."""

from collections.abc import Iterator

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.draft import GODS
from vikinglib.vikings_gone_wild.expansions.elements import Elements
from vikinglib.vikings_gone_wild.expansions.guilds import Armouries, Guilds
from vikinglib.vikings_gone_wild.expansions.magic import Magic
from vikinglib.vikings_gone_wild.expansions.walls import Walls
from vikinglib.vikings_gone_wild.favors import thresholds
from vikinglib.vikings_gone_wild.missions import MISSIONS
from vikinglib.vikings_gone_wild.scoring import BONUS
from vikinglib.vikings_gone_wild.state import State
from widgets.briefing.parts import Passage
from widgets.vikings_gone_wild.briefing.checklist import modules

_EXPANSIONS: dict[type, Passage] = {
    Walls: Passage(
        "Walls",
        "Put a wall on a town hall.",
        "With a Wall Builder, you may pay one gold for a wall, twice a turn. A building takes up "
        "to three, each with a defense of one, and they stay until they are broken. An attacker "
        "must break them first, all at once, and scores nothing for it. But if every attacker "
        "flies, they go straight over.",
    ),
    Armouries: Passage(
        "Forges and towers",
        "Show the two tokens.",
        "Each round, a Forge makes a token for one more attack, and a Boost Tower makes one for "
        "defense. Use them that round, or lose them.",
    ),
    Guilds: Passage(
        "Teams",
        "Show a Guild Tower.",
        "Teammates share one score, add up their things for the bonuses, and never attack each "
        "other. Once a round, your Guild Tower lets you borrow a card from your teammate's hand, "
        "to play at once. Upgrade it, and you can borrow a resource or token too.",
    ),
    Magic: Passage(
        "Magic",
        "Show a curse, a blessing and an egg.",
        "Spells take the place of the defense piles. With a Sorceress Tower, each round you curse "
        "an enemy building or bless your own. Each curse takes one off its defense, down to one, "
        "and stays. A blessing clears every curse there, or stops the next. Dreki lays an egg. "
        "Unless someone destroys it, it hatches on your next turn, and fights once, with "
        "strength three.",
    ),
    Elements: Passage(
        "Elements",
        "Point to your artifact board.",
        "Each round your master makes a fire, water or nature token. Put it on one of your "
        "buildings, which hold one each. Flip a token to use its element, and it comes back next "
        "round. Elements pay for the effects on your units, and for your three artifacts. Each "
        "artifact can boost a unit or hero once a round, at any level that your master has "
        "reached. Upgrades work at once, and a level three master makes two tokens a round and "
        "scores five points.",
    ),
}
_GODS = Passage(
    "Gods",
    "Have everyone read out their God.",
    "Your God is your master, and gains a power of its own at level three.",
)
_ADVICE = Passage(
    "Some advice",
    "Spread out a starting deck.",
    "You start with mostly beer, and only two warriors. So spend the first rounds on better "
    "cards and on your first few buildings. Each card that you buy makes your deck bigger, so "
    "buy those that you want to see again. Every building is a target, so buy defense before your "
    "village gets big. And look at the bonus cards now: they can decide a close game.",
)


def script(state: State) -> Iterator[Passage]:
    used = modules(state)
    if ragnarok.Ragnarok in used:
        yield from _ragnarok(state)
        return
    yield Passage(
        "The goal",
        "Point to the score track and the bonus cards.",
        "We each build a village and a deck of cards, and raid each other for points. When "
        f"{'a team' if Guilds in used else 'someone'} reaches {endgame.goal(state)}, we finish "
        f"the round. Then each of these four bonus cards gives {BONUS} points, split on a tie, "
        "and the highest score wins.",
    )
    yield from _village(state, scores=True)
    yield from _raids(state)
    extras = [_EXPANSIONS[module] for module in used if module in _EXPANSIONS]
    extras += [_GODS] * (GODS in state.decks)
    yield from extras if len(extras) > 1 else [*extras, _ADVICE]
    yield Passage(
        "End of a round",
        "Put back all that you moved.",
        "After the last turn, move unused barrels and bars into containers, or lose them. A "
        "container with four scores a point. Discard your played cards and your hand, clear the "
        "construction and damage tokens, and slide Odin's path along. The next player starts. "
        "Ready?",
    )


def _village(state: State, scores: bool) -> Iterator[Passage]:
    path = ", or from this row, Odin's path" * scores
    makers = "Breweries make a beer, and Gold Factories a gold. " * ("brewery" in state.supply)
    yield Passage(
        "A round",
        "Draw five cards.",
        f"A round starts with production. {makers}Then everyone draws five cards, and takes one "
        "turn. On your turn, do as much as you can afford, in any order. When your deck runs out, "
        "shuffle your discards.",
    )
    yield Passage(
        "Buying",
        "Point to a card's price.",
        "There are two kinds of money, beer and gold. Pay with cards from your hand, or with "
        "barrels and bars from your buildings. You can always trade two of one for one of the "
        f"other. Buy cards from the piles{path}. A new card "
        "joins your played cards, so you cannot use it until it comes round in your deck.",
    )
    yield Passage(
        "Try it",
        "Lay out three Beer, a Gold and a Viking Warrior.",
        "Say that this is my hand. I can spend three beer and one gold, on one thing or on "
        "several. Or I can trade two of the beer, and have two gold and one beer. Either way, "
        "my warrior can still attack, because that costs nothing. There is no saving up with "
        "cards: what I do not spend is discarded at the end of the round. To save, I need "
        "barrels and bars, and a container to keep them in.",
    )
    yield Passage(
        "Building",
        "Put a building by your town hall, with a construction token.",
        "Buildings stay in front of you. A new one does nothing until next round, and cannot be "
        "attacked until then. Your town hall has room for three. Pay three gold to upgrade it, "
        "and from next round it has room for six. Level three has no limit"
        f"{', and scores five points' * scores}. You can never have more than three alike.",
    )


def _raids(state: State) -> Iterator[Passage]:
    has_choice = len(state.sides) > 2 or state.variant.recipe.has_teams
    victim = " Pick just one victim a turn, who has not been attacked this round, if you can."
    yield Passage(
        "Attacking",
        "Send two warriors at a town hall.",
        "To attack, play units from your hand against one building. If their strength is at "
        "least its defense, you damage it. It still works, but you score: one point for the "
        f"first building in a turn, and two for each one after that.{victim * has_choice} You "
        "can also beat Draco once a round, for a beer or a gold, and the undead on Odin's path, "
        "for a resource and a point.",
    )
    yield Passage(
        "Defending",
        "Hold up your hand.",
        "When you are attacked, you may add defense from your hand, and the attacker cannot "
        "send more. If your total is higher, you score a point for each unit or hero that you "
        "stopped, and one more if nothing of yours is damaged that turn.",
    )
    yield Passage(
        "An example",
        "Point to a building's defense.",
        "Say that a building has a defense of three. If I send exactly three strength, that is "
        "enough, unless you add even one point of defense. Then you score and I do not. So I "
        "may want to send more than I need. But each unit attacks only once, so that leaves "
        "less for your next building. Your defense stays on that building for the round.",
    )
    missions = (
        "You have two missions. Once a round, complete one on your turn, for its points. You get "
        "a new one next round, or can pay a gold to swap one. "
    )
    whose = "both teammates choose" if state.variant.recipe.has_teams else "you choose"
    has_missions = MISSIONS in state.decks
    yield Passage(
        "Missions and favors" if has_missions else "Favors",
        "Point to them.",
        f"{missions * has_missions}At {listed(thresholds(state))} points, {whose} a divine "
        "favor, a powerful card for your deck. Damaging a level three town hall earns one too.",
    )


def _ragnarok(state: State) -> Iterator[Passage]:
    is_solo, objectives = len(state.clans) == 1, len(state.rows[ragnarok.OBJECTIVES])
    company = "You face it alone" if is_solo else "Everyone here wins or loses together"
    yield Passage(
        "The goal",
        "Point to the army's deck, the objectives and the score track.",
        f"An undead army is coming. {company}. To win, destroy the boss at the bottom of this "
        f"deck, and meet all {objectives} objectives, in either order. The team token starts on "
        f"{state.counters[ragnarok.TEAM]}, and only ever goes down. The doom token starts on "
        "zero, and climbs by one each round. If doom catches the team token, the game is lost. "
        "Nobody scores points, and players never attack each other.",
    )
    yield from _village(state, scores=False)
    yield Passage(
        "Fighting the army",
        "Send two warriors at a card on the track.",
        "On your turn, play units from your hand against an undead unit or building. If their "
        "strength is at least its defense, it is destroyed, and its space stays empty for now. A "
        "challenge cannot be attacked: do what it asks, and it goes away. Nothing can attack the "
        "Dark Assassin. The boss has several lives, and each successful attack takes one. You "
        "can also beat Draco once a round, for a beer or a gold.",
    )
    yield Passage(
        "The army strikes",
        "Point to the two horns.",
        "After the turns, the army acts. At first the horns are silent, so there is time to "
        "build. One wakes when doom reaches two, and the other at five. From the next round on, "
        "the card under a sounding horn strikes. A building or a challenge simply costs the team "
        "points. A unit or the boss attacks every player, at the strongest building that it can "
        "beat. Play defense cards from your hand to hold it off. For each player who fails, the "
        "team loses points. Then that card is discarded, unless it is the boss.",
    )
    yield Passage(
        "An example",
        "Point to the last space of the track.",
        "Say that an undead unit with strength four stands under a sounding horn, and your "
        "buildings have defenses of two, three and five. It cannot beat the five, so it goes "
        "for the three. Equal strength wins, so you need two more defense from your hand, to "
        "make five. If you cannot find that, the team pays. And if it can beat none of your "
        "buildings at all, that counts as a failure too. So the safest way to deal with a card "
        "is to destroy it on your turn, before it strikes.",
    )
    yield Passage(
        "End of a round",
        "Put back all that you moved.",
        "Next, Push Back moves one space to the right, until it falls off the track. The army "
        "closes up behind it, new cards fill the gaps, and doom goes up by one. Move unused "
        "barrels and bars into containers, or lose them. Discard your played cards and your "
        "hand, and clear the construction and damage tokens. One tip: deal first with whatever "
        "is about to stand under a horn, and start on the objectives early. Ready?",
    )
