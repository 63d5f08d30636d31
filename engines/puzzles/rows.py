"""The kinds of line that hold a puzzle each: CSV, EPD, FNS, OBF, Pons's, and our own JSON."""

import re
from collections.abc import Callable
from dataclasses import replace

from engines.catalog import GAMES
from engines.chess import CHESS
from engines.connect_four import CONNECT_FOUR
from engines.core.board import SetupError
from engines.core.game import AnyGame, AnyGameType
from engines.formats.errors import StorageError
from engines.formats.json import json_save
from engines.formats.pgn import reader as pgn_reader
from engines.othello import OTHELLO
from engines.puzzles import chapters
from engines.puzzles.judging import goal_for
from engines.puzzles.puzzle import BEST_MOVE, WINNING_MOVE, Puzzle, codes_of, set_up

_FEN = (
    r"[0-9a-zA-Z]{1,9}(?:/[0-9a-zA-Z]{1,9}){4,12}\s+[wb]\s+[^\s,;|]+"
    r"(?:\s+(?![abd]m\s)[^\s,;|]+(?:\s+[0-9]+){0,2})?"
)
_MATE_LENGTH = re.compile(r"\s*(?:#|M|mate\s+in)\s*([0-9]{1,3})\s*", re.IGNORECASE)
_UCI_MOVES = re.compile(r"[a-h][1-8][a-h][1-8][qrbn]?\s+\S", re.IGNORECASE)
_OPERATION = re.compile(r'(\w+)((?:"[^"]*"|[^;"])*)')
_SCORED_MOVE = re.compile(r"([a-z][0-9]{1,2}|ps|pa)\s*:\s*([-+]?[0-9]{1,3})", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?:$|[#%]|//|sep=)", re.IGNORECASE)
_HEADING = re.compile(r"\bFEN\b.*\bMoves\b", re.IGNORECASE)


def is_row(line: str) -> bool:
    """Whether a line looks like a puzzle, sound or not."""
    return any(kind.match(unquoted(line)) for kind in _READERS)


def is_remark(line: str) -> bool:
    """Whether a line is blank, a comment, or the heading of a table."""
    return bool(_COMMENT.match(line) or is_heading(line)) and not is_row(line)


def is_heading(line: str) -> bool:
    """Whether a line names the columns of a table."""
    return "moves" in line.lower() and bool(_HEADING.search(line))  # The first test is quicker.


def read(line: str) -> Puzzle:
    """Return the puzzle on a line, or raise `StorageError`."""
    for kind, reader in _READERS.items():
        if match := kind.match(unquoted(line)):
            return reader(match)
    raise StorageError("this is not a puzzle")


def unquoted(line: str) -> str:
    """Return a line without the quotes that a spreadsheet puts round a row of one cell."""
    cell = re.fullmatch(r'"((?:[^"]|"")*)"', line := line.strip())
    return cell[1].replace('""', '"') if cell else line


def _own(row: re.Match[str]) -> Puzzle:
    document = json_save.parse(row.string)
    position = json_save.field(document, "position", str)
    solution = list(map(str, json_save.field(document, "solution", list)))
    patterns = {each.notation.position_pattern: each for each in GAMES.values()}
    fitting = (
        each for pattern, each in patterns.items() if re.fullmatch(pattern, position.strip())
    )
    return Puzzle.of_line(_game(next(fitting, CONNECT_FOUR), position), solution, WINNING_MOVE)


def _lichess(row: re.Match[str]) -> Puzzle:
    """Read a row of Lichess's CSV, with any separator. Its first move is the opponent's."""
    cells = (cell.strip(' "') for cell in re.split("[,;\t]", row.string))
    moves = next((cell.split() for cell in cells if _UCI_MOVES.match(cell)), [])
    try:
        return Puzzle.of_line(_game(CHESS, row["position"], *moves[:1]), moves[1:])
    except StorageError as error:
        reason = error.reason.rstrip(".")
        raise StorageError(f"{reason} (its first move is read as the opponent's)") from None


def _epd(row: re.Match[str]) -> Puzzle:
    game = _game(CHESS, row["position"])
    operations = {name.lower(): operands for name, operands in _OPERATION.findall(row["rest"])}
    mate = _MATE_LENGTH.fullmatch(operations.get("bm", ""))
    if mate:
        del operations["bm"]
    mate = mate or _MATE_LENGTH.fullmatch(f"#{operations.get('dm', '')}")
    length = int(mate[1]) if mate else 0
    best, avoided = (codes_of(game, _moves_in(operations.get(name, ""))) for name in ("bm", "am"))
    if best:
        puzzle = Puzzle.of_line(game, best[:1], f"mate in {length}" if length else BEST_MOVE)
        return replace(puzzle, also_right=frozenset(best[1:]), wrong=frozenset(avoided))
    if length:
        return Puzzle(game, mate=length)
    if not avoided:
        raise StorageError("it has neither bm nor am, nor dm")
    if len(set(avoided)) == len(game.board.legal_moves()):
        raise StorageError("am rules out every move")
    goal = "find a good move, and avoid the trap"
    return Puzzle(game, goal=goal, wrong=frozenset(avoided), takes_any_good_move=True)


def _moves_in(operands: str) -> list[str]:
    """Return an operation's moves, without numbers, loose signs or a next one lacking its `;`."""
    words = re.sub(r'\b[0-9]+\.+|,|\b(?:id|c[0-9])\s+".*', " ", operands).split()
    return [word for word in words if word.strip("+#!?") and word != "e.p."]


def _lucas(row: re.Match[str]) -> Puzzle:
    """Read a row of Lucas Chess: a FEN, a label and the solution as in PGN, with `|` between."""
    _label, _, rest = row["rest"].partition("|")
    moves = rest.partition("|")[0]
    return chapters.puzzle_in(pgn_reader.read(f'[FEN "{row["position"]}"]\n\n{moves}'))


def _obf(row: re.Match[str]) -> Puzzle:
    game, scored = _game(OTHELLO, row["position"]), _SCORED_MOVE.findall(row["rest"])
    if not scored:
        raise StorageError("it scores no move")
    codes = codes_of(game, (move for move, _ in scored))
    scores = dict(zip(codes, (int(score) for _, score in scored), strict=True))
    first, *others = (move for move in scores if scores[move] == max(scores.values()))
    worse = frozenset(scores.keys() - {first, *others})
    return Puzzle(game, (first,), goal_for(game, scores[first]), frozenset(others), wrong=worse)


def _pons(row: re.Match[str]) -> Puzzle:
    """Read one of Pons's test positions. It names no move, so the engine has to find one."""
    return Puzzle(_game(CONNECT_FOUR, row["position"]), score=int(row["score"]))


def _game(game_type: AnyGameType, position: str, *lead_in: str) -> AnyGame:
    try:
        return set_up(game_type, game_type.start_board(None, " ".join(position.split())), lead_in)
    except SetupError as error:
        raise StorageError(str(error)) from None


_CELL = r"[^,;\t\[\]]{0,200}[,;\t]"
_READERS: dict[re.Pattern[str], Callable[[re.Match[str]], Puzzle]] = {
    re.compile(r'\{.*"(?:position|solution)"'): _own,
    re.compile(rf"(?P<position>{_FEN})\s*\|(?P<rest>.*)"): _lucas,
    re.compile(rf"(?P<position>{_FEN})(?P<rest>[\s;].*\b[abd]m\s.*)", re.IGNORECASE): _epd,
    re.compile(rf'(?:(?:{_CELL}){{1,20}}?|(?=.*[,\t]))[ "]*(?P<position>{_FEN})'): _lichess,
    re.compile(rf"(?P<position>{_FEN})(?P<rest>.*)"): _epd,
    re.compile(r"(?P<position>[-XO*.xo]{16,100}\s*[XO*xo])\s*(?P<rest>;.*|$)"): _obf,
    re.compile(r"(?P<position>[0-9]+)[\s,;]+(?P<score>[-+]?[0-9]{1,2})$"): _pons,
}
