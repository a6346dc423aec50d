"""One seat's whole situation as text, within a budget."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from duskmoot.agents.models.answers import (
    LONGEST_NOTES,
    LONGEST_POST,
    Answer,
    AnswerForm,
    Schema,
    is_required,
    named_fields,
)
from duskmoot.agents.models.schedule import Question
from duskmoot.agents.models.situation import Post, Situation
from duskmoot.agents.models.wording import Wording, quoted
from duskmoot.definitions import rules_text
from duskmoot.definitions.reference import role_card
from duskmoot.engine.base.text import Text, names, quantity, term
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.engine.views import PollView, SeatView

BUDGET = 24_000
"""In characters, since every model has tokens of its own."""
LATEST_TALK = 10
"""So many lines of talk are the last thing to be cut."""
MOST_CASTS = 20
"""A longer table of casts is left to the counts of its roles."""
LONGEST_QUOTE = 1_000
_TALK = (Declared, facts.Voted, facts.Withdrew, facts.ClockAdjusted)


@dataclass(frozen=True)
class SeatText:
    rules: str
    """It seldom changes in a game, and no player has written any of it: a system message."""
    situation: str
    form: AnswerForm

    @property
    def text(self) -> str:
        return f"{self.rules}\n\n{self.situation}"

    @cached_property
    def schema(self) -> Schema:
        return self.form.schema()

    def read(self, answer: str) -> Answer:
        """Raises `InvalidAnswerError`."""
        return self.form.read(answer)


def seat_text(
    situation: Situation,
    language: str = "en",
    budget: int = BUDGET,
    question: Question | None = None,
) -> SeatText:
    """The rules, the card, the history, the talk and what the seat may do now.

    Old talk is cut first, then old news, then the other roles. The seat's card, its notes, what it
    was told in secret and the present are never cut, even if they alone are past the budget.
    """
    words = Wording(situation, language)
    form = AnswerForm(situation, question or Question.of(situation.view))
    writer = _Writer(situation, words)
    log = _merged(situation)
    secrets = {number: writer.line(log[number]) for number in _secrets(log, situation.seat)}
    rules, card = list(writer.rules()), list(writer.card())
    present = [*writer.present(), *writer.question(form)]
    history = ["", words.own("history"), words.own("cut", count=len(log))]
    cast = ["", words.own("cast"), *writer.cast()]
    fixed = (*rules, *cast, *card, *history, *secrets.values(), *present)
    room = _Allowance(budget - sum(len(line) + 1 for line in fixed) - 1)

    rest = [number for number in reversed(range(len(log))) if number not in secrets]
    talk = [number for number in rest if _is_talk(log[number])]
    news = [number for number in rest if not _is_talk(log[number])]
    kept = secrets | dict(room.take((n, writer.line(log[n])) for n in talk[:LATEST_TALK]))
    roles = [line for _, line in room.take(enumerate(writer.other_roles()))]
    for numbers in (news, talk[LATEST_TALK:]):
        kept |= room.take((number, writer.line(log[number])) for number in numbers)

    history[2:] = [words.own("cut", count=len(log) - len(kept))] if len(kept) < len(log) else []
    told = [*card, *history, *(kept[number] for number in sorted(kept)), *present]
    return SeatText("\n".join((*rules, *cast, *roles)), "\n".join(told), form)


class _Allowance:
    def __init__(self, characters: int) -> None:
        self._left = characters

    def take(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """The first lines that fit. No more are worded than that."""
        for number, line in lines:
            if len(line) >= self._left:
                return
            self._left -= len(line) + 1
            yield number, line


def _merged(situation: Situation) -> list[Event | Post]:
    end = len(situation.history)
    placed: list[tuple[float, Event | Post]] = list(enumerate(situation.history))
    placed += [((end if p.after is None else p.after) - 0.5, p) for p in situation.posts]
    return [line for _, line in sorted(placed, key=lambda entry: entry[0])]


def _secrets(log: list[Event | Post], seat: int) -> Iterable[int]:
    """Of a ballot that was changed, only the last counts as one."""
    found: dict[object, int] = {}
    for number, line in enumerate(log):
        if isinstance(line, Event) and seat in (line.audience or ()):
            fact = line.fact
            if isinstance(fact, facts.Voted | facts.Withdrew):
                poll = fact.poll if isinstance(fact, facts.Voted) else fact.ability
                found[line.phase, fact.seat, poll] = number
            else:
                found[number] = number
    return found.values()


def _is_talk(line: Event | Post) -> bool:
    return isinstance(line, Post) or isinstance(line.fact, _TALK)


class _Writer:
    def __init__(self, situation: Situation, words: Wording) -> None:
        self._situation, self._view, self._words = situation, situation.view, words
        self._charter = situation.rules.charter
        self._me = next(seat for seat in self._view.seats if seat.id == situation.seat)
        self._own_roles = [r for r in (self._me.identity.role, *self._me.identity.secondary) if r]

    # The rules

    def rules(self) -> Iterator[str]:
        words, charter = self._words, self._charter
        yield words.own("intro", game=words.game(term("ruleset", charter.ruleset)))
        yield words.own("quoting")
        yield ""
        yield words.own("rules")
        roles = [role for role in self._view.cast if role in charter.roles]
        ids = [*(charter.roles[role].side for role in roles), *charter.assignments.values(), *roles]
        texts = [
            Text(f"ruleset-{charter.ruleset}-about"),
            *rules_text.said(charter, ["vote"], words.speaker),
            *rules_text.wins(words.ruleset, charter, ids, words.speaker),
            *(
                rules_text.assignment_line(name, term("assignment", name), charter)
                for name in charter.assignments
            ),
            *self._changed_options(),
        ]
        yield from (f"- {words.game(text)}" for text in texts)

    def _changed_options(self) -> Iterator[Text]:
        for name, option in self._words.ruleset.options.items():
            value = self._charter.options.get(name, option.default)
            if value != option.default and not option.timer:
                worded = rules_text.option_value(name, value, self._words.speaker)
                yield Text("copy-option", {"option": term("option", name), "value": worded})

    def cast(self) -> Iterator[str]:
        view, bounds = self._view, self._situation.bounds
        counted = []
        for role, count in Counter(view.cast).items():
            name = self._words.game(term("role", role))
            fewest, most = bounds.get(role, (0, 0)) if view.cast_is_secret else (count, count)
            span = str(most) if fewest == most else f"{fewest}–{most}"
            counted.append(f"{name} × {span}" if most else name)
        key = "cast-secret" if view.cast_is_secret else "cast-open"
        yield self._words.own(key, roles="; ".join(counted))

    def other_roles(self) -> Iterator[str]:
        others = (role for role in dict.fromkeys(self._view.cast) if role not in self._own_roles)
        yield from map(self._role, others)
        casts = self._situation.casts
        for chance, roles in casts if len(casts) <= MOST_CASTS else ():
            listed = "; ".join(self._words.game(term("role", role)) for role in roles)
            yield self._words.own("cast-row", chance=f"{chance:.0%}", roles=listed)

    def _role(self, role: str) -> str:
        words = self._words
        if role not in self._charter.roles:
            # A setup that is still a secret has added it.
            return f"- {words.game(term('role', role))}"
        card = role_card(self._situation.rules, role)
        line = rules_text.role_line(card, card.name, self._charter, words.speaker)
        return f"- {words.game(line)} ({'; '.join(map(words.game, card.traits))})"

    # The seat

    def card(self) -> Iterator[str]:
        words = self._words
        yield words.own("card")
        yield words.own("you", name=words.names[self._me.id], known=self._known(self._me))
        yield from map(self._role, self._own_roles)
        for ability, left in self._view.uses.items():
            yield words.own("uses", ability=words.game(term("ability", ability)), count=left)
        if self._situation.notes:
            yield words.own("notes", notes=quoted(self._situation.notes))

    def line(self, line: Event | Post) -> str:
        words = self._words
        if isinstance(line, Post):
            label = words.own("label-chat", channel=words.channel(line.channel))
            shown = line.text[:LONGEST_QUOTE] + "…" * (len(line.text) > LONGEST_QUOTE)
            return f"[{label}] {quoted(line.name)}: {quoted(shown)}"
        if isinstance(line.fact, Declared):
            label = words.own("label-statement")
        elif line.audience is None:
            label = words.own("label-moderator")
        else:
            label = words.own("label-secret", phase=words.game(line.phase.text()))
        return f"[{label}] {words.game(line.fact.text())}"

    # The present

    def present(self) -> Iterator[str]:
        words, view = self._words, self._view
        yield ""
        yield words.own("now", phase=words.game(view.phase.text()))
        if view.step:
            yield words.game(view.step.title)
        yield from map(words.game, view.notices)
        for seat in view.seats:
            state = words.own("alive" if seat.alive else "out")
            yield f"- {words.names[seat.id]}: {'; '.join(filter(None, (state, self._known(seat))))}"
        for poll in view.polls:
            yield from self._poll(poll)

    def _known(self, seat: SeatView) -> str:
        identity = seat.identity
        named = [("role", role) for role in (identity.role, *identity.secondary)]
        named += [("assignment", identity.assignment), ("side", identity.side)]
        named += [("group", group) for group in seat.groups]
        texts = [*(term(kind, name) for kind, name in named if name), *seat.badges]
        known = list(dict.fromkeys(map(self._words.game, texts)))
        if seat.weight != 1:
            known.append(self._words.own("weight", weight=quantity(seat.weight)))
        return "; ".join(known)

    def _poll(self, poll: PollView) -> Iterator[str]:
        words = self._words
        name = words.game(term("ability", poll.name))
        ballots = [
            words.own("ballot", voter=words.names[voter], targets=names(targets))
            if targets
            else words.own("no-ballot", voter=words.names[voter])
            for voter, targets in poll.votes.items()
        ]
        if ballots:
            yield words.own("poll", poll=name, ballots="; ".join(ballots))
        if poll.needed:
            yield words.game(Text("copy-needed", {"needed": poll.needed}))

    def question(self, form: AnswerForm) -> Iterator[str]:
        words, question = self._words, form.question
        yield ""
        yield words.own("answer")
        if question.is_round:
            yield words.own("round")
        yield words.own("key-notes", most=str(LONGEST_NOTES))
        if question.channels:
            chats = "; ".join(f"{quoted(c)} ({words.channel(c)})" for c in question.channels)
            yield words.own("key-say", most=str(LONGEST_POST), chats=chats)
        if form.may_state:
            roles = ", ".join(map(quoted, dict.fromkeys(self._view.cast)))
            yield words.own("key-statement", roles=roles)
        if question.prompts:
            yield words.own("key-answers")
            yield from map(self._prompt, question.prompts)

    def _prompt(self, prompt: Prompt) -> str:
        words = self._words
        fields = (f"{quoted(n)}: {self._field(f)}" for n, f in named_fields(prompt).items())
        asked = words.game(prompt.text())
        # Some prompts are a button's label.
        parts = [
            asked + "." * asked[-1:].isalnum(),
            words.own("give", shape=f"{{{', '.join(fields)}}}"),
        ]
        if prompt.can_pass:
            parts.append(words.own("may-pass"))
        if not is_required(prompt):
            parts.append(words.own("may-wait"))
        if prompt.final:
            parts.append(words.own("final"))
        if prompt.chosen:
            chosen = ", ".join(self._choice(choice, "word") for choice in prompt.chosen)
            parts.append(words.own("stands", choices=chosen))
        return f"  - {quoted(prompt.ability)}: {' '.join(parts)}"

    def _field(self, field: Field) -> str:
        kind = "role" if field.kind == "role" else "word"
        choices = " | ".join(self._choice(choice, kind) for choice in field.choices)
        if field.fewest == field.most == 1:
            return choices
        return self._words.own("list", fewest=field.fewest, most=field.most, choices=choices)

    def _choice(self, choice: Choice, kind: str) -> str:
        if isinstance(choice, int):
            return self._words.names[choice]
        said = self._words.game(term(kind, choice))
        return quoted(choice) if said == choice else f"{quoted(choice)} ({said})"
