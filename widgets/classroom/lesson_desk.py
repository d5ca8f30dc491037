"""The teacher's own notebooks: check them, share one, or restore ours. No page can add one."""

from vikinglib.engine.text import counted, lookup
from widgets.checking.notebooks import Finding
from widgets.checking.trial import SECONDS_A_CELL, Trial, described, teachers_notebooks
from widgets.content import copies, parcel
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.ui.html import Markup, bullets, button, panel, remark, row, stack, tag
from widgets.ui.screen import Job, Screen

_MOST_SHOWN = 20


class LessonDesk(Screen):
    def restore(self) -> None:
        self.on_check()

    def on_check(self) -> None:
        if not self.job:
            self.names = teachers_notebooks()
            self.findings: dict[str, list[Finding]] = {}
            self.job = self._check() if self.names else None

    def _check(self) -> Job:
        for name in list(self.names):
            trial = Trial(own_notebooks() / name)
            try:
                while name in self.names and not trial.has_ended(0.005):
                    yield 0.1
            finally:
                trial.stop()
            self.findings[name] = trial.findings

    def on_restore(self, name: str) -> None:
        if name in self.names:  # or else this is a second tap
            kept = copies.restore(own_notebooks() / name)
            self.names.remove(name)
            self.host.alert(f"The original is back. Your edited copy is beside it, as {kept.name}.")

    def on_share(self, name: str) -> None:
        packed = parcel.pack(own_notebooks() / lookup(name, self.names, "lesson"))
        self.host.download(packed.file_name, packed.data.decode())

    def html(self) -> Markup:
        about = (
            "The check runs every cell, plays each solution and tries the wrong answers. "
            f"It stops a cell after {SECONDS_A_CELL} s."
        )
        empty = f"{own_notebooks()} has no lesson that you wrote or edited."
        how_to_add = tag(
            "p",
            "So no page can add one. On the computer that runs the server, type ",
            tag("code", "vikings add FILE"),
            ".",
        )
        return stack(
            tag("h1", "Your lessons"),
            tag("p", about if self.names else empty),
            row(button("Check again", "check", css="vk-btn is-main", disabled=bool(self.job))),
            *map(self._notebook, self.names),
            panel(tag("h2", "Add a colleague's lesson"), tag("p", parcel.WARNING), how_to_add),
            css="vk-narrow vk-lesson-desk",
            data_title="Your lessons",
        )

    def _notebook(self, name: str) -> Markup:
        findings = self.findings.get(name)
        faults = sum(finding.is_fault for finding in findings or ())
        verdict = counted(faults, "fault") if faults else "✓ No fault was found"
        lines = [described("", finding) for finding in findings or ()]
        more = len(lines) - _MOST_SHOWN
        is_ours = (shipped_notebooks() / name).exists()
        is_lesson = not is_ours or "/learn" in name
        return panel(
            tag("h2", name),
            tag("p", tag("b", "Checking…" if findings is None else verdict), role="status"),
            bullets(lines[:_MOST_SHOWN]) * bool(lines),
            remark(f"And {more} more.") * (more > 0),
            row(
                button("Share as one file", "share", name) * is_lesson,
                button("Restore the original", "restore", name) * is_ours,
            ),
            css="is-bad" if faults else "",
            data_key=name,
        )
