// Keeps the site for use offline, and offers a new version once all of it has arrived.

import { say } from "./messages.js";

export async function keepForOffline() {
  const workers = navigator.serviceWorker;
  root.dataset.offline = workers ? "" : "impossible";
  if (!workers) return;
  let hadVersion = Boolean(workers.controller);
  // The older version's files have gone, and all that was entered is saved.
  workers.oncontrollerchange = () => (hadVersion ? location.reload() : (hadVersion = true));
  workers.ready.then(() => (root.dataset.offline = "ready"));
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" }).catch(() => null);
  if (!registration) return;
  const offer = () => {
    const waiting = hadVersion && registration.waiting;
    if (waiting) say("update", "A new version of the app is ready.", button("Restart", () => waiting.postMessage("take over")));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
  // An installed app may not be loaded afresh for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
