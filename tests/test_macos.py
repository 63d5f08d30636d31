"""Ways in which macOS differs, each imitated here."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tui.terminal import capabilities

# kqueue accepts a regular file, and does not call it readable at its end.
UNDER_KQUEUE = """
import asyncio, selectors, sys, tui.cli

class Selector(selectors.SelectSelector):
    def select(self, timeout=None):
        return [ready for ready in super().select(timeout) if ready[0].fd != 0]

selectors.DefaultSelector = Selector
sys.exit(tui.cli.main())
"""


def test_plain_mode_ends_with_the_file_that_it_reads(tmp_path):
    (tmp_path / "script").write_text("4\n")
    command = [sys.executable, "-c", UNDER_KQUEUE, "play", "connect-four", "--vs", "human"]
    with (tmp_path / "script").open() as script:
        done = subprocess.run(command, stdin=script, capture_output=True, timeout=30)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"column 4" in done.stdout


@pytest.mark.parametrize(("status", "fetched"), [(0, []), (1, ["ziglang"])])
def test_zig_is_fetched_if_the_compiler_is_only_a_stub(tmp_path, monkeypatch, status, fetched):
    (tmp_path / "cc").write_text(f"#!/bin/sh\nexit {status}\n")
    (tmp_path / "cc").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CC", "cc")
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    given = {}
    tools = SimpleNamespace(cythonize=lambda *_, **__: [], Extension=Mock(), setup=given.update)
    for name in ("Cython.Build", "setuptools"):
        monkeypatch.setitem(sys.modules, name, tools)
    runpy.run_path(str(Path(__file__).parents[1] / "setup.py"))
    assert [package.partition(";")[0] for package in given["setup_requires"]] == fetched


@pytest.mark.parametrize(("found", "given"), [("UTF-8", "UTF-8"), ("C.UTF-8", "")])
def test_without_proc_the_locale_of_a_mac_terminal_is_believed(tmp_path, monkeypatch, found, given):
    python_3_15 = SimpleNamespace(flags=SimpleNamespace(utf8_mode=1))
    monkeypatch.setattr(capabilities, "sys", python_3_15)
    monkeypatch.setattr(capabilities, "Path", lambda _: tmp_path / "missing")
    monkeypatch.setenv("LC_CTYPE", found)
    assert capabilities.given_environment()["LC_CTYPE"] == given
