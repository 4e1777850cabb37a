version: 1
before:
- {comments: [{style: ;, text: ' Made-up games. Never edit the files in this folder.'}]}
game: Bid Whist
rules: all-pass=redeal target=21
event: The "Lantern" club night
match: "012"
site: Back room \ annex
date: "2026-03-14"
tags:
  Round: "2"
  Table: C3
  NS: Larks
  EW: Owls
north: Inès
east: Otto
south: Pia
west: Quin
field_comments:
  rules:
  - agreed at the table
  west:
  - {style: ;, text: ' a guest'}
deals:
- comments:
  - "The first deal,\nwritten up afterwards."
  hand: "1"
  tags: {Board: "7", Annotator: Pia}
  dealer: "N"
  hands:
    "N": [S9, S5, S3, DQ, D9, D5, D4, CQ, C9, C7, C6, C2]
    E: [ST, S7, HK, H6, H4, H3, DT, D2, C5, C4, C3, BJ]
    S: [SK, SQ, S8, S4, HT, H8, D8, D7, CA, CK, CJ, LJ]
    W: [S6, S2, HA, HQ, H9, H7, H5, DA, DK, D3, CT, C8]
  kitty: [SA, SJ, HJ, H2, DJ, D6]
  caller: E
  auction:
  - {call: 4Down, mark: '!?', comments: [on a thin hand]}
  - {call: Pass}
  - {call: Pass, mark: '?'}
  - {call: Pass, comments: [{style: ;, text: ' all round'}]}
  declarer: E
  contract: {level: 4, direction: downtown, trump: H}
  discard: [SJ, ST, S7, DJ, DT, D6]
  leader: E
  play:
  - {leader: E, cards: [BJ, HT, HQ, DQ], marks: [{index: 0, mark: '!', comments: [draws trumps]}], comments: [a whole trick, {style: '%', text: ' a line of its own'}]}
  - {leader: E, cards: [HK, CJ, H9, null], marks: [{index: 1, renege: true}]}
  - {leader: W, cards: [DA]}
  ends_early: true
  reneges:
  - {side: NS, penalty: none}
  result: {made: 5}
  score: {NS: 0, EW: 5}
  total: {NS: 0, EW: 5}
  field_comments:
    tags.Annotator:
    - who kept the score
    ends_early:
    - the rest was not written down
  computed:
    match: 1
    game: Bid Whist
    trump: H
    declarer: E
    contract: {level: 4, direction: downtown, trump: H}
    tricks:
    - {leader: E, cards: [BJ, HT, HQ, DQ], winner: E}
    - {leader: E, cards: [HK, CJ, H9, null], winner: W}
    - {leader: W, cards: [DA, null, null, null], winner: W}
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
  contract: {level: 3, direction: uptown, trump: NT}
  result: set
  total: {NS: -6, EW: 5}
  computed:
    match: 1
    game: Bid Whist
    trump: NT
    declarer: NS
    contract: {level: 3, direction: uptown, trump: NT}
    tricks: []
    books: null
    points: {NS: -6, EW: 0}
    total: {NS: -6, EW: 5}
    game_winner: null

- hand: "4"
  void: a card was face up
  computed:
    match: 1
    game: Bid Whist
    tricks: []
    books: null
    points: null
    total: {NS: -6, EW: 5}
    game_winner: null

- hand: "5"
  declarer: S
  contract: {level: 5, direction: uptown, trump: C}
  result: {declarers: 12}
  score: {NS: 6, EW: 0}
  field_comments:
    score:
    - {style: ;, text: ' at last'}
  computed:
    match: 1
    game: Bid Whist
    trump: C
    declarer: S
    contract: {level: 5, direction: uptown, trump: C}
    tricks: []
    books: {NS: 12, EW: 1}
    points: {NS: 6, EW: 0}
    total: {NS: 0, EW: 5}
    game_winner: null

- hand: "6"
  declarer: W
  contract: {level: 4, direction: uptown, trump: D}
  result: {NS: 3, EW: 10}
  ruling:
    points: {NS: 0, EW: -4}
    reason: table talk
  end: time
  computed:
    match: 1
    game: Bid Whist
    trump: D
    declarer: W
    contract: {level: 4, direction: uptown, trump: D}
    tricks: []
    books: {NS: 3, EW: 10}
    points: {NS: 0, EW: -4}
    total: {NS: 0, EW: 1}
    game_winner: EW

- before:
  - {restart: true, game: Whist, rules: english, event: Sunday rubber, site: null}
  hand: "1"
  standing: {NS: 1, EW: 0}
  dealer: W
  hands_from: E
  hands:
    "N": [SA, SK, S3, S2, HQ, H5, H4, DJ, D7, D6, CT, C9, C8]
    E: [SQ, SJ, ST, HA, HK, H3, H2, DQ, D5, D4, CJ, C7, C6]
    S: null
    W: [S6, S5, S4, H8, H7, H6, DT, D9, D8, CA, CK, C3, C2]
  turn_up: C2
  trump: C
  columns: W
  leader: "N"
  play:
  - {columns: [H6, H4, HA, H9], marks: [{index: 2, mark: '??'}]}
  - {columns: [D8, D6, D4, DA]}
  ends_early: true
  result: {NS: 8, EW: 5}
  honours: {NS: 0, EW: 2}
  total: {NS: 3, EW: 2}
  computed:
    match: 2
    game: Whist
    trump: C
    tricks:
    - {leader: "N", cards: [H4, HA, H9, H6], winner: E}
    - {leader: E, cards: [D4, DA, D8, D6], winner: S}
    books: {NS: 8, EW: 5}
    points: {NS: 2, EW: 2}
    total: {NS: 3, EW: 2}
    game_winner: null

- hand: "2"
  dealer: "N"
  trump: H
  reneges:
  - {side: EW, penalty: add}
  result: {NS: 7}
  honours: {NS: 0, EW: 0}
  computed:
    match: 2
    game: Whist
    trump: H
    tricks: []
    books: {NS: 7, EW: 6}
    points: {NS: 3, EW: 0}
    total: {NS: 6, EW: 2}
    game_winner: NS

- hand: "3"
  dealer: E
  trump: NT
  result: {EW: 9}
  end: abandoned
  computed:
    match: 2
    game: Whist
    trump: NT
    tricks: []
    books: {NS: 4, EW: 9}
    points: {NS: 0, EW: 3}
    total: {NS: 0, EW: 3}
    game_winner: null

- before:
  - {restart: true, game: Bid Whist, rules: nt-jokers=exchange bids=numbers name-trump=before-kitty target=off floor=off, tags: {Round: "3", Table: "1", NS: Larks, EW: Wrens}}
  hand: "1"
  dealer: W
  hands:
    "N": [SA, SK, SQ, S4, S3, S2, HA, H3, H2, DA, D3, D2]
    E: [HK, HQ, HJ, H4, DK, DQ, DJ, D4, CK, CQ, CJ, BJ]
    S: [SJ, ST, S9, HT, H9, H8, DT, D9, CT, C9, C8, LJ]
    W: [S8, S7, S6, H7, H6, H5, D8, D7, D6, C7, C6, C5]
  kitty: [S5, D5, CA, C4, C3, C2]
  caller: "N"
  auction:
  - {call: "4"}
  - {call: Pass}
  - {call: Pass}
  - {call: Pass}
  contract: {level: 4, direction: uptown, trump: NT}
  discard: [S5, D5, CA, C4, C3, C2]
  tags: {Exchange: E BJ C2; S LJ C3}
  columns: played
  leader: "N"
  play:
  - {columns: [SA, C2, S9, S6]}
  ends_early: true
  result: "+1"
  field_comments:
    auction:
    - 'calls so far: 4'
  computed:
    match: 3
    game: Bid Whist
    trump: NT
    declarer: "N"
    contract: {level: 4, direction: uptown, trump: NT}
    tricks:
    - {leader: "N", cards: [SA, C2, S9, S6], winner: "N"}
    books: {NS: 11, EW: 2}
    points: {NS: 10, EW: 0}
    total: {NS: 10, EW: 0}
    game_winner: null

- hand: "2"
  declarer: E
  contract: {level: 5, direction: downtown, trump: S}
  result: down 2
  computed:
    match: 3
    game: Bid Whist
    trump: S
    declarer: E
    contract: {level: 5, direction: downtown, trump: S}
    tricks: []
    books: {NS: 4, EW: 9}
    points: {NS: 0, EW: -5}
    total: {NS: 10, EW: -5}
    game_winner: null

- hand: "3"
  declarer: S
  contract: {level: 3, direction: uptown, trump: H}
  result: "10-3"
  computed:
    match: 3
    game: Bid Whist
    trump: H
    declarer: S
    contract: {level: 3, direction: uptown, trump: H}
    tricks: []
    books: {NS: 10, EW: 3}
    points: {NS: 4, EW: 0}
    total: {NS: 14, EW: -5}
    game_winner: null

- hand: "4"
  end: EW forfeit
  computed:
    match: 3
    game: Bid Whist
    tricks: []
    books: null
    points: null
    total: {NS: 14, EW: -5}
    game_winner: NS

- before:
  - {restart: true, game: Whist, event: An ending}
  hand: "1"
  tags: {Taken: NS 6 EW 5}
  hands:
    "N": [SA, H2]
    E: [SK, H3]
    S: [SQ, H4]
    W: [SJ, H5]
  trump: H
  leader: "N"
  play:
  - {number: 12, leader: "N", cards: [SA, SK, SQ, SJ]}
  - {number: 13, leader: E, cards: [H3, H4, H5, H2], marks: [{index: 0, out_of_turn: true}]}
  result: {NS: 1, EW: 1}
  score: {NS: 1, EW: 0}
  computed:
    match: 4
    game: Whist
    trump: H
    tricks:
    - {leader: "N", cards: [SA, SK, SQ, SJ], winner: "N"}
    - {leader: E, cards: [H3, H4, H5, H2], winner: W}
    books: {NS: 7, EW: 6}
    points: {NS: 1, EW: 0}
    total: {NS: 1, EW: 0}
    game_winner: null
after:
- {comments: [{style: ;, text: ' after the last deal'}]}
