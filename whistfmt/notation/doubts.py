"""Warnings about text that can be read, but perhaps not as its writer meant."""

from typing import Any

from whistfmt.notation.parser import grammar_regex, read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.places import Span
from whistfmt.record.tags import DEAL_TAGS, MATCH_TAGS, SPELLINGS, Tag, Tags
from whistfmt.record.values import Comment, Hands

_TAG_OR_VERSION_LINE = (
    "<OPEN_TAG><_S>?(<NAME>)<_S>?<STRING><_S>?<CLOSE_TAG>|<VERSION_START><_S><VERSION_NUMBER>"
)
_HEADING_STAGES = ("match", "event", "unlisted")
_OUTCOME_TAGS = {name for name in DEAL_TAGS if SPELLINGS[name.lower()].stage == "score"}


def hidden_in(comment: Comment) -> str | None:
    """The first listed tag or version line that a comment may have swallowed by accident."""
    if comment.style == "%" or (comment.style == "{" and "\n" not in comment.text):
        return None
    start = comment.text.index("\n") if comment.style == "{" else 0
    found = grammar_regex(_TAG_OR_VERSION_LINE).finditer(comment.text + "\n", start)
    return next((each[0] for each in found if not each[1] or each[1].lower() in SPELLINGS), None)


def swallowed(comment: Comment, start: int, text: str) -> list[Fault]:
    """A line that is wholly a comment is one on purpose."""
    hidden = hidden_in(comment)
    if hidden is None or not text[text.rfind("\n", 0, start) + 1 : start].strip():
        return []
    return [DoubtfulReading.hidden_by_comment((start, start + 1 + len(comment.text)), hidden)]


def swallowed_cards(comment: Comment, at: Span) -> list[Fault]:
    """On a hand's line, a semicolon may have been meant to part two suits."""
    if comment.style != ";":
        return []
    rest = read_value(Tags.hands.codec, "N: " + comment.text.replace(";", " "))
    has_cards = isinstance(rest, Hands) and any(rest.by_seat)
    return [DoubtfulReading.cards_in_comment(at)] if has_cards else []


def on_one_line(first: Tag[Any], last: Tag[Any], text: str) -> bool:
    return text.find("\n", int(first.at[0]), int(last.at[0])) < 0


def trailing_tags(deal: Block, text: str) -> list[Tag[Any]]:
    """From any match tag, Board or Standing on a line after all that tells of the deal."""
    tags = [*deal.tags.values(), *deal.repeats]
    own = [
        n
        for n, tag in enumerate(tags)
        if tag.kind.stage not in _HEADING_STAGES and tag.kind is not Tags.standing
    ]
    for index in range(own[-1] + 1, len(tags)) if own else ():
        if tags[index].kind.stage != "unlisted" and not on_one_line(
            tags[own[-1]], tags[index], text
        ):
            return tags[index:]
    return []


def doubts_between(deal: Block, following: Block, text: str) -> list[Fault]:
    """Whether two blocks were told apart at the right place."""
    if following.follows_version_line or deal.repeats:
        return []
    if next(reversed(deal.tags.values())).kind.stage in (*_HEADING_STAGES, "opening"):
        # An event's tags may rightly stand anywhere before the play and the result.
        has_ended = deal.play or not _OUTCOME_TAGS.isdisjoint(deal.tags)
        for tag in trailing_tags(deal, text):
            is_in_place = tag.kind.stage == "unlisted" or (tag.kind.was_text and not has_ended)
            if not is_in_place and tag.kind not in following:
                return [DoubtfulReading.trailing_tag(tag.at, tag.kind.name)]
    if (hand := following.get(Tags.hand)) and (own := deal.get(Tags.hand)):
        last = next(reversed(deal.tags.values()))
        if len(deal.tags) == 1 and own.value and own.value == hand.value and not deal.lacks_text:
            return [DoubtfulReading.same_hand(own.at, own.value)]
        if on_one_line(last, hand, text) and not on_one_line(own, last, text):
            return [DoubtfulReading.before_next_hand(last.at, last.kind.name)]
    if _OUTCOME_TAGS.isdisjoint(deal.tags) and not deal.play and following.is_deal:
        stated = following.tags.keys()
        if stated.isdisjoint(deal.tags) and stated.isdisjoint({*MATCH_TAGS, Tags.hand.key}):
            return [DoubtfulReading.split_deal(following.at)]
    return []
