"""A semi-open setup's table of casts, as the pages and the rules post give it."""

from collections import Counter
from functools import cache, lru_cache

from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.protocol.casts import CastLine, CastTable, LetterRows
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.documents import Plan
from duskmoot.rooms.model.room import Room
from duskmoot.setups import ListedCast, Setup


def of_setup(setup: Setup, players: int) -> CastTable | None:
    roles = setup.rules().charter.roles

    @cache
    def by_ids(entry: str) -> str:
        return "/".join(lookup(name, roles) or name for name in entry.split("/"))

    def line(cast: ListedCast) -> CastLine:
        entries = Counter({by_ids(entry): n for entry, n in cast.tally.roles.items()})
        entries.update({by_ids(entry): n for entry, n in cast.tally.secondary.items()})
        chance, tally = cast.chance, cast.tally
        return CastLine(
            cast.name,
            str(chance),
            float(chance),
            dict(entries),
            tally.assignments,
            tally.default_seats,
        )

    if not (casts := setup.casts(players)):
        return None
    letters = setup.letters()
    return CastTable(
        tuple(map(line, casts)),
        setup.default and by_ids(setup.default),
        setup.design.conventions.secret_cast,
        letters[0].draws if letters else 0,
        tuple(LetterRows(e.name, float(e.chance), tuple(map(line, e.rows))) for e in letters),
    )


def of_room(room: Room) -> CastTable | None:
    """Once the game is dealt, by the file that it was dealt from."""
    if (mix := room.preview.mix) is None or not mix.casts:
        return None
    if room.dealt and (file := room.as_dealt.setup_file):
        return of_setup(planning.parsed(file), mix.players)
    return _planned(encode(room.plan), mix.players)


@lru_cache(maxsize=16)
def _planned(plan: bytes, players: int) -> CastTable | None:
    """Every page in a lobby asks after each change, and a customized table is read afresh."""
    setup = planning.setup_for(decode(plan, Plan), players)
    return of_setup(setup, players) if setup else None
