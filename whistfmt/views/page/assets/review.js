// Draws what a review says of the whole deal: what decided it, and the chart of best play.

function drawReview(steps) {
  drawDecided(steps);
  drawBestPlay(steps);
}

function drawDecided(steps) {
  // To one seat, it would give the end of the deal away.
  const isTold = (step, index) => seesVerdict(step) && step.review.decided && (!at.view || index <= realStep());
  const told = [...steps.entries()].filter(([index, step]) => isTold(step, index));
  const moves = told.filter(([, step]) => step.review.seat);
  const shown = moves.length ? moves : told;
  const state = `${at.deal} ${shown.map(([index]) => index)}`;
  if ($("decided").dataset.shows === state) return;
  $("decided").dataset.shows = state;
  const lines = shown.map(([index, step]) => button(step.review.decided, () => jump({ trail: [], step: index })));
  $("decided").replaceChildren(...lines);
}

function drawBestPlay(steps) {
  // One point before the first lead, and one after each card.
  const first = steps.findIndex((step) => step.review?.best);
  $("review").hidden = first < 0;
  if (first < 0) return;
  const points = [...steps.entries()].filter(([n, step]) => n === first || (n > first && step.kind === "card"));
  const shown = points.filter(([index]) => !at.view || index <= Math.max(realStep(), first));
  const books = shown.map(([, step]) => step.review.best.NS);
  const [low, high] = [Math.max(Math.min(...books) - 1, 0), Math.max(...books) + 1];
  const x = (n) => 24 + (n * 224) / Math.max(points.length - 1, 1);
  const y = (count) => 96 - ((count - low) * 88) / (high - low);
  const label = `Books for NS at best play, from ${books[0]} to ${books.at(-1)}`;
  const chart = draw("svg", { viewBox: "0 0 256 116", role: "img", "aria-label": label });
  const now = x(Math.max(points.findLastIndex(([index]) => index <= realStep()), 0));
  chart.append(draw("line", { class: "now", x1: now, x2: now, y1: 2, y2: 102 }));
  for (let count = low; count <= high; count += high - low > 7 ? 2 : 1) {
    chart.append(draw("line", { class: "axis", x1: 24, x2: 248, y1: y(count), y2: y(count) }));
    chart.append(draw("text", { x: 17, y: y(count) + 4, "text-anchor": "end" }, String(count)));
  }
  for (let n = 1; n < points.length; n += 8)
    chart.append(draw("text", { x: x(n + 1.5), y: 114, "text-anchor": "middle" }, String(points[n][1].trick)));
  const path = books.map((count, n) => (n ? `H${x(n)}V${y(count)}` : `M${x(0)},${y(count)}`)).join("");
  chart.append(draw("path", { d: path }));
  // The mistakes before the first lead share its point.
  for (const [index, step] of steps.entries()) {
    const decides = seesVerdict(step) && step.review.seat && step.review.decided;
    if (!(decides || isMistake(step)) || (at.view && index > realStep())) continue;
    const n = Math.max(shown.findLastIndex(([each]) => each <= index), 0);
    const [cx, cy] = [x(n), y(books[n])];
    const title = draw("title", {}, step.review.verdict);
    const mark = decides
      ? draw("path", { class: "decisive", d: `M${cx},${cy - 8}l8,8l-8,8l-8,-8z` }, title)
      : draw("circle", { cx, cy, r: 4 }, title);
    mark.onclick = () => jump({ trail: [], step: index });
    chart.append(mark);
  }
  chart.append(...chart.querySelectorAll(".decisive")); // on top of any dots beside it
  $("best").replaceChildren(chart);
}
