// Draws the score, and the trick on the table.

import { link } from "./frame.js";
import { openDialog } from "./messages.js";

function drawSides(board) {
  const sides = board.sides.map((side) =>
    make(
      "span",
      `side ${side.side} ${side.has_won ? "winner" : ""}`,
      Object.assign(make("span", "who", side.name), { dir: "auto" }),
      make("b", `total digits-${side.total.length}`, side.total),
      make("span", "detail", [side.side, side.detail].filter(Boolean).join(" · ")),
    ),
  );
  return make("span", "totals", ...sides);
}

// The score alone, as large as it goes, with the screen kept on.
async function showLarge(board) {
  const dialog = openDialog(board.ending || board.status, drawSides(board), { className: "large", closing: "Close" });
  const lock = await navigator.wakeLock?.request().catch(() => null);
  if (dialog.open) dialog.addEventListener("close", () => lock?.release());
  else lock?.release();
}

export function drawBoard(board, textAddress, correct) {
  const totals = Object.assign(make("button", "scores", drawSides(board)), {
    type: "button",
    onclick: () => showLarge(board),
  });
  totals.title = "Show the score on the whole screen";
  const errors = board.errors === 1 ? "an error" : `${board.errors} errors`;
  const parts = [
    totals,
    board.errors &&
      make("p", "refusal", `The record has ${errors}, so this score may be wrong. `, link("See why", textAddress)),
    board.unscored &&
      make(
        "p",
        "refusal",
        board.unscored,
        " ",
        button("Correct it", () => correct(board.unscored_deal)),
      ),
    board.ending && make("p", "ending", board.ending),
    board.last_hand && lastHand(board, correct),
    make("p", "next-hand", board.status),
  ];
  return parts.filter(Boolean);
}

function lastHand(board, correct) {
  const element = Object.assign(
    button(board.last_hand, () => correct(board.last_deal)),
    { className: "last-hand" },
  );
  element.title = "Correct this hand";
  return element;
}

export function drawPlay({ board, play }, correct) {
  const score = board.sides.map((side) => make("b", side.side, make("bdi", "", side.name), side.total));
  const cards = play.trick.map(({ name, side, card, has_won }) => {
    const shown = card ? cardElement(card === "?" ? null : card, has_won && "winning") : make("div", "card awaited");
    return make("div", `played ${side}`, shown, make("span", "", name));
  });
  const between = [
    make("p", "brief-score", ...score),
    board.ending && make("p", "ending", board.ending),
    !play.has_begun && board.last_hand && lastHand(board, correct),
  ];
  return [
    ...(cards.length ? [make("div", "trick", ...cards)] : between.filter(Boolean)),
    make("p", "next-hand", play.status),
  ];
}
