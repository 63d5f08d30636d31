"""The new-game dialog."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Input

from engines.board import SetupError, Side
from engines.game import AnyGame
from engines.search.levels import NAMES
from tui.control import lineup
from tui.control.lineup import Seat
from tui.dialogs.base import Dialog, Spinner, button
from tui.fields import field, label

PLAYERS = ("Human", *(f"Computer {level}: {name}" for level, name in NAMES.items()))
STANDARD = "Standard"


class NewGameDialog(Dialog[AnyGame]):
    """Offers the last game's choices again."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start")]
    guide = "Arrows choose, Enter starts, Esc cancels"

    def __init__(self, last: AnyGame, level: int) -> None:
        super().__init__()
        self.heading = f"New game of {last.title}"
        self._last = last
        self._seats = lineup.seats_after(last, level)

    def contents(self) -> ComposeResult:
        game = self._last
        players = (*PLAYERS, "Outside engine") if game.has_outside_engines else PLAYERS
        for side, seat in zip(Side, self._seats, strict=True):
            with Horizontal(classes="row"):
                yield label(game.side_names[side], "caption")
                yield Spinner(players, min(seat.level or 0, len(players) - 1), id=f"player-{side}")
                yield label("Name", "caption short")
                yield field(
                    seat.name, lineup.usual_name(game.name, side, self._seats), f"name-{side}"
                )
        if len(game.sizes) > 1:
            with Horizontal(classes="row"):
                yield label("Size", "caption")
                size = "" if game.board.size == game.standard_size else str(game.board.size)
                yield field(size, f"{game.standard_size} ({game.sizes_in_words})", "size")
        if game.variants:
            with Horizontal(classes="row"):
                yield label("Variant", "caption")
                options = (STANDARD, *game.variants)
                was = [game.start_position.startswith(option.lower()) for option in options]
                yield Spinner(options, was.index(True) if any(was) else 0, id="variant")
        with Horizontal(classes="row"):
            yield label("Position", "caption")
            yield field("", f"The usual, or {game.position_hint}", "position")
        yield label(classes="complaint")
        with Horizontal(classes="buttons"):
            yield button("Start", "start")
            yield button("Cancel", "cancel")

    def on_spinner_changed(self) -> None:
        for side in Side:
            name = self.query_one(f"#name-{side}", Input)
            name.placeholder = lineup.usual_name(self._last.name, side, self._chosen_seats())

    def on_input_submitted(self) -> None:
        self.action_start()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_start() if event.button.name == "start" else self.action_cancel()

    def action_start(self) -> None:
        position = self._typed("position")
        for spinner in self.query("#variant").results(Spinner):
            variant = spinner.options[spinner.index]
            if variant != STANDARD and not position.lower().startswith(variant.lower()):
                position = f"{variant} {position}"
        try:
            self.finish(
                lineup.set_up(self._last.name, self._chosen_seats(), self._typed("size"), position)
            )
        except SetupError as error:
            self.complain(str(error))

    def _chosen_seats(self) -> tuple[Seat, Seat]:
        first, second = (
            Seat(
                self.query_one(f"#player-{side}", Spinner).index or None,
                self._typed(f"name-{side}"),
            )
            for side in Side
        )
        return first, second

    def _typed(self, id: str) -> str:
        return "".join(field.value.strip() for field in self.query(f"#{id}").results(Input))
