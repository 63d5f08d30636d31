"""What this processor can run."""

cdef extern from *:
    """
    #ifdef __x86_64__
    #include <cpuid.h>
    static int runs_avx2(void) {
        unsigned a, b, c, d, saved, wanted = bit_OSXSAVE | bit_AVX | bit_POPCNT;
        if (!__get_cpuid(1, &a, &b, &c, &d) || (c & wanted) != wanted) return 0;
        /* The system must also save the wide registers. */
        __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
        if ((saved & 6) != 6) return 0;
        if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || !(c & bit_LZCNT)) return 0;
        wanted = bit_AVX2 | bit_BMI | bit_BMI2;
        return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & wanted) == wanted;
    }
    #else
    static int runs_avx2(void) { return 0; }
    #endif
    """
    bint runs_avx2()


def has_avx2():
    """Whether this processor and system run AVX2, with BMI1, BMI2, LZCNT and POPCNT."""
    return runs_avx2()
