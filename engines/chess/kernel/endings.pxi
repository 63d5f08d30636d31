# Endings of up to four men: where a position is found in the tables, and what its result is.
#
# The tables are cut into slices. A slice has the same pieces throughout, and its pawns stand still,
# so every capture and pawn move leaves it for good. A row of a slice places all but the black king:
#
#     slice:  [ first man ][ second man ]                each a kind of piece, or a pawn's square
#     place:  [ white king ][ first man ][ second man ][ turn ][ black king ]
#             '------------------- row -----------------------'
#
# A pawn, or a man that is missing, takes no room in a row. Colours are swapped so that the first
# man is White's, and the board is turned so that a first pawn stands on the queen's side or, with
# no pawn, the white king on one of ten squares:
#
#     4  . . . 9
#     3  . . 7 8
#     2  . 4 5 6
#     1  0 1 2 3
#        a b c d

cdef enum:
    WHITE_KING, FIRST, SECOND, BLACK_KING

cdef enum:
    TABLE_MEN = 4
    CORNER_SQUARES = 10
    MAN_CODES = 128 + 2 * NOBODY + 2
    SLICES = MAN_CODES * MAN_CODES

cdef enum:  # A symmetry is any of these, done in this order.
    MIRROR = 1
    FLIP = 2
    TRANSPOSE = 4

cdef struct Man:
    uint8_t kind  # NOBODY if it is missing.
    uint8_t side
    uint8_t square

cdef struct Ending:
    Man men[TABLE_MEN]
    uint8_t turn


cdef inline Ending ending_of(const Position* position) noexcept:
    cdef Ending ending
    cdef Bits others = occupied(position) & ~position.kinds[KING]
    cdef int man, square
    ending.turn = position.turn
    ending.men[WHITE_KING] = Man(KING, WHITE, king_of(position, WHITE))
    ending.men[BLACK_KING] = Man(KING, BLACK, king_of(position, BLACK))
    for man in range(FIRST, BLACK_KING):
        ending.men[man] = Man(NOBODY, WHITE, 0)
        if others:
            square = take_lowest(&others)
            ending.men[man] = Man(
                position.kind_at[square], position.sides[BLACK] >> square & 1, square
            )
    return ending


cdef inline int turn_board(Ending* ending) noexcept:
    """Turn the board as the tables have it, and return the symmetry that did so."""
    cdef bint has_pawn = ending.men[FIRST].kind == PAWN
    cdef int man, square, anchor = ending.men[FIRST if has_pawn else WHITE_KING].square
    cdef bint mirrors = anchor & 7 > 3, flips = not has_pawn and anchor >> 3 > 3
    cdef int change = 7 * mirrors + 56 * flips
    cdef bint transposes = not has_pawn and (anchor ^ change) >> 3 > (anchor ^ change) & 7
    for man in range(TABLE_MEN if change or transposes else 0):
        square = ending.men[man].square ^ change
        ending.men[man].square = square >> 3 | (square & 7) << 3 if transposes else square
    return MIRROR * mirrors | FLIP * flips | TRANSPOSE * transposes


cdef inline void normalise(Ending* ending) noexcept:
    """Order the men, swap the colours and turn the board, as the tables have them."""
    cdef Man* men = ending.men
    cdef int man
    if 2 * men[FIRST].kind + men[FIRST].side > 2 * men[SECOND].kind + men[SECOND].side:
        men[FIRST], men[SECOND] = men[SECOND], men[FIRST]
    if men[FIRST].side == BLACK:
        men[WHITE_KING], men[BLACK_KING] = men[BLACK_KING], men[WHITE_KING]
        ending.turn ^= 1
        for man in range(TABLE_MEN):
            men[man].side ^= men[man].kind != NOBODY
            men[man].square ^= 56
    turn_board(ending)


cdef inline int code_of(Man man) noexcept:
    return 64 * man.side + man.square if man.kind == PAWN else 128 + 2 * man.kind + man.side


cdef inline int slice_of(const Ending* ending) noexcept:
    return code_of(ending.men[FIRST]) * MAN_CODES + code_of(ending.men[SECOND])


cdef inline bint is_piece(Man man) noexcept:
    return PAWN < man.kind < NOBODY


cdef inline int row_of(const Ending* ending) noexcept:
    cdef int man, row = ending.men[WHITE_KING].square, rank = row >> 3
    if ending.men[FIRST].kind != PAWN:
        row = (row & 7) + rank * (7 - rank) // 2
    for man in range(FIRST, BLACK_KING):
        if is_piece(ending.men[man]):
            row = 64 * row + ending.men[man].square
    return 2 * row + ending.turn


cdef inline int place_of(const Ending* ending) noexcept:
    return 64 * row_of(ending) + ending.men[BLACK_KING].square


cdef int result_of(const Position* position, read_slice) except -2:
    """Return 1, 0 or -1 as the side to move wins, draws or loses. A place has two bits."""
    cdef Ending ending = ending_of(position)
    normalise(&ending)
    cdef bytes results = read_slice(slice_of(&ending))
    cdef int place = place_of(&ending)
    return (results[place >> 2] >> 2 * (place & 3) & 3) - 1


cdef inline bint is_in_tables(Search s, const Position* position) noexcept:
    if count(occupied(position)) > TABLE_MEN or s.read_slice is None:
        return False
    return not position.castling_rooks | position.en_passant


cdef int known_result(Search s, const Position* position) noexcept:
    try:
        return result_of(position, s.read_slice)
    except BaseException as interruption:  # Which may also be Ctrl+C.
        s.is_stopped, s.interruption = True, interruption
        return 0
