import jsonschema
import pytest

from duskmoot.definitions.additions import COURSE
from duskmoot.documents import parse
from duskmoot.rulesets import SETUPS
from duskmoot.setups import SetupError, json_schema

SCHEMA = json_schema()
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
RULESETS = {setup.ruleset.name: setup.ruleset for setup in SETUPS.built_ins()}


def source(define):
    return f"ruleset: aiwolf\ndefault: villager\nroles: {{5: [werewolf]}}\ndefine: {define}\n"


@pytest.mark.parametrize("name", RULESETS)
def test_the_schema_accepts_the_course_of_play_of_every_ruleset(name):
    written = RULESETS[name].definitions.plain()
    define = {section: written[section] for section in COURSE if section in written}
    VALIDATOR.validate({"ruleset": name, "roles": {"6": []}, "define": define})


@pytest.mark.parametrize(
    "edit",
    [
        "change: {vote: {tie: [lot], ballots: open}}",
        "replace: {speeches: talk}",
        "before: {vote: [{step: talk, seconds: 30}]}",
        "after: {eliminate: talk}",
        "remove: [speeches]",
    ],
)
def test_the_schema_and_the_reader_accept_each_edit(edit):
    text = source(f"{{phases: {{day: {{{edit}}}}}}}")
    VALIDATOR.validate(parse(text).plain())
    assert SETUPS.parse(text).rules().charter.phases != RULESETS["aiwolf"].rules().charter.phases


@pytest.mark.parametrize(
    "define",
    [
        "{phases: {day: {after: {vote: timed-step}}}}",
        "{phases: {day: {after: {vote: {step: ballot-step}}}}}",
        "{phases: {day: {after: {vote: silent-deaths}}}}",
        "{phases: {day: {after: {vote: begin}}}}",
        "{phases: {day: {after: {vote: apply}}}}",
        "{phases: {day: {change: {vote: {tie: [coin]}}}}}",
        "{phases: {day: {move: {vote: dawn}}}}",
        "{phases: {noon: [talk]}}",
        "{death: {shows: [will]}}",
        "{begins: day 2}",
    ],
)
def test_the_schema_and_the_reader_refuse_the_same_slips(define):
    assert not VALIDATOR.is_valid(parse(source(define)).plain())
    with pytest.raises(SetupError, match="line 4"):
        SETUPS.parse(source(define))


def test_only_the_steps_that_may_be_written_are_suggested():
    with pytest.raises(SetupError, match="unknown step 'xyzzy'; choose from actions,") as refusal:
        SETUPS.parse(source("{phases: {day: [xyzzy]}}"))
    assert "-step" not in str(refusal.value)
    assert "mafia" not in str(refusal.value)


def test_a_field_comes_with_its_note_and_with_what_it_names():
    candidates = SCHEMA["$defs"]["PollStep"]["properties"]["candidates"]
    assert "each voter" in candidates["description"]
    assert candidates["x-names"] == "condition"
