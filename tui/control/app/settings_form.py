"""The form for the settings."""

from dataclasses import replace
from functools import partial

from engines.core.text import sentence
from tui.control.actions import RefusedError
from tui.control.prompts import Answer, Field, Form
from tui.control.view.state import BoardState
from tui.settings.keys import TYPE, USUAL_KEYS
from tui.settings.preferences import Preferences
from tui.settings.values import CHOICES, SettingError, Settings, Value

_NOTES = {
    "theme": "Lines uses no colour",
    "pieces": "Auto is big if there is room",
    "punctuation": "Signs such as ( ) for marks",
    "animations": "Auto is off over SSH",
    "legal_moves": "Marked on the board",
}
_TEXTS = {
    "engine": ("Engine", "None", "For chess, such as stockfish"),
    "encoding": ("Code page", "Usual", "Of old files, such as cp1251"),
}


class SettingsForm(Form):
    """Asks for each setting. One field edits the keys of whichever job is chosen above it."""

    title = "Settings"
    accept_label = "Keep"

    def __init__(self, preferences: Preferences, board: BoardState) -> None:
        super().__init__()
        self._preferences = preferences
        self._board = board
        self._typed_keys: dict[str, str] = {}  # By job.
        self.complaint = " ".join(preferences.warnings)
        self.values = {name: _shown(getattr(preferences.settings, name)) for name in CHOICES}
        self.values |= {name: getattr(preferences.settings, name) for name in _TEXTS}
        self.values["names"] = "; ".join(preferences.settings.names)
        self.change("job", "undo")

    def rows(self) -> list[tuple[Field, ...]]:
        rows: list[tuple[Field, ...]] = []
        for name, choices in CHOICES.items():
            label, shown = name.replace("_", " ").capitalize(), tuple(map(_shown, choices))
            rows.append((self.field(name, label, choices=shown, note=_NOTES[name]),))
        job = self.field("job", "Keys for", choices=tuple(sorted(USUAL_KEYS)))
        rows += [(job,), (self.field("keys", "", "None", note="List keys with spaces"),)]
        for name, (label, placeholder, note) in _TEXTS.items():
            rows.append((self.field(name, label, placeholder, note=note),))
        rows.append((self.field("names", "Your names", "None", note="In files, with ; between"),))
        return [row for row in rows if row[0].name in (*self._preferences.names, "job", "keys")]

    def preview(self) -> tuple[BoardState, Settings]:
        board = self._board._replace(shows_cursor=True, arrows_step=False)
        return board, self._with_choices(Settings())

    def change(self, name: str, value: str) -> None:
        if name == "keys" and value != self.values["keys"]:
            self._typed_keys[self.values["job"]] = value
        super().change(name, value)
        if name == "job":
            keys = " ".join(self._preferences.keymap.keys_for(value))
            self.values["keys"] = self._typed_keys.get(value, keys)

    def submit(self) -> Answer:
        try:
            return partial(self._preferences.change, self._settings())
        except SettingError as error:
            raise RefusedError(sentence(str(error))) from None

    def _settings(self) -> Settings:
        old = self._preferences.settings
        untouched = {job: keys for job, keys in old.keys.items() if job not in self._typed_keys}
        settings = self._with_choices(replace(old, keys=untouched))
        for name in _TEXTS:
            settings = settings.with_choice(name, self.values[name])
        settings = settings.with_choice("names", self.values["names"].split(";"))
        # The move line gets its key first, so that any other job may take the old one.
        for job in sorted(self._typed_keys, key=lambda job: job != TYPE):
            settings = settings.with_keys(job, self._typed_keys[job].split())
        return settings

    def _with_choices(self, settings: Settings) -> Settings:
        for name, choices in CHOICES.items():
            chosen = next(each for each in choices if _shown(each) == self.values[name])
            settings = settings.with_choice(name, chosen)
        return settings


def _shown(value: Value) -> str:
    if isinstance(value, str):
        return value.capitalize()
    return "On" if value else "Off"
