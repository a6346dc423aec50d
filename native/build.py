"""Compiles the modules that games spend their time in: `python native/build.py FOLDER`.

The extensions end up in `FOLDER/lib`. `hatch_build.py` runs this and puts them into the wheel.
"""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# A struct in one of these must derive from `Variant`, `Data` or `MutableData`, and a plain class
# that others extend needs `allow_interpreted_subclasses`.
COMPILED = {
    "engine": """
        ballots casting causes chance commands day deaths events facts flow formulas game groups
        history knowledge marks night offers orders parts phases prompts resolution rules state
        steps table views wins
    """,
    "abilities": "attack inspect protect",
    "rulesets/mafia": "bombs delays exits flow interrogation night pauses plain_days verdict",
    "bots": "play random_bot viewpoint",
    "lab": "counts",
}

HERE = Path(__file__).resolve().parent


def build(work: Path) -> None:
    os.chdir(HERE.parent / "src")
    files = [f"duskmoot/{at}/{name}.py" for at, names in COMPILED.items() for name in names.split()]
    checks = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    extensions = mypycify(
        [*checks, f"--cache-dir={work / 'mypy'}", *files],
        opt_level="2",
        debug_level="0",
        # As one group among others, so that mypyc reckons with subclasses that it has not seen.
        separate=[(files, "duskmoot.compiled")],
        target_dir=str(work / "c"),
    )
    if sys.platform != "win32":
        flags = ["-fvisibility=hidden", "-fno-plt", "-include", str(HERE / "structs.h")]
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    places = [f"--build-lib={work / 'lib'}", f"--build-temp={work / 'objects'}"]
    setup(name="duskmoot", packages=[], ext_modules=extensions, script_args=["build_ext", *places])


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve())
