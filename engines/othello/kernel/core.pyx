"""Othello's kernel. Its parts are one module, so that the C compiler can inline them."""

include "../../search/kernel.pxi"
include "board.pxi"
include "stability.pxi"
include "evaluation.pxi"
include "table.pxi"
include "ordering.pxi"
include "midgame.pxi"
include "last_moves.pxi"
include "endgame.pxi"


@cython.final
cdef class Search(Kernel):
    """Scores are for the side to move: exact between `alpha` and `beta`, and otherwise a bound."""

    cdef Evaluator evaluator
    cdef Margins margins
    cdef Table table

    def __init__(self, Evaluator evaluator, Margins margins, int table_bits):
        self.evaluator, self.margins, self.table = evaluator, margins, Table(table_bits)

    def begin(self, budget):
        Kernel.begin(self, budget)
        self.table.age += 1

    def estimate(self, Bits own, Bits other, int depth, int alpha, int beta):
        """Return a score in 24ths of a disc. At any depth, it prunes moves that seem hopeless."""
        cdef Node node
        self.evaluator.set_up(&node, own, other)
        return self.unless_stopped(midgame(self, &node, depth, alpha, beta))

    def solve(self, Bits own, Bits other, int alpha, int beta, int guess):
        """Return the final lead in discs."""
        return self.unless_stopped(solve_between(self, own, other, alpha, beta, guess))

    def best_square(self, Bits own, Bits other):
        """Return the move that the last search of a position found, or -1. For self-play."""
        cdef Entry* entry = self.table.find(key_of(own, other))
        return entry.square if entry else -1
