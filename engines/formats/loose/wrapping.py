"""Taking off what forums, e-mail and chats put around a game."""

import re

from engines.formats import tag_pairs

_WRAPPING = re.compile(
    r"""  (?P<kept>\{[^{}]*\} | ;[^\n]* | \[\w+[ \t]*["“„][^\n]*?(?:\]|$))  # Comments and tags.
        | ^[ \t]*>[> \t]*
        | \[/?pgn\]
        | (?<![^\s:])(?:`{1,3}|\*\*|["“])
          (?P<moves>(?:[0-9]|\w?[a-h][1-8])[^`"“”]*?)
          (?:`{1,3}|\*\*|["”])
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def unwrapped(text: str) -> str:
    """Remove `> `, `[pgn]`, and quotes or emphasis around moves. Line numbers do not change."""
    if tag_pairs.TAG.match(text.lstrip()) and "[/" not in text:
        return text
    return _WRAPPING.sub(lambda found: found["kept"] or found["moves"] or "", text)
