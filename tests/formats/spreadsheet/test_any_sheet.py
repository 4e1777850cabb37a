"""Sheets of headings and cells thrown together, which must never end in a traceback."""

from random import Random

from hypothesis import given, settings

from helpers.dealer import seeds
from helpers.sheets import saved
from helpers.support import invoke, trials

LAYOUTS = [
    "Round|Table|NS|EW|NS points|EW points|End|Winner|NS Bostons|NS hands|Loser|Score",
    "Hand|NS|EW|Bidder|Bid|Books|Points|Type|Trumps|Made?|Us|Them|Winner|Date",
    "Name|1|2|Total|Team|Week 1|R1 W/L|R1 Points|Won|Rules|L/G|Event",
    "Player|Hand|Tricks|Round|Date|Table|Total|Game",
    "Hand|Table|North|East|South|West|NS tricks|EW tricks|Board|Rules|Aces|Kings",
]
NUMBERS = ["", "", "0", "1", "2", "4", "7", "9", "13", "21", "-4", "(2)", "-"]
NAMES = ["", "Aces", "Kings", "Owls", "Bye", "Ada & Cy", "Ada", "?", "8", '"']
WORDS = ["4 low", "low", "yes", "W", "time", "Aces forfeit", "both forfeit", "drive", "21-15"]
WORDS += ["Game 2", "2026-01-09", "=A1", "tie", "H", "abandoned", "NS", "Whist", "²", "played"]
WORDS += ["Total"]
NAME_HEADINGS = ("NS", "EW", "Na", "Te", "Pl", "Bi", "Wi", "No", "Ea")
OPTIONS = ["--by=player", "--by=team", "--best=1", "--league=3,1,0", "--split=L/G", "--rules=drive"]
OPTIONS += ["--game=whist", "--game=bid", "--game=bid", "--rank=head-to-head,made,average"]
OPTIONS += ["--rows=games", "--rows=deals", "--rows=competitors"]


def any_sheet(random):
    headings = [each for each in random.choice(LAYOUTS).split("|") if random.random() < 0.7]
    rows = [headings]
    for _ in range(random.randint(0, 6)):
        pools = [NAMES if each.startswith(NAME_HEADINGS) else NUMBERS for each in headings]
        row = [random.choice(pool if random.random() < 0.85 else WORDS) for pool in pools]
        rows.append(row[: random.choice([1, 99, 99, 99, 99])])
    return "\n".join(",".join(cell.replace('"', "〃") for cell in row) for row in rows)


@settings(max_examples=trials(100))
@given(seed=seeds)
def test_any_sheet_is_ranked_or_refused(seed, tmp_path_factory):
    random, folder = Random(seed), tmp_path_factory.mktemp("sheets")
    (path := folder / "a.csv").write_text(any_sheet(random))
    if random.random() < 0.3:
        path = saved(folder / "b.xlsx", One=any_sheet(random), Two=any_sheet(random))
    options = random.sample(OPTIONS, random.randint(0, 3))
    output = folder / random.choice(["o.txt", "o.html", "o.xlsx", "o.json"])
    assert invoke("standings", random.choice([path, folder]), "-o", output, *options).exit_code < 3
    command = random.choice(["score", "convert --to=json", "replay --html=-", "replay"]).split()
    reading = [each for each in options if each.startswith(("--game", "--rules", "--rows"))]
    assert invoke(*command, path, *reading).exit_code < 3
