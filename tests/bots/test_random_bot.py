from collections import Counter

from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.messages.commands import Act, Pass
from tests.support.toy import toy_game


def first_moves(game, coin):
    # A bot for each seat, to show that they agree through the coin alone.
    seats = range(len(game.state.seats))
    return [RandomBot(coin).move(Viewpoint(game, seat)) for seat in seats]


def test_everybody_votes_for_one_uniformly_drawn_player_who_abstains():
    game, drawn = toy_game(start="day"), Counter()
    for coin in range(1000):
        moves = first_moves(game, str(coin))
        (abstainer,) = [move.seat for move in moves if isinstance(move, Pass)]
        assert [move.choices for move in moves if isinstance(move, Act)] == [(abstainer,)] * 4
        drawn[abstainer] += 1
    assert all(abs(drawn[seat] - 200) < 51 for seat in range(5))  # four standard deviations


def test_a_team_agrees_on_its_victim_and_nobody_passes():
    game = toy_game("thug", "seer")
    for coin in range(20):
        first, seer, *_, last = first_moves(game, str(coin))
        assert first.choices == last.choices
        assert isinstance(seer, Act)


def test_a_move_depends_on_no_secret_of_another_seat():
    games = toy_game("seer", "thug", "plain", seed=1), toy_game("seer", "plain", "thug", seed=2)
    for coin in range(20):
        assert first_moves(games[0], str(coin))[0] == first_moves(games[1], str(coin))[0]
