"""One tab: its document, its messages and its stack of modes."""
