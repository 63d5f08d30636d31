"""The help: a dozen essentials for the game in view, and then every key and word."""

import re

from engines.core.game import AnyGameType
from tui.control.actions import Action, Topic
from tui.control.prompts import HelpLine, Page
from tui.settings.keys import CURSOR_STEPS, SELECT, TAB_STEPS, TYPE, Keymap, key_name

_SHORTENED = re.compile(r"\[[a-z][^]]*] ?| \[VALUE]|\|auto|[][]")
_HOW = (
    "HOW is any of: friend, computer, easy, hard, level N, auto, engine, first, second, a size "
    "such as 9x5, clock 5+3, clock off, random, record, a position. For a table also: a name."
)


def help_page(keymap: Keymap, game_type: AnyGameType) -> Page:
    """Return the help: by keys and words for a screen, and by words alone for plain mode."""
    lines = ["Type a move, such as Nf3, g1f3, d3 or 4, or one of these words."]
    sections = {"Keys, on an empty line": _keys(keymap)}
    for topic in Topic:
        actions = [action for action in Action if action.topic is topic]
        lines += [f"{topic.value}:", *(f"{each.usage}: {each.summary}." for each in actions)]
        sections[topic.value] = tuple(
            HelpLine("", _SHORTENED.sub("", each.usage).rstrip(), each.summary) for each in actions
        )
    for topic, entry in _FURTHER_ENTRIES:
        sections[topic.value] += (entry,)
    essentials = _essentials(keymap, game_type)
    return Page("Help", "\n".join([*lines, _HOW]), sections, essentials=essentials)


# The uses of a word that are worth a line of their own.
_FURTHER_ENTRIES = (
    (Topic.PLAY, HelpLine("", "new random", "From a level start")),
    (Topic.PLAY, HelpLine("", "level auto", "It follows you")),
    (Topic.FILES, HelpLine("", "games here", "The explored games")),
    (Topic.TRAINING, HelpLine("", "train mistakes", "Your own")),
    (Topic.TRAINING, HelpLine("", "train N", "From difficulty N")),
    (Topic.TRAINING, HelpLine("", "train FILE", "From a file")),
    (Topic.TRAINING, HelpLine("", "train repertoire", "Your lines")),
    (Topic.TRAINING, HelpLine("", "train endgames", "Basic endings")),
    (Topic.RECORDS, HelpLine("", "new record", "Type a game in")),
)


def _essentials(keymap: Keymap, game_type: AnyGameType) -> tuple[HelpLine, ...]:
    def word(action: Action, meaning: str) -> HelpLine:
        return HelpLine(keymap.label(action.word), action.word, meaning)

    example, how_to_move = game_type.wording.first_move
    return (
        HelpLine("", example, how_to_move),
        HelpLine(_cursor_keys(keymap), "", f"Or move the cursor, and press {keymap.label(SELECT)}"),
        word(Action.RULES, f"How to play {game_type.title}"),
        word(Action.UNDO, "Take back a move. redo plays it again"),
        word(Action.TIP, "Show a good move"),
        word(Action.LEVEL, "Make the computer easier or harder"),
        word(Action.NEW, "A new game. new friend is for two people"),
        word(Action.TRAIN, "Solve puzzles"),
        word(Action.REVIEW, "See where a game went wrong"),
        word(Action.SAVE, "Save the game under a name"),
        word(Action.OPEN, "Open a saved game"),
        HelpLine(keymap.label("next-game"), "", "Go to another game"),
        word(Action.QUIT, "Leave. Your games will be as you left them"),
    )


def _keys(keymap: Keymap) -> tuple[HelpLine, ...]:
    own_keys = (
        HelpLine(_cursor_keys(keymap), "", "Cursor, or step"),
        HelpLine(_keys_for(keymap, SELECT), "", "Act at the cursor"),
        HelpLine("1 to 9", "", "Drop in a column"),
        HelpLine(_keys_for(keymap, *TAB_STEPS), "", "Change game"),
        HelpLine(_keys_for(keymap, "games-next", "games-previous"), "", "Games of a file"),
        HelpLine(_keys_for(keymap, TYPE), "", "Type; Up recalls"),
        HelpLine("Ctrl+P", "", "List the words"),
        HelpLine("A paste", "", "A game, or moves"),
    )
    for_words = (HelpLine(_keys_for(keymap, each.word), "", each.word) for each in Action)
    return tuple(line for line in (*own_keys, *for_words) if line.key)


def _keys_for(keymap: Keymap, *jobs: str) -> str:
    return ", ".join(key_name(key) for job in jobs for key in keymap.keys_for(job))


def _cursor_keys(keymap: Keymap) -> str:
    keys = [key for job in CURSOR_STEPS for key in keymap.keys_for(job)]
    names = ["Arrows"] if set(CURSOR_STEPS) <= set(keys) else []
    names += [key_name(key) for key in keys if key[1:] and not (names and key in CURSOR_STEPS)]
    return ", ".join(filter(None, (*names, "".join(key for key in keys if not key[1:]))))
