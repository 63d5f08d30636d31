"""Unicode in any form, or one code page, which is Windows-1252 unless another is named."""

import io
import json

import pytest

from engines import StorageError, load
from engines.formats.gamefile import GameFile
from tests.games import line, read, read_all
from tui.cli import main


def game_with(name, comment="A comment"):
    return f'[Event "x"]\n[White "{name}"]\n\n1. e4 {{{comment}}} e5 *\n\n'


@pytest.mark.parametrize("name", ["é", "„Weiß“ é", "½", "€€€€", "Ã", "Þórður"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_short_western_name_is_never_garbled(name, encoding):
    assert read(game_with(name).encode(encoding)).players[0].name == name


@pytest.mark.parametrize("comment", ["±∓⩲⩱", "♘♞♘♞", "→↑⇆", "🙂"])
def test_utf8_full_of_symbols_is_utf8(comment):
    assert read(f"{{{comment}}} 1. e4").history.start.annotations.comment == comment


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("", "Zoë"),
        ("windows-1251", "Пётр"),
        ("KOI8-R", "Пётр"),
        ("cp437", "Müller"),
        ("latin2", "Łukasz"),
        ("sjis", "マ 1-0 ボ表"),  # Their second bytes are }, { and \.
        ("big5", "許功蓋"),
    ],
)
def test_the_games_of_one_file_may_differ_in_encoding(encoding, name):
    text = game_with(name, f"{name} e4")
    data = text.encode(encoding or "cp1252") + text.encode() + text.encode(encoding or "cp1252")
    file = GameFile(io.BytesIO(data), "test", encoding=encoding)
    games = [file.load(entry) for entry in file]
    assert [(line(game), game.players[0].name) for game in games] == [("e4 e5", name)] * 3
    assert {game.history.main_line()[0].annotations.comment for game in games} == {f"{name} e4"}
    assert file.has_assumed_encoding == (not encoding)


@pytest.mark.parametrize(
    "data", [game_with("Müller").encode("cp437"), "1. e4 e5 2. Кf3".encode("cp1251")]
)
def test_a_refusal_names_the_option(data):
    with pytest.raises(StorageError, match="--encoding"):
        read(data)


def test_the_option_wins_over_the_setting(tmp_path, capsys):
    (path := tmp_path / "a.pgn").write_bytes(game_with("Пётр").encode("cp1251") * 2)

    def show(*options):
        main(["show", str(path), "--json", *options])
        output, errors = capsys.readouterr()
        return json.loads(output.splitlines()[0])["tags"]["White"], errors.count("Windows-1252")

    assert show() == ("Ï¸òð", 1)
    (settings := tmp_path / "config/parlour").mkdir(parents=True)
    (settings / "settings.toml").write_text('encoding = "cp1251"\n')
    assert show() == ("Пётр", 0)
    assert show("--encoding", "latin-1") == ("Ï¸òð", 0)
    assert load(path, encoding="cp1251").players[0].name == "Пётр"


@pytest.mark.parametrize("name", ["klingon", "base64", "cp037", "\0"])
def test_a_name_that_is_no_code_page_is_a_wrong_call(name, capsys):
    assert main(["show", "-", "--encoding", name]) == 2
    assert "is not a code page" in capsys.readouterr().err


@pytest.mark.parametrize(
    "between",
    ["\0", "\x1a", "\0" * 600, "\x1a\0\0\n\n", "-- \nAnn\n+44 20 7946 0000\nann@example.com\n\n"],
)
@pytest.mark.parametrize("touches", [False, True])
def test_padding_or_a_signature_between_games_hides_neither(between, touches):
    first = game_with("Ann").rstrip() + ("" if touches and between[0] != "-" else "\n")
    games = read_all(first + between + game_with("Ben"))
    assert [(line(game), game.players[0].name) for game in games] == [
        ("e4 e5", "Ann"),
        ("e4 e5", "Ben"),
    ]
    assert games[1].history.start.annotations.comment == ""


def test_nuls_among_the_moves_are_damage():
    with pytest.raises(StorageError, match="not a text file"):
        read("1. e4 e5 2. Nf3\0\0\0\0Nc6")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text",
    [
        *(f"1. e4 {{{'a' * length}😀}} e5 2. Nf3" for length in (247, 248)),
        "1. e4 e5 2. ♘f3",
        "1. e4 {±} e5 {∞} 2. Nf3 {⩲} *",
    ],
)
def test_symbols_do_not_hide_a_wide_encoding(text, encoding):
    assert line(read(text.encode(encoding))) == "e4 e5 Nf3"


def test_a_utf8_mark_before_a_code_page_is_dropped():
    game = read(b"\xef\xbb\xbf" + game_with("Müller").encode("cp1252"))
    assert (game.players[0].name, game.history.start.annotations.comment) == ("Müller", "")


def test_naming_utf8_opens_a_file_with_a_stray_byte(tmp_path):
    (path := tmp_path / "a.pgn").write_bytes(game_with("с").encode().replace(b"A c", b"A\x92c"))
    assert load(path, encoding="utf-8").players[0].name == "с"


@pytest.mark.parametrize("length", [1, 2, 3, 4, 600])
def test_padding_with_nuls_is_not_taken_for_a_wide_encoding(length):
    assert line(read(b"f5d6c3\n" + bytes(length))) == "f5 d6 c3"


def test_one_character_after_a_byte_order_mark_is_a_game():
    assert line(read("4".encode("utf-16"))) == "4"
