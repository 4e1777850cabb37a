// Moves through the replay by button, key, link and autoplay.

const READING_MS = { first: 1500, eachLetter: 55, eachCard: 500 };
let timer = null;

// `said` is a line on how the replay came to be here, which is shown at this step only.
function go(change, { link = true, playing = false, said = "" } = {}) {
  if (!playing) autoplay(false);
  if (link && "deal" in change) $("notice").textContent = "";
  Object.assign(at, "deal" in change ? { trail: [] } : {}, change);
  // An alternative may name any card, so one seat sees none.
  if (at.view && at.trail.length) Object.assign(at, { trail: [], step: at.trail[0] });
  const deal = record.deals[at.deal];
  const steps = stepsOf(at.deal);
  at.step = Math.min(Math.max(at.step, 0), line().length - 1);
  const step = line()[at.step];
  drawTable(step, deal);
  drawStory(step, said);
  if ("deal" in change) allowForNames();
  drawAuction(step, steps);
  drawPiles(step, deal);
  drawTricks(steps);
  drawReview(steps);
  markSheet(deal);
  root.classList.toggle("seen-by-one", Boolean(at.view));
  $("not-printed").hidden = !root.classList.toggle("one-seat", Boolean(at.view) && !record.seat);
  document.querySelector("h1").textContent = deal.event;
  $("details").textContent = deal.details.join(" \u00b7 ");
  $("deal").value = at.deal;
  $("view").value = at.view;
  for (const id of ["first", "trick-back"]) $(id).setAttribute("aria-disabled", at.step === 0);
  $("back").setAttribute("aria-disabled", at.step === 0 && !at.trail.length);
  for (const id of ["last", "trick-next", "next"]) $(id).setAttribute("aria-disabled", isAtEnd());
  $("deal-next").setAttribute("aria-disabled", at.deal === record.deals.length - 1);
  $("copied").textContent = "";
  $("link").href = `#deal=${deal.number}&step=${[...at.trail, at.step].map((n) => n + 1).join(".")}`;
  if (at.view) $("link").href += `&seat=${at.view}`;
  // Safari throws if the address changes too often, as it does while a key is held down.
  if (link) attempt(() => history.replaceState(null, "", $("link").href));
}

// For a control that may be far from the table.
function jump(change, options) {
  go(change, options);
  const [status, felt, story] = ["status", "felt", "story"].map((id) => $(id).getBoundingClientRect());
  const top = Math.min(status.top, felt.top);
  if (top < 0 || Math.max(felt.bottom, story.bottom) > innerHeight) scrollBy(0, top - 4);
}

function byTrick(direction) {
  const steps = line();
  let step = at.step + direction;
  const isBeforePlay = (n) => !steps[n].trick && steps[n + 1]?.kind === "card";
  while (steps[step] && !["contract", "trick"].includes(steps[step].kind) && !isBeforePlay(step)) step += direction;
  go({ step });
}

function byDeal(direction) {
  if (record.deals[at.deal + direction]) go({ deal: at.deal + direction, step: 0 });
}

function toNext(isWanted, noun) {
  const left = record.deals[at.deal];
  for (let turn = 0; turn <= record.deals.length; turn++) {
    const deal = (at.deal + turn) % record.deals.length;
    const step = stepsOf(deal).findIndex((each, index) => (turn || index > realStep()) && isWanted(each));
    if (step < 0) continue;
    let said = turn ? `There is no further ${noun}; this is the first.` : "";
    if (deal !== at.deal) said = `${left.label} has no further ${noun}; this is ${record.deals[deal].label}.`;
    return jump({ deal, step }, { said });
  }
  go({}, { said: `There are no ${noun}s to go to.` });
}

function leaveAlternative() {
  if (at.trail.length) go({ trail: at.trail.slice(0, -2), step: at.trail.at(-2) });
}

function enterNextAlternative() {
  const here = [...at.trail, at.step];
  const isLater = (trail) => {
    const parting = here.findIndex((n, level) => n !== trail[level]);
    return parting < 0 || trail[parting] > here[parting];
  };
  const trail = at.view ? null : trailsIn(stepsOf(at.deal)).find(isLater);
  if (trail) jump({ trail, step: 0 });
  else go({}, { said: "There is no further alternative to show in this deal." });
}

// How long it takes to read a step, beyond a glance at the card that was played.
function readingTime(step) {
  const letters = remarksOn(step).reduce((sum, [, text]) => sum + text.length, 0);
  const pile = { kitty: step.kitty, discard: step.discards }[step.kind] || [];
  if (!letters && !pile.length) return 0;
  return READING_MS.first + letters * READING_MS.eachLetter + pile.length * READING_MS.eachCard;
}

function autoplay(on) {
  clearTimeout(timer);
  timer = null;
  $("autoplay").textContent = on ? "Pause" : "Play";
  if (!on) return;
  if (isAtEnd()) go({ step: 0 }, { playing: true });
  const advance = () => {
    go({ step: at.step + 1 }, { playing: true });
    if (isAtEnd()) return autoplay(false);
    timer = setTimeout(advance, Number($("speed").value) + readingTime(line()[at.step]));
  };
  timer = setTimeout(advance, Number($("speed").value));
}

async function copyLink(event) {
  event.preventDefault();
  const address = $("link").href;
  try {
    await navigator.clipboard.writeText(address);
    $("copied").textContent = "Copied.";
  } catch {
    $("copied").textContent = address;
    getSelection().selectAllChildren($("copied"));
    if (document.execCommand("copy")) $("copied").textContent = "Copied.";
  }
}

function followLink() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const deal = record.numbers.findIndex((number) => String(number) === wanted.get("deal"));
  const isMissing = wanted.has("deal") && deal < 0;
  const [first, last] = [record.numbers[0], record.numbers.at(-1)];
  const held = first === last ? `only deal ${first}` : `deals ${first} to ${last}`;
  $("notice").textContent = isMissing ? `There is no deal ${wanted.get("deal")} here: this page has ${held}.` : "";
  if (!record.deals.length) return;
  const firstWithCards = record.deals.findIndex((each) => each.hasCards);
  const index = deal < 0 ? firstWithCards : deal;
  let place = [deal > 0 ? 0 : record.start];
  if (wanted.has("step") && !isMissing) place = wanted.get("step").split(".").map((n) => (parseInt(n, 10) || 1) - 1);
  const isKnown = trailsIn(stepsOf(index)).some((trail) => String(trail) === String(place.slice(0, -1)));
  const [trail, step] = isKnown ? [place.slice(0, -1), place.at(-1)] : [[], place[0]];
  const view = record.seat || (Object.hasOwn(SEATS, wanted.get("seat")) ? wanted.get("seat") : "");
  go({ deal: index, trail, step, view }, { link: false });
}

const MOVES = {
  first: () => go({ step: 0 }),
  "trick-back": () => byTrick(-1),
  back: () => (at.step ? go({ step: at.step - 1 }) : leaveAlternative()),
  autoplay: () => autoplay(!timer),
  next: () => go({ step: at.step + 1 }),
  "trick-next": () => byTrick(1),
  last: () => go({ step: Infinity }),
  "deal-next": () => byDeal(1),
  mistake: () => toNext(isMistake, "mistake"),
};
const KEYS = {
  Home: MOVES.first,
  ArrowUp: MOVES["trick-back"],
  ArrowLeft: MOVES.back,
  " ": MOVES.autoplay,
  ArrowRight: MOVES.next,
  ArrowDown: MOVES["trick-next"],
  End: MOVES.last,
  p: () => byDeal(-1),
  n: MOVES["deal-next"],
  f: () => toNext(isFlagged, "fault"),
  x: () => record.deals[at.deal].isReviewed && MOVES.mistake(),
  a: enterNextAlternative,
  b: leaveAlternative,
};
