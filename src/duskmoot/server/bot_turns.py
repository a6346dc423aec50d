"""Bots move as part of the change that gave them something to do."""

from duskmoot.bots import BOTS, Viewpoint
from duskmoot.engine.errors import RefusedError, RunawayError
from duskmoot.server import playing, tokens
from duskmoot.server.room import Room

MAX_ROUNDS = 1_000
DEFAULT_BOT = "reasoning" if "reasoning" in BOTS else "random"


def play(room: Room) -> None:
    """Let every bot move until all are content to wait."""
    kinds = {seat: player.bot for seat, player in enumerate(room.players) if player.bot}
    if not kinds or room.timing.paused_at is not None:
        return
    game = room.game
    # As secret as the seed, which a bot cannot work out from it.
    coin = tokens.digest(f"bots {game.state.seed}")
    bots = {kind: BOTS[kind](coin) for kind in set(kinds.values())}
    seats = [(bots[kind], Viewpoint(game, seat)) for seat, kind in kinds.items()]
    for _ in range(MAX_ROUNDS):
        content = True
        for bot, viewpoint in seats:
            if game.result is None and (command := bot.move(viewpoint)) is not None:
                content = False
                try:
                    playing.apply(room, command)
                except RefusedError as error:
                    # Passed on as it is, it would blame a person and tell them a bot's secret.
                    raise RunawayError("a bot made an illegal move") from error
        if content:
            return
    raise RunawayError(f"the bots were still moving after {MAX_ROUNDS} rounds")
