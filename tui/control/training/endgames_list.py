"""The list of the basic endings."""

from collections.abc import Callable
from functools import partial

from engines.core.text import folded, matcher
from engines.progress.attempts import Attempt, Mark
from engines.puzzles.endgames.course import COURSE, Endgame
from tui.control.actions import require
from tui.control.prompts import Answer, Pick, Row


def fitting(typed: str) -> list[Endgame]:
    """Return the ending with a number or a whole name, or else all whose names hold some words."""
    wanted = folded(typed).strip()
    named = [
        each for number, each in enumerate(COURSE, 1) if wanted in (str(number), folded(each.name))
    ]
    fits = matcher(typed)
    return named or [each for each in COURSE if fits(f"{each.name} {each.slug}")]


class EndgamePick(Pick):
    """Lists the endings with their goals and how each has gone, starting at the one that is due."""

    placeholder = "Type a number or a name"
    verb = "begins"
    has_previews = False

    def __init__(
        self, attempts: list[Attempt], due: Endgame, typed: str, begin: Callable[[Endgame], None]
    ) -> None:
        super().__init__()
        self._marks = {(each.key, each.mark) for each in attempts}
        self._due, self._begin, self.typed = due, begin, typed
        self.narrow(typed)

    @property
    def title(self) -> str:
        return "The basic endings"

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        endgame = self._shown[place]
        title = f"{COURSE.index(endgame) + 1:2}  {endgame.name}: {endgame.goal}"
        if (endgame.slug, Mark.SOLVED) in self._marks:
            return Row(title, "solved")
        return Row(title, "tried" if (endgame.slug, Mark.FAILED) in self._marks else "")

    def narrow(self, typed: str) -> None:
        self._shown = fitting(typed)
        self.place = 0 if typed else self._shown.index(self._due)

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No ending fits.")
        return partial(self._begin, self._shown[self.place])

    def in_words(self) -> str:
        """Return the list for plain mode."""
        rows = (", ".join(filter(None, self.row(place))).strip() for place in range(self.count))
        return "\n".join((*rows, "Type train endgames and a number to begin one."))
