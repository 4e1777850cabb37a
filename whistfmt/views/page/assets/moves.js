// Moves through the replay by button, key, link and autoplay, and starts the page.

const READING_MS = { first: 1500, eachLetter: 55 };
let timer = null;

function go(change, { link = true, playing = false } = {}) {
  if (!playing) autoplay(false);
  if (link && "deal" in change) $("notice").textContent = "";
  Object.assign(at, change);
  const deal = record.deals[at.deal];
  const steps = stepsOf(at.deal);
  at.step = Math.min(Math.max(at.step, 0), steps.length - 1);
  const step = steps[at.step];
  drawTable(step, deal);
  if ("deal" in change) allowForNames();
  drawAuction(step, steps);
  drawPiles(step, deal);
  drawTricks(steps);
  drawBestPlay(steps);
  markSheet(deal);
  $("not-printed").hidden = !root.classList.toggle("one-seat", Boolean(at.view) && !record.seat);
  document.querySelector("h1").textContent = deal.event;
  $("details").textContent = deal.details.join(" \u00b7 ");
  $("deal").value = at.deal;
  $("view").value = at.view;
  for (const id of ["first", "trick-back", "back"]) $(id).setAttribute("aria-disabled", at.step === 0);
  for (const id of ["last", "trick-next", "next"]) $(id).setAttribute("aria-disabled", isAtEnd());
  $("deal-next").setAttribute("aria-disabled", at.deal === record.deals.length - 1);
  $("copied").textContent = "";
  $("link").href = `#deal=${deal.number}&step=${at.step + 1}${at.view ? `&seat=${at.view}` : ""}`;
  // Safari throws if the address changes too often, as it does while a key is held down.
  if (link) attempt(() => history.replaceState(null, "", $("link").href));
}

// For a control that may be far from the table.
function jump(change) {
  go(change);
  const [status, felt, story] = ["status", "felt", "story"].map((id) => $(id).getBoundingClientRect());
  const top = Math.min(status.top, felt.top);
  if (top < 0 || Math.max(felt.bottom, story.bottom) > innerHeight) scrollBy(0, top - 4);
}

// For what a browser may forbid, and the page can do without.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function byTrick(direction) {
  const steps = stepsOf(at.deal);
  let step = at.step + direction;
  const isBeforePlay = (n) => !steps[n].trick && steps[n + 1]?.kind === "card";
  while (steps[step] && !["contract", "trick"].includes(steps[step].kind) && !isBeforePlay(step)) step += direction;
  go({ step });
}

function byDeal(direction) {
  if (record.deals[at.deal + direction]) go({ deal: at.deal + direction, step: 0 });
}

function toNext(isWanted) {
  for (let turn = 0; turn <= record.deals.length; turn++) {
    const deal = (at.deal + turn) % record.deals.length;
    const step = stepsOf(deal).findIndex((each, index) => (turn || index > at.step) && isWanted(each));
    if (step >= 0) return jump({ deal, step });
  }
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
    const letters = remarksOn(stepsOf(at.deal)[at.step]).reduce((sum, [, text]) => sum + text.length, 0);
    const reading = letters && READING_MS.first + letters * READING_MS.eachLetter;
    timer = setTimeout(advance, Number($("speed").value) + reading);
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
  let step = deal > 0 ? 0 : record.start;
  if (wanted.has("step") && !isMissing) step = (parseInt(wanted.get("step"), 10) || 1) - 1;
  const view = record.seat || (Object.hasOwn(SEATS, wanted.get("seat")) ? wanted.get("seat") : "");
  go({ deal: deal < 0 ? firstWithCards : deal, step, view }, { link: false });
}

const MOVES = {
  first: () => go({ step: 0 }),
  "trick-back": () => byTrick(-1),
  back: () => go({ step: at.step - 1 }),
  autoplay: () => autoplay(!timer),
  next: () => go({ step: at.step + 1 }),
  "trick-next": () => byTrick(1),
  last: () => go({ step: Infinity }),
  "deal-next": () => byDeal(1),
  mistake: () => toNext(isMistake),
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
  f: () => toNext(isFlagged),
  x: MOVES.mistake,
};

function listenToKeys() {
  // Space belongs to a control only for somebody who came to it by Tab.
  let cameByTab = false;
  for (const type of ["pointerdown", "change"]) addEventListener(type, () => (cameByTab = false));
  addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const move = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const control = event.target.closest("button, select");
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && control && cameByTab) return;
    event.preventDefault();
    // Some browsers let a control act on a key whatever the page says.
    if (control && (event.key === " " || control.matches("select"))) control.blur();
    move();
  });
}

function listDeals() {
  const hasSeveralEvents = record.deals.some((deal) => deal.event !== record.deals[0].event);
  let list = $("deal");
  record.deals.forEach((deal, index) => {
    if (hasSeveralEvents && deal.event !== list.label) {
      list = $("deal").appendChild(Object.assign(make("optgroup", ""), { label: deal.event }));
    }
    list.append(new Option(deal.label, index));
  });
}

function startReplay() {
  root.classList.add("live");
  $("replay").hidden = false;
  // Links and the address name a deal, and must not scroll to its place on the sheet.
  for (const row of $("sheet").querySelectorAll("tbody[id]")) row.removeAttribute("id");
  for (const id in MOVES) $(id).onclick = MOVES[id];
  listDeals();
  listenToKeys();
  $("deal").onchange = () => jump({ deal: Number($("deal").value), step: 0 });
  $("view").onchange = () => jump({ view: $("view").value });
  $("view").disabled = Boolean(record.seat);
  $("deal-next").hidden = record.deals.length === 1;
  $("link").onclick = copyLink;
  $("fault")?.addEventListener("click", (event) => {
    event.preventDefault();
    toNext(isFlagged);
  });
  $("sheet").onclick = (event) => {
    const row = event.target.closest("tbody[data-deal]");
    if (!row || !getSelection().isCollapsed) return;
    event.preventDefault();
    jump({ deal: record.numbers.indexOf(Number(row.dataset.deal)), step: 0 });
  };
  addEventListener("resize", allowForNames);
  const title = document.querySelector("h1").textContent;
  addEventListener("beforeprint", () => (document.querySelector("h1").textContent = title));
  addEventListener("afterprint", () => go({}));
}

// With no replay, the faults stand on the sheet, or in an auction below it.
function startSheet() {
  const faults = document.querySelectorAll("#sheet .fault, #printed .fault");
  let turn = 0;
  $("fault")?.addEventListener("click", (event) => {
    event.preventDefault();
    const row = faults[turn++ % faults.length].closest("tbody, article");
    for (const each of $("sheet").querySelectorAll("tbody")) markCurrent(each, each === row);
    row.scrollIntoView({ block: "nearest" });
  });
}

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const darken = (dark) => {
    root.classList.toggle("dark", dark);
    $("theme").setAttribute("aria-pressed", dark);
  };
  const follow = () => {
    const chosen = attempt(() => localStorage.getItem("whistfmt-dark"));
    darken(chosen ? chosen === "true" : system.matches);
  };
  $("theme").hidden = false;
  $("theme").onclick = () => {
    const dark = !root.classList.contains("dark");
    darken(dark);
    attempt(() => localStorage.setItem("whistfmt-dark", dark));
  };
  system.onchange = follow;
  follow();
}

startTheme();
if (record.deals.length) startReplay();
else startSheet();
addEventListener("hashchange", followLink);
followLink();
