import pytest

from engines import StorageError
from engines.formats.gamefile import GameFile
from engines.puzzles.chapters import puzzle_in

BLUNDER = '[FEN "r5k1/5pp1/7p/3N4/8/7P/5PP1/6K1 b - - 0 30"]'
FORK = '[FEN "6k1/5ppp/8/8/3n4/7P/5PP1/2R3K1 b - - 0 1"]'
BACK_RANK = '[FEN "4r1k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 24"]'


def puzzle(text):
    file = GameFile.of_paste(text, "chess")
    return puzzle_in(file.load(next(iter(file))))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (f"{BLUNDER} 30... Rc8 31. Ne7+ 1-0", "d5e7"),
        (f"{BLUNDER} 30... Rc8 31. Ne7+ Kh7 32. Nxc8 g6 1-0", "d5e7"),
        (f"{BLUNDER} 30... Rc8?? 31. Ne7+ *", "d5e7"),
        (f"{BLUNDER} 30... Rc8 31. Ne7+ Kh7 32. Nxc8 *", "d5e7"),
        (f"{BLUNDER} 30... Ra1+ 31. Kh2 *", "a8a1"),
        (f"{BLUNDER} 30... Ra5! 31. Ne7+ 1-0", "a8a5"),
        (f"{BLUNDER} 30... Ra5 1-0", "a8a5"),
        (f'[Orientation "white"] {BACK_RANK} 24. Rd7 Re1# *', "e8e1"),
        (f'[Orientation "white"] {FORK} 1... Ne2+ 2. Kh2 Nxc1 *', "d4e2"),
        (f'[Orientation "white"] {FORK} 1... Ne2+ 2. Kh2 0-1', "d4e2"),
        (f"{FORK} 1... Ne2+ 2. Kh2 Nxc1 1-0", "d4e2"),
        ("1. f3 e5 2. g4 Qh4# 0-1", "e7e5"),
    ],
)
def test_the_player_takes_the_side_that_the_line_favours(text, first):
    assert puzzle(text).solution[0] == first


def test_a_whole_game_that_only_introduces_a_study_is_no_puzzle():
    with pytest.raises(StorageError, match="no puzzle"):
        puzzle('[Result "*"] 1. f3 e5 2. g4 Qh4# *')


def test_marks_on_variations_say_which_other_moves_are_right():
    found = puzzle(f"{BLUNDER} 30... Rc8 31. Ne7+ (31. Nf6+? gxf6) (31. g3!) (31. g4) 1-0")
    assert (found.also_right, found.wrong) == ({"g2g3"}, {"d5f6"})
