import json
import os
import re
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from openpyxl import load_workbook

from helpers.phone import Phone, call, random_evening, rule_answers, scored_by_the_command
from helpers.printing import need
from helpers.support import COMMAND, ROOT, codes, figures, invoke

EXAMPLES = ROOT / "examples"
HOSTILE = '<img src=x onerror="alert(1)">'


def test_random_games_score_as_on_the_command_line(tab, tmp_path):
    for seed in (101, 102):
        game, rules, hands = random_evening(seed, 6)
        (folder := tmp_path / str(seed)).mkdir()
        rows = scored_by_the_command(folder, game, rules, hands)
        tab.tap("New game")
        tab.pick(game=game)
        for name, value in rule_answers(game, rules).items():
            tab.choose(name, value)
        tab.tap("Start the game")
        for number, ((taps, _), row) in enumerate(zip(hands, rows, strict=True), start=1):
            tab.sees(f"Hand {number}", ".next-hand")
            for name, value in taps.items():
                tab.choose(name, value) if name.startswith("reneges") else tab.pick(**{name: value})
            tab.tap("Score the hand")
            tab.sees(f"Hand {number + 1}", ".next-hand")
            assert tab.totals == (row["total"]["NS"], row["total"]["EW"])
        tab.tap("More")
        assert figures(tab.saved_by("Save a copy")[1], "game_winner") == [
            r["game_winner"] for r in rows
        ]
        tab.tap("All games")


def test_a_game_is_corrected_shared_and_opened_again(chromium, host):
    tab = chromium
    tab.new_game(North=HOSTILE, South="Cleo")
    tab.score("NS 4 NT 10")
    tab.sees(f"{HOSTILE} & Cleo win the game, 8 to 0.")
    tab.tap("Sheet", "Correct hand 1")
    tab.sees("Correct it")
    tab.pick(books="set")
    tab.tap("Correct it")
    tab.sees("That changes who won: the game at hand 1 is won by Them")
    tab.tap("Undo", "Redo", "More", "Share a link")
    link = tab.once_there("document.querySelector('textarea.link')?.value")
    tab.tap("Close", "Score")
    tab.shows(-8, 0)
    tab.score("NS 3 uptown 9")
    tab.shows(3, 0)

    tab.go(link)
    tab.sees("Checked 1 deal: no faults.")
    tab.tap("Replay")
    tab.wait("document.querySelector('iframe')?.contentDocument.querySelector('.sides')")
    assert HOSTILE in tab.page.frame_locator("iframe").locator(".sides").inner_text()
    tab.tap("Close", "Keep the score")
    tab.shows(-8, 0)
    tab.tap("All games")
    tab.sees("3 to 0")
    tab.sees("−8 to 0")
    assert tab.run("document.querySelectorAll('img').length") == 0
    assert not any("record=" in path for path in host.requests)

    tab.go(link[:-9])
    tab.sees("This link is cut short or damaged")
    tab.tap("All games", "New game")
    tab.sees("Start the game")
    assert tab.page.input_value("[name=South]") == "Cleo"


def test_a_record_is_opened_put_right_and_saved(chromium, tmp_path):
    tab, path = chromium, EXAMPLES / "faulty" / "renege.whist"
    (tmp_path / "bad.xlsx").write_bytes(b"PK\x03\x04")
    tab.tap("Open a record")
    tab.upload(tmp_path / "bad.xlsx")
    tab.sees("Cannot open bad.xlsx: Damaged, or not an .xlsx workbook")
    tab.upload(path)
    tab.sees("East played DT to a heart lead while holding HJ and H8")
    assert tab.text(".editor mark") == "DT"
    tab.tap("Change ")
    tab.sees("no faults")
    with tab.page.expect_download() as saving:
        tab.tap("Save as YAML")
    assert saving.value.suggested_filename == "renege.yaml"
    assert codes(Path(saving.value.path()).read_text(), format="yaml") == []

    tab.tap("Review the play", "Review it")
    tab.wait("document.querySelector('progress')?.value > 0")
    tab.tap("Stop")
    tab.fill(".editor textarea", (EXAMPLES / "ending.whist").read_text())
    tab.in_store("{ while (!(await store.allRecords())[0].text.includes('Taken')); }")
    tab.reload()
    tab.tap("Review the play", "Review it")
    tab.page.frame_locator("iframe").locator("#mistake").click()
    tab.tap("Close", "Undo", "Undo")
    assert tab.sees("1 error")


def test_the_score_is_kept_in_a_record_whose_game_is_chosen(chromium):
    chromium.tap("Open a record")
    chromium.fill("textarea", '[Result "NS 9"]')
    chromium.tap("Open what is pasted")
    chromium.choose("game", "Whist:")
    chromium.sees("no faults")
    chromium.tap("Keep the score")
    assert chromium.shows(3, 0)


def test_two_tabs_that_edit_one_text_each_keep_their_own(chromium, host):
    chromium.go(host.address + call("link", Phone().text))
    chromium.sees("Checked 1 deal")
    # What another tab does just before this one saves.
    edit = "(r) => ({ ...r, text: '{Theirs.}', revision: 9, author: 'other' })"
    chromium.in_store(f"store.changeRecord(await store.latestId(), {edit})")
    chromium.fill(".editor textarea", "{Mine.}")
    chromium.sees("your version is now a copy of its own")
    chromium.sees("no deals", ".faults")
    assert chromium.in_store("(await store.allRecords()).map((r) => r.text)") == [
        "{Mine.}",
        "{Theirs.}",
    ]


def test_an_event_is_ranked_and_printed(chromium, tmp_path):
    tab = chromium
    tab.tap("Rank an event")
    tab.fill("textarea", f"Who\tPts won\n{HOSTILE}\t12\nBen\t30\nCleo\t21\n")
    tab.tap("Add what is pasted")
    tab.sees("Nobody can be ranked yet")
    tab.choose("column Who", "Name")
    tab.choose("column Pts won", "Total")
    tab.sees("Winner: Ben")
    tab.reload()
    tab.sees(HOSTILE, ".wall")
    with tab.page.expect_download() as saving:
        tab.tap("Save a workbook")
    saving.value.save_as(tmp_path / "wall.xlsx")
    assert (2, "Cleo") in [row[:2] for row in load_workbook(tmp_path / "wall.xlsx").active.values]

    path = EXAMPLES / "events" / "tournament.csv"
    tab.tap("Clear")
    tab.upload(path)
    tab.sees("Winner: Uptown Girls")
    assert tab.saved_by("Save the page")[1] == invoke("standings", path, "--format", "html").stdout
    tab.tap("Print")
    assert tab.once_there("document.querySelector('.to-print')?.contentDocument.title").endswith(
        "standings"
    )


def test_it_can_be_installed(chromium):
    chromium.wait_until_kept_offline()
    session = chromium.context.new_cdp_session(chromium.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    objections = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each["errorId"] for each in objections if each["errorId"] != "in-incognito"] == []


def test_serve(site):
    command = [*COMMAND, "app", site, "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(
                r"http://localhost:\d+/", server.stdout.readline() + server.stdout.readline()
            )[0]
            page = build_opener(ProxyHandler({})).open(address).read()
            taken = invoke("app", site, "--serve", "--port", address.split(":")[2][:-1])
        finally:
            server.terminate()
    assert page == (site / "index.html").read_bytes()
    assert taken.exit_code == 2 and "choose another --port" in taken.stderr


def every_screen(tab):
    """Goes through the app, and yields the name of each screen as it stands there."""
    tab.sees("YOUR GAMES")
    yield "no games"
    tab.tap("New game", "House rules", "Team names")
    yield "new game"
    for name, value in {
        "North": "Ada",
        "East": "Bartholomew Jr",
        "South": "Cleo",
        "West": "Dev",
    }.items():
        tab.fill(f"[name={name}]", value)
    tab.tap("Start the game")
    tab.score("N 4 NT 10")
    tab.shows(8, 0)
    tab.pick(bidder="E", level=4)
    tab.tap("Renege or note")
    yield "score"
    tab.page.click(".scores")
    yield "large score"
    tab.tap("Close", "Sheet", "Correct hand 1")
    tab.sees("Correct it")
    tab.pick(bidder="E")
    yield "correction"
    tab.tap("Correct it")
    tab.sees("That changes who won")
    tab.sees("by Bartholomew", "#sheet")
    yield "sheet"
    tab.tap("More")
    tab.sees("Save a copy")
    yield "more"
    for label, words in [("A substitute", "Seat them"), ("Share a link", "Copy the link")]:
        tab.tap(label)
        tab.sees(words)
        yield label
        tab.page.keyboard.press("Escape")
    tab.tap("Cards")
    tab.pick(dealer="W")
    tab.sees("Ada calls")
    yield "calls"
    tab.tap("Skip the calls")
    tab.sees("Who won the bid")
    tab.pick(declarer="N")
    tab.sees("The bid")
    tab.pick(level=4, kind="Uptown Hearts")
    for card in ("SA", "D2", "S3", "S4", "SK"):
        tab.pick(card=card)
        tab.wait(f"document.querySelector('[value={card}]').disabled")
    yield "cards"
    tab.pick(card="SQ")
    tab.sees("Was that a renege?")
    yield "renege"
    tab.tap("Cancel", "All games", "Open a record")
    tab.sees("Choose a file")
    yield "open"
    tab.upload(EXAMPLES / "faulty" / "slips.whist")
    tab.sees("Show in the text")
    yield "faults"
    tab.tap("Replay")
    tab.wait("document.querySelector('iframe')?.contentDocument.querySelector('#theme[style]')")
    yield "replay"
    tab.tap("Close", "All games")
    tab.sees("slips.whist")
    yield "games"
    tab.tap("Rank an event")
    tab.upload(EXAMPLES / "events" / "slips.csv", EXAMPLES / "events" / "cards.csv")
    tab.sees("Provisional")
    tab.tap("What the rows", "How to rank")
    yield "event"


@pytest.mark.parametrize(("scheme", "size"), [("light", (320, 568)), ("dark", (390, 664))])
def test_axe_finds_nothing_and_no_screen_is_too_wide(chromium, scheme, size):
    axe = Path(need(os.environ.get("AXE"), "axe-core")).read_text(encoding="utf-8")
    chromium.page.set_viewport_size({"width": size[0], "height": size[1]})
    chromium.page.emulate_media(color_scheme=scheme)
    chromium.run(axe)
    scrolling = "[...document.querySelectorAll('html, main, dialog')]"
    too_wide = f"{scrolling}.some((each) => each.scrollWidth > each.clientWidth)"
    found = []
    for screen in every_screen(chromium):
        # The replay in its frame has tests of its own.
        violations = chromium.run("axe.run({ iframes: false }).then((found) => found.violations)")
        found += [(screen, each["id"], each["nodes"][0]["html"]) for each in violations]
        found += [(screen, "too wide")] if chromium.run(too_wide) else []
    assert found == [], json.dumps(found, indent=1)
