import json

import jsonschema
import pytest

from duskmoot.definitions import Ruleset
from duskmoot.documents import parse
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Library, SetupError, UnreadableError, heading_of, json_schema
from duskmoot.setups.files.reading import KEYS
from tests.support.setups import cast, lettered

FRIDAY = """\
name: Friday night
ruleset: mafia
min_players: 6
default: citizen
options: {tie: nobody}
sets:
  Power: {doctor: 2, sniper: 1}
roles:
  6: [godfather, mafia, "#Power"]
  9: ["-mafia", dr-lecter, "sniper/doctor", detective]
"""
TYPED_LOOSELY = """\
Name: Friday night
Ruleset: " MAFIA "
Min Players: "6"
default: Citizen
options: {Tie: Nobody}
sets:
  POWER: {Sniper: 1, Doctor: "2"}
roles:
  "9": ["- Mafia", Dr. Lecter, " Doctor / Sniper ", detective (1), ]
  06:
    - Godfather
    - mafia   # the only plain one
    - "# power"
"""


@pytest.mark.parametrize(
    "content",
    [
        FRIDAY.encode("utf-8-sig"),
        FRIDAY.replace("\n", "\r\n").encode("utf-16"),
        json.dumps(parse(FRIDAY).plain(), indent="\t"),
        TYPED_LOOSELY,
        f"```yaml\n{FRIDAY}```\n",
    ],
    ids=["byte order mark", "Windows", "JSON", "loose", "from a chat"],
)
def test_a_file_as_people_save_it_deals_as_the_clean_one(content):
    clean, saved = SETUPS.parse(FRIDAY), SETUPS.parse(content)
    assert [saved.deal(9, seed) for seed in range(9)] == [clean.deal(9, seed) for seed in range(9)]
    assert saved.rules().charter.options["tie"] == "nobody"


def test_the_hosts_options_override_the_setups():
    assert SETUPS.parse(FRIDAY).rules({"tie": "lot"}).charter.options["tie"] == "lot"


def test_built_ins_are_found_by_loose_names_and_slips_get_a_suggestion():
    assert SETUPS.load("Masquerade/Traitors") is SETUPS.standard("masquerade")
    with pytest.raises(UnreadableError, match="did you mean 'masquerade/traitors'"):
        SETUPS.load("masquerade/traitor")


def test_a_customized_lobby_is_exported_as_a_file_that_deals_the_same():
    counts = {"godfather": 1, "mafia": 2, "#Power": 1, "detective": 0}
    lobby = SETUPS.custom(SETUPS.parse(FRIDAY), counts, options={"night_seconds": 45}, players=8)
    exported = SETUPS.parse(lobby.export())
    assert exported.tally(8).roles == {"#Power": 1, "godfather": 1, "mafia": 2}
    assert exported.options == {"tie": "nobody", "night_seconds": 45}
    assert cast(exported, 8).count("citizen") == 4
    assert exported.deal(8, 1) == lobby.deal(8, 1)


def test_a_customized_lobby_is_warned_in_words_that_can_be_translated():
    lobby = SETUPS.custom(SETUPS.parse(FRIDAY), {"dr-lecter": 1}, players=6)
    assert [problem.text.key for problem in lobby.check(6)] == ["setup-idle-role"]


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft202012Validator.check_schema(json_schema())
    return jsonschema.Draft202012Validator(json_schema())


def test_the_schema_has_every_key_and_accepts_every_built_in(validator):
    assert set(validator.schema["properties"]) == set(KEYS)
    for setup in (*SETUPS.built_ins(), SETUPS.parse(FRIDAY), lettered("roles: {3: [-A/B(2)]}")):
        validator.validate(parse(setup.export()).plain())


def test_the_schema_accepts_the_roles_of_a_whole_ruleset(validator):
    roles = SETUPS.standard("masquerade").ruleset.definitions.find("roles").plain()
    validator.validate({"ruleset": "masquerade", "roles": {"6": []}, "define": {"roles": roles}})


@pytest.mark.parametrize(
    "fault",
    [
        "rolse: {}",
        "secondary: {six: [a]}",
        "secondary: {6: [a/#b]}",
        "secondary: {6: [a(0)]}",
        "define: {roles: {x: {side: mafia, abilities: [{name: y, effects: [explode]}]}}}",
        "define: {roles: {x: {side: mafia, passives: [{is: shield, charge: 1}]}}}",
    ],
)
def test_the_schema_rejects_slips(validator, fault):
    assert not validator.is_valid(parse(FRIDAY + fault).plain())


def test_the_list_of_built_ins_says_what_loading_them_would():
    assert SETUPS.headings() == [heading_of(setup) for setup in SETUPS.built_ins()]


def test_listing_the_built_ins_builds_no_rules():
    unplayable = Ruleset("mafia", "duskmoot.rulesets.mafia")
    unplayable.rules = None
    assert Library({"mafia": unplayable}).headings()[0].id == "mafia/standard"


def test_a_file_with_no_largest_table_is_dealt_up_to_its_rulesets_unless_forced():
    setup = SETUPS.parse(FRIDAY)
    assert len(setup.deal(35, 0).hands) == 35
    with pytest.raises(SetupError, match="at most 35 players, not 36"):
        setup.deal(36, 0)
    assert len(setup.deal(36, 0, force=True).hands) == 36
