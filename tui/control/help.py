"""The page of help."""

import re

from tui.control.actions import Action, Topic
from tui.control.prompts import HelpLine, Page
from tui.settings.keys import CURSOR_STEPS, SELECT, TAB_STEPS, TYPE, Keymap, key_name

_SHORTENED = re.compile(r"\[[a-z][^]]*] ?| \[VALUE]|\|auto|[][]")
_HOW = (
    "HOW is any of: human, level N, auto, engine, first, second, a size such as 9x5, "
    "clock 5+3, clock off, random, record, a position. For a table also: with USER."
)


def help_page(keymap: Keymap) -> Page:
    """Return the help: by keys for a screen, and by words alone for plain mode."""
    lines = ["Type a move, such as Nf3, g1f3, d3 or 4, or one of these words."]
    sections: dict[str, tuple[HelpLine, ...]] = {
        "Basics": (
            HelpLine("e4, Enter", "", "Just type a move"),
            HelpLine(_cursor_keys(keymap), "", "Move the cursor"),
            HelpLine(_keys_for(keymap, SELECT), "", "Pick up, put down"),
            HelpLine("1 to 9", "", "Drop in a column"),
            HelpLine(_keys_for(keymap, *TAB_STEPS), "", "Change game"),
            HelpLine(_keys_for(keymap, TYPE), "", "Type a word below"),
            HelpLine("Ctrl+P", "", "List the words"),
            HelpLine("A paste", "", "A game, or moves"),
        )
    }
    for topic in Topic:
        actions = [action for action in Action if action.topic is topic]
        lines += [f"{topic.value}:", *(f"{each.usage}: {each.summary}." for each in actions)]
        sections[topic.value] = tuple(
            HelpLine(keymap.label(each.word), _SHORTENED.sub("", each.usage).rstrip(), each.summary)
            for each in actions
        )
    for topic, entry in _further_entries(keymap):
        sections[topic.value] += (entry,)
    return Page("Help", "\n".join([*lines, _HOW]), sections)


def _further_entries(keymap: Keymap) -> list[tuple[Topic, HelpLine]]:
    """Return the uses of a word that are worth a line of their own."""
    return [
        (Topic.PLAY, HelpLine("", "new random", "From a level start")),
        (Topic.PLAY, HelpLine("", "level auto", "It follows you")),
        (Topic.TRAINING, HelpLine("", "train mistakes", "Your own")),
        (Topic.TRAINING, HelpLine("", "train FILE", "From a file")),
        (Topic.RECORDS, HelpLine("", "new record", "Type a game in")),
        (Topic.FILES, HelpLine(keymap.label("games-next"), "games next", "Its next game")),
    ]


def _keys_for(keymap: Keymap, *jobs: str) -> str:
    return ", ".join(key_name(key) for job in jobs for key in keymap.keys_for(job))


def _cursor_keys(keymap: Keymap) -> str:
    keys = [key for job in CURSOR_STEPS for key in keymap.keys_for(job)]
    names = ["Arrows"] if set(CURSOR_STEPS) <= set(keys) else []
    names += [key_name(key) for key in keys if key[1:] and not (names and key in CURSOR_STEPS)]
    return ", ".join(filter(None, (*names, "".join(key for key in keys if not key[1:]))))
