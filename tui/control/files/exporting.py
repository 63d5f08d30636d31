"""Writing the games that a list shows as one PGN, in slices so that keys are still answered."""

import asyncio
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from engines.core.text import counted
from engines.explorer.digests import is_tidy
from engines.formats.errors import StorageError
from engines.formats.export import cleaned
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import OWN_PREFIX
from engines.formats.writers import encoded
from engines.storage.guard import ABSENT, Stamp, check_writable, guarded
from engines.storage.paths import make_folder
from tui.control.actions import RefusedError, require
from tui.control.files.preview_list import LOADING_SLICE, Finder, PickWithPreviews
from tui.control.files.saving import OLD_VERSION, export_dialog, under_a_name
from tui.control.prompts import Answer, Confirm, Pick
from tui.control.workspace import Workspace

_REST = 0.002  # Seconds between two slices of work. Keys are answered in the rests.
_UNCHECKED_BYTES = 1 << 18  # How much is written between two looks at a guest's room.


def export_list(workspace: Workspace, pick: Pick, name: str) -> None:
    """Write the games that a list's filter shows. With no name, ask for one."""
    if not (isinstance(pick, PickWithPreviews) and pick.can_export):
        raise RefusedError("This list cannot be exported.")
    require(pick.has_games or pick.is_loading, "No game fits.")
    folder = workspace.context.folder

    def write_to(path: Path, on_declined: Answer | None) -> None:
        folder.check_room()
        check_writable(path)
        export = _Export(workspace, path)
        start = partial(export.start, pick.selection())
        if export.as_asked == ABSENT:
            start()
        else:
            workspace.ask(Confirm(f"Replace {path.name}?", start, on_declined))

    dialog = export_dialog(workspace)._replace(title="Export these games as")
    offer = partial(folder.unused_name_like, "games", ".pgn")
    under_a_name(workspace, write_to, name, dialog, offer)


class _Export:
    """Writes one PGN. The file appears only when it is whole, and any that it replaces is kept."""

    def __init__(self, workspace: Workspace, path: Path) -> None:
        self._workspace, self._folder, self._path = workspace, workspace.context.folder, path
        self.as_asked = Stamp.of(path)
        self._written, self._left_out, self._first_fault = 0, 0, ""

    def start(self, selection: Iterator[Finder | None]) -> None:
        messages, tasks = self._workspace.messages, self._workspace.context.tasks
        task = f"export {self._path.name}"
        require(not tasks.is_running(task), f"{self._path.name} is still being written.")
        messages.tell(f"Writing {self._path.name}...")
        tasks.start(task, self._run(selection), messages.tell)

    async def _run(self, selection: Iterator[Finder | None]) -> None:
        path, keep = self._path, partial(self._folder.keep_file, self._path)
        messages = self._workspace.messages
        try:
            make_folder(path.parent)
            with guarded(path, self.as_asked, keep) as file:
                await self._write(selection, file)
        except StorageError as error:
            messages.tell(f"Nothing was exported. {error}")
            return
        messages.tell(f"Wrote {counted(self._written, 'game')} to {path.name}.")
        if self._left_out:
            messages.tell_also(f"Left out {self._left_out:,}. {self._first_fault}")
        if self.as_asked != ABSENT:
            messages.tell_also(OLD_VERSION)

    async def _write(self, selection: Iterator[Finder | None], file: BinaryIO) -> None:
        deadline, checked = 0.0, 0
        for find in selection:
            if find:
                file.write(self._pgn_or_nothing(find))
            if file.tell() > checked + _UNCHECKED_BYTES:
                self._folder.check_room()  # The temporary file counts.
                checked = file.tell()
            if time.monotonic() > deadline:
                await asyncio.sleep(_REST)
                deadline = time.monotonic() + LOADING_SLICE
        if not self._written:
            raise StorageError(self._first_fault or "No game fits.")
        file.flush()
        self._folder.check_room()

    def _pgn_or_nothing(self, find: Finder) -> bytes:
        try:
            pgn = _pgn_of(*find())
        except StorageError as error:
            self._left_out += 1
            self._first_fault = self._first_fault or str(error)
            return b""
        self._written += 1
        return pgn


def _pgn_of(file: GameFile, entry: Entry) -> bytes:
    """Return a game for other programs. Tidy PGN is copied, which is far quicker than reading."""
    text = file.pgn_text(entry).strip()
    if text.startswith(b"[") and OWN_PREFIX.lower() not in entry.raw.lower() and is_tidy(text):
        return text.replace(b"\r\n", b"\n") + b"\n\n"
    return b"".join(encoded([cleaned(file.load(entry))], "export.pgn"))
