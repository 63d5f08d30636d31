# The transposition table, which both searches share. Four entries fill a cache line.

cdef enum:
    SOLVED = 127  # As a depth: to the end, with nothing passed over.
    WAYS = 4

cdef struct Entry:
    Bits key
    int16_t lower
    int16_t upper
    int8_t depth
    int8_t square  # The best move's, or -1.
    uint8_t cost  # Roughly the logarithm of the work that it saves.
    uint8_t age


cdef inline Bits key_of(Bits own, Bits other) noexcept:
    cdef Bits key = (own ^ own >> 32) * GOLDEN_RATIO
    key = ((key ^ key >> 29) + other) * GOLDEN_RATIO
    key = (key ^ key >> 32) * GOLDEN_RATIO
    return key | 1  # An unused entry is zero.


@cython.final
cdef class Table:
    cdef Memory memory
    cdef Entry* entries
    cdef int shift
    cdef uint8_t age

    def __init__(self, int bits):
        self.memory = Memory(WAYS * sizeof(Entry) << bits)
        self.entries, self.shift = <Entry*>self.memory.start, 64 - bits

    cdef inline Entry* bucket(self, Bits key) noexcept:
        return self.entries + WAYS * (key >> self.shift)

    cdef inline Entry* find(self, Bits key) noexcept:
        cdef Entry* bucket = self.bucket(key)
        cdef int way
        for way in range(WAYS):
            if bucket[way].key == key:
                return bucket + way
        return NULL

    cdef inline void store(
        self, Bits key, int depth, int cost, int alpha, int beta, int score, int square
    ) noexcept:
        cdef Entry* entry = self.find(key)
        cdef Entry* bucket = self.bucket(key)
        cdef int way
        if not entry:
            entry = bucket
            for way in range(1, WAYS):
                if self.worth(bucket + way) < self.worth(entry):
                    entry = bucket + way
            entry.key, entry.depth, entry.square = key, -1, square
        if entry.depth > depth:
            return
        # Estimates may contradict each other, and then the newer one stands.
        if entry.depth < depth or not entry.lower <= score <= entry.upper and depth != SOLVED:
            entry.lower, entry.upper = -BEST, BEST
        entry.depth, entry.cost, entry.age = depth, cost, self.age
        if score < beta:
            entry.upper = min(entry.upper, score)
        if score > alpha:
            entry.lower, entry.square = max(entry.lower, score), square

    cdef inline int worth(self, const Entry* entry) noexcept:
        return entry.cost + 64 * (entry.age == self.age and entry.key != 0)
