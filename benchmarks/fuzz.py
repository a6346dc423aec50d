"""Coverage-guided fuzzing of the parsers that this project wrote.

A parser may refuse its input with a `DuskmootError`. Any other exception is a finding, and so is an
input that takes over ten seconds. Each distinct finding is saved in the working folder.
"""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections import deque
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["duskmoot"]):
    from fuzzing.targets import TARGETS, Target

    from duskmoot import DuskmootError

SLOW_SECONDS = 10


class Campaign:
    def __init__(self, name: str, target: Target, seeds: int, seconds: float) -> None:
        self._name, self._target, self._seconds = name, target, seconds
        self._seeds_left = seeds
        self._ends_at = 0.0
        self._executions = self._refused = 0
        self._findings: set[object] = set()
        self.accepted: deque[bytes] = deque(maxlen=300)
        """The latest inputs that were not refused."""

    def attempt(self, data: bytes) -> None:
        began = time.process_time()
        try:
            self._target.read(data)
            self.accepted.append(data)
        except DuskmootError:
            self._refused += self._seeds_left <= 0
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            self._keep(
                (place.filename, place.lineno), data, "".join(traceback.format_exception(error))
            )
        if time.process_time() > began + SLOW_SECONDS:
            self._keep(data, data, f"It took {time.process_time() - began:.0f} s.\n")
        if self._seeds_left > 0:
            self._seeds_left -= 1
            self._ends_at = time.process_time() + self._seconds
        else:
            self._executions += 1

    def report(self) -> str:
        accepted = 1 - self._refused / max(1, self._executions)
        return (
            f"{self._name}: {self._executions:,} executions in {self._seconds:g} CPU seconds, "
            f"{accepted:.0%} accepted, {len(self._findings)} findings"
        )

    @property
    def status(self) -> int | None:
        """The exit status, once the time is up."""
        over = self._executions and time.process_time() > self._ends_at
        return int(bool(self._findings)) if over else None

    def _keep(self, mark: object, data: bytes, story: str) -> None:
        if mark not in self._findings:
            self._findings.add(mark)
            file = Path(f"finding-{self._name}-{len(self._findings)}")
            file.write_bytes(data)
            print(f"{file}:\n{story}", flush=True)


def fuzz(name: str, seconds: float, seed: int) -> None:
    target, corpus = TARGETS[name], tempfile.TemporaryDirectory(prefix="duskmoot-corpus-")
    samples = list(dict.fromkeys(target.samples()))
    mutate, chance = target.mutator(samples), random.Random(seed)
    # Trying every sample would take most of a short run. The others still lend their words.
    seeds = chance.sample(samples, min(len(samples), target.most_seeds))
    for number, sample in enumerate(seeds):
        Path(corpus.name, str(number)).write_bytes(sample)
    campaign = Campaign(name, target, len(seeds), seconds)

    def attempt(data: bytes) -> None:
        campaign.attempt(data)
        if campaign.status is not None:
            # libFuzzer can be stopped only by its own clock, which counts other programs' time too.
            print(campaign.report(), flush=True)
            corpus.cleanup()
            os._exit(campaign.status)

    def mutated(data: bytes, most: int, _seed: int) -> bytes:
        # Most of libFuzzer's corpus is refused early, and further changes would seldom mend it.
        if campaign.accepted and chance.random() < 0.7:
            data = chance.choice(chance.choice([campaign.accepted, samples]))
        blindly = chance.random() < target.blind
        return atheris.Mutate(data, most) if blindly else mutate(data, chance)[:most]

    longest = 2 * max(map(len, samples)) + 1000
    flags = [
        f"-seed={seed}",
        f"-max_len={longest}",
        "-len_control=0",
        "-timeout=120",
        "-verbosity=0",
    ]
    atheris.Setup([sys.argv[0], corpus.name, *flags], attempt, custom_mutator=mutated)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=90, help="of CPU time (default: 90)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--input", type=Path, metavar="FILE", help="try just this saved finding")
    arguments = parser.parse_args()
    if arguments.input:
        TARGETS[arguments.target].read(arguments.input.read_bytes())
    else:
        fuzz(arguments.target, arguments.seconds, arguments.seed)


if __name__ == "__main__":
    main()
