"""Landlock, by which a Linux process gives up rights for good, also for its children."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntFlag
from pathlib import Path

# The numbers of the system calls and of their options, from the kernel's headers.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _PATH_BENEATH, _SET_NO_NEW_PRIVS = 1, 1, 38
_TCP, _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11, 0b11
# How many rights to files each version knows. Version 5 added the last that is used here.
_RIGHTS_KNOWN = {1: 13, 2: 14, 3: 15, 4: 15}
_ALL_RIGHTS = 16


class Access(IntFlag):
    """The rights that can be granted. The others, such as making a symbolic link, never are."""

    EXECUTE = 1 << 0
    WRITE_FILE = 1 << 1
    READ_FILE = 1 << 2
    READ_DIR = 1 << 3
    REMOVE_DIR = 1 << 4
    REMOVE_FILE = 1 << 5
    MAKE_DIR = 1 << 7
    MAKE_FILE = 1 << 8
    MOVE = 1 << 13
    TRUNCATE = 1 << 14


Rule = tuple[Path, Access]  # It holds for a file, or for all that is beneath a folder.
_FOR_A_FILE = Access.EXECUTE | Access.WRITE_FILE | Access.READ_FILE | Access.TRUNCATE


def version() -> int:
    """Return the kernel's version of Landlock, or 0 if it has none."""
    with suppress(OSError):
        if sys.platform == "linux":
            return _call("syscall", _CREATE_RULESET, 0, 0, _ASK_VERSION)
    return 0


def restrict_to(rules: Iterable[Rule]) -> None:
    """Give up all other files, and on newer kernels also TCP and signals to other processes.

    It binds only this thread and those that it starts. Raises `OSError`.
    """
    known = version()
    rights = (1 << _RIGHTS_KNOWN.get(known, _ALL_RIGHTS)) - 1
    network = _TCP if known >= 4 else 0
    scopes = _SIGNALS_AND_ABSTRACT_SOCKETS if known >= 6 else 0
    handled = struct.pack("=3Q", rights, network, scopes)
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    try:
        for path, access in rules:
            _allow(ruleset, path, Access(access & rights))
        _call("prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        _call("syscall", _RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow(ruleset: int, path: Path, access: Access) -> None:
    try:
        place = os.open(path, os.O_PATH)
    except OSError:  # What is not there, or is out of reach already, needs no rule.
        return
    try:
        rule = struct.pack("=Qi", access if path.is_dir() else access & _FOR_A_FILE, place)
        _call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
    finally:
        os.close(place)


def _call(function: str, *arguments: int | bytes) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    result: int = ctypes.CDLL(None, use_errno=True)[function](*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
