import pytest

from duskmoot.bots import ReasoningBot, Viewpoint, turns
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Deadline, Declare, Pass
from duskmoot.engine.messages.facts import Condemned
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import SETUPS
from tests.support.toy import facts, play, toy_game

pytestmark = pytest.mark.parametrize("coin", "abcd")


def let_bots_play(game, coin, people=(), only=None):
    """Until they are content to wait. Returns their commands."""
    bot, people = ReasoningBot(coin), frozenset(people)
    seats = only or [seat for seat in range(len(game.state.seats)) if seat not in people]
    commands = []
    for command in turns(game, [(bot, Viewpoint(game, seat, people)) for seat in seats]):
        game.apply(command)
        commands.append(command)
    return commands


def move(game, seat, coin):
    return ReasoningBot(coin).move(Viewpoint(game, seat))


def hosted(name, players, phase):
    setup = SETUPS.built_in(name)
    return Game.start(setup.rules(), setup.deal(players, 0), 0, phase=phase)


def test_a_checker_who_finds_a_villain_gets_them_voted_for(coin):
    game = play(toy_game("seer"), Act(0, "see", (5,)))
    game.apply(Declare(0, "claim", role="seer"))
    let_bots_play(game, coin, only=range(5))
    assert Declared(0, "guilty", 5, night=1) in facts(game, Declared)
    assert game.state.polls["vote"].votes == dict.fromkeys(range(5), (5,))


def test_a_checker_does_not_check_the_same_player_twice(coin):
    game, checked = toy_game("seer", "thug", "plain"), set()
    for _ in range(4):
        command = move(game, 0, coin)
        checked.add(command.choices)
        play(play(game, command))
    assert len(checked) == 4


def test_guards_and_villains_both_go_for_a_claimed_checker(coin):
    for cast, seat in (("seer", "guard"), 1), (("seer", "plain"), 6):
        game = play(toy_game(*cast, start="day"), Declare(0, "claim", role="seer"))
        assert move(game, seat, coin).choices == (0,)


def test_a_town_killer_holds_fire_until_there_is_a_case(coin):
    assert isinstance(move(toy_game("hunter", "seer"), 0, coin), Pass)
    game = toy_game("hunter", "seer", start="day")
    play(game, Declare(1, "claim", role="seer"), Declare(1, "guilty", 6))
    assert move(game, 0, coin).choices == (6,)


def test_a_role_that_a_designer_made_up_is_played_by_what_it_does(coin):
    dowse = "{name: dowse, effects: [{do: check, asks: nature:human, quality: human}]}"
    extra = f"roles: {{dowser: {{side: town, abilities: [{dowse}]}}}}"
    game = play(toy_game("dowser", extra=extra), Act(0, "dowse", (5,)))
    game.apply(Declare(0, "claim", role="dowser"))
    assert Declare(0, "guilty", 5, night=1) in let_bots_play(game, coin, only=[0])


def test_villains_agree_on_a_victim_and_follow_a_person_who_prefers_another(coin):
    game = toy_game("thug", "thug", "plain", "plain")
    let_bots_play(game, coin, people=[0])
    (first,) = set(game.state.polls["kill"].votes.values())
    other = next(seat for seat in range(2, 8) if (seat,) != first)
    game.apply(Act(0, "kill", (other,)))
    let_bots_play(game, coin, people=[0])
    assert game.state.polls["kill"].votes == dict.fromkeys((0, 1, 8), (other,))


def test_by_day_a_villain_votes_with_a_person_on_the_team_and_never_against_them(coin):
    game = toy_game("thug", "plain", start="day")
    let_bots_play(game, coin, people=[0], only=[6])
    assert game.state.polls["vote"].votes[6] != (0,)
    for target in (1, 2):
        game.apply(Act(0, "vote", (target,)))
        let_bots_play(game, coin, people=[0], only=[6])
        assert game.state.polls["vote"].votes[6] == (target,)


def test_a_bot_stops_chasing_the_votes_of_others_until_there_is_news(coin):
    game, ballots = toy_game("plain", "plain", "seer", start="day"), []
    for target in (3, 4) * 4:
        for voter in (1, 2, 5, 6):
            game.apply(Act(voter, "vote", (target,)))
        ballots += [c for c in let_bots_play(game, coin, only=[0]) if isinstance(c, Act)]
    assert len(ballots) <= 3
    game.apply(Declare(2, "claim", role="seer"))
    game.apply(Declare(2, "guilty", 7))
    let_bots_play(game, coin, only=[0])
    assert game.state.polls["vote"].votes[0] == (7,)


def test_a_visitor_who_would_only_risk_her_life_stays_at_home(coin):
    game = hosted("werewolf/default", 10, Phase("night", 1))
    harlot = next(seat.id for seat in game.state.seats if seat.role == "harlot")
    assert isinstance(move(game, harlot, coin), Pass)


@pytest.mark.parametrize("name", ["werewolf/default", "witchhunt/standard"])
def test_bots_do_not_reach_a_majority_before_the_people_have_voted(name, coin):
    game = hosted(name, 12, Phase("day", 1))
    let_bots_play(game, coin, people=[0])
    assert not facts(game, Condemned)
    ballots = list(game.state.polls["vote"].votes.values())
    leader = max(ballots, key=ballots.count)
    game.apply(Act(0, "vote", leader if leader != (0,) else (1,)))
    let_bots_play(game, coin, people=[0])
    assert facts(game, Condemned)


def test_on_a_trial_day_a_bot_says_its_piece_and_yields_at_once(coin):
    game = hosted("mafia/standard", 10, Phase("day", 1))
    while (speaker := game.view("public").step.speaker) is None:
        game.apply(Deadline())
    *piece, last = let_bots_play(game, coin, only=[speaker])
    assert {type(command) for command in piece} == {Declare}
    assert last.ability == "yield"


def test_a_shot_by_day_waits_until_the_people_have_voted(coin):
    game = toy_game("gunner", "seer", "thug", start="day")
    for command in Declare(1, "claim", role="seer"), Declare(1, "guilty", 2):
        game.apply(command)
    assert Act(0, "shoot", (2,), step=game.step) not in let_bots_play(game, coin, [1], only=[0])
    game.apply(Act(1, "vote", (2,)))
    assert Act(0, "shoot", (2,), step=game.step) in let_bots_play(game, coin, [1], only=[0])
