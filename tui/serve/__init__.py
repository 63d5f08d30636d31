"""The SSH server for invited guests. Its folder and its wall do without asyncssh.

The server holds no game. A `Door` finds out who a connection is, and a `Visit` joins it to a
process of its own. That process runs in the guest's folder and knows only relative paths, so no
message can give the host's away. Every typed name goes through `SavesFolder.locate`, and should
that fail, `wall` has had Linux confine the process.
"""
