"""A few puzzles, in each kind of file."""

BACK_RANK = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -"  # Re8+ Rxe8, Rxe8#.
BEFORE_BACK_RANK = "1r4k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 20"
TWO_MATES = "6k1/5ppp/8/8/8/8/5PPP/2R1R1K1 w - -"
QUEEN_HANGS = "6k1/5ppp/8/3q4/2P1P3/8/5PPP/R5K1 w - -"
HEADING = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
LICHESS = f"a1b2q,{BEFORE_BACK_RANK},b8a8 e2e8 a8e8 e1e8,900,75,95,100,backRankMate,,"
EPD = f'{BACK_RANK} bm Re8+; id "Re8 mates";'
ENDGAME = "XXXXXXXOOOXXXXXOXXOXXOOOXXXXOOXOOXXOOOOO-OOXOOOO--OOXO-O-OOOOOO- X"  # Only a6 wins.
OBF = f"{ENDGAME}; A6:+2; B7:-4;"
PONS = "4455 18"  # Red wins in 2 with column 3 or 6.
OWN = f'{{"position": "{BACK_RANK} 0 1", "solution": ["e2e8", "a8e8", "e1e8"], "difficulty": 3}}'
STUDY = f"""\
[Event "Re8 is the key"]
[FEN "{BACK_RANK} 0 1"]

{{ Try Re8. }} 1. Re8+! {{ And now Rxe8 mates. }} (1. h3 h6) 1... Rxe8 2. Rxe8# *
"""


def written(folder, *lines, name="puzzles.txt", encoding="utf-8"):
    (path := folder / name).write_bytes("".join(f"{each}\n" for each in lines).encode(encoding))
    return path
