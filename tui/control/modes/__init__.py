"""The modes that a tab can be in, one to a file. `base` says what a mode is."""
