"""Results as Markdown tables, ready for docs/benchmarks.md."""

from vikinglib.bots.arena import confidence_interval

MISSED = "MISSED"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n"


def verdict(target, is_met):
    return f"{target}: {'met' if is_met else MISSED}"


def interval(wins, games):
    return "{:.0%} to {:.0%}".format(*confidence_interval(wins, games))


def against(figure, least):
    return verdict(f"at least {least}", figure >= least)
