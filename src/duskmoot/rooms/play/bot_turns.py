"""Bots move as part of the change that gave them something to do."""

from duskmoot.bots import BOTS, Bot, Viewpoint, turns
from duskmoot.bots.viewpoint import Planner
from duskmoot.engine.base.errors import RefusedError, RunawayError
from duskmoot.engine.base.text import SeatId
from duskmoot.engine.game import Game
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.interventions import Intervention
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing

DEFAULT_BOT = "reasoning"
GLANCE = 4 * SECOND
"""How long a lone person is shown a step in which they have nothing to do."""


class OrderSettled(Intervention, tag="order-settled"):
    seats: tuple[SeatId, ...]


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
    if room.stage == "playing":
        _share_orders(room, room.bots[kinds])
        _spare_the_wait(room, [seat for seat, kind in enumerate(kinds) if not kind])


def _share_orders(room: Room, bots: list[tuple[Bot, Viewpoint]]) -> None:
    """Bots write in no chat, so the people on a blind team are told once what they will do."""
    game = room.game
    for name in [name for name, group in game.rules.charter.groups.items() if group.blind]:
        team = {seat for seat in game.living if name in game.state.seats[seat].groups}
        plans = (
            bot.order_of_attack(view)
            for bot, view in bots
            if view.seat in team and isinstance(bot, Planner)
        )
        people = team.difference(view.seat for _, view in bots)
        for event in game.events if people else ():
            if isinstance(event.fact, OrderSettled):
                people.difference_update(event.audience or ())
        if people and (order := next(plans, ())):
            room.tell(sorted(people), OrderSettled(order))


def _spare_the_wait(room: Room, people: list[int]) -> None:
    """A step runs its whole time to hide who acts in it. Bots do not watch the clock."""
    game, step_time, timer = room.game, room.timing.current, room.game.timer()
    if len(people) != 1 or step_time is None or timer is None or timer.main:
        return
    idle = all(prompt.answered for prompt in game.prompts(people[0]))
    if idle and step_time.ready_at is None and game.rules.charter.options.get("end_night_early"):
        step_time.ready_at = max(room.now + GLANCE, step_time.earliest or 0)


def _seats(game: Game, kinds: tuple[str | None, ...]) -> list[tuple[Bot, Viewpoint]]:
    # As secret as the seed, which a bot cannot work out from it.
    coin = tokens.digest(f"bots {game.state.seed}")
    bots = {kind: BOTS[kind](coin) for kind in set(kinds) if kind}
    people = frozenset(seat for seat, kind in enumerate(kinds) if not kind)
    return [(bots[kind], Viewpoint(game, seat, people)) for seat, kind in enumerate(kinds) if kind]
