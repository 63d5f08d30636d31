"""Reading a game's moves, with their numbers, comments, glyphs and variations."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from engines.core.annotations import NAG_SIGNS, Annotations
from engines.core.board import UNFINISHED, Outcome
from engines.core.commands import Annotate, DeleteLine
from engines.core.dialect import Dialect
from engines.core.game import AnyGame
from engines.core.text import one_line, quoted
from engines.core.tree import GameNode, MoveNode
from engines.formats import comments
from engines.formats.errors import MAX_VARIATION_DEPTH, TOO_DEEP, StorageError
from engines.formats.loose import prose, remarks
from engines.formats.loose.preamble import Preamble
from engines.formats.pgn import glyphs, markers, results
from engines.formats.pgn.numbering import Numbering
from engines.formats.rebuilding import add_move, outcome_of, with_partial_game

_TOKEN = re.compile(
    r"""[\s,|]*+(?:
          (?P<comment>\{[^}]*\})
        | (?:(?P<its_number>[0-9]{1,9}\.+)\s?)?  # A number and a word at once, only for speed.
          (?P<usual_word>[A-Za-z][-A-Za-z0-9=+\#]*+)(?=\s)
        | (?!0\.5DASH)(?P<number>[0-9]{1,9}(?:\s*[.…]|:(?=\s))(?:\s*[.…]){0,8}(?!5-0\.5)|[.…]{1,8})
        | (?P<semicolon>;[^\n]*)
        | (?P<dashes>(?<![^\n])--(?=[ \t]*(?:\n|$)))
        | (?P<escape>(?<![^\n])%[^\n]*)
        | (?P<result>(?:1DASH0|0DASH1|[01]DASH HALF|HALF(?:DASH(?:HALF|[01]))?|\*)
          (?=\.?(?:[\s(){};,]|$)))
        | (?P<word>[^\s(){};$!?,|]+(?:(?<=[18=])\([^\W\d]\)[+\#]*)?)
        | (?P<nag>\$[0-9]{1,3}(?![0-9])|[!?]{1,2}|\([!?]{1,2}\))
        | (?P<open>\() | (?P<close>\))
        | (?P<stray>\S)
        | $
    )""".replace("DASH", r"\s?[-‐‑‒–—−:]\s?").replace("HALF", r"(?:1/2|½|0[.,]5)"),
    re.VERBOSE,
)
_BLANK_TO_THE_END = re.compile(r"\s*\Z")
# A knight, a German queen or a column, and not the sign for a novelty or a diagram.
_DETACHED_LETTER = re.compile(r"[ND]\s+[a-hx]|D\s+[1-8](?![-/.0-9])")
_EVALUATION = re.compile(r"[-+][0-9]{1,2}(?:\.[0-9]+)?")
_WORDS_IN_BRACKETS = re.compile(r"\([^\W\d]{3}[^(){}0-9\n]*\)")
_TOUCHING_RESULT = re.compile(r"(?:1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*)$")
_EN_PASSANT = ("e.p.", "e.p", "ep", "ep.")


class MovetextReader:
    """Reads one game's moves into its history. A stack of open variations replaces recursion."""

    def __init__(
        self, game: AnyGame, dialect: Dialect, choices: Mapping[int, str], *, has_prose: bool = True
    ) -> None:
        """`choices` settles ambiguous moves, by their offset in the text.

        With `has_prose`, ordinary words after the last move are a comment, and not an error.
        """
        self.result = ""
        self.offset = 0  # Of the token being read.
        self.dropped_moves = 0  # Those that were read, and then cut from a partial game.
        self.ends: list[tuple[GameNode[Any], int, Outcome]] = []
        self._game = game
        self._history = game.history
        self._dialect = dialect
        self._choices = choices
        self._has_prose = has_prose
        self._text = ""
        self._is_pgn = False
        self._resume: list[tuple[GameNode[Any], int]] = []  # Where each open variation came from.
        self._preface: list[str] | None = None  # A list until a variation has its first move.
        self._comments: dict[GameNode[Any], list[str]] = defaultdict(list)  # Joined at the end.
        self._prefaces: dict[GameNode[Any], str] = {}
        self._nags: dict[GameNode[Any], list[int]] = defaultdict(list)
        self._number = ""  # A move number that still waits for its move.
        self._numbering = Numbering(game)
        self._prose: tuple[str, int] | None = None  # Words that no move may follow.
        self._asides: list[tuple[GameNode[Any], str]] = []  # Results alone in brackets.
        self._skip_to = 0

    def read(self, text: str, before: Preamble) -> None:
        """Read the moves, set `result`, and leave the history at the main line's last move."""
        self._text, self.offset, self._is_pgn = text, before.end, before.is_pgn
        self._comments[self._history.start] += before.remarks
        try:
            with with_partial_game(self._game, lambda: text.count("\n", 0, self.offset) + 1):
                self._read_tokens(before.end)
                self._refuse_missing_plies(before.tags.get("PlyCount", ""))
                self.result = results.agreed(before.tags.get("Result", ""), self._ending(before))
        finally:
            for node in self._comments | self._prefaces | self._nags:
                self._history.execute(Annotate(node, self._annotations_of(node)))

    def _annotations_of(self, node: GameNode[Any]) -> Annotations:
        comment = " ".join(filter(None, self._comments.get(node, ())))
        if markers.END in comment:
            comment, ends = markers.split_ends(comment)
            self.ends += [(node, place, outcome) for place, outcome in ends]
        comment = markers.unescaped(comment)
        if node not in self._prefaces and node not in self._nags:
            return comments.read(comment)
        preface = markers.unescaped(self._prefaces.get(node, ""))
        return comments.read(comment, preface, tuple(self._nags.get(node, ())))

    def _read_tokens(self, start: int) -> None:
        takers: dict[str, Callable[[str], None]] = {
            "usual_word": self._word,
            "word": self._word,
            "number": self._take_number,
            "comment": self._comment,
            "semicolon": self._take_semicolon,
            "dashes": self._take_dashes,
            "nag": lambda token: self._nag(glyphs.NAGS.get(token.strip("()")) or int(token[1:])),
            "open": self._open,
            "close": self._close,
            "result": self._take_result,
            "stray": _refuse_stray,
        }
        for token in _TOKEN.finditer(self._text, start):
            if (kind := token.lastgroup or "") in takers and token.end() > self._skip_to:
                self.offset = token.start(kind)
                self._number = token["its_number"] or self._number
                takers[kind](token[kind])
        self._refuse_slip()
        if self._resume:
            self.offset = self._resume[-1][1]
            raise StorageError("a variation is opened here and never closed")
        if self._number.isdigit() or (self._number and not (self.result or self._prose)):
            raise StorageError(f"the game is cut off: no move follows {quoted(self._number)}")

    def _refuse_missing_plies(self, ply_count: str) -> None:
        """Refuse moves that stop, with no result after them, short of what `PlyCount` promises."""
        if self.result or not re.fullmatch("[0-9]{1,9}", ply_count.strip()):
            return
        plies, promised = len(self._history.main_line()), int(ply_count)
        if plies < promised and not self._history.end.board.outcome():
            raise StorageError(f"the game is cut off: it has {plies} of its {promised} plies")

    def _ending(self, before: Preamble) -> str:
        """Return the result after the moves, or failing that one in brackets or in a title."""
        if self.result or "Result" in before.tags:
            return self.result
        if len(self._asides) == 1 and self._asides[0][0] is self._history.end:
            return self._asides[0][1]
        title = results.in_title(before.remarks)
        return title if title and not self._game.outcome else ""

    def _word(self, word: str) -> None:
        if moves := self._dialect.moves_in(word):
            if not (self.result and self._take_prose(word)):
                self._moves(moves, word)
        elif word.lower() not in _EN_PASSANT:
            self._other_word(word)

    def _other_word(self, word: str) -> None:
        """Read a word that is no bare move, or raise `StorageError` if it is nothing else."""
        is_number = word.isascii() and word.isdigit() and len(word) < 6 and not self._number
        is_decimal = self._text[self.offset - 1 : self.offset] == "."  # As in 1.5-0.
        if is_number and self._dialect.has_bare_numbers:
            self._take_number(word)
        elif outcome_of(word) and not is_decimal:
            self._take_result(word)
        elif self._dialect.has_bare_numbers and _EVALUATION.fullmatch(word):
            self._comment(f"{{{word}}}")
        elif not (self._take_sign(word) or self._take_last_move(word) or self._take_prose(word)):
            number = self._game.number_after(self._history.current).rstrip(".")
            is_game_known = self._history.moves or self._game.tags
            in_game = f" in {self._game.type.title}" if is_game_known else ""
            raise StorageError(f"at move {number}, {quoted(word)} is not a move{in_game}")

    def _take_sign(self, word: str) -> bool:
        """Read a sign such as `+-`, alone or after its move. Returns whether the word was that."""
        rest, nag = glyphs.split_sign(word.rstrip("."))
        is_sign = nag and not rest and not _DETACHED_LETTER.match(self._text, self.offset)
        if not ((moves := self._dialect.moves_in(rest)) or is_sign):
            return False
        self._moves(moves, rest)
        if nag:
            self._nag(nag)
        return True

    def _take_last_move(self, word: str) -> bool:
        """Read a move that touches the result, as in `Qh7#1-0`. Returns whether it was that."""
        if not (result := _TOUCHING_RESULT.search(word[-8:])):
            return False
        move = word.removesuffix(result[0])
        if not (moves := self._dialect.moves_in(move)):
            return False
        self._moves(moves, move)
        self._take_result(result[0])
        return True

    def _moves(self, moves: tuple[str, ...], word: str) -> None:
        for move in moves:
            if self._prose:
                words, self.offset = self._prose
                raise _among_the_moves(words)
            if self.result:
                raise StorageError(f"{quoted(word)} comes after the result")
            number, here = self._number, self._history.current
            is_counted = number and self._dialect.has_strict_numbers and not self._resume
            if is_counted and not self._numbering.accepts(number, here, self.offset):
                self._refuse_slip()
            written = word if len(moves) == 1 else move
            node = add_move(self._game, self._choices.get(self.offset, move), written)
            self._number = ""
            if self._preface is not None:
                self._prefaces[node] = " ".join(self._preface)
                self._preface = None

    def _refuse_slip(self) -> None:
        if slip := self._numbering.slip:
            moves_read = self._history.moves
            for child in slip.after.children[::-1]:  # A partial game ends before the wrong number.
                self._history.execute(DeleteLine(child))
            self.dropped_moves = moves_read - self._history.moves
            self.offset = slip.offset
            raise StorageError(
                f"{quoted(slip.number)} stands where {quoted(slip.due)} is due: "
                "moves are missing or out of order"
            )

    def _take_number(self, token: str) -> None:
        if not self._dialect.has_bare_numbers and (digits := token.rstrip(".…: \t\n")):
            # Here a digit may be a move, so only the right number is taken for one.
            here = self._history.current
            due = (self._game.pair_number_after(here), self._game.number_after(here))
            if digits not in (*(number.rstrip(".") for number in due), str(here.ply + 1)):
                if token.endswith(".") and not self._text[self.offset + len(token) :].strip():
                    self._word(digits)  # The full stop of a sentence.
                    return
                raise StorageError(f"{quoted(token)} is neither a move nor the next move's number")
        if token[0].isdigit():
            self._number = token

    def _take_result(self, token: str) -> None:
        if self._resume:
            self._comment(f"{{{token}}}")
            if self._preface == [token] and ":" not in token:  # With a colon, it is a time.
                self._asides.append((self._resume[-1][0], token))
        elif self.result in ("", UNFINISHED):
            self.result = token

    def _take_prose(self, word: str) -> bool:
        """Keep the rest of the line as a comment, if it is a remark after the last move."""
        end = self._text.find("\n", self.offset, self.offset + prose.LONGEST + 2)
        line = self._text[self.offset : end if end >= 0 else self.offset + prose.LONGEST + 2]
        is_decoration = prose.DECORATION.fullmatch(line)
        may_be_remark = self.result or prose.is_ordinary(word) or self._starts_line()
        if not (is_decoration or (may_be_remark and not self._resume and self._is_remark(line))):
            return False
        self._skip_to = self.offset + len(line)
        if not is_decoration:
            self._comment(f"{{{line}}}")
            self._prose = self._prose or (line, self.offset)
            if stated := re.search(r"(?<!\S)(1-0|0-1|1/2-1/2)\W*$", line):
                self._take_result(stated[1])
        return True

    def _is_remark(self, line: str) -> bool:
        has_columns = not (self._dialect.has_bare_numbers and self._history.moves)
        if not (self._has_prose and prose.is_prose(line, has_columns=has_columns)):
            return False
        is_numbered = bool(self._number and not self._prose)
        if not self.result and remarks.hides_a_move(
            line, self._game, is_numbered=is_numbered, is_apart=self._starts_line()
        ):
            raise _among_the_moves(line, is_final=self._history.moves > 0)
        return True

    def _starts_line(self) -> bool:
        return self._text[max(self.offset - 80, 0) : self.offset].rstrip(" \t").endswith("\n")

    def _take_dashes(self, token: str) -> None:
        """Read dashes alone on a line as a skipped turn, unless an e-mail's signature follows."""
        if self.result:
            signature = re.sub("\n%.*", "", self._text[self.offset + 2 :])  # Less escape lines.
            self._comment(f"{{{signature}}}")
            self._skip_to = len(self._text)
            return
        below = self._text[self.offset + 2 : self.offset + prose.LONGEST].lstrip().split("\n")[0]
        if self._number or (below and not (below[0].isalpha() and prose.is_prose(below))):
            self._word(token)

    def _take_semicolon(self, token: str) -> None:
        """Read a semicolon as PGN's comment to the end of the line, or as a gap between moves."""
        if not self.result and remarks.goes_on_with_moves(token[1:], self._game):
            is_set_off = self._text[self.offset - 1].isspace()
            is_last = _BLANK_TO_THE_END.match(self._text, self.offset + len(token))
            if is_last or not (self._is_pgn and is_set_off):
                raise StorageError(
                    "';' begins a comment here, but moves follow it: use spaces",
                    is_final=self._history.moves > 0,
                )
        self._comment(token)

    def _comment(self, token: str) -> None:
        here = self._history.current
        text = one_line(token[1:-1] if token[0] == "{" else token[1:])
        if self._preface is not None:
            self._preface.append(text)
        elif text == markers.AGAIN and _is_repeat(here):
            self._history.current = here.siblings[0]
            self._history.execute(DeleteLine(here))
        else:
            self._comments[here].append(text)

    def _nag(self, nag: int) -> None:
        if nag > 255:
            raise StorageError(f"${nag} is not an annotation glyph: they stop at $255")
        here = self._history.current
        if self._preface is not None:
            self._preface.append(NAG_SIGNS.get(nag, f"${nag}"))
        elif nag not in self._nags[here]:
            self._nags[here].append(nag)

    def _open(self, _token: str) -> None:
        words = _WORDS_IN_BRACKETS.match(self._text, self.offset)
        if words and self._take_prose(words[0].split()[0]):
            return
        here = self._history.current
        if here.parent is None or self._preface is not None:
            raise StorageError("a variation is opened before any move that it could replace")
        if len(self._resume) >= MAX_VARIATION_DEPTH:
            raise StorageError(TOO_DEEP, is_final=True)
        self._resume.append((here, self.offset))
        self._history.current, self._preface = here.parent, []

    def _close(self, _token: str) -> None:
        if not self._resume:
            if self._number.isdigit():
                return  # As in "1) e4".
            raise StorageError("')' closes a variation that was never opened")
        self._history.current, _ = self._resume.pop()
        self._comments[self._history.current] += self._preface or []
        self._preface = None


def _among_the_moves(words: str, *, is_final: bool = False) -> StorageError:
    return StorageError(
        f"{quoted(words)} is no move, yet it stands among the moves", is_final=is_final
    )


def _refuse_stray(token: str) -> None:
    if token == "{":
        raise StorageError("a comment is opened here and never closed")
    raise StorageError(f"{quoted(token)} does not belong among the moves")


def _is_repeat(node: GameNode[Any]) -> bool:
    twin = node.siblings[0]
    if not (isinstance(node, MoveNode) and isinstance(twin, MoveNode)):
        return False
    return twin is not node and not node.children and twin.move == node.move
