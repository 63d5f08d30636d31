"""PGN's numeric annotation glyphs (NAGs), and the signs that people write for them."""

SIGNS = {
    1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!",
    10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "+/-", 17: "-/+", 18: "+-", 19: "-+", 146: "N",
}  # fmt: skip
NAGS = {sign: nag for nag, sign in SIGNS.items()} | {
    "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6, "□": 7, "~": 13, "⩲": 14, "+/=": 14, "⩱": 15, "=/+": 15,
    "±": 16, "∓": 17, "+−": 18, "+–": 18, "−+": 19, "–+": 19, "+--": 20, "--+": 21, "⨀": 22,
    "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "∆": 140, "⌓": 142, "TN": 146,
}  # fmt: skip
MEANINGS = {
    1: "a good move",
    2: "a mistake",
    3: "a brilliant move",
    4: "a blunder",
    5: "an interesting move",
    6: "a dubious move",
    7: "the only move",
    10: "level",
    11: "level and quiet",
    12: "level and lively",
    13: "unclear",
    14: "{first} is slightly better",
    15: "{second} is slightly better",
    16: "{first} is better",
    17: "{second} is better",
    18: "{first} is winning",
    19: "{second} is winning",
    146: "a novelty",
}


def split_sign(word: str) -> tuple[str, int | None]:
    """A word without the sign that ends it, if one does, and that sign's number."""
    for length in (3, 2, 1):
        sign = word[-length:]
        if sign in NAGS and (sign == word or not sign.isalpha()):
            return word.removesuffix(sign), NAGS[sign]
    return word, None
