# The search to a fixed depth, for the levels that err and for positions too hard to solve.

cdef enum:
    NOTE_BITS = 20
    # As in the evaluation in plain Python.
    THREAT = 40
    THREAT_ON_OWN_ROW = 50
    STEP_TOWARDS_CENTRE = 6

cdef struct Note:
    Bits key
    int16_t lower
    int16_t upper
    uint8_t depth
    uint8_t best  # Its place in `Grid.by_centrality`.


@cython.final
cdef class Lookahead(Kernel):
    cdef Grid grid
    cdef Memory memory
    cdef Note* notes
    cdef int root_empties

    def __init__(self, int columns, int rows):
        self.grid = grid_of(columns, rows)
        self.memory = Memory(sizeof(Note) << NOTE_BITS)
        self.notes = <Note*>self.memory.start

    def score(self, Bits own, Bits other, int depth, int alpha, int beta):
        """Score a position after a root move: exact between `alpha` and `beta`, else a bound."""
        cdef Board board = board_of(&self.grid, own, other)
        self.root_empties = board.empties + 1
        if has_four(&self.grid, other):
            return 1 - WIN
        if board.own_threats & landings(&self.grid, &board):
            return WIN - 2
        return self.unless_stopped(self.search(&board, depth, alpha, beta))

    cdef int search(self, const Board* board, int depth, int alpha, int beta) noexcept:
        cdef const Grid* grid = &self.grid
        cdef Bits move, moves = safe_moves(grid, board), key = key_of(board)
        cdef Note* note = self.notes + (key * GOLDEN_RATIO >> (64 - NOTE_BITS))
        cdef Board child
        cdef int turn, place, score, best = -WIN, first = 0, best_place = 0

        # 1. The game may be over, or the depth used up.
        if self.visit() or not board.empties:
            return 0
        if not moves:
            return self.root_empties - board.empties + 2 - WIN
        if depth <= 0:
            return evaluate(grid, board)

        # 2. An earlier visit may settle it, and otherwise says which move to try first.
        if note.key == key:
            first = note.best
            if note.depth >= depth and note.lower >= beta:
                return note.lower
            if note.depth >= depth and note.upper <= alpha:
                return note.upper

        # 3. Try that move, and then the others from the centre outwards.
        for turn in range(grid.columns):
            place = first if turn == 0 else turn - (turn <= first)
            move = moves & grid.by_centrality[place]
            if move and best < beta:
                child = after(grid, board, move)
                score = -self.search(&child, depth - 1, -beta, -max(alpha, best))
                if score > best:
                    best, best_place = score, place
        if not self.is_stopped:
            note[0] = Note(
                key, best if best > alpha else -WIN, best if best < beta else WIN, depth, best_place
            )
        return best


cdef inline int evaluate(const Grid* grid, const Board* board) noexcept:
    cdef Bits own_rows = grid.upper_rows if board.empties & 1 else ~grid.upper_rows
    cdef int place, score = (
        THREAT * (count(board.own_threats) - count(board.other_threats))
        + THREAT_ON_OWN_ROW * count(board.own_threats & own_rows)
        - THREAT_ON_OWN_ROW * count(board.other_threats & ~own_rows)
    )
    cdef Bits band = 0
    for place in range(grid.columns - 2):
        band |= grid.by_centrality[place]
        if (grid.columns - place) & 1:
            score += STEP_TOWARDS_CENTRE * (count(board.own & band) - count(board.other & band))
    return score
