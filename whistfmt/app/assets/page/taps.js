// Takes each tap on a game in two steps. It is first saved, as waiting. Python then takes it, and
// the new text is saved in its place. So a tap is kept even if Python has not started yet.

import { stepped, withText } from "./history.js";
import { call, Refusal, Stopped } from "./python.js";
import { changeAsSeen, changeRecord, readRecord } from "./store.js";

const VERSION = root.dataset.version;
let working = Promise.resolve();

// Another version of the site may have given its screen another shape.
export const screenIn = (record) => (record.version === VERSION ? record.screen : null);
export const withScreen = (record, screen) => ({ ...record, screen, version: VERSION });

// A tap is { action, answers, endsPicks }. The actions "undo" and "redo" are the page's own.
export function saveTap(seen, { action, answers = {}, endsPicks = false }) {
  return changeAsSeen(seen, (record) => ({
    ...record,
    waiting: [...(record.waiting ?? []), { action, answers, key: record.revision, picks: endsPicks && record.picks }],
    picks: endsPicks ? {} : record.picks,
  }));
}

// Returns what Python makes of the record's first waiting tap, or with none its screen.
async function outcomeOf(record) {
  const [tap] = record.waiting ?? [];
  const isOwn = !tap || tap.action === "undo" || tap.action === "redo";
  const edit = (stored) => (tap && isOwn ? stepped(stored, tap.action) : stored);
  try {
    if (isOwn) {
      const screen = await call("screen", edit(record).text);
      return { tap, edit: (stored) => withScreen(edit(stored), screen) };
    }
    const reply = await call("act", record.text, tap.action, tap.answers);
    return { ...reply, tap, edit: (stored) => withScreen(withText(stored, reply.text), reply.screen) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isOwn ? { tap, edit, unusable: error.message } : { tap, edit, refusal: error.message };
  }
}

async function takeNext(id, report) {
  const record = await readRecord(id);
  if (!record || (!record.waiting?.length && screenIn(record))) return false;
  const outcome = await outcomeOf(record);
  const { tap } = outcome;
  const isHeldBack = outcome.refusal || outcome.question;
  const commit = (stored) => {
    // Another tab may have taken this tap meanwhile.
    if (stored?.text !== record.text || (tap && stored.waiting?.[0]?.key !== tap.key)) return null;
    const later = (stored.waiting ?? []).slice(tap ? 1 : 0);
    // The taps that follow one that was held back would be taken for the wrong turn.
    outcome.dropped = isHeldBack ? later.length : 0;
    const picks = (outcome.refusal && tap.picks) || stored.picks;
    return { ...outcome.edit(stored), waiting: isHeldBack ? [] : later, picks };
  };
  // A screen alone can be shown even if it cannot be saved.
  const saved = await changeRecord(id, commit, "strict").catch((error) => (tap ? Promise.reject(error) : "unsaved"));
  if (saved) report(saved === "unsaved" ? outcome.edit(record) : saved, outcome);
  return saved !== "unsaved" && !(outcome.unusable && !tap);
}

// Takes every waiting tap, and calls `report` with the record and the outcome of each.
export function takeTaps(id, report) {
  const takeAll = async () => {
    try {
      while (await takeNext(id, report));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      await takeAll();
    }
  };
  working = working.then(takeAll, takeAll);
  return working;
}
