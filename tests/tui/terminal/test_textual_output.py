"""The screen differ drops what it does not know, so Textual must write nothing of that kind."""

import sys

from tests.tui.pseudo_terminal import Terminal
from tui.terminal.screen_differ import OUTPUT_PART

RECORDING_APP = """
import os, sys, tui.cli
from tui.terminal.screen_differ import ScreenDiffer

def feed(self, output, feed=ScreenDiffer.feed):
    with open(os.environ["RECORDING"], "a", newline="") as recording:
        recording.write(output)
    feed(self, output)

ScreenDiffer.feed = feed
sys.exit(tui.cli.main())
"""
DIALOGS = {
    "?": "Help",
    "new\r": "New game",
    "comment\r": "Comment",
    "save\r": "Save",
    "open\r": "My games",
    "\x10": "undo",
    "settings\r": "Theme",
}


def test_textual_writes_no_sequence_that_the_differ_does_not_know(tmp_path):
    recording, command = tmp_path / "recording", (sys.executable, "-c", RECORDING_APP)
    arguments = ("play", "chess", "--vs", "human")
    with Terminal(*arguments, command=command, RECORDING=str(recording)) as terminal:
        terminal.wait_for("White to move")
        terminal.send("e4\r")
        terminal.wait_for("[e4]")
        for key, words in DIALOGS.items():
            terminal.send(key)
            terminal.wait_until(lambda: "╭" in terminal.text)
            terminal.wait_for(words)
            terminal.send("\x1b[<35;40;12M\x1b")  # The mouse moves, and then Esc.
            terminal.wait_until(lambda: "╭" not in terminal.text)
        terminal.resize(120, 40)
        terminal.send("\t")
        terminal.wait_for("empty squares")
    parts = list(OUTPUT_PART.finditer(recording.read_bytes().decode()))
    assert {part.lastgroup for part in parts} >= {"text", "style", "column"}
    assert {part[0] for part in parts if part.lastgroup == "unknown"} == set()
