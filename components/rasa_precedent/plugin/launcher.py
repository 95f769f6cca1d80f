"""`rasa run` with the same arguments, but without importing what the model does not use."""

import gc
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any

DEFERRED = ("rasa.utils.train_utils", "rasa.utils.plotting")
"""Through these every Rasa server imports TensorFlow and Matplotlib, even one whose model needs neither."""
_VALIDATOR = "rasa.graph_components.validators.default_recipe_validator"


def defer(name: str) -> None:
    """Runs a module only once one of its names is used. With `LazyLoader` a second `import` would run it."""
    spec = find_spec(name)
    assert spec and spec.loader
    module, loader = module_from_spec(spec), spec.loader

    def load(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del module.__getattr__
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    sys.modules[name] = module
    parent, _, child = name.rpartition(".")
    setattr(sys.modules[parent], child, module)


def leave_out_validator() -> None:
    """Loading a model looks up the classes that trained it, and this one imports every stock component."""
    stand_in = sys.modules[_VALIDATOR] = ModuleType(_VALIDATOR)
    vars(stand_in)["DefaultV1RecipeValidator"] = type("DefaultV1RecipeValidator", (), {"__module__": _VALIDATOR})


def main() -> None:
    # Imports leave little garbage, and each collection would walk all that they have made so far.
    gc.disable()
    # Sanic turns on the deprecation warnings that Python hides.
    import_module("sanic")
    warnings.filterwarnings("ignore", category=DeprecationWarning)
    for name in DEFERRED:
        defer(name)
    leave_out_validator()
    stock = import_module("rasa.__main__")
    import_module("rasa.core.run")
    gc.freeze()
    gc.enable()
    sys.argv.insert(1, "run")
    stock.main()


if __name__ == "__main__":
    main()
