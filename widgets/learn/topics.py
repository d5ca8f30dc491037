"""What a task is about: one of the game's rules, or a topic of the teacher's own."""

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.rules import Rule

TOPIC = "topic:"
"""Begins a topic's id, which is stored and tallied wherever a rule's is."""
_LONGEST = 60


class Topic(Rule):
    """Its text is the teacher's name for it."""


def subject(game: str, id: str) -> Rule:
    """The rule or topic with this id."""
    if not id.startswith(TOPIC):
        return registry.ruleset(game).rules[id]
    name = " ".join(id.removeprefix(TOPIC).split())
    if not 0 < len(name) <= _LONGEST:
        raise InputError(f"A topic's name needs from 1 to {_LONGEST} characters.")
    return Topic(TOPIC + name, name, "")


def subject_id(rule: str, topic: str) -> str:
    """From a task's keywords."""
    if bool(rule) == bool(topic):
        raise InputError("Give either rule=, a game rule's id, or topic=, in your own words.")
    return rule or TOPIC + topic


def in_words(game: str, id: str) -> str:
    """For a stored id, whose rule may be gone."""
    rules = registry.ruleset(game).rules
    return str(rules[id]) if id in rules else id.removeprefix(TOPIC)
