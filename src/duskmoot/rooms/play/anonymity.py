"""Anonymous seats.

At the deal the seats are shuffled, and each player's id and name are swapped for made-up ones until
the game ends. So whatever speaks of a member speaks of the made-up one, unless it asks for more.
"""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from duskmoot.engine.base.chance import Dice
from duskmoot.protocol.frames import MemberInfo
from duskmoot.rooms.model import player_names
from duskmoot.rooms.model.documents import Member, RealSelf
from duskmoot.rooms.model.interventions import NameRevealed, SeatChangedHands
from duskmoot.rooms.model.room import Room

_COLOURS = (
    "Amber Blue Copper Dusky Ebony Frosty Golden Hazel Indigo Jade Khaki Lilac Misty Navy Olive "
    "Pearl Quartz Ruby Silver Teal Umber Violet White Yellow"
)
_ANIMALS = (
    "Badger Crane Deer Eel Fox Gull Hare Ibis Jay Kite Lynx Moth Newt Otter Pike Quail Raven Stoat "
    "Toad Vole Wren Yak Zebra"
)


def is_on(room: Room) -> bool:
    return any(member.real for member in room.members)


def mask(room: Room, seed: str) -> None:
    players = Dice(seed, "anonymous seats").shuffled(room.players)
    aliases = _aliases(seed, [member.name for member in room.members])
    for seat, player in enumerate(players):
        room.meta.last_id += 1
        player.real = RealSelf(player.id, player.name)
        player.id, player.name, player.seat = room.meta.last_id, next(aliases), seat


def unmask(room: Room) -> None:
    for seat, player in enumerate(room.players):
        if real := player.real:
            room.announce(NameRevealed(player.name, real.name))
            for former in real.predecessors:
                room.announce(SeatChangedHands(former, seat))
            player.id, player.name, player.real = real.id, real.name, None


def hand_on(former: Member, heir: Member) -> None:
    """The heir takes the made-up self too. Nobody is told which seat it was."""
    assert former.real is not None
    heir.real = RealSelf(heir.id, heir.name, (*former.real.predecessors, former.real.name))
    heir.id, heir.name, heir.muted = former.id, former.name, former.muted


def keep_as_host(room: Room, player: Member) -> None:
    """A host who loses a seat goes on hosting. If both ended at once, the table would see whose."""
    if (real := player.real) is not None and player.hosts:
        host = Member(real.id, real.name, "spectator", player.rank, token=player.token)
        room.members.insert(room.members.index(player), host)
        player.rank, player.real = "guest", replace(real, id=player.id)


def members_for(room: Room, viewer: Member | None) -> tuple[MemberInfo, ...]:
    """The seats, all alike, and then the others. A host who plays is listed in both ways."""
    hosting, sees_all = bool(viewer and viewer.hosts), bool(viewer and viewer.part == "overseer")
    seats = []
    for m in room.players:
        rank = m.rank if m is viewer else "guest"
        bot, vacant = sees_all and m.bot is not None, hosting and m.vacant
        info = MemberInfo(m.id, m.name, "player", rank, m.seat, bot, m.muted, vacant)
        seats.append(replace(info, real_name=m.own_name) if sees_all or m is viewer else info)
    others = (_unseated(m) for m in room.members if m.seat is None or (m.hosts and m is not viewer))
    return (*seats, *others)


def _unseated(member: Member) -> MemberInfo:
    m = replace(member, part="spectator", muted=False) if member.real else member
    return MemberInfo(m.own_id, m.own_name, m.part, m.rank, None, False, m.muted, False)


def _aliases(seed: str, taken: list[str]) -> Iterator[str]:
    """While they last, no two begin alike, so that one letter names a player in a typed command."""
    dice = Dice(seed, "made-up names")
    colours, animals = dice.shuffled(_COLOURS.split()), dice.shuffled(_ANIMALS.split())
    for lap, place in product(range(len(animals)), range(len(colours))):
        alias = f"{colours[place]} {animals[(place + lap) % len(animals)]}"
        if not player_names.look_alike(alias, taken):
            yield alias
