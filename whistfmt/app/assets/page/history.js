// Undo and redo. A step holds only the part of the text that differs.

const MOST_STEPS = 300;

function stepBetween(from, to) {
  const shortest = Math.min(from.length, to.length);
  let start = 0;
  let end = 0;
  while (start < shortest && from[start] === to[start]) start++;
  while (end < shortest - start && from.at(-1 - end) === to.at(-1 - end)) end++;
  return { start, end, text: to.slice(start, to.length - end) };
}

// Returns the record with a new text, and with the way back to its old one.
export function withText(record, text) {
  if (text === record.text) return record;
  const undo = [...(record.undo ?? []), stepBetween(text, record.text)].slice(-MOST_STEPS);
  return { ...record, text, undo, redo: [], screen: null };
}

// `direction` is "undo" or "redo".
export function stepped(record, direction) {
  const step = record[direction]?.at(-1);
  if (!step) return record;
  const text = record.text.slice(0, step.start) + step.text + record.text.slice(record.text.length - step.end);
  const opposite = direction === "undo" ? "redo" : "undo";
  return {
    ...record,
    text,
    screen: null,
    [direction]: record[direction].slice(0, -1),
    [opposite]: [...(record[opposite] ?? []), stepBetween(text, record.text)],
  };
}
