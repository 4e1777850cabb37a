"""The score sheet, the hands and the tricks, which need no script."""

import pytest

from helpers.support import ROOT, sheet, whist, whist_play

EXAMPLES = ROOT / "examples"
TWO_EVENTS = f"""{{Kept by the secretary.}}
[Event "Spring cup"] [Site "The Hall"] [Date "3 May"] [Weather "wet"]
{whist_play("1. N: SA ST S7 S4")}*

{{After the summer.}}
[Event "Autumn cup"] [Date "9 October"]
{whist_play("1. N: SK ST S7 S4")}*
"""


def words(page, where):
    return " ".join(page.inner_text(where).split())


def test_a_record_with_no_cards_is_its_sheet(open_page):
    page = open_page(record=EXAMPLES / "score-sheet.whist")
    assert not page.is_visible("#felt")
    assert page.locator("#sheet tbody th").all_inner_texts() == list("123456789")
    text = words(page, "#sheet")
    assert "2 5 Downtown by Ben & Dev -5 5 -5 set" in text
    for told in ("Ada & Cleo win the game, 9 to 3.", "Ada & Ben win the game", "Nobody would bid"):
        assert told in text


def test_the_rubbers_winners_are_named(open_page):
    page = open_page(record=EXAMPLES / "english-rubber.whist")
    assert "They win the rubber" in page.locator("#sheet .won").last.inner_text()


def test_each_label_of_the_chart_is_at_the_end_of_its_own_line(open_page):
    page = open_page()
    for side, total in (("NS", 4), ("EW", 9)):
        label = page.locator(f".chart .{side} text")
        text, end = label.bounding_box(), page.locator(f".chart .{side} circle").last.bounding_box()
        assert label.text_content() == f"{side} {total}"
        assert text["y"] < end["y"] + end["height"] / 2 < text["y"] + text["height"]


def test_there_is_no_chart_of_nothing(open_page):
    assert open_page(record=whist(sheet("", ""))).locator(".chart").count() == 0


def test_each_deal_is_under_its_own_event_and_nothing_is_dropped(open_page):
    page = open_page(record=TWO_EVENTS)
    first, second = page.locator("#sheet section").all_inner_texts()
    assert all(t in first for t in ("Spring cup", "The Hall", "3 May", "secretary", "Weather: wet"))
    assert all(t in second for t in ("Autumn cup", "9 October", "After the summer."))
    assert page.inner_text("h1") == "Spring cup"
    page.click("#deal-next")
    assert page.inner_text("h1") == "Autumn cup" and "9 October" in page.inner_text("#details")


@pytest.mark.parametrize("arguments", [[], ["--deal", 2]])
@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_fault_in_the_header_is_shown(open_page, arguments, gap):
    record = f'[Game "Whist"] [Rules "honours=maybe"]{gap}{sheet("", "")}'
    page = open_page(*arguments, record=record)
    assert "This record has 1 fault." in page.inner_text("#faults")
    assert words(page, "main").count("maybe") == 2  # in the fault, and among the rules


@pytest.mark.parametrize("how", ["with no script", "printed"])
def test_the_sheet_the_hands_and_the_tricks_are_all_there(open_page, how):
    page = open_page(java_script_enabled=how == "printed", viewport={"width": 390, "height": 700})
    assert page.is_visible("#printed") == (how != "printed")
    page.emulate_media(media="print" if how == "printed" else "screen")
    assert not page.is_visible("#controls") and not page.is_visible("#theme")
    assert "Ben & Dev win the game, 9 to 4." in words(page, "#sheet")
    first, *others = (" ".join(text.split()) for text in page.locator("article").all_inner_texts())
    assert "North (Ada) Big joker ♠ 7 ♥ 9 8 2 ♦ Q 8 2 ♣ 10 8 5 3" in first
    assert "2 N ♣3 E ♣2 S ♣A W ♣6 S wins" in first and "A joker is a trump" in first
    assert len(others) == 4 and page.locator("main").bounding_box()["width"] <= 390


def test_the_hands_are_not_printed_while_one_seat_is_chosen(open_page):
    page = open_page(link="#deal=1&seat=N")
    page.emulate_media(media="print")
    assert "--seat" in page.inner_text("main") and "♠" not in page.inner_text("main")


def test_the_control_goes_through_the_faults_of_a_sheet(open_page):
    wrong = '[Result "NS 8"] [Score "NS 1"]'
    page = open_page(record=whist(sheet(wrong, '[Result "NS 7"]', wrong), "target=off"))
    for hand in "131":
        page.click("#fault")
        assert page.inner_text("#sheet [aria-current] th") == hand


def test_a_warning_is_one_to_a_seat_too(open_page):
    page = open_page("--seat", "N", record='[Evnt "x"]' + whist_play(""))
    assert "This record has 1 warning." in page.inner_text("#faults")


def test_a_void_deal_keeps_the_comments_on_its_play(open_page):
    page = open_page(record=whist_play('1. N: SA ST S7 S4 {five cards}\n*\n[Void "misdeal"]'))
    assert "five cards" in page.inner_text("#sheet")
