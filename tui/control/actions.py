"""The one list of actions, for the keys, the help, the palette, the move line and plain mode.

`registry` names what does each, and each mode lists those that it allows.
"""

import re
from enum import Enum


class Topic(Enum):
    """A heading in the help."""

    PLAY = "Play"
    HISTORY = "History"
    RECORDS = "Records"
    FILES = "Files"
    COACH = "Coach"
    TRAINING = "Training"
    TABLES = "Tables"
    APP = "App"


class Action(Enum):
    """Something that a player can ask for. Its name in lower case is the word to type."""

    NEW = Topic.PLAY, "Start a new game", "[HOW]"
    RULES = Topic.PLAY, "How to play"
    LEVEL = Topic.PLAY, "Computer's level", "[N|auto]"
    REMATCH = Topic.PLAY, "Swap sides, again"
    PLAY = Topic.PLAY, "Play on from here", "[LEVEL]"
    PAUSE = Topic.PLAY, "Stop, start clocks"
    DRAW = Topic.PLAY, "Offer, claim a draw"
    RESIGN = Topic.PLAY, "Give up the game"
    FLIP = Topic.PLAY, "Flip the board"
    UNDO = Topic.HISTORY, "Take back a move"
    REDO = Topic.HISTORY, "Play it again"
    BACK = Topic.HISTORY, "One move back"
    NEXT = Topic.HISTORY, "One move on"
    FIRST = Topic.HISTORY, "To the start"
    LAST = Topic.HISTORY, "To the end"
    GOTO = Topic.HISTORY, "To move N", "[move] N"
    REPLAY = Topic.HISTORY, "Replay, or pause"
    VARIATION = Topic.HISTORY, "Next variation", "[back]"
    PROMOTE = Topic.HISTORY, "Make the main line"
    DELETE = Topic.HISTORY, "Delete variation"
    COMMENT = Topic.RECORDS, "Comment on a move", "[TEXT]"
    MARK = Topic.RECORDS, "Give it ! or ?", "[SIGN]"
    REPLACE = Topic.RECORDS, "Mend a wrong move", "MOVE"
    DETAILS = Topic.RECORDS, "Players and event"
    TAG = Topic.RECORDS, "Set one of those", "NAME [VALUE]"
    RESULT = Topic.RECORDS, "1-0, 0-1, 1/2-1/2", "RESULT"
    EDIT = Topic.RECORDS, "Set a position up"
    SAVE = Topic.FILES, "Save the game", "[NAME]"
    OPEN = Topic.FILES, "Open a game", "[FILE]"
    GAMES = Topic.FILES, "The file's games", "[next|previous|N|here]"
    EXPLORE = Topic.FILES, "What others played", "[FILE]"
    EXPORT = Topic.FILES, "PGN for others", "[NAME]"
    COPY = Topic.FILES, "Copy game, position"
    TIP = Topic.COACH, "Show a good move"
    THREAT = Topic.COACH, "What they would do"
    ANALYSE = Topic.COACH, "Analysis on or off"
    REVIEW = Topic.COACH, "What went wrong"
    MISTAKE = Topic.COACH, "To the next mistake"
    WHY = Topic.COACH, "Step through why"
    RETRY = Topic.COACH, "Find a better move"
    TRAIN = Topic.TRAINING, "Puzzles and drills", "[WHAT]"
    SOLUTION = Topic.TRAINING, "Show the answer"
    SKIP = Topic.TRAINING, "The next puzzle"
    STOP = Topic.TRAINING, "Back to your game"
    STATS = Topic.TRAINING, "Your games, rating", "[games]"
    HOST = Topic.TABLES, "Open a table", "[HOW]"
    JOIN = Topic.TABLES, "Sit at a table", "[TABLE]"
    WATCH = Topic.TABLES, "Watch a table", "[TABLE]"
    SAY = Topic.TABLES, "Talk, or read back", "[TEXT]"
    GAME = Topic.APP, "Go to a game's tab", "GAME"
    BOARD = Topic.APP, "The board as text"
    MOVES = Topic.APP, "Moves played, legal"
    SETTINGS = Topic.APP, "Theme, pieces, keys"
    THEME = Topic.APP, "The boards' colours", "[NAME]"
    HELP = Topic.APP, "Show the help"
    QUIT = Topic.APP, "Leave Parlour"

    def __init__(self, topic: Topic, summary: str, argument: str = "") -> None:
        self.topic = topic
        self.summary = summary
        self.argument = argument  # In brackets if it may be left out.

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def usage(self) -> str:
        """The word with its argument, such as `goto N`."""
        return f"{self.word} {self.argument}".rstrip()

    @property
    def how_to_write(self) -> str:
        """What a player is told whose argument has the wrong form."""
        return f"Write it like this: {self.usage}"

    @property
    def out_of_place(self) -> str:
        """What a player is told who asks for this where it has no meaning."""
        if self in (Action.SOLUTION, Action.SKIP, Action.STOP):
            return "That is for a puzzle. Type train to begin one."
        if self is Action.SAY:
            return "That is for a table, where you play another login. Type host to open one."
        return f"{self.word.capitalize()} cannot be used here."

    @property
    def needs_argument(self) -> bool:
        """Whether some part of the argument stands outside brackets."""
        return bool(re.sub(r"\[.*?]", "", self.argument).strip())


ACTIONS = {action.word: action for action in Action}
_SYNONYMS = {
    "hint": Action.TIP,
    "difficulty": Action.LEVEL,
    "analyze": Action.ANALYSE,
    "load": Action.OPEN,
    "exit": Action.QUIT,
    "puzzles": Action.TRAIN,
}
WORDS = ACTIONS | _SYNONYMS  # All that the move line takes for an action.


# Actions in the groups from which modes make up their lists.
APP_ACTIONS = frozenset(
    {
        Action.GAME,
        Action.FLIP,
        Action.BOARD,
        Action.MOVES,
        Action.RULES,
        Action.STATS,
        Action.SETTINGS,
        Action.THEME,
        Action.HELP,
        Action.QUIT,
    }
)
FILE_ACTIONS = frozenset({Action.SAVE, Action.EXPORT, Action.COPY})
REPLACING_ACTIONS = frozenset(
    {Action.NEW, Action.OPEN, Action.GAMES, Action.HOST, Action.JOIN, Action.WATCH}
)
BROWSING_ACTIONS = frozenset(
    {Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.GOTO, Action.VARIATION}
    | {Action.UNDO, Action.REDO, Action.REPLAY, Action.COMMENT, Action.MARK}
)
ENDING_ACTIONS = frozenset({Action.DRAW, Action.RESIGN, Action.REMATCH})
EDITING_ACTIONS = frozenset(
    {Action.PROMOTE, Action.DELETE, Action.REPLACE, Action.PLAY, Action.LEVEL}
    | {Action.DETAILS, Action.TAG, Action.RESULT, Action.EDIT}
)
COACH_ACTIONS = frozenset(
    {Action.TIP, Action.THREAT, Action.ANALYSE, Action.REVIEW, Action.MISTAKE, Action.RETRY}
    | {Action.WHY, Action.TRAIN, Action.EXPLORE}
)


class RefusedError(Exception):
    """An action cannot be done now. The message tells the player why."""


def require(condition: object, refusal: str) -> None:
    """Raise `RefusedError` with a message, unless a condition holds."""
    if not condition:
        raise RefusedError(refusal)
