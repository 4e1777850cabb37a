"""Puts the page together."""

from collections.abc import Sequence

from whistfmt.record.words import counted, listed
from whistfmt.views.page.contents import DealsWithSteps, PageDeal, Remarks
from whistfmt.views.page.markup import Html, asset, element, filled_in, joined
from whistfmt.views.page.printed import hands_and_play, printed_deals
from whistfmt.views.page.script_data import ScriptData
from whistfmt.views.page.sheet import remarks, score_sheet
from whistfmt.views.words.cards import SUIT_SHAPES

_STYLES = ("page.css", "replay.css", "standings.css")
_SCRIPTS = (
    "elements.js",
    "theme.js",
    "steps.js",
    "table.js",
    "panels.js",
    "review.js",
    "moves.js",
    "start.js",
)


def write_page(
    told: DealsWithSteps,
    below: Remarks,
    name: str,
    seat: str | None,
    start: int,
    standings: Html | None = None,
) -> str:
    """Returns the HTML. With `seat`, what that seat could not see is not in it at all."""
    deals, bodies, script_data = [], [], ScriptData()
    for deal, steps in told:
        deals.append(deal)
        bodies.append(hands_and_play(deal, steps))
        script_data.add(deal, steps)
    titles = {deal.heading.title for deal in deals}
    sheet = [score_sheet(deals), *remarks(below.comments)]
    if standings:  # they give results away, so one seat sees them only after the last deal
        sheet.append(element("div.standings.result", standings, data_deal=deals[-1].row["deal"]))
    parts = {
        "title": joined(titles.pop() if len(titles) == 1 else name),
        "style": "".join(map(asset, _STYLES)),
        "shapes": suit_shapes(),
        "faults": _fault_notice(deals, below),
        "sheet": sheet,
        "printed": printed_deals(deals, bodies),
        "script": page_script(),
        "data": script_data.as_json(seat, start),
    }
    return filled_in(asset("page.html"), parts)


def page_script() -> str:
    return "\n".join(map(asset, _SCRIPTS))


def suit_shapes() -> Html:
    return joined(
        element("symbol", element("path", d=shape), id=f"pip-{suit}", viewBox="0 0 100 100")
        for suit, shape in SUIT_SHAPES.items()
    )


def _fault_notice(deals: Sequence[PageDeal], below: Remarks) -> Html:
    """Returns a notice of the faults that belong to no deal, with a link to the others."""
    between = [*(deal.above for deal in deals), below]
    loose = [text for each in between for text in each.faults]
    in_deals = [fault for deal in deals for fault in deal.checked.all_faults]
    warnings = sum(each.warnings for each in between) + sum(each.is_warning for each in in_deals)
    counts = {"fault": len(loose) + len(in_deals) - warnings, "warning": warnings}
    called = sum(deal.summary.called_reneges for deal in deals)
    counts["called renege"] = called
    found = [counted(count, noun) for noun, count in counts.items() if count]
    if not found:
        return joined()
    flagged = [deal for deal in deals if deal.summary.is_flagged]
    label = "Go to it" if len(in_deals) + called == 1 else "Go to the next"
    link = [element("a", label, id="fault", href=f"#deal={d.row['deal']}") for d in flagged[:1]]
    return element(
        "section.bad" if loose or in_deals else "section.reneges",
        element("p", element("span", f"This record has {listed(found)}."), " ", link),
        remarks(faults=loose),
        id="faults",
        aria_label="Faults",
    )
