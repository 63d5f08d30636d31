import pytest

from engines import load, save
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder


@pytest.fixture(params=[".json", ".pgn", "autosave"])
def reopened(request, tmp_path):
    """Saves a game and opens it again, in each format that holds all of a game."""

    def reopened(game):
        if request.param == "autosave":
            (writer := Autosave(SavesFolder(tmp_path), game.name)).resume()
            writer.follow(game)
            return Autosave(SavesFolder(tmp_path), game.name).resume()
        save(game, path := tmp_path / f"game{request.param}")
        return load(path)

    return reopened
