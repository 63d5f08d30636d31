"""Drawing a board in lines, for terminals that lack colour or block characters.

At scale n, the lines are 2n cells and n rows apart. At scale 1 there is no room for any.

    ┌───┬───┐
    │ r [(n)]
    └───┴───┘
"""

from tui.screen.boards.sprites import DISC
from tui.screen.boards.tiles import Figure, Tile, Tiles
from tui.screen.colours import ink_on, style
from tui.screen.lines import Cell, Line, joined
from tui.screen.text_styles import CHOSEN, FAINT, STRONG
from tui.screen.theme import Theme


def tile_width(scale: int) -> int:
    return max(2 * scale, 3)


def lines(tiles: Tiles, scale: int, theme: Theme) -> list[Line]:
    canvas = _ruled(len(tiles[0]), len(tiles), scale)
    edge = int(scale > 1)
    for row, row_of_tiles in enumerate(tiles):
        for column, tile in enumerate(row_of_tiles):
            left = column * tile_width(scale)
            for y, inside in enumerate(_inside(tile, scale, theme), row * scale + edge):
                canvas[y][left + edge : left + edge + len(inside)] = inside
                if tile.has_cursor:
                    canvas[y][left], canvas[y][left + 2 * scale] = ("[", CHOSEN), ("]", CHOSEN)
    return [joined(cells) for cells in canvas]


def _ruled(columns: int, rows: int, scale: int) -> list[list[Cell]]:
    def rule(left: str, joint: str, right: str, fill: str = "─") -> str:
        return left + joint.join([fill * (2 * scale - 1)] * columns) + right

    drawn = [" " * tile_width(scale) * columns] * rows
    if scale > 1:
        band = [rule("├", "┼", "┤"), *[rule("│", "│", "│", " ")] * (scale - 1)]
        drawn = [rule("┌", "┬", "┐"), *(band * rows)[1:], rule("└", "┴", "┘")]
    return [[(character, FAINT) for character in line] for line in drawn]


def _inside(tile: Tile, scale: int, theme: Theme) -> list[list[Cell]]:
    width, height = max(2 * scale - 1, 3), max(scale - 1, 1)
    figure = tile.figure if tile.figure and not tile.figure.is_hole else None
    left, centre, right = list(tile.signs.replace("•", "*"))  # A dot would pass for a disc.
    fg = style(ink_on(figure.colour), figure.colour) if figure and theme.has_colour else STRONG
    if figure and figure.shape == DISC and height > 1:
        rows = _disc(figure, width - 2, height, theme)
        return [[(left, STRONG), *((part, fg) for part in row), (right, STRONG)] for row in rows]
    middle = (figure.glyph if figure else centre, fg)
    if middle[0] == " " and (tile.is_dark or scale == 1):
        middle = ("·", FAINT)
    cells = [[(" ", FAINT)] * width for _ in range(height)]
    if tile.label:
        cells[(height - 1) // 2] = row = [(" ", STRONG)] * width
        tile.label.write(row)
        return cells
    cells[(height - 1) // 2][width // 2 - 1 : width // 2 + 2] = [(left, fg), middle, (right, fg)]
    return cells


def _disc(figure: Figure, width: int, height: int, theme: Theme) -> list[str]:
    """Return the rows of a disc: solid for the first side, and a ring for the second."""
    if theme.is_ascii or figure.glyph == theme.discs[0]:
        return [(figure.glyph if theme.is_ascii else "█") * width] * height
    top, side, bottom = (
        left + fill * (width - 2) + right for left, fill, right in map(list, ("╭─╮", "│ │", "╰─╯"))
    )
    return [top, *[side] * (height - 2), bottom]
