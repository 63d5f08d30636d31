"""No run of keys, clicks, pastes and resizes crashes the app."""

import os
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS
from tests.tui.screen.driving import running
from tui.control.actions import ACTIONS
from tui.terminal.capabilities import Capabilities
from tui.terminal.keyboard import Keyboard

EVENTS_PER_RUN = 250
RUNS = int(os.environ.get("PARLOUR_RANDOM_EVENTS", "1000")) // EVENTS_PER_RUN
KEYS = [
    *"burnsocvpRPyfdxtawmT?,./hjkl123456789yé王[ \t\x7f\x0e\x0f\x10\x12\x13\x14\x15",
    *"\r\x1b" * 5,
    *(f"\x1b[{key}" for key in (*"ABCDABCDHFZ", "3~", "5~", "6~")),
]
PASTES = [
    FOOLS_MATE,
    OTHELLO_TO_A_PASS,
    "Size: 9x9\n4453",
    "8/P7/8/8/8/8/8/k6K w - - 0 1",
    '[Event "[bold]"]\n\n1. e4 {\x1b[2J} (1. d4 $1) e5 *\n\n[Event "b"]\n\n1. e4 Ke3 *',
    "1. e4 e5 2. Ke3",
    "",
    "\x00\ufeff" + "王" * 300,
]
ARGUMENTS = [
    "",
    "",
    "",
    "1",
    "2",
    "x",
    "chess",
    "4x4",
    "human",
    "level 1 second",
    "0.02+0",
    "../..",
]
TERMINALS = [Capabilities(), Capabilities(colours=0), Capabilities(16, is_ascii=True)]


def typed(random, driver):
    width, height = driver.app.size
    place = f"{random.randint(1, width + 1)};{random.randint(1, height + 1)}"
    move = random.choice([*driver.game.legal_moves(), "e9"])
    choices = {
        random.choice(KEYS): 65,
        f"\x1b[<0;{place}M\x1b[<0;{place}m": 14,
        f"\x1b[<{random.choice((64, 65))};{place}M": 2,
        f"\x1b[200~{random.choice(PASTES)}\x1b[201~": 3,
        f"/\x15{move}\r": 8,
        f"/\x15{random.choice(list(ACTIONS))} {random.choice(ARGUMENTS)}\r": 4,
    }
    return random.choices(list(choices), list(choices.values()))[0].encode()


@pytest.mark.parametrize("seed", range(RUNS))
async def test_random_input_never_crashes_the_app(saves, seed):
    random, keyboard = Random(seed), Keyboard()
    async with running(saves, capabilities=TERMINALS[seed % len(TERMINALS)]) as driver:
        app = driver.app
        app.leave = lambda: None
        for _ in range(EVENTS_PER_RUN):
            if random.random() < 0.05:
                odd = (random.randint(1, 160), random.randint(1, 60))
                size = Size(*random.choice(((20, 6), (80, 24), (80, 24), odd, odd)))
                app.post_message(events.Resize(size, size))
                continue
            for event in keyboard.feed(typed(random, driver), 0) + keyboard.silence():
                app.post_message(event)
            if random.random() < 0.3:
                await driver.settle()
        await driver.settle()
        assert app.is_running
        assert not driver.controller.workspace.document.warning
