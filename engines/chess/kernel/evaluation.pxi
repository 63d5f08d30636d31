# How good a position looks, in centipawns: the terms, blended by how much material is left.

cdef enum:
    OPENING_PHASE = 24
    FULL_SCALE = 64
    HOPELESS = 6
    KNOWN_WIN = 2_000  # Added to an ending that the tables call won, so that progress still counts.

cdef int MOBILITY[5]
MOBILITY[:] = [0, KNIGHT_MOBILITY, BISHOP_MOBILITY, ROOK_MOBILITY, QUEEN_MOBILITY]

cdef struct Attacks:  # One side's.
    Bits by[6]
    Bits once
    Bits twice
    int on_zone[5]  # By kind: its attacks on the squares round the other king.
    int attackers  # Of that zone.


cdef inline Bits zone_of(const Position* position, int side) noexcept:
    cdef int king = king_of(position, side)
    return REACH[min(max(king & 56, 8), 48) + min(max(king & 7, 1), 6)].king | REACH[king].king


cdef inline void add_pieces(Tally* tally, const Position* position, int us, Attacks* own) noexcept:
    cdef Bits pawns = men(position, us, PAWN), their_pawns = men(position, us ^ 1, PAWN)
    cdef Bits pieces, seen, colour, file, blockers = occupied(position)
    cdef Bits blocked = pawns & forward(us ^ 1, blockers), zone = zone_of(position, us ^ 1)
    cdef Bits denied = pawn_attacks(us ^ 1, their_pawns)
    cdef Bits safe = ~(denied | blocked | men(position, us, KING))
    cdef int kind, square
    memset(own, 0, sizeof(Attacks))
    own.by[PAWN], own.by[KING] = pawn_attacks(us, pawns), REACH[king_of(position, us)].king
    own.once, own.twice = own.by[PAWN] | own.by[KING], own.by[PAWN] & own.by[KING]
    cdef Bits outposts = own.by[PAWN] & ~(denied | ahead_of(us ^ 1, denied))
    outposts &= rank_of(us, 3) | rank_of(us, 4) | rank_of(us, 5)
    for kind in range(KNIGHT, KING):
        pieces = men(position, us, kind)
        add(tally, us, MATERIAL + kind, count(pieces))
        add(tally, us, PAWNS_FOR_PIECE + kind - KNIGHT, count(pieces) * (count(pawns) - 5))
        if kind <= BISHOP:
            add(tally, us, OUTPOST + kind - KNIGHT, count(pieces & outposts))
            add(tally, us, BEHIND_PAWN + kind - KNIGHT, count(pieces & forward(us ^ 1, pawns)))
        while pieces:
            square = take_lowest(&pieces)
            seen = attacks_of(kind, square, blockers & ~see_through(position, us, kind))
            own.twice |= own.once & seen
            own.once |= seen
            own.by[kind] |= seen
            own.on_zone[kind] += count(seen & zone)
            own.attackers += seen & zone != 0
            add_place(tally, position, us, kind, square)
            add(tally, us, MOBILITY[kind] + count(seen & safe), 1)
            if kind == BISHOP:
                colour = DARK_SQUARES if DARK_SQUARES & bit(square) else ~DARK_SQUARES
                add(tally, us, PAWNS_ON_BISHOPS_COLOUR, count(pawns & colour))
                add(tally, us, PAWNS_ON_BISHOPS_COLOUR + 1, count(blocked & colour))
            elif kind == ROOK:
                file = FILE_A << (square & 7)
                add(tally, us, ROOK_ON_FILE + (not their_pawns & file), not pawns & file)
    add(tally, us, BISHOP_PAIR, count(men(position, us, BISHOP)) > 1)


cdef inline Bits see_through(const Position* position, int us, int kind) noexcept:
    """Return the pieces that a slider looks through, since they form a battery with it."""
    if kind == QUEEN:
        return 0
    return men(position, us, QUEEN) | men(position, us, kind)


cdef inline void add_king_attack(
    Tally* tally, const Position* position, int us, const Attacks* own, const Attacks* their
) noexcept:
    cdef int kind, king = king_of(position, us ^ 1), has_queen = men(position, us, QUEEN) != 0
    cdef Bits blockers = occupied(position)
    cdef Bits checks[5]
    cdef Bits weak = own.once & ~their.twice & (~their.once | their.by[KING] | their.by[QUEEN])
    cdef Bits safe = ~their.once | weak & own.twice
    checks[KNIGHT], checks[BISHOP] = REACH[king].knight, diagonally(king, blockers)
    checks[ROOK] = straight(king, blockers)
    checks[QUEEN] = checks[BISHOP] | checks[ROOK]
    add(tally, us, KING_EXPOSURE, has_queen * count(checks[QUEEN] & ~blockers))
    add(tally, us, WEAK_ZONE + 8 * has_queen + min(count(weak & zone_of(position, us ^ 1)), 7), 1)
    cdef int safe_check = SAFE_CHECK + 4 * (position.turn == us)
    cdef int strength = min(max(own.attackers - 2 + has_queen, 0), 3)
    for kind in range(KNIGHT, KING):
        checks[kind] &= own.by[kind] & ~position.sides[us]
        add(tally, us, ZONE_ATTACKS + 4 * strength + kind - KNIGHT, own.on_zone[kind])
        add(tally, us, safe_check + kind - KNIGHT, count(checks[kind] & safe))
        add(tally, us, UNSAFE_CHECK + kind - KNIGHT, count(checks[kind] & ~safe))
    cdef Bits flank = 0x0F0F0F0F0F0F0F0FULL << (king & 4) & ~ahead_of(us ^ 1, rank_of(us, 3))
    add(tally, us, FLANK_ATTACKS, count(own.once & flank) + count(own.twice & flank))


cdef inline void add_threats(
    Tally* tally, const Position* position, int us, const Attacks* own, const Attacks* their
) noexcept:
    cdef Bits victims, held = their.by[PAWN] | their.twice & ~own.twice
    cdef Bits by_minors = own.by[KNIGHT] | own.by[BISHOP], empty = ~occupied(position)
    cdef int kind, case, is_to_move = position.turn == us
    for kind in range(KING):
        victims, case = men(position, us ^ 1, kind) & own.once, kind + 5 * is_to_move
        if victims:
            add(tally, us, THREAT_BY_PAWN + case, count(victims & own.by[PAWN]))
            add(tally, us, HANGING + case, count(victims & ~their.once))
            victims &= ~held if kind == PAWN else ~0ULL
            add(tally, us, THREAT_BY_MINOR + case, count(victims & by_minors))
            victims &= ~held if kind < QUEEN else ~0ULL
            add(tally, us, THREAT_BY_ROOK + case, count(victims & own.by[ROOK]))
    cdef Bits pushed = forward(us, men(position, us, PAWN)) & empty
    pushed |= forward(us, pushed & rank_of(us, 2)) & empty
    pushed &= ~their.by[PAWN] & (own.once | ~their.once)
    victims = position.sides[us ^ 1] & ~position.kinds[PAWN]
    add(tally, us, THREAT_BY_PUSH + is_to_move, count(pawn_attacks(us, pushed) & victims))
    add(tally, us, RESTRICTED, count(own.once & their.once & ~held))
    cdef Bits behind = ahead_of(us ^ 1, men(position, us, PAWN)) & 0x003C3C3C3C3C3C00ULL
    add(tally, us, SPACE, count(behind & ~their.once))


cdef inline void add_queen_harassment(
    Tally* tally, const Position* position, int us, const Attacks* own, const Attacks* their
) noexcept:
    if not men(position, us ^ 1, QUEEN):
        return
    cdef int queen = lowest(men(position, us ^ 1, QUEEN))
    cdef Bits safe = ~(position.sides[us] | their.by[PAWN] | their.twice & ~own.twice)
    cdef Bits lines = own.by[BISHOP] & diagonally(queen, occupied(position))
    lines |= own.by[ROOK] & straight(queen, occupied(position))
    add(tally, us, QUEEN_HARASSED, count(own.by[KNIGHT] & REACH[queen].knight & safe))
    add(tally, us, QUEEN_HARASSED + 1, count(lines & safe & own.twice))


cdef inline void add_all_but_pawns(Tally* tally, const Position* position) noexcept:
    cdef Attacks attacks[2]
    cdef int side
    add(tally, position.turn, TEMPO, 1)
    add_pieces(tally, position, WHITE, attacks + WHITE)
    add_pieces(tally, position, BLACK, attacks + BLACK)
    for side in range(2):
        add_king_attack(tally, position, side, attacks + side, attacks + (side ^ 1))
        add_threats(tally, position, side, attacks + side, attacks + (side ^ 1))
        add_queen_harassment(tally, position, side, attacks + side, attacks + (side ^ 1))
        add_passed_pawns(tally, position, side, attacks[side ^ 1].once)


cdef inline Score total_of(Search s, const Position* position) noexcept:
    cdef Sum tally = Sum(&s.weights[0], 0)
    cdef PawnEntry* cached = s.pawn_cache + (position.pawn_key >> (64 - PAWN_CACHE_BITS))
    if cached.key != position.pawn_key:
        add_pawns_and_king(&tally, position, WHITE)
        add_pawns_and_king(&tally, position, BLACK)
        cached[0] = PawnEntry(position.pawn_key, tally.total)
    tally.total = cached.total
    add_all_but_pawns(&tally, position)
    return tally.total


cdef inline int force_of(const Position* position, Bits whose) noexcept:
    """Return the material for the game phase: 1 for a minor piece, 2 a rook and 4 a queen."""
    cdef const Bits* kinds = &position.kinds[0]
    cdef int minors = count(whose & (kinds[KNIGHT] | kinds[BISHOP]))
    return minors + 2 * count(whose & kinds[ROOK]) + 4 * count(whose & kinds[QUEEN])


cdef inline int winnability(const Position* position, int leader) noexcept:
    """Return how much of an endgame lead can be cashed, out of `FULL_SCALE`."""
    cdef int pawns = count(men(position, leader, PAWN))
    cdef int force = force_of(position, position.sides[leader])
    cdef int other_force = force_of(position, position.sides[leader ^ 1])
    cdef Bits bishops = position.kinds[BISHOP]
    cdef bint has_two_knights_only = force == 2 == count(men(position, leader, KNIGHT))
    if not pawns and (force - other_force <= 1 or has_two_knights_only):
        return HOPELESS
    if holds_the_corner(position, leader):
        return 0
    if 1 <= force == other_force <= 2 and is_blockaded(position, leader):
        if count(position.sides[leader]) == 3:  # Its king, its pawn and one piece.
            return 2 * HOPELESS
    if force == other_force == 1 and count(bishops & DARK_SQUARES) == 1 and count(bishops) == 2:
        return 16 + 5 * pawns
    return min(40 + 5 * pawns, FULL_SCALE)


cdef inline int middlegame_scale(const Position* position, int scale) noexcept:
    """Return what counts of the middlegame's score. In a drawn ending, no attack is to be had."""
    cdef bint is_drawish = scale <= 2 * HOPELESS and force_of(position, ~0ULL) <= 5
    return scale if is_drawish else FULL_SCALE


cdef inline int chase(const Position* position, int leader) noexcept:
    """Return the mop-up bonus for driving a bare king to a corner, of any bishop's colour."""
    cdef int prey = king_of(position, leader ^ 1), file = prey & 7, rank = prey >> 3
    cdef int bonus = 12 * (7 - distance(prey, king_of(position, leader)))
    bonus += 8 * (abs(2 * file - 7) + abs(2 * rank - 7))
    if position.kinds[BISHOP] and not position.kinds[ROOK] | position.kinds[QUEEN]:
        bonus += 25 * abs(file + rank - 7 if position.kinds[BISHOP] & DARK_SQUARES else file - rank)
    return bonus


cdef int evaluate(Search s, const Position* position) noexcept:
    cdef Score total = total_of(s, position)
    cdef int leader = endgame_of(total) < 0, scale = winnability(position, leader)
    cdef int phase = min(force_of(position, ~0ULL), OPENING_PHASE)
    cdef int score = (
        middlegame_of(total) * phase * middlegame_scale(position, scale) // FULL_SCALE
        + endgame_of(total) * (OPENING_PHASE - phase) * scale // FULL_SCALE
    ) // OPENING_PHASE
    if count(position.sides[leader ^ 1]) == 1 and not position.kinds[PAWN] and scale > HOPELESS:
        score += chase(position, leader) * (1 if leader == WHITE else -1)
    score = min(max(score, -DECIDED // 2), DECIDED // 2)
    if position.turn == BLACK:
        score = -score
    return score + KNOWN_WIN * known_result(s, position) if is_in_tables(s, position) else score


cdef traced(Search s, const Position* position):
    cdef Trace trace
    memset(&trace, 0, sizeof(Trace))
    add_pawns_and_king(&trace, position, WHITE)
    add_pawns_and_king(&trace, position, BLACK)
    add_all_but_pawns(&trace, position)
    cdef double phase = min(force_of(position, ~0ULL) / <double>OPENING_PHASE, 1)
    cdef int scale = winnability(position, endgame_of(total_of(s, position)) < 0)
    cdef double middlegame = phase * middlegame_scale(position, scale) / FULL_SCALE
    return (<char*>trace.counts)[:TERMS], middlegame, (1 - phase) * scale / FULL_SCALE
