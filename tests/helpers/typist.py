"""What somebody would type at `whistfmt record` for one of the dealer's hands."""

from helpers.dealer import PACK, suit_of


def trump_of(hand):
    return hand.tags["TurnUp"][0] if hand.game == "Whist" else hand.tags["Contract"].split()[2]


def trick_lines(hand):
    """With the rank alone for a card that follows suit."""
    for _, cards in hand.tricks:
        words, led = [], None
        for card in cards:
            words.append(card[1] if card in PACK and card[0] == led else card)
            led = led or suit_of(card, trump_of(hand))
        yield " ".join(words).lower()


def answers(hand, with_hands=False):
    """From the question about the hands to the last card."""
    dealt = hand.tags["Deal"][2:].split()
    if hand.game == "Whist":
        return [*(dealt[:3] if with_hands else [""]), hand.tags["TurnUp"], *trick_lines(hand)]
    _, direction, trump = hand.tags["Contract"].split()
    calls = " ".join(hand.calls).replace("Pass", "p").replace("Down", "lo").lower()
    named = (direction if trump == "NT" else trump)[0].lower()
    discards = [hand.tags["Discard"]] * with_hands
    return [*(dealt if with_hands else [""]), calls, named, *discards, *trick_lines(hand)]
