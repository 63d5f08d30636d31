"""What the controller needs from whatever faces the player."""

from collections.abc import Callable
from typing import Protocol

from engines.storage.gamefile import GameFile

Answer = Callable[[], object]


class Frontend(Protocol):
    def show(self) -> None:
        """Something has changed, and is already on disk."""

    def show_clocks(self) -> None:
        """A second has passed, and nothing else has changed."""

    def ring(self) -> None: ...

    def confirm(self, question: str, on_yes: Answer, on_no: Answer | None = None) -> None:
        """Ask, and act on the answer within `Controller.acting`. Cancelling is not a no."""

    def ask_new_game(self) -> None: ...

    def ask_save_name(self) -> None: ...

    def ask_file(self) -> None: ...

    def ask_game_in(self, file: GameFile) -> None: ...

    def ask_comment(self) -> None: ...

    def offer_copy(self, game: str, position: str) -> None: ...

    def ask_settings(self) -> None: ...

    def show_board(self) -> None: ...

    def show_page(self, heading: str, text: str) -> None: ...

    def show_help(self) -> None: ...

    def flip_board(self) -> None: ...

    def leave(self) -> None: ...
