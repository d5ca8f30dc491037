"""The examples in a page of the manual."""

import re

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def _blocks(page, language):
    return [text for named, text in _BLOCK.findall(page) if named == language]


def python_blocks(page):
    return _blocks(page, "python")


def command_scripts(page):
    """The `vikings` lines of each shell block, and each such command quoted in the prose."""
    scripts = [re.findall(r"^vikings .*", text, re.MULTILINE) for text in _blocks(page, "sh")]
    scripts += [[line] for line in re.findall(r"`(vikings [^`]+)`", _BLOCK.sub("", page))]
    return ["\n".join(lines) for lines in scripts if lines]
