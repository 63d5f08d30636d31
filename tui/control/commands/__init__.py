"""Reading a typed line, completing it, and the palette of its words."""
