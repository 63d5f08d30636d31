"""The compiled search, for standard chess and Chess960."""
