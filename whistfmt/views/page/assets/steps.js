// The steps that whistfmt worked out, and what the chosen seat sees of them.

const record = JSON.parse($("record").textContent);
const at = { deal: 0, step: record.start, view: record.seat || "" };

function stepsOf(index) {
  const deal = record.deals[index];
  let step = {};
  deal.steps ??= deal.changes.map((change) => (step = { ...step, ...change }));
  return deal.steps;
}

const isAtEnd = () => at.step === stepsOf(at.deal).length - 1;
const sees = (seat) => !at.view || at.view === seat;
const shownTo = (seats, cards) => (!at.view || seats.includes(at.view) ? cards : cards.map(() => null));
const showsRenege = (step) => step.renege && (sees(step.seat) || !step.faults.length);
const isMistake = (step) => step.review?.cost > 0 && sees(step.seat);
const isFlagged = (step) => step.faults.length > 0 || step.renege;

// What is said of a step beyond its own sentence, each with its class.
function remarksOn(step) {
  let faults = step.kind === "stop" ? [] : step.faults;
  if (at.view && faults.length) faults = [record.hiddenFault];
  const verdict = (step.kind !== "card" || sees(step.seat)) && step.review?.verdict;
  return [
    ...[verdict, sees(step.turn) && step.review?.advice].filter(Boolean).map((text) => ["verdict", text]),
    ...faults.map((text) => ["fault", text]),
    ...(at.view ? [] : step.comments).map((text) => ["comment", text]),
  ];
}
