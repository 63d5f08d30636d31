# A position, and making a move in a copy of it. Nothing is ever unmade.
#
# A move is sixteen bits. As in the rules, castling is the king moving onto its own rook.
#
#      14       12  11     6  5      0
#     [ promotion ][ target ][ origin ]

ctypedef uint16_t Move

cdef enum:
    NO_MOVE = 0

cdef struct Position:
    Bits kinds[6]
    Bits sides[2]
    Bits castling_rooks
    Bits en_passant  # One square, or none.
    Bits checkers
    Bits key
    Bits pawn_key  # Of the pawns and kings.
    int turn
    int halfmove_clock
    uint8_t kind_at[64]

cdef Bits PIECE_KEYS[2][6][64]
cdef Bits TURN_KEY = scrambled(1000)


cdef inline Bits scrambled(Bits number) noexcept:
    """Mix a number's bits by Sebastiano Vigna's SplitMix64 finaliser. Zero stays zero."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL
    return number ^ number >> 31


for _number in range(2 * 6 * 64):
    PIECE_KEYS[_number // 384][_number // 64 % 6][_number % 64] = scrambled(
        GOLDEN_RATIO * <Bits>(_number + 1)
    )


cdef inline int origin_of(Move move) noexcept:
    return move & 63


cdef inline int target_of(Move move) noexcept:
    return move >> 6 & 63


cdef inline int promotion_of(Move move) noexcept:
    return move >> 12


cdef inline Bits men(const Position* position, int side, int kind) noexcept:
    return position.sides[side] & position.kinds[kind]


cdef inline Bits occupied(const Position* position) noexcept:
    return position.sides[WHITE] | position.sides[BLACK]


cdef inline int king_of(const Position* position, int side) noexcept:
    return lowest(men(position, side, KING))


cdef inline bint has_pieces(const Position* position, int side) noexcept:
    return position.sides[side] & ~(position.kinds[PAWN] | position.kinds[KING]) != 0


cdef inline Bits attackers_of(const Position* position, int square, Bits blockers) noexcept:
    """Return both sides' pieces that attack a square."""
    cdef const Bits* kinds = &position.kinds[0]
    return (
        pawn_attacks(BLACK, bit(square)) & men(position, WHITE, PAWN)
        | pawn_attacks(WHITE, bit(square)) & men(position, BLACK, PAWN)
        | REACH[square].knight & kinds[KNIGHT]
        | REACH[square].king & kinds[KING]
        | diagonally(square, blockers) & (kinds[BISHOP] | kinds[QUEEN])
        | straight(square, blockers) & (kinds[ROOK] | kinds[QUEEN])
    )


cdef inline Bits attacked_by(const Position* position, int side) noexcept:
    cdef Bits pieces, attacked = pawn_attacks(side, men(position, side, PAWN))
    cdef int kind
    for kind in range(KNIGHT, KING + 1):
        pieces = men(position, side, kind)
        while pieces:
            attacked |= attacks_of(kind, take_lowest(&pieces), occupied(position))
    return attacked


cdef inline void toggle(Position* position, int side, int kind, int square) noexcept:
    """Put a piece down, or pick it up."""
    position.kinds[kind] ^= bit(square)
    position.sides[side] ^= bit(square)
    position.kind_at[square] = kind if position.kinds[kind] & bit(square) else NOBODY
    position.key ^= PIECE_KEYS[side][kind][square]
    if kind == PAWN or kind == KING:
        position.pawn_key ^= PIECE_KEYS[side][kind][square]


cdef inline void set_rights(Position* position, Bits castling_rooks, Bits en_passant) noexcept:
    cdef Bits old = position.castling_rooks | position.en_passant
    if old != castling_rooks | en_passant:
        position.key ^= scrambled(old) ^ scrambled(castling_rooks | en_passant)
    position.castling_rooks, position.en_passant = castling_rooks, en_passant


cdef inline void find_checkers(Position* position) noexcept:
    position.checkers = attackers_of(position, king_of(position, position.turn), occupied(position))
    position.checkers &= position.sides[position.turn ^ 1]


cdef inline int castled_king(int king, int rook) noexcept:
    """Return where the king lands in castling. The rook ends next to it, on the inner side."""
    return (king & 56) + (6 if rook > king else 2)


cdef inline int castled_rook(int king, int rook) noexcept:
    return (king & 56) + (5 if rook > king else 3)


cdef void make(Position* position, const Position* before, Move move) noexcept:
    """Copy a position, and make a move in the copy. `NO_MOVE` passes the turn."""
    cdef int us = before.turn, origin = origin_of(move), target = target_of(move)
    cdef int kind = before.kind_at[origin], victim = before.kind_at[target]
    cdef Bits rooks = before.castling_rooks, en_passant = 0
    position[0] = before[0]
    position.halfmove_clock += 1
    if move:
        rooks &= ~(bit(origin) | bit(target) | (rank_of(us, 0) if kind == KING else 0))
        toggle(position, us, kind, origin)
        if before.sides[us] & bit(target):
            toggle(position, us, ROOK, target)
            toggle(position, us, ROOK, castled_rook(origin, target))
            target = castled_king(origin, target)
        elif victim != NOBODY:
            toggle(position, us ^ 1, victim, target)
            position.halfmove_clock = 0
        if kind == PAWN:
            position.halfmove_clock = 0
            if before.en_passant & bit(target):
                toggle(position, us ^ 1, PAWN, target ^ 8)
            elif origin ^ target == 16 and beside(bit(target)) & men(position, us ^ 1, PAWN):
                en_passant = bit(target ^ 8)
        toggle(position, us, promotion_of(move) or kind, target)
    set_rights(position, rooks, en_passant)
    position.turn ^= 1
    position.key ^= TURN_KEY
    find_checkers(position)


cdef arrange(
    Position* position, str squares, int turn, Bits castling_rooks, int en_passant,
    int halfmove_clock,
):
    memset(position, 0, sizeof(Position))
    memset(position.kind_at, NOBODY, 64)
    for square, letter in enumerate(squares):
        if letter != ".":
            toggle(position, letter.islower(), "PNBRQK".index(letter.upper()), square)
    set_rights(position, castling_rooks, bit(en_passant) if en_passant >= 0 else 0)
    position.turn, position.halfmove_clock = turn, halfmove_clock
    position.key ^= TURN_KEY if turn else 0
    find_checkers(position)
