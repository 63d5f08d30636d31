"""The app's hold on the terminal, in place of Textual's Linux driver.

That driver polls for keys in a thread, which dies of an invalid byte and spins once the terminal
is gone. Its writes block while a link is frozen, and a signal leaves the screen in disorder. This
one has no thread and no poll, never blocks, and has one way out for every ending.
"""

import os
import select
import signal
import termios
import time
import tty
from asyncio import Handle, TimerHandle
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from tui.terminal import gnu_screen, signals
from tui.terminal.capabilities import Capabilities
from tui.terminal.keyboard import LONGEST_STALL, Keyboard
from tui.terminal.modes import LEAVE, MODES, MOUSE_MODES
from tui.terminal.screen_differ import ScreenDiffer

_IN, _OUT = 0, 1
_HOW_TO_COME_BACK = "Parlour is waiting. Type fg to come back.\r\n"
_CANCEL = "\x18"  # Ends a sequence that was cut short.
_MOMENT = 0.05  # Seconds: time for a repaint, or for a signal to be noticed.
_MAX_BACKLOG = 2_000  # Events. Beyond that, a flood of keys is left in the terminal.
_LAST_WAIT = 1.0  # For a frozen link to take the bytes that restore the terminal.
# The seconds of silence after which an Esc is the key, and not the start of a sequence. The wait
# is longer where a mistake would close a field.
_ESCAPE_DELAY, _ESCAPE_DELAY_IN_A_FIELD = 0.05, 0.4


class TerminalDriver(Driver):
    """Reads keys and writes frames on the event loop, and always restores the terminal."""

    def __init__(
        self,
        app: App[Any],
        *,
        capabilities: Capabilities,
        backlog: Callable[[], int],
        **options: Any,
    ) -> None:
        """`backlog` returns how many events the app has yet to deal with."""
        super().__init__(app, **options)
        self._backlog = backlog
        self._keyboard = Keyboard()
        self._is_in_screen = gnu_screen.is_running(os.environ)
        self._differ = ScreenDiffer(capabilities, is_in_screen=self._is_in_screen)
        self._window = Size(80, 24)
        self._unsent = bytearray()
        self._shell_modes: list[Any] | None = None  # While we hold the terminal.
        self._is_ending = self._has_drawn = False
        self._sending: Handle | None = None
        self._escape_timer: TimerHandle | None = None
        self._resume_timer: TimerHandle | None = None

    @property
    def can_suspend(self) -> bool:
        return True

    def start_application_mode(self) -> None:
        signals.on_ending(self._end)
        self._loop.add_signal_handler(signal.SIGWINCH, self._on_resize)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._loop.add_signal_handler(signal.SIGCONT, self._resume_soon)
        self._take_terminal()

    def stop_application_mode(self) -> None:
        self._is_ending = True
        self._give_terminal_back()

    def disable_input(self) -> None:
        self.stop_application_mode()

    def write(self, data: str) -> None:
        self._differ.feed(data)
        self._send_soon()

    def flush(self) -> None:
        """Send the first frame at once. Later ones wait a turn of the loop, to be merged."""
        if not self._has_drawn:
            self._has_drawn = True
            self._send()

    def _send_soon(self) -> None:
        self._sending = self._sending or self._loop.call_soon(self._send)

    def _end(self, status: int) -> None:
        if not self._is_ending:
            self.stop_application_mode()
            self._app.exit(return_code=status)

    def _lose_terminal(self) -> None:
        self._end(signals.status_of(signal.SIGHUP))

    # Holding the terminal.

    def _take_terminal(self) -> None:
        if self._is_ending:
            return
        try:
            if _is_in_background():
                os.killpg(0, signal.SIGTTOU)  # Stops us until `fg`, as drawing would.
                self._resume_soon()
                return
            self._shell_modes = self._shell_modes or termios.tcgetattr(_IN)
            termios.tcsetattr(_IN, termios.TCSANOW, _raw(self._shell_modes))
        except termios.error:
            self._lose_terminal()
            return
        modes = (mode for mode in MODES if not (self._is_in_screen and mode in MOUSE_MODES))
        self._unsent += b"".join(b"\x1b[?%dh" % mode for mode in modes) + b"\x1b[?25l\x1b[?7l"
        self._listen()
        self._on_resize()

    def _give_terminal_back(self, last_words: str = "") -> None:
        shell_modes, self._shell_modes = self._shell_modes, None
        if shell_modes is None:
            return
        self._loop.remove_reader(_IN)
        self._loop.remove_writer(_OUT)
        with suppress(OSError, termios.error):
            if not self._send_last(LEAVE + last_words):
                # Make room, so that a frozen link still restores the terminal if it thaws.
                self._unsent.clear()
                termios.tcflush(_OUT, termios.TCOFLUSH)
                self._send_last(_CANCEL + LEAVE)
            if not _is_in_background():
                termios.tcsetattr(_IN, termios.TCSANOW, shell_modes)
                termios.tcflush(_IN, termios.TCIFLUSH)

    def _suspend(self) -> None:
        """Stop the whole job, as Ctrl+Z does. With no shell to go back to, nothing stops."""
        self._give_terminal_back(_HOW_TO_COME_BACK)
        self._loop.remove_signal_handler(signal.SIGTSTP)
        os.killpg(0, signal.SIGTSTP)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._resume_soon()

    def _resume_soon(self) -> None:
        """Take the terminal back in a moment, since what woke us may be a signal to end."""
        if self._resume_timer:
            self._resume_timer.cancel()
        self._resume_timer = self._loop.call_later(_MOMENT, self._take_terminal)

    def _on_resize(self) -> None:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(_OUT)
            self._window = Size(columns or 80, rows or 24)
        self.process_message(events.Resize(self._window, self._window))
        self._differ.forget()
        self._loop.call_later(_MOMENT, self._send)  # Textual repaints only for a new size.

    # In and out.

    def _listen(self) -> None:
        if self._shell_modes is not None:
            self._loop.add_reader(_IN, self._read)

    def _read(self) -> None:
        if self._backlog() > _MAX_BACKLOG:
            self._loop.remove_reader(_IN)
            self._loop.call_later(_MOMENT, self._listen)
            return
        try:
            data = os.read(_IN, 1 << 16)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self._lose_terminal()
            return
        if self._escape_timer:
            self._escape_timer.cancel()
        self._pass_on(self._keyboard.feed(data, time.monotonic()))
        if self._keyboard.may_hold_escape:
            self._escape_timer = self._loop.call_later(
                self._escape_delay(), lambda: self._pass_on(self._keyboard.silence())
            )
        elif self._keyboard.is_waiting:
            self._escape_timer = self._loop.call_later(
                LONGEST_STALL, lambda: self._pass_on(self._keyboard.stall())
            )

    def _escape_delay(self) -> float:
        if not self._app.screen_stack:
            return _ESCAPE_DELAY
        screen = self._app.screen
        is_in_a_field = screen.focused and screen.focused.check_consume_key("a", "a")
        is_costly = is_in_a_field or getattr(screen, "is_edited", False)
        return _ESCAPE_DELAY_IN_A_FIELD if is_costly else _ESCAPE_DELAY

    def _pass_on(self, heard: list[events.Event]) -> None:
        for event in heard:
            if isinstance(event, events.Key) and event.key == "ctrl+l":
                self._on_resize()  # Draws everything afresh.
            else:
                self.process_message(event)

    def _send(self) -> None:
        """Write what the link will take. A new frame is made only when it has taken the last."""
        self._sending = None
        if self._shell_modes is None:
            return
        try:
            self._write_some()
            if not self._unsent:
                self._unsent += self._differ.changes(*self._window)
                self._write_some()
        except OSError:
            self._lose_terminal()
            return
        if self._unsent:
            self._loop.add_writer(_OUT, self._send)
        else:
            self._loop.remove_writer(_OUT)

    def _send_last(self, text: str) -> bool:
        """Wait a little for the link to take everything. Returns whether it did."""
        self._unsent += text.encode()
        deadline = time.monotonic() + _LAST_WAIT
        while self._unsent and (patience := deadline - time.monotonic()) > 0:
            select.select([], [_OUT], [], patience)
            self._write_some()
        return not self._unsent

    def _write_some(self) -> None:
        # The shell shares this descriptor, so it is left as it was found.
        was_blocking = os.get_blocking(_OUT)
        os.set_blocking(_OUT, False)
        try:
            with suppress(BlockingIOError):
                while self._unsent:
                    del self._unsent[: os.write(_OUT, self._unsent)]
        finally:
            os.set_blocking(_OUT, was_blocking)


def _is_in_background() -> bool:
    try:
        return os.tcgetpgrp(_IN) not in (os.getpgrp(), 0)
    except OSError:  # It is not our controlling terminal, so there are no jobs to speak of.
        return False


def _raw(modes: list[Any]) -> list[Any]:
    raw = deepcopy(modes)
    raw[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR)
    raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
    raw[tty.CC][termios.VMIN], raw[tty.CC][termios.VTIME] = 1, 0
    return raw
