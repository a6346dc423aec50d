"""What the lab raises."""

from duskmoot.engine.base.errors import DuskmootError


class LabError(DuskmootError):
    """A question that the lab cannot answer as it was asked."""
