"""How a player is doing: their finished games, their rating, and the puzzles they have tried.

A `Scorer` closes a game's `Scorecard` when it ends, and an `Archivist` writes the game to the
folder of finished games. The `GameIndex` is only a cache of what the files say. It looks into a
folder only if that has changed, so a long history costs little.
"""
