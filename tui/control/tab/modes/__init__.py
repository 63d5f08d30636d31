"""What a mode is, and the modes that several features build on."""
