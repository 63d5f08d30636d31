"""Telling a file's format from its first bytes."""

import re

from engines.formats.encoding import Decoder, without_padding
from engines.formats.errors import StorageError
from engines.formats.format import Format
from engines.formats.json import reader as json_reader
from engines.formats.member import Neighbours
from engines.formats.othello import ggf, sgf, wthor
from engines.formats.signatures import compression_of, is_wthor
from engines.formats.source import LONE_RETURN, Source, is_blank
from engines.formats.text_format import TextFormat

_HEAD = 16 * 1024
_OTHER_ARCHIVE = re.compile(rb"7z\xbc\xaf|Rar!\x1a|.{257}ustar[ \0]", re.DOTALL)
_FOREIGN = {
    "an image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"),
    "a PDF": (b"%PDF",),
    "a damaged compressed file": (b"\x1f\x8b",),
    "a web page": (b"<!DOCTYPE", b"<!doctype", b"<html"),
    "rich text": (b"{\\rtf",),
}


def recognise(
    source: Source, decoder: Decoder, neighbours: Neighbours, likely: str, *, is_kept: bool
) -> Format:
    """Return a source's format, or raise `StorageError`. `is_kept` is as for `JsonFormat`."""
    raw = source.read(0, _HEAD)
    if source.fault and is_blank(raw):
        raise StorageError(source.fault)
    if not raw or (len(raw) < _HEAD and is_blank(raw) and "\0" not in raw):
        raise StorageError("it is empty")
    head = raw.encode("latin-1")
    if is_wthor(head):
        return wthor.WthorFormat(head, neighbours)
    if compression_of(head):
        raise StorageError("this is compressed twice: unpack it once")
    if _OTHER_ARCHIVE.match(head):
        raise StorageError("this is a 7z, RAR or tar archive: unpack it first")
    for kind, marks in _FOREIGN.items():
        if head.startswith(marks):
            raise StorageError(f"this is {kind}, not a game in text")
    is_only_padding = raw.strip() and is_blank(raw.strip())
    if is_only_padding or "\0" in without_padding(raw):
        raise StorageError("this is not a text file, nor a WTHOR database")
    if len(raw) == _HEAD and "\n" in raw:
        raw = raw[: raw.rindex("\n") + 1]  # Not in the middle of a character.
    text = decoder.decode(raw)
    if json_reader.SIGNATURE.match(text):
        return json_reader.JsonFormat(text, decoder, is_kept=is_kept)
    if (game := ggf.SIGNATURE.search(text)) and '"]' not in text[: game.start()]:
        return sgf.SgfFormat(decoder) if sgf.is_sgf(text) else ggf.GgfFormat(decoder)
    return TextFormat(LONE_RETURN.sub("\n", raw), likely, decoder)
