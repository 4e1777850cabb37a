import pytest

from whistfmt.game.rules import OPTIONS, PRESETS

from helpers.support import ROOT, bid_whist, codes, figures, only, under, whist


@pytest.mark.parametrize(
    ("game", "rules", "at", "words"),
    [
        (whist, "english taget=7", "taget=7", "did you mean target?"),
        (whist, "englsh", "englsh", "did you mean english?"),
        (whist, "honours=yse", "honours=yse", "did you mean yes? honours= takes: yes, no."),
        (whist, "target=0", "target=0", "a number from 1, off"),
        (whist, "target", "target", "a number from 1"),
        (whist, "trumps=H,X", "trumps=H,X", "rotation"),
        (whist, "jokers=0", "jokers=0", "Whist has: english, long, american, drive, target"),
        (whist, "english long", "long", "then options"),
        (whist, "target=5 target=7", "target=7", "keep one"),
        (whist, "target=", "target=", "a preset and then options"),
        (whist, "renege=game", "renege=game", "a number"),
        (bid_whist, "straight jokers=2", "jokers=2", "jokers=0"),
        (bid_whist, "jokers=1 kitty=no", "jokers=1", "jokers=0"),
        (bid_whist, "min-bid=8", "min-bid=8", "1 to 7"),
        (bid_whist, "floor=7", "floor=7", "below 0"),
    ],
)
def test_bad_rules_name_the_choices(game, rules, at, words):
    text = game('[Hand "1"]', rules)
    fault = only(text)
    assert (fault.code, under(text, fault)[: len(at)]) == ("bad-rules", at)
    assert words in fault.hint


@pytest.mark.parametrize(
    "rules",
    ["ENGLISH Target=7", "english, target = 7", "honors=yes,target=7", "american honours=yes"],
)
def test_rules_as_people_type_them(rules):
    text = whist('[Result "NS 10"] [Honours "NS 2"]', rules)
    assert (codes(text), figures(text, "total"), figures(text, "game_winner")) == (
        [],
        [(6, 0)],
        [None],
    )


@pytest.mark.parametrize("rules", ["trumps=h,c,nt", "trumps=H, C, NT target=7", "trumps=♥,♣,NT"])
def test_a_rotation_as_people_type_it(rules):
    assert figures(whist('[Hand "1"] [Hand "2"] [Hand "3"]', rules), "trump") == ["H", "C", "NT"]


def test_bad_rules_do_not_cascade_into_the_scores():
    deal = '[Result "NS 7"] [Honours "NS 2"] [Score "NS 3"]'
    assert codes(whist(deal, "englsh") + "\n" + whist(deal, "englsh")) == ["bad-rules"]


def test_stand_ins_apply_only_where_the_tags_are_missing():
    deal = '[Result "NS 7"] [Honours "NS 2"]'
    assert codes(deal) == ["missing-tag"]
    assert codes(deal, game="whist", rules="english") == []
    assert codes(whist(deal, "american"), game="bid-whist", rules="straight") == ["bad-value"]


def test_the_manual_lists_every_option_value_and_preset():
    page = (ROOT / "docs" / "rules.md").read_text()
    for game, options in OPTIONS.items():
        section = page.split(f"\n## {game}\n")[1].split("\n## ")[0]
        for option in options:
            row = next(
                line for line in section.split("\n") if line.startswith(f"| `{option.name}`")
            )
            assert all(f"`{word}`" in row for word in (option.default, *option.words)), row
        assert all(f"`{preset}`" in section for preset in PRESETS[game])
