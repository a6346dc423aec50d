from itertools import combinations

import pytest

from duskmoot.rooms.model.player_names import look_alike


@pytest.mark.parametrize(
    ("taken", "name"),
    [
        ("Alice", "AIice"),
        ("Bob", "B0b"),
        ("Ivan", "Іvan"),
        ("bob", "Вob"),
        ("Eva", "Ενa"),
        ("Dan", "Ꭰɑn"),
        ("Hugo", "Hսgօ"),
        ("Will", "Ԝill"),
        ("Sam", "𝐒𝐚𝐦"),
        ("موسی", "موسى"),
    ],
)
def test_a_name_is_not_passed_off_in_other_characters(taken, name):
    assert look_alike(name, ["Zed", taken]) == taken


@pytest.mark.parametrize(
    "names",
    [
        "Al Ali Ai All Ian Lan Marnie Mamie Jose José Anna Анна Nina Нина",
        "علی عالی ولی سارا ساره نیما سیما مینا بینا پری بری علی۱ علیا",
        "Вера Бера Боря Воря Алла Лала Оля Юля Уля Гоша Тоша Саша Маша",
        "王伟 王玮 李娜 李那 王士 王土 小明 小朋",
        "ا ب پ ت ث ج چ ح خ د ذ ر ز ژ س ش ص ض ط ظ ع غ ف ق ک گ ل م ن و ه ی",
        " ".join("абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        " ".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    ],
)
def test_ordinary_different_names_stay_apart(names):
    assert [(a, b) for a, b in combinations(names.split(), 2) if look_alike(a, [b])] == []


def test_a_bot_takes_a_name_that_looks_like_nobody_else(server):
    host = server.open_room("mafia/quick", name="AIder")
    host.ask("add-bots", count=1)
    assert [member["name"] for member in host.get()["room"]["members"]] == ["AIder", "Birch"]
