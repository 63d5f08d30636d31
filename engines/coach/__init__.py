"""Tips, values and reviews, for any game. They ask a search, and check with the rules.

A review keeps only lines, as a fault's `Grounds`. Each game's `reasons` plays a line out and
returns a `Reason` if the rules show one, and `explanation` makes the sentence. So a saved review is
explained again with no search.
"""
