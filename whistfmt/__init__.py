"""Read, check, score, replay and write records of Whist and Bid Whist.

Only the names in `__all__` are public.
"""

from whistfmt.api import (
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
from whistfmt.diagnostics import Diagnostic
from whistfmt.step import Step

__version__ = "1.0.0"

__all__ = [
    "Diagnostic",
    "Record",
    "Step",
    "dump",
    "dumps",
    "from_data",
    "load",
    "loads",
    "score",
    "steps",
    "to_data",
    "validate",
]
