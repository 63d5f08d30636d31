"""The settings dialog."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Input

from engines.text import sentence
from tui.dialogs.base import Dialog, Spinner, button
from tui.fields import field, label
from tui.keys import TYPE, USUAL_KEYS
from tui.settings.preferences import Preferences
from tui.settings.values import CHOICES, SettingError, Settings, Value

_JOBS = sorted(USUAL_KEYS)
_NOTES = {
    "theme": "Lines uses no colour",
    "pieces": "Auto draws them big if it can",
    "animations": "Auto is off over SSH",
    "legal_moves": "Marked on the board",
}


class SettingsDialog(Dialog[Settings]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept")]
    heading = "Settings"
    guide = "Arrows choose, Enter keeps, Esc cancels"

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._job = Spinner(_JOBS, _JOBS.index("undo"))
        self._engine = field(preferences.settings.engine, "A UCI program, such as stockfish")
        self._typed_keys: dict[str, str] = {}
        self._keys = field(self._keys_for("undo"), "None. List keys with spaces")

    def contents(self) -> ComposeResult:
        for name, choices in CHOICES.items():
            with Horizontal(classes="row"):
                yield label(name.replace("_", " ").capitalize(), "caption long")
                index = choices.index(getattr(self._preferences.settings, name))
                yield Spinner(list(map(_shown, choices)), index, id=name)
                yield label(_NOTES[name], "aside")
        with Horizontal(classes="row"):
            yield label("Keys for", "caption long")
            yield self._job
            yield self._keys
        with Horizontal(classes="row"):
            yield label("Chess engine", "caption long")
            yield self._engine
        yield label(" ".join(self._preferences.warnings), "complaint")
        with Horizontal(classes="buttons"):
            yield button("Keep", "keep")
            yield button("Cancel", "cancel")

    def on_spinner_changed(self) -> None:
        self._keys.value = self._keys_for(_JOBS[self._job.index])

    def on_input_changed(self, event: Input.Changed) -> None:
        job = _JOBS[self._job.index]
        if self._keys.value != self._keys_for(job):
            self._typed_keys[job] = self._keys.value

    def on_input_submitted(self) -> None:
        self.action_accept()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_accept() if event.button.name == "keep" else self.action_cancel()

    def action_accept(self) -> None:
        settings = self._preferences.settings
        untouched = {
            job: keys for job, keys in settings.keys.items() if job not in self._typed_keys
        }
        settings = replace(settings, keys=untouched)
        for name, choices in CHOICES.items():
            settings = settings.with_choice(
                name, choices[self.query_one(f"#{name}", Spinner).index]
            )
        try:
            settings = settings.with_choice("engine", self._engine.value)
            for job in sorted(self._typed_keys, key=lambda job: job != TYPE):
                settings = settings.with_keys(job, self._typed_keys[job].split())
        except SettingError as error:
            return self.complain(sentence(str(error)))
        return self.finish(settings)

    def _keys_for(self, job: str) -> str:
        return self._typed_keys.get(job, " ".join(self._preferences.keymap.keys_for(job)))


def _shown(value: Value) -> str:
    return value.capitalize() if isinstance(value, str) else "On" if value else "Off"
