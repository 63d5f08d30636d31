# A neural network with one hidden layer. What stands on each pattern in patterns.py picks a row of
# weights, and the rows are summed. The positive sums are squared, so that the patterns can act on
# each other, and then weighed by how many squares are empty.
#
# A node carries each pattern's number in two parts, the digits of each side taken as ones. A move
# then changes them by adding and subtracting whole rows, and passes the turn by swapping them.

from libc.string cimport memcpy

from engines.othello.kernel import patterns as _patterns

cdef enum:
    PATTERNS = 46
    ROW = 48  # Rounded up, to fill the vector registers.
    UNITS = 16
    MAX_ACTIVE = 1000  # So that the weighed squares cannot overflow.
    DISC = 24  # So that four discs are about 100, a clear edge.
    BEST = 64 * DISC

cdef struct Node:
    Bits own
    Bits other
    uint16_t own_digits[ROW]
    uint16_t other_digits[ROW]

cdef uint16_t PLACE_VALUES[64][ROW]  # Of each square, in each pattern.
cdef int STARTS[PATTERNS]
cdef int COUNTS_START = _patterns.COUNTS_START, OUTPUTS_START = _patterns.OUTPUTS_START
cdef int OUTPUT_PER_POINT = _patterns.EMBEDDING_SCALE ** 2 * _patterns.OUTPUT_SCALE // DISC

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


cdef inline int number_of(const Node* node, int pattern) noexcept:
    """Return the number of the row that a pattern picks."""
    return STARTS[pattern] + node.own_digits[pattern] + 2 * node.other_digits[pattern]


cdef inline void add_row(int16_t* sums, const int8_t* row) noexcept:
    cdef int unit
    for unit in range(UNITS):
        sums[unit] += row[unit]


@cython.final
cdef class Evaluator:
    cdef Memory weights

    def __init__(self, bytes weights):
        if len(weights) != _patterns.ROWS * UNITS:
            raise ValueError("These are not the weights of these patterns.")
        self.weights = Memory(len(weights))
        memcpy(self.weights.start, <const char*>weights, len(weights))

    cdef inline const int8_t* row(self, int number) noexcept:
        return <const int8_t*>self.weights.start + UNITS * number

    cdef inline void set_up(self, Node* node, Bits own, Bits other) noexcept:
        memset(node, 0, sizeof(Node))
        node.own, node.other = own, other
        add_digits(node.own_digits, own)
        add_digits(node.other_digits, other)

    cdef inline int score(self, const Node* node) noexcept:
        cdef int16_t sums[UNITS]
        cdef int pattern, unit, active, output = 0, empties = count(~(node.own | node.other))
        cdef int own_moves = count(moves_of(node.own, node.other))
        cdef int other_moves = count(moves_of(node.other, node.own))
        if not own_moves + other_moves:
            return DISC * final_lead(node.own, node.other)
        memset(sums, 0, sizeof(sums))
        add_row(sums, self.row(COUNTS_START + own_moves))
        add_row(sums, self.row(COUNTS_START + 64 + other_moves))
        add_row(sums, self.row(COUNTS_START + 128 + empties))
        for pattern in range(PATTERNS):
            add_row(sums, self.row(number_of(node, pattern)))
        cdef const int8_t* outputs = self.row(OUTPUTS_START + empties)
        for unit in range(UNITS):
            active = min(max(sums[unit], 0), MAX_ACTIVE)
            output += active * active * outputs[unit]
        return max(1 - BEST, min(output // OUTPUT_PER_POINT, BEST - 1))
