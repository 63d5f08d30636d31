# The rules of an ending, for a whole row at once. A set of squares stands for the positions of the
# row that have the black king on one of them, so one word does the work of 64 positions.

cdef Bits BETWEEN[64][64]  # Empty unless the two squares share a line.


cdef lay_out_lines():
    cdef int one, other, kind
    for one in range(64):
        for other in range(64):
            for kind in range(BISHOP, QUEEN):
                if attacks_of(kind, one, 0) & bit(other):
                    BETWEEN[one][other] = (
                        attacks_of(kind, one, bit(other)) & attacks_of(kind, other, bit(one))
                    )


lay_out_lines()


cdef inline Bits exchanged(Bits squares, Bits lower, int gap) noexcept:
    """Swap each square of `lower` with the one that is `gap` further on."""
    cdef Bits differing = (squares ^ squares >> gap) & lower
    return squares ^ differing ^ differing << gap


cdef inline Bits turned_back(Bits squares, int symmetry) noexcept:
    if symmetry & TRANSPOSE:
        squares = exchanged(squares, 0x00AA00AA00AA00AAULL, 7)
        squares = exchanged(squares, 0x0000CCCC0000CCCCULL, 14)
        squares = exchanged(squares, 0x00000000F0F0F0F0ULL, 28)
    if symmetry & MIRROR:
        squares = exchanged(squares, 0x5555555555555555ULL, 1)
        squares = exchanged(squares, 0x3333333333333333ULL, 2)
        squares = exchanged(squares, 0x0F0F0F0F0F0F0F0FULL, 4)
    return upside_down(squares) if symmetry & FLIP else squares


cdef inline Bits standing(const Ending* ending) noexcept:
    """Return the squares of all but the black king."""
    cdef Bits squares = 0
    cdef int man
    for man in range(BLACK_KING):
        if ending.men[man].kind != NOBODY:
            squares |= bit(ending.men[man].square)
    return squares


cdef inline Bits attacks_by(Man man, Bits blockers) noexcept:
    if man.kind == PAWN:
        return pawn_attacks(man.side, bit(man.square))
    return attacks_of(man.kind, man.square, blockers) if man.kind != NOBODY else 0


cdef Bits in_check(const Ending* ending, int side) noexcept:
    """Return the positions in which a side is in check."""
    cdef Bits attacked, checks = 0
    cdef int man, king = ending.men[WHITE_KING].square
    for man in range(FIRST, BLACK_KING):
        if ending.men[man].side != side:
            attacked = attacks_by(ending.men[man], standing(ending))
            if side == BLACK:
                checks |= attacked
            elif attacked & bit(king):
                checks |= ~BETWEEN[ending.men[man].square][king]
    return checks


cdef Bits legal_in(const Ending* ending) noexcept:
    """Return the positions in which no men share a square, and no king could be taken."""
    cdef int missing = (ending.men[FIRST].kind == NOBODY) + (ending.men[SECOND].kind == NOBODY)
    if count(standing(ending)) + missing < 3:
        return 0
    cdef Bits near = REACH[ending.men[WHITE_KING].square].king
    return ~(standing(ending) | near | in_check(ending, ending.turn ^ 1))


cdef inline Ending moved(const Ending* ending, int man, int target) noexcept:
    """Return the ending after a man has moved, and taken whatever stood on its target."""
    cdef Ending after = ending[0]
    cdef int other
    for other in range(FIRST, BLACK_KING):
        if after.men[other].square == target and other != man:
            after.men[other] = Man(NOBODY, WHITE, 0)
    after.men[man].square = target
    after.turn ^= 1
    return after


cdef inline Bits exits_of(const Ending* ending, int man) noexcept:
    """Return the targets of a man's captures and pawn moves. It is not the black king."""
    cdef Man mover = ending.men[man]
    cdef Bits pushes, victims = 0, blockers = standing(ending)
    cdef int other
    for other in range(FIRST, BLACK_KING):
        if ending.men[other].kind != NOBODY and ending.men[other].side != mover.side:
            victims |= bit(ending.men[other].square)
    victims &= attacks_by(mover, blockers)
    if mover.kind != PAWN:
        return victims
    pushes = forward(mover.side, bit(mover.square)) & ~blockers
    return victims | pushes | forward(mover.side, pushes & rank_of(mover.side, 2)) & ~blockers
