# The board, laid out as in the rules: a bit for each cell, and a spare one on top of each column.
#
#      .  .  .  .  .  .  .
#      5 12 19 26 33 40 47
#      4 11 18 25 32 39 46
#      3 10 17 24 31 38 45
#      2  9 16 23 30 37 44
#      1  8 15 22 29 36 43
#      0  7 14 21 28 35 42
#
# A move is the bit of the cell where the disc lands. A threat is an empty cell that makes four.

cdef enum:
    MAX_COLUMNS = 9

cdef struct Grid:
    int columns
    int stride  # From a cell to the one on its right.
    int size
    Bits cells
    Bits floor
    Bits upper_rows  # The top row, and every second one below it.
    Bits by_centrality[MAX_COLUMNS]

cdef struct Board:
    Bits own  # The discs of the side to move.
    Bits other
    Bits own_threats
    Bits other_threats
    int empties


cdef Grid grid_of(int columns, int rows):
    cdef Grid grid
    cdef Bits first_column = (1ULL << rows) - 1
    grid.columns, grid.stride, grid.size = columns, rows + 1, columns * rows
    grid.floor = sum([1ULL << column * grid.stride for column in range(columns)])
    grid.cells = grid.floor * first_column
    grid.upper_rows = sum([grid.floor << row for row in range(rows - 1, -1, -2)])
    by_centrality = sorted([(abs(2 * column + 1 - columns), column) for column in range(columns)])
    for place, (_, column) in enumerate(by_centrality):
        grid.by_centrality[place] = first_column << <int>column * grid.stride
    return grid


cdef inline Board board_of(const Grid* grid, Bits own, Bits other) noexcept:
    cdef Bits empty = grid.cells & ~(own | other)
    return Board(
        own, other, completions(grid, own) & empty, completions(grid, other) & empty, count(empty)
    )


cdef inline Board after(const Grid* grid, const Board* board, Bits move) noexcept:
    cdef Bits discs = board.own | move
    cdef Bits threats = completions(grid, discs) & grid.cells & ~(discs | board.other)
    return Board(board.other, discs, board.other_threats & ~move, threats, board.empties - 1)


cdef inline Bits landings(const Grid* grid, const Board* board) noexcept:
    return ((board.own | board.other) + grid.floor) & grid.cells


cdef inline Bits column_of(const Grid* grid, int index) noexcept:
    return ((1ULL << grid.stride) - 1) << index * grid.stride


cdef inline Bits landing_in(const Grid* grid, const Board* board, int column) noexcept:
    """Return the move in a column, which is counted from 1."""
    return landings(grid, board) & column_of(grid, column - 1)


cdef inline Bits safe_moves(const Grid* grid, const Board* board) noexcept:
    """Return the moves after which the other side cannot win at once."""
    cdef Bits moves = landings(grid, board)
    cdef Bits forced = moves & board.other_threats
    if forced:
        moves = 0 if forced & (forced - 1) else forced
    return moves & ~(board.other_threats >> 1)


cdef inline Bits completions_along(Bits discs, int step) noexcept:
    cdef Bits two_behind = (discs << step) & (discs << 2 * step)
    cdef Bits two_ahead = (discs >> step) & (discs >> 2 * step)
    return (
        two_behind & ((discs << 3 * step) | (discs >> step))
        | two_ahead & ((discs >> 3 * step) | (discs << step))
    )


cdef inline Bits completions(const Grid* grid, Bits discs) noexcept:
    """Return the cells that would make four with `discs`, and some bits that are no cells."""
    return (
        (discs << 1) & (discs << 2) & (discs << 3)
        | completions_along(discs, grid.stride)
        | completions_along(discs, grid.stride - 1)
        | completions_along(discs, grid.stride + 1)
    )


cdef inline Bits fours_along(Bits discs, int step) noexcept:
    """Return the lowest bit of each four."""
    cdef Bits pairs = discs & (discs >> step)
    return pairs & (pairs >> 2 * step)


cdef inline bint has_four(const Grid* grid, Bits discs) noexcept:
    return 0 != (
        fours_along(discs, 1)
        | fours_along(discs, grid.stride)
        | fours_along(discs, grid.stride - 1)
        | fours_along(discs, grid.stride + 1)
    )


cdef inline Bits above(const Grid* grid, Bits cells) noexcept:
    """Return the cells over any of `cells`. Subtracting the floor borrows up to each lowest."""
    cdef Bits capped = cells | (grid.cells + grid.floor)
    return grid.cells & ~(capped ^ (capped - grid.floor))


cdef inline Bits key_of(const Board* board) noexcept:
    """Return a position's unique key: in each column, the sum tells the height and the discs."""
    return board.own + (board.own | board.other)


cdef inline Bits mirrored(const Grid* grid, Bits bits) noexcept:
    cdef Bits image = 0, column = (1ULL << grid.stride) - 1
    for _ in range(grid.columns):
        image = (image << grid.stride) | (bits & column)
        bits >>= grid.stride
    return image


cdef int64_t count_lines(const Grid* grid, const Board* board, int depth) noexcept:
    cdef Bits moves = landings(grid, board)
    cdef Board child
    cdef int64_t lines = 0
    if depth <= 1:
        return count(moves) if depth else 1
    moves &= ~board.own_threats
    while moves:
        child = after(grid, board, moves & -moves)
        lines += count_lines(grid, &child, depth - 1)
        moves &= moves - 1
    return lines


def perft(int columns, int rows, Bits own, Bits other, int depth):
    """Count the lines of play of a length, which hold the kernel to the rules."""
    cdef Grid grid = grid_of(columns, rows)
    cdef Board board = board_of(&grid, own, other)
    return count_lines(&grid, &board, depth)
