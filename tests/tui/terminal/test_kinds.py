"""Each kind of terminal, with the real command."""

import base64
import os
import re
import shlex
import subprocess

import pytest

from tests.tui.pseudo_terminal import PARLOUR, Terminal, program
from tui.terminal import gnu_screen
from tui.terminal.capabilities import TRUECOLOR, Capabilities

FRIENDS = ("play", "connect-four", "--vs", "human")


def pens(terminal):
    """Every SGR parameter that was sent. One of the 256 colours counts as 256."""
    sent = b";".join(re.findall(rb"\x1b\[([0-9;]*)m", terminal.output))
    sent = re.sub(rb"[34]8;2;\d+;\d+;\d+", b"%d" % TRUECOLOR, sent)
    return {int(code) for code in re.sub(rb"[34]8;5;\d+", b"256", sent).split(b";")}


def tour(terminal):
    """Visit every board and dialog."""
    terminal.wait_for("Red to move")
    for keys, words in (
        ("445", "played column 5"),
        ("\t", "[Chess]"),
        ("\t", "[Othello]"),
        ("?", "Take back a move"),
        ("\x1bnew\r", "New game of Othello"),
        ("\x1bopen\r", "My games"),
        ("\x1bsave\r", "Save as"),
        ("\x1bresign\r", "Resign as"),
        ("\x1b\x10", "Commands"),
        ("settings\r", "Legal moves"),
        ("\x1bcomment Fünf… 王\r", "Comment"),
    ):
        terminal.send(keys)
        terminal.wait_for(words)


@pytest.mark.parametrize(
    ("environment", "colours", "is_ascii"),
    [
        ("TERM=xterm COLORTERM=truecolor LANG=en_GB.UTF-8", TRUECOLOR, False),
        ("TERM=tmux-256color LC_CTYPE=UTF-8", 256, False),
        ("TERM=alacritty LANG=de_DE.utf8", 256, False),
        ("TERM=screen LANG=C.UTF-8", 16, False),
        ("TERM=linux COLORTERM=truecolor LANG=C.UTF-8", 16, True),
        ("TERM=vt100 LANG=C.UTF-8", 0, True),
        ("TERM=xterm-256color NO_COLOR=1 LANG=C.UTF-8", 0, False),
        ("TERM=xterm-256color NO_COLOR= LANG=C.UTF-8 LC_ALL=de_DE.ISO-8859-1", 256, True),
        ("TERM=xterm", 16, True),
    ],
)
def test_what_the_environment_tells(environment, colours, is_ascii):
    variables = dict(setting.split("=") for setting in environment.split())
    assert Capabilities.of(variables) == Capabilities(colours, is_ascii)


@pytest.mark.parametrize(
    ("environment", "colours"),
    [({}, 256), ({"TERM": "xterm", "COLORTERM": "truecolor"}, TRUECOLOR)],
)
def test_truecolor_and_256_colours_each_get_their_own_palette(environment, colours):
    with Terminal(*FRIENDS, **environment) as terminal:
        tour(terminal)
        assert max(pens(terminal)) == colours
        assert "▀".encode() in terminal.output


def test_a_terminal_of_16_colours_is_sent_no_others():
    with Terminal(*FRIENDS, TERM="xterm") as terminal:
        tour(terminal)
        assert 44 in pens(terminal)
        assert not pens(terminal) & {256, 38, 48}


def test_with_no_color_the_sides_cursor_and_last_move_are_told_by_shape():
    with Terminal(*FRIENDS, NO_COLOR="1") as terminal:
        terminal.send("34\r")  # Enter brings back the cursor that a digit puts away.
        terminal.wait_for("│ ███ │(╭─╮)│")
        terminal.wait_for_quiet()
        assert "[     ]" in terminal.text
        terminal.send("undo\rundo\r")
        terminal.wait_for("Red to move")
        tour(terminal)
        assert max(pens(terminal) - {27}) < 10  # 27 ends reverse video.


@pytest.mark.parametrize(
    ("flags", "environment"),
    [
        (["--ascii"], {}),
        ([], {"TERM": "linux"}),
        ([], {"LANG": "C"}),
        ([], {"LC_ALL": "POSIX"}),
        ([], {"LC_CTYPE": "C"}),
        ([], {"LANG": "de_DE.ISO-8859-1", "PYTHONIOENCODING": "latin-1"}),
    ],
)
def test_ascii_mode_covers_all_that_is_drawn(flags, environment):
    with Terminal(*FRIENDS, *flags, **environment) as terminal:
        tour(terminal)
        terminal.wait_for("Funf~ ??")
        assert terminal.output.isascii()
        assert b"\\u" not in terminal.output


def test_a_utf8_locale_that_the_server_lacks_still_means_utf8():
    with Terminal(*FRIENDS, LANG="xx_YY.UTF-8") as terminal:
        terminal.wait_for("─ Moves ─")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("4", "played column 4"), ("4/4", "> 4"), ("4und", "undo: ")]
    + [(f"4{keys}", "Esc") for keys in ("?", "new\r", "open\r", "resign\r", "\x10", "comment\r")],
)
def test_text_leaves_black_and_white_to_the_terminal_so_a_light_background_works(keys, shown):
    with Terminal(*FRIENDS) as terminal:
        terminal.send(keys)
        terminal.wait_for(shown)
        terminal.wait_for_quiet()
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        inks = {cell.fg for cell in cells if cell.bg == "default" and cell.data.isalnum()}
        assert "default" in inks
        assert inks <= {"default", "767676", "0087af", "008700", "d7005f"}  # See test_contrast.


def test_an_invalid_byte_is_ignored():
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("Red to move")
        terminal.send(b"4\xff\xc35\xe2\x826")
        terminal.wait_for("2. [6]")


def test_it_survives_shrinking_to_20x6_with_a_dialog_open_and_comes_back_the_same():
    with Terminal(*FRIENDS, SSH_CONNECTION="set") as terminal:
        terminal.send("44")
        terminal.wait_for("Yellow played")
        terminal.wait_for_quiet()
        before = terminal.text
        terminal.resize(20, 6)
        terminal.wait_for("Parlour needs")
        dialogs = ("\x0e", "\x1b", "\x0f", "\x1b", "?", "\x1b")
        for keys, size in zip(dialogs, [(1, 1), (200, 60), (20, 6)] * 2, strict=True):
            terminal.send(keys)
            terminal.resize(*size)
            terminal.wait_for_quiet(0.1)
        terminal.resize(80, 24)
        terminal.wait_until(lambda: terminal.text == before)


def test_stray_sequences_neither_move_nor_discard_a_comment():
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("Red to move")
        terminal.send("\x1bO2Q\x1bOd\x1b]11;rgb:1/2/3\a4comment\rhalf\x1b\x7f\x1bx\x1bbnot \r")
        terminal.wait_for("─ Comment ─")
        terminal.wait_for("not half")
        assert "1. [4*]" in " ".join(terminal.text.split())


def test_ctrl_l_draws_everything_again():
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("^Q quit")
        terminal.screen.reset()
        terminal.send("\x0c")
        terminal.wait_for("^Q quit")


def press_control_keys(terminal):
    """Try the keys that a terminal driver might keep for itself, after the moves 4 and 5."""
    for key, shown in (("\x15", "1. [4]"), ("\x12", "1. 4 [5]"), ("\x14", "Tip")):
        terminal.send(key)
        terminal.wait_for(shown)
    for key, title in (("\x13", "Save as"), ("\x0f", "My games"), ("\x0e", "New game of")):
        terminal.send(key)
        terminal.wait_for(title)
        terminal.send("\x1b")
        terminal.wait_until(lambda title=title: title not in terminal.text)


def play_inside(command):
    with Terminal(command=command) as terminal:
        terminal.wait_for("Red to move")
        terminal.send("4\x1b[C\r")
        terminal.wait_for("Yellow played column 5")
        terminal.wait_for("[5]")
        press_control_keys(terminal)
        terminal.send("\x1b[H")
        terminal.wait_for("Red to move")
        terminal.send("\x11")
        assert terminal.wait_for_exit() == 0


def test_on_a_bare_terminal():
    play_inside((*PARLOUR, *FRIENDS))


def test_over_ssh(ssh):
    passed = {name: os.environ[name] for name in ("PARLOUR_SAVES", "XDG_CONFIG_HOME")}
    play_inside(ssh(*PARLOUR, *FRIENDS, **passed))


def test_inside_tmux(tmp_path):
    tmux = (program("tmux"), "-S", str(tmp_path / "s"), "-f", "/dev/null")
    try:
        play_inside((*tmux, "new-session", shlex.join((*PARLOUR, *FRIENDS))))
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


@pytest.fixture
def screen(tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENDIR", str(tmp_path / "s"))
    (tmp_path / "screenrc").write_text("autodetach off\n")
    return (program("screen"), "-U", "-c", str(tmp_path / "screenrc"), *PARLOUR)


def test_inside_screen(screen):
    play_inside((*screen, *FRIENDS))


def test_inside_screen_one_escape_closes_a_dialog(screen):
    with Terminal(*FRIENDS, command=screen) as terminal:
        terminal.wait_for("Red to move")
        terminal.send("?")
        terminal.wait_for("Take back a move")
        terminal.send("\x1b")
        terminal.wait_until(lambda: "Take back a move" not in terminal.text)
        terminal.send("q\r")
        assert terminal.wait_for_exit() == 0


def test_inside_screen_a_long_game_is_copied_whole_and_not_shown_as_base64(screen, tmp_path):
    (tmp_path / "long.pgn").write_text(f"1. e4 {{{'word ' * 600}}} e5 2. Nf3 *")
    with Terminal("open", tmp_path / "long.pgn", command=screen) as terminal:
        terminal.wait_for("Nf3")
        terminal.send("copy\r")
        terminal.wait_for("Copied the game")
        terminal.send("q\r")
        assert terminal.wait_for_exit() == 0
    before, copied, after = re.split(rb"\x1b\]52;c;([^\a]*)\a", terminal.output)
    assert base64.b64decode(copied, validate=True).count(b"word") == 600
    assert not re.search(rb"[A-Za-z0-9+/]{40}", before + after)


@pytest.mark.parametrize(
    ("environment", "is_screen"),
    [
        ("TERM=screen.xterm-256color", True),
        ("TERM=xterm-256color STY=1.pts-0.host", True),
        ("TERM=screen TMUX=/tmp/tmux-0/default,1,0", False),
        ("TERM=tmux-256color", False),
    ],
)
def test_gnu_screen_is_told_from_tmux(environment, is_screen):
    variables = dict(setting.split("=") for setting in environment.split())
    assert gnu_screen.is_running(variables) == is_screen
