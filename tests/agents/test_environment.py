import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from duskmoot import IllegalCommandError
from duskmoot.agents.environment import DuskmootEnv

# The API test advises on every observation that is a dictionary, as one with a mask has to be.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def play(env, seed):
    """Random masked actions to the end. Returns each agent's reward."""
    env.reset(seed)
    rng, rewards = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        observation, reward, over, _, _ = env.last()
        rewards[agent] = reward
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards


@pytest.mark.parametrize(("setup", "players"), [("mafia/quick", 7), ("mafia/zodiac", 12)])
def test_it_passes_pettingzoos_own_api_test(setup, players):
    api_test(DuskmootEnv(setup, players), num_cycles=30)


def test_it_passes_pettingzoos_own_seed_test():
    seed_test(lambda: DuskmootEnv("mafia/quick", 6), num_cycles=20)


@pytest.mark.parametrize(
    ("setup", "players"),
    [("werewolf/default", 8), ("witchhunt/standard", 7), ("nightmare/standard", 12)],
)
def test_every_masked_action_is_legal_and_the_winners_are_rewarded(setup, players):
    env = DuskmootEnv(setup, players)
    rewards = play(env, 1)
    winners = env.viewpoint("player_0").view().result.winners
    assert [seat for seat in range(players) if rewards[f"player_{seat}"] == 1] == list(winners)


def test_an_action_outside_the_mask_is_refused():
    env = DuskmootEnv("mafia/nightless", 5)
    with pytest.raises(IllegalCommandError):
        env.step(np.flatnonzero(env.last()[0]["action_mask"] == 0)[-1])


def test_a_citizens_observation_is_the_same_whoever_the_mafia_is():
    env, seen = DuskmootEnv("mafia/nightless", 5), {}
    for seed in range(20):
        env.reset(seed)
        roles = [env.viewpoint(a).view().seats[n].identity.role for n, a in enumerate(env.agents)]
        if roles[0] == "citizen":
            seen[roles.index("mafia")] = env.observe("player_0")["observation"].tobytes()
    assert len(seen) == 4
    assert len(set(seen.values())) == 1
