"""How things stand: the deal that is being entered, the score sheet, and the end of a run."""

from whistfmt.entry.conversation.news import contract_in_brief, new_match_tags, pair_in_words
from whistfmt.entry.edits.draft import Draft
from whistfmt.entry.edits.tricks import books_so_far
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.notation.deals import is_only_named
from whistfmt.record.words import counted, listed
from whistfmt.views.terminal.style import Style


def standing(draft: Draft) -> list[str]:
    """Returns a line with the deal, the books and the score, and one with the calls or trick."""
    if draft.header.house_rules is None:
        return []
    replay, position = draft.replay, draft.position
    parts = [f"Hand {draft.label}"]
    if contract := contract_in_brief(draft.checked):
        parts.append(contract)
    elif replay.dealer is not None:
        parts.append(f"{replay.dealer} deals")
    if replay.ranking:
        parts.append(f"books {pair_in_words(books_so_far(draft))}")
    parts.append(f"score {pair_in_words(draft.checked.tally.before)}")
    lines = [" | ".join(parts)]
    trick = len(position.tricks) + 1
    if position.trick:
        seats = position.leader.clockwise[: len(position.trick)]
        cards = [f"{seat} {replay.rows[-1].written_card(seat) or '-'}" for seat in seats]
        lines.append(f"Trick {trick}: {', '.join(cards)}")
    elif replay.ranking and trick <= replay.rules.hand_size:
        lines.append(f"Trick {trick}")
    elif replay.auction and 0 < len(replay.auction.calls) < 4:
        lines.append(f"Calls: {', '.join(map(str, replay.auction.calls))}")
    return lines


def sheet(draft: Draft, style: Style) -> str:
    """Returns the score sheet of the finished hands."""
    from whistfmt.views.sheet.rows import SheetRows
    from whistfmt.views.sheet.text import draw_sheet

    deals = WholeRecord(draft.file_text()).deals[: draft.checker.deals]
    return draw_sheet(SheetRows(deals), style) if deals else "No hand is finished yet.\n"


def farewell(draft: Draft, file_name: str) -> list[str]:
    """Returns the lines that say what the file holds at the end of a run."""
    if not is_only_named(draft.deal):
        deals = counted(draft.checker.deals + 1, "deal")
        return [f"{file_name} has {deals}; run record again to finish the last one."]
    lines = [f"{file_name} has {counted(draft.checker.deals, 'deal')}."]
    waiting = new_match_tags(draft.checker.last_header, draft.header)
    if waiting and draft.checker.deals:
        lines.append(
            f"No hand has the new {listed(waiting)} yet: hand {draft.label} will. To begin at an "
            "earlier hand, put its number first, as in: hand 1 date Friday"
        )
    return lines


def tricks_won(draft: Draft) -> list[str]:
    """Returns a line for each finished trick, with its winner if that is known."""
    lines = []
    for row in draft.replay.rows[: len(draft.position.tricks)]:
        cards = " ".join(card or "- " for card in row.written.cards)
        winner = "" if row.winner is None else f"   {draft.name_of(row.winner)} wins"
        lines.append(f"{row.number:>2}. {row.first.letter}: {cards}{winner}")
    return lines


def progress(before: Draft, after: Draft) -> list[str]:
    """Returns the tricks that an entry has finished or changed, and any new warning."""
    if before.header.house_rules is None:
        return []
    now = after if after.previous is before.previous else after.latest
    was = before if before.checked.number == now.checked.number else before.latest
    shown = set(tricks_won(was))
    warned = {fault.code for fault in was.checked.faults}
    warnings = [fault.message for fault in now.checked.faults if fault.code not in warned]
    new_tricks = [line for line in tricks_won(now) if line not in shown]
    return new_tricks + [f"warning: {message}" for message in warnings]
