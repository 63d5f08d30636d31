# The solver's transposition table. An entry is one word:
#
#      63        22  21    15  14     8  7    0
#     [ rest of key ][ lower  ][ upper  ][ work ]
#
# The key is scrambled without loss, and its top 22 bits choose the bucket. So a match is never
# a coincidence. Of a bucket's two entries, the first keeps the position that cost the most work.

cdef enum:
    BUCKET_BITS = 22
    SCORE_BIAS = 64

cdef struct Bucket:
    Bits costly
    Bits recent

cdef struct Bounds:
    int lower
    int upper


cdef inline Bucket* bucket_for(Bucket* table, Bits key) noexcept:
    return table + (key * GOLDEN_RATIO >> (64 - BUCKET_BITS))


cdef inline bint is_for(Bits entry, Bits key) noexcept:
    return entry != 0 and (entry ^ (key * GOLDEN_RATIO << BUCKET_BITS)) >> BUCKET_BITS == 0


cdef inline Bounds probe(Bucket* table, Bits key) noexcept:
    cdef Bucket* bucket = bucket_for(table, key)
    cdef Bits entry = bucket.costly if is_for(bucket.costly, key) else bucket.recent
    if not is_for(entry, key):
        return Bounds(1 - SCORE_BIAS, SCORE_BIAS - 1)
    return Bounds(<int>(entry >> 15 & 127) - SCORE_BIAS, <int>(entry >> 8 & 127) - SCORE_BIAS)


cdef inline void store(Bucket* table, Bits key, Bounds known, int64_t nodes) noexcept:
    cdef Bucket* bucket = bucket_for(table, key)
    cdef Bits work = 64 - leading_zeros(nodes | 1)
    cdef Bits entry = (
        key * GOLDEN_RATIO << BUCKET_BITS
        | (known.lower + SCORE_BIAS) << 15
        | (known.upper + SCORE_BIAS) << 8
        | work
    )
    if is_for(bucket.costly, key):
        bucket.costly = entry
    elif work >= bucket.costly & 255:
        bucket.costly, bucket.recent = entry, bucket.costly
    else:
        bucket.recent = entry
