"""Text that once passed as something else, or whose message missed the cause."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

import whistfmt

from helpers.support import (
    EXAMPLES,
    PTN,
    bid,
    bid_whist,
    canonical,
    codes,
    faults,
    figures,
    only,
    scored,
    sheet,
    under,
    whist,
    whist_play,
)

ONE, TWO = '[Result "NS 7"]', '[Result "NS 8"]'
GAME = EXAMPLES[0].read_text()


@pytest.mark.parametrize("joint", [" ; joins\n", " "])
def test_a_name_between_two_rows_belongs_to_the_row_below(joint):
    text = whist(f'[South "Cleo"]\n[Hand "1"] {ONE}\n[South "Ben"]{joint}[Hand "2"] {TWO}')
    assert codes(text) == []
    assert [players["S"] for players in figures(text, "players")] == ["Cleo", "Ben"]
    assert figures(canonical(text), "total") == figures(text, "total") == [(1, 0), (2, 0)]


def test_a_standing_between_two_rows_belongs_to_the_row_below():
    text = whist(f'[Hand "1"] {ONE}\n[Standing "NS 2"]\n[Hand "2"] {ONE}')
    assert (codes(text), figures(text, "total")) == ([], [(1, 0), (3, 0)])


def test_a_name_on_its_rows_own_line_stays_there():
    text = whist(f'[Hand "1"] {ONE} [South "Ben"]\n[Hand "2"] {ONE}')
    assert (codes(text), figures(text, "total")) == ([], [(1, 0), (2, 0)])


@pytest.mark.parametrize(
    "body",
    [
        f'[Hand "1"] {ONE}\n[South "Ben"]\n\n[Hand "2"] {ONE}',
        f'[Hand "1"]\n{ONE}\n[South "Ben"]\n[Hand "2"]\n{ONE}',
    ],
)
def test_a_trailing_name_that_could_be_meant_for_either_deal_stays_with_a_warning(body):
    fault = only(whist(body))
    assert (fault.code, fault.severity, under(whist(body), fault)) == (
        "doubtful-reading",
        "warning",
        '[South "Ben"]',
    )
    assert figures(whist(body), "players")[0]["S"] == "Ben"
    assert codes(whist(body) + '[South "Ben"]') == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("D'Arcy", "D’Arcy"),
        ("D'Arcy", "dʼarcy"),
        ("Zoë", "Zoe\u0308"),
        ("Ada", "\u200eA\u00adda\u200b"),
    ],
)
def test_two_typings_of_one_name_are_one_player(one, other):
    text = whist(f'[South "{one}"]\n\n{ONE}\n\n[South "{other}"]\n\n{TWO}')
    assert figures(text, "total") == [(1, 0), (3, 0)]
    assert len(scored(text)["standings"]) == 2


def test_an_accent_still_tells_two_names_apart():
    assert figures(whist(f'[South "Zoë"] {ONE}\n\n[South "Zoe"] {ONE}'), "match") == [1, 2]


@given(
    st.integers(0, len(GAME)), st.sampled_from("\u200e\u200f\u00ad\u2060\u202a\u200d\u200b\ufeff")
)
def test_an_invisible_character_changes_nothing_wherever_it_falls(place, mark):
    text = GAME[:place] + mark + GAME[place:]
    assert (codes(text), figures(text, "total")) == ([], figures(GAME, "total"))


def test_invisible_characters_are_kept_in_free_text():
    text = whist('[Event "a\u200db"] [Ruling "NS\u200e 1: c\u200dd"] {e\u200df} ; g\u200dh')
    assert (codes(text), canonical(text).count("\u200d"), "\u200e" in canonical(text)) == (
        [],
        4,
        False,
    )


def test_a_zero_width_space_may_be_all_that_parts_two_cards():
    assert codes(whist_play("N: SA\u200bST\u200bS7 S4\n*")) == []


@pytest.mark.parametrize("end", "\u2028\u2029\x85")
def test_other_line_ends(end):
    text = whist_play(f'N: SA ST S7 S4\nN: SK SJ S8 S5\n*\n{ONE} ; a note\n[Score "NS 1"]')
    assert whistfmt.loads(f"% whist 1\n{text}".replace("\n", end)[:-1]) == whistfmt.loads(text)
    kept = whist(f'[Event "a{end}b"] {ONE} {{c{end}d}} ; e{end}f')
    assert (codes(kept), canonical(kept).count(end)) == ([], 3)


@pytest.mark.parametrize(
    ("body", "hidden"),
    [
        (f'[Hand "1"]; {ONE}', "the tag [Result"),
        (f"{ONE} ; close% whist 1", "a version line"),
        (f'[Hand "1"] {{forgotten\n{ONE}\n}}', "the tag [Result"),
        (f'[Trump "S"]\n[Play "N"]\nN: SA ST S7 S4 ; {ONE}\n*', "the tag [Result"),
    ],
)
def test_a_comment_that_swallows_part_of_the_record_is_warned_of(body, hidden):
    fault = only(whist(body))
    assert (fault.code, hidden in fault.message, under(whist(body), fault)[0] in ";{") == (
        "doubtful-reading",
        True,
        True,
    )


@pytest.mark.parametrize(
    "comment", [f"\n; {TWO}", f"\n{{\n{TWO}\n}}", f" {{not {TWO}}}", ' ; [sic "x"]']
)
def test_a_comment_that_is_plainly_meant_gets_no_warning_even_after_formatting(comment):
    assert codes(whist(ONE + comment)) == codes(canonical(whist(ONE + comment))) == []


def test_a_usual_word_for_a_tag_is_warned_of_only_where_that_tag_is_missing():
    stray = '[Declarer "NS"] [Bid "4 high"] [Books "10"]'
    assert [f.hint for f in faults(bid_whist(stray))] == [
        "did you mean Contract?",
        "did you mean Result?",
    ]
    assert codes(bid_whist(stray + '[Contract "4 high"] [Result "10"]')) == []


def test_a_blank_line_before_dealer_is_warned_of_where_the_deal_above_has_no_result():
    text = bid_whist('[Hand "1"] [Declarer "NS"] [Contract "4 Up"]\n\n[Dealer "N"] [Result "10"]')
    assert codes(text) == ["doubtful-reading"]
    assert codes(text.replace("[Dealer", '[Hand "2"] [Dealer')) == []


@pytest.mark.parametrize("word", ["no", "No ", "false", "-"])
def test_void_no_is_warned_of(word):
    assert codes(whist(f'[Void "{word}"] {ONE}')) == ["doubtful-reading"]


@pytest.mark.parametrize(("result", "books"), [("+1", 11), ("+0", 10), ("+3", 13), ("+9", 9)])
def test_a_plus_counts_books_over_the_bid(result, books):
    text = bid_whist(bid("NS", "4 Up", result))
    assert (codes(text), figures(text, "books")) == ([], [(books, 13 - books)])
    as_json = whistfmt.dumps(whistfmt.loads(text), format="json")
    assert whistfmt.loads(as_json, format="json") == whistfmt.loads(text)


def test_more_over_the_bid_than_there_are_books_is_wrong():
    assert "more than 13" in only(bid_whist(bid("EW", "4 Up", "+4"))).message


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ('[Standing "NS-3 EW-2"]', "bad-value"),
        ('[Total "NS-1"]', "bad-value"),
        ('[Score "NS-1"]', "wrong-score"),
    ],
)
def test_a_hyphen_before_points_in_whist(tags, code):
    fault = only(whist(ONE + tags))
    assert (fault.code, "hyphen" in fault.hint) == (code, True)


def test_a_ruling_can_make_a_whist_total_negative():
    assert codes(whist(sheet(f'{ONE} [Ruling "NS -2"]', f'{ONE} [Total "NS -1"]'))) == []


def test_a_space_after_a_dash_is_read_as_the_deal_scores():
    assert codes(bid_whist(bid("NS", "4 Up", "set", '[Score "NS - 4"] [Total "NS - 4"]'))) == []
    assert codes(bid_whist(bid("NS", "4 Up", "10", '[Score "NS - 4"]'))) == []
    for result in ("?", "11"):
        fault = only(bid_whist(bid("NS", "4 Up", result, '[Score "NS - 4"]')))
        assert (fault.code, fault.message.endswith('"NS -4" or "NS 4"')) == ("bad-value", True)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('[Dealer "W"]', '[Dealer "W”]'),
        ('[Game "Whist"]', '  % whist 1\n  [Game "Whist”] '),
        ("SA?! ST", "SA ?! ST"),
        ("S7? S4!", "S7 ? S4 !"),
    ],
)
def test_typing_whose_meaning_is_plain(clean, typed):
    text = whist_play("N: SA?! ST S7? S4!\n*")
    assert whistfmt.loads(text.replace(clean, typed)) == whistfmt.loads(text)
    assert codes(text.replace(clean, typed)) == []


def test_a_loose_mark_goes_to_its_call_and_a_query_is_no_card():
    assert "4Up! Pass" in canonical('[Auction "N"]\n4Up ! Pass Pass Pass')
    assert "write -" in only(whist_play("N: SA ? S7 S4\nN: SK\n*")).hint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (whist_play("N: S\u0410 ST S7 S4\n*"), "second letter is Cyrillic"),
        (whist_play("N: \uff33A ST S7 S4\n*"), "first letter is Fullwidth"),
        (whist_play("N: SA\u3164 ST S7 S4\n*"), "third character is invisible: hangul filler"),
        (whist('[Dealer "\u0395"]'), "first letter is Greek"),
        (whist(f'{ONE} [Sc\u043ere "NS 1"]'), "third letter is Cyrillic"),
        (r'{\rtf1\ansi [Game "Whist"]}', "rich text"),
    ],
)
def test_what_cannot_be_seen_is_named(text, words):
    assert words in only(text).message


def test_a_bad_card_in_a_file_read_as_windows_1252_says_so():
    data = whist_play("N: ♥4 HA H9 H6\n*").encode() + b"; caf\xe9"
    (fault,) = whistfmt.validate(whistfmt.load(io.BytesIO(data)))
    assert "read as Windows-1252" in fault.message


@pytest.mark.parametrize("numbers", [("", ""), ("1. ", "2. ")])
@pytest.mark.parametrize("first", ["SA\nST S7 S4", "SA ST\nS7 S4", "SA ST S7\nS4"])
def test_a_wrapped_trick_is_one_diagnostic(numbers, first):
    text = whist_play(f'{numbers[0]}N: {first}\n{numbers[1]}N: SK SJ S8 S5\n*\n[Result "NS 7"]')
    assert "join the two lines" in only(text).hint


def test_ptn_that_does_not_say_who_gets_the_kitty():
    text = "".join(line for line in PTN.splitlines(keepends=True) if "[Cards" not in line)
    assert "assumed" in only(text, format="ptn").message
    assert codes(text.replace("min bid 3", "bidder gets kitty"), format="ptn") == []


def test_ptn_of_another_whist_is_refused_by_name():
    assert (
        "Classic Whist"
        in only(PTN.replace("Bid Whist to", "Classic Whist to"), format="ptn").message
    )


@pytest.mark.parametrize("tag", ['[Void "misdeal"]', '[Dealer "E"]'])
def test_a_tag_before_the_next_hand_on_its_line_is_warned_of(tag):
    text = whist(f'[Hand "1"] [Result "NS 9"]\n{tag} [Hand "2"] [Result "NS 7"]')
    assert "doubtful-reading" in codes(text)
