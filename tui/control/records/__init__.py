"""Working on a game's record: moving through it, annotating it, and setting a position up."""
