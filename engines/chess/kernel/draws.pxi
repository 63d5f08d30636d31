# What is known of drawn endings that have too many men for the tables.

cdef inline bint holds_the_corner(const Position* position, int leader) noexcept:
    """Whether the other king is at the queening square of rook's pawns, and cannot be driven off.

    The leader has only pawns of one rook's file, and bishops that do not cover that square.
    """
    cdef Bits pawns = men(position, leader, PAWN)
    cdef Bits file = FILE_A if pawns & FILE_A else FILE_H
    if not pawns or pawns & ~file:
        return False
    cdef Bits corner = file & rank_of(leader, 7)
    cdef Bits other_colour = ~DARK_SQUARES if corner & DARK_SQUARES else DARK_SQUARES
    cdef Bits harmless = pawns | position.kinds[KING] | position.kinds[BISHOP] & other_colour
    if position.sides[leader] & ~harmless or men(position, leader ^ 1, PAWN) & beside(file):
        return False  # A pawn on the next file could be forced to offer itself.
    return distance(king_of(position, leader ^ 1), lowest(corner)) <= 1


cdef inline bint is_fortress(const Position* position) noexcept:
    """Whether a bare king holds the corner, which is a certain draw."""
    cdef int side
    for side in range(2):
        if count(position.sides[side ^ 1]) == 1:
            return holds_the_corner(position, side)
    return False


cdef inline bint is_blockaded(const Position* position, int leader) noexcept:
    """Whether the other king stands in the way of the leader's only pawn, as in Philidor's draw."""
    cdef Bits pawns = men(position, leader, PAWN)
    return count(pawns) == 1 and ahead_of(leader, pawns) & men(position, leader ^ 1, KING) != 0
