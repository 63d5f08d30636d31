"""Turning the terminal's bytes into events, however a slow link cuts them up.

Textual's own parser takes Esc and a key that arrive together for Alt and that key, and types out
the rest of a sequence that arrives late or that it does not know. Here `ESC [ 1 ~` must never
come out as a 1, which would drop a disc.
"""

import codecs
import re
from collections.abc import Iterator

from textual import events

from engines.storage.errors import MOST_TEXT
from engines.storage.source import decode

LONGEST_STALL = 3.0  # Seconds for which the rest of a sequence may still come.

_ESC, _INTERRUPT = b"\x1b", b"\x03"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_TOKEN = re.compile(
    rb"(?P<text>[^\x1b]+)"
    rb"|\x1b\[M(?P<old_mouse>...)"
    rb"|(?P<unfinished>\x1b(?:O|\[(?:\[|M.{0,2}|[0-?]{0,32}))?\Z)"
    rb"|\x1b\[<(?P<mouse>[0-9]{1,3};[0-9]{1,4};[0-9]{1,4}[Mm])"
    rb"|\x1b(?P<key>\[\[[A-E]|\[[0-?]*[$@-~]?|O[A-FHMP-S])"
    rb"|(?P<escape>\x1b)",
    re.DOTALL,
)
_LATE_TAIL = re.compile(rb"\[|O[A-FHMP-S]")
_NAMED_KEY = re.compile(r"[\[O](?P<number>[0-9]*)(?:;(?P<modifier>[0-9]))?(?P<letter>[A-Z~])")
_KEY_NAMES = {
    **dict(zip("ABCDZM", ("up", "down", "right", "left", "shift+tab", "enter"), strict=True)),
    **dict.fromkeys("H17", "home"),
    **dict.fromkeys("F48", "end"),
    **dict(zip("2356", ("insert", "delete", "pageup", "pagedown"), strict=True)),
}
_MODIFIERS = {"2": "shift+", "5": "ctrl+", "6": "ctrl+shift+"}
_CONTROLS = {
    **{chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)},
    **dict.fromkeys("\r\n", "enter"),
    **dict.fromkeys("\b\x7f", "backspace"),
    "\t": "tab",
    " ": "space",
}
_WHEEL = {64: events.MouseScrollUp, 65: events.MouseScrollDown}


class Keyboard:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._held = b""  # The start of a sequence.
        self._heard_at = 0.0
        self._gave_escape = False  # It may yet prove to have been the start of a sequence.
        self._paste: bytearray | None = None

    @property
    def may_hold_escape(self) -> bool:
        """Whether `silence` should be called, if nothing more comes soon."""
        return self._held in (_ESC, _ESC + b"O")

    def silence(self) -> list[events.Event]:
        if not self.may_hold_escape:
            return []
        rest, self._held = self._held[1:], b""
        self._gave_escape = not rest
        return [events.Key("escape", None), *self._typed(rest)]

    def feed(self, data: bytes, now: float) -> list[events.Event]:
        if now > self._heard_at + LONGEST_STALL:
            self._held, self._gave_escape = b"", False
            if len(data) == 1:  # A key, where the rest of a paste would come in bulk.
                self._paste = None
        if self._gave_escape and _LATE_TAIL.match(data):
            self._held = _ESC
        if not self._held or _ESC in data:
            self._heard_at = now
        data, self._held, self._gave_escape = self._held + data, b"", False
        return list(self._events(data))

    def _events(self, data: bytes) -> Iterator[events.Event]:
        while data:
            if self._paste is not None:
                if data != _INTERRUPT:
                    paste, data = self._gather(self._paste, data)
                    yield from paste
                    continue
                self._paste = None  # The way out of a paste whose end was lost.
            token = _TOKEN.match(data)
            assert token
            data = data[token.end() :]
            if token[0] == _PASTE_START:
                self._paste = bytearray()
            else:
                yield from self._meaning(token)

    def _meaning(self, token: re.Match[bytes]) -> Iterator[events.Event]:
        match token.lastgroup:
            case "text":
                yield from self._typed(token[0])
            case "unfinished":
                self._held = token[0]
            case "escape":
                yield events.Key("escape", None)
            case "key":
                yield from _named_key(token["key"].decode())
            case "mouse":
                code, x, y = map(int, token["mouse"][:-1].split(b";"))
                yield from _mouse(code, x, y, is_release=token[0].endswith(b"m"))
            case "old_mouse":
                code, x, y = (byte - 32 for byte in token["old_mouse"])
                yield from _mouse(0 if code == 3 else code, x, y, is_release=code == 3)

    def _typed(self, data: bytes) -> Iterator[events.Key]:
        for character in self._decode(data).replace("\r\n", "\r"):
            if character in _CONTROLS or character.isprintable():
                yield events.Key(_CONTROLS.get(character, character), character)

    def _gather(self, paste: bytearray, data: bytes) -> tuple[list[events.Paste], bytes]:
        """Add to a paste. Gives the paste if this ends it, and the bytes that follow."""
        start = max(len(paste) - len(_PASTE_END), 0)
        paste += data
        if (end := paste.find(_PASTE_END, start)) < 0:
            del paste[MOST_TEXT + 1 : -len(_PASTE_END)]  # Enough is kept to be refused as too long.
            return [], b""
        self._paste = None
        pasted = paste[:end].decode("latin-1")
        text = pasted if end > MOST_TEXT else decode(pasted)
        return [events.Paste(text)], bytes(paste[end + len(_PASTE_END) :])


def _named_key(sequence: str) -> Iterator[events.Key]:
    if key := _NAMED_KEY.fullmatch(sequence):
        name = _KEY_NAMES.get(key["number"] if key["letter"] == "~" else key["letter"])
        if name:
            yield events.Key(_MODIFIERS.get(key["modifier"], "") + name, None)


def _mouse(code: int, column: int, row: int, *, is_release: bool) -> Iterator[events.MouseEvent]:
    """The wheel, and the left button."""
    kind = _WHEEL.get(code) if code else events.MouseUp if is_release else events.MouseDown
    if kind and column > 0 and row > 0:
        yield kind(None, column - 1, row - 1, 0, 0, int(not code), False, False, False)
