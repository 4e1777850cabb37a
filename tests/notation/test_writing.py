import pytest

import whistfmt

from helpers.support import canonical

TYPED = """\
; before everything

[event "Friday"] {on the event} [game "bid whist"]

{opens the deal}
[result "11"] [hand "1"] [Annotator "Ada"]
[auction "s"] {on the auction} 3 low {timid} 4↓!, p
; on the pass
p
[play "w"]
w: 4c 9c {ducks} 7c 10c! ; on the trick
2 w:kd ^r 6h big -
% on that trick too

* {claimed}
[score "ns 0 ew 5"]

[Hand "2"]
[Result "set"] [Declarer "ns"] ; last
[Hand "3"] [Void "misdeal"]

; after everything
"""
WRITTEN = """\
% whist 1
; before everything

[Game "Bid Whist"]
[Event "Friday"] {on the event}

{opens the deal}
[Hand "1"]
[Auction "S"] {on the auction}
3Down {timid} 4Down! Pass ; on the pass
Pass
[Annotator "Ada"]
[Play "W"]
1. W: C4 C9    {ducks} C7 CT! ; on the trick
2. W: DK ^R H6 BJ -
% on that trick too
* {claimed}
[Result "11"]
[Score "EW 5"]

[Hand "2"]
[Declarer "NS"] ; last
[Result "set"]

[Hand "3"] [Void "misdeal"]

; after everything
"""


def test_the_canonical_form_keeps_each_comment_with_what_it_follows():
    assert canonical(TYPED) == WRITTEN
    assert canonical(WRITTEN) == WRITTEN


def test_each_trick_keeps_its_form_and_the_cards_line_up():
    rows = canonical('[Play "N"]\n' + "SA SK SQ SJ\n" * 9 + "E: H2 H3 H4 H5").split("\n")
    assert rows[-3:-1] == [" 9.    SA SK SQ SJ", "10. E: H2 H3 H4 H5"]


@pytest.mark.parametrize(
    "faulty",
    [
        '[Dealer "nobody"]',
        '[Deal "N:AA.. - - -"]',
        '[Play "N"]\n3. N: SA xx S7',
        '[Auction "N"]\n4D Pass',
        '[Auction "N"]\nPas {a note} Pass Pass Pass',
        '[Dealer "N"]\n[Result "NS 7"]\n[Dealer "E"]\n[Result "NS 8"]',
    ],
)
def test_faults_are_kept_as_they_were_typed(faulty):
    assert canonical(faulty) == f"% whist 1\n{faulty}\n"


def test_a_second_leader_in_a_trick_is_one_word():
    assert "1. N: SA E: S7" in canonical('[Play "N"]\nN: SA E : S7')


def test_text_that_cannot_be_read_is_never_dropped():
    with pytest.raises(ValueError, match="would be lost"):
        canonical('A title\n[Result "NS 7"]')


def test_deals_that_would_merge_are_given_a_hand_tag():
    deals = [{"dealer": "N"}, {"trump": "S"}, {"result": {"NS": 7}}, {}]
    text = whistfmt.dumps(whistfmt.from_data({"game": "Whist", "deals": deals}))
    assert (len(whistfmt.loads(text)), text.count('[Hand "?"]')) == (4, 4)


@pytest.mark.parametrize("comment", ["x" * 10_001, {"style": "%", "text": " whist 1"}])
def test_a_record_that_would_not_read_back_is_refused(comment):
    record = whistfmt.from_data({"deals": [{"hand": "1", "comments": [comment]}]})
    with pytest.raises(ValueError, match="cannot hold"):
        whistfmt.dumps(record)
