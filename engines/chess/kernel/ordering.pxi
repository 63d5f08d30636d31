# Move ordering, by staged generation and history. Most nodes end after a move or two, so
# each kind of move is listed only when its turn comes.

cdef enum:
    MAX_HISTORY = 16_384
    CORRECTION_BITS = 14
    CORRECTIONS = 4
    FOREMOST = 1 << 20

cdef enum Stage:
    TABLE_MOVE, LIST_NOISY, GOOD_NOISY, QUIET, BAD_NOISY

cdef struct Histories:  # How well each move has done. A "step" is a side, a kind and a target.
    int16_t quiets[2][2][2][4096]  # By side, whether origin and target are attacked, and squares.
    int16_t captures[768][7]  # By step and victim.
    int16_t continuations[768][768]  # By the step before, and the step.
    int16_t corrections[2][CORRECTIONS][1 << CORRECTION_BITS]  # The evaluation's errors, by side.

cdef struct Picker:
    Stage stage
    Move table_move
    bint skips_quiets  # But not the checks among them, once they are listed.
    bint is_check  # Whether the last move picked was such a check.
    int checks  # That are yet to be picked.
    int start  # The moves from here to `end` are yet to be tried.
    int end
    int losers  # The losing captures gather at the front.
    Move moves[MAX_MOVES]
    int scores[MAX_MOVES]


cdef inline int step_of(const Position* position, Move move) noexcept:
    return 384 * position.turn + 64 * position.kind_at[origin_of(move)] + target_of(move)


cdef inline int16_t* capture_history(Search s, const Position* position, Move move) noexcept:
    return &s.histories.captures[step_of(position, move)][position.kind_at[target_of(move)]]


cdef inline int16_t* butterfly_history(Search s, const Frame* frame, Move move) noexcept:
    cdef int flees = frame.threats >> origin_of(move) & 1
    cdef int ventures = frame.threats >> target_of(move) & 1
    return &s.histories.quiets[frame.position.turn][flees][ventures][move & 4095]


cdef inline int quiet_history(Search s, const Frame* frame, Move move) noexcept:
    cdef int step = step_of(&frame.position, move)
    cdef int by_squares = butterfly_history(s, frame, move)[0]
    return by_squares + frame.continuations[step] + (frame - 1).continuations[step]


cdef inline void add_bonus(int16_t* history, int bonus) noexcept:
    """Add a bonus with history gravity: the nearer its limit, the less an entry moves."""
    history[0] += bonus - history[0] * abs(bonus) // MAX_HISTORY


cdef inline void reward(Search s, Frame* frame, Move move, int bonus) noexcept:
    cdef int step = step_of(&frame.position, move)
    if is_noisy(&frame.position, move):
        add_bonus(capture_history(s, &frame.position, move), bonus)
    else:
        add_bonus(butterfly_history(s, frame, move), bonus)
        add_bonus(frame.continuations + step, bonus)
        add_bonus((frame - 1).continuations + step, bonus)


cdef inline int16_t* correction_of(Search s, const Frame* frame, int feature) noexcept:
    """Return the entry for one side's pieces, the other's, the pawns, or the last two moves."""
    cdef const Position* position = &frame.position
    cdef Bits key = position.pawn_key
    if feature <= BLACK:
        key = (position.sides[feature] & ~position.kinds[PAWN]) * GOLDEN_RATIO
    elif feature == CORRECTIONS - 1:
        key = (<Bits>frame.move << 16 | (frame - 1).move) * GOLDEN_RATIO
    return &s.histories.corrections[position.turn][feature][key >> (64 - CORRECTION_BITS)]


cdef inline void start_picking(Picker* picker, Move table_move, bint skips_quiets) noexcept:
    picker.stage, picker.table_move, picker.skips_quiets = TABLE_MOVE, table_move, skips_quiets
    picker.is_check, picker.checks = False, 0


cdef inline void score_quiets(Search s, const Frame* frame, Picker* picker) noexcept:
    """Score the quiet moves: checks that lose nothing first, then the killer, then by history."""
    cdef const Position* position = &frame.position
    cdef Bits checking[6]
    cdef Move move
    cdef int index, king = king_of(position, position.turn ^ 1)
    checking[PAWN] = pawn_attacks(position.turn ^ 1, bit(king))
    checking[KNIGHT] = REACH[king].knight
    checking[BISHOP] = diagonally(king, occupied(position))
    checking[ROOK] = straight(king, occupied(position))
    checking[QUEEN], checking[KING] = checking[BISHOP] | checking[ROOK], 0
    for index in range(picker.start, picker.end):
        move = picker.moves[index]
        picker.scores[index] = quiet_history(s, frame, move) + FOREMOST * (move == frame.killer)
        if checking[position.kind_at[origin_of(move)]] & bit(target_of(move)):
            if wins_at_least(position, move, 0):
                picker.scores[index] += 2 * FOREMOST
                picker.checks += 1


cdef inline Move take_best(Picker* picker) noexcept:
    cdef int index, best = picker.start, top = picker.scores[best]
    for index in range(picker.start + 1, picker.end):
        if picker.scores[index] > top:
            best, top = index, picker.scores[index]
    cdef Move move = picker.moves[best]
    picker.moves[best] = picker.moves[picker.start]
    picker.scores[best] = picker.scores[picker.start]
    picker.start += 1
    return move


cdef Move pick(Search s, const Frame* frame, Picker* picker) noexcept:
    """Return the next move: the table's, good captures, quiets, bad captures, then `NO_MOVE`."""
    cdef const Position* position = &frame.position
    cdef Move move
    cdef int index
    if picker.stage == TABLE_MOVE:
        picker.stage = LIST_NOISY
        if picker.table_move:
            return picker.table_move
    if picker.stage == LIST_NOISY:
        picker.stage, picker.start, picker.losers = GOOD_NOISY, 0, 0
        picker.end = list_moves(position, picker.moves, True)
        for index in range(picker.end):
            move = picker.moves[index]
            picker.scores[index] = 24 * gain_of(position, move)
            picker.scores[index] += capture_history(s, position, move)[0]
    if picker.stage == GOOD_NOISY:
        while picker.start < picker.end:
            move = take_best(picker)
            if move == picker.table_move:
                continue
            if wins_at_least(position, move, -20):
                return move
            picker.moves[picker.losers] = move
            picker.losers += 1
        picker.stage = QUIET
        if not picker.skips_quiets:
            picker.end += list_moves(position, picker.moves + picker.start, False)
            score_quiets(s, frame, picker)
    if picker.stage == QUIET:
        while picker.start < picker.end and (picker.checks or not picker.skips_quiets):
            move = take_best(picker)
            picker.is_check = picker.checks > 0
            picker.checks -= picker.is_check
            if move != picker.table_move:
                return move
        picker.stage, picker.start, picker.is_check = BAD_NOISY, 0, False
    picker.start += 1
    return picker.moves[picker.start - 1] if picker.start <= picker.losers else NO_MOVE
