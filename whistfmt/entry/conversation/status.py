"""How things stand: the deal that is being entered, the score sheet, and the end of a run."""

from whistfmt.entry.conversation.commands import latest
from whistfmt.entry.conversation.news import contract_in_brief, new_match_tags
from whistfmt.entry.edits.draft import Draft
from whistfmt.entry.edits.tricks import next_turn
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.entry.questions.bidding import calls_so_far
from whistfmt.entry.questions.results import books_so_far
from whistfmt.notation.deals import is_only_named
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import counted, listed
from whistfmt.views.terminal.style import Style


def standing(draft: Draft) -> list[str]:
    """The deal, the books and the score; and then the calls or the trick so far."""
    if draft.header.house_rules is None:
        return []
    replay, total = draft.replay, draft.checked.tally.before
    parts = [f"Hand {draft.label}"]
    parts += contract_in_brief(draft.checked) or (
        [] if replay.dealer is None else [f"{replay.dealer} deals"]
    )
    if replay.ranking:
        books = books_so_far(draft)
        parts.append(f"books {spell_pair(books)}" if books else "books unknown")
    parts.append(f"score {spell_pair(total)}" if total else "score unknown")
    lines, turn = [" | ".join(parts)], next_turn(draft)
    if turn.played:
        row = replay.rows[-1]
        cards = [f"{seat} {row.written_card(seat) or '-'}" for seat in row.seats()[: turn.played]]
        lines.append(f"Trick {turn.trick + 1}: {', '.join(cards)}")
    elif replay.ranking and turn.trick < replay.rules.hand_size:
        lines.append(f"Trick {turn.trick + 1}")
    elif calls := calls_so_far(draft).calls:
        lines.append(f"Calls: {', '.join(map(str, calls))}")
    return lines


def sheet(draft: Draft, style: Style) -> str:
    """The score sheet of the finished hands."""
    from whistfmt.views.sheet.rows import score_sheet
    from whistfmt.views.sheet.text import draw_sheet

    deals = WholeRecord(draft.file_text()).deals[: draft.checker.deals]
    return draw_sheet(score_sheet(deals), style) if deals else "No hand is finished yet.\n"


def farewell(draft: Draft, file_name: str) -> list[str]:
    has_begun = not is_only_named(draft.deal)
    deals = counted(draft.checker.deals + has_begun, "deal")
    rest = "; the last is unfinished, and record will take it up" if has_begun else ""
    lines = [f"{file_name} has {deals}{rest}."]
    waiting = new_match_tags(draft.checker.last_header, draft.header)
    if waiting and draft.checker.deals and not has_begun:
        lines.append(
            f"No hand has the new {listed(waiting)} yet: hand {draft.label} will. To begin at an "
            "earlier hand, put its number first, as in: hand 1 date Friday"
        )
    return lines


def tricks_won(deal: Draft) -> list[str]:
    return [
        f"{row.number:>2}. {row.first.letter}: {' '.join(c or '- ' for c in row.written.cards)}"
        + ("" if row.winner is None else f"   {deal.name_of(row.winner)} wins")
        for row in deal.replay.rows[: next_turn(deal).trick]
    ]


def progress(before: Draft, after: Draft) -> list[str]:
    """The tricks that an entry has finished or changed, and any new warning."""
    if before.header.house_rules is None:
        return []
    deal = latest(after) if after.previous is not before.previous else after
    was = before if before.checked.number == deal.checked.number else latest(before)
    known = set(tricks_won(was))
    lines = [line for line in tricks_won(deal) if line not in known]
    warned = {fault.code for fault in was.checked.faults}
    return lines + [f"warning: {f.message}" for f in deal.checked.faults if f.code not in warned]
