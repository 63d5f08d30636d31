"""The terminal's modes that the app turns on, and the sequence that turns them all off again."""

# The other screen, clicks (but not motion, which would flood the link), and marked pastes.
MODES = (1049, 1000, 1006, 2004)
MOUSE_MODES = (1000, 1006)
_WIPE = "\x1b[0m\x1b[H\x1b[2J"  # For terminals that have no other screen.
LEAVE = f"{_WIPE}\x1b[?7h\x1b[?25h" + "".join(f"\x1b[?{mode}l" for mode in MODES[::-1])
