# The last few squares, where most of a solver's nodes are, and too little is left to pay for a
# table or a list. Like `solve`, each function gives a score over `alpha` only if the true one is.

cdef enum:
    NO_MOVE = -65

cdef Bits QUADRANTS[4]
QUADRANTS[:] = [0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F00000000, 0xF0F0F0F000000000]


cdef inline Bits odd_regions(Bits empty) noexcept:
    """Return the quadrants of odd parity: whoever moves there first may also move last."""
    cdef Bits odd = 0
    cdef int quadrant
    for quadrant in range(4):
        odd |= QUADRANTS[quadrant] & -<Bits>(count(empty & QUADRANTS[quadrant]) & 1)
    return odd


cdef inline int last_one(Search search, Bits own, Bits other, int square) noexcept:
    cdef int lead = 2 * count(own) - 63, flipped = count(flips_of(own, other, square))
    search.nodes += 1
    if flipped:
        return lead + 2 * flipped + 1
    flipped = count(flips_of(other, own, square))
    return lead - 2 * flipped - 1 if flipped or lead < 0 else lead + 1


cdef inline int either_of(
    Search search, Bits own, Bits other, int alpha, int one, int two
) noexcept:
    cdef int best = NO_MOVE
    cdef Bits flips = flips_of(own, other, one)
    if flips:
        best = -last_one(search, other ^ flips, own | flips | 1ULL << one, two)
        if best > alpha:
            return best
    flips = flips_of(own, other, two)
    if flips:
        best = max(best, -last_one(search, other ^ flips, own | flips | 1ULL << two, one))
    return best


cdef inline int last_two(Search search, Bits own, Bits other, int alpha) noexcept:
    cdef Bits empty = ~(own | other)
    cdef int one = lowest(empty), two = lowest(empty & (empty - 1))
    cdef int score = either_of(search, own, other, alpha, one, two)
    search.nodes += 1
    if score == NO_MOVE:
        score = -either_of(search, other, own, -alpha - 1, one, two)
    return final_lead(own, other) if score == -NO_MOVE else score


cdef int last_few(Search search, Bits own, Bits other, int alpha, int empties, Bits odd) noexcept:
    """Solve three empty squares or more. Odd regions go first, and corners among them."""
    cdef Bits flips, disc, group, moves = moves_of(own, other)
    cdef int square, score, best = NO_MOVE
    search.nodes += 1
    if not moves:
        if not moves_of(other, own):
            return final_lead(own, other)
        return -last_few(search, other, own, -alpha - 1, empties, odd)
    if empties >= 5:
        score = upper_bound(own, other, alpha)
        if score <= alpha:
            return score
    while moves:
        group = moves & odd or moves
        group = group & CORNERS or group & ~NEXT_TO_CORNERS or group
        disc, square = group & -group, lowest(group)
        flips = flips_of(own, other, square)
        if empties == 3:
            score = -last_two(search, other ^ flips, own | flips | disc, -alpha - 1)
        else:
            score = -last_few(
                search, other ^ flips, own | flips | disc, -alpha - 1, empties - 1,
                odd ^ QUADRANTS[square >> 4 & 2 | square >> 2 & 1],
            )
        if score > alpha:
            return score
        best = max(best, score)
        moves ^= disc
    return best
