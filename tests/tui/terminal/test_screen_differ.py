import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui.terminal.capabilities import Capabilities
from tui.terminal.screen_differ import ScreenDiffer

SIZE = (20, 4)
STYLES = ("", "1", "7;1", "4", "31", "97;44", "38;5;16;48;5;137", "1;38;5;4;49", "39;48;5;7")
RUNS = st.builds(
    "\x1b[{};{}H\x1b[{}m{}\x1b[0m".format,
    st.integers(1, 4),
    st.integers(1, 10),
    st.sampled_from(STYLES),
    st.text("ab  ●▀", min_size=1, max_size=10),
)


def screen_after(data):
    screen = pyte.Screen(*SIZE)
    pyte.ByteStream(screen).feed(data)
    return screen


def as_seen(screen):
    def seen(cell):
        return cell.bg if cell.data == " " and not (cell.reverse or cell.underscore) else cell

    return [[seen(screen.buffer[y][x]) for x in range(SIZE[0])] for y in range(SIZE[1])]


def sent(*frames, **capabilities):
    differ, changes = ScreenDiffer(Capabilities(**capabilities)), []
    for frame in frames:
        differ.feed(frame)
        changes.append(differ.changes(*SIZE))
    return changes


@given(st.lists(st.lists(RUNS).map("".join)))
def test_the_terminal_shows_what_was_drawn(frames):
    direct = screen_after("".join(frames).encode())
    assert as_seen(screen_after(b"".join(sent(*frames)))) == as_seen(direct)


def test_only_the_cell_that_changed_is_sent():
    frames = ("\x1b[2;1H\x1b[31m1. e4\x1b[0m\x1b[1;1H", "\x1b[2;1H\x1b[31m1. d4\x1b[0m\x1b[1;1H")
    assert sent(*frames, frames[1])[1:] == [b"\x1b[2;4Hd", b""]


def test_a_terminal_that_draws_discs_wide_still_has_each_cell_in_its_place(monkeypatch):
    monkeypatch.setattr("pyte.screens.wcwidth", lambda glyph: 1 if glyph.isascii() else 2)
    row = screen_after(*sent("\x1b[1;1H● ○ ♞ |")).buffer[0]
    assert [row[x].data for x in (0, 2, 4, 6)] == ["●", "○", "♞", "|"]


def test_half_of_a_wide_glyph_is_never_left_behind():
    assert b"\xe7" not in sent("\x1b[1;1H王王\x1b[1;2Hab")[0]


@pytest.mark.parametrize(
    ("drawn", "shown"),
    [("╭─┼│▼…", ".-+|v~"), ("Müller", "Muller"), ("Mu\u0308ller", "Muller"), ("王 x", "?? x")],
)
def test_in_ascii_each_glyph_has_a_stand_in_of_its_width(drawn, shown):
    assert screen_after(*sent(drawn, is_ascii=True)).display[0].rstrip() == shown


def test_the_clipboard_is_passed_on_and_other_sequences_are_not():
    _, change = sent("", "\x1b]52;c;ZTQ=\a\x1b]22;pointer\a\x1b[?2026h")
    assert change == b"\x1b]52;c;ZTQ=\a"
