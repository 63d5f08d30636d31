"""The one list of the player's games: those that they saved, finished or replaced."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from engines.formats.errors import StorageError
from engines.progress.index import Listed
from engines.progress.summary import summarise
from engines.storage.origins import following_file
from engines.storage.paths import exists, is_folder
from engines.storage.snapshot import Snapshot
from engines.storage.trash import Trash
from tui.control.actions import require
from tui.control.files.folder_list import FolderPick
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.own_games import OwnGame, OwnGamesPick
from tui.control.files.trash_list import TrashPick
from tui.control.prompts import Answer, Page, Pick, Row, TextPrompt, Way
from tui.control.workspace import Workspace


class MyGamesPick(OwnGamesPick):
    """Opens, renames and removes the player's games, and leads to other files and to the trash."""

    title = "My games"
    placeholder = "Type a name, a result, an opening, first moves or a path"
    advice = (
        "Type a game's number, words to look for, rename N NAME, remove N, export NAME, or cancel."
    )
    can_tidy = can_export = True

    def __init__(
        self, workspace: Workspace, open_game: Callable[[LoadedFile], None], typed: str = ""
    ) -> None:
        self._workspace, self._open_game = workspace, open_game
        self._saves, self._index = workspace.context.folder, workspace.context.index()
        self._encoding = workspace.context.encoding
        self._trash = Trash(self._saves)
        self._paths: FolderPick | None = None
        self._tables = [way for each in workspace.followers for way in each.games_elsewhere()]
        super().__init__(self._listing(), self._encoding, typed)
        if not (self.has_games or self._tables or typed):
            self.news = "The games that you save, finish or replace will be here."

    def ways(self) -> list[Way]:
        files = partial(self._browse, self._saves.path)
        ways = [*self._tables, Way("files", Row("Files", detail="Folders and recent files"), files)]
        if not self._trash.is_empty:
            ways.append(Way("trash", Row("Trash", detail="Removed games"), self._show_trash))
        for path in self._saves.recent_files() if self.typed else ():
            row = Row(path.name, "recent", str(path.parent))
            ways.append(Way(path.name, row, partial(self._open_path, path)))
        return ways

    def list_for(self, typed: str) -> Pick:
        with suppress(StorageError):  # Enter says why it is out of reach.
            parent, slash, _ = typed.rpartition("/")
            if slash and is_folder(self._saves.locate(parent + slash, self._saves.path)):
                return self._path_list()
        return self

    def suggest(self, typed: str) -> str | None:
        return self._path_list().suggest(typed)

    def choose(self, typed: str) -> Answer | None:
        named = self._saves.locate(typed, self._saves.path)
        if typed and is_folder(named) and not self.count:
            return partial(self._browse, named)
        has_no_row = not (self.count or self.is_loading)
        if typed and not is_folder(named) and (exists(named) or has_no_row):
            require(exists(named) or named.suffix or "/" in typed, "No game fits.")
            return partial(self._open_game, LoadedFile.of_path(named, self._encoding))
        return super().choose(typed)

    def answer_for(self, game: OwnGame) -> Answer:
        loaded = LoadedFile.of_path(game.listed.path, self._encoding)
        if game.listed.number and not loaded.game:
            loaded = loaded.at(game.find()[1])
        return partial(self._open_game, loaded)

    def remove(self) -> None:
        game = self.chosen()
        files = game.listed.files
        if not files:  # It is one of several in a file, which stays as it is.
            file, entry = game.find()
            files = [self._saves.keep(Snapshot.of(file.load(entry)))]
        with following_file(self._saves, dict.fromkeys(files)):
            self._trash.remove(files, self._index.marks_of(game.listed))
        self.drop(game)
        self.news = f"In the trash: {game.row.title}"

    def rename(self, name: str = "") -> Answer:
        game = self.chosen()
        listed = game.listed
        require(listed.files, f"It is one of the games in {listed.path.name}: open and save it.")
        old = next(iter(listed.named), listed.path)

        def parse(name: str) -> Answer:
            new = self._saves.path_like(name, old)
            require(new == old or not exists(new), f"There is a {new.name} already.")
            return partial(self._rename, old, new)

        if name:
            return parse(name)
        offered, how = old.name if listed.named else "", "Write it like this: rename N NAME"
        tell_how = partial(self._workspace.messages.refuse, how)
        prompt = TextPrompt("Rename", offered, parse, tell_how, game.row.title)
        return partial(self._workspace.ask, prompt)

    def _rename(self, old: Path, new: Path) -> None:
        if new != old:
            with following_file(self._saves, {old: new}):
                self._saves.rename(old, new)
            for tab in self._workspace.tabs.values():
                tab.document.follow_file(old, new)
        again = MyGamesPick(self._workspace, self._open_game, self.typed)
        again.load_until(lambda: again.count > self.place)
        again.place, again.news = max(min(self.place, again.count - 1), 0), f"It is {new.name} now."
        self._workspace.ask(again)

    def _listing(self) -> Iterator[Listed]:
        tables = {way.table_id for way in self._tables}
        for listed in self._index.listing():
            has_a_row = listed.summary.table_id in tables and not listed.named
            if has_a_row or not self._saves.may_reach(listed.path):
                continue
            if self._encoding and listed.path in listed.named:  # The index knows no code page.
                yield listed._replace(summary=summarise(listed.path, self._encoding)[0])
            else:
                yield listed

    def _path_list(self) -> FolderPick:
        saves = self._saves
        self._paths = self._paths or FolderPick(saves, saves.path, self._encoding, self._open_game)
        return self._paths

    def _open_path(self, path: Path) -> None:
        self._open_game(LoadedFile.of_path(path, self._encoding))

    def _browse(self, folder: Path) -> None:
        browse(self._workspace, folder, self._open_game)

    def _show_trash(self) -> None:
        def come_back() -> None:
            self._workspace.ask(MyGamesPick(self._workspace, self._open_game))

        self._workspace.ask(TrashPick(self._workspace, come_back))


def browse(workspace: Workspace, folder: Path, open_game: Callable[[LoadedFile], None]) -> None:
    """Offer the files of a folder."""
    pick = FolderPick(workspace.context.folder, folder, workspace.context.encoding, open_game)
    pick.without_dialogs = lambda: workspace.ask(Page("Files", pick.in_words()))
    workspace.ask(pick)
