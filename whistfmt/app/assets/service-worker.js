// Keeps one whole version of the site, for use offline. A new version is fetched beside it, and
// takes over only when every tab has closed, or when the user asks and every tab then reloads.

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
  const cache = await caches.open(CACHE);
  for (const [index, path] of paths.entries()) await cache.put(path, files[index]);
  await cache.put("./", page);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(path, { cacheName: CACHE })) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
