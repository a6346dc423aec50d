"""A PettingZoo environment over the real engine. It needs the extra `pettingzoo`."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from duskmoot.agents.features import Features
from duskmoot.agents.turns import Turn, Turns
from duskmoot.bots import Viewpoint
from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Choice
from duskmoot.rulesets import SETUPS

__all__ = ["CONFIRM", "DECLINE", "DuskmootEnv"]

DECLINE, CONFIRM, _FIRST_SEAT = 0, 1, 2
_MOST_WORDS = 32


class DuskmootEnv(AECEnv):  # type: ignore[misc]
    """Agents `player_0`, `player_1`… answer each prompt with one pick a step.

    The actions are `DECLINE`, `CONFIRM`, one for each seat, and then one for each place in a
    field's list of words or roles. The dead stay to the end, since they share their side's result.
    """

    metadata: ClassVar = {"name": "duskmoot_v0", "render_modes": ["ansi"]}

    def __init__(
        self,
        setup: str | Path = "mafia/quick",
        players: int = 10,
        options: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._setup, self._options = SETUPS.load(setup), options
        charter = self._setup.rules(options).charter
        self._features = Features(charter)
        self._first_word = _FIRST_SEAT + players
        self._actions = self._first_word + max(_MOST_WORDS, len(charter.roles))
        self._series, self._episode = secrets.token_hex(), 0
        self.reset()
        size = len(self._features.of(self._viewpoints[0], None))
        self.action_spaces = {a: spaces.Discrete(self._actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed starts a series of games, and each reset without one deals the next."""
        if seed is not None:
            self._series, self._episode = str(seed), 0
        self._episode += 1
        players, deal_seed = len(self.possible_agents), f"{self._series}/{self._episode}"
        deal = self._setup.deal(players, deal_seed, self._options)
        game = Game.start(self._setup.rules(self._options), deal, deal_seed)
        self._turns = Turns(game)
        self._viewpoints = [Viewpoint(game, seat) for seat in range(players)]
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def viewpoint(self, agent: str) -> Viewpoint:
        """The agent's whole view and history, for agents that read rather than count."""
        return self._viewpoints[self.possible_agents.index(agent)]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        viewpoint, turn = self.viewpoint(agent), self._turns.turn
        own = turn if turn is not None and turn.seat == viewpoint.seat else None
        mask = np.zeros(self._actions, np.int8)
        if own is not None:
            mask[[DECLINE, *self._picks(own)]] = 1
            mask[CONFIRM] = own.may_confirm
        vector = np.array(self._features.of(viewpoint, own), np.float32)
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        turn = self._turns.turn
        if turn is None:
            self._was_dead_step(action)
            return
        picks = self._picks(turn)
        if action == DECLINE:
            self._turns.decline()
        elif action == CONFIRM and turn.may_confirm:
            self._turns.confirm()
        elif action is not None and action in picks:
            self._turns.pick(picks[action])
        else:
            raise IllegalCommandError("choice-not-offered")
        self._pass_the_turn()

    def render(self) -> str:
        """What a spectator has seen."""
        game = self._turns.game
        say = self._setup.ruleset.speaker(self.possible_agents, game.rules.charter).say
        return "\n".join(say(event.fact.text()) for event in game.history("public"))

    def close(self) -> None:
        """There is nothing to release."""

    def _picks(self, turn: Turn) -> dict[int, Choice]:
        listed = turn.field.choices if turn.field else ()
        seats = {_FIRST_SEAT + pick: pick for pick in turn.offered if isinstance(pick, int)}
        words = {listed.index(pick): pick for pick in turn.offered if isinstance(pick, str)}
        return {**seats, **{self._first_word + place: word for place, word in words.items()}}

    def _pass_the_turn(self) -> None:
        turn, result = self._turns.turn, self._turns.game.result
        self.agent_selection = self.possible_agents[turn.seat if turn else 0]
        if result is not None:
            loss = -1 if result.winners else 0
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 if seat in result.winners else loss
                self.terminations[agent] = True
            self._accumulate_rewards()
