"""What a moderator sends each player on another site: their role, and then their results."""

from collections.abc import Iterable, Iterator

from duskmoot.definitions.reference import role_card
from duskmoot.definitions.rules_text import about_role
from duskmoot.engine.base.text import Argument, SeatName, Text, term
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.phases import Phase
from duskmoot.protocol.bodies import PrivateMessage
from duskmoot.rooms.exports import forum_text, rules_post
from duskmoot.rooms.exports.forum_text import Format, TextBlock
from duskmoot.rooms.lobby import scenarios
from duskmoot.rooms.model.interventions import Aside
from duskmoot.rooms.model.room import Room

_ECHOES = (facts.Chose, facts.Passed, facts.Withdrew, facts.Voted, Aside)


def write(room: Room, seats: Iterable[int], form: Format, language: str) -> list[PrivateMessage]:
    """Each is made from that seat's own events alone, so it holds what the player may know."""
    return [
        PrivateMessage(seat, phase, forum_text.render(room, [block], form, language))
        for seat in seats
        for phase, block in _blocks(room, seat, language)
    ]


def _blocks(room: Room, seat: int, language: str) -> Iterator[tuple[Phase | None, TextBlock]]:
    heading: dict[str, Argument] = {"title": forum_text.title(room), "seat": SeatName(seat)}
    told: dict[Phase | None, list[Text]] = {None: []}
    phase, card = None, None
    for event in room.log.events:
        if isinstance(event.fact, facts.PhaseBegan):
            phase = event.phase
        elif not _is_news_to(event, seat):
            continue
        elif isinstance(event.fact, facts.RoleReceived) and card is None:
            card = event.fact
            told[None] += _card(room, card, language)
        else:
            text = room.holders.naming(event.fact.text(), room.log.position_of(event))
            told.setdefault(phase, []).append(text)
    if card is not None:
        charter = scenarios.public_rules(room).charter
        told[None] += rules_post.wins_of(room, charter, [card.side, card.role], card.side)
    yield None, TextBlock(Text("copy-role-message", heading), told.pop(None))
    for phase, lines in told.items():
        assert phase is not None
        yield phase, TextBlock(Text("copy-results", {**heading, "phase": phase.text()}), lines)


def _is_news_to(event: Event, seat: int) -> bool:
    return seat in (event.audience or ()) and not isinstance(event.fact, _ECHOES)


def _card(room: Room, card: facts.RoleReceived, language: str) -> Iterator[Text]:
    yield card.text()
    # A setup that is still a secret may have changed a role, which its card does not say either.
    rules = scenarios.public_rules(room)
    for role in (card.role, *card.secondary):
        if role in rules.charter.roles:
            shown = role_card(rules, role)
            about = about_role(shown, room.speaker(language))
            yield Text("rules-post-sideless", {"name": shown.name, "about": about})
    if card.assignment:
        name, about = term("assignment", card.assignment), term("about-assignment", card.assignment)
        yield Text("rules-post-sideless", {"name": name, "about": about})
