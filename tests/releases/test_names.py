"""No name that a release had is ever taken away. `surface.py` says what is listed."""

import json
from pathlib import Path

import pytest

from tests.releases.surface import own_members, surface
from tests.support.hosting import Server

RELEASED = {
    file.stem: json.loads(file.read_text("utf-8"))
    for file in Path(__file__).with_name("names").glob("*.json")
}
ORDERED = ("calls", "commands")


@pytest.fixture(scope="module")
def present(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("names")) as server:
        return surface(server.call("/schema/openapi.json"))


def breaks(section, old, new):
    """How a caller who knows the old members would fail on the new ones."""
    if section == "enums":
        return [] if sorted(old) == sorted(new) else [f"is closed, but became {new}"]
    before, after = ({m.strip("*="): m for m in members} for members in (old, new))
    found = [f"lost {name}" for name in before if name not in after]
    for name, member in after.items():
        if not member.endswith("=") and before.get(name, "=").endswith("="):
            found.append(f"now demands {name}")
    if section in ORDERED:
        was, now = ([m.strip("=") for m in members if m[0] != "*"] for members in (old, new))
        if now[: len(was)] != was:
            found.append(f"takes {now} in place of {was}")
    return found


@pytest.mark.parametrize(
    ("release", "section"), [(name, section) for name in RELEASED for section in RELEASED[name]]
)
def test_every_released_name_is_still_there(present, release, section):
    now = present[section]
    assert [
        f"{name} {problem}"
        for name, members in RELEASED[release][section].items()
        for problem in (breaks(section, members, now[name]) if name in now else ["is gone"])
    ] == []


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        (["seat", "*step="], "lost choices"),
        (["seat", "choices", "*step="], "now demands choices"),
        (["seat", "choices=", "*step=", "*why"], "now demands why"),
        (["seat", "why=", "choices=", "*step="], "takes ['seat', 'why', 'choices'] in place of"),
    ],
)
def test_a_break_is_noticed(new, problem):
    assert breaks("calls", ["seat", "choices=", "*step="], new)[0].startswith(problem)


def test_our_tags_depend_on_neither_the_name_nor_the_place_of_their_class():
    assert [m for _, m in own_members() if m.tag.startswith("duskmoot-")] == []
