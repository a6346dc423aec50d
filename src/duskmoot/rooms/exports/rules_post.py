"""The opening post of a forum game: who plays, what is dealt, how to vote and how to win."""

from collections.abc import Iterator

from babel.dates import get_day_names
from babel.units import format_unit

from duskmoot.definitions import rules_text
from duskmoot.engine.base.text import Argument, SeatName, Text, term
from duskmoot.engine.model.definitions import Charter, Setting
from duskmoot.protocol.bodies import Scenario
from duskmoot.protocol.frames import Mix, Share
from duskmoot.protocol.settings import Ends, Lasts
from duskmoot.rooms.exports import cast_post
from duskmoot.rooms.exports.forum_text import TextBlock, title
from duskmoot.rooms.lobby import scenarios
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.interventions import HostIsBlind, HostSeesAll
from duskmoot.rooms.model.room import Room
from duskmoot.rulesets import RULESETS
from duskmoot.wording import Speaker


def sections(room: Room, language: str) -> Iterator[TextBlock]:
    scenario, charter = scenarios.of_room(room), scenarios.public_rules(room).charter
    hosts = [
        (HostSeesAll if member.part == "overseer" else HostIsBlind)(member.own_name).text()
        for member in room.members
        if member.hosts
    ]
    about = Text(f"ruleset-{scenario.ruleset}-about")
    voting = [*rules_text.said(charter, ["vote"], room.speaker())]
    voting += [] if room.meta.resolver else [Text("rules-post-typing")]
    night = [*rules_text.said(charter, ["night"], room.speaker())]
    yield TextBlock(
        title(room), [about, *_scenario(room, language), *hosts, *_pace(room, language)]
    )
    for heading, items in (
        ("copy-players", _players(room)),
        ("rules-post-dealt", _dealt(scenario.mix, charter) if scenario.mix else ()),
        ("rules-post-voting", voting),
        ("rules-post-table", table_options.describe(room)),
        ("rules-post-winning", _wins(room, scenario.mix, charter)),
        ("copy-roles", _roles(scenario, charter, room.speaker(language))),
        ("copy-night-order", night or [call.name for call in scenario.night_order]),
        ("copy-options", _options(room, scenario, language)),
    ):
        if listed := list(items):
            yield TextBlock(Text(heading), listed)
        if heading == "rules-post-dealt" and scenario.casts:
            yield from cast_post.sections(scenario.casts, language)


def _scenario(room: Room, language: str) -> Iterator[Text]:
    if setup := room.preview.setup:
        key = f"setup-{(setup.id or '').partition('/')[2]}".replace("+", "-plus")
        name = Text(key) if setup.id and room.speaker(language).knows(key) else setup.name
        changed = "yes" if room.plan.customized else "no"
        yield Text("rules-post-scenario", {"name": name, "changed": changed})


def _players(room: Room) -> Iterator[Text]:
    for seat, player in enumerate(room.players):
        line = Text("copy-player", {"seat": SeatName(seat), "number": seat + 1})
        former = tuple(SeatName(seat, n) for n in room.holders.of_seat(seat) if n != player.name)
        yield Text("rules-post-replacing", {"player": line, "names": former}) if former else line


def _counted(name: Text, share: Share) -> Text:
    span = Text("rules-post-range", {"fewest": share.fewest, "most": share.most})
    count = share.most if share.fewest == share.most else span
    return Text("rules-post-counted", {"name": name, "count": count})


def _dealt(mix: Mix, charter: Charter) -> Iterator[Text]:
    for share in mix.sides:
        yield _counted(term("side", share.id), share)
    for share in mix.assignments:
        if share.most:
            name = _counted(term("assignment", share.id), share)
            yield rules_text.assignment_line(share.id, name, charter)


def _roles(scenario: Scenario, charter: Charter, speaker: Speaker) -> Iterator[Text]:
    shares = {share.id: share for share in scenario.mix.roles} if scenario.mix else {}
    for card in scenario.roles:
        if card.id in shares or not shares:
            name = _counted(card.name, shares[card.id]) if shares else card.name
            yield rules_text.role_line(card, name, charter, speaker)


def _wins(room: Room, mix: Mix | None, charter: Charter) -> Iterator[Text]:
    ids = [s.id for s in (*mix.sides, *mix.roles)] if mix else [*charter.sides, *charter.roles]
    return wins_of(room, charter, ids)


def wins_of(
    room: Room, charter: Charter, ids: list[str], side: str | None = None
) -> Iterator[Text]:
    # A game that an earlier release dealt has the same wins, but perhaps in other terms.
    stored = room.dealt and "wins" not in (room.as_dealt.setup_file or "wins")
    ruleset = RULESETS[charter.ruleset]
    return rules_text.wins(ruleset, charter, ids, room.speaker(), own=stored, side=side)


def _pace(room: Room, language: str) -> Iterator[Text]:
    pace = room.meta.settings.pace
    for kind, span in (("day", pace.day), ("night", pace.night), ("other", pace.other_steps)):
        if isinstance(span, Lasts):
            yield Text("copy-lasts", {"kind": kind, "length": _length(span.seconds, language)})
        elif isinstance(span, Ends):
            day_names = get_day_names(locale=language)
            days = tuple(Text("copy-title", {"title": day_names[day]}) for day in span.weekdays)
            when: dict[str, Argument] = {"time": span.time, "zone": pace.zone}
            yield Text("copy-ends", {"kind": kind, "days": days, "days_count": len(days), **when})


def _options(room: Room, scenario: Scenario, language: str) -> Iterator[Text]:
    speaker, pace = room.speaker(language), room.meta.settings.pace

    def worded(name: str, value: Setting) -> Text | int | str:
        if scenario.options[name].timer:
            return _length(int(scenario.options[name].read(value)), language)
        return rules_text.option_value(name, value, speaker)

    paced = pace.day or pace.night or pace.other_steps or room.meta.resolver
    unsaid = (*scenario.unused_options, *scenario.table_options)
    unsaid += ("end_night_early", "end_night_when_ready") if room.meta.resolver else ()
    # The post must say nothing false: a setup yet unnamed may set options, and a pace sets timers.
    for name, value in (room.preview.options if room.preview.setup else room.plan.options).items():
        used = name in scenario.options and name not in unsaid
        if used and not (paced and scenario.options[name].timer):
            yield Text(
                "copy-option", {"option": term("option", name), "value": worded(name, value)}
            )


def _length(seconds: int, language: str) -> str:
    sizes = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
    unit, size = next((unit, size) for unit, size in sizes.items() if seconds % size == 0)
    return format_unit(seconds // size, f"duration-{unit}", locale=language)
