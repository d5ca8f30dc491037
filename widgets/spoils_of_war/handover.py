"""When a shared device changes hands. Every view here is an onlooker's."""

from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.reactions import MayUse
from vikinglib.spoils_of_war.views import Facts


def passing_tells(view: View[Facts]) -> bool:
    """Tries each artifact that a face-down card of the seat could be."""
    question = view.decision
    if not isinstance(question, MayUse):
        return False
    seat, world = question.seat, view.any_world()
    unseen = list(components.deck(view.pack, view.players))
    for _, card in view.facts.owned():
        if card.is_up and card.face in unseen:
            unseen.remove(card.face)
    for card in world.artifacts[seat]:
        for face in () if card.is_up else set(unseen):
            if face.back == card.face.back:
                supposed = world.copy()
                supposed.exchange(seat, card, card._replace(face=face))
                if question.moves(supposed) != [PASS]:
                    return True
    return False


def stage(view: View[Facts]) -> object:
    """Changes with each round, its roll and its showdown."""
    facts = view.facts
    return facts.round, bool(facts.dice_in_play), facts.round_winners


def occasion(view: View[Facts]) -> str:
    question = view.decision
    return f"An artifact may be used {question.when}." if isinstance(question, MayUse) else ""
