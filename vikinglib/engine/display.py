"""Lets games draw themselves in a notebook, through whichever drawing package is installed."""


def portrait(view: object, form: str) -> str | None:
    """`form` is "html" or "svg"."""
    from importlib.metadata import entry_points  # slow to import, and rarely needed

    for drawer in entry_points(group="vikinglib.display"):
        drawing: str | None = drawer.load()(view, form)
        return drawing
    return None
