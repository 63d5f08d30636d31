# The search: principal variation search, which spends its depth on the moves that seem to matter.

cdef enum:
    MAX_TRIED = 48  # The failures that are remembered at one node, to be marked down.


cdef int search(Search s, Frame* frame, int depth, int alpha, int beta, bint expects_cut) noexcept:
    """Return the score: exact between `alpha` and `beta`, and otherwise a bound beyond them."""
    cdef const Position* position = &frame.position
    cdef int score, ply = frame - s.root
    cdef bint is_pv = beta > alpha + 1, in_check = position.checkers != 0

    # 1. The horizon, draws, and mate distance pruning.
    if depth <= 0 or ply >= MAX_PLIES:
        return quiesce(s, frame, alpha, beta)
    if s.visit() or ply and is_drawn(s, frame):
        return 0
    alpha, beta = max(alpha, ply - WIN), min(beta, WIN - ply - 1)
    if alpha >= beta:
        return alpha

    # 2. Transposition table cutoff.
    cdef Entry known = s.table.probe(position.key, ply)
    if not is_pv and not frame.excluded and known.depth >= depth:
        if settles(&known, beta) and position.halfmove_clock < 90:
            return known.score

    # 3. Static evaluation, and whether it has improved since this side's last move.
    if not in_check and known.static_eval == NO_SCORE:
        known.static_eval = evaluate(s, position)
    frame.static_eval = NO_SCORE if in_check else corrected(s, frame, known.static_eval)
    cdef bint is_improving = not in_check and (
        (frame - 2).static_eval == NO_SCORE or frame.static_eval > (frame - 2).static_eval
    )
    (frame + 1).killer, (frame + 2).cutoffs = NO_MOVE, 0

    # 4. Reverse futility pruning, razoring, null move and ProbCut.
    if not (is_pv or in_check or frame.excluded) and abs(beta) < DECIDED:
        score = known.score if settles(&known, frame.static_eval) else frame.static_eval
        score = prune_node(s, frame, depth, beta, score, is_improving, expects_cut)
        if score == NO_SCORE and depth >= 5:
            score = probcut(s, frame, &known, depth, beta + s.margins.probcut, expects_cut)
        if score != NO_SCORE:
            return score

    # 5. Internal iterative reduction: with no move in the table, the node did not matter before.
    if depth >= 4 and not known.move:
        depth -= 1

    frame.threats = attacked_by(position, position.turn ^ 1)
    return try_moves(s, frame, &known, depth, alpha, beta, is_improving, expects_cut)


cdef inline int prune_node(
    Search s, Frame* frame, int depth, int beta, int guess, bint is_improving, bint expects_cut
) noexcept:
    """Return a score that is safe enough without trying any move in full, or `NO_SCORE`."""
    cdef int score, reduction
    # Reverse futility pruning: so far ahead that a few plies will not undo it.
    cdef int margin = s.margins.reverse_futility * (depth - is_improving) + 10
    if depth <= 8 and guess - margin >= beta and guess < DECIDED:
        return (guess + beta) // 2
    # Razoring: so far behind that only a capture could help.
    if depth <= 3 and guess + s.margins.razoring * depth < beta:
        score = quiesce(s, frame, beta - 1, beta)
        if score < beta:
            return score
    # Null move: still ahead after passing. With only pawns, zugzwang makes that unsafe.
    cdef bint may_pass = frame.move != NO_MOVE and has_pieces(&frame.position, frame.position.turn)
    if depth >= 3 and guess >= beta and may_pass:
        reduction = 4 + depth // 4 + min((guess - beta) // s.margins.null_move, 3)
        step(s, frame, NO_MOVE)
        score = -search(s, frame + 1, depth - reduction, -beta, 1 - beta, not expects_cut)
        if score >= beta:
            return beta if score > DECIDED else score
    return NO_SCORE


cdef int probcut(
    Search s, Frame* frame, const Entry* known, int depth, int goal, bint expects_cut
) noexcept:
    """Return the score of a capture that reaches `goal` in a shallow search, or `NO_SCORE`."""
    cdef Picker picker
    cdef Move move
    cdef int score
    if known.depth >= depth - 3 and known.score < goal:
        return NO_SCORE
    start_picking(&picker, NO_MOVE, True)
    while True:
        move = pick(s, frame, &picker)
        if picker.stage != GOOD_NOISY:
            return NO_SCORE
        if not wins_at_least(&frame.position, move, goal - frame.static_eval):
            continue
        if not is_legal(&frame.position, move):
            continue
        step(s, frame, move)
        score = -quiesce(s, frame + 1, -goal, 1 - goal)
        if score >= goal:
            score = -search(s, frame + 1, depth - 4, -goal, 1 - goal, not expects_cut)
        if score >= goal:
            return score


cdef inline int try_moves(
    Search s, Frame* frame, const Entry* known, int depth, int alpha, int beta,
    bint is_improving, bint expects_cut,
) noexcept:
    cdef const Position* position = &frame.position
    cdef const Margins* margins = &s.margins
    cdef Frame* child = frame + 1
    cdef Picker picker
    cdef Move failures[MAX_TRIED]
    cdef Move move, best_move = NO_MOVE
    cdef int score, history, new_depth, reduction, threshold, tried = 0, failed = 0
    cdef int best = -WIN, ply = frame - s.root
    cdef bint is_quiet, is_pv = beta > alpha + 1
    cdef bint expects_capture = known.move and is_noisy(position, known.move)
    start_picking(&picker, known.move, False)
    while alpha < beta:
        move = pick(s, frame, &picker)
        if not move:
            break
        if move == frame.excluded or not is_legal(position, move):
            continue
        tried += 1
        is_quiet = not is_noisy(position, move)
        history = quiet_history(s, frame, move) if is_quiet else 0
        reduction = s.reductions[min(depth, 63)][min(tried, 63)]

        # 6. Late move, futility, history and exchange pruning, once some move has avoided mate.
        if ply and best > -DECIDED and has_pieces(position, position.turn):
            picker.skips_quiets |= tried >= (4 + depth * depth) // (2 - is_improving)
            if is_quiet and not picker.is_check:
                new_depth = max(depth - reduction + history // margins.history_per_ply, 0)
                score = frame.static_eval + margins.futility + margins.futility_per_ply * new_depth
                if new_depth <= 7 and not position.checkers and score <= alpha:
                    picker.skips_quiets = True
                    continue
                if depth <= 4 and history < -margins.history_pruning * depth:
                    continue
                threshold = -margins.quiet_exchange * new_depth * new_depth
                if not wins_at_least(position, move, threshold):
                    continue
            elif picker.stage == BAD_NOISY:
                if not wins_at_least(position, move, -margins.noisy_exchange * depth):
                    continue

        # 7. Singular extension, if no other move comes near the table's; multi-cut, if several
        #    beat `beta`; and check extension.
        new_depth = depth - 1
        if move == known.move and may_be_singular(s, frame, known, depth):
            threshold, frame.excluded = known.score - 3 * depth // 2, move
            score = search(s, frame, new_depth // 2, threshold - 1, threshold, expects_cut)
            frame.excluded = NO_MOVE
            if score < threshold:
                new_depth += 1 + (not is_pv and score < threshold - 25 and ply < s.depth)
            elif threshold >= beta:
                return threshold
            elif known.score >= beta:
                new_depth -= 1
        step(s, frame, move)
        if child.position.checkers and new_depth < depth and depth < 6 and ply < 2 * s.depth:
            new_depth += picker.stage != BAD_NOISY

        # 8. Late move reduction, then a null window at full depth, then the whole window.
        score = alpha + 1
        if depth >= 2 and tried > 1 + is_pv and (is_quiet or picker.stage == BAD_NOISY):
            reduction += expects_cut + (not is_improving) + expects_capture + (child.cutoffs > 3)
            reduction -= is_pv + history // margins.history_per_ply
            reduction -= (child.position.checkers != 0) + (move == frame.killer or not is_quiet)
            if reduction > 0 and new_depth > 1:
                score = -search(s, child, max(new_depth - reduction, 1), -alpha - 1, -alpha, True)
                new_depth += (score > best + margins.deeper) - (score < best + new_depth)
        if score > alpha and (tried > 1 or not is_pv):
            score = -search(s, child, new_depth, -alpha - 1, -alpha, not expects_cut)
        if score > alpha and is_pv:
            score = -search(s, child, new_depth, -beta, -alpha, False)
        if s.is_stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
        elif failed < MAX_TRIED:
            failures[failed] = move
            failed += 1

    # 9. With no legal move, it is mate or stalemate.
    if not tried:
        return alpha if frame.excluded else ply - WIN if position.checkers else 0

    # 10. Update the histories and the transposition table.
    cdef int bound = LOWER if best >= beta else LOWER | UPPER if best_move else UPPER
    if best >= beta:
        frame.cutoffs += 1
        update_histories(s, frame, best_move, failures, failed, depth)
    elif not best_move and (is_pv or expects_cut):
        credit_last_move(s, frame, depth)
    if not frame.excluded:
        update_correction(s, frame, best_move, best, bound, depth)
        s.table.store(position.key, ply, depth, bound, best, known.static_eval, best_move)
        frame.best_move = best_move
    return best


cdef inline bint may_be_singular(Search s, Frame* frame, const Entry* known, int depth) noexcept:
    cdef bint is_trusted = known.depth >= depth - 3 and known.age_and_bound & LOWER != 0
    cdef int ply = frame - s.root
    return depth >= 6 and is_trusted and abs(known.score) < DECIDED and 0 < ply < 2 * s.depth


cdef inline int bonus_at(Search s, int depth) noexcept:
    return s.margins.history_bonus * (4 * min(depth, 9) - 3) // 4


cdef inline void credit_last_move(Search s, Frame* frame, int depth) noexcept:
    """Reward the quiet move that led to a position where nothing was found after all."""
    if frame > s.root and frame.move and not is_noisy(&(frame - 1).position, frame.move):
        reward(s, frame - 1, frame.move, bonus_at(s, depth) // 2)


cdef inline void update_histories(
    Search s, Frame* frame, Move move, const Move* failures, int failed, int depth
) noexcept:
    cdef int index, bonus = bonus_at(s, depth)
    cdef bint is_quiet = not is_noisy(&frame.position, move)
    reward(s, frame, move, bonus)
    for index in range(failed):
        if is_quiet or is_noisy(&frame.position, failures[index]):
            reward(s, frame, failures[index], -bonus)
    if is_quiet:
        frame.killer = move


cdef inline void update_correction(
    Search s, Frame* frame, Move move, int score, int bound, int depth
) noexcept:
    """Note how far the static evaluation was off, to correct it in positions like this."""
    if frame.position.checkers or move and is_noisy(&frame.position, move):
        return
    cdef int feature, error = min(max(2 * depth * (score - frame.static_eval), -4_000), 4_000)
    if bound & (LOWER if error >= 0 else UPPER):
        for feature in range(CORRECTIONS):
            add_bonus(correction_of(s, frame, feature), error)


cdef int root_move(Search s, Move move, int depth, int alpha, int beta) noexcept:
    cdef Frame* root = s.root
    cdef bint is_null_window = beta == alpha + 1
    cdef int score, reduced = depth - 2 - (depth > 6) - (depth > 10)
    s.depth = depth
    root.static_eval = NO_SCORE if root.position.checkers else evaluate(s, &root.position)
    step(s, root, move)
    if is_null_window and depth > 3 and not (root + 1).position.checkers:
        if not is_noisy(&root.position, move):
            score = -search(s, root + 1, reduced, -beta, -alpha, True)
            if score <= alpha:
                return score
    return -search(s, root + 1, depth - 1, -beta, -alpha, is_null_window)
