"""The bots' names, and what they write to the people on their team, in the room's language."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import count

from duskmoot.bots import Bot, Viewpoint
from duskmoot.bots.viewpoint import Adviser
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Voted
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import posting
from duskmoot.rulesets import RULESETS
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, read_catalogue
from duskmoot.wording.catalogues import languages_of

_PACKAGE = files("duskmoot.bots")


def choose_language(room: Room, language: str | None) -> None:
    """A language that the bots lack changes nothing."""
    if spoken := lookup(language or "", languages_of(_PACKAGE)):
        room.meta.bot_language = spoken


def names(room: Room) -> Iterator[str]:
    """Without end: the second time round they are numbered."""
    trees = Speaker(_catalogue, language=_language(room)).say(Text("bot-names")).split()
    return (f"{tree} {lap or ''}" for lap in count() if lap != 1 for tree in trees)


def explain(room: Room, bot: Bot, viewpoint: Viewpoint, events: list[Event]) -> None:
    """After a ballot in its team's poll, it tells the team's chat why, if a person reads that."""
    ballot, audience = (events[0].fact, events[0].audience) if events else (None, None)
    if not (isinstance(ballot, Voted) and ballot.targets and audience) or room.stage != "playing":
        return
    readers = viewpoint.people.intersection(audience, room.game.living)
    if not readers or room.meta.by_hand or not isinstance(bot, Adviser):
        return
    for channel in room.game.channels(viewpoint.seat):
        is_the_teams = {*(channel.members or ())} == {*audience}
        if channel.can_write and channel.name not in (PUBLIC, WHISPERS) and is_the_teams:
            if lines := bot.advice(viewpoint, ballot):
                text = " ".join(map(_speaker(room).say, lines))
                posting.post(room, room.players[viewpoint.seat], channel.name, text)
            return


def _language(room: Room) -> str:
    return room.meta.bot_language or DEFAULT_LANGUAGE


def _speaker(room: Room) -> Speaker:
    game_words = RULESETS[room.preview.ruleset].catalogue
    return Speaker(
        lambda language: f"{game_words(language)}\n{_catalogue(language)}",
        [player.name for player in room.players],
        language=_language(room),
        wording=room.preview.wording,
        isolating=True,
    )


@cache
def _catalogue(language: str) -> str:
    """Apart from the common catalogue, which every browser loads."""
    return read_catalogue(_PACKAGE, language)
