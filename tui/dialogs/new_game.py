"""The new-game dialog."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input

from engines.board import SetupError, Side
from engines.game import AnyGame
from engines.search.levels import NAMES
from engines.tables.files import user_id
from tui.control import lineup
from tui.control.controller import Controller
from tui.control.lineup import Seat
from tui.control.tables import talk
from tui.dialogs.base import Dialog, Spinner, button
from tui.fields import field, label

STANDARD = "Standard"


class NewGameDialog(Dialog[AnyGame | str]):
    """Offers the last game's choices again. For a table, it answers with the line to run."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start")]
    guide = "Arrows choose, Enter starts, Esc cancels"

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        last = controller.game
        self.heading = f"New game of {last.title}"
        self._last = last
        self._seats = lineup.seats_after(last, controller.level)
        self._tables = talk.invitations(controller)
        self._players = {
            "Human": Seat(),
            **{f"Computer {level}: {name}": Seat(level) for level, name in NAMES.items()},
            **({"Outside engine": Seat(lineup.OUTSIDE)} if last.has_outside_engines else {}),
            "Another login": Seat(is_remote=True),
        }

    def contents(self) -> ComposeResult:
        game = self._last
        players, levels = list(self._players), [seat.level for seat in self._players.values()]
        for side, seat in zip(Side, self._seats, strict=True):
            with Horizontal(classes="row"):
                yield label(game.side_names[side], "caption")
                index = levels.index(seat.level) if seat.level in levels else 0
                yield Spinner(players, index, id=f"player-{side}")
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
        with Horizontal(classes="row"):
            yield label("Clock", "caption")
            yield field(lineup.clock_after(game), "None, or minutes+seconds, such as 5+3", "clock")
        yield label(classes="complaint")
        with Horizontal(classes="buttons"):
            yield button("Start", "start")
            yield button("Cancel", "cancel")
        if self._tables:
            with VerticalScroll(classes="tables", can_focus=False):
                for line, words in self._tables.items():
                    yield button(words, line)

    def on_spinner_changed(self) -> None:
        for side in Side:
            name = self.query_one(f"#name-{side}", Input)
            name.placeholder = lineup.usual_name(self._last.name, side, self._chosen_seats())

    def on_input_submitted(self) -> None:
        self.action_start()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        name = event.button.name
        self.action_start() if name == "start" else self.finish(
            name if name in self._tables else None
        )

    def action_start(self) -> None:
        position = self._typed("position")
        for spinner in self.query("#variant").results(Spinner):
            variant = spinner.chosen
            if variant != STANDARD and not position.lower().startswith(variant.lower()):
                position = f"{variant} {position}"
        try:
            seats, size, clock = self._chosen_seats(), self._typed("size"), self._typed("clock")
            for seat in seats:
                if seat.is_remote and seat.name:
                    user_id(seat.name)
            self.finish(lineup.set_up(self._last.name, seats, size, position, clock))
        except SetupError as error:
            self.complain(str(error))

    def _chosen_seats(self) -> tuple[Seat, Seat]:
        spinners = (self.query_one(f"#player-{side}", Spinner) for side in Side)
        first, second = (
            self._players[spinner.chosen]._replace(name=self._typed(f"name-{side}"))
            for side, spinner in zip(Side, spinners, strict=True)
        )
        return first, second

    def _typed(self, id: str) -> str:
        return "".join(field.value.strip() for field in self.query(f"#{id}").results(Input))
