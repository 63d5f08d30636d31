# The search to a depth: principal variation search, with Michael Buro's ProbCut.

cdef enum:
    FEW_EMPTIES = 11  # So few that solving is quicker than guessing.

cdef struct Margins:  # How far a deep search is trusted to stay from a shallow one.
    int base
    int per_ply  # That the shallow one skips.
    int per_square  # That is filled, once 40 are empty, since the game then sharpens.
    int tempo  # The bonus for the side to move, on a full board.


cdef int midgame(Search search, const Node* node, int depth, int alpha, int beta) noexcept:
    cdef Bits moves, key
    cdef Entry* entry
    cdef Node child
    cdef MoveList listed
    cdef Move* move
    cdef int score, best = -BEST - 1, square = -1, empties = count(~(node.own | node.other))

    # 1. At the horizon, evaluate. Near the end, solve.
    if search.visit() or depth == 0:
        return at_horizon(search, node)
    if empties <= min(depth, FEW_EMPTIES):
        alpha, beta = whole_discs(alpha), -whole_discs(-beta)
        return DISC * solve_between(search, node.own, node.other, alpha, beta, 0)

    # 2. A pass costs no depth.
    moves = moves_of(node.own, node.other)
    if not moves:
        if not moves_of(node.other, node.own):
            return DISC * final_lead(node.own, node.other)
        play(&child, node, 0, 0)
        return -midgame(search, &child, depth, -beta, -alpha)
    if depth == 1:
        return last_ply(search, node, moves, beta)

    # 3. Transposition table cutoff.
    key = key_of(node.own, node.other)
    entry = search.table.find(key)
    if entry:
        square = entry.square
        if entry.depth >= depth and (entry.lower >= beta or entry.lower == entry.upper):
            return entry.lower
        if entry.depth >= depth and entry.upper <= alpha:
            return entry.upper

    # 4. ProbCut: if a shallow search is far outside the window, a deep one will probably be too.
    if beta == alpha + 1 and depth >= 3:
        score = probcut(search, node, depth, beta, empties)
        if score:
            return beta if score > 0 else alpha

    # 5. Try the table's move, before the others are so much as listed.
    if square >= 0 and moves >> square & 1:
        play(&child, node, 1ULL << square, flips_of(node.own, node.other, square))
        best = -midgame(search, &child, depth - 1, -beta, -alpha)
        moves ^= 1ULL << square

    # 6. Show with a null window that each other move is no better, or else search it in full.
    listed.length = 0
    if best < beta:
        list_moves(&listed, node.own, node.other, moves)
        if depth >= 3 and listed.length > 1:
            score_moves(search, &listed, node, (depth - 3) // 5)
    cdef int floor
    while listed.length and best < beta:
        move, floor = take_best(&listed), max(alpha, best)
        play(&child, node, 1ULL << move.square, move.flips)
        if best >= -BEST:
            score = -midgame(search, &child, depth - 1, -floor - 1, -floor)
        if best < -BEST or floor < score < beta:
            score = -midgame(search, &child, depth - 1, -beta, -floor)
        if score > best:
            best, square = score, move.square
    if not search.is_stopped:
        search.table.store(key, depth, depth + 4, alpha, beta, best, square)
    return best


cdef inline int at_horizon(Search search, const Node* node) noexcept:
    """Evaluate, with a bonus that offsets how a search flatters the side that chose last."""
    return search.evaluator.score(node) + search.margins.tempo * count(node.own | node.other) // 64


cdef inline int whole_discs(int score) noexcept:
    """Return a score in whole discs, rounded down where C would round towards zero."""
    return (score + 2 * BEST) // DISC - 2 * BEST // DISC


cdef inline int last_ply(Search search, const Node* node, Bits moves, int beta) noexcept:
    cdef Node child
    cdef int best = -BEST
    while moves and best < beta:
        play(&child, node, moves & -moves, flips_of(node.own, node.other, lowest(moves)))
        best = max(best, -at_horizon(search, &child))
        search.nodes += 1
        moves &= moves - 1
    return best


cdef inline int probcut(
    Search search, const Node* node, int depth, int beta, int empties
) noexcept:
    """Return 1 if the score is very likely to reach `beta`, -1 if very unlikely, and else 0."""
    cdef int shallow = depth // 4 * 2 + depth % 2  # Of the same parity, which agrees best.
    cdef int margin = search.margins.base + search.margins.per_ply * (depth - shallow)
    margin += search.margins.per_square * max(40 - empties, 0)
    cdef int static_eval = search.evaluator.score(node), high = beta + margin, low = beta - margin
    if static_eval >= beta and high < BEST:
        return midgame(search, node, shallow, high - 1, high) >= high
    if static_eval < beta and low > -BEST:
        return -1 if midgame(search, node, shallow, low - 1, low) < low else 0
    return 0
