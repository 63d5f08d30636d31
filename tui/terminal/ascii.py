"""Stand-ins for characters that a terminal cannot show."""

from unicodedata import combining, normalize

_LOOKALIKES = {
    "-": "─━═╌–—−▔",
    "|": "│┃║▏▎▊▕",
    "+": "┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝±",
    ".": "╭╮·░",
    "=": "▒",
    "v": "▼↓",
    "^": "↑",
    "<": "←",
    ">": "→",
    "#": "█▀▄▅▆▇▌▐",
    "_": "▁▂▃",
    "*": "•●",
    "~": "…",
    "'": "‘’╰╯",
    '"': "“”„",
    "x": "×",
    "o": "ø",
    "O": "Ø",
    "l": "ł",
    "L": "Ł",
    "s": "ß",
}
_STAND_INS = {glyph: plain for plain, glyphs in _LOOKALIKES.items() for glyph in glyphs}


def stand_in(glyph: str) -> str:
    """Return one ASCII character for a glyph: its letter without accents, or a question mark."""
    base = _STAND_INS.get(glyph) or "".join(
        part for part in normalize("NFKD", glyph) if not combining(part)
    )
    return base if len(base) == 1 and base.isascii() else "?"


def in_ascii(text: str) -> str:
    """Return a text with a stand-in for each character that is not ASCII."""
    return "".join(map(stand_in, normalize("NFC", text)))
