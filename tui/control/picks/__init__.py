"""The lists to pick from: files, the games of a file, finished games, levels and actions."""
