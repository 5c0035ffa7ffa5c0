// Keeps the site for offline use. The build puts FILES, each address with its digest, and STUDIO_ONLY before this.
// A file is kept under its digest, so a new version fetches only what changed, and never mixes with the old.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `mafiacfg:${SCOPE}`;

/** @param {string} address */
const keyOf = (address) => `${SCOPE}${address}?${FILES[address]}`;

/** @param {string} address */
async function kept(address) {
  const cache = await caches.open(CACHE);
  const known = await cache.match(keyOf(address));
  if (known) return known;
  const response = await fetch(SCOPE + address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const plain = new Response(await response.blob(), { headers }); // a redirected one could not open a page
  await cache.put(keyOf(address), plain.clone());
  return plain;
}

async function dropOldFiles() {
  const [cache, wanted] = [await caches.open(CACHE), Object.keys(FILES).map(keyOf)];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}

/** A phone that only opens a host's link is spared the large files that its page does not need. */
async function keepWhatIsUsed() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isDesigner = tabs.some(({ url }) =>
    [SCOPE, `${SCOPE}index.html`].includes(url.replace(/[?#].*/, "")),
  );
  await Promise.all(
    Object.keys(FILES).map(async (address) => {
      const isUsed = isDesigner || !STUDIO_ONLY.includes(address);
      if (isUsed || (await caches.match(SCOPE + address, { ignoreSearch: true }))) await kept(address);
    }),
  );
}

worker.addEventListener("install", (event) => event.waitUntil(keepWhatIsUsed()));
worker.addEventListener("message", (event) => event.waitUntil(keepWhatIsUsed()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOldFiles(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const address = url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (url.startsWith(SCOPE) && address in FILES) event.respondWith(kept(address).catch(() => fetch(url)));
});
