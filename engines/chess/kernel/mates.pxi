# Short mates, by trying every move. The main search prunes, so it can overlook a sacrifice.

cdef bint is_mated_within(Search s, const Position* position, int plies) noexcept:
    """Whether the side to move is mated, whatever it does. `plies` is even, and 0 means now."""
    cdef Move moves[MAX_MOVES]
    cdef Position child
    if s.visit() or not (plies or position.checkers):
        return False
    cdef int index, legal = list_legal(position, moves)
    if not legal or not plies:
        return not legal and position.checkers != 0
    for index in range(legal):
        make(&child, position, moves[index])
        if not mating_move(s, &child, plies - 1):
            return False
    return True


cdef Move mating_move(Search s, const Position* position, int plies) noexcept:
    cdef Move moves[MAX_MOVES]
    cdef Position child
    cdef int index
    for index in range(list_legal(position, moves)):
        make(&child, position, moves[index])
        if is_mated_within(s, &child, plies - 1):
            return moves[index]
    return NO_MOVE


cdef list longest_defence(Search s, const Position* position, int plies):
    """Return the line to a mate that takes exactly `plies`, from the side that is mated."""
    cdef Move moves[MAX_MOVES]
    cdef Position child, grandchild
    cdef Move answer
    for index in range(list_legal(position, moves) if plies else 0):
        make(&child, position, moves[index])
        if plies == 2 or not mating_move(s, &child, plies - 3):
            answer = mating_move(s, &child, plies - 1)
            make(&grandchild, &child, answer)
            return [moves[index], answer, *longest_defence(s, &grandchild, plies - 2)]
    return []
