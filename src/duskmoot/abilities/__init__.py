"""The parts that roles are made of. Importing this package makes them all known by their tags."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
