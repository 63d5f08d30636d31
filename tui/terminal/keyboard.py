"""Turning the terminal's bytes into events, however a slow link cuts them up.

Textual's own parser takes Esc and a key that arrive together for Alt and that key, and types out
the rest of a sequence that arrives late or that it does not know. Here `ESC [ 1 ~` must never
come out as a 1, which would drop a disc.
"""

import codecs
import re
from collections.abc import Iterator

from textual import events

from engines.formats.encoding import decode
from engines.formats.errors import MAX_TEXT_BYTES

LONGEST_STALL = 3.0  # Seconds for which the rest of a sequence may still come.

_ESC, _INTERRUPT = b"\x1b", b"\x03"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# A reply to another program's question is a control string: OSC, DCS, APC or PM.
_REPLY = rb"(?:\][0-9lL]|P[0-9>!$+=]|[_^][ -~])[^\x00-\x1f]*"
# After Esc: SS3, the Linux console's function keys, or CSI. rxvt ends some keys with $.
_KEY = rb"\t|O[0-9;]*[ @-NP-~]|O[0-9;]+|\[\[[A-E]|\[[0-9]+\$|\[[0-?]*[ -/]*[@-~]?"
_KEY_START = rb"O[0-9;]*|\[(?:\[|(?![0-9]+\$)[0-?]*[ -/]*)"
_TOKEN = re.compile(
    rb"(?P<text>[^\x1b]+)"
    rb"|\x1b\[M(?P<old_mouse>...)"
    rb"|(?P<unfinished>\x1b(?:\x1b?(?:%(start)b)?|\[M.{0,2}|[]P_^]|%(reply)b\x1b?)\Z)"
    rb"|\x1b\[<(?P<mouse>[0-9]{1,3};[0-9]{1,4};[0-9]{1,4}[Mm])"
    rb"|\x1b(?P<key>%(key)b)"
    rb"|\x1b(?P<reply>[]PX_^][^\x00-\x1f]*(?:\x07|\x1b\\)|%(reply)b)"
    # Before a key it may be Alt, but not before a click, a paste or another Esc.
    rb"|(?P<alt>\x1b)(?=[^\x1b]|\x1b(?:O|\[(?![<M]|200~)))"
    rb"|(?P<escape>\x1b)" % {b"start": _KEY_START, b"key": _KEY, b"reply": _REPLY},
    re.DOTALL,
)
_LATE_TAIL = re.compile(rb"[\[O\]P_^]")
_ALSO_KEYS = re.compile(rb"\x1b{1,2}[O\]P_^]")  # The starts that a person may have typed.
_NAMED_KEY = re.compile(
    r"(?:\[(?P<number>[0-9]*)|O1?);?(?P<modifier>[0-9]{1,3})?(?P<letter>[A-DFH~])"
)
_OTHER_KEYS = {
    "\t": "shift+tab",  # The Linux console.
    "OM": "enter",  # The keypad.
    "Oc": "ctrl+right",  # rxvt.
    "Od": "ctrl+left",
    "[Z": "shift+tab",
    **dict.fromkeys(("OP", "[11~", "[[A"), "f1"),
    **dict.fromkeys(("OQ", "[12~", "[[B"), "f2"),
}
_KEY_NAMES = {
    **dict(zip("ABCD", ("up", "down", "right", "left"), strict=True)),
    **dict.fromkeys("H17", "home"),
    **dict.fromkeys("F48", "end"),
    **dict(zip("2356", ("insert", "delete", "pageup", "pagedown"), strict=True)),
}
_MODIFIERS = {4: "ctrl+", 1: "shift+"}  # Bits of the parameter, less one.
# Textual's bindings know these keys by name, and not by their characters.
_CHARACTER_NAMES = {
    **{chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)},
    **dict.fromkeys("\r\n", "enter"),
    **dict.fromkeys("\b\x7f", "backspace"),
    "\t": "tab",
    " ": "space",
    "?": "question_mark",
}
_WHEEL = {64: events.MouseScrollUp, 65: events.MouseScrollDown}


class AltPrefix(events.Key):
    """An Esc with a key straight after it, which is also how a terminal sends Alt and that key."""

    def __init__(self, *, was_cut: bool) -> None:
        super().__init__("escape", None)
        self.was_cut = was_cut  # Whether the key came in a later read.
        self.modified: events.Key | None = None  # The next event, unless that key means nothing.


class Keyboard:
    """Reads keys, clicks and pastes from bytes. Its caller tells it of silences."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._held = b""  # The start of a sequence.
        self._heard_at = 0.0
        self._gave_escape = False  # It may yet prove to have been the start of a sequence.
        self._paste: bytearray | None = None

    @property
    def may_hold_escape(self) -> bool:
        """Whether `silence` should be called, if nothing more comes soon."""
        return self._held in (_ESC, _ESC * 2)

    @property
    def is_waiting(self) -> bool:
        """Whether `stall` should be called, if nothing more comes for `LONGEST_STALL`."""
        return bool(self._held)

    def silence(self) -> list[events.Event]:
        """Take a held Esc for the key. The rest of a sequence is still known if it comes late."""
        if not self.may_hold_escape:
            return []
        held, self._held, self._gave_escape = self._held, b"", True
        return [events.Key("escape", None) for _ in held]

    def stall(self) -> list[events.Event]:
        """Give up on a sequence. Returns its bytes as keys if a person may have typed them."""
        found = self.silence()
        if _ALSO_KEYS.fullmatch(self._held):
            # A NUL is no key, but shows that the sequence does not go on.
            found = self.feed(b"\0", self._heard_at)
        self._held, self._gave_escape = b"", False
        return found

    def feed(self, data: bytes, now: float) -> list[events.Event]:
        """Return the events that these bytes complete."""
        overdue = []
        if now > self._heard_at + LONGEST_STALL:
            overdue = self.stall()
            if len(data) == 1:  # A key, where the rest of a paste would come in bulk.
                self._paste = None
        was_cut = self._held == _ESC
        is_late = self._gave_escape and bool(self._held or _LATE_TAIL.match(data))
        if is_late:
            self._held = self._held or _ESC
        if not self._held or _ESC in data:
            self._heard_at = now
        data, self._held = self._held + data, b""
        found = list(self._events(data, was_cut=was_cut))
        self._gave_escape = is_late and self._held == data
        if is_late and found and isinstance(found[0], AltPrefix):
            del found[0]  # It was no sequence, and its Esc has been given already.
        return overdue + found

    def _events(self, data: bytes, *, was_cut: bool) -> Iterator[events.Event]:
        prefix: AltPrefix | None = None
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
            elif token.lastgroup == "alt":
                prefix = AltPrefix(was_cut=was_cut)
                yield prefix
            else:
                meaning = list(self._meaning(token))
                if prefix and meaning and isinstance(meaning[0], events.Key):
                    prefix.modified = meaning[0]
                prefix = None
                yield from meaning
            was_cut = False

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
            if character in _CHARACTER_NAMES or character.isprintable():
                yield events.Key(_CHARACTER_NAMES.get(character, character), character)

    def _gather(self, paste: bytearray, data: bytes) -> tuple[list[events.Paste], bytes]:
        """Add bytes to a paste. Returns the paste if they end it, and the bytes that follow."""
        start = max(len(paste) - len(_PASTE_END), 0)
        paste += data
        if (end := paste.find(_PASTE_END, start)) < 0:
            # Enough is kept to be refused as too long.
            del paste[MAX_TEXT_BYTES + 1 : -len(_PASTE_END)]
            return [], b""
        self._paste = None
        pasted = paste[:end].decode("latin-1")
        text = pasted if end > MAX_TEXT_BYTES else decode(pasted)
        return [events.Paste(text)], bytes(paste[end + len(_PASTE_END) :])


def _named_key(sequence: str) -> Iterator[events.Key]:
    if sequence in _OTHER_KEYS:
        yield events.Key(_OTHER_KEYS[sequence], None)
    elif key := _NAMED_KEY.fullmatch(sequence):
        name = _KEY_NAMES.get(key["number"] if key["letter"] == "~" else key["letter"])
        bits = max(int(key["modifier"] or 1) - 1, 0)
        modifiers = "".join(word for bit, word in _MODIFIERS.items() if bits & bit)
        if name:
            yield events.Key(modifiers + name, None)


def _mouse(code: int, column: int, row: int, *, is_release: bool) -> Iterator[events.MouseEvent]:
    """Return the events for a mouse report. Only the wheel and the left button count."""
    kind = _WHEEL.get(code) if code else events.MouseUp if is_release else events.MouseDown
    if kind and column > 0 and row > 0:
        yield kind(None, column - 1, row - 1, 0, 0, int(not code), False, False, False)
