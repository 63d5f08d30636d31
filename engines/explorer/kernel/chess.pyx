"""The scanner for chess: English SAN from the usual start, played by the chess kernel's rules."""

include "../../search/kernel.pxi"
include "../../chess/kernel/attacks.pxi"
include "../../chess/kernel/position.pxi"
include "../../chess/kernel/moves.pxi"
include "movetext.pxi"

cdef enum:
    UNSURE = -1
    HAS_STRICT_NUMBERS = 1
    FIVEFOLD_PLIES = 16  # No position can stand five times in fewer.

cdef uint8_t KINDS[256]  # By letter. Any other sign gives a pawn.
for _kind, _letter in enumerate("PNBRQK"):
    KINDS[ord(_letter)] = _kind

cdef Position START
arrange(&START, f"RNBQKBNR{8 * 'P'}{32 * '.'}{8 * 'p'}rnbqkbnr", WHITE, 0x8100000000000081, -1, 0)


cdef inline bint is_file(char sign) noexcept:
    return c'a' <= sign <= c'h'


cdef inline bint is_rank(char sign) noexcept:
    return c'1' <= sign <= c'8'


cdef int read_castling(const Position* position, const char** text) noexcept:
    cdef bint is_long = not strncmp(text[0], "O-O-O", 5)
    cdef Bits rook = castlings(position) & (FILE_A if is_long else FILE_H)
    text[0] += 5 if is_long else 3
    return king_of(position, position.turn) | lowest(rook) << 6 if rook else UNSURE


cdef Bits pawn_origins(const Position* position, int target, bint is_capture) noexcept:
    cdef int them = position.turn ^ 1
    cdef Bits empty = ~occupied(position), behind = forward(them, bit(target) & empty)
    if is_capture:
        return pawn_attacks(them, bit(target) & (position.sides[them] | position.en_passant))
    return behind | forward(them, behind & empty & rank_of(position.turn, 2))


cdef int read_move(const Position* position, const char** text) noexcept:
    """Read `[piece][file][rank][x]square[=piece]`, if just one legal move fits it."""
    cdef const char* at = text[0]
    cdef int kind = KINDS[<uint8_t>at[0]], promotion = 0, found = UNSURE, move
    cdef Bits origins = men(position, position.turn, kind)
    at += kind != PAWN
    # A file is the origin's unless it begins the word's last square.
    cdef bint has_file = is_file(at[0]) and (not is_rank(at[1]) or is_file(at[2]) or at[2] == c'x')
    if has_file:
        origins &= FILE_A << (at[0] - c'a')
        at += 1
    if kind != PAWN and is_rank(at[0]):
        origins &= rank_of(WHITE, at[0] - c'1')
        at += 1
    cdef bint is_capture = at[0] == c'x'
    at += is_capture
    if not (is_file(at[0]) and is_rank(at[1])) or (kind == PAWN and has_file != is_capture):
        return UNSURE
    cdef int target = 8 * (at[1] - c'1') + at[0] - c'a'
    at += 2
    if kind != PAWN:
        origins &= attacks_of(kind, target, occupied(position))
    else:
        origins &= pawn_origins(position, target, is_capture)
        if bit(target) & END_RANKS:
            promotion = KINDS[<uint8_t>at[1]] if at[0] == c'=' else PAWN
            if promotion == PAWN or promotion == KING:
                return UNSURE
            at += 2
    while origins and not position.sides[position.turn] & bit(target):
        move = take_lowest(&origins) | target << 6 | promotion << 12
        if is_legal(position, move):
            if found != UNSURE:
                return UNSURE
            found = move
    text[0] = at
    return found


cdef int play(Position* after, const Position* position, const char** text) noexcept:
    cdef bint is_castling = text[0][0] == c'O' and not strncmp(text[0], "O-O", 3)
    cdef int move = read_castling(position, text) if is_castling else read_move(position, text)
    if move != UNSURE:
        make(after, position, move)
        text[0] += text[0][0] == c'+' or text[0][0] == c'#'
    return move


cdef inline bint must_pass(Position* after, const Position* position) noexcept:
    return False


cdef Bits key_of(const Position* position) noexcept:
    """Return the kernel's key, less an en passant square on which no capture is legal."""
    cdef Bits rooks = position.castling_rooks, square = position.en_passant
    cdef Bits pawns = pawn_attacks(position.turn ^ 1, square) & men(position, position.turn, PAWN)
    while pawns:
        if is_legal(position, take_lowest(&pawns) | lowest(square) << 6):
            return position.key
    return position.key ^ scrambled(rooks | square) ^ scrambled(rooks)


cdef inline int image_of(const Position* position, int move) noexcept:
    return move


cdef bint is_open(const Position* position) noexcept:
    cdef Move moves[MAX_MOVES]
    if not position.kinds[PAWN] or position.halfmove_clock >= FIVEFOLD_PLIES:
        return False
    return list_legal(position, moves) > 0
