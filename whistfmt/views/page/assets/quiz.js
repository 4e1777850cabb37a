// Sets the questions one at a time. The answers are on the page already, and this only shows them.

const questions = [...document.querySelectorAll(".question")];
const answers = [...document.querySelectorAll(".answer")];
const choicesIn = (question) => [...question.querySelectorAll(".choosing button, .calls button")];
const legalChoices = questions.map((question) => choicesIn(question).filter((each) => !each.disabled));
const results = new Map(); // for each question that has been answered, whether rightly
let current = 0;

function show(index) {
  current = index;
  questions.forEach((question, n) => question.classList.toggle("current", n === index));
  const right = [...results.values()].filter(Boolean).length;
  const isLast = index === questions.length - 1;
  $("tally").textContent = results.size ? `${right} right out of ${results.size}.` : "";
  $("previous").hidden = index === 0;
  // A later question may show this one's answer in its play so far.
  $("next").hidden = isLast || !results.has(index);
  $("again").hidden = !isLast || !results.has(index);
}

function turnTo(index) {
  show(index);
  const heading = questions[index].querySelector("h2");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function choose(choice) {
  const picked = () => legalChoices[current].filter((each) => each.getAttribute("aria-pressed") === "true");
  choice.setAttribute("aria-pressed", !picked().includes(choice));
  const left = Number(questions[current].dataset.picks) - picked().length;
  if (left) outcome().replaceChildren(make("p", "", `Choose ${left} more.`));
  else reveal(picked().map((each) => each.value));
}

const outcome = () => questions[current].querySelector(".outcome");

function reveal(picked) {
  const answer = answers[current].cloneNode(true);
  const sorted = (moves) => moves.split(" ").sort().join(" ");
  const fits = (part) => part.dataset.moves.split("|").map(sorted).includes(sorted(picked.join(" ")));
  const replies = [...answer.querySelectorAll(".reply")];
  const yours = replies.find(fits);
  for (const part of [yours, ...[...answer.querySelectorAll(".values [data-moves]")].filter(fits)]) {
    part?.classList.add("yours");
  }
  const isRight = Boolean(yours?.classList.contains("right"));
  const verdict = make("p", isRight ? "right" : "wrong", isRight ? "Right." : "Wrong.");
  outcome().replaceChildren(verdict, ...[...answer.children].slice(1));
  for (const choice of legalChoices[current]) choice.disabled = true;
  results.set(current, isRight);
  show(current);
  verdict.tabIndex = -1;
  verdict.focus({ preventScroll: true });
  outcome().querySelector(".reply").scrollIntoView({ block: "nearest" });
}

function startAgain() {
  results.clear();
  for (const question of questions) question.querySelector(".outcome").replaceChildren();
  for (const choice of legalChoices.flat()) {
    choice.disabled = false;
    choice.setAttribute("aria-pressed", false);
  }
}

for (const choice of legalChoices.flat()) choice.onclick = () => choose(choice);
$("previous").onclick = () => turnTo(current - 1);
$("next").onclick = () => turnTo(current + 1);
$("again").onclick = () => {
  startAgain();
  turnTo(0);
};
$("onward").hidden = false;
startTheme();
startAgain();
show(0);
