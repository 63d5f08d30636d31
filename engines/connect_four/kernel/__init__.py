"""The compiled search for every size whose bitboard fits 64 bits."""
