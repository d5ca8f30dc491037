"""LaTeX in Markdown, found as JupyterLab finds it, and drawn by the browser as MathML."""

import re
from html import unescape
from typing import TYPE_CHECKING

from widgets.ui.html import Markup, tag

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LONGEST = 2000
_IN_A_PARAGRAPH = r"(?:(?!\n\s*\n).)"
# A price is no formula: the closing $ must hug the formula unless the opening one does not either,
# and no digit may follow it.
FORMULA = re.compile(
    rf"""(?P<code>^[ ]*(?P<fence>```|~~~).*?^[ ]*(?P=fence)
        | (?P<ticks>`+){_IN_A_PARAGRAPH}+?(?P=ticks))
    | (?P<dollar>\\{{1,2}}\$)
    | \$\$(?P<display>{_IN_A_PARAGRAPH}+?)\$\$
    | \\\\\[(?P<bracketed>{_IN_A_PARAGRAPH}+?)\\\\\]
    | (?P<environment>\\begin\{{(?P<name>[a-z]+\*?)\}}.+?\\end\{{(?P=name)\}})
    | \\\\\((?P<round>{_IN_A_PARAGRAPH}+?)\\\\\)
    | \$(?!\s)(?P<tight>(?:\\.|(?!\n\s*\n)[^$\\`])+?)(?<!\s)\$(?!\d)
    | (?<!\d)(?<!\d[ ])\$[ ](?!\d[\d.,]*[ ][a-z]{{2}})(?P<loose>(?:\\.|[^$\\`\n])+?)[ ]\$(?![ ]?\d)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_BLOCKS = ("display", "bracketed", "environment")
# The library passes on what an author writes in \href, \style and \class.
_ATTRIBUTES = re.compile(
    r"display(style)?|math(variant|color|background|size)|(column|row)(align|spacing|lines)"
    r"|linethickness|(min|max)size|stretchy|fence|form|accent(under)?|[lr]space|movablelimits"
    r"|largeop|scriptlevel|width|height|depth|notation|linebreak"
)


def drawn(found: re.Match[str]) -> Markup:
    """One that cannot be drawn shows as it was written, marked."""
    kind = next(kind for kind in (*_BLOCKS, "round", "tight", "loose") if found[kind])
    latex = re.sub(r"(\\(?:begin|end))\{aligned\}", r"\1{align*}", found[kind])
    if len(latex) > LONGEST:
        return _as_written(found[0], f"it has over {LONGEST} characters")
    from latex2mathml.converter import convert_to_element

    try:
        math = convert_to_element(latex, display="block" if kind in _BLOCKS else "inline")
        return tag("span", _markup(math), css="vk-formula" + " is-block" * (kind in _BLOCKS))
    except Exception:  # its errors have no common base
        return _as_written(found[0], "check its braces and commands")


def _as_written(text: str, why: str) -> Markup:
    return tag("code", text, css="vk-unshown", title=f"This formula cannot be drawn: {why}.")


def _markup(element: "Element") -> Markup:
    """The library's own serialiser leaves the text in \\text{…} unescaped."""
    if element.tag in ("mfrac", "msub", "msup", "mroot") and len(element) < 2:
        raise ValueError("A part is missing.")
    if element.tag == "mrow" and [child.text for child in element] == ["&#x0002C;"]:
        return tag("mn", ",")  # the decimal comma of 0{,}58 has no space after it
    kept = {name: value for name, value in element.items() if _ATTRIBUTES.fullmatch(name)}
    return tag(element.tag, unescape(element.text or ""), *map(_markup, element), **kept)
