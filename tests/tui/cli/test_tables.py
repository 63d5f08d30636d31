import subprocess

import pytest

from tests.tui.pseudo_terminal import PARLOUR


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("join", 1, "No table is open to you."),
        ("watch nowhere", 1, "There is no table 'nowhere'"),
        ("host chess --with no-such", 1, "There is no user 'no-such'"),
        ("host chess --clock soon", 2, "'soon' is not a clock."),
        ("play chess --clock 0+0", 2, "A clock starts with a second"),
    ],
)
def test_what_cannot_be_had_is_one_line_and_opens_no_screen(arguments, status, words):
    done = subprocess.run([*PARLOUR, *arguments.split()], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert words in done.stderr
