"""An engine and self-hosted web app for hidden-role games.

The names in `__init__.pyi`, and those of `duskmoot.plugin`, `duskmoot.agents.client`,
`duskmoot.agents.environment` and `duskmoot.agents.models`, are the public API. All else may change.
"""

import lazy_loader

# Every command and every client imports this package, and few of them need the whole engine.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
