"""A seat as text, for language models. `docs/programmers/models.md` shows its use."""

from duskmoot.agents.models.answers import Answer, InvalidAnswerError
from duskmoot.agents.models.situation import Post, Situation
from duskmoot.agents.models.text import SeatText, seat_text

__all__ = ["Answer", "InvalidAnswerError", "Post", "SeatText", "Situation", "seat_text"]
