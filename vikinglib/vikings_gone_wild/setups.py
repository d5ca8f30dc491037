"""The ways to set the game up: each is a list of modules, with the cards that it uses."""

from collections import Counter
from functools import lru_cache

from vikinglib.engine.context import Context
from vikinglib.engine.options import Choice, Option, Options
from vikinglib.engine.packs import Pack
from vikinglib.vikings_gone_wild.components import components
from vikinglib.vikings_gone_wild.endgame import BONUSES, FIXED_BONUSES, Endgame
from vikinglib.vikings_gone_wild.expansions.draft import ARTIFACTS, GODS
from vikinglib.vikings_gone_wild.expansions.elements import Elements, PlayableMissions
from vikinglib.vikings_gone_wild.expansions.guilds import Armouries, Guilds
from vikinglib.vikings_gone_wild.expansions.magic import Magic
from vikinglib.vikings_gone_wild.expansions.ragnarok import Ragnarok
from vikinglib.vikings_gone_wild.expansions.walls import Walls
from vikinglib.vikings_gone_wild.favors import FAVORS, Favors
from vikinglib.vikings_gone_wild.missions import MISSIONS, Missions
from vikinglib.vikings_gone_wild.path import PATH, OdinsPath
from vikinglib.vikings_gone_wild.raids import Raids
from vikinglib.vikings_gone_wild.scoring import HANDICAPS, MAX_HANDICAP
from vikinglib.vikings_gone_wild.state import Clan, State
from vikinglib.vikings_gone_wild.variant import SUPPLY, Pile, Recipe, Variant
from vikinglib.vikings_gone_wild.village import Village

_RIVALRY = (Village(), Raids(), OdinsPath(), Missions(), Endgame(), Favors())
_PATH = ("Path", "Path undead")
_BASE_SUPPLY = Pile(("Unit", "Defense", "Building"))


def _each(kind: str, names: str) -> str:
    return " ".join(f"{kind}-{name}" for name in names.split())


def _in_teams(title: str, recipe: Recipe) -> Recipe:
    missions = recipe.piles[MISSIONS]
    piles = {**recipe.piles, MISSIONS: missions._replace(groups=(*missions.groups, "Team mission"))}
    return Recipe(title, (*recipe.modules, Guilds()), piles, range(4, 5), has_teams=True)


_BASE = Recipe(
    "Base game",
    _RIVALRY,
    {
        SUPPLY: _BASE_SUPPLY,
        PATH: Pile(_PATH),
        MISSIONS: Pile(("Mission",)),
        FAVORS: Pile(("Favor",)),
        BONUSES: Pile(("Bonus",)),
    },
)
_FORTRESS = Recipe(
    "Fortress",
    (*_RIVALRY, Walls()),
    {
        SUPPLY: Pile(
            (),
            "fairy wall-breaker pigator cannon anti-air-tower sheep-cannon "
            "brewery gold-factory wall-builder drakkar gold-container beer-container",
        ),
        PATH: Pile((*_PATH, "Guild Wars path"), "elf-archer*2 bone-crusher*2"),
        MISSIONS: Pile(
            ("Mission",),
            _each("mission", "break-that-wall build-that-wall learn-to-fly"),
            "mission-innkeeper",
        ),
        FAVORS: Pile(("Favor",), "ragnar"),
        FIXED_BONUSES: Pile((), _each("bonus", "the-great-wall frequent-flyer")),
        BONUSES: Pile(("Bonus",)),
    },
)
_TOTAL_WAR = Recipe(
    "Total War",
    (*_RIVALRY, Walls(), Armouries()),
    {
        SUPPLY: Pile(
            (),
            "fairy wall-breaker bear-rider-2 cannon anti-air-tower sheep-cannon "
            "brewery gold-factory drakkar forge boost-tower wall-builder",
        ),
        PATH: Pile(
            (*_PATH, "Guild Wars path"),
            "elf-archer*2 bone-crusher*2 pigator*2",
            "bear-rider recipe-theft money-theft",
        ),
        MISSIONS: Pile(
            ("Mission",),
            _each("mission", "break-that-wall build-that-wall learn-to-fly blacksmith boost"),
            _each("mission", "innkeeper gold beer"),
        ),
        FAVORS: Pile(("Favor",), "ragnar"),
        FIXED_BONUSES: Pile((), _each("bonus", "siege-master frequent-flyer")),
        BONUSES: Pile(("Bonus",), "bonus-the-great-wall"),
    },
)
_MAGIC_BONUSES = Pile((), _each("bonus", "magic-master dragon-master"))
_SPARK_OF_MAGIC = Recipe(
    "Spark of Magic",
    (*_RIVALRY, Magic()),
    {
        SUPPLY: Pile(
            (),
            "elf-archer sorceress dreki magic-intervention curse-trap magic-manipulation "
            "brewery gold-factory sorceress-tower beer-container gold-container drakkar",
        ),
        PATH: Pile((*_PATH, "Magic path"), "bone-crusher*2 pigator*2"),
        MISSIONS: Pile(
            ("Mission", "Magic mission"), remove=_each("mission", "beer gold innkeeper shield")
        ),
        FAVORS: Pile(("Favor",), "hel"),
        FIXED_BONUSES: _MAGIC_BONUSES,
        BONUSES: Pile((), _each("bonus", "follower accomplisher builder brewer miner")),
    },
)
_FULL_OF_MAGIC = Recipe(
    "Full of Magic",
    (*_RIVALRY, Magic()),
    {
        SUPPLY: Pile(
            (),
            "elf-archer sorceress dreki magic-intervention curse-trap magic-manipulation "
            "magic-potion gold-touch beer-container gold-container sorceress-tower drakkar",
        ),
        PATH: Pile(
            (*_PATH, "Magic path"),
            "bone-crusher*2 pigator*2",
            "beer-specialist gold-specialist scroll",
        ),
        MISSIONS: Pile(
            ("Mission", "Magic mission"),
            remove=_each("mission", "foundry brewer captain shield architect"),
        ),
        FAVORS: Pile(("Favor",), "hel", "dvergar"),
        FIXED_BONUSES: _MAGIC_BONUSES,
        BONUSES: Pile((), _each("bonus", "follower accomplisher conqueror builder")),
    },
)
_MASTERS = Recipe(
    "Masters of Elements",
    (Village(), Raids(), OdinsPath(), PlayableMissions(), Endgame(), Favors(), Elements()),
    {
        SUPPLY: Pile(("Elements unit", "Building")),
        PATH: Pile((*_PATH, "Elements path")),
        MISSIONS: Pile(("Mission", "Elements mission")),
        FAVORS: Pile(("Favor", "Elements favor")),
        FIXED_BONUSES: Pile(("Elements bonus",)),
        BONUSES: Pile(("Bonus",), remove=_each("bonus", "king-pig defender")),
        ARTIFACTS: Pile(("Artifact",)),
    },
)
SETUPS = {
    "base": _BASE,
    "ragnarok": Recipe("Ragnarok", (Village(), Ragnarok()), {SUPPLY: _BASE_SUPPLY}, range(1, 5)),
    "fortress": _FORTRESS,
    "total-war": _TOTAL_WAR,
    "guild-war": _in_teams("Guild War (2 v 2)", _FORTRESS),
    "total-guild-war": _in_teams("Total Guild War (2 v 2)", _TOTAL_WAR),
    "spark-of-magic": _SPARK_OF_MAGIC,
    "spark-of-magic-2v2": _in_teams("Spark of Magic (2 v 2)", _SPARK_OF_MAGIC),
    "full-of-magic": _FULL_OF_MAGIC,
    "masters-of-elements": _MASTERS,
    "gods": Recipe("Gods", _MASTERS.modules, {**_MASTERS.piles, GODS: Pile(("God",))}, range(2, 6)),
}
_OUTSIDE_PILES: dict[type, Pile] = {
    Village: Pile(("Monster",)),
    Ragnarok: Pile(("Army", "Army fort", "Challenge", "Boss", "Objective")),
    Armouries: Pile((), "attack-token defense-token"),
    Guilds: Pile(("Guild Wars tower",)),
    Magic: Pile(("Magic egg",), "baby-dreki"),
    Elements: Pile(("Master",)),
}
"""The cards that a module lays out by itself."""
_EACH_FOR_THEMSELVES = tuple(
    name for name, it in SETUPS.items() if BONUSES in it.piles and not it.has_teams
)
OPTIONS = (
    Option("setup", "Set-up", tuple(SETUPS), titles=tuple(it.title for it in SETUPS.values())),
    Option("long_game", "Play to 40 VP", needs=("setup", _EACH_FOR_THEMSELVES)),
    Option("no_missions", "Without missions", needs=("setup", ("masters-of-elements", "gods"))),
    *(
        Option(name, f"Handicap: {text}", tuple(range(MAX_HANDICAP + 1)), ("setup", ("ragnarok",)))
        for name, text in HANDICAPS.items()
    ),
    Option("scenario", "Five-minute scenario"),
)


def recipe(options: Options) -> Recipe:
    return SETUPS[str(options["setup"])]


def variant_for(pack: Pack, options: Options) -> Variant:
    return _variant(pack, tuple(options.items()))


@lru_cache(maxsize=32)
def _variant(pack: Pack, choices: tuple[tuple[str, Choice], ...]) -> Variant:
    options, cards = dict(choices), dict(components(pack))
    for module in recipe(options).modules:
        cards |= {card.id: card for card in module.more_cards(cards)}
    return Variant(cards, options, recipe(options))


def copies_in_play(variant: Variant, players: int) -> Counter[str]:
    """By component. Every player has starting cards and town halls."""
    piles = variant.recipe.piles
    unused = (MISSIONS,) if variant.options["no_missions"] else ()
    cards = variant.group("Basic", "Hall") * players
    cards += [card for name in piles if name not in unused for card in variant.pile(name)]
    for module in variant.recipe.modules:
        groups, named, _ = _OUTSIDE_PILES.get(type(module), Pile(()))
        cards += variant.group(*groups) + named.split()
    used = map(variant.cards.__getitem__, cards)
    return Counter(card.component for card in used if card.players <= players)


def set_up(variant: Variant, players: int, context: Context) -> State:
    """The table before the first round."""
    state = State(variant, [Clan([]) for _ in range(players)], {})
    for module in variant.recipe.modules:
        module.set_up(state, context)
    if variant.options["scenario"]:
        for module in variant.recipe.modules:
            module.shorten(state, context)
    return state
