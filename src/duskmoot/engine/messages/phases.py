"""Days and nights."""

from typing import Literal

from msgspec import Struct

from duskmoot.engine.base.text import Text


class Phase(Struct, frozen=True, array_like=True, gc=False):
    """A day or a night. Introductions have the number 0."""

    kind: Literal["day", "night"]
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    def text(self) -> Text:
        return Text(f"phase-{self.kind}", {"number": self.number})
