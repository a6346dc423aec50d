"""Each shared part, in a role made for the purpose."""

from duskmoot.abilities.inspect import Checked, Compared, Counted, Identified, Listed
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.facts import Failed, GroupMet
from tests.support.toy import dead, facts, play, toy_game


def with_role(definition, *others, **arguments):
    """Seat 0 holds the role, whose ability is called `use`."""
    extra = f"roles: {{new: {{side: town, {definition}}}}}"
    return toy_game("new", *others, extra=extra, **arguments)


def with_ability(definition, *others, **arguments):
    return with_role(f"abilities: [{{name: use, {definition}}}]", *others, **arguments)


TWO = "inputs: [{seats: anyone, count: 2}]"


def test_a_block_stops_an_action_which_then_spends_nothing():
    game = play(toy_game("jailer", "hunter"), Act(0, "jail", (1,)), Act(1, "hunt", (2,)))
    assert (dead(game), game.view(1).uses) == ([], {"hunt": 1})
    assert facts(game, Failed)[0].cause.deed.actor == 0


def test_a_shield_with_one_charge_stops_one_kill():
    game = with_role("passives: [{is: shield, charges: 1}]", "hunter")
    assert dead(play(game.copy(), Act(6, "kill", (0,)))) == []
    assert dead(play(game, Act(6, "kill", (0,)), Act(1, "hunt", (0,)))) == [0]


def test_a_shield_does_not_stop_the_vote_unless_it_says_so():
    for shield, victims in (("shield", [0]), ("{is: shield, against: [vote]}", [])):
        game = with_role(f"passives: [{shield}]", start="day")
        assert dead(play(game, Act(1, "vote", (0,)))) == victims


def test_a_guard_can_die_in_a_wards_place_and_strike_back():
    then = "[attack, {do: attack, to: self}]"
    game = with_ability(f"effects: [{{do: protect, then: {then}}}]", "hunter")
    assert dead(play(game, Act(0, "use", (2,)), Act(1, "hunt", (2,)))) == [0, 1]


def test_a_redirect_moves_what_its_first_target_does():
    game = with_ability(f"{TWO}, effects: [redirect]", "hunter")
    assert dead(play(game, Act(0, "use", (1, 3)), Act(1, "hunt", (2,)))) == [3]


def test_a_lure_draws_what_is_aimed_at_its_target():
    game = with_ability("effects: [{do: redirect, actions: incoming}]")
    assert dead(play(game, Act(0, "use", (1,)), Act(5, "kill", (1,)))) == [0]


def test_a_disguise_fools_a_check():
    game = with_role("passives: [{is: disguise, role: thug}]", "seer")
    assert facts(play(game, Act(1, "see", (0,))), Checked)[0].answer is True


def test_identify_puts_what_it_finds_into_the_users_view():
    game = play(
        with_ability("effects: [{do: identify, attributes: [nature]}]"), Act(0, "use", (5,))
    )
    assert facts(game, Identified, 0) == [Identified(5, "thug", attributes=("beast",))]
    assert game.view(0).seats[5].identity.role == "thug"


def test_compare_says_only_whether_two_agree():
    for pair, same in (((1, 2), True), ((1, 5), False)):
        game = play(with_ability(f"{TWO}, effects: [compare]"), Act(0, "use", pair))
        assert facts(game, Compared, 0)[0].same is same


def test_starting_knowledge_needs_no_prompt():
    asks = "asks: side:gang, quality: gang"
    game = with_ability(
        f"when: start, inputs: [], effects: [{{do: count, {asks}}}, {{do: find, {asks}}}]"
    )
    assert (facts(game, Counted, 0)[0].count, facts(game, Listed, 0)[0].seats) == (1, (5,))


def test_a_convert_joins_the_new_sides_group():
    game = play(with_ability("effects: [{do: convert, side: gang}]"), Act(0, "use", (1,)))
    assert facts(game, GroupMet, 1) == [GroupMet("gang", (1, 5))]
    assert game.state.seats[1].role == "plain"


def test_linked_players_die_together_once():
    game = with_ability(
        f"{TWO}, effects: [{{do: link, name: love, dying: either, then: [attack]}}]"
    )
    assert dead(play(game, Act(0, "use", (1, 2)), Act(5, "kill", (2,)))) == [1, 2]


def test_a_revival_undoes_every_kill_of_the_night():
    game = with_ability("effects: [revive]", "hunter")
    assert dead(play(game, Act(0, "use", (2,)), Act(1, "hunt", (2,)), Act(6, "kill", (2,)))) == []


def test_a_mark_for_tomorrow_lasts_that_day_alone():
    game = with_ability("effects: [{do: grant, trait: muted, after: 1, lasts: 1}]")
    play(game, Act(0, "use", (1,)))
    assert [game.channels(seat)[0].can_write for seat in (1, 2)] == [False, True]
    assert play(play(game)).channels(1)[0].can_write


def test_a_heavy_vote_outweighs_a_plain_one():
    game = with_role("passives: [{is: vote-weight, exactly: 2}]", start="day", tie="nobody")
    assert dead(play(game, Act(0, "vote", (1,)), Act(1, "vote", (0,)))) == [1]


def test_a_given_ability_goes_with_its_last_charge():
    fire = "{name: fire, when: day, repeatable: true, effects: [attack]}"
    gun = f"{{is: wields, charges: 1, ability: {fire}}}"
    game = play(with_ability(f"effects: [{{do: grant, trait: {gun}}}]"), Act(0, "use", (1,)))
    game.apply(Act(1, "fire", (2,)))
    assert (dead(game), [prompt.ability for prompt in game.prompts(1)]) == ([2], ["vote"])


def test_a_target_cannot_be_repeated_two_nights_running_when_the_input_says_so():
    game = with_ability("inputs: [{seats: not self, repeats: false}], effects: [protect]")
    play(play(game, Act(0, "use", (1,))))
    assert game.prompts(0)[0].fields[0].choices == (2, 3, 4, 5)
    assert play(play(game)).prompts(0)[0].fields[0].choices == (1, 2, 3, 4, 5)
