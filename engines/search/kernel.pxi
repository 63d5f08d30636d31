# What every kernel begins with: bit instructions, a budget, and memory for a table.

cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int8_t, int16_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

import mmap

from engines.search import budget as _budget

ctypedef uint64_t Bits

cdef extern from *:
    int count "__builtin_popcountll"(Bits) nogil
    int lowest "__builtin_ctzll"(Bits) nogil
    int leading_zeros "__builtin_clzll"(Bits) nogil
    void prefetch "__builtin_prefetch"(const void*) nogil

cdef enum:
    NODES_BETWEEN_POLLS = 1024

cdef int WIN = _budget.WIN
cdef int DECIDED = _budget.DECIDED
cdef Bits GOLDEN_RATIO = 0x9E3779B97F4A7C15  # In 64 bits. Odd, so multiplying by it loses nothing.


cdef class Kernel:
    """A search that counts its nodes, and unwinds once its budget says so."""

    cdef readonly int64_t nodes
    cdef int64_t next_poll
    cdef bint is_stopped
    cdef object budget, interruption

    def begin(self, budget):
        self.budget, self.is_stopped = budget, False
        self.nodes, self.next_poll = 0, NODES_BETWEEN_POLLS

    @cython.final
    cdef inline bint visit(self) noexcept:
        """Count a node. Returns whether the search must stop; its scores then mean nothing."""
        self.nodes += 1
        if self.nodes >= self.next_poll:
            self.poll()
        return self.is_stopped

    @cython.final
    cdef void poll(self) noexcept:
        self.next_poll = self.nodes + NODES_BETWEEN_POLLS
        try:
            self.budget.check(self.nodes)
        except BaseException as interruption:  # Which may also be Ctrl+C.
            self.is_stopped, self.interruption = True, interruption

    @cython.final
    cdef object unless_stopped(self, score):
        if self.is_stopped:
            interruption, self.interruption = self.interruption, None
            raise interruption or _budget.BudgetExhaustedError
        return score


@cython.final
cdef class Memory:
    """Zeroed pages, which cost nothing until they are touched."""

    cdef Py_buffer pages
    cdef void* start

    def __init__(self, size):
        pages = mmap.mmap(-1, size, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS)
        try:
            pages.madvise(mmap.MADV_HUGEPAGE)  # A table is read all over, which thrashes the TLB.
        except (AttributeError, OSError):
            pass
        PyObject_GetBuffer(pages, &self.pages, PyBUF_WRITABLE)
        self.start = self.pages.buf

    def __dealloc__(self):
        PyBuffer_Release(&self.pages)
