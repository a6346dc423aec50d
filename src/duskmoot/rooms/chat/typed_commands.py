"""Commands typed into the chat, such as `!vote 3` or `/kill na`, read from a seat's open prompts.

A verb is an ability's name or alias, or a prefix of just one. A player is a name, a prefix of just
one on offer, or a seat's number from 1.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.messages.commands import Act, Choice, Pass, Withdraw
from duskmoot.engine.messages.declining import declined
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.rooms.model.player_names import folded, squeezed

_T = TypeVar("_T")
Move = Act | Pass | Withdraw
Translate = Callable[[Text], str]

MAX_LENGTH = 300
HELP = ("help", "commands")
_PASS = ("pass", "abstain")
_WITHDRAW = ("retract", "unvote", "withdraw")
_FILLERS = ("and", "&")
_COMMAND = re.compile(r"[!/][!/\s]*[^\W_]")
_WITH_MESSAGE = re.compile(r"[!/](whisper|w|will)(?:\s+(.*))?", re.DOTALL | re.IGNORECASE)
_WORDS_IN_A_NAME = 12
_FORUM_TALK = re.compile(r"/(in|out|confirm|spectate|me|[ru]/\w+)\b(.*)", re.DOTALL)


def words_of(text: str) -> list[str] | None:
    """A command's words without its sign, or `None` for ordinary talk such as `!!!` or `![`."""
    line = folded(text).strip()
    if not _COMMAND.match(line):
        return None
    if len(line) > MAX_LENGTH:
        raise MalformedCommandError("command-too-long", limit=MAX_LENGTH)
    return line.lstrip("!/ ").replace(",", " ").replace("،", " ").split()


def is_forum_talk(text: str, prompts: Sequence[Prompt], names: Sequence[str]) -> bool:
    """Whether it is `/in` or the like. `/in Bo` is not: it may be short for a secret move."""
    match = _FORUM_TALK.match(folded(text).strip())
    if match is None or _is_own_verb(match[1], prompts):
        return False
    words = [squeezed(word.strip("#@,")) for word in match[2].split() if word not in _FILLERS]
    players = "\n".join(map(squeezed, names))
    return not any(words) or not all(word.isdecimal() or word in players for word in words)


def with_message(text: str, prompts: Sequence[Prompt]) -> tuple[str, str] | None:
    """The verb of `/whisper` or `/will`, and all that follows as it was typed."""
    match = _WITH_MESSAGE.fullmatch(text)
    if match is None or _is_own_verb(verb := match[1].lower(), prompts):
        return None
    return ("whisper" if verb == "w" else verb), match[2] or ""


def addressee(text: str, names: Sequence[str]) -> tuple[int, str]:
    """The player whom a whisper begins by naming, and the rest of it.

    It takes a whole name, its first word or a number: by a mere prefix, a whisper with the name
    left out would go to somebody all the same.
    """
    words = [word.strip("@#:,،") for word in text.split(maxsplit=_WORDS_IN_A_NAME)]
    firsts = [squeezed(name.split()[0]) for name in names]
    seats = {first: seat for seat, first in enumerate(firsts) if firsts.count(first) == 1}
    seats |= {str(seat + 1): seat for seat in range(len(names))}
    seats |= {squeezed(name): seat for seat, name in enumerate(names)}
    for taken in range(min(len(words), _WORDS_IN_A_NAME), 0, -1):
        if (seat := seats.get(squeezed("".join(words[:taken])))) is not None:
            return seat, "".join(text.split(maxsplit=taken)[taken:])
    raise MalformedCommandError("whisper-to-whom")


def unescaped(text: str) -> str:
    """A post without the backslash that kept it from being a command."""
    return text[1:] if text.startswith("\\") and _COMMAND.match(text, 1) else text


def usage(prompts: Sequence[Prompt]) -> Text:
    verbs = [prompt.ability for prompt in prompts]
    verbs += [_PASS[0]] * any(prompt.can_pass for prompt in prompts)
    verbs += [_WITHDRAW[0]] * any(_can_withdraw(prompt) for prompt in prompts)
    shown = _verbs(verbs)
    return Text("typed-usage", {"verbs": shown, "verbs_count": len(shown)})


def read(
    words: list[str], seat: int, prompts: Sequence[Prompt], names: Sequence[str], say: Translate
) -> Move:
    """The move that the words stand for, or a refusal. Both depend on the prompts alone."""
    verbs = _by_verb(prompts)
    verb, rest = _leading(words, {key: key for key in verbs}, _verbs)
    if verb is None:
        raise IllegalCommandError("unknown-command", command=words[0], usage=usage(prompts))
    if verb in _PASS + _WITHDRAW and not _is_own_verb(verb, prompts):
        named = _by_verb(verbs[verb]).get(squeezed("".join(rest)), []) if rest else verbs[verb]
        unanswered = [prompt for prompt in named if not prompt.answered]
        prompt = _only(unanswered if verb in _PASS and unanswered else named, verb)
        return (Pass if verb in _PASS else Withdraw)(seat, prompt.ability)
    prompt = _only(verbs[verb], verb)
    if (move := declined(seat, prompt, "".join(rest))) is not None:
        return move
    return Act(seat, prompt.ability, _choices(prompt, rest, names, say))


def _by_verb(prompts: Sequence[Prompt]) -> dict[str, list[Prompt]]:
    general = {"use": [prompt for prompt in prompts if prompt.kind == "ability"]}
    general |= {verb: [prompt for prompt in prompts if prompt.can_pass] for verb in _PASS}
    general |= {verb: list(filter(_can_withdraw, prompts)) for verb in _WITHDRAW}
    aliased: dict[str, list[Prompt]] = {}
    for prompt in prompts:
        for alias in prompt.aliases:
            aliased.setdefault(squeezed(alias), []).append(prompt)
    own = {squeezed(prompt.ability): [prompt] for prompt in prompts}
    return {verb: meant for verb, meant in (general | aliased | own).items() if meant}


def _is_own_verb(verb: str, prompts: Sequence[Prompt]) -> bool:
    return any(verb in map(squeezed, (prompt.ability, *prompt.aliases)) for prompt in prompts)


def _can_withdraw(prompt: Prompt) -> bool:
    return prompt.answered and not prompt.final


def _only(prompts: Sequence[Prompt], verb: str) -> Prompt:
    if not prompts:
        raise IllegalCommandError("no-such-prompt")
    if len(prompts) > 1:
        hint = f"{verb} " if verb in _PASS + _WITHDRAW else ""
        meanings = _verbs(hint + prompt.ability for prompt in prompts)
        raise MalformedCommandError("ambiguous", word=verb, meanings=meanings)
    return prompts[0]


def _choices(
    prompt: Prompt, words: list[str], names: Sequence[str], say: Translate
) -> tuple[Choice, ...]:
    chosen: list[Choice] = []
    for field in prompt.fields:
        for taken in range(field.most):
            if chosen and len(words) > 1 and words[0] in _FILLERS:
                words = words[1:]
            if not words:
                break
            choice, rest = _choice(field, words, names, say)
            if choice is None and taken >= field.fewest and field is not prompt.fields[-1]:
                break
            if choice is None:
                raise IllegalCommandError("unknown-choice", word=words[0])
            chosen.append(choice)
            words = rest
    if words:
        raise MalformedCommandError("too-many-choices")
    return tuple(chosen)


def _choice(
    field: Field, words: list[str], names: Sequence[str], say: Translate
) -> tuple[Choice | None, list[str]]:
    kind = "role" if field.kind == "role" else "word"

    def shown(choices: Iterable[Choice]) -> tuple[SeatName | Text, ...]:
        return tuple(SeatName(c) if isinstance(c, int) else term(kind, c) for c in choices)

    labels: dict[str, Choice] = {}
    for choice in field.choices:
        if isinstance(choice, str):
            labels |= {squeezed(say(term(kind, choice))): choice, squeezed(choice): choice}
    number = words[0].removeprefix("#")
    if number.isdecimal():
        digits = "".join(str(unicodedata.decimal(digit)) for digit in number)
        seat = int(digits) - 1 if field.kind == "seat" and 0 < int(digits) <= len(names) else None
        if (found := labels.get(digits, seat)) is not None:
            return found, words[1:]
    # A whole name always means its owner, even one who is not on offer.
    everybody = {squeezed(name): seat for seat, name in enumerate(names) if field.kind == "seat"}
    offered = {name: seat for name, seat in everybody.items() if seat in field.choices}
    words = [words[0].removeprefix("@"), *words[1:]]
    return _leading(words, {**labels, **offered}, shown, {**labels, **everybody})


def _leading(
    words: list[str],
    options: Mapping[str, _T],
    shown: Callable[[list[_T]], tuple[SeatName | Text, ...]],
    wholes: Mapping[str, _T] | None = None,
) -> tuple[_T | None, list[str]]:
    """The option that the longest run of leading words spells, or else begins, and the rest."""
    runs = [(squeezed("".join(words[:n])), words[n:]) for n in range(len(words), 0, -1)]
    for run, rest in runs:
        if run in (wholes or options):
            return (wholes or options)[run], rest
    for run, rest in runs:
        meant = list(
            dict.fromkeys(o for name, o in options.items() if run and name.startswith(run))
        )
        if len(meant) > 1:
            raise MalformedCommandError("ambiguous", word=run, meanings=shown(meant))
        if meant:
            return meant[0], rest
    return None, words


def _verbs(verbs: Iterable[str]) -> tuple[Text, ...]:
    return tuple(Text("typed-verb", {"verb": verb}) for verb in verbs)
