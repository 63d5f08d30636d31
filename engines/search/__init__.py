"""The search that all games share. It only suggests moves: the rules decide what is legal.

An `Engine` turns a `SearchRequest` into a `SearchResult`. All engines share the iterative
deepening, and differ in the `Searcher` that scores each root move.

A kernel is the compiled search of one game. Its `core.pyx` includes short `.pxi` parts, so that the
C compiler can inline across them, and `core_avx2.pyx` builds it again for newer processors. It
stops by polling its `Budget`. Perft and property tests hold each kernel to the rules.
"""
