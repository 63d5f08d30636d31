"""The app itself: its help, its settings, its tabs and leaving it."""
