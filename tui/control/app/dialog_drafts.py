"""Keeping what has been entered in a dialog that is still open when the app ends.

What belongs to the game goes into it. The rest is offered again when that dialog next opens.
"""

from dataclasses import replace

from tui.control.prompts import TEXT, Form, Prompt, TextPrompt
from tui.control.workspace import Workspace

Entries = dict[str, str]  # By the name of each field.


def keep(workspace: Workspace, prompt: Prompt, offered: Entries, entered: Entries) -> None:
    """Keep each entry of an edited dialog that differs from what was offered."""
    if not isinstance(prompt, TextPrompt | Form):
        return
    changes = {name: text for name, text in entered.items() if text != offered[name]}
    answers = prompt.answers_if_interrupted(changes)
    if any(offered[name] not in changes[name] for name in answers):
        workspace.document.keep_a_copy()  # Nobody has agreed to lose the old text.
    for answer in answers.values():
        answer()
    entries = (_recalled(workspace, prompt) | changes).items()
    _remember(workspace, prompt, {name: text for name, text in entries if name not in answers})


def resumed(workspace: Workspace, prompt: Prompt) -> Prompt:
    """Return a prompt with the entries that were left in its dialog, if there are any."""
    if isinstance(prompt, TextPrompt):
        return replace(prompt, text=_recalled(workspace, prompt).get(TEXT, prompt.text))
    if isinstance(prompt, Form):
        entries = _recalled(workspace, prompt)
        for field in (field for row in prompt.rows() for field in row if field.name in entries):
            if not field.choices or entries[field.name] in field.choices:
                prompt.change(field.name, entries[field.name])
    return prompt


def forget(workspace: Workspace, prompt: Prompt) -> None:
    """Drop what was left in a dialog, once the player has accepted or cancelled it."""
    if isinstance(prompt, TextPrompt | Form):
        _remember(workspace, prompt, {})


def _recalled(workspace: Workspace, prompt: TextPrompt | Form) -> Entries:
    stored = workspace.context.folder.memory.recall().get(_key(workspace, prompt))
    return {name: str(text) for name, text in stored.items()} if isinstance(stored, dict) else {}


def _remember(workspace: Workspace, prompt: TextPrompt | Form, entries: Entries) -> None:
    if entries != _recalled(workspace, prompt):
        workspace.context.folder.memory.remember(**{_key(workspace, prompt): entries})


def _key(workspace: Workspace, prompt: TextPrompt | Form) -> str:
    return f"dialog-{workspace.game.name}-{prompt.title}"
