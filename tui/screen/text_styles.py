"""The styles of text. Each colour has a contrast of 4:1 or more, on black and on white alike."""

from rich.style import Style

PLAIN = Style.null()
STRONG = Style(bold=True)
CHOSEN = Style(reverse=True, bold=True)
FAINT = Style(color="color(243)")
ACCENT = Style(color="color(31)")  # The style sheets have it as #0087af.
KEY = ACCENT + STRONG
GOOD = Style(color="color(28)", bold=True)
BAD = Style(color="color(161)", bold=True)
ALARM = BAD + CHOSEN
