import pytest

from duskmoot.engine.base.text import SeatName, Text
from duskmoot.wording import Speaker

CATALOGUE = """
pair = { $upper } / { $lower }
chosen =
    { $kind ->
        [both] { pair }!
       *[other] nothing
    }
"""
NAMES = [f"Player with long name {number}" for number in range(200)]


@pytest.mark.parametrize("length", [1_300, 20_000])
@pytest.mark.parametrize("unit", ["a", "Ab ", r"\0{ $lower }", "\0lower\0"])
def test_a_long_argument_is_said_whole_wherever_it_stands(unit, length):
    words, speaker = (unit * length)[:length], Speaker(lambda language: CATALOGUE)
    inner = Text("pair", {"upper": words, "lower": "end"})
    said = speaker.say(Text("chosen", {"kind": "both", "upper": inner, "lower": words}))
    assert (said, speaker.missing) == (f"{words} / end / {words}!", set())


def test_a_long_list_is_said_whole():
    everybody = tuple(map(SeatName, range(len(NAMES))))
    speaker = Speaker(lambda language: CATALOGUE, NAMES)
    said = speaker.say(Text("pair", {"upper": everybody, "lower": "\0upper\0"}))
    assert said == f"{', '.join(NAMES[:-1])}, and {NAMES[-1]} / \0upper\0"
