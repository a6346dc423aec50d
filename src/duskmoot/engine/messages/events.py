"""Events: typed facts, each with the audience that may know it."""

from typing import ClassVar

from msgspec import Struct

from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import Text, arguments
from duskmoot.engine.messages.clues import Clue
from duskmoot.engine.messages.phases import Phase


class Fact(Variant, tag="fact", tag_field="fact"):
    """Something that happened. Its tag is the key of its message, its fields the arguments."""

    flavoured_by: ClassVar[str | None] = None
    """The field whose value may pick a sentence of its own; see `Text.flavour`."""

    def text(self) -> Text:
        flavour = getattr(self, self.flavoured_by) if self.flavoured_by else None
        return Text(self.tag, arguments(self), flavour)

    def clue(self) -> Clue | None:
        """What it says to a bot, for a fact that bots do not know by name."""
        return None


AnyFact = Fact
globals().update(AnyFact=any_of(Fact))


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    fact: AnyFact
    phase: Phase
    audience: tuple[int, ...] | None
    """The seats that are told: `None` for everybody, empty for the record alone."""
    sealed: bool = False
    """Kept even from players who have been allowed to watch everything."""
