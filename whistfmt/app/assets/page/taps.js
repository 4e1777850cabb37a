// Takes each tap on a game in two steps. It is first saved, as waiting. Python then takes it, and
// the new text is saved in its place. So a tap is kept even if Python has not started yet.

import { stepped, withText } from "./history.js";
import { say } from "./messages.js";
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

// Returns the screen of a text, or else why the score cannot be kept in it.
async function screenOf(text) {
  try {
    return { screen: await call("screen", text) };
  } catch (error) {
    if (error instanceof Refusal) return { screen: null, unusable: error.message };
    throw error;
  }
}

// Returns what comes of a tap, with the `edit` that it makes to the record.
async function outcomeOf(tap, record) {
  if (tap.action === "undo" || tap.action === "redo") {
    const { screen, unusable } = await screenOf(stepped(record, tap.action).text);
    return { unusable, edit: (stored) => withScreen(stepped(stored, tap.action), screen) };
  }
  try {
    const reply = await call("act", record.text, tap.action, tap.answers);
    return { ...reply, edit: (stored) => withScreen(withText(stored, reply.text), reply.screen) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message, edit: (stored) => stored };
    throw error;
  }
}

async function takeFirstTap(record, report) {
  const [tap] = record.waiting;
  const outcome = { tap, ...(await outcomeOf(tap, record)) };
  // The taps that follow one that is held back would be taken for the wrong turn.
  const isHeldBack = outcome.refusal || outcome.question;
  const commit = (stored) => {
    // Another tab may have taken this tap meanwhile.
    if (stored?.text !== record.text || stored.waiting?.[0]?.key !== tap.key) return null;
    const later = stored.waiting.slice(1);
    outcome.dropped = isHeldBack ? later.length : 0;
    const picks = (outcome.refusal && tap.picks) || stored.picks;
    return { ...outcome.edit(stored), waiting: isHeldBack ? [] : later, picks };
  };
  const saved = await changeRecord(record.id, commit, { durability: "strict" });
  if (saved) report(saved, outcome);
}

// Other tabs are not told, since one of another version would put its own screen back.
async function addScreen(record, report) {
  const { screen, unusable } = await screenOf(record.text);
  const keep = (stored) => screen && stored?.text === record.text && withScreen(stored, screen);
  await changeRecord(record.id, keep, { tellsOtherTabs: false }).catch(() => {}); // it can be shown unsaved
  const latest = await readRecord(record.id);
  if (latest?.text === record.text) report(withScreen(latest, screen), { unusable });
}

// Takes every waiting tap, and calls `report` with the record and the outcome of each.
export function takeTaps(id, report) {
  const takeAll = async () => {
    try {
      let record;
      while ((record = await readRecord(id))?.waiting?.length) await takeFirstTap(record, report);
      if (record && !screenIn(record)) await addScreen(record, report);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      await takeAll();
    }
  };
  working = working.then(takeAll, takeAll);
  return working;
}

// Returns the record with no tap left waiting, for a screen that needs only its text.
export async function withTapsTaken(record) {
  if (!record?.waiting?.length) return record;
  await takeTaps(record.id, (_, { refusal }) => refusal && say("lasting", `A tap was not entered. ${refusal}`));
  return readRecord(record.id);
}
