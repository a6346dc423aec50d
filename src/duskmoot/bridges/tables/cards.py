"""A prompt as a message: with buttons that are picked one at a time, or with what to type."""

import secrets
from collections.abc import Iterable

from duskmoot.agents.client import OpenPrompt
from duskmoot.bridges.chat import MOST_CHOICES, Button, Message
from duskmoot.bridges.state import Card
from duskmoot.bridges.tables import boards
from duskmoot.bridges.tables.feed import digest
from duskmoot.bridges.text import verbatim
from duskmoot.bridges.words import Words
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Field
from duskmoot.protocol.frames import RoomInfo, Snapshot

NEXT, AGAIN = "next", "again"


def carried_on(card: Card, prompt: OpenPrompt, snapshot: Snapshot) -> bool:
    """Whether a card is still that prompt's. One that is on offer all day is put only once."""
    same = card.step == prompt.step
    return same or (not prompt.awaited and card.occasion == _occasion(prompt, snapshot))


def updated(card: Card | None, prompt: OpenPrompt, snapshot: Snapshot, words: Words) -> Card:
    fields = digest(prompt.fields)
    if card is None or card.fields != fields:
        title, sent = words.say(prompt.text()), card.sent if card else None
        card = Card(secrets.token_hex(4), 0, _occasion(prompt, snapshot), fields, title, [], sent)
    card.step = prompt.step
    return card


def is_current(card: Card, prompt: OpenPrompt, snapshot: Snapshot) -> bool:
    return carried_on(card, prompt, snapshot) and card.fields == digest(prompt.fields)


def _occasion(prompt: OpenPrompt, snapshot: Snapshot) -> str:
    return digest(snapshot.view and snapshot.view.phase, prompt.question)


def progress(card: Card) -> int:
    """It rises with each pick, so that a second tap on a button finds it out of date."""
    return sum(len(picks) + 1 for picks in card.picks[1:]) + len(
        card.picks[0] if card.picks else ()
    )


def pick(card: Card, prompt: OpenPrompt, place: int | None) -> tuple[Choice, ...] | None:
    """Add a choice, or with `None` end the field. Returns the answer once it is whole."""
    card.picks = card.picks or [[]]
    if prompt.fields:
        field = prompt.fields[len(card.picks) - 1]
        if place is not None and place in _offered(card, prompt):
            card.picks[-1].append(place)
            if len(card.picks[-1]) < field.most and _offered(card, prompt):
                return None
        elif place is not None or len(card.picks[-1]) < field.fewest:
            return None
    if len(card.picks) < len(prompt.fields):
        card.picks.append([])
        return None
    answer, card.picks = _picked(card, prompt), []
    return answer


def _picked(card: Card, prompt: OpenPrompt) -> tuple[Choice, ...]:
    pairs = zip(prompt.fields, card.picks, strict=False)
    return tuple(field.choices[place] for field, picks in pairs for place in picks)


def _offered(card: Card, prompt: OpenPrompt) -> list[int]:
    """The places of the choices that are left in the field at hand."""
    picks = card.picks or [[]]
    field = prompt.fields[len(picks) - 1]
    named = [c for c in _picked(card, prompt) if prompt.distinct and isinstance(c, int)]
    return [
        p for p, choice in enumerate(field.choices) if p not in picks[-1] and choice not in named
    ]


def with_buttons(card: Card, prompt: OpenPrompt, snapshot: Snapshot, words: Words) -> Message:
    room = snapshot.room

    def pressable(label: str, what: object) -> Button:
        return boards.button(label, room.code, card.stamp, f"card {progress(card)} {what}")

    def control(key: str) -> Button:
        return pressable(words.line(f"button-{key}"), key)

    lines = [_question(prompt, snapshot, words)]
    if prompt.answered:
        lines.append(_standing(prompt, room, words))
        if prompt.final:
            return Message(lines)
    controls = [control(boards.ABSTAIN)] * prompt.can_pass
    controls += [control(boards.RETRACT)] * prompt.answered
    if not prompt.fields:
        return Message(lines, [pressable(words.term("ability", prompt.ability), NEXT)], controls)
    picks = card.picks or [[]]
    field = prompt.fields[len(picks) - 1]
    if progress(card):
        so_far = _names(prompt, _picked(card, prompt), room, words)
        lines += [words.line("picked", choices=boards.listed(so_far))] * bool(so_far)
        controls.append(control(AGAIN))
    if len(prompt.fields) > 1 or field.most > 1:
        lines.append(_wanted(field, words))
    controls += [control(NEXT)] * (len(picks[-1]) >= field.fewest)
    offered = _offered(card, prompt)
    if len(offered) > MOST_CHOICES:
        lines.append(typed(prompt, snapshot, words))
    choices = [pressable(_label(field, field.choices[p], room, words), p) for p in offered]
    return Message(lines, choices[:MOST_CHOICES], controls)


def typed(prompt: OpenPrompt, snapshot: Snapshot, words: Words) -> str:
    """The question, the command that answers it, and its choices."""
    usage = [verbatim(f"!{prompt.ability}")]
    for field in prompt.fields:
        labels = " | ".join(_label(field, c, snapshot.room, words) for c in field.choices)
        times = f"{field.fewest}–{field.most}" if field.fewest < field.most else field.most
        usage.append(f"[{labels}]" if times == 1 else f"{times}×[{labels}]")
    key = "type-or-pass" if prompt.can_pass and prompt.awaited else "type"
    return words.line(key, question=_question(prompt, snapshot, words), usage=" ".join(usage))


def all_typed(prompts: Iterable[OpenPrompt], snapshot: Snapshot, words: Words) -> list[str]:
    return [typed(prompt, snapshot, words) for prompt in prompts]


def _question(prompt: OpenPrompt, snapshot: Snapshot, words: Words) -> str:
    question = words.say(prompt.text())
    uses = snapshot.view.uses.get(prompt.ability) if snapshot.view else None
    return question if uses is None else words.line("uses-left", question=question, count=uses)


def _wanted(field: Field, words: Words) -> str:
    name = words.term("field", field.name)
    key = "pick-exactly" if field.fewest == field.most else "pick-between"
    return words.line(key, field=name, fewest=field.fewest, most=field.most)


def _standing(prompt: OpenPrompt, room: RoomInfo, words: Words) -> str:
    if prompt.chosen is None:
        return words.line("passed")
    chosen = _names(prompt, prompt.chosen, room, words) or [words.term("ability", prompt.ability)]
    return words.line("chosen", choices=boards.listed(chosen))


def _names(
    prompt: OpenPrompt, choices: tuple[Choice, ...], room: RoomInfo, words: Words
) -> list[str]:
    fields = {choice: field for field in prompt.fields for choice in field.choices}
    return [_label(fields.get(choice), choice, room, words) for choice in choices]


def _label(field: Field | None, choice: Choice, room: RoomInfo, words: Words) -> str:
    if isinstance(choice, int):
        return boards.seat_label(choice, room)
    return words.term(field.kind if field else "word", choice)
