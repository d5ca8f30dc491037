"""When a shared device changes hands. Every view here is an onlooker's."""

from vikinglib.engine.view import View
from vikinglib.spoils_of_war.reactions import MayUse
from vikinglib.spoils_of_war.views import Facts


def stage(view: View[Facts]) -> object:
    """Changes with each round, its roll and its showdown."""
    facts = view.facts
    return facts.round, bool(facts.dice_in_play), facts.round_winners


def occasion(view: View[Facts]) -> str:
    question = view.decision
    return f"An artifact may be used {question.when}." if isinstance(question, MayUse) else ""
