"""The SSH server for invited guests. `home` and `sandbox` do not need asyncssh.

The server holds no game. A `Door` finds out who a connection is, and a `Visit` joins it to a
process of its own. That process runs in the guest's folder and knows only relative paths, so no
message can give the host's away. Every typed name goes through `SavesFolder.locate`, and should
that fail, `sandbox` has had Linux confine the process.
"""
