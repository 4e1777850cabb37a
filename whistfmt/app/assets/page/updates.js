// Keeps the site for use offline, and offers a new version once all of it has arrived.

import { say } from "./messages.js";

const PREFIX = `whistfmt ${new URL(".", location).href} `;
const CACHE = PREFIX + root.dataset.version;

// Returns the versions' caches from the oldest, and the newest of them that is whole.
async function versions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const pages = await Promise.all(names.map((cacheName) => caches.match("./", { cacheName })));
  return { names, newest: names.findLast((_, index) => pages[index]) };
}

async function offerNewVersion() {
  const { names, newest } = await versions();
  const isNewer = names.includes(CACHE) && names.indexOf(newest) > names.indexOf(CACHE);
  if (isNewer)
    say(
      "update",
      "A new version of the app is ready.",
      button("Restart", () => location.reload()),
    );
}

// Each tab holds a lock on its own version, so that its files stay for as long as it is open.
async function removeOlderVersions() {
  const { names, newest } = await versions();
  for (const name of names.slice(0, Math.max(names.indexOf(newest), 0))) {
    await navigator.locks.request(name, { ifAvailable: true }, (lock) => lock && caches.delete(name));
  }
}

export async function keepForOffline() {
  try {
    navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {}));
    const workers = navigator.serviceWorker;
    workers.ready.then(() => (root.dataset.offline = "ready"));
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", offerNewVersion);
    registration.onupdatefound = watch;
    watch();
    // An installed app may not be loaded afresh for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    await removeOlderVersions();
  } catch {
    root.dataset.offline ??= "impossible";
  }
}
