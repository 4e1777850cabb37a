"""Changes to the hands that are finished. Nothing here asks a question or words a reply.

    hand = open_hand(draft, "2").with_value(Tags.result, DeclarersBooks(11))
    draft = put_back(draft, hand).draft

Each function raises RefusedError rather than give the record an error that it did not have.
"""

from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from whistfmt.check import Checked
from whistfmt.entry.edits.draft import Draft, RefusedError, errors_in
from whistfmt.entry.edits.running_figures import UpdatedFigure, update_figures
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.notation.edits import line_end, line_start, replaced, replacements
from whistfmt.notation.writer import block_text, tag_pair
from whistfmt.record.block import Block
from whistfmt.record.corrections import Correction, NewTag, NewText, NewValue
from whistfmt.record.tags import HEADER_TAGS, Tag, Tags


class Revision(NamedTuple):
    draft: Draft  # the deal that is being entered, now on top of the revised record
    # Each finished deal from the changed one on, as it was and as it is. None is a deleted one.
    deals: list[tuple[Checked, Checked | None]]
    figures: list[UpdatedFigure]


def open_hand(draft: Draft, label: str) -> Draft:
    """Returns a finished hand, to be edited as any draft is and then given to `put_back`."""
    record = WholeRecord(draft.file_text())
    return opened(record, _find(record, draft, label), draft)


def opened(record: WholeRecord, deal: Checked, draft: Draft) -> Draft:
    """Returns one of the record's deals as `open_hand` does."""
    if deal.header.house_rules is None:
        raise RefusedError(f"nothing says which game hand {deal.label} is")
    hand = record.reopened(deal, draft.scores_only, record.span(deal)[1])
    return replace(hand, is_left=True, is_correction=True)


def _find(record: WholeRecord, draft: Draft, label: str) -> Checked:
    deal = record.hand(label)
    if deal is None or (draft.is_blank and not draft.checker.deals):
        hint = f"hand {draft.label} is being entered; type sheet to see the others."
        raise RefusedError(f"there is no hand {label}", hint)
    return deal


def put_back(draft: Draft, hand: Draft) -> Revision:
    """Returns the revision that puts an edited hand back. New match tags hold from that hand on."""
    record = WholeRecord(draft.file_text())
    deal = record.deals[hand.checker.deals]
    start, end = record.span(deal)
    was_canonical = block_text(deal.written) == record.text[start:end] + "\n"
    text = block_text(hand.deal).removesuffix("\n") if was_canonical else hand.text
    text = record.text[:start] + text + record.text[end:]
    if hand.opening.tags:
        text = _with_match_tags(text, hand.checker.deals, list(hand.opening.tags.values()))
    return _revised(draft, record, text, hand.checker.deals, is_deleted=False)


def with_match_tags_from(draft: Draft, index: int, tags: list[Tag[Any]]) -> Revision:
    """Returns the revision that gives these tags to the deal at `index`, and so to all after it."""
    record = WholeRecord(draft.file_text())
    return put_back(draft, opened(record, record.deals[index], draft).with_match_tags(*tags))


def _with_match_tags(text: str, index: int, tags: list[Tag[Any]]) -> str:
    """Returns the text with these tags in force at a deal, written in it or the header above it."""
    record = WholeRecord(text)
    deal = record.deals[index]
    earlier = [] if deal.written.follows_version_line else record.blocks_around(deal)[0]
    since_last_deal = takewhile(lambda block: not block.is_deal, reversed(earlier))
    header = next((block for block in since_last_deal if block.tags), Block())
    changes: list[Correction] = []
    new_lines = ""
    for tag in tags:
        pair = tag_pair(tag.kind.name, tag.text)
        if old := deal.written.get(tag.kind) or header.get(tag.kind):
            changes.append(NewText(old.at, pair))
        else:
            new_lines += f"\n{pair}"
    if new_lines and header.tags:
        end = line_end(text, max(int(tag.at[1]) for tag in header.tags.values()))
        changes.append(NewText((end, end), new_lines))
    elif new_lines:
        start = int(deal.written.at[0])
        if text.endswith("\n\n", 0, start):
            new_lines = new_lines.removeprefix("\n")
        changes.append(NewText((start, start), f"{new_lines}\n\n"))
    return replaced(text, replacements(text, changes))


def delete_hand(draft: Draft, label: str) -> Revision:
    """Returns the revision that removes a hand. Its match tags and the others' numbers stay."""
    record = WholeRecord(draft.file_text())
    deal = _find(record, draft, label)
    if Tags.standing in deal.written and deal is not record.deals[-1]:
        hint = f"give the next hand its standing, and then type: hand {label} delete standing"
        raise RefusedError(f"hand {label} gives the score that its game starts from", hint)
    return delete_deal(record, deal, draft)


def delete_deal(record: WholeRecord, deal: Checked, draft: Draft) -> Revision:
    """Returns the revision that removes one of the record's deals, with any Standing of its."""
    text = _with_numbers(record, record.deals[deal.number :])
    start, end = record.span(deal)
    header = Block({key: tag for key, tag in deal.written.tags.items() if key in HEADER_TAGS})
    kept = f"\n{block_text(header)}\n" if header.tags else ""
    if line_start(text, start) == start:
        if text.startswith("\n", end):
            end += 1
        if text.endswith("\n\n", 0, start) and text[end : end + 1] in ("\n", ""):
            start -= 1  # one blank line is enough
    text = text[:start] + kept + text[end:]
    return _revised(draft, record, text, (deal.number or 1) - 1, is_deleted=True)


def _with_numbers(record: WholeRecord, deals: list[Checked]) -> str:
    """Returns the record's text, with a Hand tag for each of these deals that has no label."""
    changes: list[Correction] = []
    for deal in deals:
        if Tags.hand not in deal.written:
            first = next(tag for key, tag in deal.written.tags.items() if key not in HEADER_TAGS)
            changes.append(NewTag(first.at, Tags.hand.name, deal.label))
        elif not deal.written.hand:
            changes.append(NewValue(deal.written[Tags.hand].at, deal.label))
    return replaced(record.text, replacements(record.text, changes))


def _revised(draft: Draft, old: WholeRecord, text: str, index: int, is_deleted: bool) -> Revision:
    """Returns the revision to a text whose deal at `index` has changed, or raises RefusedError."""
    new = WholeRecord(text)
    gap = [None] if is_deleted else []  # it keeps the old and the new deals in step
    if len(new.deals) + len(gap) != len(old.deals):
        hint = "give each deal a Hand tag in an editor, and try again."
        raise RefusedError("that would make two deals read as one, or one as two", hint)
    text, figures = update_figures(old, new, index, is_deleted)
    new = WholeRecord(text) if figures else new
    deals = list(zip(old.deals[index:], [*gap, *new.deals[index:]], strict=True))
    for was, now in deals:
        if now and len(errors := errors_in(now)) > len(errors_in(was)):
            message, remedy = errors[-1].words()
            raise RefusedError(f"in hand {now.label}, {message}", remedy)
    if draft.is_blank or deals[-1][1] is None:  # no deal is being entered, or it was deleted
        coming = new.next_draft(draft.scores_only)
        skipped = draft.skipped if draft.is_blank else frozenset()
        return Revision(replace(coming, skipped=skipped), deals, figures)
    # The draft keeps what it was told, and takes its text and its place from the new record.
    moved = new.reopened(new.deals[-1], draft.scores_only)
    draft = replace(draft, previous=moved.previous, checker=moved.checker, text=moved.text)
    return Revision(replace(draft, opening=Block()), deals[:-1], figures)
