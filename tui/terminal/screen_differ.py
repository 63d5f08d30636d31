"""Sending only the cells that changed.

Textual repaints whole regions, and spells out each run's colours in full. The differ plays that
output onto a screen of its own, and tells the terminal the difference from what it already shows.
So frames that a slow link had no time for are never sent at all.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import split_graphemes

from tui.terminal import gnu_screen
from tui.terminal.ascii import stand_in
from tui.terminal.capabilities import Capabilities

# What is `unknown` is dropped. A test holds Textual to writing none of that.
OUTPUT_PART = re.compile(
    r"(?P<text>[^\x00-\x1f]+)"
    r"|\x1b\[(?P<style>[0-9;]*)m"
    r"|\x1b\[(?P<row>[0-9]+);(?P<column>[0-9]+)H"
    r"|(?P<passed_on>\x1b\]52;[^\a]*\a|\a)"  # The clipboard and the bell.
    r"|(?P<newline>\n)"
    r"|(?P<pointer_shape>\x1b\]22;[^\a]*\a)"  # It is dropped, since we hear of no mouse motion.
    r"|(?P<unknown>\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b]*(?:\a|\x1b\\)|[\x00-\x1f])"
)
_SGR_PART = re.compile(r"[34]8;5;[0-9]+|[34]8;2(?:;[0-9]+){3}|[0-9]+")
_COLOUR = re.compile(r"(?P<fg>[39][0-9])|4[0-9]|10[0-7]")
_DEFAULT_FG, _DEFAULT_BG = "39", "49"
_GREY, _DIM, _REVERSE, _END_REVERSE = "90", "2", "7", "27"
_SHOW_ON_SPACES = {"4", _REVERSE, "9"}  # Underline, reverse and strike.
_NARROW_BLOCKS = "▖▗▘▙▚▛▜▝▞▟▐"  # Unlike the other blocks, these are never drawn wide.
_CLEAR = "\x1b[0m\x1b[2J"


class CellStyle(NamedTuple):
    """The colours and effects of a cell, each as an SGR sequence writes it."""

    fg: str = _DEFAULT_FG
    bg: str = _DEFAULT_BG
    effects: frozenset[str] = frozenset()


# A glyph, or "" for the right half of a wide one. A plain space has no `fg`.
Cell = tuple[str, CellStyle]
_BLANK: Cell = (" ", CellStyle(fg=""))


class ScreenDiffer:
    """Keeps what Textual wants shown and what the terminal shows, and gives the difference."""

    def __init__(self, capabilities: Capabilities, *, is_in_screen: bool = False) -> None:
        self._capabilities = capabilities
        self._is_in_screen = is_in_screen
        self._wanted: defaultdict[int, list[Cell]] = defaultdict(list)
        self._shown: dict[int, list[Cell]] | None = None  # None when it is not known.
        self._passed_on = ""
        self._x = self._y = 0
        self._style = self._terminal_style = CellStyle()

    def feed(self, output: str) -> None:
        """Note what Textual has drawn."""
        for part in OUTPUT_PART.finditer(output):
            match part.lastgroup:
                case "text":
                    cells = _cells(part[0], self._style, self._capabilities.is_ascii)
                    self._put(self._x, self._y, cells)
                    self._x += len(cells)
                case "style":
                    self._style = _style_of(part["style"], self._capabilities.colours > 0)
                case "column":
                    self._x, self._y = int(part["column"]) - 1, int(part["row"]) - 1
                case "newline":
                    self._x, self._y = 0, self._y + 1
                case "passed_on" if self._is_in_screen and part[0] != "\a":
                    self._passed_on += gnu_screen.passed_through(part[0])
                case "passed_on":
                    self._passed_on += part[0]

    def forget(self) -> None:
        """Forget what the terminal shows, so that the next changes start from a cleared screen."""
        self._shown = None

    def changes(self, columns: int, rows: int) -> bytes:
        """Return the bytes that bring the terminal up to date."""
        parts = []
        if self._shown is None:
            parts, self._shown, self._terminal_style = [_CLEAR], {}, CellStyle()
        for y in range(rows):
            wanted, shown = self._wanted[y][:columns], self._shown.get(y, [])
            if wanted != shown:
                parts += self._row(y, shown, wanted)
                self._shown[y] = wanted
        if parts and (self._x or self._y):  # Input methods and magnifiers follow the cursor.
            parts.append(f"\x1b[{self._y + 1};{self._x + 1}H")
        passed_on, self._passed_on = self._passed_on, ""
        return "".join([*parts, passed_on]).encode(errors="replace")

    def _put(self, start: int, y: int, cells: Sequence[Cell]) -> None:
        row, end = self._wanted[y], start + len(cells)
        row += [_BLANK] * (end + 1 - len(row))
        if not row[start][0]:  # Half of a wide glyph cannot stay.
            row[start - 1] = _BLANK
        if not row[end][0]:
            row[end] = _BLANK
        row[start:end] = cells

    def _row(self, y: int, shown: list[Cell], wanted: list[Cell]) -> Iterator[str]:
        move, cursor = f"\x1b[{y + 1};{{}}H", -1
        for x, (old, new) in enumerate(zip_longest(shown, wanted, fillvalue=_BLANK)):
            glyph, style = new
            if old == new or not glyph:
                continue
            if x != cursor:
                yield move.format(x + 1)
                move = "\x1b[{}G"
            change, self._terminal_style = _change_of_style(self._terminal_style, style)
            yield change + glyph
            # Terminals disagree on the width of other glyphs, so the next cell is named outright.
            cursor = x + 1 if glyph.isascii() or glyph in _NARROW_BLOCKS else -1


@lru_cache(maxsize=2048)
def _cells(text: str, style: CellStyle, is_ascii: bool) -> tuple[Cell, ...]:
    glyphs = []
    for start, end, width in split_graphemes(text)[0]:
        glyph = text[start:end]
        glyphs += [stand_in(glyph)] * width if is_ascii else [glyph, ""][:width]
    space = style if style.effects & _SHOW_ON_SPACES else CellStyle("", style.bg)
    return tuple((glyph, space if glyph == " " else style) for glyph in glyphs)


@lru_cache(maxsize=1024)
def _style_of(parameters: str, has_colour: bool) -> CellStyle:
    """Return the style that an SGR sequence sets. Textual resets the style after each run."""
    style = CellStyle()
    for part in _SGR_PART.findall(parameters):
        if colour := _COLOUR.match(part):
            style = style._replace(fg=part) if colour["fg"] else style._replace(bg=part)
        elif part != "0":
            style = style._replace(effects=style.effects | {part})
    if (style.fg, style.bg) == (_GREY, _DEFAULT_BG):  # Some terminals have it as their background.
        style = CellStyle(effects=style.effects | {_DIM})
    return style if has_colour else CellStyle(effects=style.effects)


@lru_cache(maxsize=4096)
def _change_of_style(old: CellStyle, new: CellStyle) -> tuple[str, CellStyle]:
    """Return the shortest sequence from one style to another, and the style that it leaves."""
    if not new.fg:
        new = CellStyle(old.fg, new.bg, old.effects - _SHOW_ON_SPACES)
    if new == old:
        return "", old
    ways = [["0", *_additions(CellStyle(), new)]]
    if old.effects <= new.effects:
        ways.append(_additions(old, new))
    elif old.effects - new.effects == {_REVERSE} and new.bg != _DEFAULT_BG:  # A VT100 lacks it.
        ways.append([_END_REVERSE, *_additions(old, new)])
    return f"\x1b[{min(map(';'.join, ways), key=len)}m", new


def _additions(old: CellStyle, new: CellStyle) -> list[str]:
    colours = [wanted for held, wanted in zip(old[:2], new[:2], strict=True) if held != wanted]
    return [*sorted(new.effects - old.effects), *colours]
