"""Working around GNU screen.

While the mouse is on, screen holds an Esc back until the next key, in case a click follows. It
does not know OSC 52, and prints whatever of it overflows a small buffer.
"""

from collections.abc import Mapping

_PIECE = 200  # The buffer takes 256 bytes in old versions.


def is_running(environment: Mapping[str, str]) -> bool:
    """Whether the terminal is GNU screen. SSH passes on only TERM, which tmux may share."""
    is_named = environment.get("TERM", "").startswith("screen")
    return not environment.get("TMUX") and (is_named or bool(environment.get("STY")))


def passed_through(sequence: str) -> str:
    """Wrap a sequence in control strings, whose contents screen hands to the real terminal."""
    pieces = (sequence[start : start + _PIECE] for start in range(0, len(sequence), _PIECE))
    return "".join(f"\x1bP{piece}\x1b\\" for piece in pieces)
