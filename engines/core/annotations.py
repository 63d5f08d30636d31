"""What can be noted on a move: words, glyphs, drawings, a clock and the coach's findings."""

from enum import StrEnum
from typing import NamedTuple

from engines.core.board import Square


class Verdict(StrEnum):
    """A review's judgement of one move."""

    OK = "ok"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class MarginLost(NamedTuple):
    """How much of the final margin a move gave away, such as discs in Othello."""

    amount: int
    is_exact: bool


class Grounds(NamedTuple):
    """What a fault's reason is worked out from. The lines are the codes of their moves."""

    first_sides_chances: float  # Before the move.
    replies: tuple[str, ...]  # The moves that punish it.
    better: tuple[str, ...]  # The best move, and those that would follow.


class MoveReview(NamedTuple):
    """What a review found about one move."""

    verdict: Verdict
    first_sides_chances: float  # The first side's expected score after the move, from 0 to 1.
    best: str  # The code of the best move.
    margin_lost: MarginLost | None = None  # In a game where it matters by how much it is won.
    grounds: Grounds | None = None  # For a fault.


class Score(NamedTuple):
    """An engine's evaluation for the first side: a number of pawns, or of moves to a mate."""

    value: float
    is_mate: bool = False

    def __str__(self) -> str:
        return f"#{self.value:.0f}" if self.is_mate else f"{self.value:.2f}"


class Brush(StrEnum):
    """A colour in which a study draws on the board."""

    GREEN = "green"
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"


class Drawing(NamedTuple):
    """A square that a study points out, or an arrow from one square to another."""

    brush: Brush
    squares: tuple[Square, ...]  # One, or an arrow's tail and head.


class Annotations(NamedTuple):
    """All that is noted on one node. The comment is only words, and never stands for a field."""

    comment: str = ""
    preface: str = ""  # A comment that comes before the first move of a variation.
    nags: tuple[int, ...] = ()  # PGN's numeric annotation glyphs.
    clock: float | None = None  # The seconds that the mover had left after the move.
    evaluation: Score | None = None
    review: MoveReview | None = None
    is_suggested: bool = False  # Whether a review added this move, as part of a better line.
    drawings: tuple[Drawing, ...] = ()  # They are never edited, so they are saved as they came.
    # The two comments as their file wrote them, so that other programs' markup survives a save.
    source_comment: str = ""
    source_preface: str = ""

    @property
    def mark(self) -> int | None:
        """The glyph that judges the move itself, such as `!?`, if it has one."""
        return next((nag for nag in self.nags if nag in MARKS.values()), None)

    def nags_with_mark(self, mark: int | None) -> tuple[int, ...]:
        """Return the glyphs with another mark, or with none."""
        others = tuple(nag for nag in self.nags if nag not in MARKS.values())
        return (mark, *others) if mark else others

    def nags_with(self, glyph: int | None) -> tuple[int, ...]:
        """Return the glyphs with one more, in place of any of its kind. None clears both kinds."""
        if glyph is None:
            return tuple(nag for nag in self.nags_with_mark(None) if nag not in _ASSESSMENTS)
        if glyph in MARKS.values():
            return self.nags_with_mark(glyph)
        rivals = _ASSESSMENTS if glyph in _ASSESSMENTS else (glyph,)
        return (*(nag for nag in self.nags if nag not in rivals), glyph)


NO_ANNOTATIONS = Annotations()

# The signs that people write for PGN's numeric annotation glyphs, and what they mean.
NAG_SIGNS = {
    1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!",
    10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "+/-", 17: "-/+", 18: "+-", 19: "-+", 146: "N",
}  # fmt: skip
MARKS = {NAG_SIGNS[nag]: nag for nag in range(1, 7)}
_ASSESSMENTS = range(10, 22)  # The glyphs that say who stands better.
NAG_MEANINGS = {
    1: "a good move",
    2: "a mistake",
    3: "a brilliant move",
    4: "a blunder",
    5: "an interesting move",
    6: "a dubious move",
    7: "the only move",
    10: "level",
    11: "level and quiet",
    12: "level and lively",
    13: "unclear",
    14: "{first} is slightly better",
    15: "{second} is slightly better",
    16: "{first} is better",
    17: "{second} is better",
    18: "{first} is winning",
    19: "{second} is winning",
    146: "a novelty",
}
