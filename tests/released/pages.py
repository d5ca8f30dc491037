"""Reads back what a page holds, through the page's own controls."""

import json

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


def owners_values(pack, replaced=None):
    found = rows(pack, "component", "property", "value", "origin")
    today = replaced or {}
    return [[name, of, today.get(it, it)] for name, of, it, origin in found if origin == "owner"]
