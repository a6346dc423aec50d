"""The limits that an operator can change. Each leaves room for 35 phones behind one address."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from duskmoot.engine.base.errors import DuskmootError

OFF = 1_000_000_000
"""A limit that is turned off is still counted, so the server does the same work either way."""


@dataclass(frozen=True)
class Quotas:
    """A rate is for each address, unless its name says otherwise."""

    requests_per_minute: int = 6_000
    frames_per_minute: int = 12_000
    socket_frames_per_minute: int = 600
    sockets: int = 10_000
    sockets_per_address: int = 300
    sockets_per_room: int = 500
    lobbies_per_hour: int = 200
    imports_per_hour: int = 100
    imported_mebibytes: int = 1_024
    """Of all the imported replays that the server keeps."""
    wrong_codes_per_hour: int = 300
    wrong_passwords_per_hour: int = 120
    studio_jobs_per_address: int = 6
    greeting_seconds: int = 10
    request_bytes: int = 2 << 20
    """Room for the largest setup file in base 64."""
    frame_bytes: int = 256 << 10
    """Room for the longest post with every character escaped."""

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Quotas":
        """From `NAME=NUMBER` and `NAME=off`. The name `all` stands for every rate and count."""
        known = {field.name.replace("_", "-"): [field.name] for field in fields(cls)}
        known["all"] = [f.name for f in fields(cls) if not f.name.endswith(("_bytes", "_seconds"))]
        chosen: dict[str, int] = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            if name not in known:
                raise DuskmootError(f"there is no limit {name!r}; there are {', '.join(known)}")
            chosen |= dict.fromkeys(known[name], _amount(name, value))
        return cls(**chosen)


def _amount(name: str, value: str) -> int:
    if value == "off":
        return OFF
    if not (value.isdecimal() and len(value) <= len(str(OFF)) and 0 < int(value) <= OFF):
        raise DuskmootError(f"the limit {name} must be off or from 1 to {OFF:,}, not {value!r}")
    return int(value)
