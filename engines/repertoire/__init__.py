"""An opening repertoire: reading one, drilling it, and holding a game against it."""
