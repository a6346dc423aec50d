"""Two games that differ only in a secret must look the same to those who may not know it."""

from duskmoot.agents.models import Situation, seat_text
from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass, Withdraw
from duskmoot.engine.messages.history import Feed
from duskmoot.engine.model.state import Deal
from duskmoot.engine.procedure.candidacy import Standing
from duskmoot.rulesets import RULESETS
from tests.support.random_play import bot_commands


def swapped(deal, first, second):
    """The same deal, but two seats hold each other's hands."""
    hands = list(deal.hands)
    hands[first], hands[second] = hands[second], hands[first]
    return Deal(tuple(hands), deal.possible, deal.bounds, casts=deal.casts)


def sight(game, viewer):
    """All that reaches a viewer at one moment, apart from events."""
    timer = game.timer()
    return game.view(viewer), timer and timer._replace(clock=0)


def told(events):
    # Who else was told is not shown, so it is no part of what a viewer sees.
    return [(event.fact, event.phase) for event in events]


def refusals(game, seat):
    """The reason given for each of many commands that the seat's prompts do not offer."""
    charter, seats = game.rules.charter, range(len(game.state.seats))
    prompts = {prompt.ability: prompt for prompt in game.prompts(seat)}
    holders = (*charter.roles.values(), *charter.groups.values())
    unoffered = {ability.name for holder in holders for ability in holder.abilities} - {*prompts}
    tries = [kind(seat, name) for name in sorted(unoffered) for kind in (Act, Pass, Withdraw)]
    for name, prompt in prompts.items():
        offered = {choice for field in prompt.fields for choice in field.choices}
        tries += [Act(seat, name, (other,)) for other in seats if other not in offered]
    reasons = []
    for command in tries:
        try:
            game.apply(command)
        except RefusedError as refusal:
            reasons.append((command, type(refusal), refusal.text))
        else:
            raise AssertionError(f"{command} was not on offer, but it was accepted")
    return reasons


def assert_alike(one, other, viewer):
    """The two games look the same to the viewer now, and have done so all along."""
    assert told(one.history(viewer)) == told(other.history(viewer))
    assert sight(one, viewer) == sight(other, viewer)
    if isinstance(viewer, int):
        assert refusals(one, viewer) == refusals(other, viewer)


def as_text(game, seat):
    """What a language model in the seat is sent. Its budget is small, so that cuts count too."""
    text = seat_text(Situation.of(Viewpoint(game, seat)), budget=5_000)
    return text.text, text.schema


def assert_indistinguishable(rules, deal, twin, viewers, *, seed=0, phases=6, acts=None):
    """Play two deals side by side, and compare what the viewers see after every command.

    The hands that differ are the secret. Random bots play, and a command is sent to both games
    when it is legal in both and neither comes from a secret seat's power nor touches such a seat,
    since that could rightly give the secret away. `acts(command)` can let more through or fewer.
    Returns both games, for the test to go on with.
    """
    options = rules.charter.options
    leaks = options["end_night_early"] and not options.get("end_night_when_ready")
    assert not leaks, "an early dawn is a declared leak"
    games = Game.start(rules, deal, seed), Game.start(rules, twin, seed)
    secret = {seat for seat, hand in enumerate(deal.hands) if hand != twin.hands[seat]}
    assert secret, "the deals do not differ"
    bot, seats = RandomBot(f"coin {seed}"), range(len(deal.hands))

    def harmless(command):
        public = command.ability in ("vote", "yield", "ready-for-dawn")
        touched = secret & {*getattr(command, "choices", ())}
        return not touched and (public or command.seat not in secret)

    readers = [v for v in viewers if isinstance(v, int) and rules.charter.ruleset in RULESETS]

    def compare():
        for viewer in viewers:
            assert_alike(*games, viewer)
        # Wording is slow, so one seat's text is compared, once there is a night and a day in it.
        if readers and games[0].state.tick >= min(phases, 3):
            assert as_text(games[0], readers[-1]) == as_text(games[1], readers[-1])
            readers.clear()

    compare()
    while games[0].state.tick <= phases and not any(game.result for game in games):
        step = games[0].step
        for seat in seats:
            command = bot.move(Viewpoint(games[0], seat)) if games[0].step == step else None
            if command and (acts or harmless)(command) and is_legal(games[1], command):
                for game in games:
                    game.apply(command)
        if games[0].step == step and not any(game.result for game in games):
            compare()
            for game in games:
                game.apply(Deadline())
        if not any(game.result for game in games):
            compare()
    return games


def is_legal(game, command):
    try:
        game.copy().apply(command)
    except RefusedError:
        return False
    return True


def assert_views_follow_events(rules, deal, seed):
    """In a whole random game, no command changes what a viewer sees without telling them.

    So secret choices move no counter, timer, prompt or badge of anybody else. Those who watch
    everything are exempt.
    """
    assert not rules.charter.options["end_night_early"], "an early dawn is a declared leak"
    game = Game.start(rules, deal, seed)
    viewers = [*range(len(deal.hands)), "public"]
    feeds = {viewer: Feed(viewer) for viewer in viewers}
    for feed in feeds.values():
        feed.extend(game.events)
    seen = {viewer: _secret_free(game, viewer) for viewer in viewers}
    for command in bot_commands(game, seed):
        step = game.step
        events = game.apply(command)
        for viewer in viewers:
            before, seen[viewer] = seen[viewer], _secret_free(game, viewer)
            informed = feeds[viewer].extend(events) or viewer == getattr(command, "seat", None)
            watching = isinstance(viewer, int) and game.state.seats[viewer].sees_all
            if not (informed or watching or game.step != step):
                assert seen[viewer] == before, f"{command} showed through to {viewer}"


def _secret_free(game, viewer):
    view, timer = sight(game, viewer)
    # That the last of everybody's secret answers is in is as public as the step's early end.
    asks_all = any(poll.secret for poll in view.polls) or isinstance(game.wait, Standing)
    return view, timer._replace(ready=False) if asks_all and timer else timer
