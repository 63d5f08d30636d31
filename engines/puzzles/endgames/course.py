"""The basic endings, in the order in which they are learnt."""

from enum import StrEnum
from typing import NamedTuple


class Goal(StrEnum):
    """The result that the player begins with, and has to keep."""

    WIN = "win"
    HOLD = "draw"


class Endgame(NamedTuple):
    """One ending of the course.

    Its `layout` says where each man may start, with the player's in capitals and playing up the
    board. `Ka1-h2` is a king anywhere in that rectangle, and `kc4,e4` one on either square.
    """

    slug: str  # It names the ending in the log of attempts, so it never changes.
    name: str
    goal: Goal
    method: str
    layout: str
    slide: int = 0  # The most files by which the whole layout may be moved to the right.
    most_right: int | None = None  # A start with more moves than this that keep the goal is easy.


COURSE = (
    Endgame(
        "queen",
        "Mate with the queen",
        Goal.WIN,
        "Herd the king to the edge with the queen, a knight's move away. Leave it two squares, "
        "and bring your own king up to mate.",
        "Ka1-h2 Qa1-h2 kc4-f6",
    ),
    Endgame(
        "two-rooks",
        "Mate with two rooks",
        Goal.WIN,
        "One rook bars a rank while the other checks on the next. When the king comes near a "
        "rook, move that rook to the far side.",
        "Ka1-h1 Ra1-h2 Ra1-h2 kc4-f6",
    ),
    Endgame(
        "rook",
        "Mate with the rook",
        Goal.WIN,
        "Box the king in with the rook, and bring your own king up. Check when the kings face "
        "each other, and wait with the rook if need be.",
        "Ka1-h2 Ra1-h2 kc4-f6",
    ),
    Endgame(
        "square",
        "The pawn's square",
        Goal.HOLD,
        "Picture a square with the pawn's path as one side. Step into it and stay in it, and "
        "your king catches the pawn.",
        "Kd3-h7 pa4-c5 kg8-h8",
        most_right=3,
    ),
    Endgame(
        "connected-pawns",
        "Connected pawns",
        Goal.WIN,
        "The king cannot take the rear pawn, or the front one runs. So leave them, bring your "
        "own king up, and beware of stalemate.",
        "Ka1-d1 Pb4 Pc5 kb7-d7",
        slide=4,
    ),
    Endgame(
        "opposition",
        "The opposition",
        Goal.WIN,
        "Face the other king with one square between, so that it must give way. Then step "
        "forward on the other side, and push the pawn last.",
        "Ka4-c4 Pb4 ka7-c7",
        slide=5,
        most_right=1,
    ),
    Endgame(
        "key-squares",
        "Key squares",
        Goal.WIN,
        "Lead with the king. A safe pawn queens once your king stands two ranks ahead of it, "
        "on its file or on one beside it.",
        "Ka1-e3 Pc2-c3 ka6-f8",
        slide=3,
        most_right=2,
    ),
    Endgame(
        "king-against-pawn",
        "King against pawn",
        Goal.HOLD,
        "Stay in front of the pawn. When you must give way, step straight back, and face the "
        "other king whenever it comes forward.",
        "Kb1-d3 pc4-c5 kb4-d6",
        slide=3,
        most_right=1,
    ),
    Endgame(
        "rooks-pawn",
        "The rook's pawn",
        Goal.HOLD,
        "Get your king to the corner in front of the pawn, or else shut the other king in on "
        "the pawn's file.",
        "Kd1-f4 pa4-a5 kb3-d5",
        most_right=2,
    ),
    Endgame(
        "outflanking",
        "Outflanking",
        Goal.WIN,
        "Use the opposition to get your king to the rank of their pawn, within three files of "
        "it. From there you squeeze their king away and take it.",
        "Kd4-g5 Pb5 pb6 kd6-g8",
        slide=2,
        most_right=1,
    ),
    Endgame(
        "reti",
        "Réti's diagonal",
        Goal.HOLD,
        "Walk the king down a diagonal, towards both pawns at once. It will either catch "
        "theirs, or be in time to help yours to queen.",
        "Ke8-h8 Pc6 ka6-a7 ph5",
        most_right=2,
    ),
    Endgame(
        "wrong-bishop",
        "The wrong bishop",
        Goal.HOLD,
        "The bishop cannot cover the corner where the pawn queens. Get your king there before "
        "it is shut out, and stay beside it.",
        "Kc1-e3 pa4-a5 kc4-e5 bd7,e8,f7,g8,c6,b7",
        most_right=2,
    ),
    Endgame(
        "queen-against-pawn",
        "Queen against pawn",
        Goal.WIN,
        "Check and pin until the king has to step in front of its pawn. Each time it does, "
        "bring your own king a step nearer.",
        "Ka7-h8 Qa5-h8 pd2 kc1-c2,e1-e2",
    ),
    Endgame(
        "bishops-pawn",
        "Pawn against queen",
        Goal.HOLD,
        "With a bishop's pawn, run to the corner and not in front of the pawn. If the queen "
        "then takes the pawn, it is stalemate.",
        "Kb8 Pc7 qb2-b6 kc1-h8",
        most_right=2,
    ),
    Endgame(
        "knight-against-pawn",
        "Knight against pawn",
        Goal.HOLD,
        "Get the knight to cover a square on the pawn's path, with a check or a fork to gain "
        "time. Giving it up for the pawn draws.",
        "Ka7-f8 Nd4-f7 pb3 ka2-c4",
        slide=2,
        most_right=2,
    ),
    Endgame(
        "rook-against-pawn",
        "Rook against pawn",
        Goal.WIN,
        "Hurry your king back, and use the rook to cut their king off or to watch the pawn from "
        "behind. Take the pawn only when that keeps the rook.",
        "Ka6-h8 Ra7-h8 pc4 kb4-d5",
        slide=1,
        most_right=3,
    ),
    Endgame(
        "two-bishops",
        "Mate with two bishops",
        Goal.WIN,
        "Side by side, the bishops make a wall. With your king's help, push the other king to "
        "the edge and then into any corner.",
        "Ka2-h2 Ba1,c1,e1,g1 Bb1,d1,f1,h1 kc4-f6",
    ),
    Endgame(
        "bishop-against-rook",
        "Bishop against rook",
        Goal.HOLD,
        "Take your king to a corner of the colour that your bishop cannot reach, and block the "
        "checks there with the bishop.",
        "Ka1-c1 Bd5,e4,e6,f5,f7,g6 kb3-d3 rd2-h8",
        most_right=4,
    ),
    Endgame(
        "knight-against-rook",
        "Knight against rook",
        Goal.HOLD,
        "Keep the knight close to your king, and both out of the corners. A knight that strays "
        "can be cut off and lost.",
        "Kc1-f2 Nb1-g3 kc3-f4 ra2-h8",
        most_right=3,
    ),
    Endgame(
        "bishop-and-knight",
        "Bishop and knight",
        Goal.WIN,
        "Mate can be forced only in a corner of the bishop's colour. Drive the king to the edge, "
        "and then along it, with the knight tracing a W.",
        "Ka1-h2 Ba1-h2 Na1-h2 kc5-f7",
    ),
    Endgame(
        "lucena",
        "Lucena's bridge",
        Goal.WIN,
        "Check their king a file further away, and put your rook on your fourth rank. Then walk "
        "your king out, and block the last check with the rook.",
        "Kb8 Pb7 Rc1-c3 kd7-d8 ra1-a3",
        slide=3,
    ),
    Endgame(
        "philidor",
        "Philidor's defence",
        Goal.HOLD,
        "Keep the rook on your third rank, to bar their king. When the pawn steps onto that "
        "rank, go to the far end and check from behind.",
        "Kd1 Rg5-h8 kc4,e4 pd4 ra2-b2",
        slide=1,
    ),
)
