"""What a player may reach. This is the one place that says what a guest may.

A guest's lists name what is allowed. So a new action or setting is closed until it is added here.
"""

from dataclasses import dataclass

from engines.formats.errors import MAX_TEXT_BYTES
from engines.storage.confined import ConfinedFolder
from engines.storage.folder import SavesFolder
from tui.control.actions import ACTIONS, Action
from tui.settings.values import NAMES


@dataclass(frozen=True)
class Reach:
    """The actions, settings and files that are open to a player, and the limits on them."""

    actions: frozenset[Action]
    settings: frozenset[str]  # Keys may always be changed.
    folder_kind: type[SavesFolder]  # It decides where a typed name may lead.
    max_paste: int  # In bytes. It also holds for a typed line.
    analysis_share: float = 1  # Of the usual effort.
    idle_limit: float | None = None  # Seconds without an action, after which the app ends.
    worker_idle_limit: float | None = None  # The same for the search's process.
    keeps_indexes: bool = True  # Whether the explorer's stay in the cache once it is off.
    sees_faults: bool = True  # Whether a traceback, with its paths, may be shown.
    is_shown_open_tables: bool = False  # Else only those that are kept for the player.


OWNER = Reach(frozenset(Action), frozenset(NAMES), SavesFolder, MAX_TEXT_BYTES)

_GUESTS_WORDS = """
    new rules level rematch play pause draw resign flip
    undo redo back next first last goto replay variation promote delete
    comment mark replace details tag result edit
    save open games explore export copy
    tip threat analyse review mistake why retry
    train solution skip stop stats
    host join watch say
    game board moves settings theme help quit
"""
GUEST = Reach(
    actions=frozenset(ACTIONS[word] for word in _GUESTS_WORDS.split()),
    settings=frozenset(
        {"theme", "pieces", "punctuation", "animations", "legal_moves", "encoding", "names"}
    ),
    folder_kind=ConfinedFolder,
    max_paste=64 * 1024,
    analysis_share=1 / 16,
    idle_limit=60 * 60,
    worker_idle_limit=2 * 60,
    keeps_indexes=False,  # They would take room that a guest has no way to free.
    sees_faults=False,
    is_shown_open_tables=True,
)
