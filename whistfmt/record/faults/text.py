"""Faults in how a record is written: its syntax, its tags and their values."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from whistfmt.game.auction import Contract
from whistfmt.game.rules import GAMES, OPTIONS, PRESETS, WHIST, Game, Objection, Rules
from whistfmt.game.seats import Pair, Seat
from whistfmt.record import corrections as to
from whistfmt.record.faults import GAME, PLAY, Example, Fault, Words, cause
from whistfmt.record.limits import MAX_LINE, MAX_SYNTAX_ERRORS
from whistfmt.record.places import CellPlace, Place
from whistfmt.record.spellings import spell_pair
from whistfmt.record.values import SideBooks, Unreadable
from whistfmt.record.words import choose_from, counted, listed, nearest, oddity, quoted

if TYPE_CHECKING:
    from whistfmt.record.tags import Tag, Tags

_UNRECORDED_CARD = (
    "write - or x for a card that nobody recorded; a ? marks the card before it as a mistake."
)
NumberingSlip = Literal["moved", "lost"]
_AMBIGUOUS = {"D": ("diamonds", "downtown", "Down"), "H": ("hearts", "high", "Up")}


def _meaningless(tag: "Tag[Any]") -> tuple[str, str | None]:
    typed, codec = tag.unreadable or Unreadable(tag.text), tag.kind.codec
    message = typed.reason or f"{tag.kind.name} must be {codec.expects}, not {quoted(tag.text)}"
    return message + oddity(tag.text), typed.remedy or codec.hint


class Syntax(Fault):
    """Text that is not a tag, a comment, a call or a trick. Reading goes on after it. In JSON and
    YAML, it is malformed text or a value of the wrong shape."""

    code = "syntax"
    example = Example(f'$Friday at the club\n{GAME}[Result "NS 8"]', "", "; ")


class BadValue(Fault):
    """A card, call, seat or tag value that means nothing, a tag of the other game, or a trick of
    the wrong length or number."""

    code = "bad-value"
    example = Example(PLAY + "1. N: SA ST $ S4\n*", "S1", "S7")

    @cause
    def meaningless(self, tag: "Tag[Any]") -> Words:
        return _meaningless(tag)

    @cause
    def other_games_tag(self, game: Game, name: str, others: list[str]) -> Words:
        hint = "remove it, or correct Game."
        hint = f"so are {listed(others)}; is Game wrong?" if others else hint
        removal = [] if others or name == "Auction" else [to.Removal(self.at)]
        return f"{name} is a {GAMES[game == WHIST]} tag, and this deal is {game}", hint, *removal

    @cause
    def not_a_call(self, typed: Unreadable) -> Words:
        word, hint = typed.text, "a call is Pass, or a number with Up, Down or NT"
        meant = []
        if len(word) == 2 and word[0].isdigit() and word[1].upper() in _AMBIGUOUS:
            suit, direction, spelling = _AMBIGUOUS[word[1].upper()]
            hint = f"it could be {suit} or {direction}: for {direction}, write {word[0]}{spelling}"
            meant = [to.NewText(self.at, word[0] + spelling)]
        message = f"{quoted(word)} is not a call{oddity(word)}"
        return message, f"{hint}; the suit goes in Contract.", *meant

    @cause
    def not_a_card(self, trick: int, word: str) -> Words:
        hint = "a card is a suit and a rank with no space inside, as in SA or HT, or BJ or LJ."
        message = f"{quoted(word)} is not a card{oddity(word)}"
        if not word.strip("?xX"):
            return message, _UNRECORDED_CARD, to.NewText(self.at, "-")
        if word[:1].isdigit() and word.endswith(")") and "^" not in word:
            number = f"{word[:-1]}."
            return message, f"number the trick as {number}", to.NewText(self.at, number)
        if "^" in word:
            hint = "one ^R or ^L stands before its card, as in ^R D9."
        elif word.endswith(":"):
            hint = "write one trick a line, with its leader first: a seat, or a player's name."
        elif word.startswith("!"):
            hint = "a ! or ? goes after its card, as in SA!."
        return message, hint

    @cause
    def not_four_cards(self, trick: int, count: int) -> Words:
        hint = _UNRECORDED_CARD if count < 4 else "write one trick a line."
        return f"trick {trick} has {counted(count, 'card')}, not 4", hint

    @cause
    def wrapped_trick(self, trick: int) -> Words:
        hint = "join the two lines: a trick is one line."
        return f"trick {trick} is split over two lines", hint, to.JoinedLines(self.at)

    @cause
    def negative_total(self, tag: "Tag[Any]") -> Words:
        hint = "a hyphen before a number is a minus sign; if the points were won, leave it out."
        return f"{tag.kind.name} is {tag.text}, but a total in Whist cannot be negative", hint

    @cause
    def too_many_tricks(self, count: int, rules: Rules) -> Words:
        hint = "the discards are the first book." if rules.kitty_size else None
        what = "this end position" if rules.ending else "a deal"
        return f"the play has {count} tricks, and {what} has {rules.hand_size}", hint

    @cause
    def misnumbered(self, trick: int, number: int, slip: NumberingSlip | None, skip: int) -> Words:
        due = trick + skip
        message = f"this trick is numbered {number + skip}, where trick {due} should come"
        if slip == "moved":
            return message, "the lines are out of order."
        if slip == "lost":
            hint = "a line is missing; write - - - - for a trick that nobody recorded."
            lost = [to.LineBefore(self.at, f"{n}. - - - -") for n in range(due, number + skip)]
            return message, hint, *lost
        return message, f"tricks are numbered from {skip + 1}.", to.NewNumber(self.at, due)

    @cause
    def repeated_trick(self, trick: int, has_remarks: bool) -> Words:
        words = "this line repeats another trick", "remove one of the two."
        return words if has_remarks else (*words, to.Removal(self.at))

    @cause
    def result_names_no_side(self, tag: "Tag[Any]") -> Words:
        hint = "write it as NS 9, or NS 9 EW 4."
        return f"Result {tag.text} names no side, and Whist has no declarer", hint

    @cause
    def books_in_either_order(self, books: SideBooks) -> Words:
        first, second = books.ns, books.ew
        message = f"Result {first}-{second} is ambiguous: NS come first, but EW are the declarers"
        hint = f"name the side: EW {first} if that is what they took, or else NS {first}."
        return message, hint, to.NewValue(self.at, f"EW {first}")

    @cause
    def result_miscounted(self, tag: "Tag[Any]", rules: Rules) -> Words:
        hint = (
            "in an end position, Result counts only the books that are left."
            if rules.ending
            else None
        )
        return f"Result {tag.text} does not add up to {counted(rules.books, 'book')}", hint

    @cause
    def honours_not_in_rules(self) -> Words:
        hint = 'write [Rules "english"] or [Rules "honours=yes"] if the table counts them.'
        return "these rules have no honours", hint

    @cause
    def whist_penalty(self, penalty: str | None) -> Words:
        return (
            f"the penalty {penalty} belongs to Whist",
            "in Bid Whist the penalty is books, or none.",
        )

    @cause
    def after_the_end(self) -> Words:
        return "the deal is over, so there is no move to make", None

    @cause
    def game_already_over(self, standing: Pair) -> Words:
        hint = "Standing is the score before this deal; a new game starts at NS 0 EW 0."
        return f"at {spell_pair(standing)} the game is already over", hint


class KeptAsText(BadValue):
    """Release 1 let these tags hold any text."""

    is_warning = True

    @cause
    def unread(self, tag: "Tag[Any]") -> Words:
        message, hint = _meaningless(tag)
        return f"{message}, so it is only kept as text", hint

    @cause
    def whole_deal(self, tag: "Tag[Any]") -> Words:
        message = f"Taken is {tag.text}, but this is a whole deal, so it is only kept as text"
        return message, "Taken is for an end position; the books of a whole deal go in Result."


class MissingTag(Fault):
    """The record does not name its game, or has play with no trump, direction or first leader."""

    code, depends_on_rules = "missing-tag", (WHIST,)
    example = Example('$[Result "NS 8"]', "", GAME)

    @cause
    def game(self, block: "Tags") -> Words:
        games = [tag.kind.game for tag in block.tags.values() if tag.kind.game]
        lines = [f'[Game "{game}"]' for game in games[:1] or GAMES]
        hint = f"begin the file with {' or '.join(lines)}, or give --game."
        if isinstance(self.at, CellPlace):
            hint = "add a column Game with Whist or Bid Whist in its first row, or give --game."
        message = "no Game tag says which game this is"
        if "gamecode" in block.tags:
            hint = "this looks like a Trickster Cards record: name it .ptn, or give --from ptn."
            return message, hint
        if "vulnerable" in block.tags:
            return message, "this looks like bridge's PBN: name it .pbn, or give --from pbn."
        return (message, hint, to.NewTag(self.at, "Game", games[0])) if games else (message, hint)

    @cause
    def trump(self, game: Game, contract: Contract | None) -> Words:
        need, hint = "the trump suit", 'add [TurnUp "H7"] or [Trump "H"], with this deal\'s trumps.'
        if game != WHIST:
            hint = 'give it in Contract, as in [Contract "4 Downtown Spades"].'
            if not (contract and contract.direction):
                need = "the direction" if contract and contract.trump else "the trump and direction"
        return f"the play cannot be followed without {need}", hint

    @cause
    def bridge_contract(self) -> Words:
        hint = "add the Contract tag to the PBN, such as 4H; its auction is only kept as a comment."
        return "the play cannot be followed without a Contract, to give the trump suit", hint

    @cause
    def leader(self) -> Words:
        hint = 'name the seat, as in [Play "N"].'
        return "the play cannot be followed without a first leader", hint

    @cause
    def declarer(self) -> Words:
        hint = 'add it, as in [Declarer "N"].'
        return "the play cannot be followed without the declarer's seat", hint


class DuplicateTag(Fault):
    """A tag stands twice in one deal or header. Often the blank line between two deals is
    missing."""

    code = "duplicate-tag"
    example = Example(GAME + '[Result "NS 8"]\n$[Result "EW 7"]', "", "\n")

    @cause
    def repeated(self, name: str, in_deal: bool, begins_deal: bool) -> Words:
        hint = "is a blank line missing before this tag? If not, remove one of the two."
        message = f"{name} is given twice in one {'deal' if in_deal else 'header'}"
        return (message, hint, to.LineBefore(self.at, "")) if begins_deal else (message, hint)

    @cause
    def typed_twice(self, name: str) -> Words:
        message = f"{name} is given twice, with the same value"
        return message, "remove one of the two.", to.Removal(self.at)


class UnknownTag(Fault):
    """A tag that looks meant for one of the notation's, or a PTN option that is not known. It is
    kept as text and has no effect."""

    code, is_warning = "unknown-tag", True
    example = Example(GAME + '[$ "N"]\n[Result "NS 8"]', "Delaer", "Dealer")

    @cause
    def misspelt(self, name: str, meant: str) -> Words:
        message = f"{name} is not a tag of the notation, so it is only kept as text{oddity(name)}"
        return message, f"did you mean {meant}?", to.NewName(self.at, meant)

    @cause
    def heading(self, heading: str, meant: str) -> Words:
        message = f"{quoted(heading)} is not a known heading, so its column is only kept as text"
        return message + oddity(heading), f"did you mean {meant}?"

    @cause
    def ptn_kitty(self) -> Words:
        hint = "if the table played the kitty otherwise, this record's books and score are wrong."
        return "the record does not say that the bidder gets the kitty, so that is assumed", hint

    @cause
    def ptn_option(self, option: str) -> Words:
        hint = "if it changes the rules, convert the record to whist and correct its Rules tag."
        return f"the option {quoted(option)} is not known, so it is not applied", hint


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
        hint = "for the deal above, move it before that deal's other tags; for the next deal, put "
        message = f"{name} ends this deal and is read as its own, but may be meant for the next"
        return message, hint + "a blank line before it."

    @cause
    def before_next_hand(self, name: str) -> Words:
        hint = "for the next deal, put it after Hand; for the deal above, put Hand on a new line."
        return f"{name} is on the next deal's line, but is read as part of the deal above", hint

    @cause
    def split_deal(self) -> Words:
        hint = 'for one deal, remove the blank line; for two, give this one a [Hand "..."] tag.'
        return (
            "this is read as a new deal, but the deal above has no result, and may go on here",
            hint,
        )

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
        message = "the empty total is read as unchanged, but a set may have ended the game above"
        return message, "write both sides' totals, or give each row's bidder."

    @cause
    def same_hand(self, label: str) -> Words:
        message = f"Hand {label[:60]} is given twice, so this is read as a deal with nothing in it"
        return message, "if it was typed twice, remove it.", to.Removal(self.at)

    @cause
    def sums(self) -> Words:
        hint = "if it is a deal, begin the row with its hand or table; otherwise it can be removed."
        return "this row is taken to add up the others, so it is only kept as a comment", hint

    @cause
    def match_goes_on(self, name: str, by_total: bool) -> Words:
        carried = "Total carries the running score" if by_total else "the deals carry the rotation"
        hint = f"if a new match starts here, {'Total' if by_total else 'the trumps'} must start "
        hint += f"afresh too; if not, {name} should not change."
        return f"{name} changes here, but {carried} across it, so the match goes on", hint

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


class BadRules(Fault):
    """A preset or option in Rules is unknown, belongs to the other game, has a value that it cannot
    take, or contradicts another. Until it is corrected, the deals are not scored."""

    code = "bad-rules"
    example = Example(GAME + '[Rules "english $"]\n[Result "NS 8"]', "taget=7", "target=7")

    @cause
    def meaningless(self, tag: "Tag[Any]") -> Words:
        return _meaningless(tag)

    @cause
    def ptn_options(self) -> Words:
        return "GameOptionsJson is not a JSON object", None

    @cause
    def setting(self, game: Game, objection: Objection) -> Words:
        setting, reason, earlier = objection
        name, value, options = setting.name, setting.value or "", {o.name: o for o in OPTIONS[game]}
        if reason == "misplaced preset":
            hint = f"give {listed(list(PRESETS[game]), 'or')}, then options."
            return f"the preset {name} must come first, and there can be only one", hint
        if reason == "contradiction":
            return f"{setting} contradicts {earlier}", "keep one of the two."
        if reason == "no kitty":
            hint = "use jokers=0, or play with a kitty."
            return f"{setting} contradicts kitty=no, which deals 13 cards each", hint
        if reason == "named late":
            message = (
                f"{setting} needs the trump before the kitty is taken, and a bare number lacks it"
            )
            return message, "add name-trump=before-kitty."
        if reason == "bad value":
            message = f"{name} cannot be {quoted(value)}" if value else f"{name} needs a value"
            hint = choose_from(value, options[name].choices, f"{name}= takes")
            meant = nearest(value, options[name].choices)
            is_word = meant in options[name].words
            return message, hint, *[to.NewText(self.at, f"{name}={meant}")] * is_word
        hint = choose_from(name, [*PRESETS[game], *options], f"{game} has")
        other = GAMES[game == WHIST]
        if name in PRESETS[other] or any(name == option.name for option in OPTIONS[other]):
            return f"{name} belongs to {other}, not {game}", hint
        message = f"{quoted(name)} is not a preset or option of {game}{oddity(name)}"
        if meant := nearest(name, [*PRESETS[game], *options]):
            return message, hint, to.NewText(self.at, str(replace(setting, name=meant)))
        return message, hint


class NoDeals(Fault):
    """The file is empty, or has only headers and comments."""

    code = "no-deals"
    example = Example(GAME.rstrip() + "$", "", '\n[Result "NS 8"]')

    @cause
    def empty(self) -> Words:
        hint = 'a deal needs a tag such as [Hand "1"], [Deal "..."] or [Result "NS 9"].'
        return "this file holds no deals", hint


class TooLarge(Fault):
    """The file is past a limit, and reading stops there: 256 MB a file, 10,000 characters a line of
    notation or 100,000 of CSV, 256 columns, 100 unreadable lines, 32 levels of nesting, or any
    YAML alias."""

    code = "too-large"
    example = Example(GAME + '[Result "NS 8"]\n{$}', "x" * MAX_LINE, "a note,\nover two lines")

    @classmethod
    def long_line(cls, start: int, limit: int = MAX_LINE) -> "TooLarge":
        message = f"this line has over {limit:,} characters; reading stops here"
        return cls.fatal((start, start + limit), message)

    @classmethod
    def many_errors(cls, at: Place, unread: str, hint: str | None = None) -> "TooLarge":
        """`unread` is what cannot be read: lines, rows or values."""
        message = f"over {MAX_SYNTAX_ERRORS} {unread} cannot be read; reading stops here"
        return cls.fatal(at, message, hint)
