# Listing moves, and trying the likeliest first.
#
# The weights here, and the thresholds in the solver, were tried out on FFO problems 25 to 38.

cdef enum:
    MAX_MOVES = 62

cdef struct Move:
    Bits flips
    int square
    int order_score

cdef struct MoveList:
    Move moves[MAX_MOVES]
    int length


cdef inline void list_moves(MoveList* listed, Bits own, Bits other, Bits moves) noexcept:
    """List moves for fastest-first ordering: the less mobility one leaves, the more it scores."""
    cdef Move* move = listed.moves
    cdef Bits replies, ours, disc
    while moves:
        disc = moves & -moves
        move.square = lowest(moves)
        move.flips = flips_of(own, other, move.square)
        ours = own | move.flips | disc
        replies = moves_of(other ^ move.flips, ours)
        move.order_score = (
            16 * (disc & CORNERS != 0)
            - 8 * (disc & NEXT_TO_CORNERS != 0)
            - 32 * count(replies)
            - 32 * count(replies & CORNERS)
            - 4 * count(around(ours) & ~(ours | other))
        )
        move += 1
        moves ^= disc
    listed.length = move - listed.moves


cdef inline Bits around(Bits discs) noexcept:
    """Return the squares from which one of `discs` might be flipped."""
    cdef Bits sideways = discs & INNER_COLUMNS, upright = discs & INNER_ROWS
    cdef Bits inner = sideways & upright
    return (
        sideways << 1 | sideways >> 1 | upright << 8 | upright >> 8
        | inner << 7 | inner >> 7 | inner << 9 | inner >> 9
    )


cdef inline void score_moves(Search search, MoveList* listed, const Node* node, int depth) noexcept:
    """Add to each move's order score the result of a shallow search."""
    cdef Node child
    cdef Move* move
    cdef int index
    for index in range(listed.length):
        move = listed.moves + index
        play(&child, node, 1ULL << move.square, move.flips)
        move.order_score -= midgame(search, &child, depth, -BEST, BEST)


cdef inline Move* take_best(MoveList* listed) noexcept:
    """Take out the best move. Sorting would be wasted, since a move or two is usually enough."""
    cdef int index, best = 0
    for index in range(1, listed.length):
        if listed.moves[index].order_score > listed.moves[best].order_score:
            best = index
    listed.length -= 1
    cdef Move* last = listed.moves + listed.length
    listed.moves[best], last[0] = last[0], listed.moves[best]
    return last
