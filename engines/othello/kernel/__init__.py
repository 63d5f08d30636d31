"""The compiled search for 8x8."""
