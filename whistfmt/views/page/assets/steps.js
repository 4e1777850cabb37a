// The steps that whistfmt worked out, and what the chosen seat sees of them.

const record = JSON.parse($("record").textContent);
// In an alternative, `trail` is the way into it: the index of a step and the number of one of its
// alternatives, and the same again for each level. `step` then counts within it.
const at = { deal: 0, trail: [], step: record.start, view: record.seat || "" };

// The fields of a change, which script_data.py describes.
const fieldsIn = (change) =>
  Object.fromEntries(
    change.flatMap((each) => (typeof each === "number" ? [record.fields[each]] : Object.entries(each))),
  );

record.deals = record.deals.map(([about, changes], index) => {
  const deal = fieldsIn(about);
  return { ...deal, players: Object.fromEntries(deal.players), number: record.numbers[index], changes };
});

function stepAfter(before, change) {
  const changed = fieldsIn(change);
  const { kind, seat, card } = { ...before, ...changed };
  if (!before || kind !== "card") return { ...before, ...changed };
  const hand = before[seat].filter((each) => each !== card);
  const trick = before.kind === "card" ? before.table : [];
  return { ...before, [seat]: hand, table: [...trick, [seat, card]], ...changed };
}

// Of a deal, or of an alternative.
function stepsIn(owner) {
  let step = null;
  owner.steps ??= owner.changes.map((change) => (step = stepAfter(step, change)));
  return owner.steps;
}

const stepsOf = (index) => stepsIn(record.deals[index]);

// The alternatives that have been entered, from the outermost.
function entered() {
  const alternatives = [];
  for (let level = 0; level < at.trail.length; level += 2) {
    const steps = stepsIn(alternatives.at(-1) || record.deals[at.deal]);
    alternatives.push(steps[at.trail[level]].alternatives[at.trail[level + 1]]);
  }
  return alternatives;
}

// The trail to each alternative, in the order of the record.
const trailsIn = (steps) =>
  steps.flatMap((step, index) =>
    step.alternatives.flatMap((each, n) => [[], ...trailsIn(stepsIn(each))].map((inner) => [index, n, ...inner])),
  );

const line = () => stepsIn(entered().at(-1) || record.deals[at.deal]);
const realStep = () => at.trail[0] ?? at.step;
const isAtEnd = () => at.step === line().length - 1;
const sees = (seat) => !at.view || at.view === seat;
const shownTo = (seats, cards) => (!at.view || seats.includes(at.view) ? cards : cards.map(() => null));
const showsRenege = (step) => step.renege && sees(step.seat);
const seesVerdict = (step) => step.review && (!step.review.seat || sees(step.review.seat));
const isMistake = (step) => seesVerdict(step) && step.review.is_mistake;
// The other seats learn of a renege only when a later card shows it.
const isFlagged = (step) => step.faults.length > 0 || showsRenege(step) || (step.showsRenege && !sees(step.seat));

// What is said of a step beyond its own sentence, each with its class.
function remarksOn(step) {
  let faults = step.kind === "stop" ? [] : step.faults;
  if (at.view && faults.length) faults = [record.hiddenFault];
  const verdict = seesVerdict(step) && step.review.verdict;
  return [
    ...[verdict, sees(step.turn) && step.review?.advice].filter(Boolean).map((text) => ["verdict", text]),
    ...faults.map((text) => ["fault", text]),
    ...(at.view ? [] : step.comments).map((text) => ["comment", text]),
  ];
}
