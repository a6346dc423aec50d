"""Anonymous seats.

At the deal the seats are shuffled, and each player's id and name are swapped for made-up ones until
the game ends. So whatever speaks of a member speaks of the made-up one, unless it asks for more.
"""

from collections.abc import Iterator
from itertools import chain, count

from msgspec.structs import replace

from duskmoot.engine.base.chance import Dice
from duskmoot.protocol.frames import MemberInfo
from duskmoot.rooms.model import player_names
from duskmoot.rooms.model.documents import Member, RealSelf
from duskmoot.rooms.model.interventions import NameRevealed, SeatChangedHands
from duskmoot.rooms.model.room import Room

_ANIMALS = (
    "Adder Ant Auk, Badger Bison Boar, Carp Crane Crow, Deer Dingo Dove, Eagle Eel Elk, "
    "Ferret Finch Fox, Gecko Goose Gull, Hare Hawk Heron, Ibex Ibis Impala, Jackal Jaguar Jay, "
    "Kite Kiwi Koala, Lark Lemur Lynx, Mink Mole Moth, Newt Numbat Nyala, Orca Otter Owl, "
    "Panda Pike Puffin, Quail Quokka Quoll, Raven Robin Rook, Seal Stoat Swan, Tapir Tiger Toad, "
    "Viper Vixen Vole, Walrus Wasp Wren, Zander Zebra Zebu"
)
"""Short enough for a seat on a phone, and grouped by their first letter."""


def is_on(room: Room) -> bool:
    return any(member.real for member in room.members)


def mask(room: Room, seed: str) -> None:
    players = Dice(seed, "anonymous seats").shuffled(room.players)
    aliases = _aliases(seed, [member.name for member in room.members])
    for seat, player in enumerate(players):
        room.meta.last_id += 1
        player.real = RealSelf(player.id, player.name)
        player.id, player.name, player.seat = room.meta.last_id, next(aliases), seat
        # The lobby has seen who was muted.
        player.muted = False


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
        info = replace(info, model=m.model.name) if sees_all and m.model else info
        seats.append(replace(info, real_name=m.own_name) if sees_all or m is viewer else info)
    others = (_unseated(m) for m in room.members if m.seat is None or (m.hosts and m is not viewer))
    return (*seats, *others)


def _unseated(member: Member) -> MemberInfo:
    m = replace(member, part="spectator", muted=False) if member.real else member
    return MemberInfo(m.own_id, m.own_name, m.part, m.rank, None, False, m.muted, False)


def _aliases(seed: str, taken: list[str]) -> Iterator[str]:
    """While they last, no two begin alike, so that one letter names a player in a typed command."""
    dice = Dice(seed, "made-up names")
    groups = [dice.shuffled(group.split()) for group in dice.shuffled(_ANIMALS.split(","))]
    animals = [animal for lap in zip(*groups, strict=True) for animal in lap]
    spare = (f"{animal} {number}" for number in count(2) for animal in animals)
    return (name for name in chain(animals, spare) if not player_names.look_alike(name, taken))
