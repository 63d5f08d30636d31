"""The chess kernel. Its parts are one module, so that the C compiler can inline them."""

include "../../search/kernel.pxi"
include "attacks.pxi"
include "position.pxi"
include "moves.pxi"
include "exchange.pxi"
include "terms.pxi"
include "pawns.pxi"
include "endings.pxi"
include "draws.pxi"
include "evaluation.pxi"
include "margins.pxi"
include "table.pxi"
include "ordering.pxi"
include "quiescence.pxi"
include "search.pxi"
include "mates.pxi"
include "rows.pxi"
include "retrograde.pxi"
include "solver.pxi"

cdef enum:
    MAX_PLIES = 120
    MAX_GAME_LENGTH = 600  # Of what `push` is given, since `set_up`.
    PAWN_CACHE_BITS = 14

cdef struct Frame:  # One ply of the game or of the search.
    Position position
    Move move  # The one that led here.
    Move excluded
    Move killer
    Move best_move
    int static_eval
    int cutoffs  # Among this node's siblings and cousins, lately.
    Bits threats  # The squares that the other side attacks, once moves are being tried.
    int16_t* continuations  # The continuation history: of replies to that move.


@cython.final
cdef class Search(Kernel):
    """A game, and the search from its last position. Moves are packed as position.pxi shows."""

    cdef Table table
    cdef Score weights[TERMS]
    cdef PawnEntry pawn_cache[1 << PAWN_CACHE_BITS]
    cdef Margins margins
    cdef uint8_t reductions[64][64]  # By depth, and by how many moves have been tried.
    cdef Histories histories
    cdef Frame frames[2 + MAX_GAME_LENGTH + MAX_PLIES + 3]
    cdef Frame* root
    cdef int depth  # Of this round. It keeps extensions within bounds.
    cdef public object read_slice  # Gives the results of endings. With None, they are not used.

    def __init__(self, weights, Margins margins, int table_bits):
        """`weights` holds a (middlegame, endgame) pair for each term."""
        if len(weights) != TERMS:
            raise ValueError("These are not the weights of these terms.")
        for term, (middlegame, endgame) in enumerate(weights):
            self.weights[term] = paired(middlegame, endgame)
        self.margins, self.table = margins, Table(table_bits)
        lay_out_reductions(self)
        for index in range(3):
            self.frames[index].continuations = self.histories.continuations[0]
        self.root = self.frames + 2

    def begin(self, budget):
        Kernel.begin(self, budget)
        self.table.age += 1
        for index in range(MAX_PLIES):
            self.root[index].killer = NO_MOVE

    def set_up(
        self, str squares, int turn, Bits castling_rooks, int en_passant, int halfmove_clock
    ):
        """`squares` has a FEN letter or a dot for each, from a1. No en passant square is -1."""
        self.root = self.frames + 2
        arrange(&self.root.position, squares, turn, castling_rooks, en_passant, halfmove_clock)

    def push(self, Move move):
        """Play a legal move in the game."""
        if self.root - self.frames > MAX_GAME_LENGTH:
            raise OverflowError("The game is too long for the kernel.")
        self.root.static_eval = NO_SCORE
        step(self, self.root, move)
        self.root += 1

    def legal_moves(self):
        cdef Move moves[MAX_MOVES]
        return [moves[index] for index in range(list_legal(&self.root.position, moves))]

    def perft(self, int depth):
        return count_lines(&self.root.position, depth)

    def score(self, Move move, int depth, int alpha, int beta):
        """Return a move's score in centipawns: exact between `alpha` and `beta`, else a bound."""
        alpha, beta = max(alpha, -WIN), min(beta, WIN)
        return self.unless_stopped(root_move(self, move, depth, alpha, beta))

    def mate_after(self, Move move, int plies):
        """Return the rest of the line if the move mates in `plies` and no sooner, else None."""
        cdef Position child
        make(&child, &self.root.position, move)
        is_mate = is_mated_within(self, &child, plies - 1)
        return self.unless_stopped(longest_defence(self, &child, plies - 1) if is_mate else None)

    def best(self, int depth):
        """Return the score and the best move, which is 0 if there is none. For self-play."""
        self.root.best_move, self.depth = NO_MOVE, depth
        score = self.unless_stopped(search(self, self.root, depth, -WIN, WIN, False))
        return score, self.root.best_move

    def line_after(self, Move move, int most):
        """Return the moves that the table expects to follow."""
        cdef Position before = self.root.position, position
        cdef Entry* entry
        line = []
        while len(line) < most:
            make(&position, &before, move)
            entry = self.table.find(position.key)
            if not entry or not entry.move or not is_legal(&position, entry.move):
                break
            before, move = position, entry.move
            line.append(move)
        return line

    def is_quiet(self, Move move):
        return not (self.root.position.checkers or is_noisy(&self.root.position, move))

    def is_drawn(self):
        return is_drawn(self, self.root)

    def evaluate(self):
        return evaluate(self, &self.root.position)

    def trace(self):
        """Return, for tuning, how often each term counts for White, and each phase's share."""
        return traced(self, &self.root.position)
