"""Working on a game's record: moving through it, annotating it, and setting a position up.

Typed or pasted moves are read onto a scratch copy of the game, and played only if all are legal.
The editor works on a `Setup`, which unlike a `Board` need not be playable.
"""
