import pytest

import whistfmt

from dealer import deal
from support import whist, whist_play


def pbn(text):
    return whistfmt.dumps(whistfmt.loads(text), format="pbn")


def test_the_dealer_declares_one_of_the_trump_suit_and_the_play_is_in_columns():
    text = pbn(whist_play('N: H4 HA H9 H6\nE: D4 DA\n*\n[Result "NS 9"]'))
    ending = (
        '[Declarer "W"]\n[Contract "1C"]\n[Result "4"]\n[Play "N"]\nH4 HA H9 H6\n- D4 DA -\n*\n\n'
    )
    assert text.endswith(ending)


def test_bid_whist_is_refused():
    with pytest.raises(ValueError, match="deal 1 is Bid Whist"):
        pbn(deal(1, "Bid Whist").text())


@pytest.mark.filterwarnings("ignore")
def test_endplay_reads_the_same_tricks():
    parser = pytest.importorskip("endplay.parsers.pbn", reason="the peer extra is not installed")
    hands = [deal(seed, "Whist") for seed in range(30)]
    texts = [hand.text(without=["Deal"] * (n % 2)) for n, hand in enumerate(hands)]
    *boards, bare = parser.loads(pbn("\n".join([*texts, whist('[Result "NS 7"]')])))
    assert bare.board_num == 31
    for hand, board in zip(hands, boards, strict=True):
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in board.play]
        assert cards == [card for _, trick in hand.tricks for card in trick]
        winners = []
        for turn, card in enumerate(board.play, start=1):
            board.deal.play(card)
            winners += [board.deal.first.abbr] if turn % 4 == 0 else []
        assert winners == hand.winners
