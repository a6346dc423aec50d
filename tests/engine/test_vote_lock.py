import pytest

from duskmoot import play_out
from duskmoot.bots import BOTS
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass, Remove, Withdraw
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.tables import DAY_START

LOCKING = {**DAY_START, "lock_votes": True}


def start(mafia, citizens, **options):
    hands = (Hand("mafia"),) * mafia + (Hand("citizen"),) * citizens
    return Game.start(RULESETS["mafia"].rules(LOCKING | options), Deal(hands), "seed")


def is_locked(game):
    return game.view("public").polls[-1].locked


def next_day(game):
    today = game.phase
    while game.phase == today or game.phase.kind == "night":
        game.apply(Deadline())
    return game


@pytest.mark.parametrize(
    ("mafia", "citizens", "locked"),
    [(1, 2, True), (1, 3, True), (1, 4, False), (2, 3, True), (2, 4, True), (2, 5, False)],
)
def test_votes_lock_when_a_wrong_verdict_and_a_night_would_make_it_even(mafia, citizens, locked):
    assert is_locked(start(mafia, citizens)) == locked
    assert not is_locked(start(mafia, citizens, lock_votes=False))


def test_a_locked_vote_is_final_until_its_target_is_gone():
    game = start(2, 4)
    assert "votes-locked" in [event.fact.tag for event in game.history("public")]
    assert game.prompts(2)[0].final
    game.apply(Act(2, "vote", (0,)))
    for change in (Act(2, "vote", (1,)), Withdraw(2, "vote"), Pass(2, "vote")):
        with pytest.raises(RefusedError):
            game.apply(change)
    game.apply(Remove(0))
    game.apply(Act(2, "vote", (1,)))
    assert game.view("public").polls[-1].votes == {2: (1,)}


@pytest.mark.parametrize(("reveal", "locks"), [("role", [False, True]), ("nothing", [True, True])])
def test_only_an_enemy_whose_card_was_shown_is_counted_out(reveal, locks):
    games = [start(2, 5, reveal_on_exit=reveal) for _ in range(2)]
    for game, gone in zip(games, (0, 6), strict=True):
        game.apply(Remove(gone))
    assert [is_locked(next_day(game)) for game in games] == locks


def test_a_secret_cast_locks_alike_however_many_enemies_were_drawn():
    setup = SETUPS.parse(
        "{name: Closed, ruleset: mafia, secret_cast: true, default: citizen,"
        " roles: {6: [mafia, mafia/doctor]}}"
    )
    seen = {}
    for players in (6, 7):
        for seed in range(8):
            deal = setup.deal(players, seed, LOCKING)
            mafia = sum(hand.role == "mafia" for hand in deal.hands)
            seen[players, mafia] = is_locked(Game.start(setup.rules(LOCKING), deal, seed))
    assert seen == {(6, 1): True, (6, 2): True, (7, 1): False, (7, 2): False}


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if SETUPS.built_ins(name)])
def test_bots_play_every_game_to_its_end_with_locked_votes(ruleset):
    setup, options = SETUPS.standard(ruleset), {"lock_votes": True, "whispers": "silent"}
    game = Game.start(setup.rules(options), setup.deal(setup.min_players, 1, options), 1)
    play_out(game, [BOTS["reasoning"]("coin")] * setup.min_players)
    assert game.result is not None
