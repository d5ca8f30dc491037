"""What if? Dice, bid, bets and artifacts: who wins, who is Chief, and the picking order."""

from collections.abc import Iterator
from functools import partial

from vikinglib.engine.context import who
from vikinglib.engine.game import Game
from vikinglib.engine.packs import Pack
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted
from vikinglib.spoils_of_war import components, rules, steps
from vikinglib.spoils_of_war.bidding import Bet, Turn
from vikinglib.spoils_of_war.cards import Card, slug
from vikinglib.spoils_of_war.dice import FACES, dice_of
from vikinglib.spoils_of_war.effects import ArtifactQuestion
from vikinglib.spoils_of_war.game import position
from vikinglib.spoils_of_war.glossary import faces
from vikinglib.spoils_of_war.reactions import MayUse, Resolve
from vikinglib.spoils_of_war.scoring import ARTIFACTS, MIRROR, TYPE_OF
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, LEAST_BET, SIDES, State
from vikinglib.spoils_of_war.timing import ARTIFACT_NAMES, RAVENS
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.card_art import die, picture
from widgets.spoils_of_war.pieces import card_face
from widgets.ui.html import Markup
from widgets.ui.seats import seat_names
from widgets.what_if.form import Form
from widgets.what_if.guide import Event, Finding, Guide, Scene

_MOMENTS = {"bet": "Challenged", "bid": "Still bidding"}
_GOLD = range(101)
_EXTRA_DICE = 6
_ONE_BOX_PILE = components.pile_size(5)
_MOST_IN_A_STASH = 40


def _picture(pack: Pack, stage: int, name: str) -> Markup:
    """Of the printing that `position` takes first."""
    face = min(faces(pack, name), key=lambda face: abs(face.stage - stage), default=None)
    return card_face(Card(0, face, is_up=True)) if face else picture(name)


def ask(form: Form) -> Scene:
    dice = {str(face): f"a {face}" for face in FACES}
    roll = partial(form.pieces, picture=lambda face: die(int(face)))
    any_card = {name: name for name in (*ARTIFACTS, *TYPE_OF)}

    form.section("The table")
    players = form.number("players", "Players", components.PLAYERS, 3)
    round = form.number("round", "Round", range(1, components.ROUNDS + 1), 4)
    cards = partial(form.pieces, picture=partial(_picture, form.pack, components.stage_of(round)))
    chief = form.seat("chief", "Chief so far", players)
    step_bidding = form.flag("step_bidding", "Step bidding")
    spoils = cards(
        "spoils", "Cards to be won, if they matter", any_card, most=components.pile_size(players)
    )

    form.section("The last bid")
    each = components.dice_each(players)
    bidder = form.seat("bidder", "Made by", players)
    quantity = form.number("quantity", "How many dice", range(1, (each + 2) * players), 6)
    face = form.choice("face", "Showing", {face: str(face) for face in FACES}, 4)
    at = form.choice("at", "It is", _MOMENTS, "bet")

    cups, gold, stashes, bets = [], {}, {}, []
    roles = {bidder: DECLARER, (bidder + 1) % players: CHALLENGER} if at == "bet" else {}
    for seat, name in enumerate(seat_names(players)):
        form.section(f"{name}, the {roles[seat].title()}" if seat in roles else name)
        usual = sorted(str(FACES[(seat + place) % len(FACES)]) for place in range(each))
        cups.append("".join(roll(f"dice_{seat}", "Dice", dice, usual, most=each + 4)))
        gold[seat] = form.number(f"gold_{seat}", "Gold, with any bet", _GOLD, 70)
        if at == "bet":
            sides = {side: side.title() for side in SIDES}
            side = roles.get(seat) or form.choice(f"side_{seat}", "Backs the", sides, DECLARER)
            bets.append(f"bet {side} {form.number(f'stake_{seat}', 'Bet', _GOLD, 10)}")
        artifacts = {name: name for name in ARTIFACTS}
        down = cards(f"down_{seat}", "Face-down artifacts", artifacts, most=_MOST_IN_A_STASH)
        up = cards(f"up_{seat}", "Face-up cards", any_card, most=_MOST_IN_A_STASH)
        if down or up:
            stashes[seat] = ", ".join([*down, *(f"+{name}" for name in up)])

    rolls = []
    if any("Megingjord" in stash for stash in stashes.values()):
        form.section("If Megingjord is used")
        extra = roll("extra", "Its dice. With fewer than 6, the app rolls", dice, most=_EXTRA_DICE)
        rolls = ["".join(extra)] * (len(extra) == _EXTRA_DICE)

    def move(game: Game[State, Facts]) -> str | None:
        """The bets are given, so no artifact is offered until they are down."""
        if not bets or all(game.state.wagers):
            return None
        asked = game.state.decision
        return bets[asked.seat] if isinstance(asked, Bet) else PASS

    table = {"at": at, "players": players, "round": round, "chief": chief}
    table |= {"step_bidding": step_bidding, "bid": f"{quantity}x{face}", "bidder": bidder}
    held = {"dice": [cup or " " for cup in cups], "gold": gold, "stashes": stashes}
    return Scene({**table, **held, "spoils": ", ".join(spoils), "rolls": rolls}, move)


def faults(game: Game[State, Facts]) -> Iterator[Finding]:
    state, usual = game.state, components.dice_each(game.players)
    # A raven may have changed hands since the roll.
    ravens = sum(card.is_up and card.face.name in (*RAVENS, MIRROR) for _, card in state.owned())
    for seat, cup in enumerate(state.cups):
        if cup.size < usual or (
            cup.size > usual and state.dice_in_play > usual * game.players + ravens
        ):
            wrong = f"{who(seat)} has {counted(cup.size, 'die', 'dice')}, not {usual}."
            yield Finding(wrong, [rules.DICE, *[rules.RULES["raven-dice"]] * (cup.size > usual)])
    if len(state.spoils) != (pile := components.pile_size(game.players)):
        short = f"There are {pile} cards to be won. Enter them all, or none."
        yield Finding(short, [rules.PILES if pile <= _ONE_BOX_PILE else rules.TWO_SETS])
    if state.round == 1 and (any(state.stashes) or {*state.gold} != {components.STARTING_GOLD}):
        yield Finding("In round 1, no card has been won and no gold lost.", [rules.SETUP])
    assert state.bid
    if state.bid.quantity > state.dice_in_play:
        too_many = f"The bid is {state.bid}, with {state.dice_in_play} dice in play."
        yield Finding(too_many, [rules.MOST_DICE])
    if state.step_bidding and state.bid.quantity < game.players:
        yield Finding(f"The bid is only {state.bid}.", [rules.STEP_BIDDING])


def cite(event: Event) -> Iterator[Rule]:
    step, move, before, _ = event
    verb, _, name = move.partition(" ")
    match step:
        case MayUse() | Turn() if verb in ("use", "reveal"):
            yield rules.RULES[slug(ARTIFACT_NAMES[name.split()[0]])]
            yield from [rules.REVEAL, rules.ONE_TIME] * (verb == "reveal")
        case Turn():
            yield rules.HIGHER if verb == "bid" else rules.CHALLENGE
        case Resolve():
            yield rules.RULES[slug(before.find(step.use.card)[1].power.name)]
        case ArtifactQuestion():
            yield from step.rules(before)
        case steps.ShowBets():
            yield rules.SHOW_BETS
        case steps.Lift():
            yield rules.SHOW_DICE
        case steps.Judge():
            yield rules.AT_LEAST
        case steps.Divide():
            yield from (rules.PAY, rules.NEW_CHIEF)


def outcome(game: Game[State, Facts]) -> Iterator[Finding]:
    showdown = game.state.showdown
    if not (showdown and isinstance(game.view().decision, steps.Pick)):
        return
    order, found = showdown.winners, dice_of(showdown.found, showdown.bid.face)
    side = DECLARER if showdown.holds else CHALLENGER
    result = (
        f"The {side.title()}’s side wins: the bid was {showdown.bid}, and the dice show {found}."
    )
    yield Finding(result, [rules.AT_LEAST])
    yield Finding(f"{who(game.state.chief)} is Chief.", [rules.NEW_CHIEF])
    stakes = {seat: showdown.wagers[seat].gold for seat in order}
    pickers = ", then ".join(f"{who(seat)} (bet {stakes[seat]})" for seat in order)
    broke = [rules.BROKE, rules.RULES["broke-order"]] * (min(stakes.values()) < LEAST_BET)
    yield Finding(f"The picking order: {pickers}.", [rules.PICK_ORDER, rules.PICK, *broke])


GUIDE = Guide(position, ask, cite, outcome, faults)
