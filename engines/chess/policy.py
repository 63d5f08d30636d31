"""What makes a chess move look natural: where it goes, and what it takes, saves and threatens."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import ClassVar

from engines.chess.board import ChessBoard
from engines.chess.geometry import WHITE, Move, distance, ray
from engines.chess.pieces import Army, Pawn, Piece, armies
from engines.search.levels import Level
from engines.search.policy import Policy

_CHEAPEST_FIRST = "PNBRQK"
_HASTY = Level(depth=2, nodes=2_000, has_quiescence=False)


class ChessPolicy(Policy[ChessBoard]):
    """Describes chess moves to the network."""

    weights_file = Path(__file__).with_name("policy.xz")
    levels: ClassVar[dict[int, Level]] = {
        1: _HASTY._replace(miss_probability=0.75, policy_weight=120, temperature=2.8),
        2: _HASTY._replace(policy_weight=90, temperature=1.35),
        3: Level(depth=2, nodes=2_500, policy_weight=100, temperature=0.15),
        4: Level(depth=4, nodes=8_000, policy_weight=30, temperature=0.3),
        5: Level(depth=5, nodes=12_000, policy_weight=15, temperature=0.3),
    }

    def features(self, board: ChessBoard, moves: Sequence[Move]) -> list[list[str]]:
        glance = _Glance(board)
        return [list(glance.features(move)) for move in moves]


class _Glance:
    """What the side to move sees at once: the men that bear on each square, and those in danger."""

    def __init__(self, board: ChessBoard) -> None:
        self._board, self._squares = board, board.squares
        self._mirror = 0 if board.turn is WHITE else 56  # Black's men start on the first rank too.
        both = armies(board.squares)
        own, enemies = both[board.turn], both[board.turn.other]
        self._defenders, self._attackers = self._bearing(own), self._bearing(enemies)
        self._hanging = _hanging(own, self._attackers, self._defenders)
        self._prey = _hanging(enemies, self._defenders, self._attackers)
        self._phase = sum(piece.value for _, piece in own + enemies if piece.value > 1) // 13
        lead = sum(piece.value for _, piece in own) - sum(piece.value for _, piece in enemies)
        self._lead, self._is_check = min(max(lead, -4), 4), board.is_check()

    def features(self, move: Move) -> Iterator[str]:
        origin, target, promotion = move
        piece, king = self._squares[origin], self._board.kings[self._board.turn]
        assert piece
        if self._board.castling(move):
            man, victim = "O", "-"
        else:
            man, victim = piece.letter, _letter(self._squares[target])
        yield f"from {man} {origin ^ self._mirror}"
        yield f"to {man} {target ^ self._mirror}"
        rank, advance = (target ^ self._mirror) // 8, (target // 8 - origin // 8)
        yield f"step {man} {abs(target % 8 - origin % 8)} {-advance if self._mirror else advance}"
        yield f"phase {man} {self._phase} {rank}"
        yield f"check {man} {self._is_check} {promotion}"
        yield f"lead {self._lead} {victim}"
        yield f"shelter {man} {king % 8 // 3} {target % 8}"
        enemy_king = self._board.kings[self._board.turn.other]
        yield f"approach {man} {distance(origin, enemy_king)} {distance(target, enemy_king)}"

        # A pawn that steps forward is not among those that bear on its target.
        defenders = len(self._defenders[target]) - (target in piece.paths[origin])
        attackers = self._attackers[target]
        yield f"takes {man} {victim} {attackers[:1]} {defenders > 0}"
        yield f"contest {man} {min(len(attackers), 3)} {min(defenders, 3)}"
        yield f"leaves {man} {self._attackers[origin][:1]} {bool(self._defenders[origin])}"
        left = max((loss for at, loss in self._hanging.items() if at != origin), default=0)
        yield f"ignores {left} {victim}"
        yield f"prey {max(self._prey.values(), default=0)} {self._prey.get(target, 0)}"
        yield f"pawns {man} {self._pawns_on_file(origin)} {self._pawns_on_file(target)}"
        if type(piece) is Pawn:
            yield f"passed {self._is_passed(piece, target)} {rank}"
        yield from self._aims(piece, move)

    def _aims(self, piece: Piece, move: Move) -> Iterator[str]:
        """Yield what a piece comes to threaten and protect, and what it no longer protects."""
        before, after = self._reach(piece, move.origin), self._reach(piece, move.target)
        yield f"scope {piece.letter} {(len(after) - len(before)) // 2}"
        for square in after:
            if (other := self._squares[square]) is None or square == move.origin:
                continue
            if other.side is not piece.side:
                is_guarded = bool(self._attackers[square])
                yield f"threatens {piece.letter} {other.letter} {is_guarded} {square in before}"
            elif self._attackers[square]:
                yield f"protects {other.letter} {square in self._hanging} {square in before}"
        for square in before:
            other = self._squares[square]
            if other and other.side is piece.side and self._attackers[square]:
                yield f"guarded {other.letter} {len(self._defenders[square]) > 1} {square in after}"

    def _bearing(self, army: Army) -> list[str]:
        """Return the letters of an army's men that bear on each square, the cheapest first."""
        letters = [""] * 64
        for origin, piece in sorted(army, key=lambda man: _CHEAPEST_FIRST.index(man[1].letter)):
            for square in self._reach(piece, origin):
                letters[square] += piece.letter
        return letters

    def _reach(self, piece: Piece, origin: int) -> list[int]:
        """Return the squares that a piece would attack or defend from `origin`."""
        reached = []
        for line in _lines(piece, origin):
            for square in line:
                reached.append(square)
                if self._squares[square]:
                    break
        return reached

    def _pawns_on_file(self, square: int) -> str:
        """Return a digit for each side, the mover's first: 1 if it has a pawn on the file."""
        file, turn = self._squares[square % 8 :: 8], self._board.turn
        return f"{Piece.of('P', turn) in file:d}{Piece.of('P', turn.other) in file:d}"

    def _is_passed(self, pawn: Pawn, square: int) -> bool:
        enemy, ahead = Piece.of("P", pawn.side.other), (0, pawn.forward // 8)
        firsts = (*pawn.paths[square], *ray(square, ahead, 1))
        return not any(
            self._squares[at] is enemy for first in firsts for at in (first, *ray(first, ahead, 6))
        )


def _hanging(army: Army, attackers: list[str], defenders: list[str]) -> dict[int, int]:
    """Return the pawns' worth that an army would lose on each square, to one capture and reply."""
    losses = {}
    for square, piece in army:
        if attackers[square]:
            cheapest = Piece.of(attackers[square][0], WHITE).value or piece.value
            losses[square] = piece.value - (cheapest if defenders[square] else 0)
    return {square: loss for square, loss in losses.items() if loss > 0}


@cache
def _lines(piece: Piece, origin: int) -> list[tuple[int, ...]]:
    return [ray(origin, step, piece.reach) for step in piece.steps]


def _letter(piece: Piece | None) -> str:
    return piece.letter if piece else "-"


POLICY = ChessPolicy()
