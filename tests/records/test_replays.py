from functools import cache

import pytest
from msgspec.structs import asdict, replace

from duskmoot.engine.base.text import Text
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, AddLatecomer, Deadline, Declare, Withdraw
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import ClockAdjusted, Outcome, PhaseBegan
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.rules import Rules
from duskmoot.records import (
    RecordError,
    check_deal,
    phase_script,
    read_record,
    record_game,
    replay,
    write_record,
)
from duskmoot.records.arrows import Arrow
from duskmoot.records.record import HostLine, Move, Remark
from duskmoot.records.recording import record_saved_game
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.scripts import parse_scripts, play_script
from tests.support.random_play import bot_commands, deal_of
from tests.support.records import played, recorded, tables
from tests.support.toy import toy_rules


@cache
def sample(ruleset):
    [(setup, _, _)] = tables(ruleset, 1)
    players = min(max(9, setup.min_players), setup.max_players)
    return read_record(write_record(recorded(setup.id, players)))


def steps_as_played(record):
    """The game at the opening of each step, played again from its commands."""
    rules = Rules(RULESETS[record.charter.ruleset].flow, record.charter)
    game = Game.start(rules, record.deal, record.seed)
    yield game
    for move in record.moves:
        step = game.step
        game.apply(move.command)
        if game.step != step or game.result:
            yield game


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_replay_shows_each_viewer_the_table_and_the_lines_that_they_had(ruleset):
    record, viewers = sample(ruleset), (0, 3, "public", "all")
    replays = {viewer: {s.number: s for s in replay(record, viewer).steps} for viewer in viewers}
    seats = {viewer: {} for viewer in viewers}
    for number, game in enumerate(steps_as_played(record)):
        for viewer in viewers:
            if step := replays[viewer].get(number):
                seats[viewer] |= {s.seat.id: s.seat for s in step.sights if s.seat}
                view = game.view(viewer)
                assert seats[viewer] == {seat.id: seat for seat in view.seats}
                assert (step.phase, step.title) == (view.phase, view.step and view.step.title)
    for viewer in (0, 3, "public"):
        facts = [event.fact for event in game.history(viewer)]
        told = [f.text() for f in facts if not isinstance(f, Outcome | PhaseBegan | ClockAdjusted)]
        assert [line.text for step in replays[viewer].values() for line in step.lines] == told


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_phase_becomes_a_script_that_plays_to_the_same_outcome(ruleset):
    record = sample(ruleset)
    for phase in (record.phases[0], record.phases[len(record.phases) // 2], record.phases[-1]):
        [script] = parse_scripts(phase_script(record, phase))
        playback = play_script(script)
        assert playback.failure is None
        assert script.names == record.names
        events = playback.run.game.events
        assert events == list(record.events[: len(events)])
        assert not [event for event in record.events[len(events) :] if event.phase == phase]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_honest_deal_passes_its_check(ruleset):
    check = check_deal(sample(ruleset))
    assert (check.hash_matches, check.deal_matches, check.passed) == (True, "yes", True)


def test_a_script_carries_a_setups_own_roles_and_options():
    setup = SETUPS.parse("""
        ruleset: mafia
        options: {day_seconds: 77}
        default: citizen
        define:
          roles:
            gambler: {side: citizens, abilities: [{name: bet, chance: 50, effects: [attack]}]}
        roles: {7: [mafia, gambler]}
    """)
    record = record_game(*played(setup, 7, 3))
    [script] = parse_scripts(phase_script(record, record.phases[-1]))
    assert script.rules.charter == record.charter
    assert play_script(script).run.game.events == list(record.events)


def test_a_latecomer_and_table_talk_are_replayed_checked_and_scripted():
    setup = SETUPS.standard("masquerade")
    deal = setup.deal(8, 0)
    late = setup.latecomer(deal, 0)
    game, commands = Game.start(setup.rules(), deal, 0), []
    opening = [Deadline()] * (game.phase.kind == "night")
    opening += [Declare(0, "accuse", 1), AddLatecomer(late.role, late.secondary, late.assignment)]
    for command in opening:
        game.apply(command)
    for command in bot_commands(game, 0):
        game.apply(command)
        commands.append(command)
    record = read_record(
        write_record(record_game(game, deal, opening + commands, None, setup.export()))
    )
    told = [line.fact for step in replay(record, 8).steps for line in step.lines]
    assert told.index("declared") < told.index("role-received")
    assert check_deal(record).deal_matches == "yes"
    text = phase_script(record, record.phases[-1])
    assert not text.startswith("#")
    assert play_script(parse_scripts(text)[0]).run.game.result == game.result


def test_a_script_says_so_when_the_rules_now_play_it_differently():
    record = recorded()
    script = phase_script(replace(record, events=record.events[1:]), record.phases[0])
    assert script.startswith("# The rules have changed")


def test_another_seed_fails_the_check_of_the_hash():
    assert not check_deal(replace(recorded(), seed="2")).hash_matches
    assert not check_deal(recorded(), published="0" * 64).passed


def test_stacked_cards_fail_the_check_of_the_deal():
    record = recorded()
    stacked = replace(record.deal, hands=record.deal.hands[1:] + record.deal.hands[:1])
    check = check_deal(replace(record, deal=stacked))
    assert (check.hash_matches, check.deal_matches, check.passed) == (True, "no", False)


def test_an_honest_deal_on_paper_does_not_cover_for_other_cards_on_the_table():
    assert check_deal(replace(recorded(), scenes=recorded(seed=2).scenes)).deal_matches == "no"


def test_without_a_setup_the_deal_is_not_vouched_for():
    assert check_deal(replace(recorded(), setup=None)).deal_matches == "unknown"


HUNTER, GUARD, JAILER, PLAIN, THUG = 0, 1, 2, 3, 6
DEAL = deal_of("hunter", "guard", "jailer", "plain", "plain", "plain", "thug")
COMMANDS = [
    *(Act(HUNTER, "vote", (PLAIN,)), Act(GUARD, "vote", (THUG,)), Withdraw(GUARD, "vote")),
    Deadline(),
    *(Act(THUG, "kill", (HUNTER,)), Act(GUARD, "guard", (HUNTER,))),
    *(Act(HUNTER, "hunt", (GUARD,)), Act(HUNTER, "hunt", (THUG,)), Act(JAILER, "jail", (4,))),
    Deadline(),
]


def toy_story():
    """A finished game, with its moves and the checkpoints that a server would have kept."""
    game, moves, checkpoints = Game.start(toy_rules(), DEAL, 0), [], {}
    for command in COMMANDS:
        checkpoints.setdefault(game.state.tick, (game.copy().state, len(game.events)))
        moves.append(Move(game.state.tick, command))
        game.apply(command)
    return game, moves, list(checkpoints.values())


def toy_record():
    return record_game(toy_story()[0], DEAL, COMMANDS)


def test_the_diagram_shows_what_came_of_each_action_but_a_seat_only_its_own_choice():
    night = {viewer: replay(toy_record(), viewer).phases[1] for viewer in ("all", HUNTER, "public")}
    assert set(night["all"].arrows) == {
        Arrow(THUG, "kill", "harm", (HUNTER,), "stopped"),
        Arrow(HUNTER, "hunt", "harm", (THUG,), "killed"),
        Arrow(GUARD, "guard", "help", (HUNTER,), "done"),
        Arrow(JAILER, "jail", "hinder", (4,), "done"),
    }
    assert night[HUNTER].arrows == (Arrow(HUNTER, "hunt", "harm", (THUG,), "chosen"),)
    assert night["public"].arrows == ()


def test_an_attack_that_kills_its_user_is_drawn_as_a_backfire():
    dare = "{name: dare, effects: [{do: attack, to: self}]}"
    rules = toy_rules(f"roles:\n  rash: {{side: town, abilities: [{dare}]}}")
    deal, commands = (
        deal_of("rash", "plain", "thug"),
        [Deadline(), Act(0, "dare", (2,)), Deadline()],
    )
    game = Game.start(rules, deal, 0)
    for command in commands:
        game.apply(command)
    night = replay(record_game(game, deal, commands), "all").phases[1]
    assert night.arrows == (Arrow(0, "dare", "harm", (2,), "backfired"),)


def test_the_chart_has_the_ballots_that_stood_at_the_deadline():
    steps = replay(toy_record(), "public").steps
    assert [step.ballots for step in steps] == [{HUNTER: (PLAIN,)}, None, None]


def test_chat_comes_at_its_step_and_only_to_its_readers():
    chat = (Remark(1, "public", "Ada", "Hello"), Remark(5, "gang", "Gus", "Her", (THUG,)))
    record = replace(toy_record(), chat=chat)
    assert [step.chat for step in replay(record, THUG).steps] == [chat[:1], chat[1:], ()]
    assert [step.chat for step in replay(record, GUARD).steps] == [chat[:1], (), ()]


def test_a_game_that_newer_rules_would_play_differently_is_still_recorded_as_it_was():
    game, moves, checkpoints = toy_story()
    newer = toy_rules("roles: {hunter: {side: town}}")
    record = record_saved_game(Game(newer, game.state, game.events), DEAL, moves, checkpoints)
    assert record.events == tuple(game.events)
    phases = [step.phase for step in replay(record, "all").steps]
    assert phases == [Phase("day", 1), Phase("night", 1), Phase("day", 2)]


def test_a_hosts_asides_are_shown_in_their_place():
    game, moves, [day, (night, known)] = toy_story()
    game.events.insert(day[1] + 1, Event(HostLine(Text("paused")), day[0].phase, None))
    record = record_saved_game(game, DEAL, moves, [day, (night, known + 1)])
    first, *others = replay(record, "public").steps
    assert Text("paused") in [line.text for line in first.lines]
    plain = replay(toy_record(), "public").steps[1:]
    assert [asdict(step) for step in others] == [asdict(step) for step in plain]


def test_only_a_finished_game_and_its_own_commands_make_a_record():
    with pytest.raises(RecordError, match="finished"):
        record_game(Game.start(toy_rules(), DEAL, 0), DEAL, [])
    with pytest.raises(RecordError, match="do not give this game"):
        record_game(toy_story()[0], DEAL, COMMANDS[:-1])
