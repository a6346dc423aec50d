"""Bots move as part of the change that gave them something to do."""

from duskmoot.bots import BOTS, Bot, Viewpoint, turns
from duskmoot.engine.base.errors import RefusedError, RunawayError
from duskmoot.engine.game import Game
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing

DEFAULT_BOT = "reasoning"


def play(room: Room) -> None:
    """Let every bot move until all are content to wait."""
    if not any(member.bot for member in room.members) or room.timing.paused_at is not None:
        return
    kinds = tuple(player.bot for player in room.players)
    if kinds not in room.bots:
        room.bots = {kinds: _seats(room.game, kinds)}
    for command in turns(room.game, room.bots[kinds]):
        try:
            playing.apply(room, command)
        except RefusedError as error:
            # Passed on as it is, it would blame a person and tell them a bot's secret.
            raise RunawayError("a bot made an illegal move") from error


def _seats(game: Game, kinds: tuple[str | None, ...]) -> list[tuple[Bot, Viewpoint]]:
    # As secret as the seed, which a bot cannot work out from it.
    coin = tokens.digest(f"bots {game.state.seed}")
    bots = {kind: BOTS[kind](coin) for kind in set(kinds) if kind}
    people = frozenset(seat for seat, kind in enumerate(kinds) if not kind)
    return [(bots[kind], Viewpoint(game, seat, people)) for seat, kind in enumerate(kinds) if kind]
