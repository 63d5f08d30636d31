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


cdef inline int offset(int side, int square, int king) noexcept:
    """Return which of 64 places a square has beside a king: from 3 ranks behind to 4 ahead."""
    cdef int ranks = rank_for(side, square) - rank_for(side, king)
    return 8 * min(max(ranks + 3, 0), 7) + abs((square & 7) - (king & 7))


cdef inline void add_place(
    Tally* tally, const Position* position, int us, int kind, int square
) noexcept:
    cdef int own_king = king_of(position, us), their_king = king_of(position, us ^ 1)
    add(tally, us, placement(position, us, kind, square), 1)
    add(tally, us, FROM_OWN_KING + 64 * kind + offset(us, square, own_king), 1)
    add(tally, us, FROM_OTHER_KING + 64 * kind + offset(us ^ 1, square, their_king), 1)


cdef inline void add_pawns_and_king(Tally* tally, const Position* position, int us) noexcept:
    cdef Bits own = men(position, us, PAWN), theirs = men(position, us ^ 1, PAWN)
    cdef Bits pawn, file, sentries, helpers, pawns = own, guarded = pawn_attacks(us, own)
    cdef Bits guardable = guarded | ahead_of(us, guarded)
    cdef int square, rank, is_open, king = king_of(position, us)
    add(tally, us, MATERIAL + PAWN, count(own))
    add(tally, us, DOUBLED, count(own & ahead_of(us, own)))
    while pawns:
        square = take_lowest(&pawns)
        pawn, rank = bit(square), rank_for(us, square)
        is_open = not theirs & ahead_of(us, pawn)
        add_place(tally, position, us, PAWN, square)
        add(tally, us, ABREAST + rank, own & beside(pawn) != 0)
        add(tally, us, SUPPORTED + rank, guarded & pawn != 0)
        sentries = theirs & beside(ahead_of(us, pawn))
        helpers = own & beside(pawn | ahead_of(us ^ 1, pawn))
        if is_open and 0 < count(sentries) <= count(helpers):
            add(tally, us, CANDIDATE + rank, 1)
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
    cdef Bits way, rooks, pawns = own & ~(stopped | beside(stopped) | ahead_of(us ^ 1, own))
    cdef int square, rank, stop, their_king = king_of(position, us ^ 1)
    while pawns:
        square = take_lowest(&pawns)
        rank, way = rank_for(us, square), ahead_of(us, bit(square))
        stop = square + (8 if us == WHITE else -8)
        add(tally, us, PASSED + rank, 1)
        add(tally, us, OWN_KING_TO_PASSED + rank, distance(king_of(position, us), stop) - 3)
        add(tally, us, OTHER_KING_TO_PASSED + rank, distance(their_king, stop) - 3)
        rooks = position.kinds[ROOK] & ahead_of(us ^ 1, bit(square))
        if rooks:
            rooks &= straight(square, occupied(position))
            add(tally, us, ROOK_BEHIND_PASSED + (rooks & position.sides[us] == 0), rooks != 0)
        if occupied(position) & bit(stop):
            add(tally, us, PASSED_AND_BLOCKED + rank, 1)
        elif not way & (their_attacks | position.sides[us ^ 1]):
            add(tally, us, PASSED_AND_FREE + rank, 1)
        elif not their_attacks & bit(stop):
            add(tally, us, PASSED_MAY_STEP + rank, 1)
        if not has_pieces(position, us ^ 1):
            stop = distance(their_king, lowest(way & END_RANKS)) - (position.turn != us)
            add(tally, us, UNSTOPPABLE, 7 - rank < stop)
