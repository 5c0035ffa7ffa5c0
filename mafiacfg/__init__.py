"""A compiler for variants of the board game Mafia de Cuba. `__init__.pyi` lists the public names."""


def __getattr__(name: str) -> object:
    """Each name is imported on first use, since the command line would pay for all of them at every start."""
    from lazy_loader import attach_stub

    find, listing, names = attach_stub(__name__, __file__)
    globals().update(__getattr__=find, __dir__=listing, __all__=names)
    return names if name == "__all__" else find(name)


def __dir__() -> object:
    return __getattr__("__all__")
