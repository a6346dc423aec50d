"""The one way in which a hosted game begins and moves."""

from duskmoot.engine.base.tagged import encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command, Remove
from duskmoot.engine.messages.events import Event
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.documents import DealtSetup, Member
from duskmoot.rooms.model.interventions import HostIsBlind, HostSeesAll
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.shared_rules import rules_of
from duskmoot.rooms.play import anonymity, timekeeping, vote_counts, wills
from duskmoot.rulesets import RULESETS
from duskmoot.store.rows import CheckpointRow


def begin(room: Room, dealing: DealtSetup, seed: str) -> None:
    """Turn a lobby into a game, with the deal's hands going to its players in seat order."""
    charter = dealing.charter
    game = Game.start(rules_of(RULESETS[charter.ruleset], charter), dealing.deal, seed)
    room.put("dealing", dealing)
    room.adopt(game)
    if table_options.is_on(room, table_options.ANONYMOUS):
        anonymity.mask(room, seed)
    for member in room.members:
        if member.hosts:
            declare_sight(room, member)
    _checkpoint(room)
    timekeeping.follow(room, game.events)


def apply(room: Room, command: Command, *, by_person: bool = False) -> list[Event]:
    tick = room.game.state.tick
    if by_person and room.timing.current is not None:
        room.timing.current.attended = True
    poll, living = vote_counts.open_poll(room), room.game.living
    events = room.run(command)
    vote_counts.follow(room, poll, events)
    wills.read_out(room, living, events)
    if room.stage == "over":
        anonymity.unmask(room)
    if room.game.state.tick != tick and room.stage == "playing":
        _checkpoint(room)
    timekeeping.follow(room, events)
    return events


def remove(room: Room, seat: int) -> None:
    """Take a seat out of a running game, unless it is out already."""
    if room.stage == "playing" and room.game.state.seats[seat].alive:
        apply(room, Remove(seat))


def is_awaited(room: Room, seat: int) -> bool:
    elsewhere = table_options.IN_THE_THREAD if room.meta.resolver else ()
    prompts = room.game.prompts(seat)
    return any(p.awaited and not p.answered and p.kind not in elsewhere for p in prompts)


def declare_sight(room: Room, host: Member) -> None:
    """Tell the table whether this host sees its secrets."""
    room.announce((HostSeesAll if host.part == "overseer" else HostIsBlind)(host.own_name))


def _checkpoint(room: Room) -> None:
    state, events = room.game.state, len(room.log.events)
    row = CheckpointRow(state.tick, encode(state.phase), events, encode(state))
    room.draft.checkpoints.append(row)
