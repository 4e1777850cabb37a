"""The replay on the page, by mouse and keyboard."""

import pytest

from helpers.support import ROOT, bid_play, whist_play

RENEGE = ROOT / "examples" / "faulty" / "renege.whist"


def story(page):
    return page.inner_text("#story .text")


def cards(page, where):
    return page.eval_on_selector_all(f"{where} [data-card]", "all => all.map(c => c.dataset.card)")


def test_buttons_keys_and_the_list_of_tricks(open_page):
    page = open_page()
    assert story(page) == "West deals."
    page.click("#next")
    page.keyboard.press("ArrowRight")
    assert story(page) == "East bids 3 downtown."
    assert page.inner_text("#calls").split() == ["North", "Pass", "East", "3", "downtown"]
    page.click("#tricks li:nth-child(2) button")
    assert (story(page), cards(page, "#trick")) == (
        "South wins trick 2 with the ace of clubs.",
        ["C3", "C2", "CA", "C6"],
    )
    page.keyboard.press("ArrowUp")
    assert "A joker is a trump" in page.inner_text("#story")
    page.keyboard.press("f")
    assert page.locator(".owed").get_attribute("data-card") == "LJ"
    assert cards(page, "#seat-W")[0] == "LJ"


def test_it_works_by_keyboard_alone(open_page):
    page = open_page()
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.closest('#tricks') !== null"):
            break
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert story(page) == "South wins trick 2 with the ace of clubs."


def test_a_link_opens_at_its_step(open_page):
    page = open_page(link="#deal=2&step=14")
    assert story(page) == "East leads the king of hearts."
    assert page.eval_on_selector_all("#seat-S .legal", "all => all.map(c => c.dataset.card)") == [
        "LJ",
        "H8",
    ]
    page.click("#next")
    assert page.url.endswith(page.get_attribute("#link", "href"))
    page.reload()
    assert story(page) == "South plays the little joker."


def test_autoplay_runs_and_pauses(open_page):
    page = open_page()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.click("#autoplay")
    page.clock.run_for(2000)
    page.click("#autoplay")
    page.clock.run_for(5000)
    assert story(page) == "East bids 3 downtown."


def test_the_switch_shows_one_seats_view(open_page):
    page = open_page("--deal", 2, link="#deal=2&step=7")
    assert len(cards(page, "#piles")) == 12
    page.select_option("#view", "N")
    assert (cards(page, "#piles"), len(cards(page, "#felt"))) == ([], 12)
    assert story(page) == "East discards 6 cards, the first book."
    assert page.locator("#tricks svg").count() == 0
    page.select_option("#view", "E")
    assert len(cards(page, "#piles")) == 12


def test_a_page_for_one_seat_does_not_hold_the_hidden_cards(open_page):
    page = open_page("--deal", 2, "--seat", "N")
    assert page.is_disabled("#view")
    assert '"ST"' not in page.content() and "♠10" not in page.content()  # East's discard


def test_light_and_dark(open_page):
    def paper(page):
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light, dark = open_page(color_scheme="light"), open_page(color_scheme="dark")
    assert paper(light) != paper(dark)
    light.click("#theme")
    assert paper(light) == paper(dark)
    light.reload()
    assert paper(light) == paper(dark)


def test_names_and_comments_stay_text(open_page):
    markup = "</script><img src=x onerror=alert(1)><!--"
    tags = " ".join(f'[{name} "{markup}"]' for name in ("North", "Event", "Hand", "Site", "Note"))
    page = open_page(record=bid_play("4 Up Spades", f"{tags} ; {markup} {{{{script}}}}"))
    assert page.locator("img").count() == 0
    for where in ("h1", "#seat-N .name", "#story", "#sheet", "#printed"):
        assert markup in page.inner_text(where)


def test_a_review_marks_the_mistake_values_each_card_and_charts_best_play(open_page):
    page = open_page("--review", record=ROOT / "examples" / "ending.whist")
    page.click("#mistake")
    assert cards(page, "#trick")[-1] == page.get_attribute(".mistake", "data-card") == "SA"
    assert "♠Q wins it" in page.inner_text("#story .verdict")
    page.click("#back")
    assert page.locator("#seat-N .value").all_inner_texts() == ["2", "3"]
    assert page.get_attribute("#best svg", "aria-label").endswith("from 3 to 2")
    page.click("#best .decisive")
    assert story(page) == "North plays the ace of spades."
    assert not open_page().is_visible("#review")


def test_one_control_leads_to_the_fault_and_so_does_its_trick(open_page):
    page = open_page(record=RENEGE, has_touch=True)
    assert "This record has 1 fault." in page.inner_text("#faults")
    for control in ("#fault", "#tricks .flagged"):
        page.tap("#first", force=True)
        page.tap(control)
        assert story(page).startswith("East plays the ten of diamonds, a renege")
    assert page.inner_text("#story .fault").startswith("Fault: East played ♦10 to a heart lead")


@pytest.mark.parametrize(("menu", "choice"), [("#view", "N"), ("#deal", "1"), ("#speed", "400")])
def test_the_keys_do_what_is_advertised_after_a_drop_down(open_page, menu, choice):
    page = open_page()
    for key, told in (("ArrowDown", "by "), ("n", "deals."), ("f", "a renege")):
        page.focus(menu)
        page.select_option(menu, choice)
        page.keyboard.press(key)
        assert told in story(page)
        assert menu == "#deal" or page.input_value(menu) == choice


def test_space_is_autoplay_after_a_click_and_presses_a_button_after_tab(open_page):
    page = open_page()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.click("#next")
    page.keyboard.press("Space")
    assert (page.inner_text("#autoplay"), story(page)) == ("Pause", "North passes.")
    page.click("#autoplay")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert (page.inner_text("#autoplay"), story(page)) == ("Play", "East bids 3 downtown.")


def test_autoplay_has_speeds_and_waits_on_a_comment(open_page):
    page = open_page(record=whist_play("1. N: SA ST {Third hand would play low.} S7 S4\n*"))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.select_option("#speed", label="Fast")
    page.click("#autoplay")
    for wait in (1300, 2000):
        page.clock.run_for(wait)
        assert story(page) == "East plays the ten of spades."
    page.clock.run_for(1400)
    assert story(page) == "South plays the seven of spades."


def test_the_next_deal_and_a_link_that_is_copied(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.click("#deal-next")
    page.click("#link")
    page.wait_for_selector("#copied:text('Copied.')")
    assert page.evaluate("navigator.clipboard.readText()").endswith(".html#deal=2&step=1")


def test_a_link_to_a_missing_deal_says_so(open_page):
    page = open_page(link="#deal=9&step=20")
    assert page.inner_text("#notice") == "There is no deal 9 here: this page has deals 1 to 5."
    assert story(page) == "West deals."
    page.click("#deal-next")
    assert page.inner_text("#notice") == ""


def test_a_bid_is_not_called_set_while_a_renege_may_save_it(open_page):
    page = open_page(link="#deal=4&step=68")
    assert page.inner_text("#goal") == "NS need 10 in all"
    page.keyboard.press("End")
    assert page.inner_text("#goal") == "made, with 12 after the penalty"
    assert story(page).startswith("NS took 9 books, and were given 3 for the renege")


def test_the_lines_above_the_table_are_in_a_players_words(open_page):
    page = open_page(link="#deal=1&step=8")
    status = "4 Uptown Diamonds by South NS need 10 in all Books: NS 1, EW 0 Total: NS 0, EW 0"
    assert page.inner_text("#status").split() == status.split()
    page.keyboard.press("End")
    assert page.inner_text("#goal") == "made, with 10"
    assert story(page) == "NS took 10 books and EW 3. NS score 4 points. The total is NS 4, EW 0."
    page.click("#sheet a:text('3')")
    page.keyboard.press("End")
    assert page.inner_text("#goal") == "set, with 8"


def test_books_that_are_unknown_are_not_shown_as_none(open_page):
    record = bid_play("4 Up Spades", "") + '\n[Hand "2"] [Declarer "EW"] [Contract "4 Up"]'
    page = open_page(record=record + ' [Result "set"]', link="#deal=2")
    assert (page.inner_text("#books"), page.locator("#felt .card").count()) == ("", 0)
    page.keyboard.press("End")
    assert (page.inner_text("#books"), page.inner_text("#goal")) == ("Books: unknown", "set")


@pytest.mark.parametrize("by_switch", [True, False])
def test_one_seat_is_not_told_the_ruling_or_the_result_beforehand(open_page, by_switch):
    record = whist_play(
        '1. N: SA ST S7 S4\n*\n[Result "NS 11"] [Ruling "EW 5: North showed the SK"]'
    )
    page = open_page(*[] if by_switch else ["--seat", "E"], record=record, link="#seat=E")
    assert not any(told in page.inner_text("body") for told in ("showed", "11", "win the game"))
    page.keyboard.press("End")
    assert all(told in page.inner_text("#sheet") for told in ("ruling", "11", "EW win the game"))
    assert ("showed" in page.content()) == by_switch
