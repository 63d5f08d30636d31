"""Drawing a board in solid colours, at any size.

At scale n, a square is 2n + 1 cells wide and n rows high, and each row holds two pixels. Text
needs a middle row, so at even scales the squares are shifted down by one pixel and share their
edge rows:

    ▄▄▄▄▄▄▄▄▄▄
      ♜    ♞
    ▀▀▀▀▀▀▀▀▀▀
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment

from tui.screen.boards import sprites
from tui.screen.boards.tiles import Tile, Tiles, style
from tui.screen.lines import Line


class _Pixel(NamedTuple):
    colour: int | None  # None is the terminal's background.
    is_figure: bool = False


class _Cell(NamedTuple):
    character: str
    fg: int | None
    bg: int | None


def tile_width(scale: int) -> int:
    return 2 * scale + 1


def extent(columns: int, rows: int, scale: int) -> tuple[int, int]:
    return columns * tile_width(scale), rows * scale + _shift(scale)


def lines(tiles: Tiles, scale: int) -> list[Line]:
    nothing = [None] * len(tiles[0])
    padded: list[Sequence[Tile | None]] = [nothing, *tiles, nothing]
    drawn = []
    for y in range(len(tiles) * scale + _shift(scale)):
        row, within = divmod(y, scale)
        pairs = zip(nothing if within else padded[row], padded[row + 1], strict=True)
        drawn.append([part for pair in pairs for part in _draw(*pair, within, scale)])
    return drawn


@lru_cache(maxsize=4096)
def _draw(above: Tile | None, tile: Tile | None, line: int, scale: int) -> tuple[Segment, ...]:
    """Return one line of a square. Its first may be shared with the square above."""
    top = 2 * line - _shift(scale)
    upper = _pixels(above, 2 * scale - 1, scale) if top < 0 else _pixels(tile, top, scale)
    cells = list(map(_half_blocks, upper, _pixels(tile, top + 1, scale)))
    if tile:
        for x, character, fg in _lettering(tile, line - scale // 2, scale):
            cells[x] = _Cell(character, fg, upper[x].colour)
    return _segments(cells)


def _shift(scale: int) -> int:
    return 1 - scale % 2


def _pixels(tile: Tile | None, y: int, scale: int) -> list[_Pixel]:
    row = [_Pixel(tile.bg if tile else None)] * tile_width(scale)
    if tile and tile.figure:
        for x, _ in filter(lambda at: at[1] == y, sprites.pixels(tile.figure.shape, scale)):
            row[x] = _Pixel(tile.figure.fg, is_figure=not tile.figure.is_hollow)
    return row


def _half_blocks(upper: _Pixel, lower: _Pixel) -> _Cell:
    """Return the cell for two pixels. A figure is the foreground, so it shows without colour."""
    if upper == lower:
        colour = upper.colour
        return _Cell("█", colour, colour) if upper.is_figure else _Cell(" ", None, colour)
    if lower.is_figure or upper.colour is None:
        return _Cell("▄", lower.colour, upper.colour)
    return _Cell("▀", upper.colour, lower.colour)


def _lettering(tile: Tile, from_middle: int, scale: int) -> list[tuple[int, str, int]]:
    """Return the column, character and colour of each letter on a line of a square."""
    last, figure = 2 * scale, tile.figure
    corner_line = (scale - 1) // 2
    letters = []
    if from_middle == 0:
        left, centre, right = list(tile.marks)
        is_drawn = figure is not None and bool(sprites.pixels(figure.shape, scale))
        is_disc = figure is not None and is_drawn and figure.shape == sprites.DISC
        reach = scale if is_drawn and not is_disc else 1
        fg = figure.mark_fg if figure and is_disc else tile.fg
        letters += [(scale - reach, left, fg), (scale + reach, right, fg)]
        if figure is None or is_disc:
            letters.append((scale, figure.glyph if figure else centre, fg))
        elif not is_drawn:
            letters.append((scale, figure.glyph, figure.fg))
    if tile.has_cursor and abs(from_middle) == corner_line:
        left, right = "[]" if from_middle == 0 else "┏┓" if from_middle < 0 else "┗┛"
        letters += [(0, left, tile.fg), (last, right, tile.fg)]
    return [letter for letter in letters if letter[1] != " "]


def _segments(cells: list[_Cell]) -> tuple[Segment, ...]:
    """Join cells into as few runs as possible, since each run costs an escape sequence."""
    segments = []
    for bg, run in groupby(cells, key=lambda cell: cell.bg):
        same_bg = list(run)
        fg = next((cell.fg for cell in same_bg if cell.fg is not None), None)
        coloured = [(fg := fg if cell.fg is None else cell.fg, cell) for cell in same_bg]
        for colour, same in groupby(coloured, key=lambda pair: pair[0]):
            characters = "".join(cell.character for _, cell in same)
            segments.append(Segment(characters, style(colour, bg)))
    return tuple(segments)
