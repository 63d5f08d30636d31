# Listing moves. Captures and promotions to a queen are "noisy", and are listed apart from the rest.
# A listed move may leave the king in check: `is_legal` is asked only of those that are tried.

cdef enum:
    MAX_MOVES = 512  # A game has at most 218, but a position that was set up may have more.


cdef inline bint is_noisy(const Position* position, Move move) noexcept:
    cdef Bits victims = position.sides[position.turn ^ 1]
    if position.kind_at[origin_of(move)] == PAWN:
        victims |= position.en_passant
    return victims & bit(target_of(move)) != 0 or promotion_of(move) == QUEEN


cdef inline Move* add_moves(Move* end, int origin, Bits targets) noexcept:
    while targets:
        end[0] = origin | take_lowest(&targets) << 6
        end += 1
    return end


cdef inline Move* add_pawn_moves(Move* end, Bits targets, int stride, int least, int most) noexcept:
    """Add pawn moves. On the last rank, there is one for each kind from `least` to `most`."""
    cdef int kind, target, move
    while targets:
        target = take_lowest(&targets)
        end[0] = move = (target - stride) | target << 6
        if not bit(target) & END_RANKS:
            end += 1
            continue
        for kind in range(least, most + 1):
            end[0] = move | kind << 12
            end += 1
    return end


cdef int list_moves(const Position* position, Move* moves, bint noisy) noexcept:
    cdef int kind, origin, us = position.turn, up = 8 if us == WHITE else -8
    cdef Bits pieces, blockers = occupied(position), victims = position.sides[us ^ 1]
    cdef Bits advanced = forward(us, men(position, us, PAWN)), pushed = advanced & ~blockers
    cdef Move* end = moves
    if noisy:
        pieces = victims | position.en_passant
        end = add_pawn_moves(end, (advanced & ~FILE_A) >> 1 & pieces, up - 1, KNIGHT, QUEEN)
        end = add_pawn_moves(end, (advanced & ~FILE_H) << 1 & pieces, up + 1, KNIGHT, QUEEN)
        end = add_pawn_moves(end, pushed & END_RANKS, up, QUEEN, QUEEN)
    else:
        end = add_pawn_moves(end, pushed, up, KNIGHT, ROOK)
        end = add_pawn_moves(end, forward(us, pushed & rank_of(us, 2)) & ~blockers, 2 * up, 0, 0)
        end = add_moves(end, king_of(position, us), castlings(position))
    for kind in range(KNIGHT, KING + 1):
        pieces = men(position, us, kind)
        while pieces:
            origin = take_lowest(&pieces)
            end = add_moves(
                end, origin, attacks_of(kind, origin, blockers) & (victims if noisy else ~blockers)
            )
    return end - moves


cdef inline Bits span(int one, int other) noexcept:
    """Return the squares between two on a rank, with both ends."""
    return (bit(max(one, other)) << 1) - bit(min(one, other))


cdef inline Bits castlings(const Position* position) noexcept:
    """Return the rooks with which castling is legal now."""
    cdef int rook, us = position.turn, king = king_of(position, us)
    cdef Bits path, others, usable = 0
    cdef Bits rooks = 0 if position.checkers else position.castling_rooks & position.sides[us]
    while rooks:
        rook = take_lowest(&rooks)
        # In Chess960 the rook may be shielding the king's target, so lift both.
        others = occupied(position) ^ bit(king) ^ bit(rook)
        path = span(king, castled_king(king, rook))
        if others & (path | span(rook, castled_rook(king, rook))):
            continue
        while path and not attackers_of(position, lowest(path), others) & position.sides[us ^ 1]:
            path &= path - 1
        if not path:
            usable |= bit(rook)
    return usable


cdef inline bint is_legal(const Position* position, Move move) noexcept:
    """Whether a pseudo-legal move leaves its own king safe."""
    cdef int us = position.turn, origin = origin_of(move), target = target_of(move)
    cdef int king = king_of(position, us)
    cdef Bits taken = bit(target)
    cdef const Reach* reach = REACH + king
    if origin == king:
        if position.sides[us] & taken:
            return True
        king = target
    elif position.en_passant & taken and position.kind_at[origin] == PAWN:
        taken = bit(target ^ 8)
    elif not position.checkers and origin >> 3 != king >> 3:
        if not bit(origin) & (reach.file | reach.rising | reach.falling):
            return True
    cdef Bits blockers = occupied(position) & ~(bit(origin) | taken) | bit(target)
    return not attackers_of(position, king, blockers) & position.sides[us ^ 1] & ~taken


cdef int list_legal(const Position* position, Move* moves) noexcept:
    cdef int index, legal = 0, listed = list_moves(position, moves, True)
    listed += list_moves(position, moves + listed, False)
    for index in range(listed):
        moves[legal] = moves[index]
        legal += is_legal(position, moves[index])
    return legal


cdef int64_t count_lines(const Position* position, int depth) noexcept:
    cdef Move moves[MAX_MOVES]
    cdef Position child
    cdef int index, legal = list_legal(position, moves)
    cdef int64_t lines = 0
    if depth <= 1:
        return legal if depth else 1
    for index in range(legal):
        make(&child, position, moves[index])
        lines += count_lines(&child, depth - 1)
    return lines
