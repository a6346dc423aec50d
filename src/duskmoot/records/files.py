"""A record as one file: JSON, with its version and a checksum."""

import json
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.tagged import encode, revive
from duskmoot.engine.base.text import Argument, SeatName, Text
from duskmoot.records.record import Record, RecordedStep, RecordError
from duskmoot.rulesets import RULESETS

FORMAT = "duskmoot-game"
VERSION = 1
MAX_BYTES = 64 << 20
MAX_VALUES = 1_500_000
_MAX_NESTING = 40


class UnreadableRecordError(RecordError):
    """A file is refused whole. `refused-REASON` words why, and `details` add to that."""

    def __init__(self, reason: str, message: str, *details: str) -> None:
        super().__init__(": ".join((message, *details)))
        self.reason = f"record-{reason}"
        self.details = details


def write_record(record: Record) -> bytes:
    game = encode(record)
    head = {"format": FORMAT, "version": VERSION, "sha256": _checksum(_parse(game))}
    return encode(head | {"game": msgspec.Raw(game)}) + b"\n"


def load_record(path: Path) -> Record:
    with path.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    try:
        return read_record(content)
    except UnreadableRecordError as error:
        raise RecordError(f"{path}: {error}") from None


def read_record(content: bytes) -> Record:
    """The game in a file, however an editor has encoded or indented it."""
    if is_too_large(content):
        limits = f"{MAX_BYTES >> 20} MiB or {MAX_VALUES:,} values"
        raise UnreadableRecordError("too-large", f"the file holds more than {limits}")
    game = _unwrap(content)
    _load_ruleset(game)
    try:
        # As JSON again, because only there may the keys of a mapping stand for numbers.
        record = msgspec.json.decode(encode(game), type=Record, dec_hook=revive)
        _check(record)
    except (ValueError, RecursionError) as error:
        raise _damaged(str(error)[:300]) from None
    return record


def is_too_large(content: bytes) -> bool:
    """Judged without parsing, which is what would take the memory."""
    if len(content) > MAX_BYTES:
        return True
    if _values_in(content) <= MAX_VALUES:
        return False
    # The commas of people's posts are no values. In UTF-16 they cannot be told apart like this.
    bare = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    if b"\0" in bare or bare.count(b'"') > 4 * MAX_VALUES:
        return True
    return _values_in(b"".join(bare.split(b'"')[::2])) > MAX_VALUES


def _values_in(content: bytes) -> int:
    return sum(map(content.count, (b",", b"[", b"{")))


def _damaged(how: str) -> UnreadableRecordError:
    return UnreadableRecordError("damaged", "the record is damaged", how)


def _unwrap(content: bytes) -> Any:
    foreign = UnreadableRecordError("foreign", "this is not a game exported from Duskmoot")
    encoding = json.detect_encoding(content)
    try:
        file = _parse(content.decode(encoding).replace("\ufeff", "").removesuffix("\x1a"))
    except (ValueError, RecursionError) as error:
        if FORMAT in content[:1000].decode(encoding, "replace"):
            raise _damaged(str(error)) from None
        raise foreign from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise foreign
    version = file.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no version")
    if version > VERSION:
        message = f"the record has version {version}, and needs a newer Duskmoot than this one"
        raise UnreadableRecordError("newer", message)
    if file.get("sha256") != _checksum(file.get("game")):
        raise _damaged("its contents do not match its checksum")
    return file.get("game")


def _parse(text: str | bytes) -> Any:
    return msgspec.json.Decoder(float_hook=_number).decode(text)


def _number(written: str) -> float:
    """Some tools write `1.0` as `1`, which must not change the checksum."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _checksum(game: object) -> str:
    return sha256(encode(game)).hexdigest()


def _load_ruleset(game: Any) -> None:
    """Its facts and parts can be decoded only once it has been imported."""
    match game:
        case {"charter": {"ruleset": str(name)}}:
            try:
                RULESETS[name]
            except (KeyError, DuskmootError):
                message = "the game needs a ruleset that is not installed"
                raise UnreadableRecordError("ruleset", message, name[:80]) from None


def _check(record: Record) -> None:
    """A checksum is easy to forge, so whatever the replay relies on is tested too."""
    if len(record.deal.hands) + len(record.late_hands) != len(record.names):
        raise ValueError("the deal does not fit the players")
    if record.ending is None or not record.phases:
        raise ValueError("the game has no beginning or no end")
    for counts, total in (
        ([recorded.events for recorded in record.scenes], len(record.events)),
        ([recorded.moves for recorded in record.scenes], len(record.moves)),
    ):
        if counts != sorted(counts) or counts[-1] != total:
            raise ValueError("the steps are out of order")
    if not set(_seats_in(record)) <= set(range(len(record.names))):
        raise ValueError("it names a seat that does not exist")


def _seats_in(record: Record) -> Iterator[int]:
    for move in record.moves:
        yield getattr(move.command, "seat", 0)
        yield from (c for c in getattr(move.command, "choices", ()) if isinstance(c, int))
    for event in record.events:
        yield from event.audience or ()
        yield from _mentioned(event.fact.text())
    for recorded in record.scenes:
        yield from _seats_shown(recorded)


def _seats_shown(recorded: RecordedStep) -> Iterator[int]:
    yield recorded.speaker or 0
    yield from (*recorded.weights.totals, *recorded.weights.ballots) if recorded.weights else ()
    yield from _mentioned(recorded.title or ())
    for sight in recorded.sights:
        yield from sight.circle or ()
        yield from _mentioned((*(sight.prompts or ()), *(sight.notices or ())))
        if sight.seat is not None:
            yield sight.seat.id
            yield from _mentioned(sight.seat.badges)
        for poll in sight.polls or ():
            for voter, targets in poll.votes.items():
                yield from (voter, *targets)


def _mentioned(argument: Argument, depth: int = 0) -> Iterator[int]:
    if depth > _MAX_NESTING:
        raise ValueError("a message is nested too deeply")
    if isinstance(argument, SeatName):
        yield argument.seat
    elif isinstance(argument, Text | tuple):
        for inner in argument.args.values() if isinstance(argument, Text) else argument:
            yield from _mentioned(inner, depth + 1)
