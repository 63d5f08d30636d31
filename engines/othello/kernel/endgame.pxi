# The exact solver. Its scores are in discs, and all its windows are null.

cdef enum:  # Numbers of empty squares.
    LISTED_FROM = 7
    CAREFUL_FROM = 11
    EVALUATED_FROM = 13


cdef int solve_between(
    Search search, Bits own, Bits other, int alpha, int beta, int guess
) noexcept:
    """Close in on the score from a guess, with one null window after another: MTD(f)."""
    cdef int threshold, lower = -64, upper = 64, empties = count(~(own | other))
    while lower < upper and lower < beta and upper > alpha and not search.is_stopped:
        # Every score is even, so an odd threshold parts them best.
        threshold = min(max(guess - 1, lower, alpha), upper - 1, beta - 1) | 1
        guess = solve(search, own, other, threshold, empties)
        if guess > threshold:
            lower = guess
        else:
            upper = guess
    return upper if upper <= alpha else lower


cdef int solve(Search search, Bits own, Bits other, int alpha, int empties) noexcept:
    """Return a lower bound over `alpha` if the score is over it, and otherwise an upper bound."""
    cdef Bits ours, moves, key, odd = odd_regions(~(own | other))
    cdef Entry* entry
    cdef Node node
    cdef MoveList listed
    cdef Move* move
    cdef int index, score, best = NO_MOVE, square = -1

    # 1. The last squares have their own code.
    if empties < LISTED_FROM:
        if empties > 2:
            return last_few(search, own, other, alpha, empties, odd)
        if empties == 2:
            return last_two(search, own, other, alpha)
        if empties == 1:
            return last_one(search, own, other, lowest(~(own | other)))
        return final_lead(own, other)
    if search.visit():
        return 0
    key = key_of(own, other)
    prefetch(search.table.bucket(key))

    # 2. Stability cutoff: the other side's stable discs may already be too many.
    score = upper_bound(own, other, alpha)
    if score <= alpha:
        return score

    # 3. Pass, or end the game.
    moves = moves_of(own, other)
    if not moves:
        if not moves_of(other, own):
            return final_lead(own, other)
        return -solve(search, other, own, -alpha - 1, empties)

    # 4. Transposition table cutoff. An estimate settles nothing, but its move is tried first.
    list_moves(&listed, own, other, moves)
    entry = search.table.find(key)
    if entry:
        square = entry.square
        if entry.depth == SOLVED and entry.lower > DISC * alpha:
            return entry.lower // DISC
        if entry.depth == SOLVED and entry.upper <= DISC * alpha:
            return entry.upper // DISC

    # 5. With much left to search: enhanced transposition cutoff, and more careful ordering.
    if empties >= CAREFUL_FROM:
        for index in range(listed.length):
            move = listed.moves + index
            ours = own | move.flips | 1ULL << move.square
            entry = search.table.find(key_of(other & ~ours, ours))
            if entry and entry.depth == SOLVED and -entry.upper > DISC * alpha:
                return -entry.upper // DISC
    if empties >= EVALUATED_FROM and listed.length > 1:
        search.evaluator.set_up(&node, own, other)
        score_moves(search, &listed, &node, max(empties - 16, 0) // 3)
    for index in range(listed.length):
        move = listed.moves + index
        move.order_score += 12 * (odd >> move.square & 1) + 10000 * (move.square == square)

    # 6. Search until a move beats `alpha`.
    while listed.length and best <= alpha:
        move = take_best(&listed)
        ours = own | move.flips | 1ULL << move.square
        score = -solve(search, other & ~ours, ours, -alpha - 1, empties - 1)
        if score > best:
            best, square = score, move.square
    if not search.is_stopped:
        alpha *= DISC
        search.table.store(key, SOLVED, empties, alpha, alpha + 1, DISC * best, square)
    return best
