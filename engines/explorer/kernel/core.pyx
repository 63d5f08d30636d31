"""The parts of the scanner that know no game: reading tags, sorting rows and counting."""

cimport cython
from cpython.unicode cimport PyUnicode_DATA
from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memcmp, memset

cdef enum:
    REMEMBERED = 32
    DIGIT_BITS = 11
    DIGITS = 1 << DIGIT_BITS


cdef inline bint is_letter(unsigned char sign) noexcept:
    return c'a' <= (sign | 0x20) <= c'z'


cdef list last_names = [""] * REMEMBERED


cdef str name_of(const unsigned char* letters, Py_ssize_t length, Py_ssize_t line):
    """Return a tag's name. The last game had it on the same line, as a rule, and hashed it."""
    cdef str name = last_names[line % REMEMBERED]
    if len(name) != length or memcmp(PyUnicode_DATA(name), letters, length):
        name = last_names[line % REMEMBERED] = letters[:length].decode("ascii")
    return name


def read_tags(bytes text):
    """Return the tags of a game in UTF-8, and where its moves begin. Returns None if unsure.

    Each must be `[Name "value"]` on a line of its own, with no escape, and must come only once.
    """
    cdef const unsigned char* data = text
    cdef Py_ssize_t at = 0, name, value, lines = 0
    tags = {}
    while data[at] in b" \r\n":
        at += 1
    while data[at] == c'[':
        name = at = at + 1
        while is_letter(data[at]):
            at += 1
        if at == name or data[at] != c' ' or data[at + 1] != c'"':
            return None
        value = at = at + 2
        while data[at] >= c' ' and data[at] not in b'"\\\x7f':
            at += 1
        if data[at] != c'"' or data[at + 1] != c']':
            return None
        tags[name_of(data + name, value - 2 - name, lines)] = data[value:at].decode()
        at += 2 + (data[at + 2] == c'\r')
        if data[at] != c'\n':
            return None
        at, lines = at + 1, lines + 1
    return (tags, at) if lines == len(tags) else None


def sort_together(uint64_t[::1] rows, uint16_t[::1] games):
    """Sort rows, and their games with them, by a stable radix sort."""
    if len(rows) == 0:
        return
    cdef uint64_t[::1] other_rows = rows.copy()
    cdef uint16_t[::1] other_games = games.copy()
    cdef Py_ssize_t places[DIGITS]
    cdef Py_ssize_t index, place
    cdef int shift, digit
    for shift in range(0, 64, DIGIT_BITS):  # Six rounds, so the last ends in the caller's arrays.
        memset(places, 0, sizeof(places))
        for index in range(len(rows)):
            places[rows[index] >> shift & (DIGITS - 1)] += 1
        place = 0
        for digit in range(DIGITS):
            places[digit], place = place, place + places[digit]
        for index in range(len(rows)):
            digit = rows[index] >> shift & (DIGITS - 1)
            other_rows[places[digit]], other_games[places[digit]] = rows[index], games[index]
            places[digit] += 1
        rows, other_rows, games, other_games = other_rows, rows, other_games, games


@cython.boundscheck(True)
def count_fitting(const unsigned char[::1] fits, const uint16_t[::1] games):
    """Return the sum of some games' bytes in `fits`."""
    cdef Py_ssize_t index, total = 0
    for index in range(len(games)):
        total += fits[games[index]]
    return total
