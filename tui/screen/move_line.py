"""The line on which moves and words are typed."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from tui.screen.fields import FunctionSuggester

_LINES_RECALLED = 100


class MoveLine(Input):
    """An `Input` that suggests how a line may go on, and recalls earlier lines with Up and Down."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(1)"),
        Binding("down", "recall(-1)"),
    ]

    def __init__(self, suggest: Callable[[str], str | None]) -> None:
        super().__init__(
            placeholder="A move or a command. Esc closes.",
            suggester=FunctionSuggester(suggest),
            select_on_focus=False,
            compact=True,
        )
        self.cursor_blink = False
        self._earlier = [""]  # The line being typed, and then the others from the newest.
        self._place = 0

    def remember(self, line: str) -> None:
        """Add a line that has been entered to those that Up recalls."""
        others = [each for each in self._earlier[1:_LINES_RECALLED] if each != line]
        self._earlier, self._place = ["", line, *others], 0

    def fill(self, text: str) -> None:
        """Hold a text, with the cursor at its end."""
        self.value = text
        self.action_end()

    def action_recall(self, steps: int) -> None:
        if not self.value:
            self._place = 0
        if self._place == 0:
            self._earlier[0] = self.value
        self._place = min(max(self._place + steps, 0), len(self._earlier) - 1)
        self.fill(self._earlier[self._place])
