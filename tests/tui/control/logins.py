"""Players at a table, without a screen."""

import asyncio

from engines.storage.folder import SavesFolder
from tui.control.commands import Commands
from tui.control.controller import Controller


class Login:
    """A frontend that notes what it is told."""

    def __init__(self, saves, time, first_action=None):
        self.saves, self.time, self.bells, self.question = saves, time, 0, ""
        self.has_news = asyncio.Event()
        self.has_left = False
        self.controller = Controller(SavesFolder(saves), self, 0, time)
        self.controller.begin(first_action or (lambda controller: controller.switch_to("chess")))

    def show(self):
        self.has_news.set()

    def show_clocks(self):
        pass

    def leave(self):
        self.has_left = True

    def ring(self):
        self.bells += 1

    def confirm(self, question, on_yes, on_no=None):
        self.question, self.answers = question, {"yes": on_yes, "no": on_no}

    def type(self, *lines):
        for each in lines:
            if each in ("yes", "no"):
                with self.controller.acting():
                    self.answers[each]()
            else:
                Commands(self.controller).run(each)
            self.time.advance(0.5)

    @property
    def game(self):
        return self.controller.game

    @property
    def told(self):
        tab = self.controller.tab
        return f"{tab.refusal} {tab.notice} {tab.standing('Type {}'.format)}".strip()


def take_turns(logins, moves):
    for number, move in enumerate(moves.split()):
        logins[number % 2].type(move)
