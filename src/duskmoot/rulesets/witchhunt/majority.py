"""True majorities, by which the town, the Coven and the Court all decide."""


def to_choose(voters: int) -> int:
    return voters // 2 + 1


def to_spare(voters: int) -> int:
    return (voters + 1) // 2


def thresholds(voters: int) -> dict[str, int]:
    return {"to_choose": to_choose(voters), "to_spare": to_spare(voters)}
