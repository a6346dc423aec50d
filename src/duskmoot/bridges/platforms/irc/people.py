"""Who is who. A nickname is no identity, so a person is a connection, followed as it is renamed.

What happens while the bridge is away cannot be followed. Afterwards a connection is known again by
its fingerprint: its user, host, real name and the second at which it signed on.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

from duskmoot.bridges.state import State

_KEPT_SECONDS = 180 * 86_400


class Person(Struct):
    id: str
    nick: str
    mask: str
    fingerprint: str | None
    """`None` once the connection is known to have ended, or if the server does not give it."""
    key: str
    seen: float


@dataclass(eq=False)
class Visitor:
    """A connection in one of the bridge's channels."""

    nick: str
    mask: str
    channels: set[str] = field(default_factory=set)
    looked_up: bool = False
    fingerprint: str | None = None
    person: Person | None = None


def _new_key() -> str:
    return secrets.token_hex(6)


class People:
    def __init__(self, state: State) -> None:
        self._state = state
        self._known = state.all("person", Person)
        for person in list(self._known.values()):
            if person.seen < time.time() - _KEPT_SECONDS:
                state.remove("person", self._known.pop(person.id).id)
        self.start_over(str.lower)

    def start_over(self, fold: Callable[[str], str]) -> None:
        """On a new connection nobody is known until they are looked at again."""
        self._fold = fold
        self._present: dict[str, Visitor] = {}

    def at(self, nick: str) -> Visitor | None:
        return self._present.get(self._fold(nick))

    def holder(self, id: str) -> Visitor | None:
        return next((v for v in self._present.values() if v.person and v.person.id == id), None)

    def person(self, id: str) -> Person | None:
        return self._known.get(id)

    def arrived(self, nick: str, mask: str, channel: str) -> Visitor:
        visitor = self._present.setdefault(self._fold(nick), Visitor(nick, mask))
        visitor.mask = mask or visitor.mask
        visitor.channels.add(self._fold(channel))
        return visitor

    def renamed(self, old: str, new: str) -> Person | None:
        if (visitor := self._present.pop(self._fold(old), None)) is None:
            return None
        self._present[self._fold(new)], visitor.nick = visitor, new
        if visitor.person:
            self._bind(visitor, visitor.person)
        return visitor.person

    def parted(self, nick: str, channel: str) -> None:
        if visitor := self.at(nick):
            visitor.channels.discard(self._fold(channel))
            if not visitor.channels:
                del self._present[self._fold(nick)]

    def closed(self, channel: str) -> None:
        for visitor in list(self._present.values()):
            self.parted(visitor.nick, channel)

    def quit(self, nick: str, for_good: bool) -> None:
        visitor = self._present.pop(self._fold(nick), None)
        if visitor and visitor.person and for_good:
            visitor.person.fingerprint = None
            self._save(visitor.person)

    def missing(self, mask: str) -> list[Person]:
        """Those who are not accounted for, and whom a visitor with that mask could be."""
        alike = (p for p in self._known.values() if p.fingerprint and p.mask == mask)
        return [person for person in alike if self.holder(person.id) is None]

    def lookalikes(self, id: str) -> list[Visitor]:
        """The visitors who could be that person, the likeliest first."""
        person = self._known.get(id)
        if person is None or person.fingerprint is None:
            return []
        alike = [v for v in self._present.values() if v.person is None and v.mask == person.mask]
        return sorted(
            alike, key=lambda visitor: self._fold(visitor.nick) != self._fold(person.nick)
        )

    def rivals(self, visitor: Visitor) -> list[Visitor]:
        """Those who now have the nickname of somebody whom this visitor could be."""
        same = (p for p in self.missing(visitor.mask) if p.fingerprint == visitor.fingerprint)
        return [holder for person in same if (holder := self.at(person.nick))]

    def identify(self, visitor: Visitor) -> Person:
        """Once the visitor and their rivals have been looked up."""
        fingerprint = visitor.fingerprint
        same = [p for p in self.missing(visitor.mask) if p.fingerprint == fingerprint]
        named = [p for p in same if self.at(p.nick) is visitor]
        # Two connections can share a fingerprint. Then only the nickname tells them apart.
        moved = [p for p in same if (v := self.at(p.nick)) is None or v.fingerprint != fingerprint]
        found = named or (moved if len(same) == 1 else [])
        new = Person(secrets.token_hex(8), visitor.nick, visitor.mask, fingerprint, _new_key(), 0)
        return self._bind(visitor, found[0] if found else new)

    def reclaim(self, id: str, key: str) -> Person | None:
        """A key works once, so that one typed in the channel is of no use to those who read it."""
        visitor, typed = self.holder(id), key.strip().lower().encode()
        owners = (p for p in self._known.values() if secrets.compare_digest(p.key.encode(), typed))
        if visitor is None or visitor.person is None or (owner := next(owners, None)) is None:
            return None
        if (former := self.holder(owner.id)) and former is not visitor:
            former.person = None
        stand_in, owner.key = visitor.person, _new_key()
        if stand_in is not owner:
            owner.fingerprint, stand_in.fingerprint = stand_in.fingerprint, None
            self._save(stand_in)
        return self._bind(visitor, owner)

    def _bind(self, visitor: Visitor, person: Person) -> Person:
        visitor.person, person.nick, person.mask = person, visitor.nick, visitor.mask
        self._known[person.id] = person
        self._save(person)
        return person

    def _save(self, person: Person) -> None:
        person.seen = time.time()
        self._state.put("person", person.id, person)
