import pytest

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.messages.commands import Edit, Overrule, Remove
from duskmoot.engine.procedure.bulletins import Drafted, Sourced
from duskmoot.engine.procedure.drafts import MAX_ITEM_LENGTH, MAX_ITEMS, Overruled
from tests.rulesets.nightmare.games import NIGHTMARE, clues, first_night, latest, play_step
from tests.support.secrecy import assert_alike
from tests.support.wording import say_everything

DEATHS, STORIES, CLUES = range(3)
ORDERS = ((0, "dark-magic", 3), (1, "arson", 4), (2, "vision", 0))


def night(**options):
    return play_step(first_night("warlock", "maniac", "seer", **options), *ORDERS)


@pytest.fixture
def game():
    return night(newspaper="reviewed")


def ruling(game, name):
    return next(found for found in latest(game, Drafted).rulings if found.id == name)


@pytest.mark.parametrize("seed", range(6))
def test_an_untouched_draft_goes_out_as_the_automatic_issue_would(seed):
    reviewed, automatic = play_step(night(newspaper="reviewed", seed=seed)), night(seed=seed)
    assert latest(reviewed) == latest(automatic)
    assert reviewed.state.seats == automatic.state.seats


def test_edits_change_the_paper_and_nothing_else(game):
    untouched = play_step(game.copy())
    stock = latest(game, Drafted).sections[CLUES].stock
    game.apply(Edit(STORIES, 0, words="  A {cold}\n<b>wind</b> blew. "))
    game.apply(Edit(STORIES, 1))
    game.apply(Edit(CLUES, 0, stock=3))
    game.apply(Edit(CLUES, 1))
    game.apply(Edit(CLUES, stock=3))
    play_step(game)
    speaker = NIGHTMARE.speaker()
    assert [speaker.say(item.text) for item in latest(game).sections[STORIES].items] == [
        "A {cold} <b>wind</b> blew."
    ]
    assert clues(game) == [stock[3].text.key] * 2
    assert game.state.seats == untouched.state.seats
    assert not say_everything(game, speaker)


def test_the_record_keeps_origins_and_edits_that_the_paper_does_not_show(game):
    true_clue = latest(game, Drafted).sections[CLUES].items[0]
    stock = latest(game, Drafted).sections[CLUES].stock
    other = next(at for at, item in enumerate(stock) if item.text != true_clue.text)
    game.apply(Edit(CLUES, 0, stock=other))
    game.apply(Edit(CLUES, 1))
    play_step(game)
    replaced, struck = latest(game, Sourced).sections[CLUES].items
    assert (replaced.was, replaced.origin, struck.struck) == (
        true_clue.text,
        true_clue.origin,
        True,
    )
    assert latest(game).sections[CLUES].items == (stock[other],)


def test_players_see_nothing_of_the_review(game):
    before = game.copy()
    game.apply(Edit(STORIES, words="Rain."))
    game.apply(Overrule("dies:3", holds=False))
    for viewer in (2, 3, "public"):
        assert_alike(before, game, viewer)


def test_an_overruled_roll_is_logged_and_has_its_consequences(game):
    burned = ruling(game, "arson:1:1").holds
    game.apply(Overrule("arson:1:1", not burned))
    assert ruling(game, "dies:4").holds is not burned
    assert [type(event.fact) for event in game.events[-2:]] == [Overruled, Drafted]
    assert (4 in play_step(game).living) is burned
    assert [found.id for found in latest(game, Sourced).rulings] == ["arson:1:1"]


def test_the_death_list_follows_an_overruled_outcome(game):
    game.apply(Overrule("dies:3", holds=False))
    game.apply(Overrule("dies:4", holds=False))
    game.apply(Overrule("dies:5", holds=True))
    play_step(game)
    assert {*range(8)} - {*game.living} == {5}
    assert [item.seats for item in latest(game).sections[DEATHS].items] == [(5,)]


def test_an_override_can_be_taken_back(game):
    first = latest(game, Drafted)
    game.apply(Overrule("dies:3", holds=False))
    game.apply(Overrule("dies:3", holds=True))
    assert latest(game, Drafted) == first


def test_a_removal_during_the_review_gives_a_new_draft(game):
    game.apply(Remove(0))
    assert not ruling(game, "dies:3").holds
    assert 3 in play_step(game).living


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Edit(DEATHS, 0), "section-locked"),
        (Edit(DEATHS, words="Nobody"), "section-locked"),
        (Edit(3, 0), "no-such-item"),
        (Edit(STORIES, -1), "no-such-item"),
        (Edit(STORIES, words=" "), "no-such-item"),
        (Edit(CLUES, stock=99), "no-such-item"),
        (Edit(CLUES, words="a feather"), "wrong-kind-of-item"),
        (Edit(STORIES, stock=0), "wrong-kind-of-item"),
        (Edit(STORIES, words="\x1b[2J"), "wrong-kind-of-item"),
        (Edit(STORIES, words="x" * (MAX_ITEM_LENGTH + 1)), "item-too-long"),
        (Overrule("weather", holds=True), "no-such-item"),
    ],
)
def test_a_bad_change_is_refused_and_changes_nothing(game, command, reason):
    before = encode(game.state)
    with pytest.raises(RefusedError) as refusal:
        game.apply(command)
    assert (refusal.value.reason, encode(game.state)) == (reason, before)


def test_a_section_cannot_grow_without_limit(game):
    for _ in range(MAX_ITEMS - 2):
        game.apply(Edit(CLUES, stock=0))
    with pytest.raises(RefusedError, match="section full"):
        game.apply(Edit(CLUES, stock=0))


def test_a_published_issue_cannot_be_edited(game):
    with pytest.raises(RefusedError, match="no draft"):
        play_step(game).apply(Edit(STORIES, 0))
