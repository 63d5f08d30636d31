"""The splitter's commonest case, compiled. It only ever agrees with `splitter.py`, or gives up."""

from cpython.unicode cimport PyUnicode_1BYTE_KIND, PyUnicode_DATA, PyUnicode_KIND
from libc.string cimport strchr, strcspn, strncmp, strspn


cdef inline bint begins(const char* at, const char* word, int length) noexcept:
    return at[0] == word[0] and not strncmp(at, word, length)


cdef const char* after_tag(const char* at) noexcept:
    """Return the next line if this one is `[Name "value"]` with no other bracket, or else NULL."""
    cdef const char* name = at + 1
    at = name
    while c'a' <= (at[0] | 0x20) <= c'z':
        at += 1
    if at == name or not begins(at, ' "', 2):
        return NULL
    at += 2
    at += strcspn(at, '"[\n')
    return strchr(at, c'\n') + 1 if begins(at, '"]\n', 3) or begins(at, '"]\r\n', 4) else NULL


cdef inline int rest_of_result(const char* at) noexcept:
    """Return the length of a result from its dash or star on, or 0 if this is in none."""
    if begins(at - 1, "1-0", 3) or begins(at - 1, "0-1", 3):
        return 2
    return 4 if begins(at - 3, "1/2-1/2", 7) else at[0] == c'*'


def end_of_tidy_game(str text, Py_ssize_t start):
    """Return where the next Event tag is, if only a tidy game comes before it."""
    if PyUnicode_KIND(text) != PyUnicode_1BYTE_KIND or not 0 <= start < len(text):
        return None
    cdef const char* first = <const char*>PyUnicode_DATA(text)  # It ends in a NUL.
    cdef const char* at = first + start
    cdef int length, events = 0
    cdef bint is_in_comment = False
    while at[0] in b" \r\n":
        at += 1
    while at and at[0] == c'[':
        events += begins(at, "[Event ", 7)
        at = after_tag(at)
    if not at or events != 1:
        return None
    cdef const char* end = at + strspn(at, "0123456789ABCDEFGHabcdefgh. \r\n")
    if begins(end - 1, "\n[Event ", 8) and at + strspn(at, " \r\n") < end:
        return end - first  # Othello's records have no result after the moves.
    while True:
        at += strcspn(at, "-*{}[")
        if not at[0] or (begins(at - 1, "\n[", 2) and at[1] != c'%'):
            return None
        if at[0] in b"{}":
            is_in_comment = at[0] == c'{'
        if length := rest_of_result(at):
            break
        at += 1
    at += length
    while at[0] in b" \r\n":
        at += 1
    return at - first if begins(at - 1, "\n[Event ", 8) and not is_in_comment else None
