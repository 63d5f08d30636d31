# A sum of learnt weights, one for what stands on each of the patterns in patterns.py.
#
# A node carries each pattern's number in two parts, the digits of each side taken as ones. A move
# then changes them by adding and subtracting whole rows, and passes the turn by swapping them.

from engines.othello.kernel import patterns as _patterns

cdef enum:
    PATTERNS = 46
    ROW = 48  # Rounded up, to fill the vector registers.
    DISC = 24  # So that four discs are about 100, a clear edge.
    BEST = 64 * DISC

cdef struct Node:
    Bits own
    Bits other
    uint16_t own_digits[ROW]
    uint16_t other_digits[ROW]

cdef uint16_t PLACE_VALUES[64][ROW]  # Of each square, in each pattern.
cdef int STARTS[PATTERNS]
cdef int COUNTS_START = _patterns.COUNTS_START

for _pattern, (_start, _bits) in enumerate(_patterns.PATTERNS):
    STARTS[_pattern] = _start
    for _place, _bit in enumerate(_bits):
        PLACE_VALUES[_bit][_pattern] = 3 ** _place


cdef inline void add_digits(uint16_t* digits, Bits discs) noexcept:
    cdef int pattern
    cdef const uint16_t* values
    while discs:
        values = PLACE_VALUES[lowest(discs)]
        for pattern in range(ROW):
            digits[pattern] += values[pattern]
        discs &= discs - 1


cdef inline void play(Node* child, const Node* node, Bits move, Bits flips) noexcept:
    """Make a move, and update the pattern indexes. With no move and no flips, it is a pass."""
    cdef uint16_t flipped[ROW]
    cdef int pattern
    memset(flipped, 0, sizeof(flipped))
    add_digits(flipped, flips)
    for pattern in range(ROW):
        child.own_digits[pattern] = node.other_digits[pattern] - flipped[pattern]
        child.other_digits[pattern] = node.own_digits[pattern] + flipped[pattern]
    add_digits(child.other_digits, move)
    child.own, child.other = node.other ^ flips, node.own | flips | move


@cython.final
cdef class Evaluator:
    cdef bytes weights
    cdef const int8_t* stages[65]  # By the number of empty squares.

    def __init__(self, bytes weights):
        if len(weights) != _patterns.STAGES * _patterns.WEIGHTS_PER_STAGE:
            raise ValueError("These are not the weights of these patterns.")
        self.weights = weights
        cdef Py_ssize_t start
        for empties in range(65):
            start = _patterns.stage_of(empties) * _patterns.WEIGHTS_PER_STAGE
            self.stages[empties] = <const int8_t*><const char*>weights + start

    cdef inline void set_up(self, Node* node, Bits own, Bits other) noexcept:
        memset(node, 0, sizeof(Node))
        node.own, node.other = own, other
        add_digits(node.own_digits, own)
        add_digits(node.other_digits, other)

    cdef inline int score(self, const Node* node) noexcept:
        cdef int pattern, empties = count(~(node.own | node.other))
        cdef int own_moves = count(moves_of(node.own, node.other))
        cdef int other_moves = count(moves_of(node.other, node.own))
        if not own_moves + other_moves:
            return DISC * final_lead(node.own, node.other)
        cdef const int8_t* weights = self.stages[empties]
        cdef const int8_t* counts = weights + COUNTS_START
        cdef int eighths = counts[own_moves] + counts[64 + other_moves] + counts[128 + empties]
        for pattern in range(PATTERNS):
            eighths += weights[
                STARTS[pattern] + node.own_digits[pattern] + 2 * node.other_digits[pattern]
            ]
        return max(1 - BEST, min(eighths * (DISC // 8), BEST - 1))
