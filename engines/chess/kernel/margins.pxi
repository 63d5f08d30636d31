# What the search's pruning and reductions go by. engines/tuning/chess_margins.py tunes the values,
# which are in margins.json. Unless a comment says otherwise, one is in centipawns.

from libc.math cimport log

cdef struct Margins:
    int reverse_futility  # For each ply, like the next.
    int razoring
    int null_move  # The lead that makes the null move's search one ply shallower.
    int probcut
    int futility
    int futility_per_ply
    int quiet_exchange  # What a quiet move may lose, times the square of the plies left.
    int noisy_exchange  # What a capture may lose for each ply.
    int delta
    int deeper  # By how much a reduced search must beat the best to earn an extra ply.
    int history_pruning  # In points of history for each ply, like the next two.
    int history_bonus
    int history_per_ply
    int reduction_base  # In hundredths of a ply.
    int reduction_growth  # The same, times the logarithms of the depth and of the moves tried.
    int correction_divisor  # The points of correction history that make a centipawn.


cdef void lay_out_reductions(Search s) noexcept:
    cdef int depth, tried
    for depth in range(1, 64):
        for tried in range(1, 64):
            s.reductions[depth][tried] = <int>(
                s.margins.reduction_base + s.margins.reduction_growth * log(depth) * log(tried)
            ) // 100
