"""Token buckets: a whole allowance may be spent at once, and comes back evenly over its period."""

from collections import OrderedDict

MAX_CLIENTS = 20_000
"""For each rate. Beyond it, the client that has been quiet for longest is forgotten."""


class Bucket:
    __slots__ = ("at", "spent")

    def __init__(self) -> None:
        self.spent = 0.0
        self.at = 0.0


class Rate:
    """Times are in seconds. A bucket can be overdrawn, and the debt is then waited out."""

    def __init__(self, allowance: int, period: float) -> None:
        self._allowance = allowance
        self._each_second = allowance / period
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def __len__(self) -> int:
        return len(self._buckets)

    def bucket(self, client: str) -> Bucket:
        bucket = self._buckets.get(client)
        if bucket is not None:
            self._buckets.move_to_end(client)
            return bucket
        if len(self._buckets) >= MAX_CLIENTS:
            self._buckets.popitem(last=False)
        return self._buckets.setdefault(client, Bucket())

    def wait(self, client: str, now: float) -> float:
        """How long it is until the client may spend one more."""
        bucket = self._buckets.get(client)
        if bucket is None:
            return 0.0
        return max(0.0, self.spend(bucket, now, 0) + 1 / self._each_second)

    def spend(self, bucket: Bucket, now: float, amount: int = 1) -> float:
        """Returns how long it is until the bucket is out of debt: at most 0 if it has none."""
        # The clock may have been set back.
        if now > bucket.at:
            left = bucket.spent - (now - bucket.at) * self._each_second
            bucket.spent = left if left > 0 else 0.0
        bucket.at = now
        bucket.spent += amount
        return (bucket.spent - self._allowance) / self._each_second
