// Brings records in: from files, from pasted text, and from a link.

import { addressOf } from "./games.js";
import { list, primary, section, setFrame } from "./frame.js";
import { callPatiently, guarded, guardedButton, sayTrouble, waitingNote } from "./messages.js";
import { addRecord, allRecords, newId } from "./store.js";

// One byte more than Python takes, so that it is Python that words the refusal.
const MOST_BYTES_READ = 5 * 1024 * 1024 + 1;

// The records that could not be saved, by id. They can still be looked at.
export const unsaved = new Map();

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`Cannot open ${file.name}: it could not be read.`));
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  });
}

// Returns the controls for choosing, dropping or pasting. `take` is given what they bring.
export function waysToBring({ fileLabel, pasteLabel, pasteButton, takesSeveral }, take, signal) {
  const takeFiles = async (files) => {
    const uploads = [];
    const refusals = [];
    for (const file of files) {
      const opening = inBase64(file).then((contents) =>
        callPatiently(`Opening ${file.name}`, "openFile", file.name, contents),
      );
      await opening.then(
        (upload) => uploads.push(upload),
        (error) => refusals.push(error.message),
      );
    }
    if (uploads.length) await take(uploads);
    if (refusals.some(Boolean)) throw new Error(refusals.join(" "));
  };
  const input = Object.assign(make("input", ""), { type: "file", multiple: takesSeveral, hidden: true });
  input.onchange = async () => {
    await guarded(takeFiles)([...input.files]);
    input.value = ""; // so that the same file can be chosen again
  };
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(), {
    signal,
  });
  const drop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    guarded(takeFiles)([...event.dataTransfer.files]);
  };
  addEventListener("drop", drop, { signal });
  const box = Object.assign(make("textarea", "pasted"), { rows: 4, spellcheck: false, wrap: "off" });
  const takePasted = async () => {
    await take(await callPatiently("Reading it", "openPasted", box.value));
    box.value = "";
  };
  const choose = primary(button(fileLabel, () => input.click()));
  return make(
    "div",
    "form",
    choose,
    input,
    make("label", "field", make("span", "", pasteLabel), box),
    list(guardedButton(pasteButton, takePasted)),
  );
}

// Whatever is opened is added as a copy, so it never replaces what is saved. An earlier copy that
// has not been touched will do.
export async function keepCopy(upload) {
  const isSame = (record) => record.text === upload.text && record.name === upload.name;
  const same = (await allRecords()).find((record) => !record.isGame && !record.revision && isSame(record));
  if (same) return same;
  return addRecord(upload).catch((error) => {
    const record = { ...upload, id: newId() };
    unsaved.set(record.id, record);
    setTimeout(() => sayTrouble(error), 100); // after the change of screen, which clears messages
    return record;
  });
}

export function showOpen(signal) {
  setFrame("Open a record");
  const take = async (uploads) => {
    const records = [];
    for (const upload of uploads) records.push(await keepCopy(upload));
    location.replace(records.length === 1 ? `#text=${records[0].id}` : "#games");
  };
  const labels = {
    fileLabel: "Choose a file",
    pasteLabel: "Or paste a record, a link or a spreadsheet's cells",
    pasteButton: "Open what is pasted",
  };
  const formats =
    "It may be the whist notation, JSON, YAML, PBN, PTN, CSV or an .xlsx workbook. Your own file is never changed.";
  $("view").replaceChildren(
    section("From a file, or pasted", waysToBring(labels, take, signal), make("p", "small", formats)),
  );
}

export async function openLink(packed, signal) {
  setFrame("A shared record");
  $("view").replaceChildren(waitingNote("Opening the link…"));
  try {
    const record = await keepCopy(await callPatiently("Opening the link", "openLink", packed));
    if (!signal.aborted) location.replace(addressOf(record));
  } catch (error) {
    if (!signal.aborted) $("view").replaceChildren(make("p", "refusal", error.message));
  }
}
