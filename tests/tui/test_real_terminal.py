import sys

import pytest

from tests.tui.pseudo_terminal import PARLOUR, Terminal

UP, DOWN, LEFT = "\x1b[A", "\x1b[B", "\x1b[D"
ONE_FRAME_ONLY = """
import tui.cli
from tui.terminal.driver import TerminalDriver

def write(driver, data, write=TerminalDriver.write):
    write(driver, data)
    if len(data) > 80 * 24:
        TerminalDriver.write = TerminalDriver.paint = lambda *_: None

TerminalDriver.write = write
tui.cli.main()
"""


def test_after_sigkill_every_move_on_the_screen_is_resumed():
    with Terminal("play", "chess", "--vs", "human") as terminal:
        terminal.wait_for("White to move")
        terminal.send("e4\re5\rundo\rc5\rNf3\r")
        terminal.wait_for("[Nf3]")
    with Terminal() as terminal:
        terminal.wait_for("[Nf3]")
        terminal.wait_for("(1... e5)")
        terminal.wait_for("1. e4 c5")
        terminal.send("q\r")
        assert terminal.wait_for_exit() == 0


def test_the_computer_opens_when_you_play_second_and_its_level_is_remembered():
    with Terminal("play", "othello", "--vs", "2", "--second", "--size", "6x6") as terminal:
        terminal.wait_for("Computer played")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
    with Terminal("play", "chess") as terminal:
        terminal.wait_for("[Chess]")
        terminal.wait_for("level 2")


def test_an_arrow_key_that_the_link_cuts_in_two_does_not_close_a_comment():
    with Terminal("play", "chess", "--vs", "human") as terminal:
        terminal.send("comment\rGood!")
        terminal.wait_for("Good!")
        terminal.send("\x1b")
        terminal.read(0.1)
        terminal.send("[D and ready\r")
        terminal.wait_for("─ Comment ─")
        terminal.wait_for("Good and ready!")


@pytest.mark.parametrize("term", ["xterm-256color", "xterm", "vt100"])
def test_lines_painted_past_textual_are_what_it_would_have_drawn(term):
    def cells():
        terminal.wait_for_quiet()
        rows = (terminal.screen.buffer[y] for y in range(24))
        return [[row[x] if row[x].data.strip() else row[x].bg for x in range(80)] for row in rows]

    with Terminal("play", "chess", "--vs", "human", TERM=term) as terminal:
        terminal.wait_for("White to move")
        terminal.wait_for_quiet()
        terminal.send(f"\r{UP * 2}\r{UP * 3}{LEFT}\r{DOWN * 2}\r,")
        terminal.wait_for("[e4] d5")
        painted = cells()
        terminal.send("?")
        terminal.wait_for("Take back a move")
        terminal.send("?")
        terminal.wait_for("[e4] d5")
        assert cells() == painted


def test_the_first_frame_is_the_whole_screen():
    screens = []
    for command in ((sys.executable, "-c", ONE_FRAME_ONLY), PARLOUR):
        with Terminal("play", "othello", command=command) as terminal:
            terminal.wait_for("^Q quit")
            terminal.wait_for_quiet()
            screens.append(terminal.text)
    assert screens[0] == screens[1]
