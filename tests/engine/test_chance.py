import hashlib
from collections import Counter

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.facts import Dealt, GameEnded, LotDrawn
from tests.support.toy import facts, play, toy_game


def test_a_draw_is_a_hash_of_its_key_and_so_the_same_on_every_python():
    digest = hashlib.blake2b(b"seed|3|lot|1", digest_size=16).hexdigest()
    assert Dice("seed", 3, "lot").below(1000) == int(digest, 16) % 1000


def test_weighted_draws_follow_their_weights():
    dice = Dice("weights")
    drawn = Counter(dice.weighted({"a": 1, "never": 0, "b": 3}) for _ in range(4000))
    assert drawn.keys() == {"a", "b"}
    assert abs(drawn["a"] - 1000) < 110  # four standard deviations


def test_every_order_of_a_shuffle_is_as_likely():
    dice = Dice("orders")
    orders = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(abs(count - 1000) < 116 for count in orders.values())


def test_a_secret_roll_never_shifts_a_public_lot():
    gambler = "roles: {gambler: {side: town, abilities: [{name: bet, chance: 50, when: day}]}}"

    def lot(seed, *secret):
        game = toy_game("gambler", extra=gambler, start="day", seed=seed)
        play(game, *secret, Act(1, "vote", (2,)), Act(2, "vote", (1,)))
        return facts(game, LotDrawn)[0].seat

    lots = [lot(seed) for seed in range(20)]
    assert set(lots) == {1, 2}
    assert [lot(seed, Act(0, "bet", (1,))) for seed in range(20)] == lots


def test_the_seed_shown_at_the_end_matches_the_hash_shown_at_the_deal():
    game = toy_game("hunter", seed="a secret")
    assert game.view("all").seed is None
    play(game, Act(0, "hunt", (5,)))
    (dealt,), (ended,) = facts(game, Dealt, "public"), facts(game, GameEnded, "public")
    assert hashlib.sha256(ended.seed.encode()).hexdigest() == dealt.seed_hash
