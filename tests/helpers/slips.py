"""Seeded records that each have one slip of the pen, and a way to make a diagnostic's edits."""

import re
from collections import Counter
from random import Random

from helpers.dealer import SEATS, deal, mistyped
from helpers.support import faults


def with_edits(text, edits):
    """Goes by lines and columns alone, as another program would."""
    starts = [0, *(found.end() for found in re.finditer("\r\n|[\r\n]", text))]
    for edit in reversed(edits):
        start = starts[edit.line - 1] + edit.column - 1
        end = starts[edit.end_line - 1] + edit.end_column - 1
        text = text[:start] + edit.text + text[end:]
    return text


def other_seat(seat, random):
    return random.choice([each for each in SEATS if each != seat])


def card(seed, random, without=()):
    hand, form, _ = mistyped(seed)
    return hand.text(form, without)


def card_with_no_deal(seed, random):
    return card(seed, random, ["Deal"])


def not_a_card(seed, random):
    hand = deal(seed)
    hand.put(random.randrange(12), random.randrange(4), random.choice(["C0", "H1", "SS"]))
    return hand.text()


def cards_in_each_others_tricks(seed, random):
    hand, seat = deal(seed), random.randrange(4)
    (one, first), (other, second) = (
        (hand.tricks[n][1], (seat - hand.tricks[n][0]) % 4) for n in random.sample(range(12), 2)
    )
    one[first], other[second] = other[second], one[first]
    return hand.text(random.choice(["leaders", "columns"]), ["Result"])


def cards_in_each_others_places(seed, random):
    hand = deal(seed)
    cards, (one, other) = random.choice(hand.tricks)[1], random.sample(range(4), 2)
    cards[one], cards[other] = cards[other], cards[one]
    return hand.text(random.choice(["leaders", "columns"]))


def leader(seed, random):
    hand, trick = deal(seed), random.randrange(12)
    seat, cards = hand.tricks[trick]
    hand.tricks[trick] = ((seat + random.randint(1, 3)) % 4, cards)
    return hand.text()


def seat_in_a_tag(seed, random):
    hand = deal(seed)
    name = random.choice([n for n in ("Dealer", "Auction", "Declarer", "Play") if n in hand.tags])
    hand.tags[name] = other_seat(hand.tags[name], random)
    return hand.text(random.choice(["leaders", "columns"]))


def trump(seed, random):
    hand = deal(seed, "Whist")
    hand.tags["Trump"] = random.choice([s for s in "SHDC" if s != hand.tags["TurnUp"][0]])
    return hand.text(without=random.choice([[], ["TurnUp"]]))


def contract(seed, random):
    hand = deal(seed, "Bid Whist")
    level, direction, suit = hand.tags["Contract"].split()
    if random.random() < 0.3:
        level = random.choice([each for each in "34567" if each != level])
    elif suit == "NT" or random.random() < 0.5:
        direction = "Up" if direction == "Down" else "Down"
    else:
        suit = random.choice([each for each in "SHDC" if each != suit])
    hand.tags["Contract"] = f"{level} {direction} {suit}"
    return hand.text()


def first_seat_of_deal(seed, random):
    hand = deal(seed)
    hand.tags["Deal"] = other_seat("N", random) + hand.tags["Deal"][1:]
    return hand.text()


def card_in_deal(seed, random):
    hand = deal(seed, "Whist")
    text = hand.tags["Deal"]
    at = random.choice([found.start() for found in re.finditer("[AKQJT2-9]", text)])
    rank = random.choice([each for each in "AKQJT98765432" if each != text[at]])
    hand.tags["Deal"] = text[:at] + rank + text[at + 1 :]
    return hand.text()


def discard(seed, random):
    hand = deal(seed, "Bid Whist")
    declarer, cards = SEATS.index(hand.tags["Declarer"]), hand.tags["Discard"].split()
    first, trick = random.choice(hand.tricks)
    cards[random.randrange(6)] = trick[(declarer - first) % 4]
    hand.tags["Discard"] = " ".join(cards)
    return hand.text()


def rows_in_order_of_play(seed, random):
    return deal(seed).text("bare")


def trick_number(seed, random):
    number = random.randint(2, 11)
    return deal(seed).text().replace(f"\n{number}. ", f"\n{number + 20}. ")


def result(seed, random):
    hand = deal(seed)
    hand.tags["Result"] = f"NS {random.choice([n for n in range(1, 13) if n != hand.books])}"
    return hand.text()


def score_or_total(seed, random):
    hand = deal(seed)
    hand.tags[random.choice(["Score", "Total"])] = f"NS {random.randint(30, 40)}"
    return hand.text()


def needless_mark(seed, random):
    hand, trick, turn = deal(seed), random.randrange(12), random.randrange(4)
    hand.put(trick, turn, "^R " + hand.tricks[trick][1][turn])
    return hand.text()


def _tricks_in(lines):
    return [n for n, line in enumerate(lines) if re.search(r"(\w\w ){3}\w\w$", line)][-12:]


def _remarked(seed, random):
    """The lines of a legal deal, some with comments, and the places of its tricks."""
    lines = deal(seed).text(random.choice(["leaders", "columns"])).split("\n")
    tricks = _tricks_in(lines)
    for number in random.sample(range(len(lines) - 1), 8):
        lines[number] += f" {{remark {number}}}" if lines[number] else ""
    return lines, tricks


def missing_card(seed, random):
    lines, tricks = _remarked(seed, random)
    number = random.choice(tricks)
    card = random.choice(list(re.finditer(r"\b([SHDC][AKQJT2-9]|[BL]J)\b ?", lines[number])))
    lines[number] = lines[number][: card.start()] + lines[number][card.end() :]
    return "\n".join(lines)


def extra_card(seed, random):
    lines, tricks = _remarked(seed, random)
    number = random.choice(tricks)
    card = random.choice(list(re.finditer(r"\b([SHDC][AKQJT2-9]|[BL]J)\b", lines[number])))
    more = random.choice([card[0], "S2", "S1"])
    lines[number] = f"{lines[number][: card.end()]} {more}{lines[number][card.end() :]}"
    return "\n".join(lines)


def missing_row(seed, random):
    lines, tricks = _remarked(seed, random)
    del lines[random.choice(tricks)]
    return "\n".join(lines)


def missing_line(seed, random):
    lines, _ = _remarked(seed, random)
    del lines[random.randrange(len(lines))]
    return "\n".join(lines)


def doubled_line(seed, random):
    lines, _ = _remarked(seed, random)
    number = random.randrange(len(lines))
    lines.insert(number, lines[number])
    return "\n".join(lines)


def line_repeated_elsewhere(seed, random):
    lines, _ = _remarked(seed, random)
    line, place = random.sample(range(len(lines)), 2)
    lines.insert(place, lines[line])
    return "\n".join(lines)


def rows_out_of_order(seed, random):
    lines, tricks = _remarked(seed, random)
    one, other = random.sample(tricks, 2)
    lines[one], lines[other] = lines[other], lines[one]
    return "\n".join(lines)


def joined_lines(seed, random):
    lines, _ = _remarked(seed, random)
    number = random.randrange(len(lines) - 1)
    lines[number : number + 2] = [" ".join(lines[number : number + 2])]
    return "\n".join(lines)


def missing_character(seed, random):
    text = "\n".join(_remarked(seed, random)[0])
    at = random.randrange(len(text))
    return text[:at] + text[at + 1 :]


def _sheet(random):
    """The lines of a Whist sheet that has each row's Score and Total, and no end."""
    lines, total = [], [0, 0]
    for hand in range(1, 9):
        side, points = random.randrange(2), random.randint(1, 3)
        total[side] += points
        name = ("NS", "EW")[side]
        figures = f'[Score "{name} {points}"] [Total "NS {total[0]} EW {total[1]}"]'
        lines.append(f'[Hand "{hand}"] [Result "{name} {6 + points}"] {figures}')
    return lines


def row_of_a_sheet(seed, random):
    """It is missing, doubled or moved."""
    lines, number = _sheet(random), random.randrange(1, 7)
    row, below = lines[number : number + 2]
    lines[number : number + 2] = random.choice([[below], [row, row, below], [below, row]])
    return '[Game "Whist"] [Rules "target=off"]\n\n' + "\n".join(lines)


# The first diagnostic's edits always mend these.
KINDS = [
    *(card, card_with_no_deal, not_a_card, cards_in_each_others_tricks),
    *(cards_in_each_others_places, leader, seat_in_a_tag, trump, contract, first_seat_of_deal),
    *(card_in_deal, discard, rows_in_order_of_play, trick_number, result, score_or_total),
    needless_mark,
]
# These may leave too little to go by, and then get no edits.
HARDER_KINDS = [
    *(missing_card, extra_card, missing_row, missing_line, doubled_line, line_repeated_elsewhere),
    *(rows_out_of_order, joined_lines, missing_character, row_of_a_sheet),
]


def slipped(kind, seed):
    return kind(seed, Random(f"{kind.__name__} {seed}"))


def _parts(text):
    """Its comments, its tags' names, and its cards and calls outside tags, found by pattern."""
    comments = re.findall(r"\{[^{}]*\}", text)
    names = re.findall(r'\[(\w+) "[^"\n]*"\]', text)
    rest = re.sub(r'\{[^{}]*\}|".*?"', " ", text)
    moves = re.findall(r"\b(?:[SHDC][AKQJT2-9]|[BL]J|Pass|[1-7](?:Up|Down|NT))\b", rest)
    return Counter([*comments, *names, *moves])


def _errors_and_faults(text):
    """Mending an error may uncover a warning that it hid, and that is still a gain."""
    found = faults(text)
    return sum(fault.severity == "error" for fault in found), len(found)


def harm_done(text, fault):
    """What is wrong with a diagnostic's edits, or None if they are safe."""
    edited = with_edits(text, fault.edits)
    words = f"{fault.message} {fault.hint}"
    # A line that is said to repeat another may go, since that other stays.
    left = _parts(edited)
    lost = [part for part in _parts(text) - left if not (left[part] and "repeats" in words)]
    if unnamed := [part for part in lost if part not in words]:
        return f"they remove {unnamed}"
    if _errors_and_faults(edited) >= _errors_and_faults(text):
        return "they leave as many faults"
    return None
