// Keeps the games and other records in IndexedDB. Each change is one transaction, so two tabs
// cannot overwrite each other.
//
// A record is { id, name, format, text, encoding, changed, isGame }, which every version must go on
// reading, and these, which a version may find missing:
//   revision, author    how often the user has changed it, and from which tab
//   waiting             taps that are saved, but that Python has not yet taken
//   picks               the answers so far of each form that is half filled in
//   undo, redo          the steps back to earlier texts, and forward again
//   screen, version     what Python last gave for the text, and the version of the site that asked
//   options             how to read it

class NotSaved extends Error {
  constructor(cause) {
    const why =
      cause?.name === "QuotaExceededError" ? "is full. Delete an old game, or free some space" : "cannot be used";
    super(`That was not saved: the browser's storage ${why}.`);
  }
}

export class ChangedElsewhere extends Error {
  constructor() {
    super("That was not entered, since another tab has changed this game. Here it is as it now stands.");
  }
}

const THIS_TAB = newId();
const otherTabs = new BroadcastChannel("whistfmt");
let opening;

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("whistfmt", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("records", { keyPath: "id" }).createIndex("changed", "changed");
      request.result.createObjectStore("settings", { keyPath: "id" });
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = () => (opening = null); // as when the user clears the site's data
      resolve(request.result);
    };
  });
  return opening;
}

// Gives `use` the store, and resolves to the result of the request that it returns.
async function transact(name, mode, use, durability = "default") {
  const begin = async () => (await database()).transaction(name, mode, { durability });
  // Safari drops the connection of a page that has been in the background.
  const transaction = await begin().catch(() => {
    opening = null;
    return begin();
  });
  return new Promise((resolve, reject) => {
    const request = use(transaction.objectStore(name));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

// Where storage is refused, there is nothing in it to read.
const reading = (name, use) => transact(name, "readonly", use).catch(() => undefined);

export const readRecord = (id) => reading("records", (store) => store.get(id));
export const readSetting = async (id) => (await reading("settings", (store) => store.get(id))) ?? { id };
export const allRecords = async () =>
  ((await reading("records", (store) => store.index("changed").getAll())) ?? []).reverse();

export async function latestId() {
  return (await reading("records", (store) => store.index("changed").openKeyCursor(null, "prev")))?.primaryKey;
}

// `edit` is given what is stored, if anything, and returns what to store or else nothing.
async function change(name, id, edit, { durability, tellsOtherTabs = true } = {}) {
  let edited;
  let thrown;
  const use = (store) => {
    const request = store.get(id);
    request.onsuccess = () => {
      try {
        edited = edit(request.result);
        if (edited) store.put(edited);
      } catch (error) {
        thrown = error;
        store.transaction.abort();
      }
    };
    return request;
  };
  try {
    await transact(name, "readwrite", use, durability);
  } catch (error) {
    throw thrown && !(thrown instanceof DOMException) ? thrown : new NotSaved(thrown ?? error);
  }
  if (edited && tellsOtherTabs) otherTabs.postMessage(id);
  return edited;
}

export const changeSetting = (id, edit) => change("settings", id, (stored) => edit(stored ?? { id }));
export const changeRecord = (id, edit, options) => change("records", id, edit, options);

// For a change that the user has made to the record as `seen`, and that would be wrong for another.
export function changeAsSeen(seen, edit) {
  return changeRecord(seen.id, (stored) => {
    if (!stored || (stored.revision !== seen.revision && stored.author !== THIS_TAB)) throw new ChangedElsewhere();
    return edit({ ...stored, revision: (stored.revision ?? 0) + 1, author: THIS_TAB, changed: Date.now() });
  });
}

export async function addRecord(fields) {
  navigator.storage?.persist?.();
  const record = { ...fields, id: fields.id ?? newId(), changed: Date.now() };
  return changeRecord(record.id, () => record, { durability: "strict" });
}

export async function deleteRecord(id) {
  await transact("records", "readwrite", (store) => store.delete(id)).catch((error) =>
    Promise.reject(new NotSaved(error)),
  );
  otherTabs.postMessage(id);
}

// Calls `listener` with the id of whatever another tab changes, until the signal is aborted.
// The id is null where anything may have changed.
export function onChangeElsewhere(listener, signal) {
  otherTabs.addEventListener("message", (event) => listener(event.data), { signal });
  // A tab in the background may be frozen, and miss a message.
  document.addEventListener("visibilitychange", () => document.hidden || listener(null), { signal });
}
