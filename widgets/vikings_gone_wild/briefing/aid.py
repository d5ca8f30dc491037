"""The turn aid, with only the rules of the set-up in hand."""

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.expansions.draft import GODS
from vikinglib.vikings_gone_wild.expansions.elements import Elements
from vikinglib.vikings_gone_wild.expansions.guilds import Armouries, Guilds
from vikinglib.vikings_gone_wild.expansions.magic import Magic
from vikinglib.vikings_gone_wild.expansions.ragnarok import Ragnarok
from vikinglib.vikings_gone_wild.expansions.walls import Walls
from vikinglib.vikings_gone_wild.favors import thresholds
from vikinglib.vikings_gone_wild.missions import MISSIONS
from vikinglib.vikings_gone_wild.rules import RULES
from vikinglib.vikings_gone_wild.state import State
from widgets.briefing.parts import reminders
from widgets.ui.html import Markup, join
from widgets.vikings_gone_wild.briefing.checklist import modules

_EXPANSIONS: dict[type, tuple[str, str]] = {
    Walls: ("Walls", "wall-builder three-walls wall flying"),
    Armouries: ("Tokens", "forge boost-tower"),
    Guilds: ("Teams", "teammate borrow borrow-token team-bonuses"),
    Magic: ("Magic", "sorceress-tower curse bless egg baby-dreki"),
    Elements: ("Elements", "element flip master artifact"),
    Ragnarok: ("Ragnarok phase", "encounter undead-target failed-defense regroup doom"),
}


def _section(title: str, ids: str, *first: str) -> Markup:
    return reminders(title, *first, *(RULES[id] for id in ids.split()))


def aid(state: State) -> Markup:
    used = modules(state)
    is_rivalry, supply = Ragnarok not in used, state.supply
    phases = (
        "Produce: every building that makes something does so."
        + " So does your master." * (Elements in used),
        "Draw 5 cards"
        + ", and 1 more for each Tavern" * ("tavern" in supply)
        + "."
        + " Refill your missions." * (MISSIONS in state.decks),
        "Take turns: buy, build, upgrade and attack, in any order.",
        *["Resolve the Ragnarok phase."] * (not is_rivalry),
        "Store produce in containers." + " One that holds 4 earns 1 VP." * is_rivalry,
        "Discard played cards and hands. Clear construction and damage tokens."
        + " Discard the path's last card." * is_rivalry
        + " Pass the first-player token left." * (len(state.clans) > 1),
    )
    missions = " one-mission swap" * (MISSIONS in state.decks)
    sections = [
        reminders("A round", *phases, in_order=True),
        _section("Your turn", f"bought exchange village-limit three-alike construction{missions}"),
    ]
    if is_rivalry:
        marks = f"Divine favors come at {listed(thresholds(state))} VP."
        goal = f"{endgame.goal(state)} VP make this round the last."
        sections += [
            _section("Attack", "strength one-victim protected attack-points undead draco"),
            _section("Defense", "defend repelled total-defense"),
            _section("Favors and the end", "bonuses", marks, goal),
        ]
    else:
        sections += [
            _section("Attack", "army challenge boss draco"),
            _section("The end", "ragnarok-lost ragnarok-won"),
        ]
    sections += (_section(*_EXPANSIONS[module]) for module in used if module in _EXPANSIONS)
    gods = [rule for rule in RULES if rule.id.startswith("god-")]
    return join(*sections, reminders("Gods", *gods) * (GODS in state.decks))
