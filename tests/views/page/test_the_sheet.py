"""What the score sheet says, and how it reads on a phone."""

import re

import pytest

from whistfmt.check import check
from whistfmt.notation.deals import read_notation
from whistfmt.views.page import contents, document
from whistfmt.views.page.markup import element

from helpers.support import ROOT, bid, bid_whist, invoke, sheet, whist, whist_play

EXAMPLES = ROOT / "examples"
TOURNAMENT, DRIVE = EXAMPLES / "events" / "tournament.csv", EXAMPLES / "events" / "drive.csv"
PHONE = {"viewport": {"width": 390, "height": 664}}
PLAYERS = '[North "Ada"] [East "Ray"] [South "Cleo"] [West "Dev"]\n\n'
MADE = bid("NS", "4 Uptown", "10")  # 4 points, of the 7 that win
UNSCORED = '[Declarer "NS"] [Contract "4 Uptown"]'
A_HAND = whist_play("1. N: SA ST S7 S4\n*").removeprefix('[Game "Whist"]\n\n')

# The words that the browser has drawn on more than one line.
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[A-Za-z0-9]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
LEFT_EDGE = """(element, word) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(word));
  const start = texts.currentNode.data.indexOf(word);
  const range = new Range();
  range.setStart(texts.currentNode, start);
  range.setEnd(texts.currentNode, start + word.length);
  return range.getBoundingClientRect().left;
}"""


def texts(page, where):
    return [" ".join(text.split()) for text in page.locator(where).all_inner_texts()]


def from_the_left(page, where, words):
    return sorted(words, key=lambda word: page.locator(where).first.evaluate(LEFT_EDGE, word))


def test_an_event_has_its_title_once_and_each_game_its_round_table_and_sides(open_page):
    page = open_page(record=TOURNAMENT)
    assert texts(page, "#sheet .place") == [f"Round {r}, Table {t}" for r in "123" for t in "12"]
    assert texts(page, ".sides span")[2:4] == ["NS: Boston Boys", "EW: Uptown Girls"]
    assert page.inner_text("h1") not in texts(page, "#sheet :is(h3, p)")
    assert page.inner_text("main").count("Bid Whist") == 1


def test_a_comment_that_repeats_the_title_is_left_out(open_page):
    page = open_page(record="; Night\n; Night falls.\n" + bid_whist(sheet(MADE)))
    assert (page.inner_text("h1"), texts(page, ".comment")) == ("night", ["Night falls."])


def test_a_drive_is_one_table_with_a_row_for_each_deal(open_page):
    page = open_page(record=DRIVE)
    rows = texts(page, ".deals tbody")
    assert (page.locator("table.deals").count(), len(rows)) == (1, 24)
    assert rows[0] == "1 1 Hearts Ada & Gus Bea & Hal 7 6"
    assert rows[5] == "2 3 Clubs Eve & Gus Cleo & Ken 4 9"
    assert page.inner_text("body").count("Village drive") == 1


def test_the_standings_follow_the_games():
    blocks = list(check(read_notation(bid_whist(sheet(MADE)))))
    deals = [each for each in blocks if each.number]
    page = contents.page_contents(blocks, deals, "night", None, {})
    html = document.write_page(*page, "night", None, 0, element("p", "Aces are first"))
    assert html.index("4 Uptown") < html.index("Aces are first") < html.index('id="printed"')


@pytest.mark.parametrize(
    ("second", "labels"),
    [
        ('[Table "2"]', ["Round 1, Table 1: Hand 1", "Round 1, Table 2: Hand 1"]),
        ('[NS "Aces"]', [f"Round 1, Table 1: Hand 1 (deal {number})" for number in (1, 2)]),
    ],
)
def test_no_two_deals_have_one_name(open_page, second, labels):
    deal = f'[Hand "1"] {A_HAND}\n'
    page = open_page(record=whist(f'[Round "1"] [Table "1"]\n\n{deal}{second}\n\n{deal}'))
    assert texts(page, "#deal option") == texts(page, "article h2") == labels


@pytest.mark.parametrize(
    ("names", "declarer", "told"),
    [
        (PLAYERS, "E", "Ray"),
        (PLAYERS, "EW", "Ray & Dev"),
        ('[NS "Aces"] [EW "Kings"]', "EW", "Kings"),
        ('[NS "Aces"] [EW "Kings"]', "E", "East (Kings)"),
        ("", "S", "South"),
        ("", "NS", "NS"),
    ],
)
def test_the_declarer_is_named(open_page, names, declarer, told):
    no_contract = f'[Declarer "{declarer}"]'
    page = open_page(record=bid_whist(names + sheet(bid(declarer, "4 Down", "10"), no_contract)))
    assert texts(page, "td.words") == [f"4 Downtown by {told}", f"Bid by {told}"]


@pytest.mark.parametrize(
    ("deals", "rules", "told"),
    [
        ([MADE], None, ["The game is unfinished."]),
        ([MADE, MADE], None, []),
        ([MADE, MADE, MADE], None, ["The game is unfinished."]),
        ([MADE], "target=off floor=off", []),
        ([MADE, UNSCORED], None, ["The total is unknown, and so is the winner."]),
        ([MADE, UNSCORED], "target=off floor=off", ["The total is unknown."]),
        ([UNSCORED + '[End "time"]'], None, ["The total is unknown, and so is the winner."]),
    ],
)
def test_a_game_with_no_winner_says_why(open_page, deals, rules, told):
    assert texts(open_page(record=bid_whist(sheet(*deals), rules)), ".undecided") == told


def test_an_abandoned_game_is_not_called_unfinished(open_page):
    page = open_page(record=bid_whist(sheet(MADE + '[End "abandoned"]')))
    assert re.search("no winner|abandoned", texts(page, ".won, .undecided")[0])


def test_neither_one_chosen_deal_nor_a_lesson_is_an_unfinished_game(open_page):
    assert not texts(open_page("--deal", 1, record=bid_whist(sheet(MADE, MADE))), ".undecided")
    assert not texts(open_page(record=EXAMPLES / "ending.whist"), ".undecided")


def test_a_game_with_only_a_total_or_a_forfeit_is_one_plain_row(open_page):
    games = '[Table "1"] [Total "NS 3 EW 5"] [End "time"]\n\n[Table "2"] [End "NS forfeit"]'
    page = open_page(record=bid_whist(games))
    assert texts(page, "tr:has(td.figure)") == ["Whole game 3 5", "Whole game"]
    assert "Books" not in page.inner_text("#sheet")


def test_the_chart_claims_no_final_score_that_is_unknown(open_page):
    page = open_page(record=bid_whist(sheet(MADE, MADE, UNSCORED), "target=21"))
    assert page.locator(".chart g text").all_text_contents() == ["NS", "EW"]
    assert page.get_attribute(".chart", "aria-label").endswith("as far as it is known")


@pytest.mark.parametrize(("width", "size"), [(320, 16), (390, 16), (320, 32), (700, 16), (768, 24)])
@pytest.mark.parametrize("name", [TOURNAMENT, DRIVE, "bid-whist-game.whist", "score-sheet.whist"])
def test_words_are_whole_and_figures_stand_under_their_headings(open_page, name, width, size):
    page = open_page(record=EXAMPLES / name, viewport={"width": width, "height": 664})
    page.add_style_tag(content=f"html {{ font-size: {size}px }}")
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= size * 0.8
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.evaluate("root.scrollWidth") <= width
    page.evaluate("root.classList.remove('live'); $('replay').hidden = true")  # as with no script
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.evaluate("root.scrollWidth") <= width
    edges = """rows => rows.map(row =>
        [...row.querySelectorAll('.figure')].map(cell => cell.getBoundingClientRect().right))"""
    headings, *rows = page.eval_on_selector_all("table:first-of-type tr:has(.figure)", edges)
    assert rows and all(row == pytest.approx(headings, abs=1) for row in rows)


@pytest.mark.parametrize("where", ["tr.won", "#story .text"])
def test_names_that_read_from_the_right_leave_the_sentence_in_order(open_page, where):
    names = '[North "שרה"] [South "محمد 2"]'
    page = open_page(record=whist(f'{names}\n\n{A_HAND}[Result "NS 13"]'))
    page.keyboard.press("End")
    in_order = ["שרה", "&", "2", "محمد", "win the game"]
    assert from_the_left(page, where, in_order) == in_order
    assert "\\u" not in page.inner_text("body")


def test_a_control_in_a_name_is_spelled_out():
    record = bid_whist('[NS "שרה\u202e\u2069"]\n\n' + sheet(MADE))
    html = invoke("replay", "-", "--html", "-", stdin=record).stdout
    assert "\u202e" not in html and html.count("\u2068") == html.count("\u2069")


@pytest.mark.parametrize("deal", [A_HAND, '[Result "NS 8"]'])
def test_a_comment_keeps_its_lines_but_not_the_wrapping_of_the_file(open_page, deal):
    prose = "North has the two top spades, and might be tempted to cash both of"
    comment = f"{{{prose}\n  them.\n\nBetter:\n1. lead trumps\n2. cash the ace}}"
    page = open_page(record=whist(f'[Hand "1"] {comment} {deal}'))
    shown = f"{prose} them.\n\nBetter:\n1. lead trumps\n2. cash the ace"
    assert page.locator(".comment:visible").all_inner_texts() == [shown]


def test_labels_and_comments(open_page, cases):
    page = open_page(record=cases / "pages" / "labels-and-comments.whist", **PHONE)
    dealers = [text.strip("\u2068\u2069") for text in texts(page, "[data-heading=Dealer]")]
    assert dealers == ["שרה כהן", "Maximiliana Featherstonehaugh-Cholmondeley", "محمد عبد الرحمن"]
    backwards = ["שלישי", "K", "שני", "A", "ראשון"]
    assert from_the_left(page, ".comment", backwards) == backwards
    assert page.locator(".comment").first.evaluate(LEFT_EDGE, "ראשון") > 300
    assert "\n1. lead trumps\n" in page.locator(".comment").last.inner_text()
    assert "Bid by 山田 太郎" in texts(page, "td.words")
    assert page.evaluate(BROKEN_WORDS) == []


def test_an_auction_with_no_cards_follows_the_sheet(open_page, cases):
    page = open_page(record=cases / "pages" / "one-auction.whist", **PHONE)
    assert not page.is_visible("#felt") and page.locator("#sheet").bounding_box()["y"] < 100
    assert "East bids 4 downtown." in page.inner_text("article")


def test_the_control_leads_to_a_fault_in_such_an_auction(open_page):
    auction = '[Dealer "N"] [Auction "E"]\n5Up 4Up Pass Pass'
    page = open_page(record=bid_whist(sheet(*[MADE] * 20, auction)), **PHONE)
    page.click("#fault")
    assert page.locator("article .fault").first.bounding_box()["y"] < 664


def test_the_replay_opens_at_the_first_deal_that_has_cards(open_page):
    page = open_page(record=whist(sheet('[Result "NS 7"]', A_HAND)))
    assert texts(page, "#deal :checked") == ["Hand 2"]
