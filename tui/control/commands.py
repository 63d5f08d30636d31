"""What each action does. Keys and typed words both arrive here."""

import re
from difflib import get_close_matches
from typing import Any

from engines.board import Side
from engines.catalog import GAMES
from engines.game import AnyGame, Phase
from engines.history import Command, EndCommand, MoveCommand
from engines.players import AIPlayer, HumanPlayer
from engines.results import InvalidMove, MoveResult
from engines.search.levels import LEVELS
from engines.storage import appending, writing
from engines.storage.folder import make_folder
from engines.storage.text import pgn_writer, transcript
from engines.text import either, quoted
from tui.control import notes, words
from tui.control.actions import ACTIONS, RefusedError
from tui.control.controller import Controller
from tui.control.lineup import COMPUTER, YOU, dated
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
            near = ["quit"] if word == "exit" else get_close_matches(word[:20], ACTIONS, 1, 0.7)
            if word.isalpha() and near:
                raise RefusedError(f"{quoted(word)} is not a command. Try {near[0]}.") from None
            raise

    # History.

    def undo(self) -> None:
        tab, history = self._controller.tab, self._game.history
        if tab.deleted and tab.deleted[-1][0].parent is history.current:
            variation, place = tab.deleted.pop()
            history.reattach(variation, place)
            history.go_to(variation)
            return tab.persist(was_edited=True)
        was_at_an_end = isinstance(history.current, EndCommand)
        _require(self._game.undo(), "There is nothing to undo.")
        return self._wake_computer() if was_at_an_end else None

    def redo(self) -> None:
        is_stuck = isinstance(self._game.player_to_move, AIPlayer) and not self._game.outcome
        _require(self._game.redo() or is_stuck, "There is nothing to redo.")
        self._wake_computer()

    def _wake_computer(self) -> None:
        """If it has not yet answered the move that is now on the board."""
        if not any(isinstance(step, MoveCommand) for step in self._game.history.current.children):
            self._controller.await_reply()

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

    def delete(self) -> None:
        tab, history = self._controller.tab, self._game.history
        if not (variation := history.branch()) or not variation.parent:
            raise RefusedError("Only a variation can be deleted. Press v to enter one.")
        tab.keep_a_copy()
        history.go_to(variation.parent)
        tab.deleted.append((variation, history.detach(variation)))
        tab.persist(was_edited=True)
        tab.notice = "Deleted the variation. Undo brings it back."

    def comment(self, text: str) -> None:
        return self.set_comment(text) if text else self._frontend.ask_comment()

    def set_comment(self, text: str, command: Command[Any] | None = None) -> None:
        command = command or notes.commented(self._game)
        command.comment = notes.reworded(command.comment, text)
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

        if self._game.history.start.children and not self._game.outcome:
            return self._frontend.confirm("Leave this game for a rematch?", start)
        return start()

    def play(self, level: str) -> None:
        """Take the side to move, against the computer."""
        controller, game = self._controller, self._game
        _require(
            not game.outcome_at(notes.commented(game)), "The game is over here. Step back first."
        )
        strength = _level(level) if level else controller.level
        controller.tab.keep_a_copy()
        controller.tab.recorded, controller.tab.file = set(game.history), None
        players = (HumanPlayer(YOU), AIPlayer(COMPUTER, strength))
        game.play_on(*(players if game.board.turn is Side.FIRST else players[::-1]))
        controller.remember_level(strength)
        controller.await_reply()
        controller.tab.persist(was_edited=True)
        controller.tab.notice = f"You have {game.side_names[game.players.index(players[0])]}."

    def save(self, name: str) -> None:
        if not name:
            return self._frontend.ask_save_name()
        tab = self._controller.tab
        path = self._controller.folder.path_for(name, tab.game)

        def write() -> None:
            make_folder(path.parent)
            writing.save(tab.game, path)
            if path.suffix.lower() == ".txt":
                tab.notice = f"Wrote the main line only, to {path.name}."
            else:
                tab.file, tab.notice = path, f"Saved as {path.name}."

        def append() -> None:
            appending.append(tab.game, path)
            tab.notice = f"Added to the end of {path.name}."

        if not writing.exists(path):
            return write()
        if not appending.holds_several_games(path):
            return self._frontend.confirm(f"Replace {path.name}?", write)
        appending.check_appendable(path)
        return self._frontend.confirm(f"{path.name} holds other games. Add this one?", append)

    def copy(self) -> None:
        game = self._game
        is_bare = game.moves_run_together and not transcript.leaves_out_notes(game)
        whole = transcript.write(game) if is_bare else pgn_writer.write(game)
        self._frontend.offer_copy(whole.strip(), transcript.write_position(game))

    def open(self, name: str) -> None:
        if not name:
            return self._frontend.ask_file()
        path = self._controller.folder.find(name, self._game)
        return self._controller.open(Opened.of_path(path))

    def game(self, name: str) -> None:
        wanted = re.sub(r"[\W_]", "", name.lower()).replace("4", "four")
        fits = [each for each in GAMES if each.replace("-", "").startswith(wanted)]
        _require(len(fits) == 1, f"Choose {either(list(GAMES))}.")
        self._controller.switch_to(fits[0])

    def level(self, number: str) -> None:
        game, level = self._game, _level(number)
        _require(
            len(self._people()) < 2, "The computer is not in this game. Type play to bring it in."
        )
        for side in set(Side).difference(self._people()):
            game.seat(side, AIPlayer(game.players[side].name, level))
        self._controller.remember_level(level)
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


def _level(text: str) -> int:
    _require(text in map(str, LEVELS), f"The levels run from 1 to {len(LEVELS)}.")
    return int(text)


def _accepted(result: MoveResult) -> None:
    if isinstance(result, InvalidMove):
        raise RefusedError(result.reason)
