import msgspec

from duskmoot.engine import declarations
from duskmoot.engine.declarations import Declared
from duskmoot.engine.prompts import Field
from duskmoot.engine.state import Use


def as_mypyc_makes_it(original, monkeypatch, **defaults):
    """With no keywords, a filler for the docstring, and annotations that say nothing."""
    monkeypatch.setattr(declarations, "is_compiled", lambda module: True)
    namespace = {
        "__module__": original.__module__,
        "__doc__": "mypyc filler docstring",
        "__annotations__": dict.fromkeys(original.__struct_fields__, type),
        **defaults,
    }
    return Declared(original.__name__, (msgspec.Struct,), namespace)


def test_a_compiled_struct_gets_its_keywords_and_the_types_of_its_fields_back(monkeypatch):
    use = as_mypyc_makes_it(Use, monkeypatch)
    assert msgspec.json.decode(b"[3, [1, 2]]", type=use) == use(3, (1, 2))
    assert use.__struct_config__.frozen


def test_a_compiled_struct_gets_its_docstring_back(monkeypatch):
    field = as_mypyc_makes_it(Field, monkeypatch, fewest=1, most=1)
    assert field.__doc__.startswith("One thing to choose.")
    assert field("target", "seat", (1,)).most == 1
