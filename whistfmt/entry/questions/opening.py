"""The questions before the bidding or the play: the game, the names, the dealer and the hands."""

import re

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.question import Question, first_word
from whistfmt.game.cards import SUIT_NAMES, cards_in
from whistfmt.game.rules import BID_WHIST, WHIST
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import PLAYER_TAGS, TEAM_TAGS, Tags
from whistfmt.record.values import Hands
from whistfmt.record.words import folded, quoted

SEAT_NAMES = first_word(SEATS)
_GAME = re.compile(r"(?:(b|bid)(?:[ _-]?whist)?|w|whist)(?:[ ,]+(.*))?", re.I)
_AGAINST = re.compile(r"\s+(?:vs?\.?|versus)\s+", re.I)
_PARTNERS = re.compile(r"\s*[&/+]\s*|\s+and\s+", re.I)
_NAMES_HELP = "the four players clockwise from North, or two teams, with commas between"
_NOT_NAMES = {*PRONOUNS, "ns", "ew", "p", "pass", "thrown"}
_MOST_WORDS_OF_CALLS = 9


def ask_game(draft: Draft) -> Question:
    def answer(text: str) -> Draft:
        if not (found := _GAME.fullmatch(text)):
            raise RefusedError(f"the game must be Whist or Bid Whist, not {quoted(text)}")
        tags = [Tags.game.tag(BID_WHIST if found[1] else WHIST)]
        rules = [Tags.rules.tag(draft.value(Tags.rules, found[2]))] if found[2] else []
        return draft.with_match_tags(*tags, *rules).require_valid()

    help = "whist or bid, and then any house rules, as in: bid min-bid=4"
    return Question("Game", help, answer, first_word(["whist", "bid-whist"]))


def ask_names(draft: Draft) -> Question | None:
    header = draft.header
    has_names = any((*header.players.values(), *header.teams.values()))
    if has_names or draft.checker.deals or not draft.is_blank or "names" in draft.skipped:
        return None

    def are_names(text: str) -> bool:
        words = folded(text).replace(",", " ").split() or [""]
        is_list = "," in text and not draft.scores_only
        has_figure = any(word[:1].isdigit() for word in words) and not is_list
        is_seat = draft.read(Tags.dealer, text).value is not None
        return bool(_AGAINST.search(text)) or not (has_figure or is_seat or words[0] in _NOT_NAMES)

    return Question(
        "Names",
        f"{_NAMES_HELP}; or Enter for none",
        lambda text: with_names(draft, text),
        on_enter=lambda: draft.skipping("names"),
        is_answered_by=are_names,
    )


def with_names(draft: Draft, text: str) -> Draft:
    names = _AGAINST.split(text)
    pairs = [_PARTNERS.split(name) for name in names]
    if len(names) == 2 and len(pairs[0]) == len(pairs[1]) == 2:
        names = [pairs[0][0], pairs[1][0], pairs[0][1], pairs[1][1]]
    elif len(names) == 1:
        names = text.split(",") if "," in text or len(text.split()) != 4 else text.split()
    names = [name.strip() for name in names]
    if len(names) not in (2, 4) or not all(names):
        raise RefusedError(
            f"{quoted(text)} is not four players or two teams", f"give {_NAMES_HELP}."
        )
    kinds = PLAYER_TAGS if len(names) == 4 else TEAM_TAGS
    return draft.with_match_tags(*(k.tag(name) for k, name in zip(kinds, names, strict=True)))


def _has_begun(draft: Draft) -> bool:
    later = (
        Tags.turn_up,
        Tags.trump,
        Tags.first_caller,
        Tags.declarer,
        Tags.contract,
        Tags.first_leader,
    )
    return any(kind in draft.deal for kind in later)


def ask_dealer(draft: Draft) -> Question | None:
    deal = draft.deal
    if (
        Tags.dealer in deal
        or "dealer" in draft.skipped
        or _has_begun(draft)
        or draft.rules.end_position
    ):
        return None
    return Question(
        "Dealer",
        "a seat or a player's name; or Enter if nobody knows",
        lambda text: draft.with_value(Tags.dealer, draft.value(Tags.dealer, text)).require_valid(),
        SEAT_NAMES,
        lambda: draft.skipping("dealer"),
    )


def ask_hand(draft: Draft) -> Question | None:
    deal, dealt = draft.deal, draft.replay.dealt
    seats = [seat for seat in SEATS if not dealt[seat] and seat.name not in draft.skipped]
    if not seats or _has_begun(draft) or (deal.hands and deal[Tags.hands].lines_at):
        return None
    seat = seats[0]

    def in_full(text: str) -> str:
        text = text if ":" in text else f"{seat.letter}:{text}"
        is_one_hand = "." in text and len(text.partition(":")[2].split()) == 1
        return f"{text} - - -" if is_one_hand else text

    def is_hand(text: str) -> bool:
        hands = draft.read(Tags.hands, in_full(text)).value
        is_long = hands and sum(len(hand or ()) for hand in hands.by_seat) > 4
        is_wordy = len(text.split()) > _MOST_WORDS_OF_CALLS
        return bool(is_long or is_wordy or text.count(".") > 1 or draft.rules.end_position)

    def answer(text: str) -> Draft:
        given = draft.value(Tags.hands, in_full(text)).by_seat
        first = deal.hands.first if deal.hands else Seat.NORTH
        hands = tuple(new or cards_in(old) or None for new, old in zip(given, dealt, strict=False))
        entered = draft.with_value(Tags.hands, Hands(first, hands)).require_valid()
        with_the_rest = tuple(cards_in(cards) or None for cards in entered.replay.dealt[:4])
        return entered.with_value(Tags.hands, Hands(first, with_the_rest))

    unknown = [seat] if deal.hands else seats
    what = "this hand is" if deal.hands else "the hands are"
    return Question(
        f"Hand of {draft.name_of(seat)}",
        f"spades.hearts.diamonds.clubs, as in AK3.QT72..9854; or Enter if {what} unknown",
        answer,
        on_enter=lambda: draft.skipping(*(each.name for each in unknown)),
        is_answered_by=is_hand,
    )


def ask_trump(draft: Draft) -> Question | None:
    if draft.rules.game != WHIST or draft.replay.ranking:
        return None

    def answer(text: str) -> Draft:
        if card := draft.read(Tags.turn_up, text).value:
            return draft.with_value(Tags.turn_up, card).require_valid()
        if trump := draft.read(Tags.trump, text).value:
            return draft.with_value(Tags.trump, trump).require_valid()
        raise RefusedError(f"{quoted(text)} is not a card or a suit", f"give {help}.")

    help = "the card that the dealer turned up, as in H7; or the suit, or NT"
    return Question("Trumps", help, answer, first_word([*list(SUIT_NAMES.values())[:4], "NT"]))
