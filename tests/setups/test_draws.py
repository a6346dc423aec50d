"""The clever calculations, against simply following every way that the dice can fall."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.setups.odds.chances import exact_chances
from duskmoot.setups.odds.draws import Draw, DrawPlan, Keep
from duskmoot.setups.odds.extremes import copies, extreme, span


class ForkError(Exception):
    pass


class ScriptedDice:
    def __init__(self, outcomes):
        self._outcomes = list(outcomes)

    def weighted(self, weights):
        if not self._outcomes:
            raise ForkError({name: w / sum(weights.values()) for name, w in weights.items()})
        return self._outcomes.pop(0)

    def hits(self, percent):
        return self.weighted({True: percent, False: 100 - percent})


def every_cast(plan, outcomes=(), chance=1.0):
    try:
        cast = plan.roll(ScriptedDice(outcomes))
    except ForkError as fork:
        for outcome, share in fork.args[0].items():
            yield from every_cast(plan, (*outcomes, outcome), chance * share)
    else:
        if cast is not None:
            yield Counter(cast), chance


WEIGHTS = st.dictionaries(st.sampled_from("abcde"), st.integers(1, 2), min_size=1, max_size=4)
DRAWS = st.one_of(
    st.builds(Draw, WEIGHTS, st.integers(1, 2), st.booleans()),
    st.builds(Draw, WEIGHTS, st.integers(1, 2), keep=st.just(Keep("z", 30))),
)
PLANS = st.builds(
    DrawPlan,
    st.lists(DRAWS, min_size=1, max_size=3).map(tuple),
    st.frozensets(st.sampled_from("abcd")),
)


@settings(max_examples=100)
@given(PLANS, st.sets(st.sampled_from("abcdez")))
def test_chances_and_extremes_are_exact(plan, side):
    casts = list(every_cast(plan))
    assert bool(casts) == (len(extreme(plan)) == plan.size)
    if not casts:
        return
    whole = sum(chance for _, chance in casts)
    assert exact_chances(plan) == pytest.approx(
        {name: sum(p for cast, p in casts if name in cast) / whole for name in plan.names}
    )
    sizes = [sum(cast[name] for name in side) for cast, _ in casts]
    assert span(plan, side) == (min(sizes), max(sizes))
    for name in plan.names:
        counts = [cast[name] for cast, _ in casts]
        assert copies(plan, name) == (min(counts), max(counts))
