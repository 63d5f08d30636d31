"""The 960 start positions, in Reinhard Scharnagl's numbering. Number 518 is standard chess."""

from itertools import combinations

COUNT = 960


def start_fen(number: int) -> str:
    """Return the FEN of the start position that has this number."""
    number, light_bishop = divmod(number, 4)
    number, dark_bishop = divmod(number, 4)
    knights, queen = divmod(number, 6)
    # Insert the pieces into "RKR", in the reverse of the order in which they are numbered.
    rank = list("RKR")
    for file in list(combinations(range(5), 2))[knights]:
        rank.insert(file, "N")
    rank.insert(queen, "Q")
    for file in sorted((2 * light_bishop + 1, 2 * dark_bishop)):
        rank.insert(file, "B")
    white = "".join(rank)
    return f"{white.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1"
