"""Games between logins, with no server: each seat keeps a log, and everyone replays the two."""
