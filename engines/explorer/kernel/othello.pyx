"""The scanner for Othello: squares from the usual start, played by the Othello kernel's rules."""

include "../../search/kernel.pxi"
include "../../othello/kernel/board.pxi"

cdef struct Position:
    Bits own
    Bits other
    int turn
    Bits hashes[8]  # One for each symmetry.

include "movetext.pxi"

cdef enum:
    UNSURE = -1
    HAS_STRICT_NUMBERS = 0

cdef Position START
cdef Bits TURN_KEY = _positions.TURN_KEY
cdef Bits DISC_KEYS[2][64][8]
cdef int IMAGES[8][64]


cdef lay_out_keys():
    keys = _positions.keys_for(_positions.Kind("othello", _positions.Size(8, 8)))
    for way, symmetry in enumerate(keys.symmetries):
        START.hashes[way] = keys.empty_key
        for cell, image in enumerate(symmetry):
            IMAGES[way][cell] = image
            for side, symbol in enumerate("XO"):
                DISC_KEYS[side][cell][way] = _positions.piece_key(symbol, image)
    START.own, START.other = 0x0000000810000000, 0x0000001008000000  # e4 and d5, d4 and e5.
    toggle(&START, 0, START.own)
    toggle(&START, 1, START.other)


lay_out_keys()


cdef inline void toggle(Position* position, int side, Bits discs) noexcept:
    cdef int way
    while discs:
        for way in range(8):
            position.hashes[way] ^= DISC_KEYS[side][lowest(discs)][way]
        discs &= discs - 1


cdef inline void pass_turn(Position* after, const Position* position) noexcept:
    cdef int way
    after.own, after.other, after.turn = position.other, position.own, position.turn ^ 1
    for way in range(8):
        after.hashes[way] = position.hashes[way] ^ TURN_KEY


cdef int play(Position* after, const Position* position, const char** text) noexcept:
    cdef int column = (text[0][0] | 0x20) - c'a'  # In either case.
    if not (0 <= column < 8 and c'1' <= text[0][1] <= c'8'):
        return UNSURE
    cdef int square = 8 * (text[0][1] - c'1') + column
    cdef Bits disc = 1ULL << square, flips = flips_of(position.own, position.other, square)
    if not flips or disc & (position.own | position.other):
        return UNSURE
    pass_turn(after, position)
    after.own ^= flips
    after.other |= flips | disc
    if count(after.own | after.other) <= 4 + PLIES:  # No later key is asked for.
        toggle(after, position.turn, flips | disc)
        toggle(after, after.turn, flips)
    text[0] += 2
    return square


cdef inline bint must_pass(Position* after, const Position* position) noexcept:
    if moves_of(position.own, position.other):
        return False
    pass_turn(after, position)
    return True


cdef inline int best_symmetry(const Position* position) noexcept:
    cdef int way, best = 0
    for way in range(1, 8):
        if position.hashes[way] < position.hashes[best]:
            best = way
    return best


cdef inline Bits key_of(const Position* position) noexcept:
    return position.hashes[best_symmetry(position)]


cdef inline int image_of(const Position* position, int move) noexcept:
    return IMAGES[best_symmetry(position)][move]


cdef inline bint is_open(const Position* position) noexcept:
    return moves_of(position.own, position.other) != 0
