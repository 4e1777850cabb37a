"""The faults of a whole file, each with the number of its deal."""

from collections.abc import Iterable

from whistfmt.check.checked import Checked
from whistfmt.record.faults import NO_CORRECTION, Fault

Finding = tuple[Fault, int | None]


def add_findings(findings: list[Finding], checked: Checked) -> None:
    """Adds a block's faults to those of the blocks before it."""
    if doubted := checked.casts_doubt_on:
        for index in reversed(range(len(findings))):
            fault, deal = findings[index]
            if fault.key == doubted.key:
                findings[index] = fault.with_advice(NO_CORRECTION), deal
                break
    findings += [(fault, checked.number) for fault in checked.all_faults]


def findings_in(checked: Iterable[Checked]) -> list[Finding]:
    findings: list[Finding] = []
    for each in checked:
        add_findings(findings, each)
    return findings
