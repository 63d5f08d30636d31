"""Driving the app by keys, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

from textual import events
from textual.keys import _character_to_key

from tui.cli.profile import current_profile
from tui.control.new_game.game_setup import Seat, set_up
from tui.screen.app import ParlourApp
from tui.terminal.capabilities import Capabilities

NAMED_KEYS = {" ": "space", "\n": "enter", "\t": "tab", "\x1b": "escape"}
NAMED_KEYS |= {"←": "left", "→": "right", "↑": "up", "↓": "down"}
FRIENDS = (Seat(), Seat())
OVER_SSH = Capabilities(is_remote=True)


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.controller = pilot.app.controller

    @property
    def game(self):
        return self.controller.workspace.game

    @property
    def view(self):
        return self.app.game_screen.view

    @property
    def presenter(self):
        return self.app.game_screen.pane.presenter

    async def keys(self, *keys):
        """Named keys. They arrive in one burst, and the screen is then painted."""
        await self.burst(*keys)
        await self.settle()

    async def burst(self, *keys):
        """Named keys, which have had their effects by the end, though these may not show yet."""
        for key in (NAMED_KEYS.get(each, each) for each in keys):
            character = key if len(key) == 1 else {"space": " "}.get(key)
            name = _character_to_key(key) if len(key) == 1 else key
            await self.app.on_event(events.Key(name, character))
        await self._drained()

    async def type(self, text):
        await self.keys(*text)

    async def enter(self, *lines):
        """Lines on the move line, each of which is given every key."""
        await self.type("".join(f"/{line}\n" for line in lines))

    async def settle(self):
        await self.pilot.pause(0)
        await self._drained()
        await self.pilot.pause(0.02)

    async def _drained(self):
        drained = asyncio.create_task(self.app.input.drained())
        while not drained.done():
            assert self.app.is_running  # Or it would never drain.
            await asyncio.wait([drained], timeout=0.2)

    async def reply(self):
        await self.controller.context.opponent.finished()
        await self.settle()

    def screen(self):
        """The text on the screen, a line for each row."""
        rows = {}
        svg = ElementTree.fromstring(self.app.export_screenshot(simplify=True))
        for text in svg.iterfind(".//{*}text[@clip-path]"):
            rows.setdefault(text.get("y"), []).append(unescape(text.text or "").strip("\n"))
        return "\n".join(" ".join(row) for row in rows.values()).replace("\xa0", " ")

    def says(self, words):
        return " ".join(words.split()) in " ".join(self.screen().split())


def app_with(saves, name=None, seats=FRIENDS, capabilities=OVER_SSH, time=None, **setup):
    first_action = name and (lambda workspace: workspace.install(set_up(name, seats, **setup)))
    return ParlourApp(replace(current_profile(), saves=saves), capabilities, first_action, 0, time)


@asynccontextmanager
async def running(saves, name=None, seats=FRIENDS, window=(80, 24), **setup):
    async with app_with(saves, name, seats, **setup).run_test(size=window) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
