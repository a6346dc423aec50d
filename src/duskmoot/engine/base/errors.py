"""What the engine raises."""

from duskmoot.engine.base.text import Argument, Text


class DuskmootError(Exception):
    """The base of every error that Duskmoot raises on purpose."""


class DefinitionError(DuskmootError, ValueError):
    """A role, option, condition or cast that makes no sense."""


class RunawayError(DuskmootError):
    """The rules kept triggering one another without ever waiting for a player."""

    def __init__(self, what: str = "some abilities keep setting one another off") -> None:
        super().__init__(what)


class RefusedError(DuskmootError):
    """A command was not carried out, and nothing changed. `text` says why, in any language."""

    def __init__(self, reason: str, **args: Argument) -> None:
        super().__init__(reason.replace("-", " "))
        self.reason = reason
        self.text = Text(f"refused-{reason}", args)


class MalformedCommandError(RefusedError):
    """The command has the wrong shape for its prompt, or names no seat."""


class IllegalCommandError(RefusedError):
    """The rules do not allow the command now."""


class StaleCommandError(RefusedError):
    """The command was meant for a step that is over."""
