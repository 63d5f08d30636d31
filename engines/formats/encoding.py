"""Turning bytes into text. charset-normalizer chooses between Unicode and one code page.

It is never left to guess among several code pages, since that garbles short texts.
"""

import codecs
import re
from contextlib import suppress

from engines.core.text import quoted

USUAL_CODE_PAGE = "cp1252"
ASSUMED = "read as Windows-1252; to change that, use --encoding or the settings"

_WIDE_FORMS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_MAX_MESS = 2.0  # The library scores figurines and glyphs as mess, and by default allows 0.2.
_INVISIBLE = {0xFEFF: "", 0x200B: "", 0x2028: "\n", 0x2029: "\n"}
_SGF_CHARSET = re.compile(r"\(\s*;(?:.*?\]\s*)?CA\[\s*([-\w]+)\s*\]", re.DOTALL)
_NOT_LATIN = re.compile("[\xc0-\xff]{4}")  # No word in Latin letters has so many accents running.
_PADDING = re.compile(r"[\0\x1a][\s\0\x1a]*(?P<next>[\[{(%]|1\.|\Z)?")


class Decoder:
    """Decodes each game of a file as UTF-8 if it is that, and else in one code page."""

    def __init__(self, code_page: str = "") -> None:
        """Without a `code_page`, Windows-1252 is assumed."""
        self._is_named = bool(code_page)
        self.code_page = code_page_named(code_page) if code_page else USUAL_CODE_PAGE

    @property
    def may_hide_ascii(self) -> bool:
        """Whether half of a character can be a byte such as `}`, as in Shift-JIS."""
        if not self._is_named:
            return False
        from charset_normalizer.utils import is_multi_byte_encoding

        return is_multi_byte_encoding(self.code_page)

    def encoding_of(self, raw: str) -> str | None:
        """Return the encoding of bytes given as Latin-1, or None if they fit neither."""
        if raw.isascii():
            return "ascii"
        from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

        # Sampling only the added space turns off its scoring of the language, which would
        # take a text full of chess symbols for a garbled one.
        data, choices = f" {raw}".encode("latin-1"), ["utf_8", _declared(raw) or self.code_page]
        match = from_bytes(data, 1, 1, cp_isolation=choices, preemptive_behaviour=False).best()
        if match:
            return match.encoding
        return "utf_8" if self.code_page == "utf_8" else None  # If named, stray bytes and all.

    def is_assumed(self, encoding: str | None, raw: str) -> bool:
        """Whether the encoding of some bytes is the code page that nobody named."""
        return encoding == USUAL_CODE_PAGE and not (self._is_named or _declared(raw))

    def is_in_code_page(self, raw: str) -> bool:
        """Whether bytes need the code page. If that was only assumed, they must also look it."""
        encoding = self.encoding_of(raw)
        is_doubtful = self.is_assumed(encoding, raw) and _NOT_LATIN.search(raw)
        return encoding == self.code_page and not is_doubtful

    def decode(self, raw: str) -> str:
        """Decode bytes given as Latin-1, with one kind of line end and no padding."""
        text = raw
        if not raw.isascii():
            encoding = self.encoding_of(raw) or "utf_8"
            data = raw.encode("latin-1").removeprefix(codecs.BOM_UTF8)
            text = data.decode(encoding, "replace").translate(_INVISIBLE)
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        return without_padding(text)


def decode(raw: str) -> str:
    """Return the text of typed or pasted bytes, which are given as Latin-1."""
    return Decoder().decode(raw)


def _declared(raw: str) -> str:
    """Return the code page that an SGF game names for itself, or "" if it names none."""
    start = raw.find("(", 0, 200)
    if start >= 0 and (found := _SGF_CHARSET.match(raw, start, start + 4096)):
        with suppress(ValueError):
            # Programs write UTF-8 there whatever follows, and it is known on sight anyway.
            return code_page_named(found[1]).replace("utf_8", "")
    return ""


def without_padding(text: str) -> str:
    """Drop the NULs and Ctrl-Zs that end a text, or that stand before the next game."""

    def unpadded(run: re.Match[str]) -> str:
        return run[0] if run["next"] is None else run[0].translate({0x00: "", 0x1A: ""})

    return _PADDING.sub(unpadded, text) if "\0" in text or "\x1a" in text else text


def wide_encoding(head: bytes) -> str:
    """Return the form of UTF-16 or UTF-32 that a file begins in, or "" if it is neither."""
    # Both spell moves with NULs. Without a byte order mark, NULs at the end alone are padding.
    if b"\0" not in (head if head.startswith(codecs.BOM_UTF16_LE) else head.rstrip(b"\0")):
        return ""
    from charset_normalizer import from_bytes

    # Only up to anything that could be half of a pair of surrogates, and in whole characters.
    sample = re.split(b"[\xd8-\xdf]", head)[0]
    sample = sample[: len(sample) // 4 * 4] or head
    choices = ["utf_8", USUAL_CODE_PAGE, *_WIDE_FORMS]
    match = from_bytes(sample, threshold=_MAX_MESS, cp_isolation=choices).best()
    return match.encoding if match and match.encoding in _WIDE_FORMS else ""


def code_page_named(name: str) -> str:
    """Return charset-normalizer's name for a code page. Raises `ValueError` if it is unusable."""
    from charset_normalizer.constant import IANA_SUPPORTED

    try:
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        codec = ""
    if codec.startswith(("utf-8", "utf-16", "utf-32")):
        return "utf_8"  # The other forms are known on sight, and come to the decoder as this.
    for known in IANA_SUPPORTED:
        if codecs.lookup(known).name == codec and "[1]".encode(known) == b"[1]":
            return known
    raise ValueError(f"{quoted(name)} is not a code page, such as cp1251 or shift_jis")
