import csv

import pytest

from duskmoot.rulesets import SETUPS
from tests.support.random_play import check_game, play_randomly
from tests.support.setups import cast, errors

NEW = """\
- type: esOrganization
  id: Crew
- type: esOrganization
  id: Traitor
- type: entity
  id: Crowbar
  components: [!type:Sharp {}]
- {type: esSecretIdentity, id: ESBaseTraitor, abstract: true, organization: Traitor, weight: 2}
- {type: esSecretIdentity, id: Marauder, parent: ESBaseTraitor}
- {type: esSecretIdentity, id: Saboteur, parent: [Marauder], weight: 0.5}
- {type: esSecretIdentity, id: VIP, organization: Crew}
- {type: esSecretIdentity, id: Juggler, organization: Crew, weight: 3}
- type: esSecretIdentitySet
  id: Locals
  secretIdentityProvider: !type:ESOrganizationSecretIdentitiesProvider
    organization: Crew
- type: esSecretIdentitySet
  id: Smugglers
  secretIdentityProvider: !type:ESOrganizationMasksProvider
    troupe: Traitor
"""
HARBOUR = """\
- type: esMasquerade
  id: Harbour
  name: Harbour Night
  description: is a small example
  minPlayers: 5
  masquerade:
    defaultSecretIdentity: "#Locals"
    roles:
      5: ["Marauder", "VIP/Juggler",]
      8: ["-Marauder", "#Smugglers(2)"]
"""


@pytest.fixture
def folder(tmp_path):
    def write(identities=NEW, masquerade=HARBOUR):
        (tmp_path / "deep/er").mkdir(parents=True, exist_ok=True)
        (tmp_path / "deep/er/cast.yml").write_text(identities)
        (tmp_path / "harbour.yml").write_text(masquerade, encoding="utf-16")
        (tmp_path / "unrelated.yml").write_text("- type: entity\n  id: [")
        return tmp_path

    return write


def test_a_folder_is_read_with_its_tags_inheritance_and_abstract_entries(folder):
    setup = SETUPS.load(folder(), "harbour")
    sets = setup.design.conventions.sets
    assert setup.tally(8).roles == {"#Smugglers": 2, "Juggler/VIP": 1}
    assert sets["Locals"].weights == {"vip": 1, "Juggler": 3}
    assert sets["Smugglers"].weights == {"marauder": 2, "Saboteur": 0.5}
    assert setup.description == "Harbour Night is a small example"


def test_identities_without_a_table_ability_play_plain_and_the_host_is_told(folder):
    setup = SETUPS.load(folder())
    roles = setup.rules().charter.roles
    assert (roles["Saboteur"].side, roles["Saboteur"].abilities) == ("traitor", ())
    assert [ability.name for ability in roles["vip"].abilities] == ["show-card"]
    assert any("organization: Saboteur and Juggler" in p.message for p in setup.check(8))
    for seed in range(3):
        check_game(setup.rules(), setup.deal(8, seed), seed)


def test_a_converted_or_pasted_masquerade_deals_as_its_folder(folder):
    setup = SETUPS.load(folder())
    for other in (SETUPS.parse(setup.export()), SETUPS.parse(HARBOUR + NEW)):
        assert (other.tally(9), other.deal(9, 1)) == (setup.tally(9), setup.deal(9, 1))
        assert other.rules().charter == setup.rules().charter


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ('"Marauder", ', '"Assassin", ', 9, "unknown role 'Assassin'"),
        ('"Marauder", ', '"ESBaseTraitor", ', 9, "unknown role 'ESBaseTraitor'"),
        ('"#Smugglers(2)"', '"#Traitors"', 10, "unknown set 'Traitors'"),
        ('"#Locals"', "#Locals", 7, "in quotes"),
        ("  minPlayers: 5\n", "", 1, "'minPlayers' is missing"),
        ("  minPlayers: 5", "  minPlayers: 5\n  maxPlayers: 4", 6, "below the minimum"),
        ("  minPlayers: 5", "  minPlayers: 5\n  weight: -1", 6, "below zero"),
    ],
)
def test_a_faulty_masquerade_is_refused_at_its_own_line(folder, old, new, line, said):
    ((found, message),) = errors(SETUPS.load, folder(masquerade=HARBOUR.replace(old, new)))
    assert found == line
    assert said in message


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("{type: esMask, id: v.i.p, troupe: Crew}", "same name"),
        ("{type: esMask, id: Loop, parent: Loop}", "cycle: Loop -> Loop"),
        ("{type: esMask, id: Orphan, parent: Maruder}", "did you mean 'Marauder'?"),
        ("{type: esMask, id: Stray}", "has no organization"),
        ("{type: esMask, id: Stray, troupe: Crow}", "did you mean 'Crew'?"),
        ("{type: esMask, id: Light, troupe: Crew, weight: -1}", "below zero"),
        ("{type: esMaskSet, id: Empty}", "no members"),
        ("{type: esMaskSet, id: Both, masks: {VIP: 1}, maskProvider: {troupe: Crew}}", "not both"),
    ],
)
def test_faulty_identities_and_sets_are_refused(folder, more, said):
    (line, message), *_ = errors(SETUPS.load, folder(f"{NEW}- {more}"))
    assert line == NEW.count("\n") + 1
    assert said in message


def test_a_deal_that_is_already_won_is_only_a_warning_in_an_imported_file(folder):
    problems = SETUPS.check(folder(masquerade=HARBOUR.replace('"Marauder", ', "")))
    assert {problem.severity for problem in problems} == {"warning"}
    assert any("5 to 7 players: A deal can be already won by Crew" in str(p) for p in problems)


# The game's own files


@pytest.fixture(scope="module")
def real(shared):
    folders = [shared / "data/masquerades" / version for version in ("old", "new")]
    return {(f.name, id): SETUPS.load(f, id) for f in folders for id in SETUPS.ids_in(f)}


def test_every_tally_of_the_real_masquerades_is_as_expected(shared, real):
    with (shared / "data/masquerades/expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert {(row["version"], row["masquerade"]) for row in rows} == set(real)
    for row in rows:
        setup = real[row["version"], row["masquerade"]]
        tally = setup.tally(int(row["players"]))
        assert "; ".join(f"{key}:{count}" for key, count in tally.roles.items()) == row["tally"]
        assert (setup.default, tally.default_seats) == (
            row["default_entry"],
            int(row["default_seats"]),
        )


def test_the_real_sets_inherit_and_select_as_in_the_game(real):
    old, new = (real[version, "Traitors"].design.conventions.sets for version in ("old", "new"))
    assert old["Gunners"].weights == dict.fromkeys(["ESArmsDealer", "ESMercenary", "ESVeteran"], 1)
    safe = ["ESVIP", "ESGlutton", "ESDaredevil", "ESGuzzler", "ESSurvivalist", "ESAvenger"]
    assert old["Softsafes"].weights == dict.fromkeys(safe, 1)
    assert new["SemiTraitor"].weights == {"sleeper-agent": 0.45, "sympathizer": 0.55}
    for found, members, total in [
        (old["AllCrew"], 17, 14.7),
        (old["AllTraitors"], 6, 4.3),
        (new["AllCrew"], 20, 13.6),
        (new["AllTraitors"], 7, 4.05),
    ]:
        assert (len(found.weights), sum(found.weights.values())) == (members, pytest.approx(total))


def test_the_old_veteran_is_the_mercenary_and_the_old_mercenary_is_not(real):
    roles = real["old", "Traitors"].rules().charter.roles
    assert roles["ESVeteran"].abilities == roles["mercenary"].abilities
    assert roles["ESMercenary"].abilities != roles["mercenary"].abilities


def test_thirty_players_always_get_five_full_traitors_and_three_half_ones(real):
    full = {"marauder", "assassin", "infiltrator", "demolitionist", "subverter"}
    for seed in range(100):
        roles = cast(real["new", "Traitors"], 30, seed)
        assert sum(role in full for role in roles) == 5
        assert roles.count("sympathizer") + roles.count("sleeper-agent") == 3


def test_every_real_masquerade_is_played_to_its_end_by_21_and_by_35(real):
    for setup in real.values():
        for players in (21, 35):
            game, _ = play_randomly(setup.rules(), setup.deal(players, 1), 1)
            assert len(game.state.seats) == players
            assert game.result is not None


def test_the_slip_in_the_games_documentation_loads_with_a_suggestion(shared):
    files = sorted((shared / "data/masquerades/old").glob("Mask*/*.yml"))
    prototypes = "\n".join(file.read_text(encoding="utf-8-sig") for file in files)
    example = """\
- type: esMasquerade
  id: Example
  name: Example
  description: has a slip
  minPlayers: 6
  masquerade: !type:MasqueradeRoleSet
    defaultMask: ESCrewmember
    roles:
      6: ["#Traitors", "ESInfiltrator", "#Oracles"]
      7: ["#Softsafes"]
      8: ["ESVIP"]
      10: ["-#ESInfiltrator", "#Traitors"]
"""
    slipped = SETUPS.parse(example + prototypes)
    (warning,) = slipped.design.warnings
    assert warning.line == 12
    assert warning.message.endswith("did you mean '-ESInfiltrator'?")
    assert slipped.tally(10).roles["ESInfiltrator"] == 1
    mended = SETUPS.parse(example.replace("-#", "-") + prototypes).tally(10)
    assert mended.roles == {"#Oracles": 1, "#Softsafes": 1, "#Traitors": 2, "ESVIP": 1}
    assert mended.default_seats == 5
