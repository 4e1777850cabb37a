// Runs Python, and hands each call to whistfmt.app.facade.

import { loadPyodide } from "../{{runtime}}/pyodide.js";
import createPyodideModule from "../{{runtime}}/pyodide.asm.js";

const RUNTIME = new URL("../{{runtime}}/", location).href;
const PACKAGES = "/packages.zip";
// What the first visit makes, and later ones start from: two zips with bytecode, and Lark's tables.
const COMPILED = ["stdlib", "packages", "tables"].map((name) => new URL(`compiled-${name}`, location).href);
// The service worker's own cache, so that these go when their version does.
const CACHE = `whistfmt ${new URL("..", location).href} ${location.pathname.split("/").at(-2)}`;

const pause = () => new Promise((resume) => setTimeout(resume));

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched`);
  return response.blob();
}

async function compiledEarlier() {
  try {
    const found = await Promise.all(COMPILED.map((address) => caches.match(address, { cacheName: CACHE })));
    return found.every(Boolean) ? await Promise.all(found.map((response) => response.blob())) : null;
  } catch {
    return null; // storage is refused, or the site is not on HTTPS
  }
}

// Gives Pyodide's WebAssembly the content type that it needs, which not every host does.
// The promise is rejected if that cannot be started, since Pyodide itself only logs it.
function watchWebAssemblyStart() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (pending, imports) =>
      Promise.resolve(pending)
        .then((given) =>
          given.headers.get("Content-Type") === headers["Content-Type"] ? given : new Response(given.body, { headers }),
        )
        .then((response) => instantiate(response, imports))
        .catch((error) => {
          fail(error);
          throw error;
        });
  });
}

async function start(compiled) {
  const [stdlib, packages, tables] =
    compiled ?? (await Promise.all([download(`${RUNTIME}python_stdlib.zip`), download("packages.zip")]));
  const loading = loadPyodide({ indexURL: RUNTIME, stdLibURL: URL.createObjectURL(stdlib), createPyodideModule });
  const pyodide = await Promise.race([watchWebAssemblyStart(), loading]);
  pyodide.FS.writeFile(PACKAGES, new Uint8Array(await packages.arrayBuffer()));
  const startup = pyodide.runPython(`
    import sys
    sys.path.insert(0, "${PACKAGES}")
    from whistfmt.app import startup
    startup
  `);
  const tablesPath = startup.prepare();
  if (tables) pyodide.FS.writeFile(tablesPath, new Uint8Array(await tables.arrayBuffer()));
  return { pyodide, startup, tablesPath, call: startup.load() };
}

async function compileForNextTime({ pyodide, startup, tablesPath }) {
  const cache = await caches.open(CACHE);
  const originals = [startup.stdlib_path(), PACKAGES];
  for (const path of originals) {
    for (const _ of startup.compile_zip(path, `${path}.new`)) await pause();
  }
  const paths = [...originals.map((path) => `${path}.new`), tablesPath];
  await Promise.all(paths.map((path, n) => cache.put(COMPILED[n], new Response(pyodide.FS.readFile(path)))));
  for (const path of originals) pyodide.FS.unlink(`${path}.new`);
}

const ready = compiledEarlier().then(async (compiled) => {
  try {
    const python = await start(compiled);
    postMessage({ isReady: true });
    // If it cannot be kept, the next start is only slower.
    if (!compiled)
      pause()
        .then(() => compileForNextTime(python))
        .catch(() => {});
    return python;
  } catch (error) {
    if (compiled) await (await caches.open(CACHE)).delete(COMPILED[0]); // it may be what is wrong
    postMessage({ failure: String(error) });
    return new Promise(() => {});
  }
});

onmessage = async ({ data: { id, name, json } }) => {
  const { call } = await ready;
  try {
    postMessage({ id, json: call(name, json, (done) => postMessage({ id, done })) });
  } catch (error) {
    postMessage({ id, fault: String(error).trim().split("\n").at(-1) });
  }
};
