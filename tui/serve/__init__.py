"""The SSH server for invited guests. Only its modules `home` and `register` do without asyncssh."""
