"""Plain mode: the games as a line-by-line dialogue, for screen readers and scripts."""
