import pytest

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.mechanics.statements import MOST_PER_PHASE, REASONS, Declared
from duskmoot.engine.messages.commands import Declare
from duskmoot.rulesets import RULESETS
from duskmoot.wording import Speaker
from tests.support.toy import facts, play, toy_game


def refusal(game, command):
    before = len(game.events)
    with pytest.raises(RefusedError) as caught:
        game.apply(command)
    assert len(game.events) == before
    return caught.value.reason


def test_a_statement_reaches_everybody_and_need_not_be_true():
    game = toy_game(start="day")
    views = [game.view(seat) for seat in range(5)]
    game.apply(Declare(4, "claim", role="seer"))
    assert facts(game, Declared, "public") == [Declared(4, "claim", role="seer")]
    assert [game.view(seat) for seat in range(5)] == views


def test_only_those_who_may_speak_make_statements():
    assert refusal(toy_game(start="night"), Declare(0, "accuse", 1)) == "not-your-say"


def test_the_allowance_is_for_each_seat_and_each_phase():
    game = toy_game(start="day")
    for _ in range(MOST_PER_PHASE):
        game.apply(Declare(0, "accuse", 1))
    assert refusal(game, Declare(0, "accuse", 1)) == "said-enough"
    assert game.apply(Declare(1, "accuse", 0))
    assert play(play(game)).apply(Declare(0, "accuse", 1))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Declare(0, "claim"), "malformed-statement"),
        (Declare(0, "claim", 1, "seer"), "malformed-statement"),
        (Declare(0, "claim", role="dragon"), "malformed-statement"),
        (Declare(0, "identify", 1), "malformed-statement"),
        (Declare(0, "shout"), "malformed-statement"),
        (Declare(0, "accuse", 1, reason="spite"), "malformed-statement"),
        (Declare(0, "accuse", 1, reason="agree"), "malformed-statement"),
        (Declare(0, "accuse", 1, reason="agree", other=1), "malformed-statement"),
        (Declare(0, "defend", 1, reason="hunch"), "malformed-statement"),
        (Declare(0, "accuse", 1, night=1), "malformed-statement"),
        (Declare(0, "guilty", 1, night=2), "malformed-statement"),
        (Declare(0, "accuse", 1, reason="agree", other=5), "no-such-seat"),
        (Declare(0, "accuse", 5), "no-such-seat"),
        (Declare(0, "accuse", True), "no-such-seat"),
        (Declare(0, "defend", 0), "about-yourself"),
    ],
)
def test_a_statement_that_makes_no_sense_is_refused(command, reason):
    assert refusal(toy_game(start="day"), command) == reason


@pytest.mark.parametrize("language", ["en", "fa", "ru", "zh"])
def test_every_statement_and_reason_has_its_own_sentence_with_all_that_it_names(language):
    ruleset, names = RULESETS["forum"], ["Ana", "Bo", "Cy"]
    speaker, sentences = Speaker(ruleset.catalogue, names, language=language), []
    for statement, reasons in REASONS.items():
        for reason, fields in reasons.items():
            given = {"target": 1, "role": "cop", "other": 2, "night": 7}
            details = {field: given[field] for field in fields.split()}
            said = speaker.say(Declared(0, statement, reason=reason, **details).text())
            shown = {"target": "Bo", "other": "Cy", "night": "7"}
            assert all(shown[field] in said for field in details if field in shown), said
            sentences.append(said)
    assert len(set(sentences)) == len(sentences)
    assert not speaker.missing


@pytest.mark.parametrize("language", ["en", "fa", "ru", "zh"])
def test_neighbours_put_the_commonest_reasons_in_different_words(language):
    speaker = Speaker(
        RULESETS["forum"].catalogue, ["Al", "Al", "Al", "Bo", "Cy"], language=language
    )
    accusations = [
        ("accuse", r) for r in ("hunch", "agree", "wagon", "reported", "pressure", "still")
    ]
    for statement, reason in [*accusations, ("defend", "mistaken")]:
        other = 4 if "other" in REASONS[statement][reason] else None
        texts = [Declared(seat, statement, 3, None, reason, other).text() for seat in range(3)]
        sentences = {speaker.say(text) for text in texts}
        assert len(sentences) == 3
        assert all("Bo" in said and ("Cy" in said) == bool(other) for said in sentences)
