"""What an entry did to the finished hands, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from whistfmt.check import Checked
from whistfmt.entry.edits.draft import Draft
from whistfmt.entry.edits.revisions import Revision
from whistfmt.entry.questions.substitutes import score_left_behind, what_is_not_carried
from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Pair
from whistfmt.record.header import Header
from whistfmt.record.spellings import spell_pair
from whistfmt.record.tags import Tags
from whistfmt.record.words import counted, listed, quoted
from whistfmt.views.words.changes import game_changes
from whistfmt.views.words.results import score_in_brief

_MOST_LINES_OF_A_KIND = 8


class News(NamedTuple):
    hand: str | None = None
    lines: Sequence[str] = ()
    only_names_hand: bool = False  # it says no more than which hand the entry went to


def contract_in_brief(deal: Checked) -> str | None:
    """Returns the trumps in Whist, or else the declarer and the contract, if they are known."""
    replay = deal.replay
    if replay and replay.rules.game == WHIST:
        return SUIT_NAMES[replay.trump] if replay.trump else None
    if replay and replay.thrown_in:
        return "thrown in"
    if replay and replay.declarer and replay.contract:
        return f"{replay.declarer.name} {replay.contract}"
    return None


def _in_brief(deal: Checked) -> str:
    books = f"books {spell_pair(deal.outcome.books)}" if deal.outcome.books else None
    return ", ".join(filter(None, [contract_in_brief(deal), books, score_in_brief(deal)]))


def _of_new_hand(draft: Draft) -> News:
    lines = []
    if total := score_left_behind(draft):
        lines += [
            f"A game is left unfinished at {spell_pair(total)}, since the names have changed.",
            f"To carry it on, enter: hand {draft.label} standing {spell_pair(total)}",
            *what_is_not_carried(draft),
        ]
    is_carried_on = draft.deal.standing and draft.deal.standing == draft.checker.last_tally.total
    if 0 < draft.checker.matches < draft.checked.match and not is_carried_on:
        lines.append("A new match begins.")
    return News(draft.label, [*lines, f"Hand {draft.label}: {_in_brief(draft.checked)}"])


def _of_coming_hand(before: Draft, after: Draft) -> News:
    """Returns news of where an entry for the unfinished deal went, unless the question shows it."""
    if before.header.house_rules is None:
        return News()
    lines = []
    names = new_match_tags(before.header, after.header)
    is_unseen = after.scores_only or after.opening is not before.opening
    if names and after.checker.deals:
        lines.append(_line_on_new_tags(names, after.label))
    elif not names and is_unseen and (after.text, after.opening) != (before.text, before.opening):
        lines.append(f"That goes to hand {after.label}.")
    if after.checked.match != before.checked.match and after.checker.deals:
        if after.checked.match == after.checker.matches:
            lines.append("The match goes on.")
        elif after.deal.standing and any(after.deal.standing):
            lines.append(f"The game goes on from {spell_pair(after.deal.standing)}.")
        else:
            lines.append("That starts a new match.")
    return News(after.label, lines)


def of_entry(before: Draft, after: Draft, is_finished: bool) -> News:
    """Returns the news of an entry that named no hand. `after` is the deal that it went to."""
    if not is_finished:
        return _of_coming_hand(before, after)
    if after.checker.deals == before.checker.deals:
        return _of_new_hand(after)
    return of_revision(Revision(after, [(before.latest.checked, after.checked)], []))


def of_revision(revision: Revision) -> News:
    (was, now), *later = revision.deals
    label = was.label
    # A claim that the draft still holds has been counted again, so nothing of it is out of date.
    is_claim_counted = revision.draft.claim and now is revision.draft.checked
    reminders = _reminders(was, now) if now and not is_claim_counted else []
    totals = [
        f"After hand {new.label} the total is now {pair_in_words(new.tally.total)}."
        for old, new in later
        if new and new.tally.total != old.tally.total
    ]
    figures = [
        f"The {tag} written in hand {hand} is changed to {value}."
        for hand, tag, value in revision.figures
    ]
    effects = _cut_short(totals, "later total")
    effects += _cut_short(game_changes(revision.deals), "change")
    effects += _cut_short(figures, "figure") + reminders
    if now is None:
        return News(label, [f"Hand {label} is deleted. It was: {_in_brief(was)}", *effects])
    if _in_brief(now) != _in_brief(was):
        change = [f"Hand {label}: {_in_brief(now)}", f"  in place of: {_in_brief(was)}"]
        return News(label, change + effects)
    if names := new_match_tags(was.header, now.header):
        return News(label, [_line_on_new_tags(names, label), *effects])
    return News(label, [f"That goes to hand {label}.", *effects], only_names_hand=not effects)


def _reminders(was: Checked, now: Checked) -> list[str]:
    """Returns a reminder of any Result, or comment on one, that a correction may have outdated."""
    result = was.block.get(Tags.result)
    if not (result and result.value):
        return []
    if result.value != now.block.result:
        kept = [comment for comments in now.block.comment_lists() for comment in comments]
        stale = [quoted(comment.text.strip()) for comment in result.comments if comment in kept]
        return [f"A comment on the old Result stays, and may be untrue: {text}" for text in stale]
    tricks = sum(1 for trick in now.block.tricks if len(trick.cards) == 4)
    books_won = {deal.replay.books_after(tricks) for deal in (was, now) if deal.replay}
    if tricks and len(books_won) > 1:
        return [
            f"The play now gives other books, but the Result is still {result.text}.",
            f"If it came from a claim, give the right one: hand {now.label} result NS BOOKS",
        ]
    return []


def new_match_tags(old: Header, new: Header) -> list[str]:
    """Returns the names of the match tags that differ."""
    was, now = ({key: tag.text for key, tag in each.tags.items()} for each in (old, new))
    return [name for name in now | was if was.get(name) != now.get(name)]


def _line_on_new_tags(names: list[str], label: str) -> str:
    return f"The new {listed(names)} {'holds' if len(names) == 1 else 'hold'} from hand {label} on."


def pair_in_words(pair: Pair | None) -> str:
    return spell_pair(pair) if pair else "unknown"


def _cut_short(lines: list[str], noun: str) -> list[str]:
    more = len(lines) - _MOST_LINES_OF_A_KIND
    if more <= 1:
        return lines
    return [*lines[:_MOST_LINES_OF_A_KIND], f"To see {counted(more, f'more {noun}')}, type sheet."]
