"""What people put around moves outside PGN: titles, chats, remarks and quoting."""
