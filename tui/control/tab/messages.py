"""What the player has been told on one tab."""

from tui.control.view.state import Message


class Messages:
    """Holds notices, which stay until the player next acts, and a refusal."""

    def __init__(self) -> None:
        self.notices: tuple[Message, ...] = ()
        self.refusal: Message | None = None  # It stays until anything happens.
        self._remark: tuple[Message, object] | None = None

    def tell(self, text: str, without_panels: str = "") -> Message:
        """Show a notice in place of any others, and return it."""
        message = Message(text, without_panels=without_panels)
        self.notices = (message,) if text else ()
        return message

    def tell_also(self, text: str) -> None:
        self.notices += (Message(text),)

    def tell_aside(self, text: str) -> None:
        """Show a notice that leaves the last move in view."""
        self.notices += (Message(text, is_aside=True),)

    def remark(self, text: str, position: object) -> None:
        """Show a notice that goes when a position does."""
        self._remark = self.tell(text), position

    def follow(self, position: object) -> None:
        """Withdraw any remark about another position than the one in view."""
        if self._remark and self._remark[1] is not position:
            self.withdraw(self._remark[0])

    def withdraw(self, message: Message | None) -> None:
        self.notices = tuple(each for each in self.notices if each is not message)

    def refuse(self, reason: str) -> None:
        """Say why something was not done. An empty reason clears the last one."""
        self.refusal = Message(reason) if reason else None

    def clear(self) -> None:
        self.notices, self.refusal = (), None
