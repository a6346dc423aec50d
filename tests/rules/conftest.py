"""Every script in a YAML file below this folder is a test."""

import pytest

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.scripts import play_script, read_scripts
from tests.support.wording import say_everything


def pytest_collect_file(parent, file_path):
    return ScriptFile.from_parent(parent, path=file_path) if file_path.suffix == ".yaml" else None


class ScriptFile(pytest.File):
    def collect(self):
        try:
            scripts = read_scripts(self.path)
        except DuskmootError as error:
            raise self.CollectError(str(error)) from None
        for number, script in enumerate(scripts, start=1):
            yield ScriptItem.from_parent(self, name=script.name or str(number), script=script)


class ScriptItem(pytest.Item):
    def __init__(self, *, script, **arguments):
        super().__init__(**arguments)
        self.script = script

    def runtest(self):
        keywords = {key for s in self.script.steps if isinstance(s.value, dict) for key in s.value}
        assert keywords & {"expect", "refused"}, "the script expects nothing"
        playback = play_script(self.script)
        if playback.failure:
            raise playback.failure
        charter = self.script.rules.charter
        defines_nothing = charter == self.script.ruleset.rules(charter.options).charter
        if defines_nothing:
            missing = say_everything(playback.run.game, playback.run.speaker)
            assert not missing, f"missing from the catalogues: {sorted(missing)}"

    def repr_failure(self, excinfo):
        if isinstance(excinfo.value, DuskmootError):
            return str(excinfo.value)
        return self._repr_failure_py(excinfo, style="short")

    def _traceback_filter(self, excinfo):
        return excinfo.traceback.cut(path=__file__)

    def reportinfo(self):
        return self.path, None, self.name
