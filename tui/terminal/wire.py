"""Sending only the cells that changed.

Textual repaints whole regions, and spells out each run's colours in full. The wire plays that
output onto a screen of its own, and tells the terminal the difference from what it already shows.
So frames that a slow link had no time for are never sent at all.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.color import ColorSystem
from rich.segment import Segment

from tui.terminal import gnu_screen
from tui.terminal.abilities import Abilities
from tui.terminal.ascii import stand_in

_OUTPUT = re.compile(
    r"(?P<text>[^\x00-\x1f]+)"
    r"|\x1b\[(?P<pen>[0-9;]*)m"
    r"|\x1b\[(?P<row>[0-9]+);(?P<column>[0-9]+)H"
    r"|(?P<aside>\x1b\]52;[^\a]*\a|\a)"  # The clipboard and the bell.
    r"|(?P<newline>\n)"
    r"|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\a\x1b]*(?:\a|\x1b\\)"  # Whatever else is dropped.
)
_PEN_PART = re.compile(r"[34]8;5;[0-9]+|[34]8;2(?:;[0-9]+){3}|[0-9]+")
_COLOUR = re.compile(r"(?P<ink>[39][0-9])|4[0-9]|10[0-7]")
_DEFAULT_INK, _DEFAULT_GROUND = "39", "49"
_SHOW_ON_SPACES = {"4", "7", "9"}  # Underline, reverse and strike.
_CLEAR = "\x1b[0m\x1b[2J"


class Pen(NamedTuple):
    """Each part is as an SGR sequence writes it."""

    ink: str = _DEFAULT_INK
    ground: str = _DEFAULT_GROUND
    effects: frozenset[str] = frozenset()


# A glyph, or "" for the right half of a wide one. A space that shows only its ground has no ink.
Cell = tuple[str, Pen]
_BLANK: Cell = (" ", Pen(ink=""))


class Wire:
    def __init__(self, abilities: Abilities, *, is_in_screen: bool = False) -> None:
        self._abilities = abilities
        self._is_in_screen = is_in_screen
        self._wanted: defaultdict[int, list[Cell]] = defaultdict(list)
        self._shown: dict[int, list[Cell]] | None = None  # None when it is not known.
        self._asides = ""
        self._x = self._y = 0
        self._pen = self._terminal_pen = Pen()

    def take(self, output: str) -> None:
        """Note what Textual has drawn."""
        for part in _OUTPUT.finditer(output):
            match part.lastgroup:
                case "text":
                    cells = _cells(part[0], self._pen, self._abilities.is_ascii)
                    self._put(self._x, self._y, cells)
                    self._x += len(cells)
                case "pen":
                    self._pen = _pen(part["pen"], self._abilities.colours > 0)
                case "column":
                    self._x, self._y = int(part["column"]) - 1, int(part["row"]) - 1
                case "newline":
                    self._x, self._y = 0, self._y + 1
                case "aside" if self._is_in_screen and part[0] != "\a":
                    self._asides += gnu_screen.passed_through(part[0])
                case "aside":
                    self._asides += part[0]

    def paint(self, x: int, y: int, line: Iterable[Segment]) -> None:
        """Note a line that has not been through Textual."""
        self._put(x, y, [cell for part in line for cell in _segment_cells(part, self._abilities)])

    def forget(self) -> None:
        """The terminal may show anything now, so the next changes start from a cleared screen."""
        self._shown = None

    def changes(self, columns: int, rows: int) -> bytes:
        """What brings the terminal up to date."""
        parts = []
        if self._shown is None:
            parts, self._shown, self._terminal_pen = [_CLEAR], {}, Pen()
        for y in range(rows):
            wanted, shown = self._wanted[y][:columns], self._shown.get(y, [])
            if wanted != shown:
                parts += self._row(y, shown, wanted)
                self._shown[y] = wanted
        if parts and (self._x or self._y):  # Input methods and magnifiers follow the cursor.
            parts.append(f"\x1b[{self._y + 1};{self._x + 1}H")
        asides, self._asides = self._asides, ""
        return "".join([*parts, asides]).encode(errors="replace")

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
            glyph, pen = new
            if old == new or not glyph:
                continue
            if x != cursor:
                yield move.format(x + 1)
                move = "\x1b[{}G"
            change, self._terminal_pen = _change_of_pen(self._terminal_pen, pen)
            yield change + glyph
            # Terminals disagree on the width of other glyphs, so the next cell is named outright.
            cursor = x + 1 if glyph.isascii() else -1


@lru_cache(maxsize=2048)
def _segment_cells(segment: Segment, abilities: Abilities) -> tuple[Cell, ...]:
    system = ColorSystem.EIGHT_BIT if abilities.colours > 16 else ColorSystem.STANDARD
    sequence = segment.style.render(" ", color_system=system) if segment.style else ""
    pen = _pen(sequence.partition("m")[0], abilities.colours > 0)
    return _cells(segment.text, pen, abilities.is_ascii)


@lru_cache(maxsize=2048)
def _cells(text: str, pen: Pen, is_ascii: bool) -> tuple[Cell, ...]:
    glyphs = []
    for start, end, width in split_graphemes(text)[0]:
        glyph = text[start:end]
        glyphs += [stand_in(glyph)] * width if is_ascii else [glyph, ""][:width]
    space = pen if pen.effects & _SHOW_ON_SPACES else Pen("", pen.ground)
    return tuple((glyph, space if glyph == " " else pen) for glyph in glyphs)


@lru_cache(maxsize=1024)
def _pen(parameters: str, has_colour: bool) -> Pen:
    """Textual resets the pen after each run, so one sequence says all."""
    pen = Pen()
    for part in _PEN_PART.findall(parameters):
        if colour := _COLOUR.match(part):
            pen = pen._replace(ink=part) if colour["ink"] else pen._replace(ground=part)
        elif part != "0":
            pen = pen._replace(effects=pen.effects | {part})
    return pen if has_colour else Pen(effects=pen.effects)


@lru_cache(maxsize=4096)
def _change_of_pen(old: Pen, new: Pen) -> tuple[str, Pen]:
    """The shortest sequence that will do, and the pen that it leaves."""
    if not new.ink:
        new = Pen(old.ink, new.ground, old.effects - _SHOW_ON_SPACES)
    if new == old:
        return "", old
    ways = [["0", *_additions(Pen(), new)]]
    if old.effects <= new.effects:
        ways.append(_additions(old, new))
    return f"\x1b[{min(map(';'.join, ways), key=len)}m", new


def _additions(old: Pen, new: Pen) -> list[str]:
    colours = [wanted for held, wanted in zip(old[:2], new[:2], strict=True) if held != wanted]
    return [*sorted(new.effects - old.effects), *colours]
