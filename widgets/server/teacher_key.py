"""Which browsers are the teacher's."""

import secrets
from contextlib import suppress
from hashlib import sha256

from widgets.classroom.records import Records
from widgets.ui.disk import data_folder


class TeacherKey:
    """A browser trades a link for the secret. The secret itself is never in an address."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._secret = records.teacher_secret()
        self._ticket: str | None = None
        # Version 1 put its secret in the link, so only one that was made here can be trusted.
        self._receipt = data_folder() / f"{records.leader}-secret.sha256"
        if not self._was_made_here():
            self.renew()

    def _was_made_here(self) -> bool:
        try:
            return self._receipt.read_bytes() == self._digest()
        except OSError:
            return False

    def _digest(self) -> bytes:
        return sha256(self._secret.encode()).hexdigest().encode()

    def fits(self, offered: str) -> bool:
        return _same(offered, self._secret)

    def new_ticket(self) -> str:
        """What a link carries. It is good for one use, and replaces the last."""
        self._ticket = secrets.token_urlsafe(12)
        return self._ticket

    def redeem(self, ticket: str) -> str | None:
        if self._ticket is None or not _same(ticket, self._ticket):
            return None
        self._ticket = None
        return self._secret

    def renew(self) -> str:
        """Signs out every browser that is not given the result."""
        self._secret, self._ticket = self._records.renew_teacher_secret(), None
        with suppress(OSError):  # the next start then renews it again, and prints a link as ever
            self._receipt.write_bytes(self._digest())
        return self._secret


def _same(offered: str, real: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), real.encode())
