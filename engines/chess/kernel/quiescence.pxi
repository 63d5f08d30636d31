# What every node does, and the quiescence search, which ends each line in a quiet position.

cdef inline void step(Search s, Frame* frame, Move move) noexcept:
    cdef Frame* child = frame + 1
    make(&child.position, &frame.position, move)
    prefetch(s.table.bucket(child.position.key))
    child.move, child.excluded, child.threats = move, NO_MOVE, 0
    # No pawn stands on a1, so that step serves for a pass.
    child.continuations = s.histories.continuations[step_of(&frame.position, move) if move else 0]


cdef inline bint is_drawn(Search s, const Frame* frame) noexcept:
    """Whether the ending, fifty moves or repetition (once in the search, twice before) draws."""
    cdef const Position* position = &frame.position
    cdef Move moves[MAX_MOVES]
    cdef int back, repeats = 0
    if not position.kinds[PAWN] and force_of(position, ~0ULL) <= 1:
        return True
    if is_fortress(position) or is_in_tables(s, position) and known_result(s, position) == 0:
        return True
    if position.halfmove_clock >= 100:
        return not position.checkers or list_legal(position, moves) > 0
    for back in range(2, min(position.halfmove_clock, frame - s.frames - 2) + 1, 2):
        if not (frame - back + 1).move or not (frame - back + 2).move:
            break
        if (frame - back).position.key == position.key:
            repeats += 1 + (frame - back >= s.root)
    return repeats >= 2


cdef inline int corrected(Search s, const Frame* frame, int static_eval) noexcept:
    """Return a static evaluation with its correction history, faded as fifty moves run out."""
    cdef int feature, error = 0
    for feature in range(CORRECTIONS):
        error += correction_of(s, frame, feature)[0]
    static_eval = static_eval * (220 - min(frame.position.halfmove_clock, 100)) // 220
    return static_eval + error // s.margins.correction_divisor


cdef int quiesce(Search s, Frame* frame, int alpha, int beta) noexcept:
    cdef const Position* position = &frame.position
    cdef Picker picker
    cdef Move move, best_move = NO_MOVE
    cdef int score, bound, ply = frame - s.root, best = ply - WIN, stand_pat = 0

    # 1. Draws, and the transposition table cutoff.
    if s.visit() or is_drawn(s, frame):
        return 0
    if ply >= MAX_PLIES:
        return evaluate(s, position)
    cdef Entry known = s.table.probe(position.key, ply)
    if beta == alpha + 1 and settles(&known, beta):
        return known.score

    # 2. Stand pat, unless in check.
    if not position.checkers:
        if known.static_eval == NO_SCORE:
            known.static_eval = evaluate(s, position)
        best = stand_pat = corrected(s, frame, known.static_eval)
        if settles(&known, best) and abs(known.score) < DECIDED:
            best = known.score
        if best >= beta:
            if not known.key:
                s.table.store(position.key, ply, 0, 0, 0, known.static_eval, NO_MOVE)
            return best
        if known.move and not is_noisy(position, known.move):
            known.move = NO_MOVE

    # 3. Try the captures that delta pruning leaves or, in check, moves until one escapes.
    cdef int delta = s.margins.delta
    start_picking(&picker, known.move, not position.checkers)
    while best < beta:
        move = pick(s, frame, &picker)
        if not move or picker.stage == BAD_NOISY and best > -DECIDED:
            break
        if not position.checkers and stand_pat + gain_of(position, move) + delta <= alpha:
            continue
        if not is_legal(position, move):
            continue
        step(s, frame, move)
        score = -quiesce(s, frame + 1, -beta, -max(alpha, best))
        if score > best:
            best, best_move = score, move if score > alpha else NO_MOVE
        picker.skips_quiets |= best > -DECIDED
    if not s.is_stopped:
        bound = LOWER if best >= beta else UPPER
        s.table.store(position.key, ply, 0, bound, best, known.static_eval, best_move)
    return best
