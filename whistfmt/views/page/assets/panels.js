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

function drawTrick(button, number, last, steps) {
  // To one seat, the tricks to come would give the other hands away.
  const known = !at.view || last <= at.step;
  const { table, kind, seat: winner } = known ? steps[last] : { table: [] };
  const won = kind === "trick" && winner;
  const flagged = known ? steps.findIndex((step) => step.trick === number && isFlagged(step)) : -1;
  const cells = [0, 1, 2, 3].map((turn) => {
    const [seat, card] = table[turn] || [];
    if (!card) return make("span", "small", "\u2013");
    const mark = steps.some((step) => step.card === card && isMistake(step)) ? [make("b", "verdict", "?")] : [];
    const cell = make("span", `${suitOf(card)} ${seat === won ? "won" : ""}`, pip(card, ""), rankOf(card), ...mark);
    cell.setAttribute("role", "img");
    cell.setAttribute("aria-label", `${SEATS[seat]} ${nameOf(card)}${mark.length ? ", a mistake" : ""}`);
    return cell;
  });
  button.replaceChildren(
    make("span", "small", String(number)),
    make("span", "small", table.length ? `${table[0][0]}:` : ""),
    ...cells,
    make("span", "small", won ? `\u2192${won}` : ""),
  );
  button.classList.toggle("flagged", flagged >= 0);
  button.onclick = () => jump({ step: flagged >= 0 ? flagged : last });
  markCurrent(button, steps[at.step].trick === number);
}

function drawBestPlay(steps) {
  // One point before the first lead, and one after each card.
  const first = steps.findIndex((step) => step.review?.best);
  $("review").hidden = first < 0;
  if (first < 0) return;
  const points = [...steps.entries()].filter(([n, step]) => n === first || (n > first && step.kind === "card"));
  const shown = points.filter(([index]) => !at.view || index <= Math.max(at.step, first));
  const books = shown.map(([, step]) => step.review.best.NS);
  const [low, high] = [Math.max(Math.min(...books) - 1, 0), Math.max(...books) + 1];
  const x = (n) => 24 + (n * 224) / Math.max(points.length - 1, 1);
  const y = (count) => 96 - ((count - low) * 88) / (high - low);
  const label = `Books for NS at best play, from ${books[0]} to ${books.at(-1)}`;
  const chart = draw("svg", { viewBox: "0 0 256 116", role: "img", "aria-label": label });
  const now = x(Math.max(points.findLastIndex(([index]) => index <= at.step), 0));
  chart.append(draw("line", { class: "now", x1: now, x2: now, y1: 2, y2: 102 }));
  for (let count = low; count <= high; count += high - low > 7 ? 2 : 1) {
    chart.append(draw("line", { class: "axis", x1: 24, x2: 248, y1: y(count), y2: y(count) }));
    chart.append(draw("text", { x: 17, y: y(count) + 4, "text-anchor": "end" }, String(count)));
  }
  for (let n = 1; n < points.length; n += 8)
    chart.append(draw("text", { x: x(n + 1.5), y: 114, "text-anchor": "middle" }, String(points[n][1].trick)));
  const line = books.map((count, n) => (n ? `H${x(n)}V${y(count)}` : `M${x(0)},${y(count)}`)).join("");
  chart.append(draw("path", { d: line }));
  shown.forEach(([index, step], n) => {
    if (!n || !isMistake(step)) return;
    const dot = draw("circle", { cx: x(n), cy: y(books[n]), r: 4 }, draw("title", {}, step.review.verdict));
    dot.onclick = () => jump({ step: index });
    chart.append(dot);
  });
  $("best").replaceChildren(chart);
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
