// Connects the keys and the controls, and starts the page.

function listenToKeys() {
  // A control keeps its own keys only for somebody who came to it by Tab. A menu uses them all.
  let cameByTab = false;
  addEventListener("pointerdown", () => (cameByTab = false));
  addEventListener("keydown", (event) => {
    cameByTab ||= event.key === "Tab";
    const move = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const control = event.target.closest("button, select");
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    const isItsKey = control && (event.key === " " || control.matches("select"));
    if (isItsKey && cameByTab) return;
    event.preventDefault();
    // Some browsers let a control act on a key whatever the page says.
    if (isItsKey) control.blur();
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
  const isReviewed = record.deals.some((deal) => deal.isReviewed);
  $("study").hidden = !isReviewed;
  $("replay").classList.toggle("reviewed", isReviewed);
  $("deal-next").hidden = record.deals.length === 1;
  $("link").onclick = copyLink;
  $("fault")?.addEventListener("click", (event) => {
    event.preventDefault();
    toNext(isFlagged, "fault");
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

startTheme();
if (record.deals.length) startReplay();
else startSheet();
addEventListener("hashchange", followLink);
followLink();
root.classList.remove("awaits-seat");
