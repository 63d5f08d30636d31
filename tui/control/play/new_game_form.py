"""The form for a new game."""

from collections.abc import Callable
from functools import partial

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.search.levels import LEVELS
from tui.control.new_game import game_setup, levels
from tui.control.new_game.arguments import parse_new_game
from tui.control.new_game.game_setup import Seat
from tui.control.new_game.levels import Level
from tui.control.prompts import Answer, Field, Form
from tui.control.view import captions

_STANDARD = "Standard"
_OTHER_STARTS = "The move line also takes: new random, new record"


class NewGameForm(Form):
    """Asks for the players, size, start and clock, and offers the last game's again."""

    accept_label = "Start"

    def __init__(
        self,
        last: AnyGame,
        level: Level,
        start: Callable[[AnyGame], None],
        check_user: Callable[[str], object],
        *,
        offers_engine: bool,
    ) -> None:
        """`check_user` raises `SetupError` for a name that no seat can be kept for."""
        super().__init__()
        self._check_user = check_user
        has_engine = offers_engine and last.type.engine_protocol
        self.title = f"New game of {last.type.title}"
        self.without_dialogs = lambda: start(parse_new_game(last, level))
        self._type, self._start = last.type, start
        last_seats = game_setup.seats_after(last, level)
        offered = levels.listed_with(*(seat.level for seat in last_seats))
        self._seats = {
            "Human": Seat(),
            **{_label(each): Seat(each) for each in offered},
            **({"Outside engine": Seat(levels.OUTSIDE)} if has_engine else {}),
            "Another login": Seat(is_remote=True),
        }
        rules = last.type.rules
        for side, seat in zip(Side, last_seats, strict=True):
            fitting = (label for label, each in self._seats.items() if each.level == seat.level)
            self.values |= {f"player-{side}": next(fitting, "Human"), f"name-{side}": seat.name}
        self.values |= {
            "size": "" if last.board.size == rules.standard_size else str(last.board.size),
            "variant": captions.variant(last) or _STANDARD,
            "position": "",
            "clock": game_setup.clock_after(last),
        }

    def rows(self) -> list[tuple[Field, ...]]:
        rules, wording, field = self._type.rules, self._type.wording, self.field
        rows: list[tuple[Field, ...]] = []
        for side, side_name in zip(Side, self._type.side_names, strict=True):
            usual = game_setup.usual_name(self._type.name, side, self._chosen_seats())
            player = field(f"player-{side}", side_name, choices=tuple(self._seats))
            rows.append((player, field(f"name-{side}", "Name", usual)))
        if len(rules.sizes) > 1:
            rows.append((field("size", "Size", f"{rules.standard_size} ({wording.sizes})"),))
        if rules.variants:
            rows.append((field("variant", "Variant", choices=(_STANDARD, *rules.variants)),))
        hint = f"The usual, or {wording.position_hint}"
        rows.append((field("position", "Position", hint, note=_OTHER_STARTS),))
        rows.append((field("clock", "Clock", "None, or minutes+seconds: 5+3"),))
        return rows

    def submit(self) -> Answer:
        size, variant, position, clock = (
            self.values[name].strip() for name in ("size", "variant", "position", "clock")
        )
        if variant != _STANDARD and not position.lower().startswith(variant.lower()):
            position = f"{variant} {position}"
        seats = self._chosen_seats()
        for seat in seats:
            if seat.is_remote and seat.name:
                self._check_user(seat.name)  # Raises now, while the name can still be mended.
        game = game_setup.set_up(self._type.name, seats, size, position, clock)
        return partial(self._start, game)

    def _chosen_seats(self) -> tuple[Seat, Seat]:
        values = self.values
        first, second = (
            self._seats[values[f"player-{side}"]]._replace(name=values[f"name-{side}"].strip())
            for side in Side
        )
        return first, second


def _label(level: Level) -> str:
    if level is levels.AUTO:
        return "Computer: auto"
    return f"Computer {level}: {levels.name_of(level)}" if level in LEVELS else f"Computer {level}"
