"""Past each limit there is a refusal that names it, within 500 MB."""

import resource
import subprocess
import sys

import pytest

from engines import StorageError
from engines.formats.gamefile import GameFile
from tests.tui.pseudo_terminal import PARLOUR

MB = 1024 * 1024
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
JSON = (
    '{"format": "parlour", "version": 1, "game": "chess", "size": "8x8", '
    '"players": [{"name": "a"}, {"name": "b"}], '
)
TEXTS = {
    "long comment": (lambda: "1. e4 {" + "x " * 5 * MB + "} *", "8 MB"),
    "long word": (lambda: "x" * 9 * MB, "8 MB"),
    "long tag": (lambda: '[Event "' + "x" * 9 * MB + '"]\n\n*', "8 MB"),
    "long JSON comment": (lambda: f'{JSON}"moves": [], "comment": "{"x" * 9 * MB}"}}', "8 MB"),
    "many JSON values": (lambda: f'{JSON}"moves": [{"[]," * 7 * MB}[]]}}', "8 MB"),
    "deep JSON": (lambda: f'{JSON}"moves": {"[" * 100_000}{"]" * 100_000}}}', "nested"),
    "many moves": (lambda: SHUFFLE * 25_000 + "e4 *", "100,000 moves"),
    "deep variations": (lambda: "1. e4 " + "(1. d4 " * 1001 + ")" * 1001, "1,000 levels"),
}


def cap_memory():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (500 * MB, 500 * MB))


def show(text):
    command = [*PARLOUR, "show", "-", "--json"]
    return subprocess.run(
        command, input=text, text=True, capture_output=True, preexec_fn=cap_memory
    )


@pytest.mark.parametrize("name", TEXTS)
def test_past_a_limit_the_refusal_names_it(name):
    make, limit = TEXTS[name]
    shown = show(make())
    assert (shown.returncode, shown.stdout, shown.stderr.count("\n")) == (1, "", 1)
    assert limit in shown.stderr


def test_a_game_at_the_limit_of_moves_opens():
    assert show(SHUFFLE * 25_000 + "*").stdout.count("f6g8") == 25_000


def test_a_game_past_the_limit_does_not_block_the_next():
    shown = show('[Event "a"]\n\n{' + "x\n" * 5 * MB + '} *\n\n[Event "b"]\n\n1. e4 *\n')
    assert "game 1: a game is limited" in shown.stderr and "e2e4" in shown.stdout


@pytest.mark.parametrize("piece", ['\\"', ","])
def test_a_json_save_full_of_escapes_or_commas_opens(piece):
    shown = show(f'{JSON}"moves": [{{"move": "e4"}}], "comment": "{piece * 5 * MB}"}}')
    assert (shown.stderr, shown.stdout.count("e2e4")) == ("", 1)


def test_a_pgn_tag_full_of_escapes_opens():
    shown = show('[Event "' + '\\"' * 3 * MB + '"]\n\n1. e4 *')
    assert (shown.stderr, shown.stdout.count("e2e4")) == ("", 1)


def test_a_paste_has_a_limit():
    with pytest.raises(StorageError, match="paste is limited to 8 MB"):
        GameFile.of_paste("é" * 5 * MB, "chess")
