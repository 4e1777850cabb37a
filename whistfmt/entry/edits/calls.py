"""Writes calls into a deal's text. The auction ends with `*` until it has all four."""

from collections.abc import Sequence

from whistfmt.entry.edits.draft import Draft
from whistfmt.game.auction import PASS, Call
from whistfmt.game.rules import BID_WHIST
from whistfmt.notation.edits import auction_stop_at
from whistfmt.record.corrections import NewText
from whistfmt.record.tags import Tags


def awaits_call(draft: Draft) -> bool:
    deal, rules = draft.deal, draft.rules
    is_over = len(deal.calls) >= 4 or deal.declarer or deal.contract or deal.tricks
    return rules.game == BID_WHIST and not (is_over or rules.end_position)


def with_calls(draft: Draft, calls: Sequence[Call]) -> Draft:
    """Adds calls, and after the fourth the declarer. Raises RefusedError if one is illegal."""
    if Tags.first_caller not in draft.deal:
        draft = draft.with_value(Tags.first_caller, draft.replay.first_caller)
    text = " ".join(map(str, calls))
    if len(draft.deal.calls) + len(calls) < 4:
        text += " *"
    stop = auction_stop_at(draft.text, draft.deal)
    if stop is None:
        draft = draft.with_text(draft.offset_after(draft.deal[Tags.first_caller].at), f"\n{text}")
    else:
        gap = "" if draft.text[stop - 1].isspace() else " "
        draft = draft.edited(NewText((stop, stop + 1), gap + text))
    replay = draft.require_valid().replay
    if replay.thrown_in:
        return draft.with_value(Tags.contract, PASS)
    return draft.with_value(Tags.declarer, replay.declarer) if replay.declarer else draft
