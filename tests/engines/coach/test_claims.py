"""Every claim of a reason is true on the board after its line.

The lines are seeded and random, with a taste for captures. Each sentence is read as a player would
read it, and checked without the code that wrote it.
"""

import re
from collections import Counter
from itertools import product
from random import Random

import chess

from engines.catalog import GAMES
from engines.core.board import Square
from engines.core.tree import MoveNode

DIRECTIONS = {"across": [(1, 0)], "in a column": [(0, 1)], "on a diagonal": [(1, 1), (1, -1)]}
COUNTS = {"a": 1, "the": 1, "two": 2, "three": 3, "four": 4}


def random_line(position, plies, random, taste):
    line = []
    while len(line) < plies and not position.board.outcome():
        moves = [MoveNode(position, move) for move in position.board.legal_moves()]
        line.append(position := max(moves, key=lambda move: taste(move) + random.random()))
    return line


def reasons_in(name, games, plies, taste, step=1):
    """Yield the reasons for and against the moves of some random games."""
    wording, random = GAMES[name].wording, Random(0)
    for _ in range(games):
        moves = random_line(GAMES[name].new_game().history.start, 90, random, taste)
        for at in range(0, len(moves), step):
            line = moves[at : at + plies]
            better = random_line(line[0].parent, plies, random, taste)
            yield from filter(
                None, (wording.reason_for(line), wording.reason_against(line, better))
            )


def check_all(reasons, checks):
    """Check each reason by every pattern that it fits. Each pattern must come up."""
    seen = set()
    for reason in reasons:
        matches = {each: found for each in checks if (found := re.search(each, reason.clause))}
        assert matches, reason.clause
        for pattern, found in matches.items():
            story = reason.clause, reason.line[0].before.text(), [at.code for at in reason.line]
            assert checks[pattern](reason, *found.groups()), story
        seen |= matches.keys()
    assert sorted(checks.keys() - seen) == []


# Chess, by python-chess.


def boards_of(reason):
    """Return the board before the line, and after each of its moves."""
    boards = [chess.Board(reason.line[0].before.text())]
    for move in reason.line:
        boards.append(boards[-1].copy())
        boards[-1].push_uci(move.code)
    return boards


def men_in(words):
    found = re.findall(r"(\w+) (?:hanging )?(pawn|knight|bishop|rook|queen)", words or "")
    return Counter(kind for count, kind in found for _ in range(COUNTS[count]))


def is_traded(reason, verb, spoils, price):
    first, *_, last = boards_of(reason)
    loser = first.turn == (verb == "loses")
    lost, paid = (
        Counter(
            {
                chess.piece_name(kind): len(first.pieces(kind, side)) - len(last.pieces(kind, side))
                for kind in chess.PIECE_TYPES
            }
        )
        for side in (loser, not loser)
    )
    if any(move.move.promotion for move in reason.line):  # Then counting men does not tell.
        return True
    return (lost - paid, paid - lost) == (men_in(spoils), men_in(price))


def after_winners_moves(reason):
    return boards_of(reason)[2 if reason.claim.startswith("loses") else 1 :: 2]


def is_hanging(reason, kind):
    board = after_winners_moves(reason)[0].copy()
    square = board.pop().to_square
    taken = board.piece_at(square)
    return chess.piece_name(taken.piece_type) == kind and not board.attackers(taken.color, square)


def has_fork(reason):
    return any(
        len(board.attacks(board.peek().to_square) & board.occupied_co[board.turn] & ~board.pawns)
        > 1
        for board in after_winners_moves(reason)
    )


def has_two_in_line(reason, is_in_order):
    worth = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
    for board in after_winners_moves(reason):
        men = chess.SquareSet(board.occupied_co[board.turn])
        for front in men:
            (without := board.copy(stack=False)).remove_piece_at(front)
            for origin in board.attackers(not board.turn, front):
                for back in (without.attacks(origin) - board.attacks(origin)) & men:
                    if is_in_order(
                        *(worth.get(board.piece_type_at(at), 99) for at in (front, back))
                    ):
                        return True
    return False


def has_discovery(reason):
    for board in after_winners_moves(reason):
        arrival = (before := board.copy()).pop().to_square
        for origin in chess.SquareSet(board.occupied_co[not board.turn]) - {arrival}:
            if (board.attacks(origin) - before.attacks(origin)) & board.occupied_co[board.turn]:
                return True
    return False


def has_trap(reason):
    def is_trapped(board, square):
        for move in board.generate_legal_moves(chess.BB_SQUARES[square]):
            (fled := board.copy(stack=False)).push(move)
            if not fled.is_attacked_by(fled.turn, move.to_square):
                return False
        return board.is_attacked_by(not board.turn, square)

    return any(
        is_trapped(board, square)
        for board in after_winners_moves(reason)
        for square in chess.SquareSet(board.occupied_co[board.turn] & ~board.pawns & ~board.kings)
    )


def is_mate(reason, verb, moves):
    plies = 2 * int(moves) - (verb == "mates")
    return boards_of(reason)[-1].is_checkmate() and len(reason.line) == plies


def test_every_claim_about_chess_is_true():
    def taste(move):
        return 0.3 * bool(move.taken) + 0.2 * move.board.is_check() + bool(move.move.promotion)

    checks = {
        r"^(wins|loses) (.*?)(?: for (.*?))?(?: (?:by|to) .*)?$": is_traded,
        r"hanging (\w+)": is_hanging,
        "a fork": has_fork,
        "a pin": lambda reason: has_two_in_line(reason, lambda front, back: front < back),
        "a skewer": lambda reason: has_two_in_line(reason, lambda front, back: front >= back),
        "a discovered attack": has_discovery,
        "a trap": has_trap,
        r"^(mates|allows mate) in (\d+)": is_mate,
        "promote": lambda reason: any(board.peek().promotion for board in boards_of(reason)[1:]),
        "^takes back": lambda reason: (
            reason.line[0].move.target == reason.line[0].parent.move.target
        ),
        "^castles": lambda reason: boards_of(reason)[0].is_castling(boards_of(reason)[1].peek()),
        "^gives check": lambda reason: boards_of(reason)[1].is_check(),
        "^gets out of check": lambda reason: boards_of(reason)[0].is_check(),
    }
    check_all(reasons_in("chess", 60, 8, taste, step=3), checks)


# Connect Four, square by square.


def makes_four(board, square, side, directions=((1, 0), (0, 1), (1, 1), (1, -1))):
    def is_own(column, row):
        at = Square(column, row)
        return at == square or (at.is_on(board.size) and board.symbol_at(at) == "XO"[side])

    return any(
        all(is_own(square.column + right * step, square.row + up * step) for step in steps)
        for right, up in directions
        for steps in (range(start, start + 4) for start in range(-3, 1))
    )


def wins_at_once(board, side):
    landings = filter(None, map(board.landing, range(1, 8)))
    return [square for square in landings if makes_four(board, square, side)]


def landing(move):
    return move.before.landing(move.move)


def ends_in_four(reason, verb, moves):
    last = reason.line[-1]
    is_as_long = len(reason.line) == 2 * int(moves) - (verb == "wins")
    return is_as_long and makes_four(last.before, landing(last), last.side)


def cannot_be_stopped(reason):
    board, winner = reason.line[-2].before, reason.line[-1].side
    return all(wins_at_once(board.after(move), winner) for move in board.legal_moves())


def is_under_threat(reason):
    move, reply = reason.line
    return move.move == reply.move and makes_four(move.before, landing(reply), reply.side)


def is_threat_at(reason, parity, row, column):
    square, move = Square(int(column) - 1, int(row) - 1), reason.line[0]
    owner = move.side.other if "under" in reason.claim else move.side
    is_free = not move.board.symbol_at(square)
    is_row = parity == ("even", "odd")[int(row) % 2]
    return is_free and is_row and makes_four(move.board, square, owner)


def runs_out(reason, name, parity):
    *_, loser, winner = reason.line
    is_named = name == ("Red", "Yellow")[loser.side]
    is_row = parity == ("odd", "even")[landing(winner).row % 2]
    is_quiet = not wins_at_once(loser.before, winner.side)
    return is_named and is_row and is_quiet and cannot_be_stopped(reason)


def test_every_claim_about_connect_four_is_true():
    def taste(move):
        """Prefer a win, and then a safe move, but be careless now and then."""
        board = move.board
        is_safe = not board.grid.completions(board.own) & board.landings()
        return 2 * bool(board.outcome()) + (is_safe and len(board.played) % 11 > 0)

    def allows_four(reason, way):
        move, reply = reason.line
        return makes_four(move.board, landing(reply), reply.side, DIRECTIONS[way])

    def blocks(reason):
        move = reason.line[-1]
        return makes_four(move.before, landing(move), move.side.other)

    checks = {
        r"^(wins|loses) in (\d+)": ends_in_four,
        "^makes four": lambda reason: ends_in_four(reason, "wins", 1),
        "^allows four (.*)": allows_four,
        "a double threat": cannot_be_stopped,
        "^plays under": is_under_threat,
        r"as (\w+) runs out of safe moves under an (\w+) threat": runs_out,
        r"on (\w+) row (\d) of column (\d)": is_threat_at,
        "block": blocks,
        "^threatens four": lambda reason: wins_at_once(reason.line[0].board, reason.line[0].side),
    }

    check_all(reasons_in("connect-four", 150, 8, taste), checks)


# Othello.


def moves_of(board, name):
    mover = board if board.turn == (name == "White") else board.passed()
    return [mover.code(move) for move in mover.legal_moves() if mover.code(move) != "pass"]


def has_corner(reason, verb, name):
    side = reason.line[0].side.other if verb == "gives up" else reason.line[0].side
    last = reason.line[-1]
    return last.side is side and last.code in ("a1", "a8", "h1", "h8") and name in (None, last.code)


def has_edge(reason, first, last):
    move, end = reason.line[0], reason.line[-1].board
    (left, top), (right, bottom) = (Square.parse(name, end.size) for name in (first, last))
    edge = [Square(*at) for at in product(range(left, right + 1), range(top, bottom + 1))]
    before, after = (
        [board.symbol_at(at) for at in edge].count("XO"[move.side.other])
        for board in (move.before, end)
    )
    return len(edge) == 8 and after >= 4 and after > before


def has_last_move(reason, verb, parity, size):
    move, last, region = reason.line[0], reason.line[-1], set(reason.squares)
    steps = list(product((-1, 0, 1), repeat=2))
    around = {Square(column + right, row + down) for column, row in region for right, down in steps}
    empty = {at for at in around if at.is_on(move.before.size) and not move.before.symbol_at(at)}
    is_filled = last.move in region and all(map(last.board.symbol_at, region))
    is_as_told = len(region) == int(size) and parity == ("even", "odd")[len(region) % 2]
    return (
        empty == region
        and is_filled
        and is_as_told
        and (last.side is move.side) == (verb == "gets")
    )


def test_every_claim_about_othello_is_true():
    def has_moves(reason, name, count, other, others):
        counts = [len(moves_of(reason.line[-1].board, each)) for each in (name, other)]
        return counts == [int(count), int(others)]

    def is_opened(reason, name, square):
        move = reason.line[0]
        return square in moves_of(move.board, name) and square not in moves_of(move.before, name)

    checks = {
        r"^(takes|wins|gives up) a corner(?: at (\w+))?": has_corner,
        r"^gives up the edge from (\w+) to (\w+)": has_edge,
        r"^(gets|gives) .*the last move in an (\w+) region of (\d+)": has_last_move,
        r"^leaves (\w+) (\d+) moves? to (\w+)'s (\d+)": has_moves,
        r"^gives (\w+) (\d+) moves instead": lambda reason, name, count: (
            len(moves_of(reason.line[-1].board, name)) == int(count)
        ),
        "the last move of the game": lambda reason: (
            reason.line[-1].board.outcome() and reason.line[-1].side is not reason.line[0].side
        ),
        r"^opens a move for (\w+) at (\w+)": is_opened,
        "^leaves no reply": lambda reason: reason.line[0].board.legal_moves() == [(-1, -1)],
    }
    check_all(reasons_in("othello", 30, 12, lambda move: 0), checks)
