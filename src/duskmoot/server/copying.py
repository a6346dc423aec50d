"""Public texts for pasting into a forum or a chat, as BBCode or Markdown."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from babel.dates import get_day_names
from babel.units import format_unit

from duskmoot.engine import facts
from duskmoot.engine.events import Event
from duskmoot.engine.roles import Setting
from duskmoot.engine.statements import Declared
from duskmoot.engine.text import Argument, SeatName, Text, names, term
from duskmoot.records.holders import with_names
from duskmoot.server import scenarios, timekeeping
from duskmoot.server.interventions import HostIsBlind, HostSeesAll, Intervention
from duskmoot.server.pace import local_time
from duskmoot.server.protocol.bodies import Scenario
from duskmoot.server.protocol.frames import VoteCount
from duskmoot.server.protocol.settings import Ends, Lasts
from duskmoot.server.room import Room
from duskmoot.wording.dates import spell_moment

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
_CHATTER = (facts.Voted, facts.Withdrew, facts.ClockAdjusted, Declared)


class Section(NamedTuple):
    heading: Text
    items: list[Text]


def escape(text: str, form: Format) -> str:
    if form == "bbcode":
        return _ADDRESS_SIGNS.sub(lambda sign: _WIDE_SIGNS[sign[0]], text.translate(_WIDE_BRACKETS))
    return _ADDRESS_SIGNS.sub(r"\\\g<0>", _MARKDOWN_SIGNS.sub(r"\\\g<0>", text))


def render(room: Room, sections: Iterable[Section], form: Format, language: str) -> str:
    say = room.speaker(language).say
    heading, listing, item = _TEMPLATES[form]
    blocks = []
    for section in sections:
        lines = [item.format(escape(say(t), form).replace("\n", "\n  ")) for t in section.items]
        block = heading.format(escape(say(section.heading), form))
        blocks.append(f"{block}\n{listing.format(chr(10).join(lines))}" if lines else block)
    return "\n\n".join(blocks) + "\n"


def title(room: Room) -> Text:
    given = room.roster.settings.title
    return Text("copy-title", {"title": given}) if given else term("ruleset", room.outlook.ruleset)


def news(events: Iterable[Event]) -> list[Event]:
    """The public events, without the single ballots and statements."""
    return [e for e in events if e.audience is None and not isinstance(e.fact, _CHATTER)]


def votes(count: VoteCount) -> Iterator[Section]:
    ballots = {voter: ballot for poll in count.polls for voter, ballot in poll.votes.items()}
    wagons: dict[int, list[int]] = {seat: [] for seat in count.totals}
    for voter, targets in ballots.items():
        for target in targets:
            wagons.setdefault(target, []).append(voter)
    totals = {seat: len(voters) for seat, voters in wagons.items()} | count.totals
    items = [
        Text(
            "copy-wagon" if wagons[seat] else "copy-total",
            {**_voters(wagons[seat]), "seat": SeatName(seat), "count": totals[seat]},
        )
        for seat in sorted(wagons, key=lambda seat: -totals[seat])
    ]
    if abstainers := [voter for voter, targets in ballots.items() if not targets]:
        items.append(Text("copy-abstaining", _voters(abstainers)))
    if not count.polls:
        items.append(Text("copy-no-vote"))
    elif any(poll.secret for poll in count.polls):
        items.append(Text("copy-secret-ballot"))
    elif silent := [seat for seat in count.living if seat not in ballots]:
        items.append(Text("copy-not-voting", _voters(silent)))
    items += [Text("copy-needed", {"needed": poll.needed}) for poll in count.polls if poll.needed]
    phase = count.phase.text() if count.phase else "none"
    heading = Text("copy-final-count" if count.final else "copy-vote-count", {"phase": phase})
    yield Section(heading, with_names(items, dict(enumerate(count.names))))


def announcement(room: Room, language: str) -> Iterator[Section]:
    game = room.game
    told = [
        room.holders.naming(event.fact.text(), room.log.position_of(event))
        for event in news(room.log.events)
        if event.phase == game.phase and not isinstance(event.fact, Intervention | facts.PhaseBegan)
    ]
    told.append(Text("copy-living", _voters(game.living)))
    countdown = timekeeping.countdown(room)
    if countdown and countdown.ends_at:
        when = spell_moment(local_time(countdown.ends_at, room.roster.settings.pace.zone), language)
        told.append(Text("copy-deadline", {"when": when}))
    yield Section(game.phase.text(), told)


def rules(room: Room, language: str) -> Iterator[Section]:
    scenario = scenarios.of_room(room)
    hosts = [
        (HostSeesAll if member.part == "overseer" else HostIsBlind)(member.name).text()
        for member in room.members
        if member.hosts
    ]
    about = Text(f"ruleset-{scenario.ruleset}-about")
    yield Section(title(room), [about, *hosts, *_pace(room, language)])
    seated = [
        Text("copy-player", {"seat": SeatName(s), "number": s + 1})
        for s in range(len(room.players))
    ]
    yield Section(Text("copy-players"), seated)
    yield Section(Text("copy-roles"), list(_roles(scenario)))
    yield Section(Text("copy-night-order"), [call.name for call in scenario.night_order])
    yield Section(Text("copy-options"), list(_options(room, scenario, language)))


def _voters(seats: Iterable[int]) -> dict[str, Argument]:
    listed = names(tuple(seats))
    return {"seats": listed, "count": len(listed)}


def _pace(room: Room, language: str) -> Iterator[Text]:
    pace = room.roster.settings.pace
    for kind, span in (("day", pace.day), ("night", pace.night), ("other", pace.other_steps)):
        if isinstance(span, Lasts):
            yield Text("copy-lasts", {"kind": kind, "length": _length(span.seconds, language)})
        elif isinstance(span, Ends):
            day_names = get_day_names(locale=language)
            days = tuple(Text("copy-title", {"title": day_names[day]}) for day in span.weekdays)
            when: dict[str, Argument] = {"time": span.time, "zone": pace.zone}
            yield Text("copy-ends", {"kind": kind, "days": days, "days_count": len(days), **when})


def _roles(scenario: Scenario) -> Iterator[Text]:
    shares = {share.id: share for share in scenario.mix.roles} if scenario.mix else {}
    for card in scenario.roles:
        share = shares.get(card.id)
        if share or not shares:
            count = share.most if share and share.fewest == share.most else "open"
            role = {"role": card.name, "side": term("side", card.side), "about": card.about}
            yield Text("copy-role", {**role, "count": count})


def _options(room: Room, scenario: Scenario, language: str) -> Iterator[Text]:
    knows, pace = room.speaker(language).knows, room.roster.settings.pace

    def worded(name: str, value: Setting) -> Text | int | str:
        if scenario.options[name].timer:
            return _length(int(scenario.options[name].read(value)), language)
        if isinstance(value, bool):
            return Text("copy-on" if value else "copy-off")
        keys = (f"option-{name}-{value}", f"value-{value}")
        return next((Text(key) for key in keys if knows(key)), value)

    paced = pace.day or pace.night or pace.other_steps
    # The post must say nothing false: a setup yet unnamed may set options, and a pace sets timers.
    for name, value in (room.outlook.options if room.outlook.setup else room.plan.options).items():
        if name in scenario.options and not (paced and scenario.options[name].timer):
            yield Text(
                "copy-option", {"option": term("option", name), "value": worded(name, value)}
            )


def _length(seconds: int, language: str) -> str:
    sizes = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
    unit, size = next((unit, size) for unit, size in sizes.items() if seconds % size == 0)
    return format_unit(seconds // size, f"duration-{unit}", locale=language)
