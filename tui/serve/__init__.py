"""The SSH server for invited guests. Its folder and its wall do without asyncssh."""
