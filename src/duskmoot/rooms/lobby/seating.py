"""Who is in a room, and in which seat."""

from itertools import count

from duskmoot.bots import BOTS
from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.protocol.bodies import Claim, Credentials, Join
from duskmoot.protocol.settings import Part
from duskmoot.rooms.model import player_names, tokens
from duskmoot.rooms.model.config import MAX_MEMBERS
from duskmoot.rooms.model.documents import Member, Personal
from duskmoot.rooms.model.interventions import Appointed, Renamed, SeatTaken
from duskmoot.rooms.model.refusals import StrangerError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import anonymity, bot_words, playing
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT


def capacity(room: Room) -> int:
    return min(room.preview.seats, room.meta.settings.capacity or room.preview.seats)


def admit(room: Room, name: str, part: Part, bot: str | None = None) -> Member:
    """Add a member. One who wants to play waits, until `arrange` finds them a seat.

    The first person in a lobby is its host.
    """
    if room.stage == "expired":
        raise RefusedError("lobby-expired")
    if len(room.members) >= MAX_MEMBERS:
        raise RefusedError("room-full", limit=MAX_MEMBERS)
    name = player_names.accept(name, _names_of(room.members))
    room.meta.last_id += 1
    member = Member(room.meta.last_id, name, "waiting" if part == "player" else part, bot=bot)
    if bot is None and not any(other.token for other in room.members) and not room.dealt:
        member.rank = "host"
    room.members.append(member)
    return member


def _names_of(members: list[Member]) -> list[str]:
    """An anonymous player will want their own name back."""
    return [name for member in members for name in {member.name, member.own_name}]


def join(room: Room, request: Join) -> Credentials:
    """A second join with the same secret is a repeat, and gets the first one's place."""
    secret = request.secret
    token = tokens.digest(f"{room.code} {secret}") if secret else tokens.new_secret()
    stored = tokens.digest(token)
    member = next((each for each in room.members if each.token == stored), None)
    member = member or admit(room, request.name, request.part)
    member.token = stored
    return Credentials(room.code, member.id, token)


def kind_of_bot(name: str | None) -> str:
    if (kind := name or DEFAULT_BOT) not in BOTS:
        raise MalformedCommandError("no-such-bot")
    return kind


def admit_bot(room: Room, kind: str) -> Member:
    taken = _names_of(room.members)
    name = next(n for n in bot_words.names(room) if not player_names.look_alike(n, taken))
    return admit(room, name, "player", kind)


def issue_token(room: Room, member: Member) -> Credentials:
    """Give a member a new token, in place of any token or invitation before it."""
    token = tokens.new_secret()
    member.token, member.invitation = tokens.digest(token), None
    return Credentials(room.code, member.id, token)


def invite(member: Member) -> str:
    invitation = tokens.new_secret()
    member.invitation = tokens.digest(invitation)
    return invitation


def claim(room: Room, request: Claim) -> Credentials:
    """Use an invitation up: to move to another device, or to take over a vacant seat."""
    digest = tokens.digest(request.invitation)
    member = next((member for member in room.members if member.invitation == digest), None)
    if member is None:
        raise StrangerError("unknown-invitation")
    # A resolver's seats have no holder until their own players come for them.
    if member.vacant and (request.name or not room.meta.resolver):
        room.members.remove(member)
        former, member = member, admit(room, request.name or "", "spectator")
        inherit(room, member, former)
    return issue_token(room, member)


def unseated(member: Member) -> Member:
    """A member who may still take any part in a game that has been dealt, or a refusal."""
    if member.seat is not None or member.part == "overseer":
        raise RefusedError("overseer-cannot-play" if member.seat is None else "seat-is-dealt")
    return member


def inherit(room: Room, heir: Member, former: Member) -> None:
    heir.part, heir.seat, former.seat = "player", former.seat, None
    if heir.seat is not None:
        room.timing.silence.pop(heir.seat, None)
        room.timing.absence.pop(heir.seat, None)
    if former.real:
        anonymity.hand_on(former, heir)
    else:
        room.announce(SeatTaken(heir.name, former.name))


def rename(room: Room, member: Member, name: str) -> None:
    former = member.name
    others = [other for other in room.members if other is not member]
    member.name = player_names.accept(name, _names_of(others))
    if member.name != former and (member.seat is not None or member.hosts):
        room.announce(Renamed(former, member.name))


def shut_out(room: Room, member: Member) -> None:
    """End a member's access. A seat that has been dealt stays, vacant and under their name."""
    room.keep_personal(member, Personal())
    anonymity.keep_as_host(room, member)
    rank, member.rank = member.rank, "guest"
    member.token = member.invitation = member.bot = member.model = None
    if member.seat is None or not room.dealt:
        room.members.remove(member)
    people = sorted((other for other in room.members if other.token), key=lambda m: not m.hosts)
    if rank == "host" and people:
        people[0].rank = "host"
        room.announce(Appointed(member.name, people[0].own_name, "host"))
        playing.declare_sight(room, people[0])


def expel(room: Room, member: Member) -> None:
    shut_out(room, member)
    if member.seat is not None:
        playing.remove(room, member.seat)


def arrange(room: Room) -> None:
    """Fill a lobby's seats from the waiting list. People come before bots, then by arrival."""
    meta = room.meta
    hopefuls = [member for member in room.members if member.part in ("player", "waiting")]
    hopefuls.sort(key=lambda member: (member.bot is not None, member.part == "waiting"))
    for member in hopefuls[: capacity(room)]:
        if member.part == "waiting" and member.bot is None:
            meta.joined_at = room.now
        member.part = "player"
    for member in hopefuls[capacity(room) :]:
        member.part = "waiting"
    meta.members = [m for m in room.members if not (m.bot and m.part == "waiting")]
    seats = count()
    for member in room.members:
        member.seat = next(seats) if member.part == "player" else None
    seated = {player.id for player in room.players}
    meta.setup_votes = {voter: v for voter, v in meta.setup_votes.items() if voter in seated}
    meta.start_votes = [voter for voter in meta.start_votes if voter in seated]
