# Retrograde analysis: the distance to mate from every position of a slice.
#
# The mates are found first, then the wins in one ply, the losses in two, and so on. A position is
# won once some move leads to a lost one, and lost once no move leads to one that still holds. What
# is left is drawn. An exit, which is a move to another slice, takes its score from there, and
# counts from the ply that this score names.

cdef enum:
    MATE = 127  # A win scores this less its plies, and a loss the negative of that.
    UNSCORED = -128

cdef struct Row:
    Bits holding  # The legal positions that are not known to be won.
    Bits lost
    Bits waiting  # Those with an exit that does not count yet, or never will, as it draws.
    Ending ending
    uint8_t due  # The next ply at which an exit counts.


cdef inline int backed_up(int score) noexcept:
    """Return the score of a move, given that of the position after it."""
    return -score + (score > 0) - (score < 0)


@cython.final
cdef class Slice:
    """A slice's scores, and the work on them, which can be broken off and taken up again."""

    cdef Memory memory, workspace
    cdef int8_t* scores  # By place. Until a position is decided, that of its best exit.
    cdef Row* rows
    cdef int size, opened, ply  # The number of rows, those whose exits are scored, and the ply.
    cdef bint has_work[2][MATE + 1]  # By turn and ply: whether anything could be decided.

    cdef lay_out(self, Ending ending):
        cdef int kings = 64 if ending.men[FIRST].kind == PAWN else CORNER_SQUARES
        cdef int firsts = 64 if is_piece(ending.men[FIRST]) else 1
        cdef int seconds = 64 if is_piece(ending.men[SECOND]) else 1
        cdef int king, pair, turn
        self.size = kings * firsts * seconds * 2
        self.memory, self.workspace = Memory(64 * self.size), Memory(sizeof(Row) * self.size)
        self.scores, self.rows = <int8_t*>self.memory.start, <Row*>self.workspace.start
        self.has_work[WHITE][0] = self.has_work[BLACK][0] = True
        for king in range(64):
            if kings == CORNER_SQUARES and not king >> 3 <= king & 7 <= 3:
                continue
            ending.men[WHITE_KING].square = king
            for pair in range(firsts * seconds):
                if firsts > 1:
                    ending.men[FIRST].square = pair // seconds
                if seconds > 1:
                    ending.men[SECOND].square = pair % seconds
                for turn in range(2):
                    ending.turn = turn
                    self.rows[row_of(&ending)] = Row(legal_in(&ending), 0, 0, ending, 0)

    cdef solve(self, Solver solver):
        cdef int turn, row
        while self.opened < self.size:
            if self.opened % 1024 == 1023:
                solver.budget.check(0)
            self.score_exits(solver, self.opened)
            self.opened += 1
        while self.ply < MATE:
            for turn in range(2):
                if self.has_work[turn][self.ply]:
                    solver.budget.check(0)
                    for row in range(turn, self.size, 2):
                        self.decide(row)
                    self.has_work[turn][self.ply] = False
            self.ply += 1
        for row in range(self.size):
            self.fill(row, self.rows[row].holding & ~self.rows[row].lost, 0)
        self.workspace = None

    cdef inline void fill(self, int row, Bits positions, int score) noexcept:
        while positions:
            self.scores[64 * row + take_lowest(&positions)] = score

    cdef int score_exits(self, Solver solver, int row) except -1:
        cdef const Ending* ending = &self.rows[row].ending
        cdef Bits targets, kings, legal = self.rows[row].holding
        cdef Ending after
        cdef Man mover
        cdef int man, target, king
        memset(self.scores + 64 * row, UNSCORED, 64)
        for man in range(BLACK_KING if legal else 0):
            mover = ending.men[man]
            if mover.kind == NOBODY:
                continue
            if mover.side == ending.turn:
                targets = exits_of(ending, man)
                while targets:
                    target = take_lowest(&targets)
                    after = moved(ending, man, target)
                    kings = legal & legal_in(&after) & ~BETWEEN[mover.square][target]
                    while kings:
                        king = after.men[BLACK_KING].square = take_lowest(&kings)
                        self.offer(row, bit(king), solver.score_move(after, man, mover.square))
            elif ending.turn == BLACK and man != WHITE_KING:
                after = moved(ending, BLACK_KING, mover.square)
                if legal_in(&after) & bit(mover.square):
                    kings = legal & REACH[mover.square].king
                    self.offer(row, kings, backed_up(solver.look_up(after)))
        return 0

    cdef inline void offer(self, int row, Bits positions, int score) noexcept:
        cdef int place
        self.rows[row].waiting |= positions
        while positions:
            place = 64 * row + take_lowest(&positions)
            self.scores[place] = max(self.scores[place], score)

    cdef inline void decide(self, int index) noexcept:
        """Score the positions of a row that are won or lost in just this many plies."""
        cdef Row* row = self.rows + index
        cdef Bits found, undecided = row.holding & ~row.lost
        if not undecided:
            return
        cdef Bits ready = self.count_exits(index, undecided) if row.due == self.ply else 0
        if self.ply & 1:
            found = undecided & ~self.without_move(index, undecided & ~ready, True)
            row.holding ^= found
        else:
            found = self.without_move(index, undecided & ~row.waiting, False)
            if found and not self.ply:  # Stalemate is like an exit that draws.
                row.waiting |= found & ~in_check(&row.ending, row.ending.turn)
                found &= ~row.waiting
            row.lost |= found
        if found:
            self.fill(index, found, MATE - self.ply if self.ply & 1 else self.ply - MATE)
            self.has_work[row.ending.turn ^ 1][self.ply + 1] = True

    cdef Bits count_exits(self, int index, Bits undecided) noexcept:
        """Return the positions whose best exits count from now, and note when the next are due."""
        cdef Row* row = self.rows + index
        cdef Bits ready = 0, waiting = row.waiting & undecided
        cdef int king, plies
        row.due = MATE
        while waiting:
            king = take_lowest(&waiting)
            plies = MATE - abs(self.scores[64 * index + king])
            if plies == self.ply:
                ready |= bit(king)
            elif self.ply < plies < row.due:
                row.due = plies
        row.waiting ^= ready
        self.has_work[row.ending.turn][row.due] = True
        return ready

    cdef inline Bits goals(self, int row, bint are_lost) noexcept:
        return self.rows[row].lost if are_lost else self.rows[row].holding

    cdef inline Bits without_move(self, int row, Bits positions, bint to_lost) noexcept:
        """Return the positions with no move in the slice to a lost one, or to one that holds."""
        cdef const Ending* ending = &self.rows[row].ending
        cdef Bits goals, targets, blockers = standing(ending)
        cdef Ending after
        cdef Man mover
        cdef int man, target, symmetry, stride
        if ending.turn == BLACK:
            goals = self.goals(row ^ 1, to_lost)
            positions &= ~(beside(goals | goals << 8 | goals >> 8) | goals << 8 | goals >> 8)
        for man in range(FIRST, BLACK_KING):
            mover = ending.men[man]
            if positions and mover.side == ending.turn and is_piece(mover):
                stride = 128 if man == FIRST and is_piece(ending.men[SECOND]) else 2
                targets = attacks_by(mover, blockers) & ~blockers
                while targets:
                    target = take_lowest(&targets)
                    goals = self.goals((row ^ 1) + stride * (target - mover.square), to_lost)
                    positions &= ~goals | BETWEEN[mover.square][target]
        targets = REACH[ending.men[WHITE_KING].square].king & ~blockers
        while ending.turn == WHITE and targets and positions:
            after = ending[0]
            after.men[WHITE_KING].square, after.turn = take_lowest(&targets), BLACK
            symmetry = turn_board(&after)
            positions &= ~turned_back(self.goals(row_of(&after), to_lost), symmetry)
        return positions
