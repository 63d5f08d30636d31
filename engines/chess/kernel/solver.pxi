# The distances to mate are too large to ship, so each slice is solved when it is first asked for.

cdef enum:
    NO_ANSWER = 1_000  # Tells Cython that an exception has been raised.


@cython.final
cdef class Solver:
    """Scores endings. A position is given as to `Search.set_up`, with no rights to consider."""

    cdef list slices  # By number, with None for those that are not at hand.
    cdef list numbers  # Of those at hand, the oldest first.
    cdef int64_t room
    cdef object budget

    def __init__(self, int64_t room):
        """Beyond `room` bytes of scores, the oldest slices are dropped."""
        self.slices, self.numbers, self.room = [None] * SLICES, [], room

    @staticmethod
    def result(str squares, int turn, read_slice):
        """Return 1, 0 or -1 for the side to move, from the results that are shipped."""
        cdef Position position
        arrange(&position, squares, turn, 0, -1, 0)
        return result_of(&position, read_slice)

    def score(self, str squares, int turn, budget):
        """Return a score as the search does. If the budget runs out, the work so far is kept."""
        cdef Position position
        arrange(&position, squares, turn, 0, -1, 0)
        self.budget = budget
        cdef int score = self.look_up(ending_of(&position))
        return score + (WIN - MATE) * ((score > 0) - (score < 0))

    def packed_results(self, str squares, budget):
        """Return the number of a position's slice, and its results as `result_of` reads them."""
        cdef Position position
        arrange(&position, squares, WHITE, 0, -1, 0)
        cdef Ending ending = ending_of(&position)
        normalise(&ending)
        self.budget = budget
        cdef Slice solved = self.solved(&ending)
        cdef bytearray results = bytearray(16 * solved.size)
        cdef int place, score = 0
        for place in range(64 * solved.size):
            # An illegal position repeats the one before, since runs compress well.
            if solved.scores[place] != UNSCORED:
                score = solved.scores[place]
            results[place >> 2] |= (1 + (score > 0) - (score < 0)) << 2 * (place & 3)
        return slice_of(&ending), bytes(results)

    cdef inline Slice solved(self, const Ending* ending):
        cdef Slice found = <Slice>self.slices[slice_of(ending)]
        if found is None:
            found = self.add(ending)
        if found.workspace is not None:
            found.solve(self)
        return found

    cdef Slice add(self, const Ending* ending):
        cdef Slice added = Slice()
        added.lay_out(ending[0])
        self.room -= 64 * added.size
        while self.room < 0 and self.numbers:
            oldest = self.numbers.pop(0)
            self.room += 64 * (<Slice>self.slices[oldest]).size
            self.slices[oldest] = None
        self.slices[slice_of(ending)] = added
        self.numbers.append(slice_of(ending))
        return added

    cdef int look_up(self, Ending ending) except NO_ANSWER:
        normalise(&ending)
        cdef Slice solved = self.solved(&ending)
        return solved.scores[place_of(&ending)]

    cdef int score_move(self, Ending after, int man, int origin) except NO_ANSWER:
        """Return the score of a man's move from `origin`, with promotion and en passant."""
        cdef Man mover = after.men[man]
        cdef int kind, score = MATE
        if mover.kind != PAWN:
            return backed_up(self.look_up(after))
        if bit(mover.square) & END_RANKS:
            for kind in range(KNIGHT, KING):
                after.men[man].kind = kind
                score = min(score, self.look_up(after))
            return backed_up(score)
        score = self.look_up(after)
        cdef int other = FIRST + SECOND - man
        cdef Man taker = after.men[other]
        if origin ^ mover.square == 16 and taker.kind == PAWN and taker.side != mover.side:
            if beside(bit(mover.square)) & bit(taker.square):
                after.men[man].square ^= 8  # It is taken as if it had made a single step.
                after = moved(&after, other, mover.square ^ 8)
                if legal_in(&after) & bit(after.men[BLACK_KING].square):
                    score = max(score, backed_up(self.look_up(after)))
        return backed_up(score)
