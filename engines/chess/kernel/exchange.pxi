# Static exchange evaluation: what a move wins once all the capturing on its square is over.

cdef int WORTH[7]
WORTH[:] = [100, 325, 335, 500, 950, 0, 0]


cdef inline int gain_of(const Position* position, Move move) noexcept:
    cdef int target = target_of(move), promotion = promotion_of(move)
    cdef int gain = WORTH[promotion] - WORTH[PAWN] if promotion else 0
    if position.en_passant & bit(target) and position.kind_at[origin_of(move)] == PAWN:
        return WORTH[PAWN]
    return gain + WORTH[position.kind_at[target]]


cdef bint wins_at_least(const Position* position, Move move, int threshold) noexcept:
    """Whether a move gains so much by static exchange evaluation, which ignores pins."""
    cdef int origin = origin_of(move), target = target_of(move), side = position.turn
    cdef int kind = promotion_of(move) or position.kind_at[origin]
    if position.sides[side] & bit(target):
        return threshold <= 0
    cdef int balance = gain_of(position, move) - threshold
    if balance < 0:
        return False
    balance -= WORTH[kind]
    if balance >= 0:
        return True
    cdef Bits blockers = occupied(position) ^ bit(origin)
    cdef Bits own, attackers = attackers_of(position, target, blockers)
    cdef const Bits* kinds = &position.kinds[0]
    while True:
        # `side` has just captured, and is ahead unless the other can reply.
        attackers &= blockers
        own = attackers & position.sides[side ^ 1]
        if not own:
            break
        kind = PAWN
        while not own & kinds[kind]:
            kind += 1
        if kind == KING and attackers & position.sides[side]:
            break
        side ^= 1
        balance = -balance - 1 - WORTH[kind]
        if balance >= 0:
            break
        blockers ^= bit(lowest(own & kinds[kind]))
        attackers |= diagonally(target, blockers) & (kinds[BISHOP] | kinds[QUEEN])
        attackers |= straight(target, blockers) & (kinds[ROOK] | kinds[QUEEN])
    return side == position.turn
