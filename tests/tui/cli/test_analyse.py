import json
import subprocess

import pytest

from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS
from tests.tui.pseudo_terminal import PARLOUR


def analyse(arguments, *lines):
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(
        [*PARLOUR, "analyse", *arguments.split()], input=text, capture_output=True, text=True
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr


@pytest.mark.parametrize(
    ("arguments", "line", "answer"),
    [
        ("connect-four --exact", "", {"move": "4", "score": 1, "exact": True}),
        ("connect-four --exact", "121212", {"move": "1", "score": 18}),
        ("connect-four --exact", "1212121", {"move": None, "score": -18}),
        ("connect-four --exact --size 4x4", "", {"score": 0, "exact": True}),
        ("connect-four --exact --size 9x9", "121212", {"move": "1", "score": 38}),
        ("connect-four --seconds 0.05 --size 9x6", "55", {"exact": False}),
        ("connect-four --level 2", "1 7 1 7 1", {"move": "1"}),
        ("othello --exact --size 4x4", "", {"score": -10, "exact": True}),
        ("othello --seconds 0.05", OTHELLO_TO_A_PASS, {"move": "pass"}),
        ("othello --exact", "XO" + "-" * 62 + " X", {"move": "c1", "score": 64}),
        ("chess --seconds 5", "f3 e5 g4", {"move": "d8h4", "mate": 1}),
        ("chess --seconds 5", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", {"move": "a1a6", "mate": 2}),
        ("chess --seconds 5", "kbK5/pp6/RP6/8/8/8/8/8 b - -", {"mate": -1}),
        ("chess", FOOLS_MATE, {"move": None, "mate": 0}),
    ],
)
def test_a_line_gets_its_answer(arguments, line, answer):
    status, (given,), errors = analyse(arguments, line)
    assert (status, errors) == (0, "")
    assert given.keys() >= {"move", "score", "exact", "nodes", "seconds"}
    assert {key: given[key] for key in answer} == answer


def test_a_bad_line_is_named_and_the_others_are_answered():
    status, answers, errors = analyse("connect-four --level 1", "4", "4444444", "5")
    assert status == 1
    assert errors == "line 2: 4. 4 is illegal (column 4 is full).\n"
    assert ["move" in answer for answer in answers] == [True, False, True]


@pytest.mark.parametrize(
    "arguments",
    ["chess --exact", "othello --exact --level 2", "chess --seconds 0", "chess --level 9"],
)
def test_a_wrong_call_is_refused(arguments):
    status, answers, errors = analyse(arguments, "")
    assert (status, answers, errors.count("\n")) == (2, [], 1)


def test_each_line_is_answered_before_the_next_is_read():
    command, pipe = [*PARLOUR, "analyse", "connect-four", "--exact"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        for line, score in (("4", -1), ("1", 2)):
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["score"] == score
