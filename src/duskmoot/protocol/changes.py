"""The difference between two values, as changes to their JSON.

It follows from the two values alone, so it tells a viewer who has been shown both nothing more.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import compress
from operator import ne
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple

Path = tuple[int | str, ...]


class Change(Struct, frozen=True, gc=False):
    """One change to a snapshot."""

    path: Path
    """The keys and indexes that lead to it. A key that is new goes last in its object."""
    value: Any = UNSET
    """What is there now. Without one, the key is removed."""


class Differ:
    """What several viewers have in common is compared only once."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[list[Change], object, object]] = {}
        """The two values are kept so that their ids are not used again."""

    def among(
        self,
        names: Iterable[int | str],
        before: Sequence[Any],
        after: Sequence[Any],
        path: Path = (),
    ) -> list[Change]:
        """The changes to several named parts."""
        changes = []
        differs = map(ne, before, after)
        for name, old, new in compress(zip(names, before, after, strict=False), differs):
            if type(old) is type(new) is tuple:
                # Each viewer has a tuple of their own, often of the same things.
                key: Hashable = path, name, len(old), *map(id, old + new)
            else:
                key = path, name, id(old), id(new)
            known = self._known.get(key)
            if known is None:
                known = self._known[key] = self._between(old, new, (*path, name)), old, new
            changes += known[0]
        return changes

    def _between(self, before: Any, after: Any, path: Path) -> list[Change]:
        if type(before) is type(after):
            kind: type = type(after)
            if fields := _fields_always_written(kind):
                return self.among(fields, astuple(before), astuple(after), path)
            if kind is tuple and len(before) == len(after):
                parts = self.among(range(len(after)), before, after, path)
                # With most of it new, the whole is shorter.
                if len(parts) <= len(after) + 1 and not isinstance(after[0], int | str):
                    return parts
            if kind is dict and not before.keys().isdisjoint(after):
                return self._of_mapping(before, after, path)
        return [Change(path, after)]

    def _of_mapping(
        self, before: dict[Any, Any], after: dict[Any, Any], path: Path
    ) -> list[Change]:
        """Ballots keep the order of their casting, so a key that moves is removed and set anew."""
        # Searching an iterator uses it up, so these are the first keys, in their old order.
        earlier = iter(before)
        kept = {key: None for key in after if key in earlier}
        changes = [Change((*path, str(key))) for key in before if key not in kept]
        for key, new in after.items():
            if key not in kept:
                changes.append(Change((*path, str(key)), new))
            elif before[key] != new:
                changes += self._between(before[key], new, (*path, str(key)))
        return changes


@cache
def _fields_always_written(kind: type) -> tuple[str, ...]:
    if not issubclass(kind, Struct):
        return ()
    config = kind.__struct_config__
    return () if config.omit_defaults or config.array_like else kind.__struct_encode_fields__


def apply(document: Any, changes: Iterable[Change]) -> None:
    """Change decoded JSON in place."""
    for change in changes:
        *parents, last = change.path
        holder = document
        for key in parents:
            holder = holder[key]
        if change.value is UNSET:
            del holder[last]
        else:
            holder[last] = change.value
