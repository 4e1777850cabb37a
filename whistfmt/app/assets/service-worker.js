// Keeps whole versions of the site, for use offline, each in a cache of its own. A page opens in
// the newest that is whole, and then loads only that version's files, which its address names.

const VERSION = "{{folder}}";
const HASHES = {{files}};
const PREFIX = `whistfmt ${registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fetchWhole(path, integrity) {
  // A path with a hash says what it holds, so a copy that is kept already will do.
  const kept = integrity && (await caches.match(path));
  const response = kept || (await fetch(path, { integrity, cache: integrity ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path} could not be fetched`);
  // A new response, since a browser will not open a page from one that was redirected.
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(await response.arrayBuffer(), { headers: { "Content-Type": type } });
}

// If any file is missing or differs, as while a site is being uploaded, this version is dropped.
async function install() {
  const page = await fetchWhole("index.html");
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("index.html is of another version");
  const paths = [...Object.keys(HASHES), "manifest.json", "icon.png", "licences.txt"];
  const files = await Promise.all(paths.map((path) => fetchWhole(path, HASHES[path])));
  // A host may go back to an earlier version, whose cache must then be the newest.
  if (await caches.match("./", { cacheName: CACHE })) await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  for (const [index, path] of paths.entries()) await cache.put(path, files[index]);
  await cache.put("./", page); // last, since no page opens in this version without it
}

async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  // Even an older worker serves the newest, since a browser may be slow to retire it.
  const newestFirst = (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
  for (const cacheName of newestFirst) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
