import pytest

from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.rulesets import RULESETS
from duskmoot.wording import Speaker

DEALT = Text(
    "role-received",
    {
        "seat": SeatName(0),
        "role": term("role", "priest"),
        "assignment": term("assignment", "witch"),
        "side": term("side", "village"),
        "secondary_count": 0,
    },
)


def speaker(ruleset, language, *names, isolating=False):
    return Speaker(RULESETS[ruleset].catalogue, names, language=language, isolating=isolating)


@pytest.mark.parametrize("language", ["fa", "ru"])
def test_an_angel_never_reads_another_players_role_as_their_own(language):
    assert speaker("witchhunt", language, "Ann").say(DEALT).startswith("Ann is dealt the role")


def test_a_flavoured_message_in_english_beats_the_general_one_in_the_readers_language():
    args = {"seat": SeatName(0), "targets": (SeatName(1),), "targets_count": 1}
    said = speaker("witchhunt", "ru", "Ann", "Bo").say(Text("voted", args, "protect"))
    assert said == "Ann votes for the Angels to protect Bo."


def test_an_untranslated_ruleset_keeps_the_common_messages_that_it_does_not_replace():
    assert speaker("witchhunt", "ru").say(Text("dealt")) == "Роли розданы."


def test_a_translated_ruleset_replaces_common_messages_in_that_language():
    assert speaker("nightmare", "ru").say(Text("nobody-condemned")) == "Никого не казнят."


@pytest.mark.parametrize(
    ("language", "name", "said"),
    [
        ("en", "Sara", "Sara is out."),
        ("en", "سارا", "\u2068سارا\u2069 is out."),
        ("fa", "سارا", "سارا از بازی خارج شد."),
        ("fa", "Sara", "\u2068Sara\u2069 از بازی خارج شد."),
    ],
)
def test_a_name_is_set_apart_only_where_it_runs_against_the_sentence(language, name, said):
    died = Text("died", {"seat": SeatName(0), "role": "none", "side": "none"})
    assert speaker("mafia", language, name, isolating=True).say(died) == said
