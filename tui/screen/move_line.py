"""The line on which moves and words are typed."""

from collections.abc import Callable
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widgets import Input

from tui.screen.fields import FunctionSuggester
from tui.screen.lines import fitted, text
from tui.screen.text_styles import ACCENT, FAINT

_LINES_RECALLED = 100
_MENDING_KEYS = ("left", "right", "home", "end", "backspace", "delete", "enter", "ctrl+u")
_FORETELLING_COLUMN = 12  # So that it stands still while a move is typed.
_HELD = "Every key is typed, until Enter or Esc. Up recalls."


class MoveLine(Input):
    """An `Input` that says what Enter will do, suggests how a line may go on, and recalls lines."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(1)"),
        Binding("down", "recall(-1)"),
        Binding("tab", "cursor_right"),
    ]

    virtual_size = Reactive(Size(), layout=False)  # Or each key would lay the screen out again.

    def __init__(
        self, suggest: Callable[[str], str | None], foretell: Callable[[str], str]
    ) -> None:
        super().__init__(suggester=FunctionSuggester(suggest), select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._foretell = foretell
        self._earlier = [""]  # The line being typed, and then the others from the newest.
        self._place = 0
        self._holds_keys = False
        self._refused = ""  # The last line, if it was refused and has not been changed since.
        self._prompt = self._beside = text("")

    @property
    def is_in_use(self) -> bool:
        """Whether a line is being typed. One that was refused, and is still selected, is not."""
        is_untouched = self._refused and self.selected_text == self._refused
        return self._holds_keys or bool(self.value and not is_untouched)

    def wants(self, key: str) -> bool:
        """Whether a key is for the line, whatever job it has on an empty one."""
        return self.is_in_use or (bool(self.value) and key in _MENDING_KEYS)

    def hold_keys(self) -> None:
        """Take every key, until Enter or Esc."""
        self._holds_keys = True
        self._tell()

    def prompt_with(self, prompt: Segment) -> None:
        """Set what stands on the line while it is empty, and look again at what Enter will do."""
        self._prompt = prompt
        self._tell()

    def finish(self, *, is_refused: bool) -> None:
        """Empty the line. One that is refused stays selected, to be mended or typed over."""
        self._holds_keys = False
        self._refused = self.value if is_refused else ""
        if is_refused:
            self.select_all()
        else:
            self.clear()
        self._tell()

    def drop_if_refused(self) -> None:
        """Empty the line, if all that it holds is a refused text that has not been touched."""
        if self.value and not self.is_in_use:
            self.finish(is_refused=False)

    def remember(self, line: str) -> None:
        """Add a line that has been entered to those that Up recalls."""
        others = [each for each in self._earlier[1:_LINES_RECALLED] if each != line]
        self._earlier = ["", line, *others]
        self._place = 0

    def action_recall(self, steps: int) -> None:
        if not self.value:
            self._place = 0
        if self._place == 0:
            self._earlier[0] = self.value
        self._place = min(max(self._place + steps, 0), len(self._earlier) - 1)
        self.value = self._earlier[self._place]
        self.action_end()

    def action_delete_left(self) -> None:
        if not self.is_in_use:  # Backspace mends a refused line, and does not take all of it.
            self.action_end()
        super().action_delete_left()

    def watch_value(self, value: str) -> None:
        if value != self._refused:
            self._refused = ""
        self._tell()

    def render_line(self, y: int) -> Strip:
        typed, width = super().render_line(y), self.size.width
        shown = max(cell_len(self.value), cell_len(self._suggestion)) + 1
        start = max(shown + 2, _FORETELLING_COLUMN) if self.value else 2
        if y or start >= width:
            return typed
        beside = [Segment(fitted(self._beside.text, width - start), self._beside.style)]
        return Strip.join([typed.adjust_cell_length(start), Strip(beside)])

    def _tell(self) -> None:
        """Put beside the text what Enter will do or, if there is none, the prompt."""
        if self._refused:
            beside = text("")  # The status line says why.
        elif self.value:
            beside = text(self._foretell(self.value), ACCENT)
        else:
            beside = text(_HELD, FAINT) if self._holds_keys else self._prompt
        if beside != self._beside:
            self._beside = beside
            self.refresh()
