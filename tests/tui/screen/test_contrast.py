"""Contrast, as WCAG 2 defines it."""

import re
from itertools import product
from pathlib import Path

import pytest
from rich.color import Color
from rich.style import Style

from tui.screen import text_styles
from tui.screen.colours import ink_on
from tui.screen.palettes import PALETTES_256, PALETTES_TRUECOLOR
from tui.settings.values import CHOICES

PALETTES = {
    f"{name}-{depth}": palettes[name]
    for depth, palettes in (("256", PALETTES_256), ("truecolor", PALETTES_TRUECOLOR))
    for name in CHOICES["theme"]
    if name != "lines"
}
every_palette = pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)


def luminance(colour):
    parsed = Color.parse(colour if isinstance(colour, str) else f"color({colour})")
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in parsed.get_truecolor().normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def below(least, colours, backgrounds):
    ratios = {pair: round(contrast(*pair), 2) for pair in product(colours, backgrounds)}
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


def test_the_measure_gives_the_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert below(4, ["#00ffff"], ["#000000", "#ffffff"]) == {("#00ffff", "#ffffff"): 1.25}


def test_every_colour_of_text_reads_on_black_and_on_white():
    styles = [each for each in vars(text_styles).values() if isinstance(each, Style) and each.color]
    sheets = "".join(map(Path.read_text, Path(text_styles.__file__).parent.rglob("*.tcss")))
    in_sheets = set(re.findall(r"(?<![\w-])(?:color|border): (?:round )?([^\s;]+)", sheets))
    colours = {style.color.name for style in styles} | in_sheets - {"ansi_default"}
    assert len(colours) > 4
    assert below(4, colours, ["#000000", "#ffffff"]) == {}


@every_palette
def test_pieces_stand_out_from_their_squares(palette):
    assert below(3, palette.wood.pieces, palette.wood.squares) == {}
    assert below(2, {*palette.wood.pieces, *palette.baize.pieces}, palette.tints) == {}
    # A disc fills its square, so it needs less than a glyph does.
    assert below(2.8, palette.baize.pieces, palette.baize.squares) == {}
    assert below(2, palette.rack.discs, [palette.rack.body]) == {}
    assert below(3, palette.rack.discs, [palette.rack.hole]) == {}


@every_palette
def test_the_sides_differ_in_lightness(palette):
    for pair in (palette.wood.pieces, palette.baize.pieces, palette.rack.discs):
        assert contrast(*pair) >= 2


@every_palette
def test_marks_differ_from_the_squares_in_lightness(palette):
    # The cursor has a shape of its own.
    tints = [tint for name, tint in palette.tints._asdict().items() if name != "cursor"]
    assert below(1.2, tints, [*palette.wood.squares, *palette.baize.squares]) == {}
    assert contrast(palette.rack.lit, palette.rack.body) >= 1.5


@every_palette
def test_writing_on_a_board_can_be_read(palette):
    wood, baize, rack = palette.wood, palette.baize, palette.rack
    backgrounds = (*wood.squares, wood.border, *baize.squares, baize.border, *palette.tints)
    for background in (*backgrounds, *baize.pieces, *rack.discs, rack.body, rack.hole):
        assert below(4, [ink_on(background)], [background]) == {}


@every_palette
def test_the_better_the_result_the_lighter_its_value_and_each_can_be_read(palette):
    win, draw, loss, _ = palette.standings
    assert luminance(win) > luminance(draw) > luminance(loss)
    assert min(contrast(win, draw), contrast(draw, loss)) >= 1.5
    for background in palette.standings:
        assert below(4, [ink_on(background)], [background]) == {}
