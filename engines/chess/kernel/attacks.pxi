# What each piece attacks. A set of squares is a word, numbered as in the rules:
#
#     8  56 57 58 59 60 61 62 63
#        ...
#     2   8  9 10 11 12 13 14 15
#     1   0  1  2  3  4  5  6  7
#         a  b  c  d  e  f  g  h

from libc.stdlib cimport abs

cdef extern from *:
    Bits upside_down "__builtin_bswap64"(Bits) nogil
    const Bits FILE_A "0x0101010101010101ULL"
    const Bits FILE_H "0x8080808080808080ULL"
    const Bits END_RANKS "0xFF000000000000FFULL"
    const Bits DARK_SQUARES "0xAA55AA55AA55AA55ULL"

cdef enum:
    WHITE, BLACK

cdef enum:
    PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NOBODY

cdef struct Reach:  # From one square, on an empty board.
    Bits knight
    Bits king
    Bits file
    Bits rising
    Bits falling

cdef Reach REACH[64]
cdef uint8_t ALONG_RANK[8][64]  # By file, and by what stands on the six inner squares of the rank.


cdef Bits walk(int square, steps, int length, Bits blockers=0):
    cdef Bits reached = 0
    cdef int file, rank, right, up
    for right, up in steps:
        file, rank = square % 8, square // 8
        for _ in range(length):
            file, rank = file + right, rank + up
            if not (0 <= file < 8 and 0 <= rank < 8):
                break
            reached |= bit(8 * rank + file)
            if blockers & bit(8 * rank + file):
                break
    return reached


cdef lay_out_reach():
    near = [(right, up) for right in range(-2, 3) for up in range(-2, 3)]
    leaps = [(right, up) for right, up in near if right * up in (-2, 2)]
    steps = [(right, up) for right, up in near if 0 < right * right + up * up <= 2]
    for square in range(64):
        REACH[square] = Reach(
            walk(square, leaps, 1),
            walk(square, steps, 1),
            walk(square, ((0, 1), (0, -1)), 7),
            walk(square, ((1, 1), (-1, -1)), 7),
            walk(square, ((1, -1), (-1, 1)), 7),
        )
        for file in range(8):
            ALONG_RANK[file][square] = walk(file, ((1, 0), (-1, 0)), 7, square << 1)


lay_out_reach()


cdef inline Bits bit(int square) noexcept:
    return 1ULL << square


cdef inline int take_lowest(Bits* squares) noexcept:
    cdef int square = lowest(squares[0])
    squares[0] &= squares[0] - 1
    return square


cdef inline Bits along(Bits line, int square, Bits occupied) noexcept:
    """Return the attacks along a line, by hyperbola quintessence: a borrow stops at a blocker."""
    cdef Bits blockers = occupied & line
    return line & ((blockers - bit(square)) ^ upside_down(upside_down(blockers) - bit(square ^ 56)))


cdef inline Bits diagonally(int square, Bits occupied) noexcept:
    cdef const Reach* reach = REACH + square
    return along(reach.rising, square, occupied) | along(reach.falling, square, occupied)


cdef inline Bits straight(int square, Bits occupied) noexcept:
    cdef int a_file = square & 56
    cdef Bits sideways = ALONG_RANK[square & 7][occupied >> (a_file + 1) & 63]
    return along(REACH[square].file, square, occupied) | sideways << a_file


cdef inline Bits attacks_of(int kind, int square, Bits occupied) noexcept:
    """Return the squares that a piece attacks. It may be of any kind but the pawn."""
    if kind == KNIGHT:
        return REACH[square].knight
    if kind == BISHOP:
        return diagonally(square, occupied)
    if kind == ROOK:
        return straight(square, occupied)
    if kind == QUEEN:
        return diagonally(square, occupied) | straight(square, occupied)
    return REACH[square].king


cdef inline Bits forward(int side, Bits squares) noexcept:
    return squares << 8 if side == WHITE else squares >> 8


cdef inline Bits beside(Bits squares) noexcept:
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1


cdef inline Bits pawn_attacks(int side, Bits pawns) noexcept:
    return forward(side, beside(pawns))


cdef inline Bits rank_of(int side, int rank) noexcept:
    """Return the squares of a rank, which is counted from 0 at a side's own end."""
    return 0xFFULL << 8 * (rank ^ 7 * side)


cdef inline int distance(int one, int other) noexcept:
    return max(abs((one & 7) - (other & 7)), abs((one >> 3) - (other >> 3)))
