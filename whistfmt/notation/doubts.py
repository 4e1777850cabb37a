"""Warnings about text that can be read, but perhaps not as its writer meant."""

from itertools import chain, dropwhile
from typing import Any

from whistfmt.notation.parser import grammar_regex, read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.places import Span
from whistfmt.record.spellings import CARDS, plain
from whistfmt.record.tags import DEAL_TAGS, MATCH_TAGS, SPELLINGS, Tag, Tags
from whistfmt.record.values import Alternative, Comment, Hands, with_nested

_TAG_OR_VERSION_LINE = (
    "<OPEN_TAG><_S>?(?P<name><NAME>)<_S>?<STRING><_S>?]|<VERSION_START><_S><VERSION_NUMBER>"
)
_PLAYS = {*CARDS, "X"}
_HEADING_STAGES = ("match", "event", "unlisted")
_OUTCOME_TAGS = {name for name in DEAL_TAGS if SPELLINGS[name.lower()].stage == "score"}


def hidden_in(comment: Comment) -> str | None:
    """Returns the first listed tag or version line that a comment may hide by accident."""
    if comment.style == "%" or (comment.style == "{" and "\n" not in comment.text):
        return None
    start = comment.text.index("\n") if comment.style == "{" else 0
    for found in grammar_regex(_TAG_OR_VERSION_LINE).finditer(comment.text + "\n", start):
        if not found["name"] or found["name"].lower() in SPELLINGS:
            return found[0]
    return None


def swallowed(comment: Comment, start: int, text: str) -> list[Fault]:
    """Returns a warning of a tag in a comment. A comment that begins its line is deliberate."""
    hidden = hidden_in(comment)
    if hidden is None or not text[text.rfind("\n", 0, start) + 1 : start].strip():
        return []
    return [DoubtfulReading.hidden_by_comment((start, start + 1 + len(comment.text)), hidden)]


def swallowed_cards(comment: Comment, at: Span) -> list[Fault]:
    """Returns a warning of cards in a comment on a hand's line, where a ; may part two suits."""
    if comment.style != ";":
        return []
    rest = read_value(Tags.hands.codec, "N: " + comment.text.replace(";", " "))
    has_cards = isinstance(rest, Hands) and any(rest.by_seat)
    return [DoubtfulReading.cards_in_comment(at)] if has_cards else []


def swallowed_plays(alternative: Alternative) -> list[Fault]:
    """Returns a warning of cards in an alternative's comment, where ; may part two tricks."""
    for each in with_nested([alternative]):
        for text, style in chain.from_iterable(each.comment_lists()):
            words = text.replace(";", " ").split()
            if style == ";" and words and all(plain(word) in _PLAYS for word in words):
                return [DoubtfulReading.plays_in_comment(each.at)]
    return []


def on_one_line(first: Tag[Any], last: Tag[Any], text: str) -> bool:
    return text.find("\n", int(first.at[0]), int(last.at[0])) < 0


def trailing_tags(deal: Block, text: str) -> list[Tag[Any]]:
    """Returns the tags that end a deal but may be meant for the next one.

    They begin with a match tag, Board or Standing, on a line after the deal's own last tag.
    """
    tags = deal.all_tags()
    own = [
        index
        for index, tag in enumerate(tags)
        if tag.kind.stage not in _HEADING_STAGES and tag.kind is not Tags.standing
    ]
    if not own:
        return []
    last = tags[own[-1]]
    after = tags[own[-1] + 1 :]
    return list(
        dropwhile(lambda tag: tag.kind.stage == "unlisted" or on_one_line(last, tag, text), after)
    )


def doubts_between(deal: Block, following: Block, text: str) -> list[Fault]:
    """Returns a warning if the deal and the next block may have been parted at the wrong place."""
    if following.follows_version_line or deal.repeats:
        return []
    last = next(reversed(deal.tags.values()))
    has_ended = not _OUTCOME_TAGS.isdisjoint(deal.tags) or deal.play
    if last.kind.stage in (*_HEADING_STAGES, "opening"):
        for tag in trailing_tags(deal, text):
            # An event's tags may rightly stand anywhere before the play and the result.
            is_in_place = tag.kind.stage == "unlisted" or (tag.kind.was_text and not has_ended)
            if not is_in_place and tag.kind not in following:
                return [DoubtfulReading.trailing_tag(tag.at, tag.kind.name)]
    hand, next_hand = deal.get(Tags.hand), following.get(Tags.hand)
    if hand and next_hand:
        is_only_hand = len(deal.tags) == 1 and not deal.lacks_text
        if is_only_hand and hand.value and hand.value == next_hand.value:
            return [DoubtfulReading.same_hand(hand.at, hand.value)]
        if on_one_line(last, next_hand, text) and not on_one_line(hand, last, text):
            return [DoubtfulReading.before_next_hand(last.at, last.kind.name)]
    if not has_ended and following.is_deal:
        stated = following.tags.keys()
        if stated.isdisjoint(deal.tags) and stated.isdisjoint({*MATCH_TAGS, Tags.hand.key}):
            return [DoubtfulReading.split_deal(following.at)]
    return []
