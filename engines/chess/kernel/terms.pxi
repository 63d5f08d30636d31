# The evaluation is a sum of terms. Each has a weight for the middlegame and one for the endgame,
# learnt by engines/tuning/chess.py. A term's values run from its own number up to the next term's.

cpdef enum Term:
    TEMPO = 0
    MATERIAL = TEMPO + 1  # By kind.
    PLACEMENT = MATERIAL + 5  # By kind and square, as if the king stood on its own left.
    FROM_OWN_KING = PLACEMENT + 384  # By kind, and by the ranks and files between the two.
    FROM_OTHER_KING = FROM_OWN_KING + 320
    KNIGHT_MOBILITY = FROM_OTHER_KING + 320  # By the number of safe squares.
    BISHOP_MOBILITY = KNIGHT_MOBILITY + 9
    ROOK_MOBILITY = BISHOP_MOBILITY + 14
    QUEEN_MOBILITY = ROOK_MOBILITY + 15
    DOUBLED = QUEEN_MOBILITY + 28
    ISOLATED = DOUBLED + 1  # On a closed file, and on an open one.
    BACKWARD = ISOLATED + 2
    ABREAST = BACKWARD + 2  # By rank, like those below.
    SUPPORTED = ABREAST + 8
    CANDIDATE = SUPPORTED + 8  # On an open file, with as many helpers as there are sentries.
    PASSED = CANDIDATE + 8
    PASSED_AND_BLOCKED = PASSED + 8
    PASSED_AND_FREE = PASSED_AND_BLOCKED + 8  # Nothing stands on its way, or attacks it.
    PASSED_MAY_STEP = PASSED_AND_FREE + 8
    OWN_KING_TO_PASSED = PASSED_MAY_STEP + 8  # For each step.
    OTHER_KING_TO_PASSED = OWN_KING_TO_PASSED + 8
    UNSTOPPABLE = OTHER_KING_TO_PASSED + 8
    ROOK_BEHIND_PASSED = UNSTOPPABLE + 1  # Our rook, theirs.
    SHELTER = ROOK_BEHIND_PASSED + 2  # By file and rank of the nearest pawn before the king.
    STORM = SHELTER + 32  # By rank of their nearest pawn, free and then blocked.
    BISHOP_PAIR = STORM + 16
    PAWNS_ON_BISHOPS_COLOUR = BISHOP_PAIR + 1  # All, and those that are blocked.
    OUTPOST = PAWNS_ON_BISHOPS_COLOUR + 2  # Knight, bishop.
    BEHIND_PAWN = OUTPOST + 2
    ROOK_ON_FILE = BEHIND_PAWN + 2  # Half open, open.
    PAWNS_FOR_PIECE = ROOK_ON_FILE + 2  # By kind, for each pawn over five.
    KING_EXPOSURE = PAWNS_FOR_PIECE + 4  # For each square from which a queen would check.
    ZONE_ATTACKS = KING_EXPOSURE + 1  # By kind, and by how many pieces join in.
    WEAK_ZONE = ZONE_ATTACKS + 16  # By number of squares, without and with a queen.
    SAFE_CHECK = WEAK_ZONE + 16  # By kind, for the side that waits and then the side to move.
    UNSAFE_CHECK = SAFE_CHECK + 8
    FLANK_ATTACKS = UNSAFE_CHECK + 4
    THREAT_BY_PAWN = FLANK_ATTACKS + 1  # By victim, and likewise by who is to move.
    THREAT_BY_MINOR = THREAT_BY_PAWN + 10
    THREAT_BY_ROOK = THREAT_BY_MINOR + 10
    HANGING = THREAT_BY_ROOK + 10
    THREAT_BY_PUSH = HANGING + 10
    QUEEN_HARASSED = THREAT_BY_PUSH + 2  # Safe squares from which a knight, or a slider, would.
    RESTRICTED = QUEEN_HARASSED + 2  # Squares that we both attack, and they do not hold.
    SPACE = RESTRICTED + 1
    TERMS = SPACE + 1

ctypedef int64_t Score  # Both halves in one word, so that one addition adds both.

cdef struct Sum:  # Adds up the weights, for play.
    const Score* weights
    Score total

cdef struct Trace:  # Counts the terms, for training.
    int8_t counts[TERMS]

ctypedef fused Tally:
    Sum
    Trace


cdef inline Score paired(int middlegame, int endgame) noexcept:
    return endgame * (1LL << 32) + middlegame


cdef inline int middlegame_of(Score score) noexcept:
    return <int>score


cdef inline int endgame_of(Score score) noexcept:
    return (score + (1LL << 31)) >> 32


cdef inline void add(Tally* tally, int side, int term, int times) noexcept:
    if side == BLACK:
        times = -times
    if Tally is Sum:
        tally.total += tally.weights[term] * times
    else:
        tally.counts[term] += times
