"""Parlour's own JSON: a save, a list of saves, and the autosave journal."""
