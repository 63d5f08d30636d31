# What every node does, and the search of captures that ends each line in a quiet position.

cdef inline void step(Search s, Frame* frame, Move move) noexcept:
    cdef Frame* child = frame + 1
    make(&child.position, &frame.position, move)
    prefetch(s.table.bucket(child.position.key))
    child.move, child.excluded = move, NO_MOVE
    # No pawn stands on a1, so that step serves for a pass.
    child.follow_ups = s.histories.follow_ups[step_of(&frame.position, move) if move else 0]


cdef inline bint is_drawn(Search s, const Frame* frame) noexcept:
    """By material, by fifty moves, or by repetition: once in the search, or twice in the game."""
    cdef const Position* position = &frame.position
    cdef Move moves[MAX_MOVES]
    cdef int back, repeats = 0
    if not position.kinds[PAWN] and force_of(position, ~0ULL) <= 1:
        return True
    if position.halfmove_clock >= 100:
        return not position.checkers or list_legal(position, moves) > 0
    for back in range(2, min(position.halfmove_clock, frame - s.frames - 2) + 1, 2):
        if not (frame - back + 1).move or not (frame - back + 2).move:
            break
        if (frame - back).position.key == position.key:
            repeats += 1 + (frame - back >= s.root)
    return repeats >= 2


cdef inline int corrected(Search s, const Position* position, int glance) noexcept:
    """A lead also fades as the fifty moves run out."""
    glance = glance * (220 - min(position.halfmove_clock, 100)) // 220
    return glance + correction_of(s, position)[0] // 200


cdef int quiesce(Search s, Frame* frame, int alpha, int beta) noexcept:
    cdef const Position* position = &frame.position
    cdef Picker picker
    cdef Move move, best_move = NO_MOVE
    cdef int score, ply = frame - s.root, best = ply - WIN, standing = 0

    # 1. The line may have ended, or be known.
    if s.visit() or is_drawn(s, frame):
        return 0
    if ply >= MAX_PLIES:
        return evaluate(s, position)
    cdef Entry known = s.table.recall(position.key, ply)
    if beta == alpha + 1 and settles(&known, beta):
        return known.score

    # 2. Unless in check, the side to move may stand on what it has.
    if not position.checkers:
        if known.glance == NO_SCORE:
            known.glance = evaluate(s, position)
        best = standing = corrected(s, position, known.glance)
        if settles(&known, best) and abs(known.score) < DECIDED:
            best = known.score
        if best >= beta:
            if not known.key:
                s.table.store(position.key, ply, 0, 0, 0, known.glance, NO_MOVE)
            return best
        if known.move and not is_noisy(position, known.move):
            known.move = NO_MOVE

    # 3. Try the captures that could matter or, in check, moves until one escapes.
    start_picking(&picker, known.move, not position.checkers)
    while best < beta:
        move = pick(s, frame, &picker)
        if not move or picker.stage == BAD_NOISY and best > -DECIDED:
            break
        if not position.checkers and standing + gain_of(position, move) + 170 <= alpha:
            continue
        if not is_legal(position, move):
            continue
        step(s, frame, move)
        score = -quiesce(s, frame + 1, -beta, -max(alpha, best))
        if score > best:
            best, best_move = score, move if score > alpha else NO_MOVE
        picker.skips_quiets |= best > -DECIDED
    if not s.is_stopped:
        s.table.store(
            position.key, ply, 0, LOWER if best >= beta else UPPER, best, known.glance, best_move
        )
    return best
