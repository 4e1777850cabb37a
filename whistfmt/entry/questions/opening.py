"""The questions before the bidding or the play: the game, the names, the dealer and the hands."""

import re
from typing import Any

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.hands import with_hands
from whistfmt.entry.questions.question import Question, ask_tag, first_word
from whistfmt.game.cards import SUIT_NAMES, SUITS
from whistfmt.game.rules import BID_WHIST, WHIST
from whistfmt.game.seats import SEATS
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import PLAYER_TAGS, TEAM_TAGS, Tag, Tags
from whistfmt.record.words import folded, quoted

_GAME = re.compile(r"(?:(?P<bid>b|bid)(?:[ _-]?whist)?|w|whist)(?:[ ,]+(?P<rules>.*))?", re.I)
_AGAINST = re.compile(r"\s+(?:vs?\.?|versus)\s+", re.I)
_PARTNERS = re.compile(r"\s*[&/+]\s*|\s+and\s+", re.I)
_NAMES_HELP = "the four players clockwise from North, or two teams, with commas between"
_NOT_NAMES = {*PRONOUNS, "ns", "ew", "p", "pass", "thrown"}
_MOST_WORDS_OF_CALLS = 9


def ask_game(draft: Draft) -> Question:
    def answer(text: str) -> Draft:
        if not (found := _GAME.fullmatch(text)):
            raise RefusedError(f"the game must be Whist or Bid Whist, not {quoted(text)}")
        tags: list[Tag[Any]] = [Tags.game.tag(BID_WHIST if found["bid"] else WHIST)]
        if found["rules"]:
            tags.append(Tags.rules.tag(draft.require_value(Tags.rules, found["rules"])))
        return draft.with_match_tags(*tags).require_valid()

    help = "whist or bid, and then any house rules, as in: bid min-bid=4"
    return Question("Game", help, answer, first_word(["whist", "bid-whist"]))


def ask_names(draft: Draft) -> Question | None:
    is_first_entry = draft.is_blank and not draft.checker.deals
    if draft.header.has_names or not is_first_entry or "names" in draft.skipped:
        return None

    def are_names(text: str) -> bool:
        words = folded(text).replace(",", " ").split() or [""]
        is_list = "," in text and not draft.scores_only
        has_figure = any(word[:1].isdigit() for word in words) and not is_list
        is_seat = draft.read(Tags.dealer, text) is not None
        return bool(_AGAINST.search(text)) or not (has_figure or is_seat or words[0] in _NOT_NAMES)

    return Question(
        "Names",
        f"{_NAMES_HELP}; or Enter for none",
        lambda text: with_names(draft, text),
        on_enter=lambda: draft.skipping("names"),
        is_answered_by=are_names,
    )


def with_names(draft: Draft, text: str) -> Draft:
    """Returns the draft with four players or two teams. In "A & C vs B & D", A and C are NS."""
    names = _AGAINST.split(text)
    pairs = [_PARTNERS.split(name) for name in names]
    if [len(pair) for pair in pairs] == [2, 2]:
        (north, south), (east, west) = pairs
        names = [north, east, south, west]
    elif len(names) == 1:
        names = text.split(",") if "," in text or len(text.split()) != 4 else text.split()
    names = [name.strip() for name in names]
    if len(names) not in (2, 4) or not all(names):
        reason = f"{quoted(text)} is not four players or two teams"
        raise RefusedError(reason, f"give {_NAMES_HELP}.")
    kinds = PLAYER_TAGS if len(names) == 4 else TEAM_TAGS
    return draft.with_match_tags(*(kind.tag(name) for kind, name in zip(kinds, names, strict=True)))


def ask_dealer(draft: Draft) -> Question | None:
    if Tags.dealer in draft.deal or draft.has_begun or draft.rules.end_position:
        return None
    help = "a seat or a player's name; or Enter if nobody knows"
    return ask_tag(draft, Tags.dealer, "Dealer", help, first_word(SEATS))


def ask_hand(draft: Draft) -> Question | None:
    deal, dealt = draft.deal, draft.replay.dealt
    seats = [seat for seat in SEATS if not dealt[seat] and seat.name not in draft.skipped]
    if not seats or draft.has_begun or (deal.hands and deal[Tags.hands].lines_at):
        return None
    seat = seats[0]

    def in_full(text: str) -> str:
        """Returns one hand, or all four, as the value of a Deal tag."""
        text = text if ":" in text else f"{seat.letter}:{text}"
        is_one_hand = "." in text and len(text.partition(":")[2].split()) == 1
        return f"{text} - - -" if is_one_hand else text

    def is_hand(text: str) -> bool:
        """Whether the text is too long to be the trumps or the calls, which are asked for next."""
        hands = draft.read(Tags.hands, in_full(text))
        is_long = hands and sum(len(hand or ()) for hand in hands.by_seat) > 4
        is_wordy = len(text.split()) > _MOST_WORDS_OF_CALLS
        return bool(is_long or is_wordy or text.count(".") > 1 or draft.rules.end_position)

    def answer(text: str) -> Draft:
        return with_hands(draft, draft.require_value(Tags.hands, in_full(text)).by_seat)

    unknown = [seat] if deal.hands else seats
    what = "this hand is" if deal.hands else "the hands are"
    return Question(
        f"Cards dealt to {draft.name_of(seat)}",
        f"spades.hearts.diamonds.clubs, as in AK3.QT72..9854; or Enter if {what} unknown",
        answer,
        on_enter=lambda: draft.skipping(*(each.name for each in unknown)),
        is_answered_by=is_hand,
    )


def ask_trump(draft: Draft) -> Question | None:
    if draft.rules.game != WHIST or draft.replay.ranking:
        return None

    def answer(text: str) -> Draft:
        if draft.read(Tags.turn_up, text):
            return draft.with_typed(Tags.turn_up, text)
        if draft.read(Tags.trump, text):
            return draft.with_typed(Tags.trump, text)
        raise RefusedError(f"{quoted(text)} is not a card or a suit", f"give {help}.")

    help = "the card that the dealer turned up, as in H7; or the suit, or NT"
    return Question("Trumps", help, answer, first_word([*map(SUIT_NAMES.get, SUITS), "NT"]))
