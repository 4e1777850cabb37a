import pytest

from whistfmt.app.scoring.house_rules import PLAIN_PRESETS, PLAIN_RULES
from whistfmt.game.rules import GAMES, OPTIONS, PRESETS

from helpers.phone import (
    NAMES,
    Phone,
    RefusalError,
    call,
    field,
    offered,
    random_evening,
    scored_by_the_command,
)
from helpers.support import ROOT, canonical, codes, figures, scored


@pytest.mark.parametrize("seed", range(24))
def test_random_games_score_as_on_the_command_line(seed, tmp_path):
    game, rules, hands = random_evening(seed, 12)
    phone = Phone(game, rules)
    rows = scored_by_the_command(tmp_path, game, rules, hands)
    for (taps, _), row in zip(hands, rows, strict=True):
        phone.act("result", taps)
        winners = [side["side"] for side in phone.board["sides"] if side["has_won"]]
        assert phone.totals == (row["total"]["NS"], row["total"]["EW"])
        assert winners == [side for side in ("NS", "EW") if side == row["game_winner"]]
    assert codes(phone.text) == [] and canonical(phone.text) == phone.text


@pytest.mark.parametrize(
    ("game", "rules", "most"),
    [("Bid Whist", "", 5), ("Bid Whist", "north-east", 5), ("Whist", "english", 3)],
)
def test_the_taps_that_a_hand_takes(game, rules, most):
    pad = Phone(game, rules, **NAMES).screen["pad"]
    in_view = [each for each in pad["fields"] if not each["section"]]
    assert {each["kind"] for each in in_view} == {"buttons"} and len(in_view) + 1 == most


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_has_plain_words(game):
    assert set(PLAIN_PRESETS[game]) == {"", *PRESETS[game]}
    assert set(PLAIN_RULES[game]) == {option.name for option in OPTIONS[game]}
    for option in OPTIONS[game]:
        answers = PLAIN_RULES[game][option.name].answers
        assert {option.default, *option.words} <= set(answers)
        assert len({str(option.read(value)) for value in answers}) == len(answers)


def test_only_the_rules_that_differ_are_written():
    assert '[Rules "english target=7"]' in Phone("Whist", "english target=7 honours=yes").text
    assert "Rules" not in Phone("Bid Whist", "target=7 floor=-7").text
    assert '[Rules "target=21 floor=-7"]' in Phone("Bid Whist", "target=21 floor=-7").text


def test_the_form_shows_what_follows_from_a_rule():
    form = call("askNewGame", {"Bid Whist  target": "21", "Bid Whist  kitty": "no"})
    assert field(form, "Bid Whist  floor")["value"] == "-21"
    assert field(form, "Bid Whist  jokers")["value"] == "0"
    assert "A game is won at: 21 points. There is a kitty: no." in form["note"]


@pytest.mark.parametrize(
    ("rules", "names", "words"),
    [
        ("kitty=no jokers=1", {}, '"Jokers" and "There is a kitty" do not agree'),
        ("bids=equal low-beats-high=yes", {}, '"Downtown outbids uptown" and "Bids of the same'),
        ("", {"North": "Jo", "East": " jo "}, '"jo" is given twice'),
    ],
)
def test_a_game_that_cannot_be_set_up(rules, names, words):
    with pytest.raises(RefusalError, match=words):
        Phone("Bid Whist", rules, **names)


def test_any_name_stays_as_it_is_typed():
    name = 'A "B" \\ [C] {d}; <i>'
    phone = Phone(NS=name, EW="%x")
    phone.score("NS 4 uptown 10")
    assert scored(phone.text)["deals"][0]["teams"] == {"NS": name, "EW": "%x"}
    assert "&lt;i&gt;" in call("sheet", phone.text) and "<i>" not in call("sheet", phone.text)


def test_a_renege_costs_three_books():
    phone = Phone()
    with pytest.raises(RefusalError, match="give their number in place of Set"):
        phone.score("NS 4 uptown set", **{"reneges EW": 1})
    phone.score("NS 4 uptown 8", **{"reneges EW": 1})
    assert phone.totals == (5, 0)


def test_the_penalties_of_whist():
    phone = Phone("Whist")
    phone.act("result", {"reneges NS": 1}, books="NS 8", penalty="add")
    assert phone.totals == (2, 3)


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_that_is_thrown_in_scores_nothing(game):
    phone = Phone(game, "hands=1")
    phone.act("throw-in")
    assert (phone.totals, phone.board["ending"]) == ((0, 0), "")
    assert "thrown in" in phone.board["last_hand"] or "void" in phone.board["last_hand"]
    taps = (
        {"books": "NS 9"}
        if game == "Whist"
        else {"bidder": "NS", "level": 3, "kind": "uptown", "books": 9}
    )
    phone.act("result", taps, deal=1)
    assert phone.totals == (3, 0) and codes(phone.text) == []


def test_a_ruling_stands_in_place_of_the_score_until_it_is_removed():
    phone = Phone()
    phone.act("ruling", EW=-4, reason="table talk")
    phone.score("NS 4 uptown 10")
    phone.act("ruling", deal=2, NS=1)
    assert phone.totals == (1, -4) and '"EW -4: table talk"' in phone.text
    phone.act("remove-ruling", deal=2)
    assert phone.totals == (4, -4)
    with pytest.raises(RefusalError, match="all that this hand has"):
        phone.act("remove-ruling", deal=1)
    with pytest.raises(RefusalError, match="whole numbers"):
        phone.act("ruling", NS="1.5")


def test_when_time_is_called_the_higher_score_wins():
    phone = Phone(**NAMES)
    with pytest.raises(RefusalError, match="No game is under way"):
        phone.form("end")
    phone.score("N 4 uptown set")
    phone.act("end", end="time")
    assert phone.board["ending"] == "Ben & Dev win the game, 0 to -4."
    reply = phone.act("go-on", deal=1)
    assert reply["changes"] == [
        "The game that was won by Ben & Dev at hand 1 no longer ends there."
    ]


def test_a_rubber():
    phone = Phone("Whist")
    for books in ("NS 11", "EW 11"):
        phone.act("result", books=books)
    assert "rubber 1–1" in phone.board["status"]
    phone.act("result", books="NS 11")
    # Two trebles less one, and 2 for the rubber.
    assert phone.board["ending"].endswith("They win the rubber, worth 5 points.")
    assert [side["detail"] for side in phone.board["sides"]] == ["2 games, 1 rubber", "1 game"]


def with_a_substitute(goes_on="yes"):
    phone = Phone(**NAMES)
    phone.score("N 4 uptown 10")
    phone.act("substitute", {"goes on": goes_on}, West="Eve")
    return phone


def test_a_substitute_carries_the_score_on():
    phone = with_a_substitute()
    assert phone.totals == (4, 0) and phone.screen["title"] == "Ada & Cleo v Ben & Eve"
    phone.score("S 3 uptown 9")
    assert phone.board["ending"] == "Ada & Cleo win the game, 7 to 0."
    assert codes(phone.text) == [] and canonical(phone.text) == phone.text


def test_new_players_can_start_again():
    assert with_a_substitute("no").totals == (0, 0)


def test_time_can_be_called_straight_after_a_substitute():
    phone = with_a_substitute()
    phone.act("end", end="time")
    assert phone.board["ending"] == "Ada & Cleo win the game, 4 to 0."
    phone.act("go-on", deal=2)
    assert (phone.totals, phone.board["ending"]) == ((4, 0), "")


def test_a_correction_before_a_substitute_reaches_the_carried_score():
    phone = with_a_substitute()
    phone.act("result", deal=1, books=11)
    assert phone.totals == (5, 0)
    phone.score("E 3 uptown 9")
    phone.act("result", deal=1, books=12)
    assert phone.totals == (6, 3)


@pytest.mark.parametrize("later_hands", [0, 1, 2])
def test_deleting_the_first_hand_of_a_substitute_keeps_the_carried_score(later_hands):
    phone = with_a_substitute()
    for _ in range(1 + later_hands):
        phone.score("E 3 uptown set")
    phone.act("delete", deal=2)
    assert phone.totals == (4, -3 * later_hands) and codes(phone.text) == []


def test_a_correction_says_that_it_changes_the_winner():
    phone = Phone(**NAMES)
    phone.score("N 4 NT 10")
    form = phone.form("result", deal=1)
    assert [each["value"] for each in form["fields"][:4]] == ["N", "4", "NT", "10"]
    reply = phone.answer(form, bidder="E")
    assert reply["done"] == "Hand 1 is corrected."
    assert reply["changes"] == [
        "That changes who won: the game at hand 1 is won by Ben & Dev, not won by Ada & Cleo."
    ]
    assert phone.totals == (0, 8)


def test_deleting_a_hand_says_that_a_game_no_longer_ends():
    phone = Phone()
    for line in ("NS 4 uptown 10", "NS 3 uptown 9", "EW 3 uptown 9"):
        phone.score(line)
    reply = phone.act("delete", deal=1)
    assert reply["changes"] == ["The game that was won by Us at hand 2 no longer ends there."]
    assert figures(phone.text, "total") == [(3, 0), (3, 3)]
    phone.act("delete", deal=1), phone.act("delete", deal=1)
    assert phone.totals == (0, 0)
    phone.score("NS 4 uptown 10")
    assert figures(phone.text, "total") == [(4, 0)]


def test_a_correction_keeps_what_the_pad_cannot_say():
    hand = '[Hand "1"] [Declarer "W"] [Contract "4 Downtown Hearts"] [Result "+1"] {Close.}'
    phone = Phone(text=f'[Game "Bid Whist"]\n\n{hand}\n')
    phone.act("result", deal=1, note="Very.")
    assert hand in phone.text and "{Very.}" in phone.text
    phone.act("result", deal=1, level=5)
    assert '"5 Downtown Hearts"' in phone.text and phone.totals == (0, 5)


def test_a_hand_is_corrected_by_its_place_and_not_by_its_label():
    hands = '[Hand "1"] [Result "NS 11"]\n[Hand "1"] [Result "NS 7"]\n'
    phone = Phone(text=f'[Game "Whist"]\n\n{hands}')
    phone.act("result", deal=1, books="NS 8")
    assert figures(phone.text, "total") == [(2, 0), (3, 0)]


@pytest.mark.parametrize("hands", [0, 2])
def test_names_and_rules_are_corrected_for_the_whole_match(hands):
    phone = Phone(**NAMES)
    for _ in range(hands):
        phone.score("N 4 uptown 10")
    reply = phone.act("settings", {"Bid Whist  target": 21}, North="Ida")
    assert "Ada" not in phone.text and '[Rules "target=21"]' in phone.text
    assert len(reply["changes"]) == hands // 2 and phone.totals == (4 * hands, 0)
    assert phone.board["status"] == f"Hand {hands + 1} · game to 21"
    phone.act("settings", {"Bid Whist  target": 7}, North="")
    assert "target=21" not in phone.text and phone.screen["title"] == "? & Cleo v Ben & Dev"


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/frozen/**/*.whist")), ids=str)
def test_a_file_of_an_earlier_release_can_be_taken_up(path):
    text = path.read_text(encoding="utf-8")
    phone = Phone(text=text)
    phone.act("throw-in")
    kept = len(figures(text, "total")) - 1
    assert figures(phone.text, "total")[:kept] == figures(text, "total")[:kept]


def test_a_record_with_an_error_says_so_beside_the_score():
    phone = Phone(text='[Game "Whist"]\n\n[Hand "1"] [Result "NS 8"] [Total "NS 5 EW 0"]\n')
    assert (phone.totals, phone.board["errors"], phone.board["ending"]) == ((2, 0), 1, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [('[Game "Whist"]\n[Hand "1\n', "Line 2: "), ('[Result "NS 9"]\n', "No Game tag")],
)
def test_a_record_that_cannot_be_added_to(text, words):
    with pytest.raises(RefusalError, match=words):
        Phone(text=text)


@pytest.mark.parametrize(
    ("action", "answers", "words"),
    [
        ("result", {"bidder": "NS", "level": 2, "kind": "NT", "books": 9}, 'choices for "Bid"'),
        ("result", {"bidder": "NS"}, 'choices for "Bid"'),
        ("card", {"card": "SA"}, "does not fit the hand"),
        ("delete", {"deal": 1}, "no longer there"),
        ("juggle", {}, "no such action"),
    ],
)
def test_a_tap_from_an_older_screen_is_refused(action, answers, words):
    with pytest.raises(RefusalError, match=words):
        Phone().act(action, answers)


def test_set_is_not_offered_where_the_defenders_books_score():
    assert "set" in offered(Phone().screen["pad"], "books")
    assert "set" not in offered(Phone(rules="defenders-score=yes").screen["pad"], "books")


def test_the_board_names_the_hand_that_leaves_the_total_unknown():
    phone = Phone()
    phone.score("NS 4 uptown set")
    phone.act("settings", {"Bid Whist  defenders-score": "yes"})
    assert (phone.totals, phone.board["unscored_deal"]) == ((None, None), 1)
    assert "in hand 1 the defenders' books are unknown" in phone.board["unscored"]
    phone.act("result", deal=1, books=5)
    assert (phone.totals, phone.board["unscored"]) == ((-4, 2), "")


@pytest.mark.parametrize(("answers", "totals"), [({}, (0, 0)), ({"goes on": "yes"}, (10, 3))])
def test_new_names_at_a_drive_start_again_unless_told_otherwise(answers, totals):
    phone = Phone("Whist", "drive", **NAMES)
    phone.act("result", books="NS 10")
    phone.act("substitute", answers, West="Eve")
    assert phone.totals == totals


def test_a_correction_says_that_a_ruling_still_stands():
    phone = Phone()
    phone.act("ruling", NS=3)
    assert "ruling still gives its score" in phone.score("EW 4 uptown 11", deal=1)["done"]


def test_the_pad_records_no_dealer_that_nobody_gave():
    phone = Phone()
    phone.tap_card("N")
    phone.score("NS 3 uptown 9")
    phone.score("NS 3 uptown 9")
    assert figures(phone.text, "dealer") == ["N", None]


def test_a_correction_of_the_names_reaches_back_past_a_substitute():
    phone = with_a_substitute()
    phone.score("S 3 uptown 9")
    phone.act("settings", {"Bid Whist  made": "bid"}, North="Ida", West="Eva", EW="Foxes")
    first, second = scored(phone.text)["deals"]
    assert (first["players"]["N"], first["players"]["W"], second["players"]["W"]) == (
        "Ida",
        "Dev",
        "Eva",
    )
    assert first["teams"]["EW"] == "Foxes" and phone.totals == (7, 0) and codes(phone.text) == []
    assert "unfinished" not in call("sheet", phone.text)


def test_the_last_hand_shows_the_books_as_they_were_entered():
    phone = Phone()
    phone.score("EW 4 downtown 8", **{"reneges NS": 1})
    assert phone.board["last_hand"] == "Hand 1: 4 Downtown by Them, 8 books, NS renege. EW +5"


def test_the_board_leaves_a_finished_game_when_the_next_hand_begins():
    phone = Phone()
    phone.score("NS 4 NT 10")
    phone.tap_card("N")
    assert phone.totals == (8, 0)
    phone.tap_card("Pass")
    assert (phone.totals, phone.board["ending"]) == ((0, 0), "")
