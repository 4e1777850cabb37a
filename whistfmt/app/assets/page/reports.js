// Draws what was read of a file, and its faults.

import { buttonRow } from "./frame.js";

// `buttonsFor` gives the buttons of one fault, from the fault and its index.
export function drawReport(report, buttonsFor = () => []) {
  const faults = report.faults.map((fault, index) => {
    const [before, marked, after] = fault.excerpt;
    const parts = [
      make("p", "", make("b", "label", `${fault.severity}[${fault.code}]: `), fault.message),
      make("p", "small", fault.place),
      fault.excerpt.some(Boolean) && make("pre", "", before, make("mark", "", marked || " "), after),
      fault.hint && make("p", "hint", `Hint: ${fault.hint}`),
      buttonRow(...buttonsFor(fault, index)),
    ];
    return make("li", fault.severity, ...parts.filter(Boolean));
  });
  const summary = make("p", faults.length ? "summary" : "summary good", report.summary);
  return [
    summary,
    ...report.notes.map((note) => make("p", "", note)),
    ...(faults.length ? [make("ol", "faults", ...faults)] : []),
  ];
}
