"""Looking things up: `search(game, question)` finds the rules and cards that answer a question."""

from vikinglib.reference.hits import MAX_QUESTION, Hit, search

__all__ = ["MAX_QUESTION", "Hit", "search"]
