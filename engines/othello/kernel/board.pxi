# The board is two words: the discs of the side to move, and the other side's.
#
#         a  b  c  d  e  f  g  h
#     1   0  1  2  3  4  5  6  7
#     2   8  9 10 11 12 13 14 15
#        ...
#     8  56 57 58 59 60 61 62 63
#
# Moves and flips are found in four lanes at once, one for each line through a square. In the AVX2
# build, the lanes are one register. In the portable one, the C compiler takes them in turn.

cdef extern from *:
    """
    typedef uint64_t Lanes __attribute__((vector_size(32)));
    #define lanes(a, b, c, d) ((Lanes){a, b, c, d})
    #define unless_zero(test, value) ((value) & ~(Lanes)((test) == 0))
    #define merged(x) ((x)[0] | (x)[1] | (x)[2] | (x)[3])
    """
    ctypedef uint64_t Lanes
    Lanes lanes(Bits, Bits, Bits, Bits)
    Lanes unless_zero(Lanes test, Lanes value)
    Bits merged(Lanes)

    const Bits CORNERS "0x8100000000000081ULL"
    const Bits NEXT_TO_CORNERS "0x42C300000000C342ULL"
    const Bits INNER_COLUMNS "0x7E7E7E7E7E7E7E7EULL"
    const Bits INNER_ROWS "0x00FFFFFFFFFFFF00ULL"
    const Lanes STEPS "lanes(1, 8, 9, 7)"

# From each square to the edge, along each line, towards higher bits and towards lower ones.
cdef Lanes RAYS_UP[64]
cdef Lanes RAYS_DOWN[64]
cdef Bits NEIGHBOURS[64]


cdef Bits ray(int square, int right, int down, int length=7) noexcept:
    cdef int column = square % 8 + right, row = square // 8 + down
    if not (length and 0 <= column < 8 and 0 <= row < 8):
        return 0
    return 1ULL << 8 * row + column | ray(8 * row + column, right, down, length - 1)


cdef void lay_rays() noexcept:
    cdef int at, way
    for at in range(64):
        RAYS_UP[at] = lanes(ray(at, 1, 0), ray(at, 0, 1), ray(at, 1, 1), ray(at, -1, 1))
        RAYS_DOWN[at] = lanes(ray(at, -1, 0), ray(at, 0, -1), ray(at, -1, -1), ray(at, 1, -1))
        for way in range(9):
            NEIGHBOURS[at] |= ray(at, way % 3 - 1, way // 3 - 1, 1) & ~(1ULL << at)


lay_rays()


cdef inline Bits moves_of(Bits own, Bits other) noexcept:
    """Grow runs of the other's discs from our own, doubling the stride. A move ends a run."""
    cdef Bits inner = other & INNER_COLUMNS  # So that no run wraps round to the next row.
    cdef Lanes path = lanes(inner, other, inner, inner), start = lanes(own, own, own, own)
    cdef Lanes twice = STEPS + STEPS, pairs = path & (path << STEPS)
    cdef Lanes up = path & (start << STEPS), down = path & (start >> STEPS)
    up |= path & (up << STEPS)
    down |= path & (down >> STEPS)
    for _ in range(2):
        up |= pairs & (up << twice)
        down |= (pairs >> STEPS) & (down >> twice)
    up = (up << STEPS) | (down >> STEPS)
    return merged(up) & ~(own | other)


cdef inline Bits flips_of(Bits own, Bits other, int square) noexcept:
    """Return the discs that a move flips: on each ray, the other's run that ends in our disc."""
    cdef Lanes ours = lanes(own, own, own, own), theirs = lanes(other, other, other, other)
    cdef Lanes up = RAYS_UP[square], down = RAYS_DOWN[square]
    # Upwards, the first such square is the lowest bit.
    cdef Lanes stops = up & ~theirs
    cdef Lanes closer = stops & -stops & ours
    cdef Lanes flips = unless_zero(closer, (closer - 1) & up)
    # Downwards, it is the highest, so it is smeared over all that lies beyond.
    stops = down & ~theirs
    stops |= stops >> STEPS
    stops |= stops >> (STEPS + STEPS)
    stops |= stops >> (STEPS << 2)
    cdef Lanes run = down & ~stops
    flips |= unless_zero((run >> STEPS) & down & ours, run)
    return merged(flips)


cdef inline int final_lead(Bits own, Bits other) noexcept:
    """Return the final lead in discs. The empty squares go to the winner."""
    cdef int lead = count(own) - count(other), empties = count(~(own | other))
    return lead + empties if lead > 0 else lead - empties if lead < 0 else 0


cdef int64_t count_lines(Bits own, Bits other, int depth) noexcept:
    cdef Bits flips, moves = moves_of(own, other)
    cdef int64_t lines = 0
    if depth <= 1:
        return max(count(moves), 1) if depth else 1
    if not moves:
        return count_lines(other, own, depth - 1) if moves_of(other, own) else 1
    while moves:
        flips = flips_of(own, other, lowest(moves))
        lines += count_lines(other ^ flips, own | flips | (moves & -moves), depth - 1)
        moves &= moves - 1
    return lines


def perft(Bits own, Bits other, int depth):
    """Count the lines of a length. A pass is a ply, and a game that ends sooner is one line."""
    return count_lines(own, other, depth)


def legal(Bits own, Bits other):
    return moves_of(own, other)


def after(Bits own, Bits other, int square):
    """Return the board after a move, from the other side."""
    cdef Bits flips = flips_of(own, other, square)
    return other ^ flips, own | flips | 1ULL << square
