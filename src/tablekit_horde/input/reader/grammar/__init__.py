"""The rules of grammar. Each module here is imported, which teaches the reader its rules."""

from importlib import import_module
from pkgutil import iter_modules

# In the order of their names: of two rules that read the same words, the first has its way.
for _module in sorted(module.name for module in iter_modules(__path__)):
    import_module(f"{__name__}.{_module}")
