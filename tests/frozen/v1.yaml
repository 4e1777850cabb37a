version: 1
before:
- {comments: [{style: ;, text: ' A frozen sample of format version 1. Never edit the files in this folder.'}]}
game: Bid Whist
rules: all-pass=redeal
event: The "frozen" sample
match: "007"
site: "no"
date: "2026-12-25"
north: Zoë
east: Ben
south: null
west: Dev
field_comments:
  game:
  - Every kind of tag, comment and mark is here.
deals:
- comments:
  - "This opens the deal,\nover two lines."
  hand: "1"
  dealer: W
  hands_from: E
  hands:
    "N": [SA, SK, SQ, S4, S3, S2, HA, H3, H2, DA, D3, D2]
    E: [HK, HQ, HJ, H4, DK, DQ, DJ, D4, CK, CQ, CJ, BJ]
    S: [SJ, ST, S9, HT, H9, H8, DT, D9, CT, C9, C8, LJ]
    W: null
  kitty: [S5, D5, CA, C4, C3, C2]
  caller: "N"
  auction:
  - {call: 3Down}
  - {call: 4Up, mark: '!', comments: [bold]}
  - {call: Pass}
  - {call: Pass}
  declarer: E
  contract: {level: 4, direction: uptown, trump: H}
  discard: [S5, D5, C4, C3, C2, D4]
  tags: {Annotator: kept as text}
  leader: E
  play:
  - {leader: E, cards: [BJ, LJ, H5, H2], marks: [{index: 2, mark: '?', comments: [mid-trick]}], comments: [{style: '%', text: ' on the trick'}]}
  - {leader: E, cards: [CA, S9, null, S2], marks: [{index: 1, renege: true}]}
  - {leader: E, cards: [CK, CT]}
  ends_early: true
  reneges:
  - {side: NS, penalty: none}
  result: {made: 5}
  score: {NS: 0, EW: 5}
  total: {NS: 0, EW: 5}
  field_comments:
    tags.Annotator:
    - {style: ;, text: ' on an unknown tag'}
    ends_early: [claimed]
  computed:
    match: 1
    game: Bid Whist
    trump: H
    declarer: E
    contract: {level: 4, direction: uptown, trump: H}
    tricks:
    - {leader: E, cards: [BJ, LJ, H5, H2], winner: E}
    - {leader: E, cards: [CA, S9, null, S2], winner: E}
    - {leader: E, cards: [CK, CT, null, null], winner: null}
    books: {NS: 2, EW: 11}
    points: {NS: 0, EW: 5}
    total: {NS: 0, EW: 5}
    game_winner: null

- hand: "2"
  contract: Pass
  computed:
    match: 1
    game: Bid Whist
    contract: Pass
    tricks: []
    books: null
    points: null
    total: {NS: 0, EW: 5}
    game_winner: null

- hand: "3"
  declarer: NS
  contract: {level: 4, direction: downtown, trump: null}
  result: set
  computed:
    match: 1
    game: Bid Whist
    declarer: NS
    contract: {level: 4, direction: downtown, trump: null}
    tricks: []
    books: null
    points: {NS: -4, EW: 0}
    total: {NS: -4, EW: 5}
    game_winner: null

- hand: "4"
  void: misdeal
  computed:
    match: 1
    game: Bid Whist
    tricks: []
    books: null
    points: null
    total: {NS: -4, EW: 5}
    game_winner: null

- hand: "5"
  declarer: W
  contract: {level: 4, direction: null, trump: NT}
  result: {declarers: 10}
  ruling:
    points: {NS: 0, EW: -4}
    reason: table talk
  end: time
  computed:
    match: 1
    game: Bid Whist
    declarer: W
    contract: {level: 4, direction: null, trump: NT}
    tricks: []
    books: {NS: 3, EW: 10}
    points: {NS: 0, EW: -4}
    total: {NS: -4, EW: 1}
    game_winner: EW

- before:
  - {restart: true, game: Whist, rules: english}
  standing: {NS: 2, EW: 1}
  dealer: W
  hands:
    "N": [SA, SK, S3, S2, HQ, H5, H4, DJ, D7, D6, CT, C9, C8]
    E: [SQ, SJ, ST, HA, HK, H3, H2, DQ, D5, D4, CJ, C7, C6]
    S: [S9, S8, S7, HJ, HT, H9, DA, DK, D3, D2, CQ, C5, C4]
    W: [S6, S5, S4, H8, H7, H6, DT, D9, D8, CA, CK, C3, C2]
  turn_up: C2
  trump: C
  columns: W
  leader: "N"
  play:
  - {columns: [H6, H4, HA, H9]}
  - {columns: [D8, D6, D4, DA]}
  ends_early: true
  result: {NS: 8, EW: 5}
  honours: {NS: 0, EW: 2}
  computed:
    match: 2
    game: Whist
    trump: C
    tricks:
    - {leader: "N", cards: [H4, HA, H9, H6], winner: E}
    - {leader: E, cards: [D4, DA, D8, D6], winner: S}
    books: {NS: 8, EW: 5}
    points: {NS: 2, EW: 2}
    total: {NS: 4, EW: 3}
    game_winner: null

- hand: null
  reneges:
  - {side: EW, penalty: add}
  result: {NS: 7}
  computed:
    match: 2
    game: Whist
    tricks: []
    books: {NS: 7, EW: 6}
    points: {NS: 3, EW: 0}
    total: {NS: 7, EW: 3}
    game_winner: NS
after:
- {comments: [{style: ;, text: ' after the last deal'}]}
