"""Uses the app's facade as its page does, and makes random evenings to tap in."""

import json
from base64 import b64encode
from random import Random

from whistfmt.app import facade

from helpers.dealer import random_rules
from helpers.support import invoke

NAMES = {"North": "Ada", "East": "Ben", "South": "Cleo", "West": "Dev"}


class RefusalError(Exception):
    pass


def call(name, *arguments):
    reply = json.loads(facade.call(name, json.dumps(arguments)))
    if "refusal" in reply:
        raise RefusalError(reply["refusal"])
    return reply["result"]


def upload(name, contents):
    data = contents.encode() if isinstance(contents, str) else contents
    return call("openFile", name, b64encode(data).decode())


def field(form, name):
    return next(each for each in form["fields"] if each["name"] == name)


def offered(form, name, **wanted):
    """The values that a field offers, among those whose other attributes are as wanted."""
    choices = [choice for row in field(form, name)["rows"] for choice in row["choices"]]
    wanted["is_offered"] = True
    return [each["value"] for each in choices if wanted.items() <= each.items()]


def rule_answers(game, rules):
    """The answers to the form for a new game that give these rules, such as "english target=7"."""
    words = rules.split()
    preset = words.pop(0) if words and "=" not in words[0] else ""
    options = (word.split("=") for word in words)
    return {f"{game} preset": preset} | {f"{game} {preset} {k}": value for k, value in options}


class Phone:
    def __init__(self, game="Bid Whist", rules="", text=None, **names):
        if text is None:
            answers = {"game": game, **rule_answers(game, rules), **names}
            text = call("newGame", answers, "2026-01-09")["text"]
        self.text, self.screen = text, call("screen", text)

    def act(self, action, answers=None, **more):
        answers = {name: str(value) for name, value in ((answers or {}) | more).items()}
        reply = call("act", self.text, action, answers)
        self.text, self.screen = reply["text"], reply["screen"]
        return reply

    def answer(self, form, **answers):
        return self.act(form["action"], form["given"], **answers)

    def form(self, action, **given):
        return call("form", self.text, action, {name: str(each) for name, each in given.items()})

    def score(self, line, **more):
        """Scores a hand of Bid Whist from its four taps, as in "NS 4 uptown 10"."""
        taps = dict(zip(("bidder", "level", "kind", "books"), line.split(), strict=True))
        return self.act("result", taps, **more)

    def tap_card(self, value):
        """Taps one choice of the first field on the Cards tab."""
        form = self.screen["cards"]
        return self.answer(form, **{form["fields"][0]["name"]: value})

    @property
    def board(self):
        return self.screen["board"]

    @property
    def totals(self):
        return totals_of(side["total"] for side in self.board["sides"])


def totals_of(shown):
    return tuple(None if each == "?" else int(each.replace("−", "-")) for each in shown)


def random_evening(seed, hands):
    """Returns a game, its rules, and each hand both as its taps and as the lines of a note."""
    random = Random(seed)
    game = ["Whist", "Bid Whist"][seed % 2]
    rules = random_rules(game, random).replace("trumps=NT,S", "")
    make_hand = _whist_hand if game == "Whist" else _bid_whist_hand
    return game, rules, [make_hand(random, rules.split()) for _ in range(hands)]


def _whist_hand(random, rules):
    books = f"{random.choice(['NS', 'EW'])} {random.randint(7, 13)}"
    taps, line = {"books": books}, books
    if "honours=yes" in rules and "trumps=H,C,D,S,NT" not in rules and random.random() < 0.5:
        taps["honours"] = random.choice(["NS 2", "NS 4", "EW 2", "EW 4"])
        line += f" honours {taps['honours']}"
    return _with_any_renege(random, taps, line)


def _bid_whist_hand(random, rules):
    least = next((int(rule[-1]) for rule in rules if rule.startswith("min-bid")), 3)
    kinds = ["H", "NT"] if "bids=numbers" in rules else ["uptown", "downtown", "NT"]
    side, level, kind = random.choice(["NS", "EW"]), random.randint(least, 7), random.choice(kinds)
    books = random.randint(4, 13)
    taps = {"bidder": side, "level": str(level), "kind": kind, "books": str(books)}
    return _with_any_renege(
        random, taps, f"{side} {level} {kind.replace('H', 'hearts')} took {books}"
    )


def _with_any_renege(random, taps, line):
    if random.random() < 0.15:
        side = random.choice(["NS", "EW"])
        return taps | {f"reneges {side}": "1"}, f"{line}\nrenege {side}"
    return taps, line


def scored_by_the_command(folder, game, rules, hands):
    """Returns the rows of the score sheet, once `record` has taken the hands as a note."""
    path, note = folder / "note.whist", "".join(f"{line}\n" for _, line in hands)
    options = ["--rules", rules] if rules.strip() else []
    assert invoke("record", path, "--scores", "--game", game, *options, stdin=note).exit_code == 0
    return json.loads(invoke("score", path, "--format", "json").stdout)["deals"]
