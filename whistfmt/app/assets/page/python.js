// Calls the facade, in a worker. A call that is made before Python has started waits for it.

// What whistfmt would not do, in words for the user.
export class Refusal extends Error {}
export class Stopped extends Error {}

const CANNOT_START = "whistfmt could not start. Check your connection and reload, or try a newer browser.";
const calls = new Map();
let worker;
let failure;
let lastId = 0;

function failAll(error) {
  for (const { reject } of calls.values()) reject(error);
  calls.clear();
}

function fail(detail) {
  failure = new Error(`${CANNOT_START} (${detail})`);
  root.dataset.python = "failed";
  failAll(failure);
}

function receive({ data }) {
  if (data.isReady) {
    root.dataset.python = "ready";
    return performance.mark("python-ready");
  }
  if (data.failure) return fail(data.failure);
  const { resolve, reject, onProgress } = calls.get(data.id);
  if ("done" in data) return onProgress?.(data.done);
  calls.delete(data.id);
  if (data.fault)
    return reject(new Refusal(`whistfmt has a fault of its own here, and changed nothing. (${data.fault})`));
  const reply = JSON.parse(data.json);
  return "refusal" in reply ? reject(new Refusal(reply.refusal)) : resolve(reply.result);
}

export function startPython() {
  root.dataset.python = "starting";
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = receive;
  worker.onerror = (event) => fail(event.message || "a file could not be fetched");
}

export function callWithProgress(onProgress, name, ...given) {
  if (failure) return Promise.reject(failure);
  return new Promise((resolve, reject) => {
    calls.set(++lastId, { resolve, reject, onProgress });
    worker.postMessage({ id: lastId, name, json: JSON.stringify(given) });
  });
}

export const call = (name, ...given) => callWithProgress(null, name, ...given);

// Python cannot be interrupted, but it holds no state, so another can take its place.
export function stopPython() {
  worker.terminate();
  failAll(new Stopped());
  startPython();
}
