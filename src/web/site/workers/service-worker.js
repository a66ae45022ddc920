// Keeps one whole version of the site, and serves it whether or not there is a network.
// `scripts/package.sh web` puts it at the site's root, with each file's SHA-256 in the list below.

importScripts("web/vendor/xz-decompress.js");

const SUMS = `
@SUMS@
`;

/** These are fetched only once they are needed. */
const ON_DEMAND = /\.(weights|proof|png|xz)$/;
const PAGE = "index.html";

/** @typedef {{XzReadableStream: new (packed: ReadableStream) => ReadableStream}} Xz */
const scope = /** @type {ServiceWorkerGlobalScope & {"xz-decompress": Xz}} */ (
  /** @type {unknown} */ (self)
);
const root = scope.registration.scope;
const sums = new Map(
  SUMS.trim()
    .split("\n")
    .map((line) => [line.slice(66), line.slice(0, 64)]),
);

/** Versions share one cache, so a file that has not changed is not fetched again. */
const opened = caches.open(`pentad ${root}`);
const keyOf = (/** @type {string} */ path) => `${root}${path}?${sums.get(path)}`;
const pathOf = (/** @type {string} */ address) => address.slice(root.length).split(/[?#]/)[0];

/** @param {BufferSource} bytes */
async function sumOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The browser's own cache will do if it has this version's file.
 * @param {string} path
 */
async function fetchChecked(path) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(root + path, { cache });
    const bytes = await response.arrayBuffer();
    // Some hosts add lines of their own to a page.
    const isFreshPage = path === PAGE && cache === "reload" && response.ok;
    if (isFreshPage || (await sumOf(bytes)) === sums.get(path))
      return new Blob([bytes], { type: response.headers.get("content-type") ?? "" });
  }
  throw new Error(`the host has another version of ${path}`);
}

/** @param {Blob} packed */
const unpack = (packed) =>
  new Response(new scope["xz-decompress"].XzReadableStream(packed.stream())).blob();

/**
 * The large files have twins in xz, which is a quarter smaller than gzip and asks nothing of the host.
 * @param {string} path
 */
async function download(path) {
  const plain = () => fetchChecked(path);
  const twin = `${path}.xz`;
  const blob = await (sums.has(twin) ? fetchChecked(twin).then(unpack).catch(plain) : plain());
  const type = path.endsWith(".wasm") ? "application/wasm" : blob.type;
  return new Response(blob, { headers: { "content-type": type } });
}

/** @param {string} path */
async function keep(path) {
  const cache = await opened;
  if (!(await cache.match(keyOf(path)))) await cache.put(keyOf(path), await download(path));
}

/** @param {string} path */
async function serve(path) {
  const cache = await opened;
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  const response = await download(path);
  // A file that there is no room to keep is still of use.
  await cache.put(keyOf(path), response.clone()).catch(console.error);
  return response;
}

/** The scripts and the messages, packed together, are half as large. Each is known by its sum. */
async function keepPackedPage() {
  const [cache, packed] = await Promise.all([opened, fetchChecked("page.xz")]);
  const keepText = async (/** @type {string} */ text) => {
    const sum = await sumOf(new TextEncoder().encode(text));
    for (const path of [...sums.keys()].filter((path) => sums.get(path) === sum)) {
      const type = path.endsWith(".js") ? "text/javascript" : "text/plain";
      await cache.put(keyOf(path), new Response(text, { headers: { "content-type": type } }));
    }
  };
  await Promise.all((await (await unpack(packed)).text()).split("\0").map(keepText));
}

/** It fails, and the old version stays, unless the host has all of the new one. */
async function install() {
  const inUse = (await (await opened).keys()).map(({ url }) => pathOf(url));
  const wanted = [...sums.keys()].filter((path) => !ON_DEMAND.test(path) || inUse.includes(path));
  const packed = inUse.length === 0 && keepPackedPage().catch(console.error);
  const isPacked = (/** @type {string} */ path) => /\.(js|ftl)$/.test(path);
  await Promise.all([packed, ...wanted.filter((path) => !isPacked(path)).map(keep)]);
  await Promise.all(wanted.filter(isPacked).map(keep));
}

async function activate() {
  const cache = await opened;
  const outdated = (await cache.keys()).filter(({ url }) => url !== keyOf(pathOf(url)));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  await scope.clients.claim();
}

/** It asks for no file, since a worker that is still serving is not replaced. */
const HANDOVER = `<!doctype html><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><script>
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.ready.then(({ waiting }) => waiting?.postMessage("take over"));
  setTimeout(() => location.reload(), 3000);
</script>`;
let hasHandedOver = false;

/** A reload brings a new version that is waiting, unless that would disturb another window. */
async function reload() {
  if (!scope.registration.waiting || hasHandedOver) return serve(PAGE);
  if ((await scope.clients.matchAll()).length > 1) return serve(PAGE);
  hasHandedOver = true;
  return new Response(HANDOVER, { headers: { "content-type": "text/html" } });
}

scope.oninstall = (event) => event.waitUntil(install());
scope.onactivate = (event) => event.waitUntil(activate());
scope.onmessage = () => scope.skipWaiting();
scope.onfetch = (event) => {
  const { method, url, cache } = event.request;
  const path = pathOf(url) || PAGE;
  if (method !== "GET" || !url.startsWith(root) || !sums.has(path)) return;
  const response = path === PAGE && cache === "no-cache" ? reload() : serve(path);
  event.respondWith(response.catch((error) => new Response(String(error), { status: 503 })));
};
