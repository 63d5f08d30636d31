"""A dialog for each kind of prompt. Each closes with an answer for the controller, or with None."""

from collections.abc import Callable

from tui.control.prompts import Confirm, Form, Page, Pick, Prompt, Report, TextPrompt
from tui.screen.dialogs.base import Dialog
from tui.screen.dialogs.choice import ChoiceDialog, Option
from tui.screen.dialogs.copy import CopyDialog
from tui.screen.dialogs.form import FormDialog
from tui.screen.dialogs.page import PageDialog
from tui.screen.dialogs.pick import PickDialog
from tui.screen.dialogs.text import TextDialog
from tui.screen.theme import Theme
from tui.settings.values import Settings
from tui.terminal.capabilities import Capabilities


def dialog_for(
    prompt: Prompt, settings: Settings, capabilities: Capabilities, export: Callable[[Pick], None]
) -> Dialog:
    """Return the dialog that puts a prompt to the player. `export` writes a list's games out."""
    theme = Theme.of(settings, capabilities)
    match prompt:
        case Confirm():
            no = Option("n", "No", prompt.on_no or (lambda: None))
            others = [Option(word[0], word.title(), each) for word, each in prompt.others.items()]
            return ChoiceDialog(prompt.question, [Option("y", "Yes", prompt.on_yes), *others, no])
        case TextPrompt(is_paragraph=True):
            from tui.screen.dialogs.paragraph import ParagraphDialog  # TextArea is slow to import.

            return ParagraphDialog(prompt)
        case TextPrompt():
            return TextDialog(prompt)
        case Pick():
            return PickDialog(prompt, theme, export)
        case Form():
            return FormDialog(prompt, capabilities)
        case Report():
            from tui.screen.dialogs.report import ReportDialog

            return ReportDialog(prompt)
        case Page() if prompt.sections:
            from tui.screen.dialogs.help import HelpDialog

            return HelpDialog(prompt, theme)
        case Page():
            return CopyDialog(prompt) if prompt.copies else PageDialog(prompt, theme)
