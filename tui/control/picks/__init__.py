"""The lists to pick from: files, the games of a file, and actions."""
