"""The facts of a view that an old save must still show. Renamed fields are followed here only.

A sample holds the release's whole `view.to_dict()`. Wording, step classes and the list of moves may
change, so they are left out. Today's facts may hold more fields than the release's.
"""

KEPT = {
    "vikingdoms": "territories islands marker direction board camps lockups allies raiders",
    "spoils-of-war": "piles gold stashes cups wagers round chief spoils leftovers extra_dice bids"
    " challenger",
    "mimirs-challenge": "setting order start realms players reserve stacks boxed row round phase"
    " passed next_order",
    "viking-raiders": "target hands hand_sizes tables points chiefs market supply_size pile_size"
    " discards past_events curses turn mover raid",
    "vikings-gone-wild": "clans supply decks rows counters round first muster private",
}
LEFT_OUT = {"news", "deeds", "stand_in"}
"""Inner fields that are wording, bookkeeping, or a mark that a later pack may lift."""
RENAMED = {game: {} for game in KEPT}
"""For each game, a released field's name today, at whatever depth it stands."""
REPLACED = {"raid-lose-take"}
"""An owner's words that are kept, but played as our stand-ins. A raid no longer reaches a hand."""


def released_facts(game, facts):
    return _without_wording({name: facts[name] for name in KEPT[game].split()})


def _without_wording(value):
    if isinstance(value, dict):
        kept = _without_used_tokens(value).items()
        return {name: _without_wording(it) for name, it in kept if name not in LEFT_OUT}
    if isinstance(value, list):
        return [_without_wording(item) for item in value]
    return value


def _without_used_tokens(fields):
    """Gone Wild's defense tokens no longer stay on a building, so opening a save may clear them."""
    if "guards" not in fields:
        return fields
    return {**fields, "guards": [c for c in fields["guards"] if not c.endswith("defense-token")]}


def shaped_like(released, today, renamed):
    """Today's data cut down to the released fields, under their released names."""
    if isinstance(released, dict) and isinstance(today, dict):
        today = _without_used_tokens(today)
        return {
            name: shaped_like(item, today.get(renamed.get(name, name), "(missing)"), renamed)
            for name, item in released.items()
        }
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        return [shaped_like(old, new, renamed) for old, new in zip(released, today, strict=True)]
    return today
