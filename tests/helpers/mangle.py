"""Sample records in every format, and a way to mangle them at random."""

import io
import re
from functools import cache
from random import Random
from zipfile import ZipFile

import whistfmt

from helpers import lines
from helpers.dealer import PACK, deal
from helpers.sheets import workbook
from helpers.support import EXAMPLES, HANDS, PTN, ROOT, invoke

BITS = [
    *'[]{}"\\;%*^!?-:.,=#&|>\n\r\t \0\x1b\x85\xa0\ufeff\u2028\u200e\u200b\xad“”♠↓ſK٣',
    *("\n\n", "^R ", " - ", "10", "99", "0", "null", "true", "[]", "{}", "1e9", "NS", "EW", "N:"),
    *(
        "Pass",
        "4NT",
        "BJ",
        "LJ",
        "% whist 1\n",
        "{note}",
        "set",
        "+1",
        " ! ",
        "made 7",
        *("us", "them", "WE", "Ada", "four", "down 2", "10-3", "Boston", "made it", "Total", "+8"),
        *("^L ", " x ", "A:", "YZ", "Knv", "\nA Y B Z\n", "aces bad", "$1", "=1=", "#", "##", "+"),
        *("(", ")", " (x) ", " (hearts x) ", " (SA = NS 3) ", " = made", " = game NS", "{Q: Why?}"),
        "!!str ",
        "\\ud800",
    ),
    *(f"\n[{tag}]\n" for tag in ('Void "x"', 'End "time"', 'Renege "EW add"', 'Columns "E"')),
    *(
        f"\n[{tag}]\n"
        for tag in ('Play "?"', 'Auction ""', 'Hand "2"', 'Standing "NS 4"', 'Trump "NT"')
    ),
    *(
        f'\n[Rules "{rules}"]\n'
        for rules in ("straight", "renege=game sets=1", "first-lead=eldest")
    ),
    *(f'\n[{name} "{n}"]\n' for name in ("Round", "Board", "NS", "North") for n in (1, "Ada")),
    *(f"\n[{tag}]\n" for tag in ('Taken "?"', 'Taken "NS 6 EW 3"', 'Columns "played"', 'Deal "?"')),
    *(f"\n[{tag}]\n" for tag in ('Exchange "W LJ ST"', 'Rules "nt-jokers=exchange sport=trumps"')),
    *(f"\n[{tag}]\n" for tag in ('End "NS forfeit"', 'Rules "drive trumps=H,C"')),
    *(f'\n[Rules "{rules}"]\n' for rules in ("jokers=0 nt-jokers=first-void", "long trumps=H,NT")),
    *(
        f"\n[{tag}]\n"
        for tag in ('Game "Whist"', 'Game "Bid Whist"', 'Ruling "NS 9: x"', 'Contract "P"')
    ),
]
BOOK = """[Game "Whist"] [Taken "AB 6 YZ 4"] [Trump "♠"] [Standing "love all"]
[Deal "?"]
A: ♣ 9, 4, 3
Y: ♣ Ace, Qn, Knv
B: ♣ Kg, 8  ♠ 8
Z: 9♠ 6♣ 9♢
[Play "A"]
   A  Y  B  Z
11 C3 CA C8 C6
12 C4 CQ CK S9
*
[Result "YZ 1 by cards"]
"""
PBN = f"""% PBN 2.1
[Event "##Cup"] [Board "1"] [Dealer "N"] [Deal "{HANDS}"]
[Declarer "W"] [Contract "3CX"] [Result "4"] {{a note}}
[ScoreTable "A;B"]
1 2
[Auction "N"]
1C =1= AP
[Note "1:strong"]
[Play "N"]
SA $1 ST =1= S7 S4
H4 ^L HA H9 H6 ; late
*
[Note "1:count"]

[Site "#"] [Board "2"] [Contract "Pass"]
"""


def with_alternatives(random):
    """Returns an end position that is played out, with alternatives that nest and make claims."""

    def alternatives_at(referee):
        if random.random() < 0.7:
            return ""
        first, *rest = lines.sketch(referee, random, slip=0.05)
        inner = random.choice(["", "", "(x)", "! {Q: Why?}"])
        claim = random.choice(["", f"= NS {random.randint(0, 13)}", "= set"])
        return f"({first} {inner} {' '.join(rest)} {claim})"

    referee, tags = lines.ending(random.randint(2, 4), random)
    return f"{tags}\n{lines.played_out(referee, random, alternatives_at)}\n"


@cache
def samples():
    texts = ["\n\n".join(path.read_text().split("\n\n")[:3]) + "\n" for path in EXAMPLES]
    texts += [
        deal(n).text(form, without)
        for n in range(4)
        for form, without in (("columns", ()), ("leaders", ("Deal",)))
    ]
    endings = [with_alternatives(Random(seed)) for seed in range(8)]
    records = [whistfmt.loads(text) for text in (*texts[:6], *endings[:3])]
    texts += [BOOK, (ROOT / "examples" / "lesson.whist").read_text(), *endings]
    texts += [
        invoke(
            "generate", "--game", "bid-whist", "--rules", rules, "--deals", 2, "--seed", seed
        ).stdout
        for seed, rules in enumerate(["north-east jokers=2 nt-jokers=exchange deuce=yes"] * 3)
    ]
    whists = [text for text in texts if "Bid" not in text]
    sheets = [path.read_text() for path in sorted((ROOT / "examples" / "events").iterdir())]
    sheets += [invoke("score", path, "--format", "csv").stdout for path in EXAMPLES]
    return {
        "csv": ["".join(text.splitlines(keepends=True)[:9]) for text in sheets],
        "whist": texts,
        "ptn": [PTN],
        "pbn": [PBN, *(whistfmt.dumps(whistfmt.loads(text), format="pbn") for text in whists)],
        "json": [whistfmt.dumps(record, format="json") for record in records],
        "yaml": [whistfmt.dumps(record, format="yaml") for record in records],
    }


def mangled(text, random):
    for _ in range(random.choice([1, 1, 2, 3, 8])):
        pieces = re.split(random.choice([r"(\n)", r"(\w+)", r"(\w+)", r"(.)", r'("[^"]*")']), text)
        here, there = (random.randrange(len(pieces)) for _ in range(2))
        match random.randrange(7):
            case 0:
                del pieces[here]
            case 1:
                pieces.insert(here, random.choice(BITS))
            case 2:
                pieces[here] = random.choice(BITS)
            case 3:
                pieces[here], pieces[there] = pieces[there], pieces[here]
            case 4:
                pieces.insert(here, pieces[there])
            case _:
                cards = [n for n, piece in enumerate(pieces) if piece in PACK] or [here]
                pieces[random.choice(cards)] = random.choice([*PACK, "-", "BJ"])
        text = "".join(pieces)
    return text


def mangled_workbook(random):
    """Returns an .xlsx file's bytes, with slips in its cells and sometimes damage to its XML."""
    tabs = {}
    for name in random.sample(["May", "Round 2", "Notes"], random.randint(1, 3)):
        text = random.choice(samples()["csv"])
        # No workbook can hold a control character, and no cell a bare carriage return.
        tabs[name] = re.sub("[\0-\x08\x0b-\x1f]", "", mangled(text, random))
    book = workbook(**tabs)
    sheet = random.choice(book.worksheets)
    row, column = random.randint(1, 6), random.randint(1, 6)
    match random.randrange(8):
        case 0:
            sheet.merge_cells(None, row, column, row + random.randrange(3), column + 1)
        case 1:
            sheet.cell(row, column, random.choice(["=A1", "#N/A", 7.5, True, 1e300]))
        case 2:
            sheet.cell(row, column).number_format = random.choice(["d-mmm", "h:mm", "[h]:mm"])
    saved, damaged = io.BytesIO(), io.BytesIO()
    book.save(saved)
    if random.random() < 0.7:
        return saved.getvalue()
    with ZipFile(saved) as whole, ZipFile(damaged, "w") as copy:
        victim = random.choice([name for name in whole.namelist() if name.startswith("xl/")])
        for name in whole.namelist():
            xml = whole.read(name).decode()
            copy.writestr(name, mangled(xml, random) if name == victim else xml)
    return damaged.getvalue()
