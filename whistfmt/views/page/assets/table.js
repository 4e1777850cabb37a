// Draws the table at one step, with the lines above and below it.

function addValues(cards, values) {
  const best = Math.max(...Object.values(values));
  for (const element of cards) {
    const books = values[element.dataset.card];
    if (books === undefined) continue;
    element.append(make("i", books === best ? "value best" : "value", String(books)));
    element.setAttribute("aria-label", `${element.getAttribute("aria-label")}, ends with ${books} books`);
  }
}

function drawSeat(seat, step, deal) {
  const legal = step.turn === seat && sees(seat) ? step.legal.map((place) => step[seat][place]) : [];
  const cards = shownTo(seat, deal.hasCards ? step[seat] : []).map((card) =>
    cardElement(
      card,
      card && legal.length > 0 && (legal.includes(card) ? "legal" : "barred"),
      step.owed.includes(card) && "owed",
    ),
  );
  if (legal.length) addValues(cards, step.review?.values || {});
  const name = make("div", "name", SEATS[seat]);
  if (deal.dealer === seat) name.append(" ", make("span", "dealer", "(dealer)"));
  if (deal.players[seat]) name.append(" ", make("span", "player", deal.players[seat]));
  $(`seat-${seat}`).replaceChildren(name, make("div", "hand", ...cards));
  $(`seat-${seat}`).classList.toggle("turn", step.turn === seat);
}

// Long names take more lines, and on a small screen the cards give up that room.
function allowForNames() {
  root.style.removeProperty("--wrapped-names");
  const [north, east, south, west] = Object.keys(SEATS).map((seat) => {
    const name = $(`seat-${seat}`).firstChild;
    return name.offsetHeight - parseFloat(getComputedStyle(name).lineHeight);
  });
  root.style.setProperty("--wrapped-names", `${north + Math.max(east, west) + south}px`);
}

function drawTable(step, deal) {
  for (const seat in SEATS) drawSeat(seat, step, deal);
  const played = step.table.map(([seat, card]) => {
    const renege = seat === step.seat && showsRenege(step);
    const mistake = seat === step.seat && isMistake(step);
    const element = cardElement(card, seat === step.winning && "winning", renege && "renege", mistake && "mistake");
    if (mistake) element.append(make("i", "value", "?"));
    element.classList.add(`from-${seat}`);
    return element;
  });
  $("trick").replaceChildren(...played);
  $("felt").classList.toggle("other-line", at.trail.length > 0);
  $("no-cards").hidden = deal.hasCards;
  $("contract").textContent = step.contract || deal.label;
  for (const id of ["goal", "books", "total"]) $(id).textContent = step[id];
}

function drawStory(step, said) {
  const hadFocus = $("story").contains(document.activeElement);
  $("story").replaceChildren(
    ...(at.trail.length ? [wayBack()] : []),
    ...(said ? [make("p", "said", said)] : []),
    make("p", "text", ...withRedSuits((!sees(step.seat) && step.overheard) || step.text)),
    ...(step.wayIn && !at.view ? [waysIn(step)] : []),
    ...remarksOn(step).map(([kind, text]) => make("p", kind, ...withRedSuits(text))),
  );
  for (const comment of $("story").querySelectorAll(".comment")) comment.dir = "auto";
  // The button that was pressed has gone, so the keyboard's place moves to the nearest.
  if (hadFocus) ($("story").querySelector("button") || $("next")).focus({ preventScroll: true });
}

function waysIn(step) {
  const enter = (n) => jump({ trail: [...at.trail, at.step, n], step: 0 });
  const ways = step.alternatives.map((each, n) => button(each.name, () => enter(n)));
  return make("p", "ways", make("span", "", ...withRedSuits(step.wayIn)), ...ways);
}

function wayBack() {
  const names = entered()
    .map((each) => each.name)
    .join(", then ");
  const back = button(at.trail.length > 2 ? "Back" : "Back to the play", leaveAlternative);
  return make("p", "ways back", make("span", "", ...withRedSuits(`Alternative: ${names}`)), back);
}
