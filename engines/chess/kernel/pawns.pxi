# The terms that depend on the pawns and kings alone, which change seldom enough to be cached;
# and those of the passed pawns.

cdef struct PawnEntry:
    Bits key
    Score total


cdef inline Bits ahead_of(int side, Bits squares) noexcept:
    if side == BLACK:
        squares = upside_down(squares)
    squares = squares << 8 | squares << 16
    squares |= squares << 16
    squares |= squares << 32
    return squares if side == WHITE else upside_down(squares)


cdef inline int rank_for(int side, int square) noexcept:
    return (square >> 3) ^ 7 * side


cdef inline int nearest_rank(int side, Bits pawns) noexcept:
    """Return the rank of the nearest pawn, from a side's own end, or 0 if there are none."""
    return lowest(pawns if side == WHITE else upside_down(pawns)) >> 3 if pawns else 0


cdef inline int placement(const Position* position, int side, int kind, int square) noexcept:
    return PLACEMENT + 64 * kind + (square ^ 56 * side ^ (7 if king_of(position, side) & 4 else 0))


cdef inline void add_pawns_and_king(Tally* tally, const Position* position, int us) noexcept:
    cdef Bits own = men(position, us, PAWN), theirs = men(position, us ^ 1, PAWN)
    cdef Bits pawn, file, pawns = own, guarded = pawn_attacks(us, own)
    cdef Bits guardable = guarded | ahead_of(us, guarded)
    cdef int square, rank, is_open, king = king_of(position, us)
    add(tally, us, MATERIAL + PAWN, count(own))
    add(tally, us, DOUBLED, count(own & ahead_of(us, own)))
    while pawns:
        square = take_lowest(&pawns)
        pawn, rank = bit(square), rank_for(us, square)
        is_open = not theirs & ahead_of(us, pawn)
        add(tally, us, placement(position, us, PAWN, square), 1)
        add(tally, us, ABREAST + rank, own & beside(pawn) != 0)
        add(tally, us, SUPPORTED + rank, guarded & pawn != 0)
        if not own & beside(FILE_A << (square & 7)):
            add(tally, us, ISOLATED + is_open, 1)
        elif forward(us, pawn) & (theirs | pawn_attacks(us ^ 1, theirs)) & ~guardable:
            add(tally, us, BACKWARD + is_open, 1)

    add(tally, us, placement(position, us, KING, king), 1)
    cdef int column, middle = min(max(king & 7, 1), 6)
    cdef Bits front = ~ahead_of(us ^ 1, 0xFFULL << (king & 56))
    for column in range(middle - 1, middle + 2):
        file = FILE_A << column & front
        rank = nearest_rank(us, own & file)
        add(tally, us, SHELTER + 8 * min(column, 7 - column) + rank, 1)
        square = nearest_rank(us, theirs & file)
        add(tally, us, STORM + 8 * (rank > 0 and square == rank + 1) + square, 1)


cdef inline void add_passed_pawns(
    Tally* tally, const Position* position, int us, Bits their_attacks
) noexcept:
    cdef Bits own = men(position, us, PAWN), stopped = ahead_of(us ^ 1, men(position, us ^ 1, PAWN))
    cdef Bits way, pawns = own & ~(stopped | beside(stopped) | ahead_of(us ^ 1, own))
    cdef int square, rank, stop, their_king = king_of(position, us ^ 1)
    while pawns:
        square = take_lowest(&pawns)
        rank, way = rank_for(us, square), ahead_of(us, bit(square))
        stop = square + (8 if us == WHITE else -8)
        add(tally, us, PASSED + rank, 1)
        add(tally, us, OWN_KING_TO_PASSED + rank, distance(king_of(position, us), stop) - 3)
        add(tally, us, OTHER_KING_TO_PASSED + rank, distance(their_king, stop) - 3)
        if occupied(position) & bit(stop):
            add(tally, us, PASSED_AND_BLOCKED + rank, 1)
        elif not way & (their_attacks | position.sides[us ^ 1]):
            add(tally, us, PASSED_AND_FREE + rank, 1)
        elif not their_attacks & bit(stop):
            add(tally, us, PASSED_MAY_STEP + rank, 1)
        if not has_pieces(position, us ^ 1):
            stop = distance(their_king, lowest(way & END_RANKS)) - (position.turn != us)
            add(tally, us, UNSTOPPABLE, 7 - rank < stop)
