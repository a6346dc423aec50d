"""Days and nights."""

from typing import Literal

from duskmoot.engine.declarations import Data
from duskmoot.engine.text import Text


class Phase(Data, frozen=True, array_like=True):
    """A day or a night. Introductions have the number 0."""

    kind: Literal["day", "night"]
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    def text(self) -> Text:
        return Text(f"phase-{self.kind}", {"number": self.number})
