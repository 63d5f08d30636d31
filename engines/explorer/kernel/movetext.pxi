# Reading the moves of a tidy game, for any game that supplies these:
#
#     Position, START      a position, and the usual first one
#     play                 makes the move that a word names, and gives its number; or else UNSURE
#     must_pass            passes if the side to move has to, since records leave that out
#     key_of, image_of     a position's key, and a move's number as positions.py has them
#     is_open              whether the rules have surely not ended the game
#
# Nothing here refuses a game. It only gives up, and then the ordinary reader has the last word.

from libc.string cimport strncmp

from engines.explorer import positions as _positions, rows as _rows

cdef enum:
    MAX_ROWS = 32
    MAX_DEPTH = 50  # Of variations.
    MAX_LENGTH = 100_000  # In bytes, so that no limit of the reader's is near.
    UNFINISHED = 3

cdef int PLIES = _rows.PLIES, NONE_PLAYED = _positions.NO_MOVE, PASSED = _positions.PASSED
cdef int KEY_SHIFT = _rows.KEY_SHIFT, MOVE_SHIFT = _rows.MOVE_SHIFT
cdef int RESULT_SHIFT = _rows.RESULT_SHIFT

cdef struct Scan:
    const char* at  # The text ends in a NUL, which no rule accepts.
    Position last  # Of the main line.
    int plies
    Bits rows[MAX_ROWS]
    int length


cdef inline bint is_digit(char sign) noexcept:
    return c'0' <= sign <= c'9'


cdef inline bint is_space(char sign) noexcept:
    return sign == c' ' or sign == c'\n' or sign == c'\r'


cdef inline void skip_spaces(Scan* scan) noexcept:
    while is_space(scan.at[0]):
        scan.at += 1


cdef void add_row(Scan* scan, const Position* position, int ply, int move) noexcept:
    if ply > PLIES:
        return
    cdef Bits row = key_of(position) << KEY_SHIFT
    cdef int index
    for index in range(scan.length):
        if (scan.rows[index] ^ row) >> KEY_SHIFT == 0:
            return
    if ply == PLIES:
        move = NONE_PLAYED
    elif move != NONE_PLAYED and move != PASSED:
        move = image_of(position, move)
    scan.rows[scan.length] = row | move << MOVE_SHIFT | ply
    scan.length += 1


cdef bint skip_comment(Scan* scan) noexcept:
    """Pass over a comment, unless it is odd or has one of Parlour's own commands."""
    scan.at += 1
    while scan.at[0] != c'}':
        if scan.at[0] == c'{' or (0 <= scan.at[0] < c' ' and not is_space(scan.at[0])):
            return False
        if scan.at[0] == c'%' and not strncmp(scan.at, "%parlour", 8):
            return False
        scan.at += 1
    scan.at += 1
    return True


cdef bint skip_glyph(Scan* scan) noexcept:
    cdef int glyph = 0
    scan.at += 1
    if not is_digit(scan.at[0]):
        return False
    for _ in range(3):
        if is_digit(scan.at[0]):
            glyph = 10 * glyph + scan.at[0] - c'0'
            scan.at += 1
    return glyph < 256 and not is_digit(scan.at[0])


cdef bint skip_number(Scan* scan, int ply) noexcept:
    """Pass over a move number, if there is one and it is the one that is due."""
    cdef const char* at = scan.at
    cdef int number = 0
    while is_digit(at[0]) and number < 1000:
        number = 10 * number + at[0] - c'0'
        at += 1
    if at[0] != c'.' or scan.at[0] == c'0':
        return False
    cdef int dots = 3 if at[1] == c'.' and at[2] == c'.' else 1
    if HAS_STRICT_NUMBERS and (number != ply // 2 + 1 or (dots == 3) != ply % 2):
        return False
    scan.at = at + dots
    skip_spaces(scan)
    return True


cdef bint read_line(Scan* scan, const Position* start, int ply, int depth) noexcept:
    """Read a line of at least one move, as far as a `)`, a result or the end of the text."""
    cdef Position positions[2]
    cdef Position* now = positions
    cdef Position* before = positions + 1
    cdef int move, first = ply
    now[0] = start[0]
    while True:
        skip_spaces(scan)
        if scan.at[0] == c'{':
            if not skip_comment(scan):
                return False
        elif scan.at[0] == c'$':
            if ply == first or not skip_glyph(scan):
                return False
        elif scan.at[0] == c'(':
            scan.at += 1
            if ply == first or depth == MAX_DEPTH:
                return False
            if not read_line(scan, before, ply - 1, depth + 1) or scan.at[0] != c')':
                return False
            scan.at += 1
        elif (is_digit(scan.at[0]) and skip_number(scan, ply)) or (ply and scan.at[0] >= c'A'):
            move = play(before, now, &scan.at)
            if move == UNSURE and not depth and must_pass(before, now):
                add_row(scan, now, ply, PASSED)
                now, before, ply = before, now, ply + 1
                move = play(before, now, &scan.at)
            if move == UNSURE or not skip_suffix(scan):
                return False
            if not depth:
                add_row(scan, now, ply, move)
            now, before, ply = before, now, ply + 1
        else:
            scan.last, scan.plies = now[0], ply
            return ply > first


cdef inline bint skip_suffix(Scan* scan) noexcept:
    """Pass over a mark such as `!?`, and see that the move's word ends there."""
    for _ in range(2):
        scan.at += scan.at[0] == c'!' or scan.at[0] == c'?'
    return is_space(scan.at[0]) or scan.at[0] == c')' or not scan.at[0]


def scan(bytes text, int start, int result):
    """Return the rows of the moves from `start`, and what follows the moves; or None if unsure."""
    cdef Scan state
    cdef int index
    state.at, state.length = <const char*>text + start, 0
    if len(text) > MAX_LENGTH or not read_line(&state, &START, 0, 0):
        return None
    if result == UNFINISHED and not is_open(&state.last):
        return None
    add_row(&state, &state.last, state.plies, NONE_PLAYED)
    for index in range(state.length):
        state.rows[index] |= result << RESULT_SHIFT
    rows = (<char*>state.rows)[: state.length * sizeof(Bits)]
    return rows, text[state.at - <const char*>text :].rstrip(b" \r\n").decode()
