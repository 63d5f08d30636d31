"""What each action does. Keys and typed words both arrive here."""

import re
from difflib import get_close_matches

from engines.board import Side
from engines.catalog import GAMES
from engines.game import AnyGame, Phase
from engines.history import MoveCommand
from engines.players import AIPlayer
from engines.results import InvalidMove, MoveResult
from engines.search.levels import LEVELS
from engines.storage import writing
from engines.storage.folder import make_folder
from engines.storage.gamefile import GameFile
from engines.text import either, quoted
from tui.control import words
from tui.control.actions import ACTIONS, RefusedError
from tui.control.controller import Controller
from tui.control.lineup import dated
from tui.control.opening import Opened


class Commands:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._frontend = controller.frontend
        self._was_replaying = False

    @property
    def _game(self) -> AnyGame:
        return self._controller.game

    def run(self, line: str) -> None:
        """Do what a line says: an action's word with its argument, or else a move."""
        word, _, argument = line.strip().partition(" ")
        self._was_replaying = self._controller.is_replaying
        with self._controller.acting():
            if (action := ACTIONS.get(word.lower())) is None:
                self._move(line.strip())
            elif (argument and not action.argument) or (action.needs_argument and not argument):
                raise RefusedError(f"Write it like this: {action.usage}")
            else:
                arguments = [argument.strip()] if action.argument else []
                getattr(self, action.word)(*arguments)

    def _move(self, text: str) -> None:
        try:
            self._controller.play(text)
        except RefusedError:
            word = text.partition(" ")[0].lower()
            if word.isalpha() and (near := get_close_matches(word, ACTIONS, 1, 0.7)):
                raise RefusedError(f"{quoted(word)} is not a command. Try {near[0]}.") from None
            raise

    # History.

    def undo(self) -> None:
        _require(self._game.undo(), "There is nothing to undo.")

    def redo(self) -> None:
        is_waiting = isinstance(self._game.player_to_move, AIPlayer) and not self._game.outcome
        _require(self._game.redo() or is_waiting, "There is nothing to redo.")

    def back(self) -> None:
        self._game.history.back()

    def next(self) -> None:
        self._game.history.forward()

    def first(self) -> None:
        self._game.history.go_to(self._game.history.start)

    def last(self) -> None:
        while self._game.history.forward():
            pass

    def goto(self, number: str) -> None:
        """`12` is the position after the first side's twelfth move, `12...` after the reply."""
        match = re.fullmatch(r"0*([0-9]{1,9})\.?(\.\.)?", number)
        if not match:
            raise RefusedError(f"{quoted(number)} is not a move number, such as 12 or 12...")
        if match[1] == "0":
            return self.first()
        game, wanted = self._game, f"{match[1]}.{match[2] or ''}"
        for command in (*game.history.current.lineage(), *game.history.ahead()):
            is_move = isinstance(command, MoveCommand)
            if is_move and command.parent and game.number_after(command.parent) == wanted:
                return game.history.go_to(command)
        raise RefusedError(f"This line has no move {wanted}")

    def variation(self) -> None:
        """The next choice at the last move or, if that had none, at the coming one."""
        history = self._game.history
        here = history.current
        if len(here.siblings) > 1:
            choices, place = here.siblings, here.siblings.index(here) + 1
        else:
            choices, place = here.children, 1
        _require(len(choices) > 1, "There is no other variation at this move.")
        history.go_to(choices[place % len(choices)])

    def promote(self) -> None:
        history = self._game.history
        _require(history.branch() is not None, "This is the main line already.")
        history.promote(history.current)
        self._controller.tab.persist(was_edited=True)

    def replay(self) -> None:
        history = self._game.history
        if not self._was_replaying:
            _require(bool(history.start.children), "There is nothing to replay yet.")
            if not history.current.children:
                while history.back():
                    pass
            self._controller.start_replay()

    # Games and files.

    def new(self) -> None:
        self._frontend.ask_new_game()

    def rematch(self) -> None:
        def start() -> None:
            self._controller.install(dated(self._game.rematch()))

        history = self._game.history
        if history.start.children and not self._game.outcome_at(history.end):
            return self._frontend.confirm("Leave this game for a rematch?", start)
        return start()

    def save(self, name: str) -> None:
        if not name:
            return self._frontend.ask_save_name()
        tab = self._controller.tab
        path = self._controller.folder.path_for(name, tab.game)

        def write() -> None:
            make_folder(path.parent)
            writing.save(tab.game, path)
            tab.file, tab.notice = path, f"Saved as {path.name}."

        return (
            self._frontend.confirm(f"Replace {path.name}?", write)
            if writing.exists(path)
            else write()
        )

    def open(self, name: str) -> None:
        if not name:
            return self._frontend.ask_file()
        path = self._controller.folder.find(name, self._game)
        return self._controller.open(Opened.of(GameFile.open(path)))

    def game(self, name: str) -> None:
        wanted = re.sub(r"[\W_]", "", name.lower()).replace("4", "four")
        fits = [each for each in GAMES if each.replace("-", "").startswith(wanted)]
        _require(len(fits) == 1, f"Choose {either(list(GAMES))}.")
        self._controller.switch_to(fits[0])

    def level(self, number: str) -> None:
        _require(number in map(str, LEVELS), f"The levels run from 1 to {len(LEVELS)}.")
        game = self._game
        _require(len(self._people()) < 2, "The computer is not playing in this game.")
        for side in set(Side).difference(self._people()):
            game.seat(side, AIPlayer(game.players[side].name, int(number)))
        self._controller.remember_level(int(number))
        self._controller.tab.persist(was_edited=True)

    # Ending a game.

    def draw(self) -> None:
        game, side = self._game, self._acting_side()
        if (claim := game.draw_claim()) and (side is game.board.turn or not claim.move):
            how = f"Play {claim.move} and claim" if claim.move else "Claim"
            question = f"{how} a draw by {claim.reason}?"
            return self._frontend.confirm(question, lambda: _accepted(game.claim_draw()))
        other = game.players[side.other]

        def answer() -> None:
            if isinstance(other, AIPlayer) and not game.outcome:
                _require(other.accepts_draw(game, side.other), f"{other.name} declined the draw.")
            _accepted(game.agree_draw())

        offerer, receiver = words.name_of(game, side), words.name_of(game, side.other)
        if isinstance(other, AIPlayer):
            return self._frontend.confirm(f"Offer {receiver} a draw?", answer)
        return self._frontend.confirm(
            f"{offerer} offers a draw. {receiver}, do you accept?", answer
        )

    def resign(self) -> None:
        game, side = self._game, self._acting_side()
        question = f"Resign as {game.side_names[side]}?"
        self._frontend.confirm(question, lambda: _accepted(game.resign(side)))

    def _people(self) -> list[Side]:
        return [side for side in Side if not isinstance(self._game.players[side], AIPlayer)]

    def _acting_side(self) -> Side:
        """Whose keys these are: the one person's, or of two, the one to move."""
        _require(self._game.phase is not Phase.FINISHED, "The game is over.")
        _require(bool(people := self._people()), "The computer is playing both sides.")
        return people[0] if len(people) == 1 else Side(self._game.board.turn)

    # The frontend's own.

    def flip(self) -> None:
        self._frontend.flip_board()

    def help(self) -> None:
        self._frontend.show_help()

    def quit(self) -> None:
        warnings = [tab.warning for tab in self._controller.tabs.values() if tab.warning]
        if warnings:
            return self._frontend.confirm(f"{warnings[0]} Quit all the same?", self._frontend.leave)
        return self._frontend.leave()


def _require(condition: bool, refusal: str) -> None:
    if not condition:
        raise RefusedError(refusal)


def _accepted(result: MoveResult) -> None:
    if isinstance(result, InvalidMove):
        raise RefusedError(result.reason)
