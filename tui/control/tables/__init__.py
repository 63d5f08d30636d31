"""Playing another login at a table: the link to it, invitations and offers."""
