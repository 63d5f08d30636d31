"""PGN's numeric annotation glyphs (NAGs), and the signs that people write for them."""

from engines.core.annotations import NAG_SIGNS

NAGS = {sign: nag for nag, sign in NAG_SIGNS.items()} | {
    "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "□": 7, "~": 13, "⩲": 14, "+/=": 14, "⩱": 15, "=/+": 15,
    "±": 16, "∓": 17, "+−": 18, "+–": 18, "−+": 19, "–+": 19, "+--": 20, "--+": 21, "⨀": 22,
    "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "∆": 140, "⌓": 142, "TN": 146,
    # As Scid and older programs write them in ASCII.
    "[]": 7, "|^": 36, "->": 40, "~=": 44, "=~": 44, "=/~": 44, "~/=": 44, "<=>": 132, "/\\": 140,
    "D": 201,
}  # fmt: skip


def split_sign(word: str) -> tuple[str, int | None]:
    """Split a sign such as `!?` off a word. Returns the rest, and the sign's number."""
    for length in (3, 2, 1):
        sign = word[-length:]
        if sign in NAGS and (sign == word or not sign.isalpha()):
            return word.removesuffix(sign), NAGS[sign]
    return word, None
