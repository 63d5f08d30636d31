import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines import StorageError
from tui.control.actions import Action
from tui.settings import file
from tui.settings.preferences import Preferences
from tui.settings.values import Settings

GOOD_LINES = (
    'theme = "slate"\n{}\nlegal_moves = false\n[keys]\nundo = [\n  "z",\n  "Home",\n]\n{}\n'
)
GOOD = Settings(theme="slate", legal_moves=False, keys={"undo": ("z", "home")})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_with_no_file_the_settings_are_the_usual_ones(path):
    assert file.read(path) == (Settings(), [])


@pytest.mark.parametrize("encode", [str.encode, lambda text: text.encode("utf-8-sig")])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_good_file_is_read(path, encode, line_end):
    path.write_bytes(encode(GOOD_LINES.format("# Mine", "").replace("\n", line_end)))
    assert file.read(path) == (GOOD, [])


@pytest.mark.parametrize(
    ("above", "below", "warning"),
    [
        ("pieces = letters", "", 'line 2: this should read like theme = "slate".'),
        (
            'pieces = "big"',
            "",
            'line 2: pieces may be "auto", "symbols", "sextants", "blocks" or "letters".',
        ),
        ("animations = 1", "", 'line 2: animations may be "auto", true or false.'),
        ("colour = true", "", "line 2: 'colour' is not a setting"),
        ('board.wood = "oak"', "", "line 2: the only table is [keys]."),
        ("", 'jump = "j"', "line 9: 'jump' is not something that a key can do."),
        ("", 'redo = "z"', "line 9: 'z' is already the key for undo."),
        ("", 'redo = "4"', "line 9: '4' is not a key that can be given a job."),
        ("", 'redo = "escape"', "line 9: 'escape' is not a key"),
        ("", "redo = 7", "line 9: a key is written in quotes"),
        ("", 'redo = "/"', "line 9: that would leave no key for type"),
        ("", 'pieces = "letters"', "line 9: pieces belongs above the [keys] line."),
    ],
)
def test_a_bad_line_is_named_and_spoils_no_other(path, above, below, warning):
    path.write_text(GOOD_LINES.format(above, below))
    settings, (given_warning,) = file.read(path)
    assert settings == GOOD
    assert given_warning.startswith(f"settings.toml, {warning}")


def test_writing_keeps_comments_and_lines_that_it_does_not_know(path):
    path.write_text('theme = "slate"  # Restful\nfrom_a_newer_version = 1\n[keys]\nundo = "z"\n')
    old, _ = file.read(path)
    new = old.with_choice("theme", "stone").with_choice("animations", False)
    new = new.with_keys("undo", "u").with_keys("type", ":").with_keys("redo", "/")
    file.write(path, old, new)
    assert file.read(path)[0] == new
    assert path.read_text().startswith('theme = "stone"  # Restful\nfrom_a_newer_version = 1\n')


def test_writing_turns_what_is_not_toml_into_a_comment(path):
    path.write_text("theme = slate\nanimations = true\nanimations = false\n")
    old, warnings = file.read(path)
    assert warnings[1] == "settings.toml, line 3: line 2 sets this already."
    file.write(path, old, new := old.with_choice("theme", "slate"))
    assert file.read(path) == (new, [])
    assert path.read_text().startswith("# theme = slate\n")


def test_a_setting_that_could_not_be_written_is_written_with_the_next(tmp_path):
    (folder := tmp_path / "folder").write_text("A file, where the folder should be.")
    preferences = Preferences(folder / "settings.toml")
    with pytest.raises(StorageError):
        preferences.change(Settings(theme="slate"))
    folder.unlink()
    preferences.change(both := Settings(theme="slate", pieces="letters"))
    assert file.read(preferences.path) == (both, [])


@pytest.mark.parametrize(
    "text", ["", "keys = {}", 'keys.undo = "z"', 'keys = { undo = "z", flip = "F" }']
)
def test_what_is_written_is_toml_however_the_keys_were_laid_out(path, text):
    path.write_text(text)
    old, _ = file.read(path)
    new = old.with_keys("undo", ['"', "\\"]).with_keys("redo", "é")
    file.write(path, old, new)
    assert file.read(path) == (new, [])
    assert tomllib.loads(path.read_text())["keys"]["redo"] == ["é"]


@given(st.lists(st.sampled_from([*GOOD_LINES.split(" "), *'[]{}="\\\n\0\x1b', "1979-05-27"])))
def test_any_file_can_be_read_and_then_changed(tmp_path_factory, parts):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text("".join(parts))
    old, _ = file.read(path)
    file.write(path, old, new := old.with_choice("pieces", "letters"))
    assert file.read(path)[0] == new


def test_a_read_only_file_is_not_replaced(path):
    path.write_text("# Mine\n")
    path.chmod(0o444)
    with pytest.raises(StorageError, match="read-only"):
        file.write(path, Settings(), Settings(theme="stone"))
    assert path.read_text() == "# Mine\n"


def test_a_list_may_have_a_line_for_each_of_many_entries(tmp_path):
    names = tuple(f"Name {number}" for number in range(60))
    (path := tmp_path / "settings.toml").write_text(f"names = {json.dumps(names, indent=2)}")
    assert file.read(path) == (Settings(names=names), [])


def test_every_word_that_needs_no_argument_can_be_given_a_key(path):
    for word in (action.word for action in Action if not action.needs_argument):
        path.write_text(f'[keys]\n{word} = "z"\n')
        assert file.read(path) == (Settings(keys={word: ("z",)}), [])


def test_a_theme_that_is_chosen_under_the_keys_is_told_where_it_belongs(path):
    path.write_text('[keys]\ntheme = "slate"\n')
    assert "theme belongs above the [keys] line" in file.read(path)[1][0]
