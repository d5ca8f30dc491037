"""Results as Markdown tables, ready for docs/benchmarks.md."""

MISSED = "MISSED"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n"


def verdict(target, is_met):
    return f"{target}: {'met' if is_met else MISSED}"


def against(figure, least):
    return verdict(f"at least {least}", figure >= least)
