"""Connect Four's kernel. Its parts are one module, so that the C compiler can inline them."""

include "../../search/kernel.pxi"
include "board.pxi"
include "table.pxi"
include "book.pxi"
include "solver.pxi"
include "lookahead.pxi"
