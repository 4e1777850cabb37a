"""Play, read, check, score, replay, solve and write games of Whist and Bid Whist.

Only the names in `__all__` are public.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whistfmt.api.advice import Advice, advise
    from whistfmt.api.match import Match
    from whistfmt.api.position import IllegalMove, Position, positions, solve
    from whistfmt.api.records import (
        Record,
        dump,
        dumps,
        from_data,
        load,
        loads,
        score,
        steps,
        to_data,
        validate,
    )
    from whistfmt.api.view import View
    from whistfmt.views.diagnostics.diagnostic import Diagnostic
    from whistfmt.views.replay.step import Step
else:
    # Imported on first use, so that the command is ready for Ctrl-C before it loads anything.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'whistfmt' has no attribute {name!r}")
        from whistfmt.api import advice, match, position, records

        home = next(
            module for module in (records, position, match, advice) if hasattr(module, name)
        )
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__version__ = "1.2.0"

__all__ = [
    "Advice",
    "Diagnostic",
    "IllegalMove",
    "Match",
    "Position",
    "Record",
    "Step",
    "View",
    "advise",
    "dump",
    "dumps",
    "from_data",
    "load",
    "loads",
    "positions",
    "score",
    "solve",
    "steps",
    "to_data",
    "validate",
]
