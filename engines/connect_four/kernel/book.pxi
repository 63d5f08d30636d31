# Markus Thill's book of the 7x6 positions with twelve discs, from the bitbully-databases package.
#
# A record is a position in four big-endian bytes and a value in one, both signed, in order.
# The position lists each column from the floor: 10 for Red, 11 for Yellow, and 0 to end the column.
# The value is 100 less the plies to a win, negated for a loss. Of mirror images, it has one.

cdef enum:
    BOOK_EMPTIES = 30
    RECORD = 5
    NOT_IN_BOOK = 127


@cython.final
cdef class Book:
    cdef Py_buffer file

    def __init__(self, mapped):
        PyObject_GetBuffer(mapped, &self.file, PyBUF_SIMPLE)

    def __dealloc__(self):
        PyBuffer_Release(&self.file)

    cdef int score(self, const Grid* grid, const Board* board) noexcept:
        cdef int value = self.find(encoded(board.own, board.other))
        if value == NOT_IN_BOOK:
            value = self.find(encoded(mirrored(grid, board.own), mirrored(grid, board.other)))
        if value == NOT_IN_BOOK or value == 0:
            return value
        cdef int size = 1 + (BOOK_EMPTIES - (100 - abs(value))) // 2
        return size if value > 0 else -size

    cdef int lowest_parent_score(self, const Grid* grid, const Board* board) noexcept:
        """Return the most that the thirteenth disc can have scored, or `NOT_IN_BOOK`.

        Any of Red's top discs might have come last, and no move scores more than its position.
        """
        cdef Bits tops = board.other & ~((board.own | board.other) >> 1)
        cdef Board parent
        cdef int score = NOT_IN_BOOK
        while tops:
            parent = board_of(grid, board.other ^ (tops & -tops), board.own)
            score = min(score, self.score(grid, &parent))
            tops &= tops - 1
        return score

    cdef int find(self, int position) noexcept:
        cdef const uint8_t* record
        cdef int found
        cdef Py_ssize_t middle, low = 0, high = self.file.len // RECORD
        while low < high:
            middle = (low + high) // 2
            record = <const uint8_t*>self.file.buf + RECORD * middle
            found = <uint32_t>record[0] << 24 | record[1] << 16 | record[2] << 8 | record[3]
            if found == position:
                return <int8_t>record[4]
            if found < position:
                low = middle + 1
            else:
                high = middle
        return NOT_IN_BOOK


cdef inline int encoded(Bits red, Bits yellow) noexcept:
    cdef uint32_t code = 0
    cdef Bits cell
    cdef int column
    for column in range(7):
        cell = 1ULL << 7 * column
        while cell & (red | yellow):
            code = code << 2 | (2 if cell & red else 3)
            cell <<= 1
        code <<= 1
    return code << 1
