# The solver's transposition table. An entry is one word:
#
#      63        18  17    11  10     4  3    0
#     [ rest of key ][ lower  ][ upper  ][ work ]
#
# The key is scrambled without loss, and at least its top 18 bits choose the bucket. So a match is
# never a coincidence. Of a bucket's two entries, the first keeps the position that cost most work.

cdef enum:
    DATA_BITS = 18
    SCORE_BIAS = 64

cdef struct Bucket:
    Bits costly
    Bits recent

cdef struct Bounds:
    int lower
    int upper

cdef struct Slot:  # Where a position's entry belongs, and the part of its key that the entry holds.
    Bucket* bucket
    Bits rest_of_key


cdef inline Slot slot_in(Bucket* table, int bits, Bits key) noexcept:
    key *= GOLDEN_RATIO
    return Slot(table + (key >> (64 - bits)), key << DATA_BITS)


cdef inline bint is_for(Bits entry, Slot slot) noexcept:
    return entry != 0 and (entry ^ slot.rest_of_key) >> DATA_BITS == 0


cdef inline Bounds probe(Slot slot) noexcept:
    cdef Bits entry = slot.bucket.costly if is_for(slot.bucket.costly, slot) else slot.bucket.recent
    if not is_for(entry, slot):
        return Bounds(1 - SCORE_BIAS, SCORE_BIAS - 1)
    return Bounds(<int>(entry >> 11 & 127) - SCORE_BIAS, <int>(entry >> 4 & 127) - SCORE_BIAS)


cdef inline void store(Slot slot, Bounds known, int64_t nodes) noexcept:
    cdef Bucket* bucket = slot.bucket
    cdef Bits work = min((64 - leading_zeros(nodes | 1)) // 2, 15)
    cdef Bits bounds = (known.lower + SCORE_BIAS) << 11 | (known.upper + SCORE_BIAS) << 4
    cdef Bits entry = slot.rest_of_key | bounds | work
    if is_for(bucket.costly, slot):
        bucket.costly = entry
    elif work >= bucket.costly & 15:
        bucket.costly, bucket.recent = entry, bucket.costly
    else:
        bucket.recent = entry
