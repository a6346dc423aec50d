"""The games as a host finds them: by name in any language, and by what they suit."""

from datetime import UTC, datetime

import pytest

from duskmoot.rooms.lobby import ruleset_list, scenarios
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import SetupError
from duskmoot.wording.catalogues import messages_in, needed_beside
from duskmoot.wording.dates import spell_moment

OWN = "ruleset: sport\nroles: {6: [don]}\n"


@pytest.mark.parametrize(
    ("language", "search", "first"),
    [
        *(("en", word, "hollow") for word in ("werewolf", " WERE", "werewolf game", "loup garou")),
        *(("ru", word, "hollow") for word in ("оборотни", "Оборотень", "werewolf")),
        *(("fa", word, "hollow") for word in ("گرگینه", "گرگينه", "werewolf")),
        *(("zh", word, "langrensha") for word in ("狼人杀", "狼人", "狼", "werewolf")),
        ("en", "狼人杀", "langrensha"),
        *(("en", typo, "hollow") for typo in ("warewolf", "werewolfe", "wearwolf")),
        ("en", "maffia", "mafia"),
        ("en", "irc", "werewolf"),
        ("en", "cupid", "hollow"),
        ("en", "mafia", "mafia"),
        ("ru", "спорт", "sport"),
    ],
)
def test_a_search_leads_to_the_game_that_is_meant(language, search, first):
    assert ruleset_list.listed(language, search)[0].id == first


@pytest.mark.parametrize("language", ["en", "fa", "ru", "zh"])
def test_every_game_is_listed_under_a_name_of_its_own(language):
    listed = ruleset_list.listed(language)
    assert {each.id for each in listed} == set(RULESETS)
    assert len({each.name for each in listed}) == len(listed)
    assert listed[0].translated


def test_the_list_is_served_for_any_spelling_of_a_language(server):
    first, *others = server.call("/rulesets", language="zh-Hans-CN")
    assert (first["name"], first["setups"][0]["id"]) == ("狼人杀", "langrensha/nine")
    assert not any(each["translated"] for each in others)
    assert server.call("/rulesets", language="xx")[0]["name"] == "Mafia"
    assert server.call("/rulesets", called="chess") == []


def test_the_list_says_of_a_setup_what_its_loaded_file_does():
    for heading in SETUPS.headings("mafia"):
        assert heading.suits == SETUPS.built_in(heading.id).design.conventions.suits


def test_a_file_states_its_lengths_and_keeps_the_venues_of_its_ruleset():
    setup = SETUPS.parse(OWN + "suits: {minutes: {12: 80, 8: 40}}")
    lengths = [scenarios.of_setup(setup, players).minutes for players in (6, 8, 9, 12, 14)]
    assert lengths == [30, 40, 50, 80, 95]
    assert scenarios.of_setup(setup, 8).venues == ("phones", "narrated", "online")
    assert scenarios.of_setup(SETUPS.parse(OWN + "suits: {venues: Forum}"), 8).venues == ("forum",)


@pytest.mark.parametrize(
    ("suits", "message"),
    [
        ("{venues: [froum]}", "did you mean 'forum'"),
        ("{venues: []}", "at least one of phones"),
        ("{minutes: 30}", "by number of players"),
        ("{minutes: {many: 30}}", "a number of players"),
        ("{minutes: {8: 0}}", "from 1 to 1,440"),
        ("{minutes: {8: 30, 08: 40}}", "repeated"),
        ("{hours: 2}", "hours"),
    ],
)
def test_a_slip_in_suits_is_told_with_its_line(suits, message):
    with pytest.raises(SetupError) as raised:
        SETUPS.parse(f"{OWN}suits: {suits}")
    assert [(p.line, message in p.message) for p in raised.value.problems] == [(3, True)]


def test_a_lean_catalogue_keeps_the_english_that_would_be_said(server):
    whole, lean = (
        server.call("/catalogues/ru", ruleset="witchhunt", lean=flag)["sources"]
        for flag in ("false", "true")
    )
    english, russian = (messages_in(source).keys() for source in whole)
    assert lean[1] == whole[1]
    assert messages_in(lean[0]).keys() == english - russian != english


def test_a_message_in_english_keeps_those_that_it_refers_to():
    english = "a = { b } { -c }\nb = { d }\nd = D\ne = E\n-c = C\n"
    kept = needed_beside(english, "b = x\nd = x\ne = x")
    assert kept.split("\n") == ["-c = C", "", "a = { b } { -c }", "b = { d }", "d = D", ""]


def test_a_date_in_chinese_runs_from_the_year():
    moment = datetime(2026, 3, 6, 21, tzinfo=UTC)
    assert spell_moment(moment, "zh").startswith("2026年3月6日星期五 21:00")
