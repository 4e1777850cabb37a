"""Faults in reading a file: its syntax, its size, and text with two readings."""

from whistfmt.game.seats import Seat
from whistfmt.record.corrections import Removal
from whistfmt.record.faults import GAME, Example, Fault, Words, cause
from whistfmt.record.limits import MAX_ALTERNATIVE_NESTING, MAX_LINE, MAX_SYNTAX_ERRORS
from whistfmt.record.places import Place
from whistfmt.record.sentences import Sentence, TagPart, list_of
from whistfmt.record.words import quoted


class Syntax(Fault):
    """Text that is not a tag, a comment, a call or a trick. Reading goes on after it. In JSON and
    YAML, it is malformed text or a value of the wrong shape."""

    code = "syntax"
    example = Example(f'$Friday at the club\n{GAME}[Result "NS 8"]', "", "; ")


class DoubtfulReading(Fault):
    """Text that can be read in two ways, such as a comment that swallows tags, or a match tag that
    ends one deal and may be meant for the next. The message says how it was read."""

    code, is_warning = "doubtful-reading", True
    example = Example(GAME + '[Hand "1"]$ [Result "NS 8"]', ";", "")

    @cause
    def hidden_by_comment(self, hidden: str) -> Words:
        what = "a version line" if hidden[0] == "%" else f"the tag {hidden[:60]}"
        hint = "end the comment before it, or put the comment on a line of its own if it is meant."
        return f"this comment hides {what}, which is not read", hint

    @cause
    def trailing_tag(self, name: str) -> Words:
        hint = "for the deal above, move it before that deal's other tags; "
        hint += "for the next deal, put a blank line before it."
        return f"{name} ends this deal and is read as its own, but may be meant for the next", hint

    @cause
    def before_next_hand(self, name: str) -> Words:
        hint = "for the next deal, put it after Hand; for the deal above, put Hand on a new line."
        return f"{name} is on the next deal's line, but is read as part of the deal above", hint

    @cause
    def split_deal(self) -> Words:
        hint = 'for one deal, remove the blank line; for two, give this one a [Hand "..."] tag.'
        message = "this is read as a new deal, but the deal above has no result, and may go on here"
        return message, hint

    @cause
    def above_headings(self) -> Words:
        hint = "give the game or the rules in a column, Game or Rules, or with --game or --rules."
        return "this row is above the headings, so it is only kept as a comment", hint

    @cause
    def seat_or_team(self, seat: Seat, team: str) -> Words:
        message = f"this is read as the seat {seat}, but the team {team} is on the other side"
        return message, f"write {seat.side.other} for the team, or {seat.side} for {seat}'s side."

    @cause
    def cards_in_comment(self) -> Words:
        hint = "separate the suits with spaces or commas; put a note about cards in braces."
        return "a semicolon begins a comment, so these cards are not in the hand", hint

    @cause
    def plays_in_comment(self) -> Words:
        hint = "separate the tricks with spaces or their numbers; put a note about cards in braces."
        return "a semicolon begins a comment, so the cards after it are not in this line", hint

    @cause
    def letter_or_name(self, letter: str, named: str, in_books: Seat) -> Words:
        message = f"{letter} is read here as {named}, but in Deal and the play it is {in_books}"
        return message, "write N, E, S or W throughout."

    @cause
    def pbn_repeat(self, name: str) -> Words:
        hint = "if another game begins here, put a blank line before it."
        return f"{name} is given twice in one game, so this one is only kept as a comment", hint

    @cause
    def leader_unknown(self, trick: int) -> Words:
        message = f"nothing shows who leads trick {trick}, so its cards are taken as unknown"
        return message, "begin the row with its leader, as in N: SA ST S7 S4."

    @cause
    def label_left_out(self, name: str) -> Words:
        hint = f"if it is the same {name.lower()} at another table, write it in every row."
        return f"this cell is empty, and {name} does not repeat the one above", hint

    @cause
    def total_kept(self) -> Words:
        message = "the empty total is read as unchanged, but an earlier row may have ended the game"
        return message, "write both sides' totals, or give each row's bidder."

    @cause
    def points_left_out(self) -> Words:
        return "this side's points are left out, and are read as 0", "write them, even if 0."

    @cause
    def same_hand(self, label: str) -> Words:
        message = f"Hand {label[:60]} is given twice, so this is read as a deal with nothing in it"
        return message, "if it was typed twice, remove it.", Removal(self.at)

    @cause
    def sums(self) -> Words:
        hint = "if it is a deal, begin the row with its hand or table; otherwise it can be removed."
        return "this row seems to be the sum of the others, so it is only kept as a comment", hint

    @cause
    def bare_boston(self) -> Words:
        message = "Boston is a bid of 7, but this one has no direction, so it is read as uptown"
        return message, "write Boston up, Boston down or Boston no trump."

    @cause
    def computed_trick(self, trick: int) -> Words:
        hint = "to change the deal, change its play; then delete computed, which is only output."
        return f"trick {trick} under computed differs from the play, and is not read", hint

    @cause
    def void_denied(self, reason: str) -> Words:
        hint = "Void gives the reason why a deal does not count; if it counts, remove the tag."
        return f"this deal is read as void, for the reason {quoted(reason)}", hint


class NoDeals(Fault):
    """The file is empty, or has only headers and comments."""

    code = "no-deals"
    example = Example(GAME.rstrip() + "$", "", '\n[Result "NS 8"]')

    @cause
    def empty(self) -> Words:
        tags = (TagPart("Hand", "1"), TagPart("Deal", "..."), TagPart("Result", "NS 9"))
        hint = Sentence("a deal needs a tag such as ", list_of(tags, "or"), ".")
        hint += " For a file in another format, such as CSV, give --from."
        return "this file holds no deals", hint


class TooLarge(Fault):
    """The file is past a limit, and reading stops there: 256 MB a file, 10,000 characters a line of
    notation or 100,000 of CSV, 256 columns, 100 unreadable lines, 5 levels of alternatives, 32
    levels of nesting in data, or any YAML alias."""

    code = "too-large"
    example = Example(GAME + '[Result "NS 8"]\n{$}', "x" * MAX_LINE, "a note,\nover two lines")

    @classmethod
    def long_line(cls, start: int, limit: int = MAX_LINE) -> "TooLarge":
        message = f"this line has over {limit:,} characters; reading stops here"
        return cls.fatal((start, start + limit), message)

    @classmethod
    def many_errors(cls, at: Place, unread: str, hint: str | None = None) -> "TooLarge":
        """Returns the fault that stops the reading. `unread` is "lines", "rows" or "values"."""
        message = f"over {MAX_SYNTAX_ERRORS} {unread} cannot be read; reading stops here"
        return cls.fatal(at, message, hint)

    @classmethod
    def deep_alternative(cls, at: Place) -> "TooLarge":
        message = f"alternatives are nested over {MAX_ALTERNATIVE_NESTING} deep; reading stops here"
        return cls.fatal(at, message, "write the inner line out as an alternative of its own.")
