"""Measures how often a slip gets one diagnostic with the right hint, for docs/diagnostics.md.

python tests/benchmarks/hints.py
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from dealer import mistyped
from support import faults

TRIALS = 2000


def main():
    print("| Record | One diagnostic | ... whose hint leads with the right card |\n|---|---|---|")
    for label, without in (("Whole", ()), ("With no `Deal`", ("Deal",))):
        single = right = 0
        for seed in range(TRIALS):
            hand, form, meant = mistyped(seed)
            found = faults(hand.text(form, without))
            if [fault.code for fault in found] == ["card-not-held"]:
                single += 1
                right += (found[0].hint or "").startswith(f"replacing it with {meant} ")
        print(f"| {label} | {single:,} of {TRIALS:,} | {right:,} ({right / TRIALS:.1%}) |")


if __name__ == "__main__":
    main()
