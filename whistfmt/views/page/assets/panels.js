// Draws what stands beside the table, and marks the score sheet.

function drawAuction(step, steps) {
  $("bidding").hidden = !steps.at(-1).calls.length;
  $("calls").replaceChildren(
    ...step.calls.map(([seat, call]) => make("div", "", make("small", "", SEATS[seat] || "?"), call)),
  );
}

function drawPiles(step, deal) {
  const piles = [
    ["Turn-up", step.turn_up ? [step.turn_up] : []],
    ["Kitty", shownTo(step.kittySeenBy, step.kitty)],
    ["Discards", shownTo(step.discardsSeenBy, step.discards)],
  ].filter(([, cards]) => (deal.hasCards ? cards.length : cards.some(Boolean)));
  $("piles").hidden = !piles.length;
  $("piles").replaceChildren(
    ...piles.flatMap(([name, cards]) => [
      make("h2", "", name),
      make("div", "hand", ...cards.map((card) => cardElement(card))),
    ]),
  );
}

function drawTricks(steps) {
  const ends = new Map();
  steps.forEach((step, index) => step.trick && ends.set(step.trick, index));
  // The buttons are kept from step to step, so that the keyboard's focus is too.
  if ($("tricks").dataset.shows !== String(at.deal)) {
    $("tricks").dataset.shows = at.deal;
    $("play").hidden = !ends.size;
    $("tricks").replaceChildren(...[...ends].map(() => make("li", "", make("button", ""))));
  }
  [...ends].forEach(([number, index], n) => drawTrick($("tricks").children[n].firstChild, number, index, steps));
}

function drawTrick(row, number, last, steps) {
  // To one seat, the tricks to come would give the other hands away.
  const known = !at.view || last <= at.step;
  const { table, kind, seat: winner } = known ? steps[last] : { table: [] };
  const won = kind === "trick" && winner;
  const flagged = known ? steps.findIndex((step) => step.trick === number && isFlagged(step)) : -1;
  const branching = at.view ? -1 : steps.findIndex((step) => step.trick === number && step.wayIn);
  const cells = [0, 1, 2, 3].map((turn) => {
    const [seat, card] = table[turn] || [];
    if (!card) return make("span", "small", "\u2013");
    const mark = steps.some((step) => step.card === card && isMistake(step)) ? [make("b", "verdict", "?")] : [];
    const cell = make("span", `${suitOf(card)} ${seat === won ? "won" : ""}`, pip(card, ""), rankOf(card), ...mark);
    cell.setAttribute("role", "img");
    cell.setAttribute("aria-label", `${SEATS[seat]} ${nameOf(card)}${mark.length ? ", a mistake" : ""}`);
    return cell;
  });
  row.replaceChildren(
    make("span", "small", String(number)),
    make("span", "small", table.length ? `${table[0][0]}:` : ""),
    ...cells,
    make("span", "small", won ? `\u2192${won}` : ""),
  );
  row.classList.toggle("flagged", flagged >= 0);
  row.classList.toggle("branching", branching >= 0);
  row.title = branching >= 0 ? "This trick has an alternative" : "";
  row.onclick = () => jump({ trail: [], step: [flagged, branching, last].find((index) => index >= 0) });
  markCurrent(row, steps[realStep()].trick === number);
}

function markSheet(deal) {
  // The deals to come would give this one's result away too.
  const firstWithheld = at.view ? deal.number + isAtEnd() : Infinity;
  const state = `${deal.number} ${firstWithheld}`;
  if ($("sheet").dataset.shows === state) return;
  $("sheet").dataset.shows = state;
  $("withheld").hidden = firstWithheld > record.numbers.at(-1);
  for (const part of $("sheet").querySelectorAll("[data-deal]")) {
    const number = Number(part.dataset.deal);
    part.classList.toggle("withheld", number >= firstWithheld);
    if (part.matches("tbody")) markCurrent(part, number === deal.number);
  }
}
