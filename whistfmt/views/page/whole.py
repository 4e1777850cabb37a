"""A checked record as a page, with its title and the standings of any event."""

from collections.abc import Sequence
from pathlib import Path

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.event.sources.files import event_file, title_of
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.page.contents import page_contents
from whistfmt.views.page.document import write_page
from whistfmt.views.standings.page import standings_section


def page_of(
    blocks: Sequence[Checked],
    report: FileReport,
    deal: Checked | None,
    reviews: Reviews,
    seat: str | None = None,
    start: int = 0,
) -> str:
    """Returns the HTML of one deal, or of them all. `start` is the step that it opens at."""
    event = event_file(blocks, report.path)
    name = title_of([event]) or Path(report.path).stem
    deals = [deal] if deal else [each for each in blocks if each.number]
    contents = page_contents(blocks, deals, name, seat, reviews)
    standings = None if deal else standings_section(event, report, hides_cards=bool(seat))
    return write_page(*contents, name, seat, start, standings)
