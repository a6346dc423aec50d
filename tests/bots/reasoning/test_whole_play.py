import pytest

from duskmoot.bots import RandomBot, ReasoningBot, Viewpoint, moves, play_out
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import AddLatecomer, Deadline
from duskmoot.engine.model.state import State
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of
from tests.support.secrecy import told
from tests.support.toy import toy_rules

EVERY_SETUP = {f"{setup.ruleset.name} {setup.name}": setup for setup in SETUPS.built_ins()}


def start(setup, players, seed):
    return Game.start(setup.rules(), setup.deal(players, seed), seed)


def small_size(setup):
    return min(max(10, setup.min_players), setup.max_players)


@pytest.mark.parametrize("setup", EVERY_SETUP.values(), ids=EVERY_SETUP)
def test_it_finishes_a_game_of_every_setup_with_legal_moves(setup):
    game = start(setup, small_size(setup), 0)
    play_out(game, [ReasoningBot("coin")] * len(game.state.seats))
    assert game.phase.number < 20


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_bot_that_starts_afresh_from_the_stored_game_makes_the_same_move(ruleset):
    setup = SETUPS.standard(ruleset)
    game = start(setup, small_size(setup), 1)
    for command in moves(game, [ReasoningBot("coin")] * len(game.state.seats)):
        if not isinstance(command, Deadline):
            stored = Game(game.rules, decode(encode(game.state), State), game.events)
            bot, viewpoint = ReasoningBot("coin"), Viewpoint(stored, command.seat)
            assert (bot.speak(viewpoint) or bot.move(viewpoint)) == command
        game.apply(command)


@pytest.mark.parametrize("coin", "abcdef")
def test_secrets_that_a_seat_does_not_know_never_change_its_moves(coin):
    """The seer and a thug trade places. One bot plays all, so what it shares is tested too."""
    others = ("guard", "hunter", *["plain"] * 5)
    deals = deal_of("seer", "thug", *others, "thug"), deal_of("thug", "seer", *others, "thug")
    games = [Game.start(toy_rules(), deal, seed) for seed, deal in enumerate(deals)]
    bots, compared = [ReasoningBot(coin), ReasoningBot(coin)], 0

    def move(twin, seat):
        return bots[twin].move(Viewpoint(games[twin], seat))

    for command in moves(games[0], [bots[0]] * 10):
        for seat in (0, 1, 9):
            move(1, seat)
        for seat in range(2, 9):
            if told(games[0].history(seat))[1:] == told(games[1].history(seat))[1:]:
                assert move(0, seat) == move(1, seat)
                compared += move(0, seat) is not None
        if games[0].phase.kind == "night" and isinstance(command, Deadline):
            break
        if games[0].phase.kind == "day" or command.seat in range(2, 9):
            games[1].apply(command)
        games[0].apply(command)
    assert compared > 20


def test_it_takes_a_latecomer_into_account():
    game, bot = start(SETUPS.built_in("masquerade/traitors"), 8, 0), ReasoningBot("coin")
    game.apply(bot.move(Viewpoint(game, 0)) or Deadline())
    game.apply(AddLatecomer("crewmember"))
    assert len(bot.mind(Viewpoint(game, 0)).suspicions) == 9
    play_out(game, [bot] * 9)


def test_it_beats_random_play_on_either_side():
    setup = SETUPS.built_in("mafia/quick")

    def mafia_wins(town, mafia):
        wins = 0
        for seed in range(25):
            game, bots = start(setup, 10, seed), (town(str(seed)), mafia(str(seed)))
            result = play_out(game, [bots[seat.side == "mafia"] for seat in game.state.seats])
            wins += result.sides == ("mafia",)
        return wins

    held = mafia_wins(ReasoningBot, RandomBot)
    assert held < mafia_wins(RandomBot, RandomBot) * 2 / 3
    assert mafia_wins(ReasoningBot, ReasoningBot) > held * 1.5


def test_with_nothing_to_go_on_the_first_vote_falls_on_villains_as_often_as_a_lot_would():
    setup, caught = SETUPS.built_in("mafia/mountainous"), 0
    for seed in range(100):
        game = start(setup, 10, seed)
        for command in moves(game, [ReasoningBot(str(seed))] * 10):
            game.apply(command)
            if len(game.living) < 10:
                break
        caught += any(seat.side == "mafia" and not seat.alive for seat in game.state.seats)
    # Two of ten are mafia, and this is three standard deviations either way.
    assert 8 <= caught <= 32
