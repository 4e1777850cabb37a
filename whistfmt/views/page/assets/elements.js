// Builds elements. Text from the record is only ever set as text.
"use strict";

const SEATS = { N: "North", E: "East", S: "South", W: "West" };
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const JOKERS = { BJ: "big joker", LJ: "little joker" };

const root = document.documentElement;
const $ = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function draw(tag, attributes, ...children) {
  const element = document.createElementNS($("shapes").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const withRedSuits = (text) =>
  text.split(/([\u2665\u2666](?:10|[AKQJ2-9]))/).map((part, n) => (n % 2 ? make("span", "red", part) : part));

function button(text, onclick) {
  return Object.assign(make("button", "", ...withRedSuits(text)), { type: "button", onclick });
}

function markCurrent(element, isCurrent) {
  if (isCurrent) element.setAttribute("aria-current", "true");
  else element.removeAttribute("aria-current");
}

const suitOf = (card) => (card in JOKERS ? "J" : card[0]);
const rankOf = (card) => (card in JOKERS ? card : card[1].replace("T", "10"));
const nameOf = (card) => JOKERS[card] || `${RANKS[card[1]] || card[1]} of ${SUITS[card[0]]}`;
const pip = (card, className) =>
  draw("svg", { class: className, "aria-hidden": true }, draw("use", { href: `#pip-${suitOf(card)}` }));

function cardElement(card, ...states) {
  const element = card
    ? make("div", `card ${suitOf(card)}`, make("b", "", rankOf(card)), pip(card, "corner"), pip(card, "pip"))
    : make("div", "card down");
  const shown = states.filter(Boolean);
  element.classList.add(...shown);
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", [card ? nameOf(card) : "face down", ...shown].join(", "));
  if (card) element.dataset.card = card;
  return element;
}
