# The transposition table. Keys are whole, so a stored move can be trusted to fit the position.

cdef enum:
    WAYS = 4
    NO_SCORE = 32_001
    LOWER = 1  # What a stored score is a bound of. Both together make it exact.
    UPPER = 2

cdef struct Entry:
    Bits key
    Move move
    int16_t score
    int16_t static_eval
    uint8_t depth
    uint8_t age_and_bound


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

    cdef inline Entry probe(self, Bits key, int ply) noexcept:
        """Return a key's entry or an empty one, with any mate counted from the root."""
        cdef Entry* found = self.find(key)
        cdef Entry entry = found[0] if found else Entry(0, NO_MOVE, 0, NO_SCORE, 0, 0)
        entry.score -= ply if entry.score > DECIDED else -ply if entry.score < -DECIDED else 0
        return entry

    cdef inline void store(
        self, Bits key, int ply, int depth, int bound, int score, int static_eval, Move move
    ) noexcept:
        cdef Entry* entry = self.find(key)
        cdef Entry* bucket = self.bucket(key)
        cdef int way
        if entry:
            entry.move = move = move or entry.move
            if bound != LOWER | UPPER and entry.depth > depth + 3 and not self.age_of(entry):
                return
        else:
            entry = bucket
            for way in range(1, WAYS):
                if self.worth(bucket + way) < self.worth(entry):
                    entry = bucket + way
        score += ply if score > DECIDED else -ply if score < -DECIDED else 0
        entry[0] = Entry(key, move, score, static_eval, depth, self.age << 2 | bound)

    cdef inline int age_of(self, const Entry* entry) noexcept:
        return (self.age - (entry.age_and_bound >> 2)) & 63

    cdef inline int worth(self, const Entry* entry) noexcept:
        return entry.depth - 4 * self.age_of(entry) if entry.key else -1000


cdef inline bint settles(const Entry* entry, int threshold) noexcept:
    """Whether the true score is on the same side of `threshold` as the stored one."""
    return entry.age_and_bound & (LOWER if entry.score >= threshold else UPPER) != 0
