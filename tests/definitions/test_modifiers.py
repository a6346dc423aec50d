"""Modifiers that do not fit are errors, and those that do work in every ruleset."""

import pytest

from duskmoot.definitions.reference import role_card
from duskmoot.documents import DocumentError
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.scripts import parse_scripts, play_script
from tests.support.setups import cast, errors

MISFITS = [
    ("townie, 1-shot", "no ability"),
    ("goon, odd-night", "no ability"),
    ("goon, ninja, non-consecutive", "no ability"),
    ("mason, backup", "no ability"),
    ("cop, ninja", "cannot kill"),
    ("doctor, strongman", "cannot kill"),
    ("commuter, weak", "cannot visit"),
    ("commuter, loyal", "with a target"),
    ("jack-of-all-trades, 2-shot", "limited already"),
    ("bulletproof, bulletproof", "has that already"),
    ("innocent-child, mafia", "keeps its side"),
    ("cop, odd-night, even-night", "contradict"),
    ("cop, 1-shot, 2-shot", "contradict"),
    ("cop, loyal, disloyal", "contradict"),
    ("cop, town, mafia", "contradict"),
    ("cop, macho, macho", "twice"),
]


def test_an_unknown_word_before_a_role_brings_the_list_of_modifiers():
    [(_, message)] = errors(SETUPS.parse, "ruleset: forum\nroles:\n  7: [goon, one-shot cop]")
    assert "'cop' is a role, but 'one-shot' is none of the modifiers" in message
    assert "1-shot" in message


@pytest.mark.parametrize(("seat", "reason"), MISFITS)
def test_a_misfit_is_an_error_at_its_line_in_a_script_and_in_a_setup(seat, reason):
    with pytest.raises(DocumentError, match=reason) as caught:
        parse_scripts(f"ruleset: forum\nseats:\n  A: goon\n  B: [{seat}]")
    assert caught.value.line == 4
    name = " ".join(reversed(seat.split(", ")))
    [(line, message)] = errors(SETUPS.parse, f"ruleset: forum\nroles:\n  7: [goon, {name}]")
    assert line == 3
    assert reason in message


@pytest.mark.parametrize(
    ("role", "reason"),
    [
        ("{like: townie, modifiers: [1-shot]}", "no ability"),
        ("{like: odd-night cop, modifiers: [even-night]}", "contradict"),
        ("{like: cop, modifiers: [one-shot]}", "unknown modifier"),
        ("{side: town, abilities: {name: x, effects: {do: convert, role: ninja cop}}}", "kill"),
    ],
)
def test_a_misfit_in_a_definition_is_an_error_at_its_line(role, reason):
    text = f"ruleset: forum\nroles: {{7: [goon, own]}}\ndefine:\n  roles:\n    own: {role}"
    [(line, message)] = errors(SETUPS.parse, text)
    assert line == 5
    assert reason in message


def test_a_slip_in_a_modifier_gets_a_suggestion():
    with pytest.raises(DocumentError, match="did you mean 'macho'"):
        parse_scripts("ruleset: forum\nseats: {A: [cop, macko]}")


def test_a_setup_names_them_in_rows_alternatives_sets_and_its_default():
    setup = SETUPS.parse("""
        ruleset: forum
        default: Macho Townie
        sets: {Odd: [odd-night tracker], Plain: {where: role:doctor}}
        roles:
          7: [Mafia 1-Shot Rolecop(2), 2-shot cop/2 Shot Cop, "#Odd", "#Plain", 1-shot doctor]
          8: ["-1-shot mafia rolecop"]
    """)
    assert [problem for problem in setup.check(8) if problem.severity == "error"] == []
    dealt = ["1-shot-doctor", "1-shot-mafia-rolecop", "2-shot-cop", "doctor", *["macho-townie"] * 3]
    assert cast(setup, 8) == cast(SETUPS.parse(setup.export()), 8) == [*dealt, "odd-night-tracker"]


def test_a_card_names_them_in_the_readers_language():
    mafia = RULESETS["mafia"]
    rules = mafia.rules(named=["1-shot doctor"])
    card = role_card(rules, "1-shot-doctor")
    english, russian = (
        mafia.speaker(charter=rules.charter, language=each) for each in ("en", "ru")
    )
    assert (english.say(card.name), russian.say(card.name)) == (
        "1-shot Doctor",
        "Одноразовый Доктор",
    )
    assert "It works once." in english.say(card.about)


def test_a_script_reports_the_role_and_its_modifiers_apart():
    (script,) = parse_scripts("ruleset: forum\nseats: {A: [mafia doctor, 1-shot], B: [cop, weak]}")
    report = play_script(script).report()
    assert report["roles"] == {"A": "mafia-doctor", "B": "cop"}
    assert report["modifiers"] == {"A": ["1-shot"], "B": ["weak"]}


TABLES = {
    "mafia": ("mafia", "detective", "doctor", "citizen"),
    "werewolf": ("wolf", "seer", "guardian angel", "villager"),
    "langrensha": ("werewolf", "seer", "guard", "villager"),
    "aiwolf": ("werewolf", "seer", "bodyguard", "villager"),
}


@pytest.mark.parametrize("ruleset", TABLES)
def test_modifiers_and_tracking_work_in_other_rulesets(ruleset):
    killer, seer, guard, plain = TABLES[ruleset]
    (script,) = parse_scripts(f"""
        ruleset: {ruleset}
        start: night 2
        define:
          roles:
            scout: {{like: {plain}, abilities: [{{name: track, effects: [track]}}]}}
        seats: {{A: {killer}, B: [{seer}, 1-shot], C: {guard}, D: [{plain}, macho], E: scout,
                F: ascetic {plain}}}
        extras: {{{plain}: 4}}
        steps:
          - [A, kill, D]
          - [B, use, F]
          - [C, use, D]
          - [E, use, A]
          - until: night 3
          - expect: {{dead: [D], told: {{B: [no result], E: [A visited D]}}}}
          - refused: [B, use, A]
    """)
    assert play_script(script).failure is None


@pytest.mark.parametrize(
    ("role", "limited"),
    [
        ("1-shot-strongman-goon", "every block and protection"),
        ("1-shot-bulletproof-serial-killer", "You survive night kills."),
        ("macho-1-shot-cop", "whether a player is town."),
    ],
)
def test_on_a_card_a_limit_follows_what_it_limits(role, limited):
    forum = RULESETS["forum"]
    rules = forum.rules(named=[role])
    about = forum.speaker(charter=rules.charter).say(role_card(rules, role).about)
    assert about.partition(" It works once.")[0].split(". ")[-1].count(limited) == 1
