"""Drawing a board in solid colours, at any size.

At scale n, a square is 2n + 1 cells wide and n rows high. A glyph needs a middle row, so at even
scales a board of glyphs is shifted down by half a row, and its squares share their edge rows:

    ▄▄▄▄▄▄▄▄▄▄
      ♜    ♞
    ▀▀▀▀▀▀▀▀▀▀
"""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from tui.screen.boards.sprites import DISC, Block, sprite
from tui.screen.boards.tiles import Mark, Tile, Tiles
from tui.screen.colours import Colour, ink_on, style
from tui.screen.lines import Cell, Line, joined


def tile_width(scale: int) -> int:
    return 2 * scale + 1


def lines(tiles: Tiles, scale: int) -> list[Line]:
    """Return the lines of a board whose squares keep to whole rows."""
    return [line for row in tiles for line in _band(row, scale, scale)]


def shifted_lines(tiles: Tiles, scale: int, border: Colour) -> list[Line]:
    """Return the lines of a board of glyphs at an even scale. There is one more than usual."""
    outside, drawn = [Tile(border)] * len(tiles[0]), list[Line]()
    for above, row in zip([outside, *tiles], [*tiles, outside], strict=True):
        pairs = zip(above, row, strict=True)
        drawn.append([_halves(upper.bg, lower.bg, tile_width(scale)) for upper, lower in pairs])
        if row is not outside:
            drawn += _band(row, scale, scale - 1)
    return drawn


def _halves(upper: Colour, lower: Colour, width: int) -> Segment:
    return Segment((" " if upper == lower else "▄") * width, style(lower, upper))


def _band(row: list[Tile], scale: int, height: int) -> list[Line]:
    squares = [_square(tile, scale, height) for tile in row]
    return [[part for square in squares for part in square[y]] for y in range(height)]


@lru_cache(maxsize=1024)
def _square(tile: Tile, scale: int, height: int) -> list[Line]:
    """Return the lines of one square: its figure, then its signs, and then the cursor."""
    ink, figure = style(ink_on(tile.bg), tile.bg), tile.figure
    cells = [[(" ", ink)] * tile_width(scale) for _ in range(height)]
    middle = cells[(height - 1) // 2]
    if figure and scale >= figure.sprite_scale:
        drawn = sprite(figure.shape, scale, has_sextants=figure.has_sextants)
        for row, blocks in zip(cells, drawn, strict=True):
            row[:] = [_block(block, figure.colour, tile.bg) for block in blocks]
        if figure.shape == DISC:
            letter = figure.glyph if figure.glyph.isalpha() else tile.signs[1]
            on_disc = style(ink_on(figure.colour), figure.colour)
            _write(middle, f"{tile.signs[0]}{letter}{tile.signs[2]}", on_disc)
        else:
            _write(middle, tile.signs[0] + " " * (2 * scale - 1) + tile.signs[2], ink)
    elif tile.label:
        tile.label.write(middle)
    elif tile.signs == Mark.LEGAL.punctuation and height % 2 == 0:
        cells[height // 2 - 1][scale] = _block(Block("▂"), ink_on(tile.bg), tile.bg)
        cells[height // 2][scale] = _block(Block("▆", is_reversed=True), ink_on(tile.bg), tile.bg)
    else:
        _write(middle, tile.signs, ink)
        if figure:
            middle[scale] = (figure.glyph, style(figure.colour, tile.bg))
    if tile.has_cursor:
        ends = {0: "[]"} if height == 1 else {0: "┏┓", -1: "┗┛"}
        for y, pair in ends.items():
            cells[y][0], cells[y][-1] = (pair[0], ink), (pair[1], ink)
    return [joined(row) for row in cells]


def _block(block: Block, fg: Colour, bg: Colour) -> Cell:
    return block.character, style(fg, bg, reverse=block.is_reversed)


def _write(row: list[Cell], letters: str, letter_style: Style) -> None:
    """Put letters in the middle of a row. A space leaves its cell as it is."""
    for x, letter in enumerate(letters, (len(row) - len(letters)) // 2):
        if letter != " ":
            row[x] = (letter, letter_style)
