"""When a seat is asked, and for what. Hosted games and the arena ask alike."""

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.views import View


class Question(Struct, frozen=True):
    """What one answer may hold."""

    prompts: tuple[Prompt, ...]
    channels: tuple[str, ...]
    """Those in which the seat may write."""
    is_round: bool = False
    """A round of a debate, which is for talk alone."""

    @classmethod
    def of(cls, view: View) -> "Question":
        """All that the seat may do, but for whispering."""
        chats = (c.name for c in view.channels if c.can_write and c.name != WHISPERS)
        return cls(view.prompts, tuple(chats))


class Progress(Struct, frozen=True, omit_defaults=True):
    """What a seat has been asked so far."""

    tick: int = 0
    rounds: int = 0
    offered: tuple[str, ...] = ()
    """This and `rounds` are of the phase, and the rest of the step."""
    step: int = 0
    turns: int = 0
    asked: tuple[str, ...] = ()

    def at(self, game: Game) -> "Progress":
        if self.tick != game.state.tick:
            return Progress(game.state.tick, step=game.step)
        return self if self.step == game.step else replace(self, step=game.step, turns=0, asked=())

    def after(self, question: Question) -> "Progress":
        if question.is_round:
            return replace(self, rounds=self.rounds + 1)
        names = [prompt.ability for prompt in question.prompts]
        return replace(
            self,
            turns=self.turns + 1,
            asked=tuple(dict.fromkeys((*self.asked, *names))),
            offered=tuple(dict.fromkeys((*self.offered, *names))),
        )


def is_debate(game: Game) -> bool:
    """Whether everybody talks at once now, rather than in turn or not at all."""
    wait, step = game.wait, game.view("public").step
    if wait is None or step is None or game.phase.kind != "day" or step.speaker is not None:
        return False
    return "day" in wait.windows if step.poll else wait.main


def next_question(
    game: Game, seat: int, progress: Progress, rounds: int, *, spoken_to: bool = False
) -> Question | None:
    """A power that can wait is put once in a phase, and again beside any other question."""
    view = game.view(seat)
    if view.step is None:
        return None
    channels = Question.of(view).channels
    if progress.rounds < rounds and PUBLIC in channels and is_debate(game):
        return Question((), channels, is_round=True)
    prompts = tuple(p for p in view.prompts if not (_is_formality(p) or (p.answered and p.final)))
    unanswered = [prompt for prompt in prompts if not prompt.answered]
    is_due = (
        (progress.turns == 0 and (view.step.speaker == seat or _confers(game, seat, view)))
        or any(p.awaited and p.ability not in progress.asked for p in unanswered)
        or (
            view.step.speaker is None
            and any(p.kind != "floor" and p.ability not in progress.offered for p in unanswered)
        )
        or (spoken_to and bool(channels))
    )
    return Question(prompts, channels) if is_due else None


def formality(game: Game, seat: int) -> Act | None:
    """What a seat with no question left says to let the game go on, such as yielding the floor."""
    due = (p for p in game.prompts(seat) if _is_formality(p) and not p.answered)
    return next((Act(seat, prompt.ability, step=game.step) for prompt in due), None)


def _is_formality(prompt: Prompt) -> bool:
    return prompt.kind == "floor" and prompt.awaited and not (prompt.fields or prompt.can_pass)


def _confers(game: Game, seat: int, view: View) -> bool:
    """Whether it is the main step of a night, in which the seat has a teammate to write to."""
    if game.phase.kind != "night" or not (game.wait and game.wait.main) or seat not in game.living:
        return False
    return any(c.can_write and len(c.members or ()) > 1 for c in view.channels)
