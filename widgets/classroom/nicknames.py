"""Which nicknames are allowed, and which are the same: RFC 8266 (PRECIS), with emoji besides."""

from functools import lru_cache

from precis_i18n import get_profile

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import plain

LONGEST_NICKNAME = 24
_PROFILE = get_profile("NicknameCaseMapped")


def check_nickname(nickname: str) -> None:
    import emoji  # large, and a pupil's kernel has no use for it

    signs = emoji.replace_emoji(nickname, "*")
    if not (plain(signs) and len(signs) <= LONGEST_NICKNAME):
        raise InputError(f"Choose a nickname of 1 to {LONGEST_NICKNAME} letters or signs.")
    try:
        _PROFILE.enforce(signs)
    except UnicodeError as error:
        raise InputError("That nickname has a hidden or unknown sign. Choose another.") from error


@lru_cache(maxsize=1024)
def nickname_key(nickname: str) -> str:
    """Equal for two ways of typing one nickname."""
    import emoji

    try:
        return str(_PROFILE.enforce(emoji.demojize(nickname, delimiters=("⟦", "⟧"))))
    except UnicodeError:
        return nickname.casefold()  # release 0.1 admitted some that PRECIS does not
