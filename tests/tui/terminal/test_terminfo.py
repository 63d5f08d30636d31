"""Every key that the terminfo entries of common terminals know does its own job, or nothing."""

import re
import subprocess
from functools import cache

import pytest

from tests.tui.pseudo_terminal import do_without, program
from tests.tui.screen.driving import running
from tests.tui.screen.test_alt import send
from tests.tui.terminal.test_keyboard import heard

TERMINALS = ("xterm", "rxvt", "konsole", "gnome", "putty", "nsterm", "linux", "screen", "tmux")
JOBS = {
    "up": "kcuu1 kUP kri",
    "down": "kcud1 kDN kind",
    "left": "kcub1 kLFT",
    "right": "kcuf1 kRIT",
    "home": "khome kHOM kfnd",  # Find and Select send what Home and End do elsewhere.
    "end": "kend kEND kslt",
    "pageup": "kpp kPRV",
    "pagedown": "knp kNXT",
    "insert": "kich1 kIC",
    "delete": "kdch1 kDC",
    "backspace": "kbs",
    "enter": "kent",
    "shift+tab": "kcbt kcbt2",
    "ctrl+z": "kspd",
    "f2": "kf2 kpDIV",  # The slash of PuTTY's keypad sends what F2 does in xterm.
    "f1": "kf1 kpNUM",  # PuTTY's Num Lock sends what F1 does in xterm.
}
JOB_OF = {name: job for job, names in JOBS.items() for name in names.split()}
ESCAPES = {r"\E": "\x1b", r"\^": "^", "^?": "\x7f"}


@cache
def keys_of(terminal):
    """The bytes of each key, by the name of its capability. The mouse is not a key."""
    entry = subprocess.run([program("infocmp"), "-x1", terminal], capture_output=True, text=True)
    if entry.returncode:
        do_without(f"The terminfo entry of {terminal}")
    keys = dict(re.findall(r"(?m)^\t(k\w+)=(.*),$", entry.stdout))
    assert len(keys) > 20
    return {name: unescaped(text) for name, text in keys.items() if name != "kmous"}


def unescaped(text):
    def byte(escape):
        return ESCAPES.get(escape[0]) or chr(ord(escape[0][1]) - 64)

    return re.sub(r"[\\^].", byte, text).encode()


def is_alt_with_a_letter(data):
    return data[:1] == b"\x1b" and len(data) == 2 and data[1:].isalpha()


def cuts(data):
    yield from ((data[:place], data[place:]) for place in range(1, len(data)))
    yield tuple(bytes([byte]) for byte in data)


@pytest.mark.parametrize("terminal", TERMINALS)
def test_each_key_does_its_own_job_or_nothing(terminal):
    for name, data in keys_of(terminal).items():
        if is_alt_with_a_letter(data):
            assert heard(data) == ["escape", data[1:].decode()], name
        elif name in JOB_OF and name.islower() and name not in ("kri", "kind"):
            assert heard(data) == [JOB_OF[name]], name
        else:
            keys = [re.sub(r"(ctrl|shift)\+", "", key) for key in heard(data)]
            assert keys in ([], [JOB_OF.get(name.rstrip("34567"))]), name


@pytest.mark.parametrize("terminal", TERMINALS)
def test_a_key_that_is_cut_up_is_the_same_key(terminal):
    for name, data in keys_of(terminal).items():
        for packets in cuts(data):
            assert heard(*packets, b"4") == [*heard(data), "4"], name


@pytest.mark.parametrize("terminal", TERMINALS)
def test_silences_within_a_key_add_at_most_an_escape(terminal):
    for name, data in keys_of(terminal).items():
        # After a silence, Esc and Tab are what a person types as two keys.
        whole = ["tab", "4"] if data == b"\x1b\t" else [*heard(data), "4"]
        for packets in cuts(data):
            assert heard(*packets, b"4", gap=0.4) in (whole, ["escape", *whole]), name


async def test_no_key_but_enter_closes_a_comment_or_types_in_it(tmp_path):
    editing = ("enter", "backspace", "delete", "ctrl+z")
    keys = {data for terminal in TERMINALS for data in keys_of(terminal).values()}
    keys = {data for data in keys if not any(key.endswith(editing) for key in heard(data))}
    async with running(tmp_path, "chess") as ui:
        await send(ui, b"comment\rhalf written", *sorted(keys), b"\r")
        assert ui.game.history.current.annotations.comment == "half written"
