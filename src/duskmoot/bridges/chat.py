"""What the core asks of a platform, and what a platform hands to the core."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from duskmoot.engine.base.errors import DuskmootError

MOST_CHOICES = 90
"""With its controls, a message then has fewer buttons than Telegram's 100."""
LONGEST_DATA = 64
"""In bytes: the least that any platform lets a button carry."""


class PlatformError(DuskmootError):
    """A fault that only the operator can mend, such as a wrong token."""


class UndeliverableError(Exception):
    """A person or group takes no messages from the bot, until they do something about it."""


class Address(NamedTuple):
    id: str
    private: bool


class Button(NamedTuple):
    label: str
    data: str = ""
    link: str = ""


class Message(NamedTuple):
    lines: Sequence[str]
    choices: Sequence[Button] = ()
    controls: Sequence[Button] = ()
    """Up to five, in a row of their own below the choices."""


async def _no(*_: object) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """Something that a person typed or pressed."""

    id: str
    """The same if the platform hands it over again."""
    user: str
    name: str
    group: str | None
    """`None` in a private chat."""
    text: str
    public: bool = False
    """The group has seen it. A press, or a slash command on Discord, is seen by nobody."""
    pressed: bool = False
    """`text` is a button's data."""
    age: float = 0
    """The seconds for which it has waited for the bridge."""
    language: str | None = None
    answer: Callable[[Message], Awaitable[bool]] = _no
    """Shows a reply in place, to the sender alone, if the platform can."""
    moderates: Callable[[], Awaitable[bool]] = _no
    """Whether the sender is one of the group's operators or administrators."""


class Listener(Protocol):
    async def receive(self, incoming: Incoming) -> None: ...

    async def cannot_write(self, incoming: Incoming) -> None:
        """In place of `receive`, where the bot is known to lack permission in the group."""

    async def renamed(self, user: str, name: str) -> None: ...

    def reappeared(self, address: Address) -> None:
        """What was undeliverable may be worth another try."""


class Platform(ABC):
    """`send` and `edit` keep to the platform's limits, and wait out a lost connection."""

    name: ClassVar[str]
    sign: ClassVar[str] = "/"
    """What a command begins with."""
    has_buttons: ClassVar[bool] = True
    """And messages can be edited."""
    talk_at_once: ClassVar[int] = 30
    """Of a longer backlog of the browser's talk, only so many posts are relayed to the group."""
    bot = ""
    """What people call the bot, once it is connected."""
    installation = ""
    """A link with which a group's owner adds the bot."""
    link = ""
    """To a private chat with it, where it cannot write first."""

    @abstractmethod
    async def run(self, listener: Listener, ready: Callable[[], None]) -> None:
        """Hand over all that comes, until cancelled. Raises `PlatformError`."""

    @abstractmethod
    async def send(self, to: Address, message: Message) -> str:
        """Returns what `edit` knows it by, once it has arrived. Raises `UndeliverableError`."""

    async def edit(self, to: Address, sent: str, message: Message) -> bool:
        """False if the message is no longer there."""
        return False

    async def check(self, user: str, message: Message) -> None:
        """Raise `UndeliverableError` if that is what a send would do, by sending if need be."""
        await self.send(Address(user, True), message)

    def invitation(self, code: str) -> str:
        """A link that joins a game from the private chat, where a bot cannot write first."""
        return ""

    def key_of(self, user: str) -> str | None:
        """Where people have no accounts: the secret with which they show who they were."""
        return None

    def reclaim(self, user: str, key: str) -> str | None:
        """Let the user be whoever had the key, and return who that is."""
        return None
