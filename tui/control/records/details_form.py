"""The form for a game's details."""

from collections.abc import Mapping
from contextlib import suppress

from engines.core.game import AnyGame
from engines.formats.tags import all_tags, known
from tui.control.prompts import USER_ERRORS, Answer, Field, Form
from tui.control.records import tag_changes


class DetailsForm(Form):
    """Asks for the players, ratings, event, site, date, round and result."""

    title = "The game's details"
    accept_label = "Keep"

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        tags, sides = all_tags(game), game.type.side_names
        names = (*sides, *(f"{side}Elo" for side in sides), "Event", "Site", "Date", "Round")
        self.values = {name: known(tags, name) for name in names} | {"Result": game.result}
        self._offered = dict(self.values)

    def rows(self) -> list[tuple[Field, ...]]:
        field, sides = self.field, self._game.type.side_names
        return [
            *((field(side, side), field(f"{side}Elo", " Rating")) for side in sides),
            (field("Event", "Event"),),
            (field("Site", "Site"),),
            (field("Date", "Date", "2024-03-09, or today"), field("Round", " Round ")),
            (field("Result", "Result", choices=tag_changes.RESULTS, note="* is unfinished"),),
        ]

    def submit(self) -> Answer:
        changes = [
            tag_changes.tag_change(self._game, name, value.strip())
            for name, value in self.values.items()
            if value != self._offered[name]
        ]

        def make_changes() -> None:
            for change in changes:
                change()

        return make_changes

    def answers_if_interrupted(self, changes: Mapping[str, str]) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for name, value in changes.items():
            with suppress(*USER_ERRORS):  # Such as half a date.
                answers[name] = tag_changes.tag_change(self._game, name, value.strip())
        return answers
