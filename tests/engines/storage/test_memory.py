"""What the app remembers between runs."""

import errno
from pathlib import Path

from engines.storage.memory import Memory


def test_a_write_that_fails_halfway_leaves_what_was_remembered(tmp_path, monkeypatch):
    def write_half(path, text):
        path.write_bytes(text[:5].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    memory = Memory(tmp_path / "own" / "app.json")
    memory.remember(draft="Ke1")
    monkeypatch.setattr(Path, "write_text", write_half)
    memory.remember(tab="chess")
    assert memory.recall() == {"draft": "Ke1"}
    assert [path.name for path in (tmp_path / "own").iterdir()] == ["app.json"]
