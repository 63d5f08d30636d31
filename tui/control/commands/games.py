"""Starting and ending games, and who plays them."""

import re

from engines.board import Side
from engines.catalog import GAMES
from engines.game import Phase
from engines.players import AIPlayer, HumanPlayer, OutsidePlayer
from engines.results import InvalidMove, MoveResult
from engines.search.levels import NAMES
from engines.storage.tags import TABLE
from engines.text import either
from tui.control import lineup, notes, words
from tui.control.actions import RefusedError
from tui.control.commands.group import CommandGroup, require
from tui.control.lineup import COMPUTER, YOU, dated
from tui.control.tab import is_on_the_clock


class GameCommands(CommandGroup):
    def new(self, how: str) -> None:
        if not how:
            return self._frontend.ask_new_game()
        return self._controller.start(lineup.like(self._game, self._controller.level, how))

    def rematch(self) -> None:
        def start() -> None:
            self._controller.install(dated(self._game.rematch()))

        if self._game.history.start.children and not self._game.outcome:
            return self._frontend.confirm("Leave this game for a rematch?", start)
        return start()

    def play(self, level: str) -> None:
        """Take the side to move, against the computer."""
        controller, game = self._controller, self._game
        require(
            not game.outcome_at(notes.commented(game)), "The game is over here. Step back first."
        )
        strength = lineup.level_named(level) if level else controller.level
        controller.tab.keep_a_copy()
        controller.tab.leave_table(for_good=True)
        game.tags.pop(TABLE, None)
        controller.tab.recorded, controller.tab.file = set(game.history), None
        players = (HumanPlayer(YOU), AIPlayer(COMPUTER, strength))
        game.play_on(*(players if game.board.turn is Side.FIRST else players[::-1]))
        controller.remember_level(strength)
        controller.tab.is_paused = False
        controller.await_reply()
        controller.tab.persist(was_edited=True)
        controller.tab.notice = f"You have {game.side_names[game.players.index(players[0])]}."

    def game(self, name: str) -> None:
        wanted = re.sub(r"[\W_]", "", name.lower()).replace("4", "four")
        fits = [each for each in GAMES if each.replace("-", "").startswith(wanted)]
        require(len(fits) == 1, f"Choose {either(list(GAMES))}.")
        self._controller.switch_to(fits[0])

    def level(self, number: str) -> None:
        game, level = self._game, lineup.level_named(number)
        require(
            len(self._people()) < 2, "The computer is not in this game. Type play to bring it in."
        )
        for side in set(Side).difference(self._people()):
            old = game.players[side]
            game.seat(
                side, AIPlayer(COMPUTER if isinstance(old, OutsidePlayer) else old.name, level)
            )
        self._controller.remember_level(level)
        self._controller.tab.persist(was_edited=True)
        self._controller.tab.notice = f"The computer now plays at level {level}, {NAMES[level]}."

    def pause(self) -> None:
        """Like any action it stops a replay, and then that is all."""
        if not self._was_replaying:
            tab = self._controller.tab
            require(bool(tab.game.clock), "This game has no clock.")
            require(not tab.sitting, "A table's clock cannot be paused.")
            require(is_on_the_clock(tab.game), "The clock is not running.")
            tab.is_paused = not tab.is_paused

    def draw(self) -> None:
        game, side = self._game, self._acting_side()
        if game.may_claim_draw(side):
            question = words.claim_question(game)
            return self._frontend.confirm(question, lambda: _accepted(game.claim_draw()))
        other = game.players[side.other]

        def answer() -> None:
            if isinstance(other, AIPlayer) and not game.outcome:
                require(other.accepts_draw(game, side.other), f"{other.name} declined the draw.")
            _accepted(game.agree_draw())

        offerer, receiver = words.name_of(game, side), words.name_of(game, side.other)
        if isinstance(other, AIPlayer):
            return self._frontend.confirm(f"Offer {receiver} a draw?", answer)
        return self._frontend.confirm(
            f"{offerer} offers a draw. {receiver}, do you accept?", answer
        )

    def resign(self) -> None:
        game, side = self._game, self._acting_side()
        question = words.resign_question(game, side)
        self._frontend.confirm(question, lambda: _accepted(game.resign(side)))

    def _people(self) -> list[Side]:
        return [side for side in Side if not isinstance(self._game.players[side], AIPlayer)]

    def _acting_side(self) -> Side:
        """Whose keys these are: the one person's, or of two, the one to move."""
        require(self._game.phase is not Phase.FINISHED, "The game is over.")
        require(bool(people := self._people()), "The computer is playing both sides.")
        return people[0] if len(people) == 1 else Side(self._game.board.turn)


def _accepted(result: MoveResult) -> None:
    if isinstance(result, InvalidMove):
        raise RefusedError(result.reason)
