"""Faults in which tags a deal has: one missing, repeated or misspelt."""

from typing import Literal

from whistfmt.game.auction import Contract
from whistfmt.game.rules import GAMES, WHIST, Game
from whistfmt.record.corrections import LineBefore, NewName, NewTag, Removal
from whistfmt.record.faults import GAME, Example, Fault, Words, cause
from whistfmt.record.places import CellPlace
from whistfmt.record.sentences import Sentence, TagPart, Text, list_of
from whistfmt.record.words import describe_suspect_character, quoted


class MissingTag(Fault):
    """The record does not name its game, has play with no trump, direction or first leader, or
    has a whole game with no Total."""

    code, depends_on_rules = "missing-tag", (WHIST,)
    example = Example('$[Result "NS 8"]', "", GAME)

    @cause
    def game(self, likely: Game | None, looks_like: Literal["ptn", "pbn"] | None) -> Words:
        """`likely` is the game that the deal's other tags belong to."""
        message = "no Game tag says which game this is"
        if looks_like:
            what = "a Trickster Cards record" if looks_like == "ptn" else "bridge's PBN"
            remedy = f"name it .{looks_like}, or give --from {looks_like}"
            return message, f"this looks like {what}: {remedy}."
        games = [likely] if likely else GAMES
        tags = list_of((TagPart("Game", game) for game in games), "or")
        hint: Text = Sentence("begin the file with ", tags, ", or give --game.")
        if isinstance(self.at, CellPlace):
            hint = "add a column Game with Whist or Bid Whist in its first row, or give --game."
        return (message, hint, NewTag(self.at, "Game", likely)) if likely else (message, hint)

    @cause
    def trump(self, game: Game, contract: Contract | None) -> Words:
        need = "the trump suit"
        if game == WHIST:
            tags = list_of((TagPart("TurnUp", "H7"), TagPart("Trump", "H")), "or")
            hint = Sentence("add ", tags, ", with this deal's trumps.")
        else:
            example = TagPart("Contract", "4 Downtown Spades")
            hint = Sentence("give it in Contract, as in ", example, ".")
            if not (contract and contract.direction):
                need = "the direction" if contract and contract.trump else "the trump and direction"
        return f"the play cannot be followed without {need}", hint

    @cause
    def total(self) -> Words:
        hint = Sentence("give both sides' points, as in ", TagPart("Total", "NS 7 EW 4"), ", or ")
        hint += Sentence("the winner, as in ", TagPart("End", "NS win"), ".")
        return "this game has no Total, so its winner is unknown", hint

    @cause
    def bridge_contract(self) -> Words:
        hint = "add the Contract tag to the PBN, such as 4H; its auction is only kept as a comment."
        return "the play cannot be followed without a Contract, to give the trump suit", hint

    @cause
    def leader(self) -> Words:
        hint = Sentence("name the seat, as in ", TagPart("Play", "N"), ".")
        return "the play cannot be followed without a first leader", hint

    @cause
    def declarer(self) -> Words:
        hint = Sentence("add it, as in ", TagPart("Declarer", "N"), ".")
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
        return (message, hint, LineBefore(self.at, "")) if begins_deal else (message, hint)

    @cause
    def typed_twice(self, name: str) -> Words:
        message = f"{name} is given twice, with the same value"
        return message, "remove one of the two.", Removal(self.at)


class UnknownTag(Fault):
    """A tag that looks meant for one of the notation's, or a PTN option that is not known. It is
    kept as text and has no effect."""

    code, is_warning = "unknown-tag", True
    example = Example(GAME + '[$ "N"]\n[Result "NS 8"]', "Delaer", "Dealer")

    @cause
    def misspelt(self, name: str, meant: str) -> Words:
        message = f"{name} is not a tag of the notation, so it is only kept as text"
        message += describe_suspect_character(name)
        return message, f"did you mean {meant}?", NewName(self.at, meant)

    @cause
    def heading(self, heading: str, meant: str) -> Words:
        message = f"{quoted(heading)} is not a known heading, so its column is only kept as text"
        return message + describe_suspect_character(heading), f"did you mean {meant}?"

    @cause
    def ptn_kitty(self) -> Words:
        hint = "if the table played the kitty otherwise, this record's books and score are wrong."
        return "the record does not say that the bidder gets the kitty, so that is assumed", hint

    @cause
    def ptn_option(self, option: str) -> Words:
        hint = "if it changes the rules, convert the record to whist and correct its Rules tag."
        return f"the option {quoted(option)} is not known, so it is not applied", hint
