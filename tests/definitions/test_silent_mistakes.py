"""Plausible mistakes of a designer. Each stands on the line that is marked `# <`."""

from textwrap import dedent, indent

import pytest

from duskmoot.definitions.analysis import analyse
from duskmoot.rooms.lobby import scenarios
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import SetupError

CASTS = {
    "mafia": "default: citizen\nroles: {8: [mafia(2), doctor, detective]}",
    "masquerade": "default: crewmember\nroles: {8: [recruit(2), medic]}",
    "hollow": "default: villager\nroles: {8: [werewolf(2), witch, seer]}",
    "aiwolf": "default: villager\nroles: {8: [werewolf(2), seer]}",
}


def source(ruleset, define):
    body = indent(dedent(define).strip("\n"), "  ")
    return f"ruleset: {ruleset}\nmax_players: 8\n{CASTS[ruleset]}\ndefine:\n{body}\n"


def problems(text):
    try:
        found = SETUPS.parse(text, "own.yaml").check()
    except SetupError as error:
        found = error.problems
    assert {problem.file for problem in found} <= {"own.yaml"}
    return [(problem.severity, problem.line, problem.message) for problem in found]


def assert_told(ruleset, define, severity, said):
    text = source(ruleset, define)
    (marked,) = [n for n, line in enumerate(text.splitlines(), 1) if line.endswith("# <")]
    found = problems(text)
    assert any(p[:2] == (severity, marked) and said in p[2] for p in found), found
    assert severity == "error" or all(p[0] == "warning" for p in found), found


def role_with(fields, side="citizens"):
    return f"""
    roles:
      Odd:
        side: {side}
        abilities:
          - {{name: act, {fields}}} # <
    """


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("inputs: [{seats: doomed}], effects: [revive]", "ask for `attacked`"),
        ("inputs: [{seats: attacked}], effects: [protect]", "after the team's `actions`"),
        ("inputs: [{seats: dead}], effects: [revive]", "`among: dead`"),
        ("inputs: [{seats: killer}], effects: [attack]", "only the dead have a `killer`"),
        ("requires: day, effects: [attack]", "the role can do nothing: 'act' is never offered"),
        ("requires: even and odd, effects: [attack]", "never offered"),
        ("requires: number = 1 and number = 2, effects: [attack]", "never offered"),
        ("requires: count(dead) > 2, effects: [attack]", "`total` the dead as well"),
        ("requires: died:vote, effects: [attack]", "only of the living"),
        ("when: death, requires: alive, effects: [attack]", "never offered"),
        ("uses: 0, effects: [attack]", "never works"),
        (
            "inputs: [], effects: [{do: check, asks: side:mafia, quality: bad}]",
            "only about its user",
        ),
        ("when: day, timing: collected, effects: [attack]", "`timing: immediate`"),
        ("when: [night, day], effects: [attack]", "`timing: immediate`"),
        ("timing: standing, effects: [protect]", "never carried out"),
        ("stage: death, effects: [attack]", "never carried out"),
        ("repeatable: true, effects: [attack]", "cannot be repeated"),
        ("when: dawn, effects: [attack]", "drawn by lot"),
        ("when: day, on_timeout: lot, effects: [attack]", "draws no lot"),
        ("inputs: [{seats: not self, self_uses: 1}], effects: [protect]", "`seats: anyone`"),
        ("effects: [{do: grant, lasts: 1, trait: muted}]", "`after: 1`"),
        ("when: day, effects: [protect]", "`lasts: 2`"),
        ("when: day, effects: [revive]", "`among: dead`"),
        ("effects: [{do: notify, notice: saved}, protect]", "`stage: protect`"),
        ("effects: [end-day]", "does nothing at night"),
        ("effects: [convert]", "changes nothing"),
        ("effects: [show-undealt]", "finds no cards"),
        ("effects: [{do: revive, to: dead}]", "only of the living"),
        ("effects: [{do: attack, if: side:mafia and side:citizens}]", "can never hold"),
        ("when: death, inputs: [], effects: [attack]", "`to: killer`"),
        ("when: death, inputs: [], effects: [revive, attack]", "in a loop"),
        ("inputs: [{seats: side:mafia}], effects: [attack]", "give away `side:mafia`"),
        ("inputs: [{seats: not ally}], effects: [attack]", "give away `ally`"),
        ("inputs: [{seats: has-killed}], effects: [attack]", "give away `has-killed`"),
        ("inputs: [{seats: reads-as-mafia}], effects: [attack]", "give away `reads-as-mafia`"),
        ("inputs: [{seats: side:mafia, among: dead}], effects: [revive]", "give away"),
        ("requires: unspent:akt, uses: 1, effects: [attack]", "did you mean 'act'?"),
        ("requires: unspent:act, effects: [attack]", "has no `uses`"),
        ("inputs: [{seats: chosen:accused}], effects: [attack]", "no step fills the list"),
    ],
)
def test_an_ability_that_would_misbehave_is_warned_of(fields, said):
    assert_told("mafia", role_with(fields), "warning", said)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("slot: kill, effects: [attack]", "the slot of 'kill' is 'team-move'"),
        ("slot: team-mov, effects: [attack]", "did you mean 'team-move'?"),
        ("slot: team-move, effects: [attack]", "add the effect 'mafia-preempt'"),
        ("team: mafia, uses: 1, effects: [block]", "for each member"),
        ("team: mafia, when: day, effects: [attack]", "each member's ballot"),
    ],
)
def test_a_power_beside_the_teams_is_warned_of(fields, said):
    assert_told("mafia", role_with(fields, "mafia"), "warning", said)


@pytest.mark.parametrize(
    ("define", "said"),
    [
        ("roles: {X: {side: mafia, abilities: [{name: kill, effects: [attack]}]}} # <", "hidden"),
        ("roles: {X: {side: citizens, passives: [disguise]}} # <", "hides nothing"),
        ("roles: {X: {side: citizens, passives: [{is: told, window: nite}]}} # <", "'night'?"),
        ("roles: {X: {side: mafia, passives: [{is: shield, then: [attack]}]}} # <", "in a loop"),
        ("roles: {X: {side: citizens, wins_if: dead and alive}} # <", "can never hold"),
        ("sides: {cult: {}} # <\nroles: {X: {side: cult}}", "the side 'cult' cannot win"),
        ("wins: [{if: count(died:vote) > 0, sides: [mafia]}] # <", "`total` the dead as well"),
        ("wins: [{if: total(side:citizens) = 0, sides: [mafia]}] # <", "so use `count`"),
        ("wins: [{if: role:doctor and dead, sides: [mafia]}] # <", "`count(role:doctor) > 0`"),
        ("wins: [{if: living <= 2, sides: [mafia]}] # <", "win of zodiac is never reached"),
        (
            "roles:\n  X: {side: citizens, passives: [{is: label, name: odd}]}\n"
            "  Y: {like: doctor, change: {save: {inputs: [{seats: mark:odd}]}}} # <",
            "give away `mark:odd`",
        ),
        ("wording: {ability-saev: Heal} # <", "did you mean 'save'?"),
        ("wording: {step-tea: Tea is served.} # <", "no step has the `title` 'tea'"),
        ("groups: {club: {chat: [night]}} # <", "nobody ever joins it"),
        ("wins: [{if: count(side:mafia) > 8, sides: [mafia]}] # <", "at most 8 play"),
        ("wins: [{if: count(side:mafia) > living, sides: [mafia]}] # <", "can never hold"),
        (
            "groups: {club: {members: anyone, abilities: [{name: hit, effects: [attack]}]}} # <",
            "add `team: club`",
        ),
        ("groups: {club: {members: anyone, led_by: role:doctor}} # <", "`decides: leader`"),
        ("groups: {mafia: {decides: leader, led_by: role:doctor}} # <", "the lowest seat leads"),
        ("categories: {Dead: {}} # <", "hides the test 'dead'"),
        ("categories: {Introduced: {}} # <", "hides the condition 'introduced'"),
        ("attributes: {side: [left, right]} # <", "`side:` is taken"),
    ],
)
def test_other_definitions_of_the_first_release_are_only_warned_of(define, said):
    assert_told("mafia", define, "warning", said)


def day_with(step):
    return f"""
    phases:
      day:
        - dawn
        - {step} # <
        - {{step: poll, window: day}}
        - eliminate
    """


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{step: talk, if: count(role:seer) > 0}", "gives away `role:seer`"),
        ("{step: steps, if: count(has-killed) = 1, steps: [talk]}", "gives away `has-killed`"),
        ("{step: talk, if: chosen:vote}", "write `count(chosen:vote) > 0`"),
        ("{step: speeches, speakers: chosen:vote}", "empty until its step"),
        ("{step: speeches, speakers: chosen:tied}", "no earlier step of the day fills"),
        ("{step: eliminate, from: trial}", "fills the list 'trial'"),
        ("{step: resolve, last: atack}", "did you mean 'attack'?"),
        ("{step: poll, name: tied}", "choose another name"),
        ("{step: talk, duration: 60}", "choose from if, name, title, seconds"),
        ("{step: talk, if: day = 1}", "choose from living, majority, half, players, number"),
        ("{step: talk, if: number == 1}", "one of <= >= != < > ="),
        ("{step: talk, if: day 1}", "did you mean 'day and number = 1'?"),
        ("{step: speeches, speakers: everybody}", "did you mean 'anyone'?"),
        ("{step: speeches, speakers: not medium}", "did you mean 'role:medium'?"),
        ("{step: speeches, nominate: named, speakers: named}", "did you mean 'chosen:named'?"),
        ("{talk: 60}", "as in {step: talk, …}"),
        ("{step: talk, seconds: 0}", "must be from 1"),
    ],
)
def test_a_step_that_nobody_should_play_by_is_an_error(step, said):
    assert_told("aiwolf", day_with(step), "error", said)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{step: talk, if: night}", "can never open"),
        ("{step: talk, if: number = 0}", "can never open"),
        ("{step: talk, if: number > 40 and number < 41}", "can never open"),
        ("{step: speeches, speakers: dead}", "only of the living"),
        ("{step: speeches, speakers: not self}", "always `self`"),
        ("{step: speeches, speakers: Human}", "gives away `Human`"),
        ("{step: poll, name: plot, voters: Werewolf}", "gives away `Werewolf`"),
        ("{step: poll, name: plot, candidates: not ally}", "gives away `ally`"),
        ("{step: poll, name: mayor, intent: help}", "nothing uses the list 'mayor'"),
        ("poll", "nothing uses the list 'vote'"),
        ("{step: speeches, nominate: nominees}", "nothing uses the list 'nominees'"),
        ("{step: talk, window: Day}", "did you mean 'day'?"),
        ("{step: talk, title: gossip}", "add `step-gossip: …` under `wording`"),
        ("{step: talk, seconds: 10, minimum: 20}", "above its `seconds`"),
        ("{step: speeches, shuffled: true, opener: rotate}", "is `shuffled`"),
        ("{step: poll, tie: [lot, runoff]}", "never comes to 'runoff'"),
        ("{step: poll, picks: all}", "how many it `needs`"),
        ("{step: poll, settles_for_most: true}", "since it has no `needs`"),
        ("{step: poll, nobody_stands: true, abstain: false}", "nobody may `abstain`"),
        ("{step: talk, if: living > 8}", "at most 8 play"),
        ("{step: poll, needs: 9}", "at most 8 play"),
        ("{step: due, until: noon}", "no `delay` is `until` 'noon'"),
        ("{step: apply, to: anyone, effects: []}", "the step 'apply' is empty"),
        ("{step: steps, steps: []}", "is empty"),
        ("actions", "the night's abilities by day"),
        ("dawn", "a second `dawn`"),
    ],
)
def test_a_step_that_would_not_do_what_it_seems_to_is_warned_of(step, said):
    assert_told("aiwolf", day_with(step), "warning", said)


@pytest.mark.parametrize(
    ("define", "severity", "said"),
    [
        ("phases: {day: {remove: vote}} # <", "error", "fills the list 'vote'"),
        ("phases: {day: {change: {vote: {name: Vote}}}} # <", "error", "did you mean 'Vote'?"),
        ("phases: {day: {remove: eliminate}} # <", "warning", "nothing uses the list 'vote'"),
        ("phases: {day: {change: {vote: {intent: help}}}} # <", "warning", "`intent: harm`"),
        (
            "phases: {day: {change: {vote: {tie: [{by: casting-vote, of: chosen:captain}]}}}} # <",
            "warning",
            "emptied when its phase ends",
        ),
        ("phases: {day: {vote: {seconds: 9}}} # <", "error", "write `change: {vote: …}`"),
        ("phases: {day: {change: {poll: {seconds: 9}}}} # <", "error", "choose from captain, vote"),
        ("phases: {day: {change: {vote: }}} # <", "error", "this edit of 'vote' is empty"),
        ("phases: {day: {change: {vote: {step: motion}}}} # <", "error", "unknown key"),
        ("death: {last_words: lovers} # <", "error", "'group:lovers'"),
        ("phases: {dusk: [talk], day: [], night: []} # <", "error", "choose from night, day"),
        ("phases: {day: {after: {eliminate: eliminate}}} # <", "warning", "are out already"),
        ("phases: {day: {remove: dawn}} # <", "error", "kills do not take effect"),
        ("phases: {day: {change: {dawn: {if: even}}}} # <", "error", "with no `if` to skip it"),
        (
            "phases: {day: [talk], night: [actions]} # <",
            "error",
            "no step is sure to check the `wins`",
        ),
        ("phases: {day: [dawn], night: []} # <", "error", "for ever"),
        ("phases: {night: []} # <", "warning", "no step of the night takes time"),
        ("phases: {night: [actions]} # <", "warning", "no `resolve` follows"),
        ("phases: {night: [actions, resolve]} # <", "warning", "no step opens 'witch'"),
        ("phases: {night: [actions, {step: resolve, last: protect}]} # <", "warning", "'attack'"),
        ("phases: {night: {before: {witch: resolve}}} # <", "warning", "'heal' never prompts"),
        ("phases: {night: {after: {witch: talk}}} # <", "warning", "nobody may talk freely"),
        ("death: {shows: [], last_words: Werewolf} # <", "error", "gives away `Werewolf`"),
        ("death: {pause: killer} # <", "error", "gives away `killer`"),
        ("death: {last_words: died:poison} # <", "warning", "gives away `died:poison`"),
        ("conditions: {Human: alive} # <", "warning", "hides the condition 'Human'"),
        ("conditions: {a: b, b: a} # <", "error", "in terms of itself"),
    ],
)
def test_what_a_change_does_to_the_rulesets_own_steps_is_put_down_to_it(define, severity, said):
    assert_told("hollow", define, severity, said)


@pytest.mark.parametrize(
    "edit",
    ["change: {speeches: {seconds: 9}}", "replace: {speeches: talk}", "after: {indict: talk}"],
)
def test_an_edit_of_a_step_that_the_options_switch_off_is_warned_of(edit):
    text = source("mafia", f"phases: {{day: {{{edit}}}}}")
    assert problems(text) == []
    ((severity, line, message),) = problems(text + "options: {day: plurality}")
    assert (severity, line) == ("warning", 6)
    assert message.endswith("it needs `day:trial`")


def test_the_length_of_last_words_that_nobody_has_is_warned_of():
    assert_told("aiwolf", "death: {last_words_seconds: 9} # <", "warning", "nobody has last words")


def test_an_election_that_is_not_held_daily_is_not_taken_for_an_office():
    define = """
    phases:
      day:
        - dawn
        - {step: poll, name: mayor, intent: help, if: living > 6}
        - {step: poll, window: day, tie: [{by: casting-vote, of: chosen:mayor}]} # <
        - eliminate
    """
    assert_told("aiwolf", define, "warning", "emptied when its phase ends")
    assert problems(source("aiwolf", define.replace(", if: living > 6", ""))) == []


def test_the_result_of_a_secret_poll_is_a_secret_until_it_is_carried_out():
    define = """
    phases:
      day:
        - dawn
        - {step: poll, ballots: secret}
        - {step: speeches, speakers: chosen:vote} # <
        - eliminate
    """
    assert_told("aiwolf", define, "warning", "whose ballots are secret")


@pytest.mark.parametrize(
    ("ruleset", "define"),
    [
        ("mafia", role_with("inputs: [{seats: not ally}], effects: [attack]", "mafia")),
        ("mafia", role_with("slot: team-move, effects: [attack, mafia-preempt]", "mafia")),
        ("mafia", role_with("when: second-call, effects: [attack]")),
        ("mafia", role_with("requires: number = 17 and odd, effects: [attack]")),
        ("mafia", role_with("requires: 2 * number = 50, effects: [attack]")),
        ("mafia", role_with("requires: chaos, effects: [attack]")),
        ("mafia", "sides: {cult: {hostile: true}}\nroles: {X: {side: cult}}"),
        ("mafia", "sides: {fools: {}}\nroles: {X: {side: fools, wins_if: died:vote}}"),
        (
            "masquerade",
            role_with("inputs: [{seats: ally, among: dead}], effects: [revive]", "crew"),
        ),
        ("hollow", day_with("{step: talk, if: count(Werewolf) = 1}")),
        ("hollow", day_with("{step: talk, if: total(died:vote) > 1 and not captain}")),
        ("hollow", "phases: {night: {remove: thief}}"),
        ("hollow", "death: {last_words: Human or died:vote}"),
        ("aiwolf", day_with("{step: talk, title: tea}") + "wording: {step-tea: Tea is served.}"),
        (
            "aiwolf",
            day_with("{step: apply, if: count(role:seer) = 0, to: Werewolf, effects: [reveal]}"),
        ),
    ],
)
def test_sound_definitions_get_no_warning(ruleset, define):
    assert problems(source(ruleset, define)) == []


@pytest.mark.parametrize("name", ["aiwolf", "forum", "hollow", "langrensha", "sport"])
def test_a_ruleset_without_python_passes_every_check(name):
    rules = RULESETS[name].rules()
    assert analyse(rules, rules.charter.roles) == []


@pytest.mark.parametrize("name", RULESETS)
def test_a_copy_of_any_built_in_role_gets_no_warning(name):
    ruleset = RULESETS[name]
    copies = {f"other {role}": {"like": role} for role in ruleset.rules().charter.roles}
    cast = [*copies, *ruleset.rules().charter.roles]
    doubts = ruleset.doubts(cast, extra={"roles": copies})
    # The succubi's group goes by the role's name, so a copy really is shown who they are.
    assert [doubt.message for doubt in doubts if "`role:succubus`" not in doubt.message] == []


def test_a_warning_about_the_definitions_comes_with_every_size_of_table():
    setup = SETUPS.parse(source("mafia", role_with("uses: 0, effects: [attack]")))
    assert [problem.line for problem in setup.check(8)] == [10]
    assert setup.warnings == setup.check(8)


def test_an_option_that_only_the_replaced_steps_asked_about_is_warned_of():
    own_day = source("masquerade", day_with("talk"))
    ((severity, line, message),) = problems(f"options: {{tie: lot, reveal: side}}\n{own_day}")
    assert (severity, line) == ("warning", 1)
    assert "'tie' changes nothing" in message
    hidden = scenarios.of_setup(SETUPS.parse(own_day), 8).unused_options
    assert {"tie", "end_day_early"} <= set(hidden)
    assert "reveal" not in hidden
    assert problems("options: {tie: lot}\n" + own_day.replace("day}", "day, tie: [$tie]}")) == []


def test_a_section_of_define_at_the_top_is_sent_there():
    assert any("under `define:`" in p[2] for p in problems("ruleset: hollow\nphases: {day: []}"))


def test_every_wrong_word_is_told_at_once():
    define = """
    roles:
      Odd:
        side: village
        abilities:
          - {name: one, effects: [atack]} # <
          - {name: two, uses: many, effects: [protect]} # <
    phases:
      night: [actions, reslve] # <
      day:
        - {step: talk, duration: 3} # <
        - {step: poll, tie: [revote]} # <
    """
    text = source("aiwolf", define)
    marked = [n for n, line in enumerate(text.splitlines(), 1) if line.endswith("# <")]
    assert [line for _, line, _ in problems(text)] == marked
