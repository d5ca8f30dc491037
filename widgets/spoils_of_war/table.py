"""The Spoils of War table: what to do now, the spoils, the cups and the stashes."""

from vikinglib.engine.steps import PASS, clockwise
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, effects
from vikinglib.spoils_of_war.bidding import CHALLENGE, Bet, ChooseFirst, Turn
from vikinglib.spoils_of_war.dice import dice_of, read_bid
from vikinglib.spoils_of_war.reactions import UNUSED, WAIT, Aim, Copy, MayUse
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.timing import Moment
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war import artifact_controls, bid_controls, bidders, handover, holdings
from widgets.table.drawing import Drawing, Look, prompt
from widgets.ui.html import BREAK, Markup, classes, row, stack, tag, unseen
from widgets.ui.icons import COIN
from widgets.ui.seats import seat_names

STEPS = ("Treasure", "Roll", "Bid", "Bet", "Show bets", "Show dice", "Divide")
_EVERYTHING = "track odds spoils cups reveal stashes sums news"
_QUESTIONS = {
    ChooseFirst: "you are the Chief. Who bids first?",
    Bet: "place your bet.",
    effects.TakeUnpicked: "take one of the cards that are left.",
    effects.TakeLeftover: "take one of these leftovers.",
    effects.Peek: "peek at which card?",
    effects.SearchStash: "whose stash will you search?",
    effects.Trade: "take a card in exchange.",
    effects.SpyDice: "look under whose cup?",
    effects.SpyBet: "look at whose bet?",
    effects.GiveChalice: "you won with the Chalice. Which loser gets it?",
    effects.Reroll: "which die will you roll again?",
    effects.TurnDie: "which die will you turn?",
    effects.Declare: "which item shall this card be?",
    Aim: "cancel which artifact?",
    Copy: "copy which artifact?",
}
_DOINGS: dict[type, str] = {Turn: "bidding", Bet: "betting", Pick: "picking"}
_SIMPLE_MOVES = {
    CHALLENGE: "Challenge the bid.",
    PASS: "Use no artifact now.",
    WAIT: "Keep your any-time artifacts for your own turn.",
    "show": "Show two dice, and take the Lyre.",
    "pay": "Show nothing, and pay.",
}


def draw(view: View[Facts], look: Look) -> Markup:
    """A lesson's `focus` lists the parts to show, from `_EVERYTHING`.

    Without "sums", nothing is counted for the learner. Puzzles have two more: "lifted" is this
    round's reveal, counted, and "own" is the viewer's stash alone.
    """
    parts = (look.focus or _EVERYTHING).split()
    if "lifted" in parts and view.facts.round_winners:
        parts += ["reveal", "sums"]
    is_asked = look.live and bool(view.moves)
    is_picking = is_asked and type(view.decision) in (Pick, effects.TakeUnpicked)
    has_reveal = "reveal" in parts and view.facts.showdown is not None
    is_settled = has_reveal and bool(view.facts.round_winners)
    near = [
        bidders.headline(view) if has_reveal and "sums" in parts else "",
        bidders.news(view, look) if "news" in parts else "",
        _action(view, look) if is_asked else "" if look.focus else _idle(view, look),
        bid_controls.odds_panel(view, look) if "odds" in parts else "",
        holdings.spoils(view) if "spoils" in parts and not is_picking else "",
        holdings.seen_leftovers(view) if "spoils" in parts else "",
    ]
    far = [
        bidders.vikings(view, look, "sums" in parts)
        if "cups" in parts and not (is_settled or view.is_over)
        else "",
        bidders.reveal(view, look, "sums" in parts) if has_reveal else "",
    ]
    columns = (stack(*column) for column in (near, far) if any(column))
    return tag(
        "div",
        _track(view) if "track" in parts else "",
        tag("div", *columns, css="sw-columns"),
        _stashes(view, look, "sums" in parts) if "stashes" in parts else "",
        holdings.stash(view, look, view.seat or 0, "sums" in parts) if "own" in parts else "",
        css="sw-table vk-stack",
    )


def _track(view: View[Facts]) -> Markup:
    facts = view.facts
    steps = (
        tag(
            "li",
            tag("span", name),
            css=classes(is_now=number == facts.step, is_done=number < facts.step) or None,
            aria_current="step" if number == facts.step else None,
        )
        for number, name in enumerate(STEPS, 1)
    )
    gold = "" if view.seat is None else COIN + f" {facts.gold[view.seat]}"
    return tag(
        "div",
        tag("b", f"Round {facts.round}/{components.ROUNDS}"),
        tag("ol", *steps),
        tag("b", gold, unseen(" gold") * bool(gold)),
        css="sw-track",
    )


def _stashes(view: View[Facts], look: Look, shows_sums: bool) -> Markup:
    seats = clockwise(view.seat or 0, view.players)
    shown = [seat for seat in seats if view.facts.stashes[seat] or view.is_over]
    if not shown:
        return Markup()
    stashes = (holdings.stash(view, look, seat, shows_sums) for seat in shown)
    note = holdings.values_note(view)
    return tag("div", tag("div", *stashes, css="sw-stashes"), note, data_key="stashes")


def _idle(view: View[Facts], look: Look) -> Markup:
    seat = view.to_move
    if seat is None:
        return prompt("The spoils are divided.")
    # Naming whoever lingers over a reaction would show that they have one.
    if isinstance(view.decision, MayUse):
        return prompt("A moment for artifacts…") + bidders.own_dice(view)
    doing = _DOINGS.get(type(view.decision), "choosing")
    return prompt(look.label(seat) + f" is {doing}…") + bidders.own_dice(view)


def _situation(view: View[Facts], look: Look) -> str:
    facts, question = view.facts, view.decision

    def name(seat: int) -> str:
        return "you" if seat == view.seat else look.names[seat]

    moment = question.when if isinstance(question, MayUse) else None
    if moment is Moment.ANNOUNCED:
        owner, card = facts.find(facts.announced[-1])
        return f"{name(owner)} announced {card.face.name}."
    if moment is Moment.END and not facts.has_hidden_artifacts:
        return "every artifact is face up. This is the last chance."
    if facts.bidder is None or facts.round_winners:
        return ""
    challenge = "" if facts.challenger is None else f", and {name(facts.challenger)} challenged"
    return f"{name(facts.bidder)} bid {facts.bid}{challenge}."


def _question(view: View[Facts]) -> str:
    bid, question = view.facts.bid, view.decision
    match question:
        case Turn():
            return "bid higher, or challenge." if bid else "make the first bid."
        case Pick():
            return f"take card {question.taken + 1} of {question.share}."
        case effects.AnswerLyre() if bid:
            return f"the Singing Lyre asks you to show {dice_of(2, bid.face)}."
        case MayUse() if view.moves == (PASS,):
            return "you have nothing to use now."
        case MayUse() if question.when is Moment.ANNOUNCED:
            return "interrupt it?"
        case MayUse():
            return f"use an artifact {question.when}?"
    assert question
    return _QUESTIONS[type(question)]


def _action(view: View[Facts], look: Look) -> Markup:
    question, situation = view.decision, _situation(view, look)
    assert question
    situation = f"{situation[0].upper()}{situation[1:]}" + BREAK if situation else ""
    asked = look.label(question.seat)
    line = prompt(situation + asked + f": {_question(view)}")
    dice = bidders.own_dice(view) if not view.facts.round_winners else ""
    if careful := artifact_controls.confirmation(view, look):
        controls = careful
    elif isinstance(question, effects.ArtifactQuestion):
        controls = artifact_controls.answers(view, look, question)
    elif isinstance(question, Turn):
        controls = bid_controls.ladder(view, look) + artifact_controls.offers(view, look)
    elif isinstance(question, Bet):
        controls = bid_controls.slider(view, look)
    elif isinstance(question, Pick):
        cards = artifact_controls.card_buttons(view, look, question.options(view.facts))
        controls = cards + artifact_controls.offers(view, look)
    elif isinstance(question, MayUse):
        go_on = artifact_controls.guarded(
            view, look, "Not now" if view.moves[1:] else "Go on", PASS
        )
        wait = look.move("Stop asking this round", WAIT) if WAIT in view.moves else ""
        controls = artifact_controls.offers(view, look) + row(go_on, look.standing_pass or wait)
    else:
        controls = artifact_controls.seat_buttons(view, look)
    return stack(line, dice, controls, css="sw-action", data_key="action", data_panel=True)


def describe(view: View[Facts], move: str) -> str:
    verb, *words = move.split()
    question = view.decision
    if move in _SIMPLE_MOVES:
        return _SIMPLE_MOVES[move]
    if card := artifact_controls.offered(view).get(move):
        return f"{'Use' if verb == 'use' else 'Turn up'} {card.face.name}."
    if move.endswith(UNUSED):
        return f"{describe(view, move.removesuffix(UNUSED))} Leave it unused."
    if isinstance(question, Pick | effects.CardQuestion):
        card = question.options(view.facts)[move]
        name = "the marked artifact" if card.face.is_back else card.face.name
        return f"{'Peek at' if verb == 'peek' else verb.capitalize()} {name}."
    match verb:
        case "bid":
            return f"Bid {read_bid(move)}."
        case "bet":
            return f"Bet {words[1]} gold on the {words[0].title()}."
        case "first" | "target":
            name = seat_names(view.players)[int(words[0])]
            return f"Make {name} bid first." if verb == "first" else f"Use the artifact on {name}."
        case "reroll":
            return f"Roll a {' and a '.join(words)} again."
        case "turn":
            return f"Turn a {words[0]} into a {words[2]}."
    return f"Make it count as {effects.ITEMS[move]}."


DRAWING = Drawing(draw, describe, handover.stage, handover.occasion)
