"""What an entry did to the finished hands, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from whistfmt.check import Checked
from whistfmt.entry.edits.draft import Draft, label_of
from whistfmt.entry.edits.revisions import Revision
from whistfmt.entry.questions.substitutes import score_left_behind, what_is_not_carried
from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.rules import WHIST
from whistfmt.record.header import Header
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import counted, listed
from whistfmt.views.words.results import score_in_brief

_MOST_OF_A_KIND = 8


class News(NamedTuple):
    hand: str | None = None
    lines: Sequence[str] = ()
    changes_no_figure: bool = False


def contract_in_brief(deal: Checked) -> list[str]:
    replay = deal.replay
    if replay is None:
        return []
    if replay.rules.game == WHIST:
        return [SUIT_NAMES[replay.trump]] if replay.trump else []
    if replay.thrown_in:
        return ["thrown in"]
    if replay.declarer and replay.contract:
        return [f"{replay.declarer.name} {replay.contract}"]
    return []


def _outcome(deal: Checked) -> str:
    parts = contract_in_brief(deal)
    if books := deal.outcome.books:
        parts.append(f"books {spell_pair(books)}")
    return ", ".join([*parts, score_in_brief(deal)])


def of_new_hand(deal: Draft) -> News:
    lines = []
    if total := score_left_behind(deal):
        lines += [
            f"A game is left unfinished at {spell_pair(total)}, since the names have changed.",
            f"To carry it on, enter: hand {deal.label} standing {spell_pair(total)}",
            *what_is_not_carried(deal),
        ]
    is_carried_on = deal.deal.standing and deal.deal.standing == deal.checker.last_tally.total
    if 0 < deal.checker.matches < deal.checked.match and not is_carried_on:
        lines.append("A new match begins.")
    return News(deal.label, [*lines, f"Hand {deal.label}: {_outcome(deal.checked)}"])


def of_coming_hand(before: Draft, after: Draft) -> News:
    """Where an entry for the deal being entered went, unless its question shows that."""
    if before.header.house_rules is None:
        return News()
    if names := new_match_tags(before.header, after.header):
        lines = [_hold_from(names, after.label)] if after.checker.deals else []
    else:
        is_aside = after.scores_only or after.opening is not before.opening
        is_added = (after.text, after.opening) != (before.text, before.opening)
        lines = [f"That goes to hand {after.label}."] if is_aside and is_added else []
    if after.checked.match != before.checked.match and after.checker.deals:
        if after.checked.match == after.checker.matches:
            lines.append("The match goes on.")
        elif after.deal.standing:
            lines.append(f"The game goes on from {spell_pair(after.deal.standing)}.")
        else:
            lines.append("That starts a new match.")
    return News(after.label, lines)


def of_changed_hands(deals: Sequence[tuple[Checked, Checked | None]]) -> News:
    """The first of these was changed or deleted, and the others follow it."""
    (was, now), label = deals[0], label_of(deals[0][0])
    is_same = False
    if now is None:
        lines = [f"Hand {label} is deleted. It was: {_outcome(was)}"]
    elif _outcome(now) != _outcome(was):
        lines = [f"Hand {label}: {_outcome(now)}", f"  in place of: {_outcome(was)}"]
    elif names := new_match_tags(was.header, now.header):
        lines = [_hold_from(names, label)]
    else:
        lines, is_same = [f"That goes to hand {label}."], True
    totals = [
        f"After hand {label_of(new)} the total is now {_total(new)}."
        for old, new in deals[1:]
        if new and new.tally.total != old.tally.total
    ]
    consequences = _cut_short(totals, "later total") + _cut_short(_new_ends(deals), "change")
    return News(label, lines + consequences, is_same and not consequences)


def of_revision(revision: Revision) -> News:
    news = of_changed_hands(revision.deals)
    figures = [
        f"The {tag} written in hand {hand} is changed to {value}."
        for hand, tag, value in revision.figures
    ]
    return news._replace(lines=[*news.lines, *_cut_short(figures, "figure")])


def new_match_tags(old: Header, new: Header) -> list[str]:
    """The names of the match tags that differ."""
    was, now = ({key: tag.text for key, tag in each.tags.items()} for each in (old, new))
    return [name for name in now | was if was.get(name) != now.get(name)]


def _hold_from(names: list[str], label: str) -> str:
    return f"The new {listed(names)} {'hold' if names[1:] else 'holds'} from hand {label} on."


def _total(deal: Checked) -> str:
    return spell_pair(deal.tally.total) if deal.tally.total else "unknown"


def _new_ends(deals: Sequence[tuple[Checked, Checked | None]]) -> list[str]:
    """A line for each hand at which a game now ends otherwise than it did."""
    lines = []
    for was, now in deals:
        old, new, label = _result(was), _result(now), label_of(was)
        if old and new and old != new:
            lines.append(f"That changes who won: the game at hand {label} is {new}, not {old}.")
        elif old and not new:
            lines.append(f"The game that was {old} at hand {label} no longer ends there.")
        elif new and not old:
            lines.append(f"A game now ends at hand {label}, {new}.")
    return lines


def _result(deal: Checked | None) -> str | None:
    """The result of the game that this deal ends, if it ends one."""
    if deal is None or not deal.tally.ends_game:
        return None
    if deal.tally.game is None:
        return "undecided"
    return "tied" if deal.tally.game.winner is None else f"won by {deal.tally.game.winner}"


def _cut_short(lines: list[str], noun: str) -> list[str]:
    more = len(lines) - _MOST_OF_A_KIND
    if more <= 1:
        return lines
    return [*lines[:_MOST_OF_A_KIND], f"To see {counted(more, f'more {noun}')}, type sheet."]
