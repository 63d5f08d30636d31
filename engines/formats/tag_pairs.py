"""Finding PGN's tag pairs, such as `[Event "Club"]`, in a text, and reading their values."""

import re

from engines.core.text import printable
from engines.formats.tags import SIDE_TAGS, STANDARD_NAMES, TAG_NAME

# For writers that do not escape their quotes. It stops at the next tag, or each would scan on.
LOOSE_VALUE = rf'(?:[^\n\[]|\[(?![^\S\n]*{TAG_NAME}[^\S\n]*["“”„\x80-\xff])){{0,4000}}?'
TAG = re.compile(
    rf'\[[^\S\n]*({TAG_NAME})[^\S\n]*["“”„]'
    rf'([^"\\\n]*+(?:\\.[^"\\\n]*+)*+(?=")|{LOOSE_VALUE})["“”][^\S\n]*\]'
)
_LISTED_NAMES = (*SIDE_TAGS, "Event", "Date", "UTCDate", "Result", "ECO", "Opening", "Variation")
_LISTED = re.compile(rf'\[({"|".join(_LISTED_NAMES)}) "(.*)"\]')


def decoded(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Return the tags that `TAG` found, unescaped and under their standard names."""
    tags: dict[str, str] = {}
    repeats: dict[str, list[str]] = {}
    for name, value in pairs:
        name = STANDARD_NAMES.get(name.lower(), name)
        value = printable(re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value)
        if tags.setdefault(name, value) != value:
            repeats.setdefault(name, [tags[name]]).append(value)
    return tags | {name: "; ".join(values) for name, values in repeats.items()}


def listed(lines: str) -> dict[str, str]:
    """Return only the tags that a list shows, from lines with one tag each. It is quick."""
    pairs = _LISTED.findall(lines)
    if pairs and "\\" not in lines and '"] [' not in lines:
        return dict(pairs)
    return decoded(TAG.findall(lines))
