# Discs that can never be flipped put an upper bound on the other side's score.

cdef inline Bits on_full_lines(Bits filled, int step, Bits low_ends, Bits high_ends) noexcept:
    """Return the squares whose line along `step` is full. The masks hold the ends of the lines."""
    cdef Bits to_high = filled, to_low = filled
    for _ in range(3):
        to_high &= high_ends | (to_high >> step)
        to_low &= low_ends | (to_low << step)
        high_ends |= high_ends >> step
        low_ends |= low_ends << step
        step *= 2
    return to_high & to_low


cdef inline Bits stable_discs(Bits discs, Bits filled) noexcept:
    """Return the discs whose every line is full, or ends at them or at another stable disc."""
    cdef Bits left = 0x0101010101010101ULL, right = left << 7, top = 0xFF, bottom = top << 56
    cdef Bits rim = ~(INNER_COLUMNS & INNER_ROWS)
    cdef Bits across = on_full_lines(filled, 1, left, right) | ~INNER_COLUMNS
    cdef Bits down = on_full_lines(filled, 8, top, bottom) | ~INNER_ROWS
    cdef Bits falling = on_full_lines(filled, 9, top | left, bottom | right) | rim
    cdef Bits rising = on_full_lines(filled, 7, top | right, bottom | left) | rim
    cdef Bits known = 1, stable = 0
    while stable != known:
        known = stable
        stable = (
            discs
            & (across | known << 1 | known >> 1)
            & (down | known << 8 | known >> 8)
            & (falling | known << 9 | known >> 9)
            & (rising | known << 7 | known >> 7)
        )
    return stable


cdef inline int upper_bound(Bits own, Bits other, int alpha) noexcept:
    """Return the most that the side to move can score, if that could be as low as `alpha`."""
    if 64 - 2 * (count(other) - 4) > alpha:
        return 64
    return 64 - 2 * count(stable_discs(other, own | other))


def stable(Bits discs, Bits filled):
    return stable_discs(discs, filled)
