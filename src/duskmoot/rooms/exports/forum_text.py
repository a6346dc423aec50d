"""Public texts for pasting into a forum or a chat, as BBCode or Markdown."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from duskmoot.engine.base.text import Argument, SeatName, Text, names, quantity, term
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.speeches import Nominated
from duskmoot.protocol.frames import VoteCount
from duskmoot.records.holders import with_names
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Posted
from duskmoot.rooms.model.interventions import Intervention, NameRevealed, Whispered
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import timekeeping
from duskmoot.rooms.play.pace import local_time
from duskmoot.wording.dates import spell_moment

Topic = Literal["votes", "announcement", "rules"]
Format = Literal["bbcode", "markdown"]

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>~|#&@]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.MULTILINE)
# A colon or a dot by which forums and chats know an address, and make a link of it.
_ADDRESS_SIGNS = re.compile(r":(?=//)|(?<=\w)\.(?=[^\W\d_]{2})")
# BBCode has no escape that every forum knows, so signs become their wide twins.
_WIDE_BRACKETS = str.maketrans("[]", "［］")
_WIDE_SIGNS = {":": "：", ".": "．"}
_TEMPLATES = {
    "bbcode": ("[b]{}[/b]", "[list]\n{}\n[/list]", "[*]{}"),
    "markdown": ("**{}**", "\n{}", "- {}"),
}
_CHATTER = (facts.Voted, facts.Withdrew, facts.ClockAdjusted, Declared, Whispered)


class TextBlock(NamedTuple):
    heading: Text
    items: list[Text]


def escape(text: str, form: Format) -> str:
    if form == "bbcode":
        return _ADDRESS_SIGNS.sub(lambda sign: _WIDE_SIGNS[sign[0]], text.translate(_WIDE_BRACKETS))
    return _ADDRESS_SIGNS.sub(r"\\\g<0>", _MARKDOWN_SIGNS.sub(r"\\\g<0>", text))


def render(room: Room, sections: Iterable[TextBlock], form: Format, language: str) -> str:
    say = room.speaker(language).say
    heading, listing, item = _TEMPLATES[form]
    blocks = []
    for section in sections:
        lines = [item.format(escape(say(t), form).replace("\n", "\n  ")) for t in section.items]
        block = heading.format(escape(say(section.heading), form))
        blocks.append(f"{block}\n{listing.format(chr(10).join(lines))}" if lines else block)
    return "\n\n".join(blocks) + "\n"


def title(room: Room) -> Text:
    given = room.meta.settings.title
    return Text("copy-title", {"title": given}) if given else term("ruleset", room.preview.ruleset)


def news(events: Iterable[Event]) -> list[Event]:
    """The public events, without the single ballots and statements."""
    return [e for e in events if e.audience is None and not isinstance(e.fact, _CHATTER)]


def votes(count: VoteCount) -> Iterator[TextBlock]:
    # An election, or a round that tied, is over by the time that the next poll opens.
    polls = count.polls[-1:]
    ballots, weights = (polls[0].votes, polls[0].weights) if polls else ({}, {})
    wagons: dict[int, list[int]] = {seat: [] for seat in count.totals}
    for voter, targets in ballots.items():
        for target in targets:
            wagons.setdefault(target, []).append(voter)
    totals = {seat: sum(weights.get(v, 1) for v in voters) for seat, voters in wagons.items()}
    totals |= count.totals
    items = [
        Text(
            "copy-wagon" if wagons[seat] else "copy-total",
            {**_voters(wagons[seat]), "seat": SeatName(seat), "count": quantity(totals[seat])},
        )
        for seat in sorted(wagons, key=lambda seat: -totals[seat])
    ]
    if abstainers := [voter for voter, targets in ballots.items() if not targets]:
        items.append(Text("copy-abstaining", _voters(abstainers)))
    if not polls:
        items.append(Text("copy-no-vote"))
    elif any(poll.secret for poll in polls):
        items.append(Text("copy-secret-ballot"))
    elif silent := [seat for seat in count.living if seat not in ballots]:
        items.append(Text("copy-not-voting", _voters(silent)))
    items += [Text("copy-needed", {"needed": poll.needed}) for poll in polls if poll.needed]
    items += [Text("votes-are-final") for poll in polls if poll.locked]
    phase = count.phase.text() if count.phase else "none"
    heading = Text("copy-final-count" if count.final else "copy-vote-count", {"phase": phase})
    yield TextBlock(heading, with_names(items, dict(enumerate(count.names))))


def announcement(room: Room, language: str) -> Iterator[TextBlock]:
    """The news of this phase, after that of a day which has just ended."""
    game = room.game
    by_phase: dict[Phase, list[Text]] = {}
    posted = room.get("posted", Posted)
    first = posted.events if posted and posted.rewinds == room.meta.rewinds else 0
    for event in news(room.log.events[first:]):
        lines = by_phase.setdefault(event.phase, [])
        routine = isinstance(event.fact, Intervention | facts.PhaseBegan)
        # A resolver's vote only stands in for the thread's.
        routine |= room.meta.resolver and isinstance(event.fact, Nominated | facts.CountReadOut)
        if not routine or isinstance(event.fact, NameRevealed):
            lines.append(room.holders.naming(event.fact.text(), room.log.position_of(event)))
    told = by_phase.pop(game.phase, [])
    # A moderator posts once as each phase begins, however long the one before has taken.
    before = next(reversed(by_phase), None) if room.meta.resolver else _day_just_ended(room)
    if before and by_phase.get(before):
        yield TextBlock(before.text(), by_phase[before])
    told.append(Text("copy-living", _voters(game.living)))
    countdown = timekeeping.countdown(room)
    if countdown and (ends_at := countdown.ends_at or countdown.date):
        when = spell_moment(local_time(ends_at, room.meta.settings.pace.zone), language)
        told.append(Text("copy-deadline", {"when": when}))
    yield TextBlock(game.phase.text(), told)


def _day_just_ended(room: Room) -> Phase | None:
    """A night that was over within a minute left no time to announce the day before it."""
    starts = [event for event in room.log.events if isinstance(event.fact, facts.PhaseBegan)]
    for start in reversed(starts[:-1]):
        if start.phase.kind == "day":
            return start.phase
        if room.log.time_of(starts[-1]) - room.log.time_of(start) >= 60 * SECOND:
            break
    return None


def _voters(seats: Iterable[int]) -> dict[str, Argument]:
    listed = names(tuple(seats))
    return {"seats": listed, "count": len(listed)}
