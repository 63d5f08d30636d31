"""What the controller needs from whatever faces the player."""

from collections.abc import Callable
from typing import Protocol

from engines.storage.gamefile import GameFile


class Frontend(Protocol):
    def show(self) -> None:
        """Something has changed, and is already on disk."""

    def confirm(self, question: str, on_yes: Callable[[], None]) -> None:
        """Ask, and on a yes call `on_yes` within `Controller.acting`."""

    def ask_new_game(self) -> None: ...

    def ask_save_name(self) -> None: ...

    def ask_file(self) -> None: ...

    def ask_game_in(self, file: GameFile) -> None: ...

    def ask_comment(self) -> None: ...

    def offer_copy(self, game: str, position: str) -> None: ...

    def show_help(self) -> None: ...

    def flip_board(self) -> None: ...

    def leave(self) -> None: ...
