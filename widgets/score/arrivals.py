"""Which game a sheet belongs to, when it comes from a file or from a game played on the board."""

from vikinglib.scoring.entry import Sheet
from vikinglib.scoring.files import Identity
from widgets.score import records
from widgets.score.draft import Draft
from widgets.ui.host import Host


def played(host: Host, game: str, sheet: Sheet, id: str | None) -> Draft:
    """A game has one sheet. It keeps its corrections, unless the game has since ended otherwise."""
    source = records.fingerprint(sheet)
    id = records.fingerprint(["played", id or source])
    record = records.find(host, records.key(game, id))
    if not record:
        return Draft.new(host, game, sheet, id=id, sources=[source], is_finished=True)
    draft = Draft(host, record)
    if source not in record.sources:
        draft.fill(sheet)
    draft.save(sources=[source], is_finished=True)
    return draft


def known(host: Host, game: str, sheet: Sheet, identity: Identity) -> Draft | None:
    """The stored game that a file names. A file that names none is known by what it holds."""
    source = records.fingerprint(sheet)
    for record in reversed(records.load(host, records.key(game))):
        if record.state and (
            record.id == identity.id
            if identity.id
            else source in record.sources or record.state["sheet"] == sheet
        ):
            return Draft(host, record)
    return None


def uploaded(host: Host, game: str, sheet: Sheet, identity: Identity, twin: str = "") -> Draft:
    """A file's sheet, as a game that is new here."""
    is_free = not records.find(host, records.key(game, identity.id))
    fields = {"id": identity.id if is_free else "", "date": identity.date, "twin": twin}
    given = {name: value for name, value in fields.items() if value}
    return Draft.new(host, game, sheet, sources=[records.fingerprint(sheet)], **given)
