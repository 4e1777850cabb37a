"""What can be typed at any question: a comment, a claim, a correction or a tag."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whistfmt.entry.conversation.lines import split_comment
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions import play, results, scores
from whistfmt.entry.questions.opening import with_names
from whistfmt.entry.questions.question import Answer, and_then
from whistfmt.game.rules import WHIST
from whistfmt.notation.deals import is_only_named, read_notation
from whistfmt.notation.tidy import tidied
from whistfmt.record.tags import HEADER_TAGS, PLAYER_TAGS, SPELLINGS, TEAM_TAGS, TagKind, Tags

HELP = """\
undo             take back the last entry; so does Ctrl-Z
hand N ...       correct that hand, with a whole line, a tag or a comment
delete hand N    remove that hand; delete TAG removes a tag
sheet            show the score sheet
fix OLD NEW      correct an earlier card of this deal
x                a card that nobody saw
claim SIDE [N]   that side takes the rest of the books, or N of them
{ text           a comment on what was last entered
next             leave this deal unfinished, and go on to the next
names A, B, C, D new players, clockwise from North
TAG value        any tag, such as: dealer W, result NS 9, end time, date Friday
quit             stop; so does Ctrl-D. Each entry is saved as it is made"""
QUIT = ("quit", "exit")
SHEET = "sheet"
WORDS = ("undo", "hand", "delete", SHEET, "fix", "claim", "comment", "next", "names", "help", *QUIT)

# These come after a deal, so they go to the one that has just ended. So does End.
_OF_THE_RESULT = (Tags.reneges, Tags.result, Tags.honours, Tags.ruling, Tags.score, Tags.total)
# With only the scores, each deal's own line gives these, so alone they correct the last.
_OF_THE_BID = (Tags.declarer, Tags.contract)
# These begin many a sentence, so a value in words needs a colon: "table 3", but "table: final".
_LABELS = (Tags.event, Tags.match, Tags.round, Tags.table, Tags.board)
_OF_THE_PLAY = (Tags.first_caller, Tags.first_leader, Tags.columns)
# A line that begins with one of these is about a seat, a side or a numbered deal.
_NEED_BRACKETS = (*PLAYER_TAGS, *TEAM_TAGS, Tags.hand, *_OF_THE_PLAY)


def enter(draft: Draft, last: Draft, line: str, answer: Callable[[str], Answer]) -> Answer:
    """Returns the result of a comment or a command, or else what `answer` makes of the line.

    A comment, a fix, and a tag that follows a deal, such as its Result, go to the deal `last`.
    """
    line, comment, is_aside = split_comment(line, draft.scores_only)
    if is_aside and comment:
        scores.refuse_a_deal_within(draft, comment)
    if comment is not None and not line:
        return last.with_comment(comment)
    return and_then(
        lambda: _command(draft, last, line) or answer(line),
        lambda entered: entered.with_comment(comment) if comment else entered,
    )


def is_a_deal(draft: Draft, line: str) -> bool:
    """Whether a line of a note is a deal, and not a comment, a command or a tag."""
    line = split_comment(line, is_from_a_note=True).text
    is_command = not line or line.startswith("[") or _word_and_rest(line)[0] in WORDS
    return not (is_command or _tag_named(draft, line))


def may_outdate_a_figure(draft: Draft, line: str) -> bool:
    """Whether a line changes the deal that has just ended, and that has a Score or a Total."""
    last = draft.latest
    if last is draft or not (Tags.score in last.deal or Tags.total in last.deal):
        return False
    kind = _tag_named(draft, line)
    return (
        kind is not None
        and kind not in (Tags.score, Tags.total)
        and _deal_for(kind, draft, last) is last
    )


def _word_and_rest(line: str) -> tuple[str, str]:
    """Returns the line's first word, in lower case and without a colon, and what follows it."""
    word, _, rest = line.partition(" ")
    return word.lower().removesuffix(":"), rest.strip()


def _command(draft: Draft, last: Draft, line: str) -> Draft | None:
    """Carries out a command or a tag, and returns the deal. Returns None for any other line."""
    if line.startswith("["):
        return _with_tag_pairs(draft, last, line)
    word, rest = _word_and_rest(line)
    if word in QUIT and not rest:
        raise RefusedError(f"{word} can be only the last line")
    if word == "help" and not rest:
        raise RefusedError("help is only for the keyboard", "the manual lists every answer.")
    if word in ("claim", "next") and draft.is_correction:
        raise RefusedError(f"{word} is only for the deal that is being played")
    if word == "claim":
        return results.claim(draft, rest)
    if word == "fix":
        return play.fix(last, rest)
    if word == "names":
        return with_names(draft, rest)
    if word == "delete":
        return _without_tag(last, rest)
    if word == "next" and not rest:
        if is_only_named(draft.deal):
            raise RefusedError("nothing of this deal has been entered yet")
        return replace(draft, is_left=True)
    if not (kind := _tag_named(draft, line)):
        return None
    if kind.codec.rule is None and draft.scores_only:  # the value is free text
        scores.refuse_a_deal_within(draft, rest)
    return _with_tag(_deal_for(kind, draft, last), kind, rest)


def _tag_named(draft: Draft, line: str) -> TagKind[Any] | None:
    """Returns the tag that a line such as `dealer W` gives, if it gives one."""
    word, rest = _word_and_rest(line)
    kind = SPELLINGS.get(word)
    if not (kind and rest) or kind in _NEED_BRACKETS:
        return None
    if line.partition(" ")[0].endswith(":"):
        return kind
    is_sentence = kind in _LABELS and not re.fullmatch(r"\d+\w?|\w", rest)
    is_name = draft.read(Tags.declarer, word)  # somebody may be called Kitty
    return None if is_sentence or is_name else kind


def _deal_for(kind: TagKind[Any], draft: Draft, last: Draft) -> Draft:
    follows_a_deal = kind in _OF_THE_RESULT or kind is Tags.end
    return last if follows_a_deal or (kind in _OF_THE_BID and draft.scores_only) else draft


def _without_tag(draft: Draft, name: str) -> Draft:
    kind = SPELLINGS.get(name.lower())
    if kind is None or kind in _NEED_BRACKETS or kind.name in HEADER_TAGS:
        hint = "write it as delete hand 2, or as hand 2 delete renege."
        raise RefusedError("delete takes a hand and its number, or one of a hand's tags", hint)
    if kind not in draft.deal:
        raise RefusedError(f"hand {draft.label} has no {kind.name}")
    if kind is Tags.result:
        raise RefusedError("a hand needs its Result", "give the right one, or delete the hand.")
    return draft.without(kind).require_valid()


def _with_tag_pairs(draft: Draft, last: Draft, line: str) -> Draft:
    block, *others = read_notation(tidied(line))
    tags = list(block.tags.values())
    if block.faults:
        raise RefusedError.of(block.faults[0])
    if others or block.repeats or block.calls or block.tricks or any(tag.comments for tag in tags):
        raise RefusedError("a line of tags can hold only tags, and each of them once")
    # Several tags that begin with the bid are a deal of their own.
    if len(tags) == 1 or (tags and tags[0].kind not in _OF_THE_BID):
        draft = _deal_for(tags[0].kind, draft, last)
    for tag in tags:
        if tag.kind in _OF_THE_PLAY:
            raise RefusedError(f"{tag.kind.name} is written for you, from the calls and the cards")
        draft = _with_tag(draft, tag.kind, tag.text)
    return draft


def _with_tag(draft: Draft, kind: TagKind[Any], text: str) -> Draft:
    value = None if text == "?" else draft.require_value(kind, text)
    if _comes_too_soon(kind, draft):
        reason = f"{kind.name} follows a deal, and there is none here for it to follow"
        hint = f"for an earlier hand, put its number first: hand N {kind.name.lower()} {text}"
        raise RefusedError(reason, hint if draft.checker.deals else None)
    if kind is Tags.reneges and value:
        if draft.deal.reneges and not draft.deal.tricks:  # with no cards, reneges add up
            value = (*draft.deal.reneges, *value)
        return results.with_books_if_needed(draft, draft.with_value(kind, value))
    if kind.name not in HEADER_TAGS:
        return draft.with_value(kind, value).require_valid()
    if kind is Tags.game and value is None:
        raise RefusedError("the game must be Whist or Bid Whist")
    return draft.with_match_tags(kind.tag(value)).require_valid()


def _comes_too_soon(kind: TagKind[Any], draft: Draft) -> bool:
    """Whether a tag that follows a deal would go to one that has not been played."""
    if kind not in _OF_THE_RESULT:
        return False
    # In Bid Whist a result needs a bid, which a line of scores would have given with it.
    lacks_bid = kind is Tags.result and draft.scores_only and draft.header.game != WHIST
    may_be_for_the_last = draft.checker.deals and (kind is Tags.reneges or lacks_bid)
    return draft.is_blank or bool(may_be_for_the_last and is_only_named(draft.deal))
