"""How many browsers the operating system lets one server hold."""

import sys

# A kernel and its websocket hold 14 files, a browser up to 6 more, and a start some for a moment.
_FILES_EACH = 32
_FILES_WANTED = 4096  # macOS starts with 256, and refuses more than 10,240
# asyncio uses select() there, which takes 512 sockets. A browser and its kernel need up to 12.
MOST_ON_WINDOWS = 40


def make_room() -> int:
    """Raise the limit on open files as far as is needed and allowed. Gives how many fit."""
    if sys.platform == "win32":
        return MOST_ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(hard, _FILES_WANTED)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed // _FILES_EACH
