"""What can be typed at any question: a comment, a claim, a correction or a tag."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whistfmt.entry.conversation.lines import split_comment
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.tricks import after_last_card
from whistfmt.entry.questions import play, results, scores
from whistfmt.entry.questions.opening import with_names
from whistfmt.entry.questions.question import Answer, and_then
from whistfmt.game.rules import WHIST
from whistfmt.notation.deals import is_only_named, read_notation
from whistfmt.notation.edits import last_entry_end
from whistfmt.notation.tidy import tidied
from whistfmt.record.tags import (
    HEADER_TAGS,
    PLAYER_TAGS,
    SPELLINGS,
    TEAM_TAGS,
    TagKind,
    Tags,
)
from whistfmt.record.values import Comment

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
QUIT, SHEET = ("quit", "exit"), "sheet"
WORDS = ("undo", "hand", "delete", SHEET, "fix", "claim", "comment", "next", "names", "help", *QUIT)

_FOLLOW_A_DEAL = (
    *(Tags.reneges, Tags.result, Tags.honours, Tags.ruling),
    *(Tags.end, Tags.score, Tags.total),
)
# With only the scores, each deal's own line gives these, so alone they correct the last.
_OF_THE_BID = (Tags.declarer, Tags.contract)
# These begin many a sentence, so a value in words needs a colon: "table 3", but "table: final".
_LABELS = (Tags.event, Tags.match, Tags.round, Tags.table, Tags.board)
_OF_THE_PLAY = (Tags.first_caller, Tags.first_leader, Tags.columns)
# A line that begins with one of these is about a seat, a side or a numbered deal.
_NEED_BRACKETS = (*PLAYER_TAGS, *TEAM_TAGS, Tags.hand, *_OF_THE_PLAY)


def latest(draft: Draft) -> Draft:
    """The deal that was last added to: the finished one, until the next has begun."""
    is_untouched = draft.is_blank and draft.opening.is_empty
    return draft.previous if is_untouched and isinstance(draft.previous, Draft) else draft


def enter(draft: Draft, last: Draft, line: str, answer: Callable[[str], Answer]) -> Answer:
    """Takes a comment or a command, or else gives the line to `answer`.

    What follows a deal, such as its Result, goes to `last`.
    """
    line, comment, is_aside = split_comment(line, draft.scores_only)
    if is_aside and comment:
        scores.refuse_a_deal_within(draft, comment)
    if comment is not None and not line:
        return with_comment(last, comment)
    return and_then(
        lambda: _command(draft, last, line) or answer(line),
        lambda entered: with_comment(entered, comment) if comment else entered,
    )


def is_a_deal(draft: Draft, line: str) -> bool:
    """Whether a line of a note is a deal, and not a comment, a command or a tag."""
    line = split_comment(line, is_from_a_note=True).text
    is_command = not line or line.startswith("[") or _word_and_rest(line)[0] in WORDS
    return not (is_command or _tag_named(draft, line))


def may_outdate_a_figure(draft: Draft, line: str) -> bool:
    """Whether a line changes the deal that has just ended, and that has a Score or a Total."""
    last = latest(draft)
    if last is draft or not (Tags.score in last.deal or Tags.total in last.deal):
        return False
    kind = _tag_named(draft, line)
    is_a_figure = kind in (Tags.score, Tags.total)
    return kind is not None and not is_a_figure and _deal_for(kind, draft, last) is last


def _word_and_rest(line: str) -> tuple[str, str]:
    """The line's first word, in lower case and without a colon, and what follows it."""
    word, _, rest = line.partition(" ")
    return word.lower().removesuffix(":"), rest.strip()


def _command(draft: Draft, last: Draft, line: str) -> Draft | None:
    """None if the line is no command."""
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
    if kind.codec.rule is None and draft.scores_only:
        scores.refuse_a_deal_within(draft, rest)
    return _with_tag(_deal_for(kind, draft, last), kind, rest)


def _tag_named(draft: Draft, line: str) -> TagKind[Any] | None:
    """The tag that a line such as `dealer W` gives."""
    word, rest = _word_and_rest(line)
    has_colon = line.partition(" ")[0].endswith(":")
    kind = SPELLINGS.get(word)
    if not (kind and rest) or kind in _NEED_BRACKETS:
        return None
    is_label = re.fullmatch(r"\d+\w?|\w", rest)
    is_name = draft.read(Tags.declarer, word).value  # somebody may be called Kitty
    return kind if has_colon or not (is_name or (kind in _LABELS and not is_label)) else None


def _deal_for(kind: TagKind[Any], draft: Draft, last: Draft) -> Draft:
    goes_back = kind in _FOLLOW_A_DEAL or (kind in _OF_THE_BID and draft.scores_only)
    return last if goes_back else draft


def _without_tag(deal: Draft, name: str) -> Draft:
    kind = SPELLINGS.get(name.lower())
    if kind is None or kind in _NEED_BRACKETS or kind.name in HEADER_TAGS:
        hint = "write it as delete hand 2, or as hand 2 delete renege."
        raise RefusedError("delete takes a hand and its number, or one of a hand's tags", hint)
    if kind not in deal.deal:
        raise RefusedError(f"hand {deal.label} has no {kind.name}")
    if kind is Tags.result:
        raise RefusedError("a hand needs its Result", "give the right one, or delete the hand.")
    return deal.without(kind).require_valid()


def with_comment(draft: Draft, text: str) -> Draft:
    text = text.strip()
    if not text or "{" in text or "}" in text:
        reason = "a comment cannot have a brace inside it" if text else "the comment is empty"
        raise RefusedError(reason, "type { and then the text, on one line.")
    if draft.is_blank:
        comments = [*draft.opening.comments, Comment(text)]
        return replace(draft, opening=replace(draft.opening, comments=comments))
    if draft.deal.tricks:
        return draft.with_text(after_last_card(draft), f" {{{text}}}")
    has_line_comment = ";" in draft.text[last_entry_end(draft.text, draft.deal) : draft.end]
    is_from_earlier_run = draft.is_from_file and draft.is_left and not draft.is_correction
    gap = "\n" if has_line_comment or is_from_earlier_run else " "
    return draft.with_text(draft.end, f"{gap}{{{text}}}")


def _with_tag_pairs(draft: Draft, last: Draft, line: str) -> Draft:
    block, *others = read_notation(tidied(line))
    tags = list(block.tags.values())
    if block.faults:
        raise RefusedError.of(block.faults[0])
    if others or block.repeats or block.calls or block.tricks or any(t.comments for t in tags):
        raise RefusedError("a line of tags can hold only tags, and each of them once")
    # Several tags that begin with the bid are a deal of their own.
    if len(tags) == 1 or (tags and tags[0].kind not in _OF_THE_BID):
        draft = _deal_for(tags[0].kind, draft, last)
    for tag in tags:
        if tag.kind in _OF_THE_PLAY:
            raise RefusedError(f"{tag.kind.name} is written for you, from the calls and the cards")
        draft = _with_tag(draft, tag.kind, tag.text)
    return draft


def _with_tag(deal: Draft, kind: TagKind[Any], text: str) -> Draft:
    value = None if text == "?" else deal.value(kind, text)
    if _comes_too_soon(kind, deal):
        reason = f"{kind.name} follows a deal, and there is none here for it to follow"
        hint = f"for an earlier hand, put its number first: hand N {kind.name.lower()} {text}"
        raise RefusedError(reason, hint if deal.checker.deals else None)
    if kind is Tags.result:
        deal, _ = results.without_claim(deal)
    if kind is Tags.reneges and value and not deal.deal.tricks:
        value = (*(deal.deal.reneges or ()), *value)
    if kind is Tags.reneges and value:
        return results.with_books_if_needed(deal, deal.with_value(kind, value))
    if kind.name not in HEADER_TAGS:
        return deal.with_value(kind, value).require_valid()
    if kind is Tags.game and value is None:
        raise RefusedError("the game must be Whist or Bid Whist")
    return deal.with_match_tags(kind.tag(value)).require_valid()


def _comes_too_soon(kind: TagKind[Any], deal: Draft) -> bool:
    """Whether a tag that follows a deal would go to one that has not been played."""
    if kind not in _FOLLOW_A_DEAL or kind is Tags.end:
        return False
    # In Bid Whist a result needs a bid, which a line of scores would have given with it.
    lacks_bid = kind is Tags.result and deal.scores_only and deal.header.game != WHIST
    may_be_for_the_last = deal.checker.deals and (kind is Tags.reneges or lacks_bid)
    return deal.is_blank or bool(may_be_for_the_last and is_only_named(deal.deal))
