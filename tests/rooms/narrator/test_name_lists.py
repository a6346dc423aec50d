import pytest

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.narrator.name_lists import check, read
from duskmoot.rulesets import RULESETS


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBo Li\nCy",
        "\ufeffAnn\r\n\r\n  Bo\u00a0Li \r\nCy\r\n\r\n",
        "Ann, Bo Li, Cy,",
        "Ann, Bo Li and Cy",
        "Ann, Bo Li, and Cy",
        "Ann؛ Bo Li، Cy",
        "1. Ann\n2) Bo Li\n3 - Cy",
        "1.Ann\n1.Bo Li\n1.Cy",
        "1 Ann\n2 Bo Li\n3 Cy",
        "#1 Ann\n(2) Bo Li\n3: Cy\n4.",
        "\u200f۱- Ann\n۲- Bo Li\n۳- Cy",
        "1. Ann 2. Bo Li 3. Cy",
        "1. Ann, 2. Bo Li, 3. Cy",
        "1\tAnn\n2\tBo Li\n3\tCy",
        "- Ann\n* Bo Li\n• Cy",
        '"Ann","Bo Li","Cy"',
        "[list=1]\n[*]Ann\n[*][b]Bo Li[/b]\n[*][URL=https://example.org/u?a,b]Cy[/URL]\n[/list]",
        "1. **Ann**\n2. **Bo Li**\n3. [color=#00ff00]Cy[/color]",
    ],
)
def test_a_list_gives_the_same_names_however_it_was_written(text):
    assert read(text) == ["Ann", "Bo Li", "Cy"]


def test_numbers_and_dashes_that_belong_to_a_name_stay():
    names = ["2Pac", "50 Cent", "Ali 2", "Mary-Jo", "Tom and Jerry", "[B] Sam"]
    assert read("\n".join(names)) == names
    assert read("\n".join(f"{n}. {name}" for n, name in enumerate(names, 1))) == names


def test_every_duplicate_is_pointed_out():
    with pytest.raises(RefusedError) as refusal:
        check(["Ann", "Bo", "ann", "علي", "علی"], [])
    first, second = RULESETS["mafia"].speaker().say(refusal.value.text).splitlines()
    assert first.startswith("No. 3, “ann”: It is too much like Ann.")
    assert second.startswith("No. 5")
