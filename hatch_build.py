"""Builds the web client into a wheel, which then needs only Python."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Build(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if os.environ.get("DUSKMOOT_COMPILE") == "1":
            self.app.display_warning(
                "DUSKMOOT_COMPILE is ignored: there is no compiled build, "
                "so this installs the ordinary package."
            )
        # In a checkout, make builds the client whenever its sources change.
        if self.target_name != "wheel" or version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building Duskmoot from source needs Node.js 20.19+, with npm.")
        for command in (["ci", "--include=dev"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=Path(self.root, "web"), check=True)
