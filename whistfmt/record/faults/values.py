"""Faults in what a tag, a call or a trick says: values that mean nothing."""

import re
from dataclasses import replace
from typing import Literal

from whistfmt.game.rules import OPTIONS, PRESETS, Game, Objection, Rules, other_game
from whistfmt.game.seats import Pair
from whistfmt.record import corrections as to
from whistfmt.record.faults import GAME, PLAY, Example, Fault, Words, cause
from whistfmt.record.sentences import Sentence, TagPart, list_of
from whistfmt.record.spellings import spell_pair
from whistfmt.record.values import GAME_CLAIMS, SideBooks, Unreadable
from whistfmt.record.words import (
    choose_from,
    counted,
    describe_suspect_character,
    listed,
    nearest,
    quoted,
)

_UNRECORDED_CARD = (
    "write - or x for a card that nobody recorded; a ? marks the card before it as a mistake."
)
NumberingSlip = Literal["moved", "lost"]
_AMBIGUOUS = {"D": ("diamonds", "downtown", "Down"), "H": ("hearts", "high", "Up")}


def _meaningless(name: str, expects: str, typed: Unreadable) -> str:
    message = typed.reason or f"{name} must be {expects}, not {quoted(typed.text)}"
    return message + describe_suspect_character(typed.text)


class BadValue(Fault):
    """A card, call, seat or tag value that cannot be read, a tag of the other game, or a trick of
    the wrong length or number."""

    code = "bad-value"
    example = Example(PLAY + "1. N: SA ST $ S4\n*", "S1", "S7")

    @cause
    def meaningless(self, name: str, expects: str, typed: Unreadable, hint: str | None) -> Words:
        return _meaningless(name, expects, typed), hint

    @cause
    def other_games_tag(self, game: Game, name: str, others: list[str]) -> Words:
        hint = "remove it, or correct Game."
        hint = f"so are {listed(others)}; is Game wrong?" if others else hint
        removal = [] if others or name == "Auction" else [to.Removal(self.at)]
        return f"{name} is a {other_game(game)} tag, and this deal is {game}", hint, *removal

    @cause
    def not_a_call(self, typed: Unreadable) -> Words:
        word, hint = typed.text, "a call is Pass, or a number with Up, Down or NT"
        meant = []
        if len(word) == 2 and word[0].isdigit() and word[1].upper() in _AMBIGUOUS:
            suit, direction, spelling = _AMBIGUOUS[word[1].upper()]
            hint = f"it could be {suit} or {direction}: for {direction}, write {word[0]}{spelling}"
            meant = [to.NewText(self.at, word[0] + spelling)]
        message = f"{quoted(word)} is not a call{describe_suspect_character(word)}"
        return message, f"{hint}; the suit goes in Contract.", *meant

    @cause
    def not_a_card(self, trick: int, word: str) -> Words:
        hint = "a card is a suit and a rank with no space inside, as in SA or HT, or BJ or LJ."
        message = f"{quoted(word)} is not a card{describe_suspect_character(word)}"
        if not word.strip("?xX"):
            return message, _UNRECORDED_CARD, to.NewText(self.at, "-")
        if re.fullmatch(r"\(?[0-9]+\.?\)", word):
            number = f"{word.strip('(.)')}."
            return message, f"number the trick as {number}", to.NewText(self.at, number)
        if word.startswith("("):
            hint = "end the alternative with ). A semicolon makes a comment of all after it."
            return "this ( is never closed", hint
        if word.endswith(")"):
            hint = "no ( opens this alternative."
        elif "^" in word:
            hint = "one ^R or ^L stands before its card, as in ^R D9."
        elif word.endswith(":"):
            hint = "write one trick a line, with its leader first: a seat, or a player's name."
        elif word.startswith("!"):
            hint = "a ! or ? goes after its card, as in SA!."
        return message, hint

    @cause
    def alternative_before_cards(self, trick: int) -> Words:
        hint = "an alternative stands after the card that it replaces, and ends with )."
        return "this ( comes before the trick's first card", hint

    @cause
    def alternative_to_call(self) -> Words:
        return "only a card can have alternatives", "name another call in a comment, in braces."

    @cause
    def not_a_play(self, word: str) -> Words:
        hint = "parentheses hold another line of play, as in (H5 10. CT x = NS 8). "
        hint += "A claim begins with =, and a remark goes in braces."
        if word.isdigit():
            hint = "a card has no space inside, as in C2, and a trick's number has a dot, as in 2."
        elif word.startswith("^"):
            hint = "an alternative holds only legal play, so it has no ^R or ^L."
        return f"{quoted(word)} is not a card, a suit or x{describe_suspect_character(word)}", hint

    @cause
    def empty_alternative(self) -> Words:
        return "this alternative has no play", "begin it with a card, a suit, or x for any card."

    @cause
    def not_a_claim(self, typed: Unreadable) -> Words:
        hint = f"claim a result, such as NS 8, or else {listed(GAME_CLAIMS, 'or')}."
        return typed.reason or f"{quoted(typed.text)} is not a claim", typed.remedy or hint

    @cause
    def misnumbered_play(self, trick: int, number: int, due: int) -> Words:
        hint = "an alternative skips no turn, so write x for each card that does not matter."
        return f"this play is numbered as trick {number}, but it falls in trick {due}", hint

    @cause
    def not_four_cards(self, trick: int, count: int) -> Words:
        hint = _UNRECORDED_CARD if count < 4 else "write one trick a line."
        return f"trick {trick} has {counted(count, 'card')}, not 4", hint

    @cause
    def wrapped_trick(self, trick: int) -> Words:
        hint = "join the two lines: a trick is one line."
        return f"trick {trick} is split over two lines", hint, to.JoinedLines(self.at)

    @cause
    def negative_total(self, name: str, total: Pair) -> Words:
        hint = "a hyphen before a number is a minus sign; if the points were won, leave it out."
        return f"{name} is {spell_pair(total)}, but a total in Whist cannot be negative", hint

    @cause
    def too_many_tricks(self, count: int, rules: Rules) -> Words:
        hint = "the discards are the first book." if rules.kitty_size else None
        what = "this end position" if rules.end_position else "a deal"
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
    def result_names_no_side(self, written: str) -> Words:
        hint = "write it as NS 9, or NS 9 EW 4."
        return f"Result {written} names no side, and Whist has no declarer", hint

    @cause
    def books_in_either_order(self, books: SideBooks) -> Words:
        first, second = books.ns, books.ew
        message = f"Result {first}-{second} is ambiguous: NS come first, but EW are the declarers"
        hint = f"name the side: EW {first} if that is what they took, or else NS {first}."
        return message, hint, to.NewValue(self.at, f"EW {first}")

    @cause
    def result_miscounted(self, written: str, rules: Rules) -> Words:
        hint = None
        if rules.end_position:
            hint = "in an end position, Result counts only the books that are left."
        return f"Result {written} does not add up to {counted(rules.books, 'book')}", hint

    @cause
    def honours_not_in_rules(self) -> Words:
        rules = list_of((TagPart("Rules", "english"), TagPart("Rules", "honours=yes")), "or")
        hint = Sentence("write ", rules, " if the table counts them.")
        return "these rules have no honours", hint

    @cause
    def whist_penalty(self, penalty: str | None) -> Words:
        hint = "in Bid Whist the penalty is books, or none."
        return f"the penalty {penalty} belongs to Whist", hint

    @cause
    def after_the_end(self) -> Words:
        return "the deal is over, so there is no move to make", None

    @cause
    def game_already_over(self, standing: Pair) -> Words:
        hint = "Standing is the score before this deal; a new game starts at NS 0 EW 0."
        return f"at {spell_pair(standing)} the game is already over", hint


class KeptAsText(BadValue):
    """A value that means nothing, in a tag that stored files may use for any text."""

    is_warning = True

    @cause
    def meaningless(self, name: str, expects: str, typed: Unreadable, hint: str | None) -> Words:
        return f"{_meaningless(name, expects, typed)}, so it is only kept as text", hint

    @cause
    def whole_deal(self, written: str) -> Words:
        message = f"Taken is {written}, but this is a whole deal, so it is only kept as text"
        return message, "Taken is for an end position; the books of a whole deal go in Result."


class BadRules(Fault):
    """A preset or option in Rules is unknown, belongs to the other game, has a value that it cannot
    take, or contradicts another. Until it is corrected, the deals are not scored."""

    code = "bad-rules"
    example = Example(GAME + '[Rules "english $"]\n[Result "NS 8"]', "taget=7", "target=7")

    @cause
    def meaningless(self, name: str, expects: str, typed: Unreadable, hint: str | None) -> Words:
        return _meaningless(name, expects, typed), hint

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
            message = f"{setting} needs trumps to be known before the kitty is taken, "
            message += "but here a bid is only a number"
            return message, "add name-trump=before-kitty."
        if reason == "bad value":
            message = f"{name} cannot be {quoted(value)}" if value else f"{name} needs a value"
            hint = choose_from(value, options[name].choices, f"{name}= takes")
            meant = nearest(value, options[name].choices)
            if meant in options[name].words:
                return message, hint, to.NewText(self.at, f"{name}={meant}")
            return message, hint
        hint = choose_from(name, [*PRESETS[game], *options], f"{game} has")
        other = other_game(game)
        if name in PRESETS[other] or any(name == option.name for option in OPTIONS[other]):
            return f"{name} belongs to {other}, not {game}", hint
        message = (
            f"{quoted(name)} is not a preset or option of {game}{describe_suspect_character(name)}"
        )
        if meant := nearest(name, [*PRESETS[game], *options]):
            return message, hint, to.NewText(self.at, str(replace(setting, name=meant)))
        return message, hint
