# The exact solver. Scores are Pascal Pons's: 0 for a draw, and for a win, one more than half the
# cells that it leaves empty. So with e cells empty, winning at once scores (e + 1) / 2.

cdef enum:
    MIRRORED_PLIES = 10  # Later, a position and its mirror image seldom meet in one search.
    LEAST_EMPTIES_TO_LOOK_AHEAD = 14  # With fewer, the wait for memory costs more than it saves.
    # A search that is near the end, or has the book, is quicker in a table that fits the cache.
    LARGE_TABLE_BITS = 22
    SMALL_TABLE_BITS = 18
    MAX_EMPTIES_FOR_SMALL_TABLE = 30

cdef struct Child:
    Board board
    Slot slot
    int order_score


@cython.final
cdef class Solver(Kernel):
    cdef Grid grid
    cdef Memory large_table, small_table
    cdef Bucket* table
    cdef int table_bits
    cdef Book book
    cdef int book_empties

    def __init__(self, int columns, int rows, book=None):
        self.grid = grid_of(columns, rows)
        self.large_table = Memory(sizeof(Bucket) << LARGE_TABLE_BITS)
        self.small_table = Memory(sizeof(Bucket) << SMALL_TABLE_BITS)
        self.book, self.book_empties = (None, -1) if book is None else (Book(book), BOOK_EMPTIES)

    def bound(self, Bits own, Bits other, int target):
        """Return a lower bound if the score is at least `target`, and otherwise an upper bound."""
        cdef Board board = board_of(&self.grid, own, other)
        return self.bound_of(&board, target)

    def move_bound(self, Bits own, Bits other, int column, int target):
        """Do as `bound` does, for the score of one move."""
        cdef Board board = board_of(&self.grid, own, other)
        cdef Bits move = landing_in(&self.grid, &board, column)
        if move & board.own_threats:
            return (board.empties + 1) // 2
        board = after(&self.grid, &board, move)
        return -self.bound_of(&board, 1 - target)

    def order_score(self, Bits own, Bits other, int column):
        """Return a move's order score: the higher it is, the likelier the move is to be best."""
        cdef Board board = board_of(&self.grid, own, other)
        cdef Bits move = landing_in(&self.grid, &board, column)
        cdef Board child = after(&self.grid, &board, move)
        return order_score(&self.grid, &board, &child, move)

    def known_bounds(self, Bits own, Bits other):
        """Return the lower and the upper bound that take no search, with the book if it helps."""
        cdef Board board = board_of(&self.grid, own, other)
        cdef int score, lower = -(board.empties // 2), upper = (board.empties + 1) // 2
        if board.own_threats & landings(&self.grid, &board):
            return upper, upper
        if board.empties == self.book_empties:
            score = self.book.score(&self.grid, &board)
            return (lower, upper) if score == NOT_IN_BOOK else (score, score)
        if board.empties == self.book_empties - 1:
            lower = max(lower, -self.book.lowest_parent_score(&self.grid, &board))
        return lower, upper

    def move_ceiling(self, Bits own, Bits other, int column):
        """Return the upper bound on the score of one move that takes no search."""
        cdef Board board = board_of(&self.grid, own, other)
        cdef Bits move = landing_in(&self.grid, &board, column)
        if move & board.own_threats:
            return (board.empties + 1) // 2
        return -self.known_bounds(other, own | move)[0]

    cdef object bound_of(self, const Board* board, int target):
        if board.own_threats & landings(&self.grid, board):
            return (board.empties + 1) // 2
        if board.empties <= MAX_EMPTIES_FOR_SMALL_TABLE or self.book is not None:
            self.table, self.table_bits = <Bucket*>self.small_table.start, SMALL_TABLE_BITS
        else:
            self.table, self.table_bits = <Bucket*>self.large_table.start, LARGE_TABLE_BITS
        return self.unless_stopped(self.search(board, self.slot(board), target))

    cdef inline Slot slot(self, const Board* board) noexcept:
        cdef Bits key = key_of(board)
        if self.grid.size - board.empties <= MIRRORED_PLIES:
            key = min(key, mirrored(&self.grid, key))
        return slot_in(self.table, self.table_bits, key)

    cdef int search(self, const Board* board, Slot slot, int target) noexcept:
        """Do as `bound` does, for a side that cannot win at once."""
        cdef const Grid* grid = &self.grid
        cdef Child children[MAX_COLUMNS]
        cdef Child child
        cdef Bounds known
        cdef Bits move, moves = safe_moves(grid, board)
        cdef int index, place, score, best, total = 0
        cdef int64_t nodes_before = self.nodes

        # 1. A game that ends within two plies needs no search.
        if self.visit() or not moves:
            return -(board.empties // 2)
        if board.empties <= 2:
            return 0

        # 2. Mate distance pruning: the cells left may put the target beyond doubt, or reach.
        best = -((board.empties - 2) // 2)
        if best >= target:
            return best
        if (board.empties - 1) // 2 < target:
            return (board.empties - 1) // 2

        # 3. A forced move is not worth a place in the table.
        if not moves & (moves - 1) and board.empties != self.book_empties:
            child.board = after(grid, board, moves)
            score = -upper_bound(grid, &child.board)
            if score >= target:
                return score
            return -self.search(&child.board, self.slot(&child.board), 1 - target)

        # 4. Transposition table cutoff, and the opening book.
        known = probe(slot)
        if known.lower >= target:
            return known.lower
        if known.upper < target:
            return known.upper
        if board.empties == self.book_empties:
            score = self.book.score(grid, board)
            if score != NOT_IN_BOOK:
                store(slot, Bounds(score, score), 16)
                return score

        # 5. List the moves, best first. A static bound may show that one reaches the target.
        for place in range(grid.columns):
            move = moves & grid.by_centrality[place]
            if not move:
                continue
            child.board = after(grid, board, move)
            if not safe_moves(grid, &child.board):
                return (board.empties - 1) // 2
            score = -upper_bound(grid, &child.board)
            if score >= target:
                return score
            child.slot = self.slot(&child.board)
            prefetch(child.slot.bucket)
            child.order_score = order_score(grid, board, &child.board, move)
            index = total
            while index and children[index - 1].order_score < child.order_score:
                children[index] = children[index - 1]
                index -= 1
            children[index] = child
            total += 1
        if (board.empties - 3) // 2 < target:
            return (board.empties - 3) // 2

        # 6. Enhanced transposition cutoff: the table may know that one of them does.
        if board.empties >= LEAST_EMPTIES_TO_LOOK_AHEAD:
            for index in range(total):
                score = -probe(children[index].slot).upper
                if score >= target:
                    return score

        # 7. Search them, until one does.
        for index in range(total):
            score = -self.search(&children[index].board, children[index].slot, 1 - target)
            best = max(best, score)
            if score >= target:
                known.lower = score
                break
        else:
            known.upper = best
        if not self.is_stopped:
            store(slot, known, self.nodes - nodes_before)
        return best


cdef inline int upper_bound(const Grid* grid, const Board* board) noexcept:
    """Return the most that the side to move can score, if it cannot win at once.

    With an even number of cells left, the other side can answer each disc with one on top of it,
    and so claim every upper row: Victor Allis's "claimeven". Often that leaves no four to be made.
    With an odd number it needs an odd threat, and claims the other rows of that threat's column.
    """
    cdef int step, most = (board.empties - 1) // 2
    cdef Bits odd_threats, rows = grid.upper_rows, playable = landings(grid, board)
    if board.empties & 1:
        odd_threats = board.other_threats & ~grid.upper_rows & ~playable
        if not odd_threats:
            return most
        rows ^= column_of(grid, lowest(odd_threats) // grid.stride)
    # A cell that is playable now is conceded. There is always another to answer with.
    cdef Bits empty = grid.cells & ~(board.own | board.other)
    cdef Bits claimed = empty & rows & ~playable
    cdef Bits theirs = board.other | claimed
    cdef Bits never_filled = above(grid, claimed & board.other_threats)
    cdef Bits reach = board.own | (empty & ~claimed & ~never_filled)
    for step in range(grid.stride - 1, grid.stride + 2):
        # A four that lies over one of theirs would come too late.
        if fours_along(reach, step) & ~above(grid, fours_along(theirs, step)):
            return most
    if fours_along(reach, 1):
        return most
    return -1 - count(never_filled) // 2 if has_four(grid, theirs) else 0


cdef inline int order_score(
    const Grid* grid, const Board* board, const Board* child, Bits move
) noexcept:
    """Score a move for ordering. The weights gave the fewest nodes on 250 random positions."""
    cdef Bits threats = child.other_threats
    cdef Bits useful = threats & ~(child.own_threats << 1)  # Not just above one of theirs.
    cdef bint is_forcing = threats & landings(grid, child) != 0
    cdef bint spoils_a_threat = board.own_threats & (move << 1) != 0
    return 2 * count(useful) + is_forcing - 5 * spoils_a_threat
