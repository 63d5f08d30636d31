"""The styles of text. They use the terminal's own colours, which cost the fewest bytes."""

from rich.style import Style

PLAIN = Style.null()
STRONG = Style(bold=True)
FAINT = Style(dim=True)
CHOSEN = Style(reverse=True, bold=True)
KEY = Style(color="cyan", bold=True)
GOOD = Style(color="green", bold=True)
BAD = Style(color="red", bold=True)
ALARM = Style(color="red", reverse=True, bold=True)
