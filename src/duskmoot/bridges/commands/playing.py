"""Moves and talk. The server reads a typed move, and checks every move, against the prompts."""

import re
from collections.abc import Sequence

from duskmoot.agents.client import OpenPrompt
from duskmoot.bridges.commands.call import Call, ComplaintError, command, command_in
from duskmoot.bridges.tables import boards, cards
from duskmoot.bridges.tables.seat_feed import may_be_typed_in_public, team_channels
from duskmoot.bridges.words import own
from duskmoot.engine.base.errors import RefusedError, StaleCommandError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.commands import Choice
from duskmoot.protocol.frames import Snapshot
from duskmoot.protocol.requests import ActRequest, PassRequest, Request, Say, WithdrawRequest

_VOTE = ("vote", "v", "lynch")
_ABSTAIN = ("abstain", "abs", "nolynch", "nl", "novote", "nv")
_RETRACT = ("retract", "r", "unvote", "withdraw")
_SECRET_VERBS = ("whisper", "w", "will")
KNOWN_VERBS = (*_VOTE, *_ABSTAIN, *_RETRACT, "pass", "use")
_NOT_ON_OFFER = {"pass": "refused-cannot-pass", "retract": "refused-nothing-to-withdraw"}
_BAD_CHOICES = ("too-few-choices", "too-many-choices", "unknown-choice", "seat-not-offered")
_SLOW_SECONDS = 30
"""The clocks of a chat and of this machine may differ."""


def _verbs(prompt: OpenPrompt) -> list[str]:
    return [fold(verb) for verb in (prompt.ability, *prompt.aliases)]


def is_own_verb(verb: str, prompts: Sequence[OpenPrompt]) -> bool:
    return any(fold(verb) in _verbs(prompt) for prompt in prompts)


def _ballot(prompts: Sequence[OpenPrompt]) -> OpenPrompt | None:
    return next((prompt for prompt in prompts if prompt.kind == "ballot"), None)


def _spelled_out(call: Call, prompts: Sequence[OpenPrompt]) -> tuple[str, str]:
    """The verbs of voting mean the open ballot, whatever its poll is called."""
    verb, ballot = call.verb, _ballot(prompts)
    if is_own_verb(verb, prompts):
        return verb, call.rest
    if verb in _VOTE:
        return ballot.ability if ballot else "vote", call.rest
    if verb in _ABSTAIN:
        return "pass", ballot.ability if ballot else "vote"
    if verb in _RETRACT:
        return "retract", call.rest or (ballot.ability if ballot and call.incoming.public else "")
    return verb, call.rest


def _may_mean(verb: str, rest: str, prompts: Sequence[OpenPrompt]) -> list[OpenPrompt]:
    """All the prompts that the server could take these words for."""
    verb = re.split("[,،]", fold(verb))[0]
    if exact := [prompt for prompt in prompts if verb in _verbs(prompt)]:
        return exact
    if any(general.startswith(verb) for general in (*_RETRACT, "pass", "abstain")):
        return [p for p in prompts if not rest or fold(rest) in _verbs(p)] or list(prompts)
    using = "use".startswith(verb)
    return [
        prompt
        for prompt in prompts
        if any(each.startswith(verb) for each in _verbs(prompt))
        or (using and prompt.kind == "ability")
    ]


async def move(call: Call) -> None:
    """A command that is none of the bridge's own."""
    seat, snapshot, words = call.seat, await call.own(), await call.words()
    prompts, view, public = seat.room.prompts, snapshot.view, call.incoming.public
    verb, rest = _spelled_out(call, prompts)
    if view is None and verb == "vote":
        # In lykos that is a vote for a mode.
        raise ComplaintError("lobby-is-open")
    if view is None or view.step is None:
        raise RefusedError("not-started")
    if public and _is_secret(verb, rest, prompts, snapshot):
        call.tell(words.line("typed-in-public"))
        return
    _require_fresh(call, snapshot)
    known = len(snapshot.log)
    try:
        done = await call.ask(Say(f"!{verb} {rest}".strip(), step=view.step.number))
    except RefusedError as error:
        if error.reason == "unknown-command":
            call.tell(words.say(_not_on_offer(verb, error, prompts)))
        elif error.reason in _BAD_CHOICES:
            meant = _may_mean(verb, rest, prompts)
            call.tell(words.say(error.text), *cards.all_typed(meant, snapshot, words))
        else:
            raise
        return
    news = seat.room.snapshot.log[known:]
    # The log acknowledges most moves, to the group or to their maker.
    if not any(public or entry.private for entry in news):
        call.tell(*words.lines(done.remarks))


def _not_on_offer(verb: str, error: RefusedError, prompts: Sequence[OpenPrompt]) -> Text:
    """The server's own words are about a post that was not made."""
    if prompts and verb in _NOT_ON_OFFER:
        return Text(_NOT_ON_OFFER[verb])
    return own("not-now", usage=error.text.args["usage"])


def _is_secret(verb: str, rest: str, prompts: Sequence[OpenPrompt], snapshot: Snapshot) -> bool:
    assert snapshot.view is not None
    if snapshot.view.phase.kind == "night" or boards.is_anonymous(snapshot.room):
        return True
    if verb in _SECRET_VERBS:
        return True
    return not all(may_be_typed_in_public(p, snapshot) for p in _may_mean(verb, rest, prompts))


def _require_fresh(call: Call, snapshot: Snapshot) -> None:
    """A command that waited for a stopped bridge must not land in a later step."""
    left, countdown = call.seat.seconds_left(snapshot), snapshot.countdown
    passed = countdown.length / 1000 - left if countdown and left is not None else 0
    if call.incoming.age > max(0, passed) + _SLOW_SECONDS:
        raise StaleCommandError("stale")


async def press_ballot(call: Call, what: str) -> None:
    """One of the group's buttons."""
    await call.own()
    ballot = _ballot(call.seat.room.prompts)
    if ballot is None:
        raise RefusedError("no-such-prompt")
    await call.ask(_answer(ballot, what, (int(what),) if what.isdecimal() else ()))
    call.tell((await call.words()).line("counted"))


async def press_card(call: Call, stamp: str, progress: str, what: str) -> None:
    """A button under a prompt. Its stamp is looked for among the sender's own cards alone."""
    if (seat := call.found_seat) is None:
        raise ComplaintError("old-button")
    snapshot = await call.own()
    for prompt in seat.room.prompts:
        card = seat.record.cards.get(prompt.ability)
        if card and card.stamp == stamp and cards.is_current(card, prompt, snapshot):
            break
    else:
        raise ComplaintError("old-button")
    if progress != str(cards.progress(card)):
        return
    choices: tuple[Choice, ...] | None = None
    if what == cards.NEXT or what.isdecimal():
        choices = cards.pick(card, prompt, None if what == cards.NEXT else int(what))
    else:
        card.picks = []
    seat.save()
    seat.wake()
    if choices is not None or what in (boards.ABSTAIN, boards.RETRACT):
        await call.ask(_answer(prompt, what, choices or ()))


def _answer(prompt: OpenPrompt, what: str, choices: tuple[Choice, ...]) -> Request:
    if what == boards.ABSTAIN:
        return PassRequest(step=prompt.step, ability=prompt.ability)
    if what == boards.RETRACT:
        return WithdrawRequest(step=prompt.step, ability=prompt.ability)
    return ActRequest(choices, step=prompt.step, ability=prompt.ability)


async def overhear(call: Call) -> None:
    """Talk in the group, which the table hears if its writer may speak there."""
    if (seat := call.found_seat) is None:
        return
    snapshot = await call.own()
    # Not from the lobby either: a post on its way at the deal would land under the new name.
    why = "not-relayed-anonymous" if boards.is_to_be_anonymous(snapshot.room) else None
    if why is None:
        try:
            await call.ask(Say(call.incoming.text, via=call.context.platform.name))
        except RefusedError as error:
            if error.reason not in ("cannot-speak", "muted", "empty-post"):
                raise
            why = None if error.reason == "empty-post" else "not-relayed"
    phase = snapshot.view and snapshot.view.phase
    if why and seat.warned_in != (why, phase):
        seat.warned_in = why, phase
        call.tell((await call.words()).line(why))


async def confide(call: Call, text: str) -> None:
    """Talk in private, which goes to the seat's team or to the dead."""
    snapshot, words = await call.own(), await call.words()
    open_now = team_channels(snapshot)
    chosen = open_now[0] if len(open_now) == 1 else call.seat.record.channel
    if chosen in open_now:
        await call.ask(Say(_as_talk(text), chosen))
    elif open_now:
        shown = boards.listed(f"{name} ({words.channel(name)})" for name in open_now)
        call.tell(words.line("which-channel", channels=shown))
    else:
        moves = cards.all_typed(call.seat.room.prompts, snapshot, words)
        call.tell(words.line("no-channel"), *moves)


def _as_talk(text: str) -> str:
    return text if command_in(text) is None else f"\\{text}"


@command("team", "chat")
async def team(call: Call) -> None:
    """Talk in a private channel. Its name as the first word chooses it, also for later talk."""
    open_now, words = team_channels(await call.own()), await call.words()
    if call.incoming.public:
        call.tell(words.line("typed-in-public"))
        return
    first, _, rest = call.rest.partition(" ")
    named = [c for c in open_now if fold(first) in (fold(c), fold(words.channel(c)))]
    if named:
        call.seat.record.channel = named[0]
        call.seat.save()
        if not rest:
            call.tell(words.line("channel-open", channel=words.channel(named[0])))
            return
    await confide(call, rest if named else call.rest)


@command("say")
async def say(call: Call) -> None:
    """Speak to the table through the bot. In an anonymous game, that is the only way."""
    if call.incoming.public and boards.is_to_be_anonymous((await call.own()).room):
        call.tell((await call.words()).line("typed-in-public"))
        return
    via = call.context.platform.name if call.incoming.public else None
    await call.ask(Say(call.rest if via else _as_talk(call.rest), PUBLIC, via=via))
