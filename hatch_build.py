"""Builds the web client into a wheel, which then needs only Python.

With `DUSKMOOT_COMPILE=1` it also compiles the engine.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILING = os.environ.get("DUSKMOOT_COMPILE") == "1"


class Build(BuildHookInterface):
    def dependencies(self) -> list[str]:
        # `native/structs.h` is fitted to the C that this mypyc writes.
        return ["mypy~=2.5.0", "msgspec>=0.21", "setuptools>=70"] if COMPILING else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, make builds the client whenever its sources change.
        if self.target_name != "wheel" or version == "editable":
            return
        self._build_client()
        if COMPILING:
            self._compile(build_data)

    def _build_client(self) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Duskmoot from source needs Node.js 20.19+, with npm.")
        for command in (["ci", "--include=dev"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=Path(self.root, "web"), check=True)

    def _compile(self, build_data: dict[str, Any]) -> None:
        # Outside the checkout, where a stale extension would hide the source beside it.
        self._work = tempfile.TemporaryDirectory(prefix="duskmoot-")
        script = Path(self.root, "native", "build.py")
        subprocess.run([sys.executable, script, self._work.name], check=True)
        built = Path(self._work.name, "lib")
        for file in built.rglob("*"):
            if file.is_file():
                build_data["force_include"][str(file)] = file.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
