"""What may follow the colon of a term, such as `chosen:` or `mark:`, in a charter's conditions."""

from duskmoot.definitions.analysis.course import places_in
from duskmoot.definitions.families import marks_left_by
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.parts import Trait


def term_names(charter: Charter) -> dict[str, list[str]]:
    places = [place for phase in charter.phases.items() for place in places_in(*phase)]
    parts = list(walk(charter))
    traits = (value for _, value, _ in parts if isinstance(value, Trait))
    kills = {str(v) for path, v, kind in parts if v and kind == "kill" and path[-1] == "kind"}
    return {
        "role": list(charter.roles),
        "side": list(charter.sides),
        "group": list(charter.groups),
        "chosen": sorted({name for place in places for name in place.leaves}),
        "mark": sorted({name for trait in traits for name in marks_left_by(trait)}),
        "died": sorted({DAY_POLL, *kills}),
    }
