"""The steps as the page's script takes them. `assets/steps.js` undoes what is done here.

A deal is a list of changes, one for each step. A change is a list of the fields that differ from
the step before. Most fields recur, so each is written once, in `fields`, and is then given by its
number there. A card that is played leaves its hand and joins the table with no change to say so.
"""

import json
from collections.abc import Hashable, Sequence
from dataclasses import asdict
from typing import Any

from whistfmt.views.page.contents import PageDeal, distinct_labels
from whistfmt.views.replay import progress
from whistfmt.views.replay.step import HIDDEN_FAULT, Step
from whistfmt.views.replay.transcript import way_into
from whistfmt.views.words.wording import FOR_THE_PAGE

_Fields = dict[str, Any]
_Change = list[int | _Fields]


class ScriptData:
    def __init__(self) -> None:
        self._numbers: dict[tuple[str, Hashable], int] = {}  # of each field with each value
        self._deals: list[tuple[PageDeal, bool, list[_Change]]] = []

    def add(self, deal: PageDeal, steps: Sequence[Step]) -> None:
        is_reviewed = any(step._review for step in steps)
        self._deals.append((deal, is_reviewed, self._changes(steps, deal, deal.above.comments)))

    def as_json(self, seat: str | None, start: int) -> str:
        deals = [deal for deal, _, _ in self._deals]
        has_replay = any(deal.summary.has_cards for deal in deals)
        labelled = zip(distinct_labels(deals), self._deals, strict=True) if has_replay else ()
        entries = [
            [self._change({"label": label, "isReviewed": is_reviewed} | _about(deal), {}), changes]
            for label, (deal, is_reviewed, changes) in labelled
        ]
        data = {
            "seat": seat,
            "start": start,
            "hiddenFault": HIDDEN_FAULT,
            "numbers": [deal.row["deal"] for deal in deals],
            "fields": list(self._numbers) if has_replay else [],
            "deals": entries,
        }
        # With no < in it, nothing in the data can end its element.
        return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")

    def _changes(
        self, steps: Sequence[Step], deal: PageDeal, opening: Sequence[str] = ()
    ) -> list[_Change]:
        changes = []
        before: _Fields = {}
        for step in steps:
            fields = _fields_of(step, deal)
            fields["alternatives"] = [
                {"name": each.name, "changes": self._changes(each.steps, deal)}
                for each in step.alternatives
            ] or ()
            if not before:
                fields["comments"] = (*opening, *step.comments)
            elif step.kind == "card" and step.seat:
                _play_card(before, step.seat, step.card)
            changes.append(self._change(fields, before))
            before = fields
        return changes

    def _change(self, fields: _Fields, before: _Fields) -> _Change:
        numbers = self._numbers
        return [
            {name: value}  # such a value seldom recurs
            if isinstance(value, list | dict)
            else numbers.setdefault((name, value), len(numbers))
            for name, value in fields.items()
            if not before or before[name] != value
        ]


def _play_card(fields: _Fields, seat: str, card: str | None) -> None:
    """Moves the card from its hand to the table, as the script will."""
    fields[seat] = tuple([each for each in fields[seat] if each != card])
    trick = fields["table"] if fields["kind"] == "card" else ()
    fields["table"] = (*trick, (seat, card))


def _about(deal: PageDeal) -> _Fields:
    return {
        "event": deal.heading.title,
        "details": tuple(filter(None, (deal.heading.place, *deal.heading.details))),
        "players": tuple(deal.row["players"].items()),
        "dealer": deal.row["dealer"],
        "hasCards": deal.summary.has_cards,
    }


def _fields_of(step: Step, deal: PageDeal) -> _Fields:
    hand = step.hands[step.turn] if step.turn else ()
    return {
        "kind": step.kind,
        "text": step.text,
        "overheard": step._overheard,
        **step.hands,
        "seat": step.seat,
        "card": step.card,
        "trick": step.trick,
        "table": tuple(step.table.items()),
        "turn": step.turn,
        "legal": tuple([place for place, card in enumerate(hand) if card in step.legal]),
        "winning": step.winning,
        "renege": step.renege,
        "showsRenege": step._shows_renege,
        "owed": step.owed,
        "calls": step.calls,
        "contract": step.contract,
        "turn_up": step.turn_up,
        "kitty": step.kitty,
        "kittySeenBy": step._kitty_seen_by,
        "discards": step.discards,
        "discardsSeenBy": step._discards_seen_by,
        "books": progress.books_text(deal.checked, step),
        "total": progress.total_text(step),
        "goal": progress.goal_text(deal.checked, step),
        "comments": step.comments,
        "faults": step.faults,
        "review": asdict(step._review) if step._review else None,
        "wayIn": way_into(step, FOR_THE_PAGE) if step.alternatives else "",
    }
