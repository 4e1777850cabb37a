"""Random events as CSV, each with the standings worked out here and not by the package."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

FIGURES = ("won", "lost", "tied", "deals", "points", "against", "books", "sets", "bostons")


def names(count, random):
    found = set()
    while len(found) < count:
        found.add("".join(random.choices("bcdfghjklmnpqrtvwxz", k=9)).title())
    return sorted(found)


def tournament(seed, tables=3, rounds=4):
    """Bid Whist to 7, or to four hands."""
    random = Random(seed)
    teams, totals = names(2 * tables, random), defaultdict(Counter)
    rows = ["Rules,Round,Table,NS,EW,Hand,Bidder,Bid,Books"]
    for number in range(1, rounds + 1):
        random.shuffle(teams)
        for table in range(tables):
            sides, score, winner = teams[2 * table : 2 * table + 2], [0, 0], None
            for hand in range(1, 5):
                side, level = random.randrange(2), random.randint(3, 7)
                kind, books = random.choice(["high", "low", "no"]), random.randint(8, 13)
                made = books >= 6 + level
                points = (28 if level == 7 else books - 6) if made else -level
                points *= 2 if kind == "no" else 1
                seating = f"hands=4,{number},{table + 1},{','.join(sides)}" if hand == 1 else ",,,,"
                rows.append(f"{seating},{hand},{sides[side]},{level} {kind},{books}")
                score[side] += points
                totals[sides[side]].update(deals=1, points=points, books=books)
                totals[sides[side]].update(sets=int(not made), bostons=int(made and level == 7))
                totals[sides[1 - side]].update(deals=1, against=points, books=13 - books)
                if abs(score[side]) >= 7:
                    winner = side if score[side] > 0 else 1 - side
                    break
            else:
                winner = None if score[0] == score[1] else int(score[1] > score[0])
            for side in (0, 1):
                totals[sides[side]][
                    "tied" if winner is None else "won" if side == winner else "lost"
                ] += 1
    return "\n".join(rows) + "\n", totals


def drive(seed, tables=3, hands=8):
    random = Random(seed)
    players, totals = names(4 * tables, random), defaultdict(Counter)
    rows = ["Game,Rules,Hand,Table,North,East,South,West,NS tricks,EW tricks"]
    for hand in range(1, hands + 1):
        random.shuffle(players)
        for table in range(tables):
            seated, tricks = players[4 * table : 4 * table + 4], random.randint(2, 11)
            rows.append(f"Whist,drive,{hand},{table + 1},{','.join(seated)},{tricks},{13 - tricks}")
            for name, own in zip(seated, [tricks, 13 - tricks] * 2, strict=True):
                totals[name].update(deals=1, points=own, against=13 - own, books=own)
    return "\n".join(rows) + "\n", totals


def duplicate(seed, tables=3, boards=6):
    """Pairs change seats and opponents for every board."""
    random = Random(seed)
    pairs, totals = names(2 * tables, random), defaultdict(Counter)
    rows = ["Rules,Board,Table,NS,EW,Trumps,NS tricks"]
    for board in range(1, boards + 1):
        random.shuffle(pairs)
        trump, results = random.choice("SHDC"), [random.randint(4, 9) for _ in range(tables)]
        for table, tricks in enumerate(results):
            sides = pairs[2 * table : 2 * table + 2]
            rows.append(f"target=off,{board},{table + 1},{','.join(sides)},{trump},{tricks}")
            for name, same_cards in zip(sides, (results, [13 - n for n in results]), strict=True):
                own = same_cards[table]
                totals[name].update(deals=1, books=own, points=max(own - 6, 0))
                totals[name].update(against=max(7 - own, 0))
                totals[name]["net"] += own - Fraction(sum(same_cards), tables)
    return "\n".join(rows) + "\n", totals
