"""Puts the page together."""

import json
from collections.abc import Sequence
from typing import Any

from whistfmt.record.words import counted, listed
from whistfmt.views.diagram.layout import has_cards
from whistfmt.views.page.contents import PageDeal, Remarks, distinct_labels
from whistfmt.views.page.markup import Html, asset, element, filled_in, joined
from whistfmt.views.page.printed import printed_deals
from whistfmt.views.page.sheet import remarks, score_sheet
from whistfmt.views.replay import progress
from whistfmt.views.replay.step import HIDDEN_FAULT, Step, step_fields
from whistfmt.views.replay.transcript import way_into
from whistfmt.views.words.cards import SUIT_SHAPES
from whistfmt.views.words.wording import FOR_THE_PAGE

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
_UNUSED_FIELDS = ("needed", "trump")


def write_page(
    deals: Sequence[PageDeal],
    below: Remarks,
    name: str,
    seat: str | None,
    start: int,
    standings: Html | None = None,
) -> str:
    """Returns the HTML. With `seat`, what that seat could not see is not in it at all."""
    has_replay = any(has_cards(deal.steps) for deal in deals)
    data = {
        "seat": seat,
        "start": start,
        "hiddenFault": HIDDEN_FAULT,
        "numbers": [deal.row["deal"] for deal in deals],
        "deals": list(map(_for_script, deals, distinct_labels(deals))) if has_replay else [],
    }
    titles = {deal.heading.title for deal in deals}
    sheet = [score_sheet(deals), *remarks(below.comments)]
    if standings:  # they give results away, so one seat sees them only after the last deal
        sheet.append(element("div.standings.result", standings, data_deal=deals[-1].row["deal"]))
    parts = {
        "title": joined(titles.pop() if len(titles) == 1 else name),
        "style": "".join(map(asset, _STYLES)),
        "shapes": suit_shapes(),
        "faults": _fault_notice(deals, below),
        "sheet": joined(sheet),
        "printed": printed_deals(deals),
        "script": page_script(),
        # With no < in it, nothing in the data can end its element.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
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
    called = sum(step.renege and not step.faults for deal in deals for step in deal.steps)
    counts["called renege"] = called
    found = [counted(count, noun) for noun, count in counts.items() if count]
    if not found:
        return joined()
    flagged = [deal for deal in deals if any(step.faults or step.renege for step in deal.steps)]
    label = "Go to it" if len(in_deals) + called == 1 else "Go to the next"
    link = [element("a", label, id="fault", href=f"#deal={d.row['deal']}") for d in flagged[:1]]
    return element(
        "section.bad" if loose or in_deals else "section.reneges",
        element("p", element("span", f"This record has {listed(found)}."), " ", link),
        remarks(faults=loose),
        id="faults",
        aria_label="Faults",
    )


def _for_script(deal: PageDeal, label: str) -> dict[str, Any]:
    return {
        "number": deal.row["deal"],
        "label": label,
        "event": deal.heading.title,
        "details": list(filter(None, (deal.heading.place, *deal.heading.details))),
        "players": deal.row["players"],
        "dealer": deal.row["dealer"],
        "isReviewed": any(step._review for step in deal.steps),
        "hasCards": has_cards(deal.steps),
        "changes": _changes(deal.steps, deal, deal.above.comments),
    }


def _changes(
    steps: Sequence[Step], deal: PageDeal, opening: Sequence[str] = ()
) -> list[dict[str, Any]]:
    """Returns each step as the fields that differ from the one before. Each hand is a field."""
    changes = []
    before: dict[str, Any] = {}
    for step in steps:
        fields = {k: v for k, v in step_fields(step).items() if k not in _UNUSED_FIELDS}
        fields.update(fields.pop("hands"), overheard=step._overheard)
        fields.update(kittySeenBy=step._kitty_seen_by, discardsSeenBy=step._discards_seen_by)
        # An object's order is not to be relied on, and the trick's matters.
        fields["table"] = list(step.table.items())
        fields["books"] = progress.books_text(deal.checked, step)
        fields["total"] = progress.total_text(step)
        fields["goal"] = progress.goal_text(deal.checked, step)
        fields["showsRenege"] = step._shows_renege
        fields["review"] = fields.get("review")
        fields["wayIn"] = way_into(step, FOR_THE_PAGE) if step.alternatives else ""
        fields["alternatives"] = [
            {"name": each.name, "changes": _changes(each.steps, deal)} for each in step.alternatives
        ]
        if not before:
            fields["comments"] = (*opening, *step.comments)
        changes.append({k: v for k, v in fields.items() if k not in before or before[k] != v})
        before = fields
    return changes
