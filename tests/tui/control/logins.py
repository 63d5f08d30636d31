"""Players without a screen."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace

from tui.cli.profile import current_profile
from tui.control.actions import Action
from tui.control.coach.coach import Coach
from tui.control.controller import Controller
from tui.control.prompts import Confirm
from tui.control.tables.mode import link_of


class Login:
    """A frontend that notes what it is shown and asked."""

    has_arrow_keys = True

    def __init__(self, saves, time, first_action=None, profile=None):
        self.saves, self.time, self.bells, self.question = saves, time, 0, ""
        self.has_news = asyncio.Event()
        self.has_left = False
        self.controller = Controller(
            profile or replace(current_profile(), saves=saves), self, 0, time
        )
        self.workspace, self.coach = (
            self.controller.workspace,
            self.controller.workspace.follower(Coach),
        )
        self.controller.begin(first_action or (lambda workspace: workspace.switch_to("chess")))

    def show(self, view):
        self.view = view
        self.has_news.set()

    def ask(self, prompt):
        self.prompt = prompt
        if isinstance(prompt, Confirm):
            self.question, self.answers = (
                prompt.question,
                {"yes": prompt.on_yes, "no": prompt.on_no},
            )

    def leave(self):
        self.has_left = True

    def ring(self):
        self.bells += 1

    def run(self, *lines):
        """Lines that take no time."""
        for each in lines:
            if each in ("yes", "no"):
                self.controller.perform(self.answers[each] or (lambda: None))
            else:
                self.controller.run(each)

    def type(self, *lines):
        """Lines that take half a second each."""
        for each in lines:
            self.run(each)
            self.time.advance(0.5)

    async def await_each(self, *lines):
        """Lines that each wait for the computer and the coach."""
        for each in lines:
            self.run(each)
            await self.controller.settled()

    async def until(self, condition):
        """Let time pass, and the system tell of changed files, until something holds."""
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0)
                self.time.advance(0.1)

    async def hears(self, words):
        await self.until(lambda: words in self.told)

    @contextmanager
    def slow_computer(self):
        """It goes on thinking until the block ends."""
        client, may_answer = self.controller.context.search, asyncio.Event()

        async def choose_move(*question, choose=client.choose_move):
            await may_answer.wait()
            return await choose(*question)

        client.choose_move = choose_move
        yield
        may_answer.set()

    def tame_computer(self):
        """At any level, it then plays the move whose code comes last."""

        async def choose_move(game, level):
            return max(map(game.board.code, game.board.legal_moves()))

        self.controller.context.search.choose_move = choose_move
        return self

    @property
    def game(self):
        return self.workspace.game

    @property
    def table(self):
        link = link_of(self.workspace.tab)
        return link and link.table

    @property
    def told(self):
        """Any refusal, the notices and the reminders, but for a newcomer's."""
        status = self.view.status
        messages = [each.text for each in (status.refusal, *status.notices) if each]
        reminders = [each for each in status.reminders if each.action is not Action.RULES]
        return " ".join([*messages, *(each.worded("Type {}".format) for each in reminders)])

    @property
    def situation(self):
        return self.view.status.situation

    @property
    def dials(self):
        return [player.clock for player in self.view.players]


def take_turns(logins, moves):
    for number, move in enumerate(moves.split()):
        logins[number % 2].type(move)
