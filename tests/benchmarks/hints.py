"""Measures how often a slip gets one diagnostic with the right hint, for docs/diagnostics.md.

python tests/benchmarks/hints.py
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from helpers.dealer import mistyped
from helpers.slips import HARDER_KINDS, KINDS, harm_done, slipped, with_edits
from helpers.support import faults

TRIALS = 2000
TRIALS_OF_EACH_SLIP = 300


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
    faulty = cleared = 0
    for kind in KINDS:
        for seed in range(TRIALS_OF_EACH_SLIP):
            if found := faults(text := slipped(kind, seed)):
                left = faults(with_edits(text, found[0].edits))
                faulty += 1
                cleared += bool(found[0].edits) and all(f.severity != "error" for f in left)
    print(f"\n{len(KINDS)} kinds of slip: the edits leave no error in {cleared:,} of {faulty:,}.")
    offered = harmful = 0
    for kind in KINDS + HARDER_KINDS:
        for seed in range(TRIALS_OF_EACH_SLIP):
            for fault in faults(text := slipped(kind, seed)):
                if fault.edits:
                    offered += 1
                    harmful += bool(harm_done(text, fault))
    print(f"With {len(HARDER_KINDS)} more kinds: {harmful} of {offered:,} edits do harm.")


if __name__ == "__main__":
    main()
