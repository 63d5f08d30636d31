"""Making text safe to print, wording it for messages, and matching what is typed against it."""

import re
from collections.abc import Callable, Iterable
from unicodedata import combining, normalize

# Controls, bidirectional overrides and lone surrogates: what a terminal obeys or cannot print.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replace whatever a terminal would obey with a visible mark."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", text)


def one_line(text: str) -> str:
    """Return a text as one printable line, with single spaces between its words."""
    return printable(" ".join(text.split()))


def quoted(text: str, longest: int = 40) -> str:
    """Return a piece of input in quotes, printable and cut short, for a message."""
    shown = one_line(text[:longest])
    return f"'{shown}...'" if len(text) > longest else f"'{shown}'"


def sentence(clause: str) -> str:
    """Give a clause its capital and full stop."""
    stop = "" if clause.endswith((".", "?")) else "."
    return f"{clause[:1].upper()}{clause[1:]}{stop}"


def either(choices: list[str]) -> str:
    """Join choices as in speech: `a, b or c`."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def counted(count: int, noun: str) -> str:
    """Return a number with its noun, such as `1 disc` or `4 discs`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    """Return a span of time in round figures, such as `5 minutes` or `2 days`."""
    for unit, length in (("day", 24 * 3600), ("hour", 3600)):
        if seconds > 0.95 * length:
            return counted(round(seconds / length), unit)
    return counted(max(round(seconds / 60), 1), "minute")


def nearest(typed: str, words: Iterable[str]) -> str | None:
    """Return the word that a misspelt one is most like, if one is close and begins alike."""
    from difflib import get_close_matches  # The app starts sooner without it.

    typed = typed[:20].lower()
    alike = [word for word in words if word[0] == typed[:1] and word != typed]
    is_word = typed.isalpha() and len(typed) > 2
    return next(iter(get_close_matches(typed, alike, 1)), None) if is_word else None


def matcher(typed: str) -> Callable[[str], bool]:
    """Return a test for texts that hold each typed word, whatever the case and accents."""
    words = folded(typed).split()
    return lambda text: not words or all(map(folded(text).__contains__, words))


def folded(text: str) -> str:
    """Return a text in lower case and without accents, for comparing."""
    if not text.isascii():
        text = "".join(sign for sign in normalize("NFKD", text) if not combining(sign))
        text = text.replace("’", "'")
    return text.casefold()
