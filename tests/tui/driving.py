"""Driving the app by keys, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from html import unescape
from xml.etree import ElementTree

from textual import events

from tui.app import ParlourApp
from tui.control.lineup import Seat, set_up
from tui.settings.file import usual_path
from tui.settings.preferences import Preferences
from tui.terminal.abilities import Abilities

NAMED_KEYS = {" ": "space", "\n": "enter", "\t": "tab", "\x1b": "escape"}
FRIENDS = (Seat(), Seat())
OVER_SSH = Abilities(is_remote=True)


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.controller = pilot.app.controller

    @property
    def game(self):
        return self.controller.game

    async def keys(self, *keys):
        """Named keys. They arrive in one burst, as they can over a slow link."""
        for key in keys:
            character = key if len(key) == 1 else {"space": " "}.get(key)
            self.app.post_message(events.Key(key, character))
        await self.settle()

    async def type(self, text):
        await self.keys(*(NAMED_KEYS.get(character, character) for character in text))

    async def enter(self, *lines):
        """Lines on the move line, which is then closed."""
        await self.type("/" + "".join(f"{line}\n" for line in lines) + "\x1b\x1b")

    async def settle(self):
        await self.pilot.pause(0)
        drained = asyncio.create_task(self.app.input.drained())
        while not drained.done():
            assert self.app.is_running  # Or it would never drain.
            await asyncio.wait([drained], timeout=0.2)
        await self.pilot.pause(0.02)

    async def reply(self):
        await self.controller.opponent.finished()
        await self.settle()

    @contextmanager
    def slow_computer(self):
        """It goes on thinking until the block ends, however long the keys take."""
        client, may_answer = self.controller.opponent.client, asyncio.Event()

        async def choose_move(*question, choose=client.choose_move):
            await may_answer.wait()
            return await choose(*question)

        client.choose_move = choose_move
        yield
        may_answer.set()

    def screen(self):
        """The text on the screen, a line for each row."""
        rows = {}
        svg = ElementTree.fromstring(self.app.export_screenshot(simplify=True))
        for text in svg.iterfind(".//{*}text[@clip-path]"):
            rows.setdefault(text.get("y"), []).append(unescape(text.text or "").strip("\n"))
        return "\n".join(" ".join(row) for row in rows.values()).replace("\xa0", " ")

    def says(self, words):
        return " ".join(words.split()) in " ".join(self.screen().split())


def app_with(saves, name=None, seats=FRIENDS, abilities=OVER_SSH, time=None, **setup):
    opening = name and (lambda controller: controller.install(set_up(name, seats, **setup)))
    return ParlourApp(saves, Preferences(usual_path(), abilities), opening, 0, time)


@asynccontextmanager
async def running(saves, name=None, seats=FRIENDS, window=(80, 24), **setup):
    async with app_with(saves, name, seats, **setup).run_test(size=window) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver


def write_settings(text):
    usual_path().parent.mkdir(parents=True)
    usual_path().write_text(text)
