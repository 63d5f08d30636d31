"""The games that the explorer can be over: those of a file, or the player's own."""

import asyncio
import hashlib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from engines.explorer.index import Index
from engines.formats.errors import from_system
from engines.formats.gamefile import GameFile
from engines.progress.index import Listed
from engines.storage.atomic import atomic_write
from engines.storage.guard import Stamp
from engines.storage.paths import is_folder
from tui.control.actions import require
from tui.control.files.game_list import GamePick, PlaceInFile
from tui.control.files.games_here import GameHere
from tui.control.files.listed_games import ListedGames
from tui.control.files.loaded_file import LoadedFile
from tui.control.files.loading import open_game
from tui.control.files.own_games import OwnGame
from tui.control.workspace import Workspace


class ExploredGames(ABC):
    """Some games to index, and the way from the index back to each of them."""

    title: str

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self.cache = workspace, workspace.profile.cache
        self._encoding = workspace.context.encoding

    @property
    def typed(self) -> str:
        """The filter that they are seen through."""
        return ""

    @abstractmethod
    def version(self) -> object:
        """Return something that changes whenever the games do. It is asked for at every move."""

    @abstractmethod
    async def files(self) -> list[Path]:
        """Return the files to index, or raise `StorageError`."""

    @abstractmethod
    def at(self, index: Index, plies: dict[int, int]) -> Iterator[GameHere | None]:
        """Yield the game for each number in `plies`, to open at that ply.

        None is yielded while it is still looking, so that the caller can answer keys.
        """


class FileGames(ExploredGames):
    """The games of one file, within the filter of its list."""

    def __init__(self, workspace: Workspace, path: Path, pick: GamePick | None) -> None:
        super().__init__(workspace)
        self.path, self.title, self._pick = path, path.name, pick

    @classmethod
    def named(cls, workspace: Workspace, name: str) -> Self:
        """Return the games of the file that `open NAME` would open, or raise as that would."""
        folder = workspace.context.folder
        path = folder.settled(folder.find(name, workspace.game))
        require(not is_folder(path), "That is a folder. Name a file of games.")
        loaded = LoadedFile.of_path(path, workspace.context.encoding)
        pick = None if loaded.game else GamePick(loaded, partial(open_game, workspace))
        return cls(workspace, path, pick)

    @classmethod
    def open_on(cls, workspace: Workspace) -> Self | None:
        """Return the games of the list that the game in view was picked from, if it was."""
        place, home = workspace.document.place_in_file, workspace.document.home
        if home and isinstance(place, PlaceInFile):
            return cls(workspace, home.path, place.pick)
        return None

    @property
    def typed(self) -> str:
        return self._pick.typed if self._pick else ""

    def version(self) -> object:
        return self.path, _state_of(self.path)

    async def files(self) -> list[Path]:
        return [self.path]

    def at(self, index: Index, plies: dict[int, int]) -> Iterator[GameHere | None]:
        loaded = LoadedFile(GameFile.open(self.path, self._encoding), stamp=Stamp.of(self.path))
        games = ListedGames(loaded.file)
        for number, ply in plies.items():
            while len(games) < number:
                if not games.read_one():
                    return
                yield None
            find, fits = partial(games.find, number - 1), partial(games.fits, number - 1)
            open_it = partial(self._open, loaded, games, number - 1, ply)
            yield GameHere(games.row(number - 1), find, fits, open_it)

    def _open(self, loaded: LoadedFile, games: ListedGames, index: int, ply: int) -> None:
        place = PlaceInFile(self._pick, index) if self._pick else None
        is_changed = self._pick and index in self._pick.changed_games
        game = place.open() if place and is_changed else loaded.at(games.entry(index))
        open_game(self._workspace, game, place, ply)


class OwnGames(ExploredGames):
    """The games that `open` lists for one tab. Each counts once, however many copies it has."""

    title = "My games"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.cache /= "own"  # Each new game makes a new index, and those must not oust a file's.
        self._game_name = workspace.game.name
        self._listed: dict[Path, Listed] = {}
        self._lines: dict[tuple[Path, int], list[str]] = {}

    def version(self) -> object:
        saves = self._workspace.context.folder
        return list(map(_state_of, (saves.path, saves.kept, *saves.finished.glob("*"))))

    async def files(self) -> list[Path]:
        self._lines.clear()
        found: dict[Path, Listed] = {}
        alike: dict[object, list[Listed]] = defaultdict(list)
        for listed in self._workspace.context.index().listing():
            others = alike[listed.summary._replace(remark="")]
            if listed.summary.game == self._game_name and not self._is_copy(listed, others):
                others.append(listed)
                found[self._copy_of(listed) if listed.number else listed.path] = listed
            await asyncio.sleep(0)
        self._listed = found
        return list(found)

    def at(self, index: Index, plies: dict[int, int]) -> Iterator[GameHere | None]:
        for number, ply in plies.items():
            game = OwnGame(number, self._listed[index.place_of(number)[0]], self._encoding)
            yield GameHere(game.row, game.find, game.fits, partial(self._open, game, ply))

    def _is_copy(self, listed: Listed, others: list[Listed]) -> bool:
        """Whether a save that has no id to tell it by has the moves of a game that looks alike."""
        if listed.result or not others:
            return False
        return self._line_of(listed) in map(self._line_of, others)

    def _line_of(self, listed: Listed) -> list[str]:
        if (place := (listed.path, listed.number)) not in self._lines:
            file, entry = OwnGame(0, listed, self._encoding).find()
            self._lines[place] = [move.code for move in file.load(entry).history.main_line()]
        return self._lines[place]

    def _open(self, game: OwnGame, ply: int) -> None:
        loaded = LoadedFile.of_path(game.listed.path, self._encoding)
        open_game(self._workspace, loaded if loaded.game else loaded.at(game.find()[1]), ply=ply)

    def _copy_of(self, listed: Listed) -> Path:
        """Return a file with one game of a file of several, whose others must not count."""
        data = OwnGame(0, listed, self._encoding).find()[1].raw.encode("latin-1", "replace")
        path = self.cache / f"{hashlib.sha256(data).hexdigest()[:24]}{listed.path.suffix}"
        try:
            if not path.exists():
                self.cache.mkdir(0o700, parents=True, exist_ok=True)
                with atomic_write(path) as file:
                    file.write(data)
        except OSError as error:
            raise from_system(error, str(self.cache)) from None
        return path


def _state_of(path: Path) -> object:
    """Return what any change to a file alters, or any change to the files of a folder."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_ctime_ns
    return None
