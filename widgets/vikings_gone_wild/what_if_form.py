"""The questions of "What if?": two villages, and the attacks of one on the other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.game import Game
from vikinglib.engine.options import read_options
from vikinglib.engine.steps import PASS
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.combat import STRIKE, Defend, Muster, strength_against, target_name
from vikinglib.vikings_gone_wild.expansions.draft import GODS, KEPT
from vikinglib.vikings_gone_wild.expansions.elements import (
    COPY,
    GRENDELS_GUARD,
    THORS_WARRIOR,
    WARRIOR,
    Elements,
    boosts_of,
)
from vikinglib.vikings_gone_wild.expansions.guilds import TOWERS
from vikinglib.vikings_gone_wild.expansions.loans import LENT
from vikinglib.vikings_gone_wild.expansions.magic import Magic
from vikinglib.vikings_gone_wild.expansions.walls import MOST_WALLS, Walls
from vikinglib.vikings_gone_wild.module import targets
from vikinglib.vikings_gone_wild.raids import Raids
from vikinglib.vikings_gone_wild.setups import OPTIONS, SETUPS, copies_in_play, variant_for
from vikinglib.vikings_gone_wild.state import HALLS, TOP_MASTER, Building, Clan, State, seat_word
from vikinglib.vikings_gone_wild.steps import END, Turn
from vikinglib.vikings_gone_wild.variant import Recipe, Variant
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import DRACO
from vikinglib.vikings_gone_wild.vocabulary import ELEMENTS, RESOURCE_NAMES
from widgets.ui.html import tag
from widgets.ui.seats import seat_names
from widgets.vikings_gone_wild.pieces import face, role
from widgets.what_if.form import Form
from widgets.what_if.guide import Scene

ATTACKER, DEFENDER = 0, 1
_VP, _ATTACKS, _CURSES = range(61), range(11), range(10)
_MOST_CARDS, _MOST_BUILDINGS = 15, 18
_ENDINGS = {True: "Ends", False: "Goes on"}
_USUAL_VILLAGE = ("gold-container", "drakkar")


class _Attack(NamedTuple):
    aim: str
    sent: list[str]
    guards: list[str]


@dataclass
class _Player:
    vp: int = 0
    usable: list[Card] = field(default_factory=list)
    """What this player could be holding."""
    hand: list[str] = field(default_factory=list)
    """With any tokens."""
    village: str = ""
    aims: dict[str, str] = field(default_factory=dict)
    """Its buildings and walls, as an attack names them."""
    is_raided: bool = False
    master: int = 0
    god: str = ""
    may_copy: bool = False
    artifacts: list[str] = field(default_factory=list)


def _has(recipe: Recipe, module: type) -> bool:
    return any(isinstance(each, module) for each in recipe.modules)


class _Table:
    """Asks only about what this set-up has."""

    def __init__(self, form: Form, variant: Variant, players: int) -> None:
        self.form, self.variant, self.names = form, variant, seat_names(players)
        self.has = partial(_has, variant.recipe)
        in_box = copies_in_play(variant, players)
        own = [it for it in variant.cards.values() if it.component in in_box and not it.source]
        self.own = own
        self.buildings = [card for card in own if card.kind == "building"]
        self.held = [card for card in own if card.is_in_decks or card.kind == "token"]

    def cards(
        self,
        name: str,
        label: str,
        options: Iterable[Card],
        usual: Iterable[str] = (),
        most: int = _MOST_CARDS,
    ) -> list[str]:
        cards = {card.id: card for card in options}
        return self.form.pieces(
            name,
            label,
            {id: card.name for id, card in cards.items()},
            [id for id in usual if id in cards],
            most=most,
            picture=lambda id: tag(
                "span", face(cards[id]), css=f"gw-card is-small {role(cards[id])}"
            ),
        )

    def player(self, seat: int, may_be_raided: bool) -> _Player:
        form, variant, player = self.form, self.variant, _Player()
        part = {ATTACKER: ", the attacker", DEFENDER: ", the defender"}.get(seat, "")
        form.section(self.names[seat] + part)
        if part or not variant.recipe.has_teams:
            player.vp = form.number(f"vp_{seat}", "VP before this turn", _VP, 0)
        if may_be_raided and seat != ATTACKER:
            player.is_raided = form.flag(f"raided_{seat}", "Attacked earlier this round")
        player.usable = self.held
        if self.has(Elements):
            self._master(seat, player)
        label = "Other cards and tokens held" if part else "Cards and tokens held"
        player.hand = list(self.cards(f"hand_{seat}", label, player.usable))
        if part:
            self._village(seat, player)
        return player

    def _master(self, seat: int, player: _Player) -> None:
        form, cards = self.form, self.variant.cards
        player.master = form.number(f"master_{seat}", "Master’s level", range(1, TOP_MASTER + 1), 1)
        drafted = (card for card in self.own if card.kind == "artifact")
        player.artifacts = self.cards(f"artifacts_{seat}", "Artifacts", drafted, (), KEPT)
        if gods := {id: cards[id].name for id in self.variant.pile(GODS)}:
            player.god = form.choice(f"god_{seat}", "God", gods, list(gods)[seat])
            powers = cards[player.god].amounts if player.master == TOP_MASTER else {}
            warrior = cards[THORS_WARRIOR if "warriors" in powers else WARRIOR]
            player.usable = [warrior if card.id == WARRIOR else card for card in self.held]
            player.usable += [cards[GRENDELS_GUARD]] * ("guard" in powers)
            player.may_copy = "copy" in powers

    def _village(self, seat: int, player: _Player) -> None:
        form, cards = self.form, self.variant.cards
        ids = [
            HALLS[form.number(f"hall_{seat}", "Town hall level", range(1, len(HALLS) + 1), 1) - 1]
        ]
        if self.variant.recipe.has_teams:
            levels = range(1, len(TOWERS) + 1)
            ids.append(TOWERS[form.number(f"tower_{seat}", "Guild Tower level", levels, 1) - 1])
        usual = _USUAL_VILLAGE * (seat == DEFENDER)
        ids += self.cards(f"village_{seat}", "Buildings", self.buildings, usual, _MOST_BUILDINGS)
        if seat == DEFENDER:
            form.section(f"On {self.names[seat]}’s buildings")
        words = []
        for id, address in zip(
            ids, Clan([], village=[*map(Building, ids)]).addresses(), strict=True
        ):
            name = " ".join([cards[id].name, *address.split()[1:]])
            marks = self._marks(seat, player, cards[id], address, name)
            words.append(":".join([id, *filter(None, marks)]))
            site = f"{seat_word(seat)} {address}"
            player.aims[site] = name
            if "wall" in marks:
                player.aims[f"{site} wall"] = f"The wall of {name}"
        player.village = " ".join(words)

    def _marks(self, seat: int, player: _Player, card: Card, address: str, name: str) -> list[str]:
        """As `position` writes them. The attacker's buildings only make, store and pay."""
        form, key, marks = self.form, f"{seat}_{address}", []
        if card.resource is not None:
            label, room = f"{name}: {RESOURCE_NAMES[card.resource]}", sum(card.makes + card.stores)
            stock = form.number(f"goods_{key}", label, range(room + 1), int(seat == DEFENDER))
            marks.append(str(stock or ""))
        if seat == ATTACKER:
            if self.has(Elements):
                elements = {"": "None", **{element: element.title() for element in ELEMENTS}}
                marks.append(form.choice(f"element_{key}", f"{name}: element", elements, ""))
            return marks
        states = {"": "Built"}
        if card.id not in (HALLS[0], TOWERS[0]):
            states["new"] = "Being built"
        if player.is_raided:
            states["damaged"] = "Damaged"
        if len(states) > 1:
            marks.append(form.choice(f"state_{key}", name, states, ""))
        if self.has(Walls):
            marks += ["wall"] * form.number(
                f"walls_{key}", f"{name}: walls", range(MOST_WALLS + 1), 0
            )
        if self.has(Magic):
            marks += ["curse"] * form.number(f"curses_{key}", f"{name}: curses", _CURSES, 0)
        return marks

    def attack(self, number: int, players: Sequence[_Player]) -> _Attack:
        form, cards = self.form, self.variant.cards
        form.section(f"Attack {number}")
        aims = {**players[DEFENDER].aims, DRACO: cards[DRACO].name}
        aim = form.choice(f"aim_{number}", "On", aims, list(aims)[min(number, len(aims) - 1)])
        boosts = [boost for card in self.held for boost in boosts_of(card)]
        boosts += [boost for id in players[ATTACKER].artifacts for boost in boosts_of(cards[id])]
        if players[ATTACKER].may_copy:
            drafted = (cards[id] for player in players for id in player.artifacts)
            boosts += [COPY + boost for card in drafted for boost in boosts_of(card)]
        army = [*self._usable(players, ATTACKER), *(cards[id] for id in boosts if id in cards)]
        units = (it for it in self.held if it.kind == "unit")
        usual = [max(units, key=lambda unit: unit.strength).id] * (number == 1)
        sent = self.cards(f"sent_{number}", "Sent", (it for it in army if it.can_be_sent), usual)
        if aim == DRACO or aim.endswith(" wall"):
            return _Attack(aim, sent, [])
        guards = (card for card in self._usable(players, DEFENDER) if card.defense)
        return _Attack(aim, sent, self.cards(f"guards_{number}", "Defended with", guards))

    def _usable(self, players: Sequence[_Player], seat: int) -> list[Card]:
        cards = self.variant.cards
        lent = players[seat + 2].hand if self.variant.recipe.has_teams else []
        return [*players[seat].usable, *(cards[LENT + id] for id in lent if LENT + id in cards)]


def ask(form: Form) -> Scene:
    form.section("The table")
    titles = {name: recipe.title for name, recipe in SETUPS.items() if _has(recipe, Raids)}
    setup = form.choice("setup", "Set-up", titles, "base")
    counts = SETUPS[setup].players
    count = form.number("players", "Players", counts, counts[0])
    first = form.seat("first", "First player this round", count)
    attacks = form.number("attacks", "Attacks in Red’s turn", _ATTACKS, 1)
    ends = form.choice("ends", "After them, the turn", _ENDINGS, True)

    variant = variant_for(form.pack, read_options(OPTIONS, {"setup": setup}))
    table, cards = _Table(form, variant, count), variant.cards
    players = [table.player(seat, first != ATTACKER and count > 2) for seat in range(count)]
    plan = [table.attack(number + 1, players) for number in range(attacks)]
    for _, sent, guards in plan:
        for seat, used in ((ATTACKER, sent), (DEFENDER, guards)):
            players[seat].hand += [id for id in used if cards[id] in players[seat].usable]

    def held(as_tokens: bool) -> list[str]:
        hands = (player.hand for player in players)
        return [
            " ".join(id for id in it if (cards[id].kind == "token") == as_tokens) for it in hands
        ]

    layout: dict[str, object] = {"players": count, "setup": setup, "first": first}
    layout |= {"hands": held(as_tokens=False), "tokens": held(as_tokens=True)}
    layout["villages"] = [player.village for player in players[:2]]
    layout["vp"] = [
        players[seat % 2 if variant.recipe.has_teams else seat].vp for seat in range(count)
    ]
    layout["raided"] = [seat for seat, player in enumerate(players) if player.is_raided]
    if table.has(Elements):
        layout["masters"] = [player.master for player in players]
        layout["artifacts"] = [" ".join(player.artifacts) for player in players]
        layout["gods"] = [player.god.removeprefix("god-") for player in players]
    return Scene(layout, partial(_move, plan, ends))


def _move(plan: Sequence[_Attack], ends: bool, game: Game[State, Facts]) -> str | None:
    asked, history = game.state.decision, game.history
    begun = [at for at, move in enumerate(history) if move.startswith("attack ")]
    if isinstance(asked, Turn):
        return _opening(game, plan[len(begun)]) if len(begun) < len(plan) else END * ends
    if not 0 < len(begun) <= len(plan):
        return None
    attack = plan[len(begun) - 1]
    if isinstance(asked, Muster):
        return [*(f"send {card}" for card in attack.sent), STRIKE][len(game.state.muster)]
    if isinstance(asked, Defend):
        played = sum(move.startswith("defend ") for move in history[begun[-1] :])
        return [*(f"defend {card}" for card in attack.guards), PASS][played]
    return None


def _opening(game: Game[State, Facts], attack: _Attack) -> str:
    """The engine's refusal is made to say which of the attacks it is about."""
    try:
        return game.check(f"attack {attack.aim}")
    except IllegalMove as refusal:
        if not (target := targets(game.state, ATTACKER).get(attack.aim)):
            raise IllegalMove(rules.WALL, "That wall is already broken.") from refusal
        detail = f"You cannot attack {target_name(target)}"
        if refusal.rule is rules.STRENGTH:
            might = strength_against(game.state.cards, attack.sent, target)
            detail += f" with strength {might} against defense {target.defense}"
        elif not attack.sent:
            detail += " with nothing"
        raise IllegalMove(refusal.rule, f"{detail}.") from refusal
