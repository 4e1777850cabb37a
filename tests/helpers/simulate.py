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


def slips(seed, tables=3, rounds=4):
    """A row for each game to 21, with byes, forfeits, ties and games that end on time."""
    random = Random(seed)
    teams, totals = names(2 * tables + 1, random), defaultdict(Counter)
    rows = ["Game,Rules,Round,Table,NS,EW,NS points,EW points,NS Bostons,EW Bostons,End"]
    for number in range(1, rounds + 1):
        random.shuffle(teams)
        for table in range(tables):
            sides = teams[2 * table : 2 * table + 2]
            points, bostons, end = [random.randint(21, 23), random.randint(-9, 20)], [0, 0], ""
            random.shuffle(points)
            kind = random.random()
            if kind < 0.2:
                points, end = [random.randint(8, 10), random.randint(8, 10)], "time"
            if kind < 0.9:
                bostons = [int(random.random() < 0.2) for _ in sides]
                figures = ",".join(map(str, [*points, *bostons]))
                merit = points
            else:
                points, figures, end, merit = [0, 0], ",,,", f"{sides[0]} forfeit", [0, 1]
            rows.append(
                f"Bid Whist,target=21,{number},{table + 1},{','.join(sides)},{figures},{end}"
            )
            for own, other in ((0, 1), (1, 0)):
                outcome = {1: "won", 0: "tied", -1: "lost"}[_sign(merit[own] - merit[other])]
                totals[sides[own]].update({outcome: 1}, points=points[own], against=points[other])
                totals[sides[own]].update(bostons=bostons[own])
        rows.append(f",,{number},{tables + 1},{teams[-1]},Bye,,,,,")
        totals[teams[-1]].update(won=1)
    return "\n".join(rows) + "\n", totals


def _sign(number):
    return (number > 0) - (number < 0)


def _tricks_at_a_drive(random, tables, hands):
    players = names(4 * tables, random)
    tricks = {name: [] for name in players}
    for _ in range(hands):
        random.shuffle(players)
        for table in range(tables):
            taken = random.randint(2, 11)
            for name, own in zip(players[4 * table :], [taken, 13 - taken] * 2, strict=False):
                tricks[name].append(own)
    return tricks, {name: Counter(deals=hands, points=sum(own)) for name, own in tricks.items()}


def cards(seed, tables=3, hands=8):
    """A row for each player at a drive, and a column for each hand."""
    tricks, totals = _tricks_at_a_drive(Random(seed), tables, hands)
    rows = [f"Rules,Name,{','.join(map(str, range(1, hands + 1)))},Total"]
    rows += [f"drive,{name},{','.join(map(str, own))},{sum(own)}" for name, own in tricks.items()]
    return "\n".join(rows) + "\n", totals


def long_cards(seed, tables=3, hands=8):
    tricks, totals = _tricks_at_a_drive(Random(seed), tables, hands)
    rows = ["Rules,Player,Hand,Tricks"]
    for name, own in tricks.items():
        rows += [f"drive,{name},{hand},{taken}" for hand, taken in enumerate(own, start=1)]
    return "\n".join(rows) + "\n", totals


def season(seed, players=9, evenings=5):
    """A column for each evening, some of which each player misses."""
    random = Random(seed)
    rows = ["Name," + ",".join(f"2026-01-{day + 1:02}" for day in range(evenings))]
    totals = {}
    for name in names(players, random):
        scores = [random.choice([0, *range(150, 156)]) for _ in range(evenings - 1)] + [160]
        rows.append(",".join([name, *(str(each or "") for each in scores)]))
        totals[name] = Counter(points=sum(scores))
    return "\n".join(rows) + "\n", totals


# Each kind of event, with the figures that rank it.
KINDS = {
    tournament: ("won", "points"),
    drive: ("points",),
    duplicate: ("net",),
    slips: ("won", "points"),
    cards: ("points",),
    long_cards: ("points",),
    season: ("points",),
}


def expected_standings(event, totals):
    merit = {name: [own[key] for key in KINDS[event]] for name, own in totals.items()}
    rows = [
        {
            "rank": 1 + sum(other > merit[name] for other in merit.values()),
            "name": name,
            **{figure: own[figure] for figure in FIGURES},
            "net": float(own["net"]) if event is duplicate else None,
        }
        for name, own in totals.items()
    ]
    return sorted(rows, key=lambda row: (row["rank"], row["name"]))
