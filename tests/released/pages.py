"""Reads back what a page holds, through the page's own controls."""

import json

from tests.released.facts import REPLACED
from vikinglib.engine.tables import read_table


def downloaded(visitor, action, *args):
    visitor.downloads.clear()
    visitor.press(action, *args)
    (text,) = visitor.downloads.values()
    return text


def game_on_the_table(visitor):
    save = json.loads(downloaded(visitor, "download"))
    return {"moves": save["moves"], "seats": save["seats"]}


def rows(csv, *columns):
    return sorted([row[column] for column in columns] for row in read_table(csv, columns))


def own_rows(found):
    return sorted(row for row in found if row[3] == "owner" or row[2] in REPLACED)


def owners_values(pack):
    """A released pack's own rows, with the origin that each has today."""
    found = rows(pack, "component", "property", "value", "origin")
    return [
        [name, of, it, "stand-in" if it in REPLACED else origin]
        for name, of, it, origin in found
        if origin == "owner"
    ]
