"""Working through a file of games, and what is kept of those that were opened."""

import pytest

from tests.games import line

GAMES = [
    ("Ann", "Ben", "", "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6"),
    ("Cat", "Dee4c5", '[ECO "E41"]', "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4"),
    ("Ben", "Ann", '[Opening "Homebrew"]', "1. e4 e5"),
    ("Ann", "Cat", "", "1. Ke2"),
    ("Ann", "Dee", "", "1. c4 Nf6 2. Nc3 g6 3. d4 d5"),
]


@pytest.fixture
def club(tmp_path):
    text = (
        f'[Event "Club"]\n[White "{w}"]\n[Black "{b}"]\n{tags}\n\n{moves} 1-0\n\n'
        for w, b, tags, moves in GAMES
    )
    (path := tmp_path / "club.pgn").write_text("".join(text))
    return path


def numbers(pick, typed):
    pick.narrow(typed)
    pick.load_until(lambda: False)
    return [int(pick.row(place).title.partition(".")[0]) for place in range(pick.count)]


def choose(login, typed=""):
    numbers(login.prompt, typed)
    login.controller.perform(login.prompt.choose(typed))


def kept(login):
    return sorted(path.name for path in login.saves.glob("kept/*"))


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("najdorf", [1]),
        ("Sicilian defence", [1]),
        ("grunfeld", [5]),
        ("nimzo indian", [2]),
        ("homebrew", [3]),
        ("E41", [2]),
        ("b90", [1]),
        ("e4", [1, 3]),
        ("e4 c5", [1]),
        ("1. e4 c5 2.Nf3", [1]),
        ("dee c4", [5]),
        ("d4 ann", []),
        ("d4 Nf6 c4 g6 Nc3 d5", [5]),
        ("white:ann", [1, 4, 5]),
        ("black:ann", [3]),
        ("won:ann sicilian", [1]),
        ("lost:ann", [3]),
    ],
)
async def test_the_filter_finds_openings_codes_and_first_moves(log_in, club, typed, found):
    ann = log_in("ann")
    ann.run(f"open {club}")
    assert numbers(ann.prompt, typed) == found


@pytest.mark.parametrize(
    ("games", "typed", "found"),
    [
        ("f5d6c3d3c4\nf5f6e6f4e3\nc4e3f6e6f5\n", "f5d6c3", [1, 3]),
        ("f5d6c3d3c4\nf5f6e6f4e3\nc4e3f6e6f5\n", "tiger", [1, 3]),
        ("f5d6c3d3c4f4f6\nf5f6e6f4e3\n", "tiger", [1]),
        ("1212121\n7676767\n4455667\n", "1212", [1, 2]),
        ("1212121\n4455667\n4433221\n", "44", [2, 3]),
    ],
)
async def test_the_filter_knows_the_other_games_too(log_in, tmp_path, games, typed, found):
    (tmp_path / "list.txt").write_text(games)
    ann = log_in("ann")
    ann.run(f"open {tmp_path}/list.txt")
    assert numbers(ann.prompt, typed) == found


async def test_games_goes_through_the_filter_and_past_a_bad_game(log_in, club):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann, "ann")
    assert ann.view.board.arrows_step and ann.game.history.current is ann.game.history.start
    seen = []
    for which in ("previous", "next", "next", "next", "1", "9"):
        ann.run(f"games {which}")
        seen.append((ann.view.place_in_file, line(ann.game)[:5], bool(ann.view.status.refusal)))
        assert ("Ke2 is illegal" in ann.told) == (len(seen) == 3)
    first, second, last = (
        ("game 1 of 4", "e4 c5"),
        ("game 2 of 4", "e4 e5"),
        ("game 4 of 4", "c4 Nf"),
    )
    assert seen == [
        (*first, True),
        (*second, False),
        (*last, False),
        (*last, True),
        (*first, False),
        (*first, True),
    ]


async def test_the_list_comes_back_with_its_filter_at_the_game_in_view(log_in, club):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann, "ben")
    ann.run("games next", "games")
    assert (ann.prompt.typed, ann.prompt.place, ann.prompt.count) == ("ben", 1, 2)


@pytest.mark.usefixtures("tables_folder")
async def test_the_rest_of_a_long_file_is_counted_while_the_player_rests(log_in, club, time):
    club.write_text(club.read_text() * 2000)
    ann = log_in("ann")
    ann.run(f"open {club}")
    ann.controller.perform(ann.prompt.choose(""))
    assert ann.view.place_in_file.endswith("+")
    time.advance(60)
    assert ann.view.place_in_file == "game 1 of 10,000" and not time.timers


async def test_a_game_that_was_only_looked_at_is_not_kept_even_after_a_restart(log_in, club):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann)
    ann.run("next", "next", "games next", "next")
    await ann.controller.close()
    ann = log_in("ann")
    ann.run("new human")
    assert kept(ann) == []


@pytest.mark.parametrize("change", ["comment Hm.", "d4", "tag Round 2", "the file goes"])
async def test_a_game_is_kept_if_it_or_its_file_has_changed(log_in, club, change):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann)
    ann.run("tag Date 2024-03-09" if change == "tag Round 2" else change)
    if change == "the file goes":
        club.unlink()
    ann.run("games next")
    (name,) = kept(ann)
    assert name.startswith("chess-ann-ben-20") and name.endswith("-1-0.json")


async def test_kept_games_are_listed_by_players_date_and_result(log_in):
    ann = log_in("ann")
    for move in ("e4", "d4", "e4"):
        ann.run(
            "new record", "tag White Ann", "tag Black Zoë", "tag Date 2024-03-09", f"{move} 0-1"
        )
    ann.run("new record", "open")
    assert kept(ann) == ["chess-ann-zoe-2024-03-09-0-1-2.json", "chess-ann-zoe-2024-03-09-0-1.json"]
    assert (
        ann.prompt.row(1)[:2] == ("1. Ann - Zoë", "0-1")
        and "2024-03-09" in ann.prompt.row(1).detail
    )


async def test_the_open_dialog_remembers_files_and_completes_paths(log_in, club, tmp_path):
    ann = log_in("ann")
    ann.run(f"open {club}", "e4", "save mine", "open")
    ann.prompt.narrow("club")
    assert ann.prompt.row(0)[:2] == ("club.pgn", "recent")
    assert ann.prompt.suggest(f"{tmp_path}/cl") == str(club)
    ann.controller.perform(ann.prompt.ways()[0].answer)
    pick = ann.prompt
    assert pick.row(0)[:2] == ("club.pgn", "recent") and pick.row(pick.place).title == "mine.pgn"
    assert pick.suggest(f"{tmp_path}/cl") == str(club)
    pick.narrow(f"{tmp_path}/cl")
    assert [pick.row(place).title for place in range(pick.count)] == ["club.pgn"]


async def test_a_changed_game_comes_back_with_its_changes(log_in, club):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann)
    ann.run("comment Mine.", "games next", "games previous")
    assert ann.view.move_list.comment == "Mine."


@pytest.mark.parametrize("way", ["by its number", "from the list"])
async def test_choosing_the_game_in_view_again_leaves_it_its_changes(log_in, club, way):
    ann = log_in("ann")
    ann.run(f"open {club}")
    choose(ann)
    ann.run("comment Mine.", "games 1" if way == "by its number" else "games")
    if way == "from the list":
        choose(ann)
    assert ann.view.move_list.comment == "Mine." and kept(ann) == []
    ann.run("games 2", "games 1")
    assert ann.view.move_list.comment == "Mine." and len(kept(ann)) == 1
