"""The rules of grammar. Each module below is imported, which teaches the reader its rules."""

from importlib import import_module
from pkgutil import walk_packages

_modules = [module.name for module in walk_packages(__path__, f"{__name__}.") if not module.ispkg]
# In the order of the files' names: of two rules that read the same words, the first has its way.
for _module in sorted(_modules, key=lambda name: name.rpartition(".")[2]):
    import_module(_module)
