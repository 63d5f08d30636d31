"""Alt with a key, which a terminal sends as Esc and that key."""

from string import ascii_letters, digits

import pytest

from tests.tui.screen.driving import running
from tui.terminal.keyboard import Keyboard

OTHER_KEYS = ("\x7f", "\b", "\r", " ", ".", "é", "\x1b[A", "\x1bOD", "\x1b[11~")
ALT_KEYS = [f"\x1b{key}".encode() for key in (*ascii_letters, *digits, *OTHER_KEYS)]


async def send(ui, *packets, gap=10):
    """The packets are read this many seconds apart, but reach the app in one burst."""
    keyboard, events = Keyboard(), []
    for count, packet in enumerate(packets):
        events += keyboard.feed(packet, count * gap)
    for event in events + keyboard.silence():
        ui.app.post_message(event)
    await ui.settle()


@pytest.mark.parametrize("opening", [b"comment\r", b"s\r", b"o\r", b"\x10", b"/", b""])
async def test_alt_with_a_key_never_discards_what_was_typed(tmp_path, opening):
    async with running(tmp_path, "connect-four") as ui:
        await send(ui, opening + b"half written", *ALT_KEYS)
        field = ui.app.focused
        assert (field.text if opening == b"comment\r" else field.value) == "half written"


@pytest.mark.parametrize("opening", [b"comment\r", b"comment "])
async def test_option_with_an_arrow_moves_by_words(tmp_path, opening):
    async with running(tmp_path, "chess") as ui:
        await send(ui, opening + b"a move\x1bbgood \x1bf!\r")
        assert ui.game.history.current.annotations.comment == "a good move!"


async def test_option_with_an_arrow_works_in_a_comment_that_is_not_yet_changed(tmp_path):
    async with running(tmp_path, "chess") as ui:
        await send(ui, b"comment\ra move\rcomment\r\r\x1b\x7f\x1bbgood \r")
        assert ui.game.history.current.annotations.comment == "a good move"


async def test_alt_with_a_letter_that_the_link_cuts_in_two_keeps_a_comment(tmp_path):
    async with running(tmp_path, "chess") as ui:
        await send(ui, b"comment\rhalf\x1b", b"x", b"\r", gap=0.1)
        assert ui.game.history.current.annotations.comment == "half"


async def test_escape_empties_the_move_line_however_soon_the_next_key_is_pressed(tmp_path):
    async with running(tmp_path, "chess") as ui:
        await send(ui, b"e\x1b", b"d", b"4\r", gap=0.1)
        assert ui.game.history.current.notation == "d4"


async def test_alt_with_a_key_keeps_the_choices_made_in_a_dialog(tmp_path):
    async with running(tmp_path, "connect-four") as ui:
        await send(ui, b"n\r\t ", b"\x1b4")
        assert ui.says("New game of Connect Four")


@pytest.mark.parametrize(
    "before", [b"", b"/", b"?", b"comment\r", b"s\r", b"n\r", b"o\r", b"comment\rhalf\x1b"]
)
async def test_with_nothing_to_lose_it_is_escape_and_then_that_key(tmp_path, before):
    async with running(tmp_path, "connect-four") as ui:
        await send(ui, before + b"\x1b4")
        assert ui.says("Red played column 4")


async def test_ctrl_c_straight_after_escape_still_quits(tmp_path, monkeypatch):
    async with running(tmp_path, "chess") as ui:
        left = []
        monkeypatch.setattr(ui.app, "leave", lambda: left.append(True))
        await send(ui, b"comment\rhalf\x1b\x03")
        assert left
