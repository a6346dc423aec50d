"""From the narrator's place in a game to what their screen says."""

from typing import Literal

from msgspec.structs import replace

from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import abilities_of, ability_behind
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import RoleReceived
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import Ability
from duskmoot.protocol.narration import Cue, Motion, Opening, Secret
from duskmoot.rooms.narrator.calls import awake_for, count_ahead, is_called_by_day, table_of
from duskmoot.rooms.narrator.place import Call, Narration, Place


def cue_for(game: Game, narration: Narration) -> Cue:
    place = narration.place
    blank = Cue(narration.number, "floor", bool(narration.taps), place.asleep_since is not None)
    if place.stage == "cards":
        return _card(game, place, blank)
    if place.call is not None:
        return _call(game, place, place.call, blank)
    say = _opening_lines(place)
    if place.stage == "waking":
        title = Text("narrate-rounds")
        return replace(blank, kind="rounds", title=title, say=say, secrets=tuple(place.owed))
    if blank.eyes_closed:
        return replace(blank, say=say)
    if place.calls_ahead:
        title = Text("narrate-calls-ahead")
        return replace(blank, title=title, say=say, secrets=tuple(place.owed))
    openings = (_opening(game, seat, _on_the_floor(game, seat)) for seat in _seats(game))
    return replace(
        blank,
        say=say,
        secrets=tuple(place.owed),
        openings=tuple(opening for opening in openings if opening.prompts),
        motions=motions(game),
    )


def unasked(game: Game, place: Place, call: Call, seat: int) -> list[tuple[Prompt, Ability | None]]:
    """What a call still has to ask of one of those whom it has woken."""
    if place.stage != "step" or game.wait is None or not call.asks:
        return []
    table, wait = table_of(game), game.wait
    holder = table.seats[seat]
    own = abilities_of(table, holder, wait.windows)
    offers = [(p, ability_behind(table, wait, holder, p, own)) for p in game.prompts(seat)]
    return [
        (prompt, ability)
        for prompt, ability in offers
        if (seat, prompt.ability) not in place.asked
        and prompt.ability not in place.elsewhere
        and (call.seat is not None or (ability.team if ability else None) == call.group)
        and (not place.by_day or (ability is not None and is_called_by_day(table, ability)))
    ]


def ballots(game: Game) -> dict[int, Prompt]:
    """By voter."""
    return {
        s: prompt for s in _seats(game) for prompt in game.prompts(s) if prompt.kind == "ballot"
    }


def motions(game: Game) -> tuple[Motion, ...]:
    open_ballots = ballots(game)
    choices: dict[Choice | None, list[int]] = {}
    for voter, prompt in open_ballots.items():
        field = prompt.fields[0]
        # Where a ballot may name several, or answers a question, abstaining is keeping still.
        abstains = prompt.can_pass and field.kind == "seat" and field.most == 1
        for choice in (*field.choices, *([None] if abstains else [])):
            choices.setdefault(choice, []).append(voter)
    seats = [seat for seat in _seats(game) if seat in choices]
    words = [choice for choice in choices if isinstance(choice, str)]
    return tuple(
        Motion(
            choice,
            tuple(choices[choice]),
            tuple(voter for voter in choices[choice] if is_for(open_ballots[voter], choice)),
        )
        for choice in (*seats, *words, None)
        if choice in choices
    )


def is_for(ballot: Prompt, choice: Choice | None) -> bool:
    if choice is None:
        return ballot.answered and ballot.chosen is None
    return choice in (ballot.chosen or ())


def is_card(secret: Secret) -> bool:
    return secret.text.key == RoleReceived.tag


def _seats(game: Game) -> range:
    return range(len(game.state.seats))


def _card(game: Game, place: Place, blank: Cue) -> Cue:
    if place.card not in _seats(game):
        return replace(blank, kind="hand-back")
    return replace(
        blank,
        kind="card",
        progress=(place.card + 1, len(game.state.seats)),
        awake=(place.card,),
        secrets=tuple(secret for secret in place.owed_to((place.card,)) if not is_card(secret)),
    )


def _opening_lines(place: Place) -> tuple[Text, ...]:
    # The morning's news is known before the table wakes, and has to wait.
    news = [] if place.stage == "waking" else place.news
    lulling = place.asleep_since is not None and not place.lulled
    lines = (place.parting, *news, Text("narrate-eyes-closed") if lulling else None)
    return tuple(line for line in lines if line is not None)


def line_for(call: Call, verb: Literal["wake", "sleep"]) -> Text | None:
    if call.seat is not None:
        return None
    kind, name = ("group", call.group) if call.group else ("role", call.role or "")
    singly = verb == "wake" and call.nth is not None
    return Text(f"narrate-{verb}-{'one' if singly else kind}", {kind: term(kind, name)}, name)


def _call(game: Game, place: Place, call: Call, blank: Cue) -> Cue:
    awake = awake_for(game, place, call)
    offers = {seat: unasked(game, place, call, seat) for seat in awake}
    prompts = {seat: [prompt for prompt, _ in offered] for seat, offered in offers.items()}
    opening_lines = [*_opening_lines(place)]
    if not place.woken:
        opening_lines += filter(None, [line_for(call, "wake")])
        opening_lines += [game.wait.title(table_of(game))] if call.meets and game.wait else []
    group = game.rules.charter.groups.get(call.group or "")
    blind, carried = bool(group and group.blind), bool(group and group.carried)
    each = {seat: asked for seat, asked in prompts.items() if asked}
    asking = each if blind or carried else _as_one(prompts)
    return replace(
        blank,
        kind="call",
        title=_title(call),
        role=call.role,
        progress=_progress(game, place),
        say=tuple(opening_lines),
        awake=awake,
        by_touch=call.seat is not None or call.nth is not None,
        secrets=tuple(place.owed_to(awake)),
        openings=tuple(_opening(game, s, asked) for s, asked in asking.items()),
        blind=blind and bool(asking),
        carried=carried and bool(asking),
        timed=call.meets,
        answered=place.woken,
    )


def _progress(game: Game, place: Place) -> tuple[int, int]:
    """Counted through the whole night, whose steps mean nothing to the table."""
    known = [*place.called, *place.calls]
    at_night = place.stage == "step" and game.phase.kind == "night"
    ahead = count_ahead(game, known) if at_night else 0
    return len(place.called) + place.at + 1, len(known) + ahead


def _title(call: Call) -> Text:
    if call.seat is not None:
        return Text("narrate-by-touch", {"seat": SeatName(call.seat)})
    return term("group", call.group) if call.group else term("role", call.role or "")


def _as_one(prompts: dict[int, list[Prompt]]) -> dict[int, list[Prompt]]:
    """A team is asked once, and may choose whatever any of its members could."""
    merged: dict[str, Prompt] = {}
    for prompt in (prompt for asked in prompts.values() for prompt in asked):
        known = merged.setdefault(prompt.ability, prompt)
        fields = (
            replace(field, choices=tuple(dict.fromkeys((*field.choices, *other.choices))))
            for field, other in zip(known.fields, prompt.fields, strict=True)
        )
        merged[prompt.ability] = replace(known, fields=tuple(fields))
    speaker = next((seat for seat, asked in prompts.items() if asked), None)
    return {} if speaker is None else {speaker: list(merged.values())}


def _on_the_floor(game: Game, seat: int) -> list[Prompt]:
    return [prompt for prompt in game.prompts(seat) if prompt.kind != "ballot"]


def _opening(game: Game, seat: int, prompts: list[Prompt]) -> Opening:
    return Opening(seat, tuple(prompts), game.view(seat).uses if prompts else {})
