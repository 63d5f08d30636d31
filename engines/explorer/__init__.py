"""Finding games by position: the explorer's index, and the filter of every list of games.

A `Digest` is one game: a label of words, and a row for each early position. A `GameFilter` asks
about both, of one digest or of a `Batch` of sorted rows. An `Index` is a chain of batches, each
written whole and checksummed. So a build can be killed and resumed, and a question reads only a few
kilobytes of each.

A compiled scanner digests tidy PGN of chess and Othello. It leaves whatever it is unsure of to the
ordinary reader, and tests hold the two to the same digests.
"""
